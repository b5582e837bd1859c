"""All of a game's readings, and the tables that they give."""

from dataclasses import dataclass, field
from pathlib import Path

from kitgen.diagnostics import Invalid, KitgenError, Place, Problems, has_errors
from kitgen.read.source.files import Folder, shown
from kitgen.read.tables.art import Art
from kitgen.read.tables.card_file import CardFile, open_card_file
from kitgen.read.tables.reading import Entry, Reading, merged
from kitgen.read.tables.rows import sort_rows
from kitgen.read.tables.table import Table

# By path and encoding.
OpenFiles = dict[tuple[Path, str | None], CardFile]


@dataclass
class Found:
    """What the readings give, and what there was to say of finding it."""

    by_file: dict[CardFile, list[Table]] = field(default_factory=dict)
    tables: list[Table] = field(default_factory=list)
    cuts: dict[Place, str] = field(default_factory=dict)
    art: Art = field(default_factory=Art)
    problems: Problems = field(default_factory=Problems)


@dataclass
class Readings:
    """`entries` are those under `cards` in game.yaml, at `place`, and `shared` the keys that hold for them all."""

    entries: list[Entry]
    shared: Entry
    place: Place
    folder: Folder
    language: str
    taken: list[Entry] = field(default_factory=list)  # The entries of pieces, whose sheets hold no cards.
    files: OpenFiles = field(default_factory=dict)

    def of(self, entry: Entry) -> Reading:
        both = merged(self.shared, entry)
        return Reading(entry, **{key: both[key] for key in both.keys() & Reading.__annotations__.keys()})

    def by_file(self) -> dict[CardFile, list[Entry]]:
        """Each file is opened once. If any cannot be, that is an error, since a kit would lack its cards."""
        found, failures = dict[CardFile, list[Entry]](), Problems()
        for entry in self.entries:
            with failures.catching(self.place):
                path = self.folder.locate(entry["file"])
                key = (path if path.is_dir() else self.folder.file(entry["file"]), self.of(entry).encoding)
                with failures.catching(Place(shown(key[0]))):
                    self.files[key] = self.files.get(key) or open_card_file(*key, self.language)
                    found.setdefault(self.files[key], []).append(entry)
        if has_errors(failures):
            raise KitgenError(*failures)
        return found

    def known_sheets(self, entries: list[Entry]) -> list[str]:
        own = [*entries, *(one for one in self.taken if "sheet" in one and one["file"] in (e["file"] for e in entries))]
        return [*(name for one in own for name in self.of(one).sheet), *self.shared.get("skip_sheets", ())]

    def read(self) -> Found:
        found = Found()
        for file, entries in self.by_file().items():
            known, found.cuts = self.known_sheets(entries), found.cuts | file.cuts
            try:
                found.by_file[file] = [t for one in entries for t in file.tables(self.of(one), known, found.problems)]
            except Invalid as invalid:
                raise KitgenError(invalid.at(file.place)) from None
        found.tables = [table for tables in found.by_file.values() for table in tables]
        for table in found.tables:
            found.art.place(table)
            sort_rows(table)
        return found
