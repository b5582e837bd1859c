"""Gives the pictures inside a workbook to the cards whose rows they are in."""

import hashlib
import re
from dataclasses import dataclass, field

from kitgen.diagnostics import Problems
from kitgen.read.source.values import Map, column_letter
from kitgen.read.tables.grid import SheetPicture
from kitgen.read.tables.table import Table

IN_WORKBOOK = re.compile(r"picture-[0-9a-f]{12}\.png")


@dataclass
class Art:
    """`pictures` has each by the name that its cards hold. That name follows its content, as a mark does."""

    pictures: dict[str, bytes] = field(default_factory=dict)
    _unplaced: dict[tuple[str, str], tuple[Table, list[SheetPicture]]] = field(default_factory=dict)

    def place(self, table: Table) -> None:
        """A row's first picture is its art, unless it is under Icon or Back. A further one fills its own empty cell."""
        if not (table.grid and table.grid.pictures):
            return
        roles, reading = table.roles, table.reading
        by_row = {one.at.column if reading.sideways else one.at.line: one for one in table.records}
        art = roles.get("art") or ("art" if "art" not in table.labels else "art_picture")
        own = {roles.get("icon"), "back", *table.hidden - {art}}
        worded = {"", *table.unheaded, *(name for role, name in roles.items() if role != "icon")} - {art}
        placed = set()
        for picture in sorted(table.grid.pictures, key=lambda one: table.columns.get(one.column - 1) != art):
            entries, under = by_row.get(picture.row), table.columns.get(picture.column - 1, "")
            name = under if under in own or (entries and entries.get(art)) or reading.columns.get("art") == "" else art
            if entries and under in table.fields(reading.skip):
                placed.add(picture)
            elif entries and name not in worded and not entries.get(name):
                self._put(entries, name, picture)
                placed.add(picture)
        if any(art in entries for entries in table.records):
            table.labels.setdefault(art, "Art")
            roles["art"] = art
            vars(table).pop("values", None)
        first, left = self._unplaced.get(key := (table.grid.file, table.grid.sheet), (table, table.grid.pictures))
        self._unplaced[key] = first, [picture for picture in left if picture not in placed]

    def _put(self, entries: Map, name: str, picture: SheetPicture) -> None:
        file, at = f"picture-{hashlib.blake2s(picture.data, digest_size=6).hexdigest()}.png", entries.at
        self.pictures[file] = picture.data
        entries[name], entries.spots[name] = file, (at.line, picture.column, at.line, at.column or picture.column)

    def name_strays(self, problems: Problems) -> None:
        """One in or above the header is a logo or a key. Any other may have slipped off its card's row."""
        for table, pictures in self._unplaced.values():
            assert table.grid
            for picture in (one for one in pictures if one.row not in table.grid.hidden):
                row, column = (picture.column, picture.row) if table.reading.sideways else picture[:2]
                message = f"the picture at {column_letter(column)}{row} belongs to no card, and is not printed"
                hint = "a card takes one picture in its row, and more only under headers of their own"
                say = problems.note if picture.row <= table.header else problems.warn
                say("picture", message, table.grid.place(row), hint)
