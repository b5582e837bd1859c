"""What game.yaml says of the card files, while a choice is made in it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from kitgen.diagnostics import Invalid, KitgenError, Place, Problem, Problems
from kitgen.game.loading.load import stored_readings
from kitgen.game.loading.locate import settings_path
from kitgen.game.model.game import GAME_KEYS
from kitgen.game.reading.entries import add_options, as_saved
from kitgen.game.reading.keys import TOP_KEYS
from kitgen.game.reading.piece_tables import PieceTable, piece_tables, saved_pieces
from kitgen.game.stats.log.file import USUAL_NAME
from kitgen.read.proposal.sheets import split
from kitgen.read.source import keys
from kitgen.read.source.files import Folder, shown
from kitgen.read.source.values import Map
from kitgen.read.tables.card_file import LISTS, SUFFIXES, CardFile
from kitgen.read.tables.reading import Entry, Reading
from kitgen.read.tables.readings import OpenFiles, Readings
from kitgen.read.tables.table import Table
from kitgen.read.yaml.edit import with_changes
from kitgen.read.yaml.file import parse_yaml
from kitgen.read.yaml.steps import KeyPath


@dataclass(eq=False)
class Tab:
    """A sheet, or a whole file that has none. Unless it `is_read`, its `entry` is not in game.yaml."""

    id: str
    sheet: str
    entry: Entry
    readings: Readings
    file: CardFile | None
    is_read: bool
    piece: PieceTable | None = None

    @property
    def name(self) -> str:
        return self.sheet or (self.file.path if self.file else Path(self.entry["file"])).name

    @property
    def title(self) -> str:
        return self.sheet or Path(self.name).stem.capitalize()

    @property
    def reading(self) -> Reading:
        return self.readings.of(self.entry)

    @property
    def is_spreadsheet(self) -> bool:
        """By its ending, which decides what program opens it."""
        return bool(self.file and self.file.sheets and self.file.path.resolve().suffix.lower() in SUFFIXES)

    @property
    def is_hidden(self) -> bool:
        return any(one.hidden and one.name == self.sheet for one in (self.file.sheets if self.file else ()))

    @cached_property
    def _found(self) -> tuple[list[Table], tuple[Problem, ...]]:
        try:
            return self.read(), ()
        except KitgenError as error:
            return [], error.problems

    def read(self) -> list[Table]:
        """With its entry as it is now."""
        return replace(self.readings, entries=[self.entry]).read().tables

    @property
    def tables(self) -> list[Table]:
        return self._found[0]

    @property
    def errors(self) -> tuple[Problem, ...]:
        return self._found[1]

    @cached_property
    def labels(self) -> dict[str, str]:
        """The header of each field in any of its tables."""
        return {name: label for table in self.tables for name, label in table.labels.items()}

    def table_of(self, name: str) -> Table:
        return next(table for table in self.tables if name in table.labels)


class Answers:
    """Change `readings`, the entries of `tabs`, or any other key by `put`; `text` then has it all.

    `options` are those that the preview was started with, and `files` the card files that are open already.
    """

    def __init__(self, source: Path, folder: Folder, text: str, options: Entry, files: OpenFiles) -> None:
        self.source, self.folder, self._text = source, folder, text
        self._file = shown(settings_path(source))
        parsed = parse_yaml(text, self._file, Problems())
        self.settings = parsed if isinstance(parsed, Map) else Map(Place(self._file))
        self.given = keys.read_keys(self.settings, GAME_KEYS, self._file, self.settings.at, Problems())
        readings, self._others = stored_readings(source, folder, self.settings, self.given)
        self.readings = replace(readings, files=files)
        self.pieces = piece_tables(self.readings, self.settings)
        with suppress(KitgenError):  # Each tab says what is wrong with its own file.
            add_options(self.readings, options)
            split(self.readings)
        self._before = [dict(entry) for entry in self.readings.entries], dict(self.readings.shared)
        self._changes: dict[KeyPath, object] = {}
        self.tabs = [tab for name in self._file_names() for tab in self._tabs_of(name)]

    @property
    def card_tabs(self) -> list[Tab]:
        return [tab for tab in self.tabs if tab.is_read and not tab.piece]

    @property
    def has_layouts(self) -> bool:
        return "layouts" in self.given or self.folder.has(self.folder.own("layouts.yaml"))

    def alike(self, tab: Tab) -> list[Tab]:
        """Tabs of cards with nearly the same headers share what is said of their columns."""
        own = tab.labels.keys()
        others = self.card_tabs if tab in self.card_tabs and all(one.header for one in tab.tables) else [tab]
        return [one for one in others if one is tab or len(own & one.labels) > 0.75 * len(own | one.labels)]

    def put(self, *path: str, to: object) -> None:
        """None or nothing takes the key out."""
        self._changes[path] = to or None

    @property
    def text(self) -> str:
        (entries, shared), now = self._before, self.readings
        changes: dict[KeyPath, object] = {}
        if now.entries != entries:
            changes["cards",] = as_saved(self._others + now.entries, self.settings.get("cards"))
        for key in (key for key in TOP_KEYS if now.shared.get(key) != shared.get(key)):
            # Even an empty list of sheets to skip has kitgen ask about a new one.
            changes[key,] = now.shared.get(key) if key == "skip_sheets" else now.shared.get(key) or None
        if (pieces := saved_pieces(self.pieces, self.settings)) != (self.settings.get("pieces") or {}):
            changes["pieces",] = pieces
        return with_changes(self._text, changes | self._changes, file=self._file)

    def _file_names(self) -> list[str]:
        """Those that are read, and in a game's own folder the other files that may hold cards."""
        names = [entry["file"] for entry, _, _ in self._entries()]
        taken = {self.given.get("plays", ""), *(Path(USUAL_NAME).stem + suffix for suffix in SUFFIXES)}
        for path in sorted(self.folder.path.glob("[!.~]*")) if self.source.name == "game.yaml" else ():
            suffix = path.suffix.lower()
            if suffix in SUFFIXES and (suffix not in LISTS or path.stem.startswith("cards")) and path.name not in taken:
                names.append(path.name)
        return list(dict.fromkeys(names))

    def _entries(self) -> Iterator[tuple[Entry, Readings, PieceTable | None]]:
        yield from ((entry, self.readings, None) for entry in self.readings.entries)
        yield from ((entry, piece.readings, piece) for piece in self.pieces for entry in piece.readings.entries)

    def _tabs_of(self, name: str) -> Iterator[Tab]:
        owners = [owner for owner in self._entries() if owner[0]["file"] == name]
        file, used = self._opened(owners[0][0] if owners else {"file": name}), list[tuple[str, Tab]]()
        for entry, readings, piece in owners:
            sheet = self._sheet_of(file, readings, entry)
            id = f"{name}/{sheet}" + "+" * sum(other == sheet for other, _ in used)
            used.append((sheet, Tab(id, sheet, entry, readings, file, True, piece)))
        sheets = [sheet.name for sheet in file.sheets] if file and file.sheets else [""] * (not used)
        for sheet in sheets:
            entry = {"file": name} | ({"sheet": (sheet,)} if sheet else {})
            own = [tab for other, tab in used if other == sheet]
            yield from own or [Tab(f"{name}/{sheet}", sheet, entry, self.readings, file, False)]
        yield from (tab for sheet, tab in used if sheet not in sheets)

    def _opened(self, entry: Entry) -> CardFile | None:
        with suppress(KitgenError, Invalid):
            return next(iter(replace(self.readings, entries=[entry]).by_file()))
        return None

    @staticmethod
    def _sheet_of(file: CardFile | None, readings: Readings, entry: Entry) -> str:
        wanted = readings.of(entry).sheet
        if not (file and file.sheets and file.parts):
            return ""
        found = file.named(wanted) if wanted else [one.name for one in file.unnamed(readings.known_sheets([entry]))]
        return next(iter((*found, *wanted)), "")
