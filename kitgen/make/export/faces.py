"""The faces that every export starts from, and safe names for their files."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from kitgen.draw.frame import Frame, Rect, place_in
from kitgen.make.kit.plan import Batch, Plan
from kitgen.make.parts.parts import Parts
from kitgen.read.source.values import fold

DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


class Exported(NamedTuple):
    """A face carries its revision but not its deck, so that one image serves in every deck."""

    name: str
    deck: str
    copies: int
    front: Frame
    back: Frame | None
    has_own_back: bool
    batch: Batch


def exported_cards(parts: Parts, marks: bool) -> list[Exported]:
    plan, inked = parts.plan, parts.inked
    return [
        Exported(
            plan.game.edition.name(batch.card), batch.deck_name, batch.copies,
            inked(plan.stamped(batch.face) if marks else batch.face.frame),
            (back := plan.back(batch)) and inked(back), bool(batch.card.fields.get("back")), batch,
        )
        for batch in plan.batches
    ]  # fmt: skip


class ExportedPiece(NamedTuple):
    """The `front` of a standee, die or dial is its net, and its `faces` are as `Piece` has them.

    `entry` is its key under `pieces`, which all the rows of a table share.
    """

    name: str
    kind: str
    shape: str
    copies: int
    front: Frame
    back: Frame | None
    faces: tuple[Frame, ...]
    entry: str


def exported_pieces(parts: Parts) -> list[ExportedPiece]:
    return [
        ExportedPiece(
            copy.name,
            spec.kind,
            spec.shape,
            copies,
            parts.inked(copy.front),
            copy.back and parts.inked(copy.back),
            tuple(map(parts.inked, faces)),
            spec.key,
        )
        for spec, copy, copies, faces, _ in parts.pieces
        if copies
    ]


def by_deck(cards: Iterable[Exported], plan: Plan) -> list[tuple[str, list[Exported]]]:
    """Each deck's title and cards. Those in no deck form one."""
    decks, title = [(deck, list(its)) for deck, its in groupby(cards, lambda card: card.deck)], plan.game.title
    return [(deck or (plan.game.words("other_cards", game=title) if decks[1:] else title), its) for deck, its in decks]


def upright(frame: Frame, turn: int = 270) -> Frame:
    """Shops and Tabletop Simulator take a landscape card turned on its side, by so many degrees clockwise."""
    if frame.width <= frame.height:
        return frame
    return Frame(frame.height, frame.width, [place_in(frame, Rect(0, 0, frame.height, frame.width), turn)])


def as_csv(rows: Iterable[Sequence[object]]) -> bytes:
    table = io.StringIO()
    # A spreadsheet would run a name that starts like a formula.
    safe = (["'" * cell.startswith(("=", "+", "-", "@")) + cell for cell in map(str, row)] for row in rows)
    csv.writer(table, lineterminator="\n").writerows(safe)
    return table.getvalue().encode("utf-8-sig", errors="replace")


class FileNames:
    """Names that are valid on every system, and distinct even where letter case is ignored."""

    def __init__(self) -> None:
        self._taken: set[str] = set()
        self._next: dict[str, int] = {}

    def claim(self, text: str) -> str:
        stem = re.sub(r"[\W_]+", "-", fold(text)).strip("-")[:50].strip("-") or "card"
        name = stem = f"{stem}-card" if DEVICES.fullmatch(stem) else stem
        while name in self._taken:
            self._next[stem] = self._next.get(stem, 1) + 1
            name = f"{stem}-{self._next[stem]}"
        self._taken.add(name)
        return name
