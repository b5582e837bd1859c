"""Reads the tables that pieces name under `rows`, and takes a tab called Tokens or Tiles for one."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field, replace

from kitgen.diagnostics import Place, Problems, closest, failure, listing, quoted, suggest
from kitgen.game.reading.entries import as_saved, read_entries
from kitgen.read.proposal.draft import Doubt, Draft
from kitgen.read.proposal.proposer import propose
from kitgen.read.source.values import Map, field_name
from kitgen.read.tables.columns import words, words_in
from kitgen.read.tables.reading import Entry, merged
from kitgen.read.tables.readings import Found, Readings
from kitgen.read.tables.records import finish
from kitgen.read.tables.table import Table

# The keys at the top of game.yaml that are about its files, and not about the columns of its cards.
_SHARED = ("encoding", "newline", "markup", "as_typed", "art_folder")
_PLAIN_COLUMNS = {"name", "copies", "icon", "color", "shape", "value", "id"}
_COUNTS = ("columns", "no-cards")
_LARGE, _SMALL = 50, 20


@dataclass
class PieceTable:
    """One piece's `rows`. `added` has the piece's other keys, if the proposal makes it."""

    key: str
    readings: Readings
    found: Found = field(default_factory=Found)
    doubts: list[Doubt] = field(default_factory=list)
    added: Entry = field(default_factory=dict)

    @property
    def has_rows(self) -> bool:
        return any(table.cards for table in self.found.tables)

    def saved(self, typed: object) -> object:
        entries = as_saved(self.readings.entries, typed)
        return entries if len(entries) > 1 else entries[0]


def piece_tables(cards: Readings, settings: Map) -> list[PieceTable]:
    """Their sheets are then no cards, and nobody is asked about them."""
    tables = []
    for key, piece in _written(settings).items():
        if isinstance(piece, Map) and (entries := read_entries(piece, "rows")):
            entries = [entry | {"file": _followed(entry["file"], cards, settings)} for entry in entries]
            tables.append(PieceTable(key, _readings(cards, entries, piece.place("rows"))))
    # A sheet of which `where` takes only some rows may hold cards too.
    cards.taken += (entry for table in tables for entry in table.readings.entries if "where" not in entry)
    return tables


def stored_tables(cards: Readings, settings: Map) -> list[PieceTable]:
    """With a doubt for each sheet of theirs that is gone."""
    tables = piece_tables(cards, settings)
    for table in tables:
        table.doubts += _gone_sheets(table, [cards, *(other.readings for other in tables)])
    return tables


def _written(settings: Map) -> Map:
    return pieces if isinstance(pieces := settings.get("pieces"), Map) else Map(settings.at)


def _followed(file: str, cards: Readings, settings: Map) -> str:
    """A lone file's answer may have been copied or renamed along with it."""
    stored = [entry["file"] for entry in read_entries(settings, "cards")]
    return cards.entries[0]["file"] if cards.entries and stored[:1] == [file] else file


def _readings(cards: Readings, entries: list[Entry], place: Place) -> Readings:
    """They share the files that are open."""
    shared = {key: value for key, value in cards.shared.items() if key in _SHARED}
    return replace(cards, entries=entries, shared=shared, place=place, taken=[])


def _gone_sheets(table: PieceTable, everyone: list[Readings]) -> Iterator[Doubt]:
    known = [name for readings in everyone for name in readings.known_sheets(readings.entries)]
    for file, entries in table.readings.by_file().items():
        for entry in entries if file.sheets and file.parts else ():
            if "sheet" not in entry and len(file.unnamed(())) > 1:
                hint = f"add sheet: with one of {listing(map(quoted, file.parts), 'or')}"
                raise failure("missing-key", f"{file.path.name} has several sheets", table.readings.place, hint)
            for name in (name for name in entry.get("sheet", ()) if not file.named([name])):
                if not (likely := closest(name, [sheet.name for sheet in file.unnamed(known)], 0.5)):
                    hint = f"{suggest(name, file.parts)}; or take the piece {quoted(table.key)} out"
                    raise failure("unknown-sheet", f"there is no sheet {quoted(name)}", table.readings.place, hint)
                entry["sheet"] = tuple(likely if one == name else one for one in entry["sheet"])
                does = f"takes {quoted(likely)} in place of {quoted(name)}"
                yield Doubt(f"the sheet {quoted(name)} is gone", table.readings.place, {}, does)


