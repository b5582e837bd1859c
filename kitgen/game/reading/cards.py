"""Reads a game's cards by its readings, and has the proposer settle what they leave open."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from kitgen.diagnostics import KitgenError, Problems
from kitgen.game.reading.entries import add_options, as_saved
from kitgen.game.reading.keys import TOP_KEYS
from kitgen.game.reading.piece_tables import (
    drop_piece_rows,
    finish_pieces,
    proposed_pieces,
    saved_pieces,
    settle,
    stored_tables,
)
from kitgen.game.reading.proposal import Proposal, Question, proposed_tables, questions
from kitgen.read.proposal.draft import Draft
from kitgen.read.proposal.proposer import propose
from kitgen.read.source.edited_file import EditedFile
from kitgen.read.source.values import Map
from kitgen.read.tables.reading import Entry, Reading, merged
from kitgen.read.tables.readings import Found, Readings
from kitgen.read.tables.records import finish
from kitgen.read.tables.table import Table


@dataclass(frozen=True)
class ReadOptions:
    """What a command says of how to read a game. `keys` are those of game.yaml; with `yes` it takes the proposal.

    An `unsaved` text stands in for that of game.yaml.
    """

    keys: Entry = field(default_factory=dict)
    overflow: str | None = None
    yes: bool = False
    design: str | None = None
    unsaved: str | None = None


class CardsRead(NamedTuple):
    """`keys` are those of game.yaml that were followed. `doubts` are about printing alone, and have no answer yet.

    `pieces` has the tables of each piece with `rows`.
    """

    tables: list[Table]
    pictures: dict[str, bytes]
    files: tuple[Path, ...]
    keys: Entry
    reading: Reading
    doubts: tuple[Question, ...]
    pieces: dict[str, list[Table]]


def read_cards(
    draft: Draft,
    others: list[Entry],
    settings: Map,
    file: EditedFile,
    yes: bool,
    problems: Problems,
    layouts: Callable[[], Collection[str]],
) -> CardsRead:
    """Raises the doubts, unless all are about printing or the answer is `yes`. `file` is where it would be saved."""
    readings = draft.readings
    stored, top = [dict(entry) for entry in readings.entries], dict(readings.shared)
    for_now = add_options(readings, draft.options)
    shared, asked = dict(readings.shared), tuple[Question, ...]()
    pieces = stored_tables(readings, settings)
    doubts, certain, found = propose(draft)
    pieces += proposed_pieces(readings, shared.get("skip_sheets", ()), settings)
    for piece in pieces:
        settle(piece, draft, settings, layouts)
    pieces = [piece for piece in pieces if not piece.added or piece.has_rows]
    doubts += (doubt for piece in pieces for doubt in piece.doubts)
    drop_piece_rows(found, pieces)
    if doubts:
        _name_main_columns(found, stored)
        if "sheet" in draft.options:  # So that a sheet which is added later is asked about.
            left = (s.name for f, own in readings.by_file().items() for s in f.unnamed(readings.known_sheets(own)))
            readings.shared = merged(readings.shared, {"skip_sheets": tuple(filter(None, left))})
        changes: Entry = (
            {"cards": as_saved(others + readings.entries, settings.get("cards"))} if readings.entries != stored else {}
        )
        if (saved := saved_pieces(pieces, settings)) != (settings.get("pieces") or {}):
            changes["pieces"] = saved
        proposal = Proposal(
            file,
            changes | _top_changes(readings, top),
            proposed_tables(found, [piece.found for piece in pieces]),
            tuple(doubts),
            for_now,
        )
        if yes:
            problems.note("proposal", f"used the proposal: {proposal}", readings.place._replace(line=0, column=0))
            shared = readings.shared
        elif certain:
            found, asked = certain, questions(proposal)
            drop_piece_rows(found, pieces)
        else:
            raise KitgenError(*questions(proposal))
    finish(found, draft.is_icon, problems, [piece.found for piece in pieces])
    for piece in pieces:
        finish_pieces(piece, draft, problems)
    every = (found, *(piece.found for piece in pieces))
    markup = tuple(name for one in every for table in one.tables for name in table.reading.markup)
    files = tuple(dict.fromkeys(file.path for one in every for file in one.by_file))
    pictures = {name: data for one in every for name, data in one.art.pictures.items()}
    keys = {"cards": readings.entries} | shared | ({"pieces": saved_pieces(pieces, settings)} if pieces else {})
    rows = {piece.key: piece.found.tables for piece in pieces}
    reading = replace(readings, shared=shared).of({"markup": markup})
    return CardsRead(found.tables, pictures, files, keys, reading, asked, rows)


def _name_main_columns(found: Found, stored: list[Entry]) -> None:
    """So that a header which is renamed later is missed, and its cards do not lose their count or text in silence."""
    for table in found.tables:
        if table.header and not table.is_under_another and (entry := table.reading.entry) not in stored:
            roles = {
                role: table.roles.get(role, role) for role in ("text", "copies") if role not in table.reading.columns
            }
            entry.update(merged(entry, {"columns": {role: table.labels[n] for role, n in roles.items() if n != role}}))


def _top_changes(readings: Readings, stored: Entry) -> Entry:
    """Once each entry names its sheet, no shared one is needed."""
    is_named = all("sheet" in entry for entry in readings.entries)
    now = {key: value for key, value in readings.shared.items() if value or value == 0 or key == "skip_sheets"}
    now = {key: value for key, value in now.items() if not (key == "sheet" and is_named)}
    return {key: now.get(key) for key in TOP_KEYS if now.get(key) != stored.get(key)}
