"""Opens card files of any kind, and gives the tables that a reading asks for."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from kitgen import limits
from kitgen.diagnostics import Place, Problems
from kitgen.read.source.encoding import decode
from kitgen.read.source.files import is_file, read_bytes, shown
from kitgen.read.source.values import Map, field_name, fold
from kitgen.read.tables.columns import words
from kitgen.read.tables.csv_file import parse_csv
from kitgen.read.tables.grid import Sheet
from kitgen.read.tables.listed import is_one_card, listed_groups, listed_table
from kitgen.read.tables.reading import Reading
from kitgen.read.tables.sheet import sheet_tables
from kitgen.read.tables.table import Table
from kitgen.read.yaml.file import read_yaml

LISTS = (".yaml", ".yml", ".json")
SUFFIXES = (*LISTS, ".csv", ".tsv", ".xlsx", ".ods")


@dataclass(eq=False)
class CardFile:
    """A spreadsheet has `sheets`. YAML and JSON have `values`, by file, and `cuts` as `parse_yaml` gives them."""

    path: Path
    place: Place
    sheets: Sequence[Sheet] = ()
    values: dict[str, object] = field(default_factory=dict)
    cuts: dict[Place, str] = field(default_factory=dict)
    problems: Problems = field(default_factory=Problems)

    @property
    def parts(self) -> dict[str, object]:
        """What `sheet:` chooses from: a workbook's sheets, or the keys at the top of a YAML or JSON file."""
        top = self.values.get(self.place.file)
        return top if isinstance(top, Map) and not is_one_card(top) else {s.name: s for s in self.sheets if s.name}

    def named(self, wanted: Iterable[str]) -> list[str]:
        """Those that are here. Signs that are hard to type in a terminal may be left out."""
        found = {key(name): name for key in (field_name, fold) for name in reversed(self.parts)}
        return list(dict.fromkeys(filter(None, (found.get(fold(one), found.get(field_name(one))) for one in wanted))))

    def unnamed(self, known: Iterable[str]) -> list[Sheet]:
        """The visible sheets that hold anything, and that neither the reading nor their title rules out."""
        left = {*self.named(known), *(s.name for s in self.sheets if field_name(s.name) in words("never_cards"))}
        return [sheet for sheet in self.sheets if not (sheet.hidden or sheet.name in left) and _has_content(sheet)]

    def tables(self, reading: Reading, known: Iterable[str], problems: Problems) -> list[Table]:
        """With no sheet named, the first that is not among the `known` ones is read."""
        if self.sheets:
            sheets = [sheet for name in self.named(reading.sheet) for sheet in self.sheets if sheet.name == name]
            sheets = sheets if reading.sheet and self.parts else self.unnamed(known)[:1]
            return [table for sheet in sheets for table in sheet_tables(sheet.read(), reading)]
        keys = self.named(reading.sheet)
        groups = [g for file, v in self.values.items() for g in listed_groups(v, file, keys, problems)]
        if self.path.is_dir():
            plain = [entries for title, _, records in groups if not title for entries in records]
            groups = [("", self.place, plain), *(group for group in groups if group[0])]
        limits.enforce(len(groups), limits.TABLES, "groups of cards")
        return [listed_table(group, reading, problems) for group in groups]


def open_card_file(path: Path, encoding: str | None, language: str) -> CardFile:
    """A folder is read as one list, with a card in each file."""
    file = CardFile(path, Place(shown(path)))
    if path.is_dir() or path.suffix.lower() in LISTS:
        paths = card_files_in(path) if path.is_dir() else [path]
        limits.enforce(len(paths), limits.CARD_FILES, "card files in a folder")
        limits.enforce(sum(one.stat().st_size for one in paths), limits.FILE_BYTES, "bytes of cards")
        file.values = {shown(one): read_yaml(one, file.problems, encoding, file.cuts) for one in paths}
        return file
    is_workbook = path.suffix.lower() in (".xlsx", ".ods")
    data = read_bytes(path, limits.WORKBOOK_BYTES if is_workbook else limits.FILE_BYTES)
    if is_workbook or data.startswith((b"PK\3\4", b"\xd0\xcf")):
        from kitgen.read.tables.workbook import open_workbook  # Slow to import, and most games have no workbook.

        file.sheets = [sheet._replace(read=cache(sheet.read)) for sheet in open_workbook(data, shown(path), language)]
    else:
        grid = parse_csv(decode(data, shown(path), file.problems, encoding), shown(path))
        file.sheets = [Sheet("", False, lambda: grid)]
    return file


def _has_content(sheet: Sheet) -> bool:
    with Problems().catching():
        return any(any(cells) for _, cells in sheet.read().rows)
    return True  # It is too large or damaged, which matters only if it is wanted.


def card_files_in(folder: Path) -> list[Path]:
    """Its YAML and JSON files, but for those that kitgen writes, and links that may lead out of it."""
    paths = (path for path in sorted(folder.iterdir()) if path.suffix.lower() in LISTS and not path.is_symlink())
    return [p for p in paths if is_file(p) and p.name[0] != "." and not p.name.endswith(("printed.json", ".game.yaml"))]