def proposed_pieces(cards: Readings, skipped_before: tuple[str, ...], settings: Map) -> list[PieceTable]:
    """The tabs that the proposal has just left out, and whose titles say that they hold pieces."""
    tables, used = [], set(_written(settings))
    for file, entries in cards.by_file().items():
        new = [name for name in cards.shared.get("skip_sheets", ()) if name not in skipped_before]
        for name in file.named(new) if file.sheets else ():
            title, key = set(words_in(name)), field_name(name).replace("_", "-")
            is_old = title & words("old") or title & words("aside") - words("tokens") - words("tiles")
            if title & (words("tokens") | words("tiles")) and not is_old and key not in used:
                used.add(key)
                entry = {"file": entries[0]["file"], "sheet": (name,)}
                tables.append(PieceTable(key, _readings(cards, [entry], cards.place), added={"kind": "token"}))
    return tables


def settle(table: PieceTable, draft: Draft, settings: Map, layouts: Callable[[], Collection[str]]) -> None:
    """Reads it, with a proposal for what its reading leaves open. Each answer is kept in its own entry."""
    readings, cards = table.readings, draft.readings
    readings.shared = {key: value for key, value in cards.shared.items() if key in _SHARED}
    before, piece = dict(readings.shared), _written(settings).get(table.key, {})
    is_plain = not (piece.get("layout") or table.key in layouts())
    own = draft._replace(
        readings=readings, options={}, is_built_in=lambda _: is_plain, declared=("size", "shape"),
        uses_columns=False, has_decks=False, is_on_paper=True,
    )  # fmt: skip
    doubts, _, table.found = propose(own)
    table.doubts += doubts
    answers = {key: value for key, value in readings.shared.items() if key in _SHARED and value != before.get(key)}
    if "art_folder" in answers:
        cards.shared["art_folder"] = answers.pop("art_folder")
    for entry in readings.entries:
        entry.update(merged(entry, answers))
    if table.added:
        table.added |= usual_size(table.key, table.found.tables)
        if table.has_rows:
            taken = readings.entries[0]["sheet"]
            cards.shared["skip_sheets"] = tuple(name for name in cards.shared["skip_sheets"] if name not in taken)
            cards.taken += readings.entries


def usual_size(key: str, tables: list[Table]) -> Entry:
    """Tiles are large, and so is what has more to show than a name."""
    columns = {
        next((role for role, name in one.roles.items() if name == column), column)
        for one in tables
        for column in one.labels
        if column not in one.skipped and one.values[column]
    }
    is_large = set(words_in(key)) & words("tiles") or columns - _PLAIN_COLUMNS - {"art"}
    return {} if "size" in columns else {"size": _LARGE if is_large else _SMALL}


def drop_piece_rows(found: Found, pieces: list[PieceTable]) -> None:
    """One table may hold both cards and pieces."""
    taken = {row.at for piece in pieces for table in piece.found.tables for row in table.cards}
    for table in found.tables if taken else ():
        kept = [index for index, row in enumerate(table.cards) if row.at not in taken]
        table.headings = [table.headings[index] for index in kept] if table.headings else table.headings
        table.cards = [table.cards[index] for index in kept]


def saved_pieces(tables: list[PieceTable], settings: Map) -> Entry:
    """`pieces` as game.yaml is to have it."""
    pieces: Entry = dict(_written(settings))
    for table in tables:
        piece = pieces.get(table.key, table.added)
        if table.added or table.doubts or table.readings.entries != read_entries(piece, "rows"):
            pieces[table.key] = {**piece, "rows": table.saved(piece.get("rows"))}
    return pieces


def finish_pieces(table: PieceTable, draft: Draft, problems: Problems) -> None:
    """Which sheets are left out is said with the cards."""
    said = Problems()
    finish(table.found, draft.is_icon, said)
    problems.extend(
        replace(one, message=re.sub(r"\bcard(s?)\b", r"piece\1", one.message, count=1)) if one.code in _COUNTS else one
        for one in said
        if one.code != "sheet"
    )
