"""A game as the preview shows it: the build's own frames, with what is known of each."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from kitgen.commands.preflight import Pages, Preflight, preflight
from kitgen.commands.results import CheckResult
from kitgen.diagnostics import KitgenError, Problem, UsageError
from kitgen.frame import Frame
from kitgen.impose.bleed import with_bleed
from kitgen.kit.options import PARTS, read_options
from kitgen.kit.source import read_source
from kitgen.model.catalogue import english
from kitgen.model.locate import find_game
from kitgen.parts.parts import Parts
from kitgen.render.png import as_png
from kitgen.render.raster import rasterise
from kitgen.source.values import as_text

# How far a close-up shows past the trim.
BLEED = 3
_MOST_WATCHED = 5000


@dataclass
class Snapshot:
    """`sections` is empty where the game could not be read. `frames` holds each image's drawing by its key."""

    flight: Preflight
    title: str = ""
    sections: dict[str, list[dict[str, Any]]] = field(default_factory=dict)
    decks: list[dict[str, Any]] = field(default_factory=list)
    frames: dict[str, Frame] = field(default_factory=dict)
    outside: list[Path] = field(default_factory=list)

    @property
    def problems(self) -> tuple[Problem, ...]:
        return (*self.flight.result.problems, *self.flight.result.notes)

    def pdf(self, part: str) -> bytes | None:
        """None where the game has no such part. As in a build, errors refuse it."""
        parts = self.flight.parts
        if not self.flight.result.ok or parts is None:
            raise KitgenError(*self.flight.result.problems)
        pages = parts.pages(part) if part in PARTS else []
        return parts.pdf(part, pages) if pages else None


def image(frame: Frame, width: int, bleed: bool) -> bytes:
    """A PNG about `width` pixels wide."""
    shown = with_bleed(frame, BLEED) if bleed else frame
    dpi = min(width / shown.width, 4000 / shown.height) * 25.4
    return as_png(next(rasterise([shown], dpi)), dpi, effort=1)


def take_snapshot(game: str, options: Mapping[str, Any]) -> Snapshot:
    source, chosen = read_source(game, options), read_options(options)

    def all_but_kit(parts: Parts) -> Pages:
        for batch in parts.plan.batches:
            parts.plan.back(batch)
        return {part: parts.pages(part) for part in PARTS if part != "kit"}

    try:
        snapshot = Snapshot(preflight(source, chosen, all_but_kit))
    except UsageError as error:  # An editor may remove a file for a moment while it saves.
        return Snapshot(Preflight(CheckResult(error.problems)))
    if snapshot.flight.pages and snapshot.flight.parts:
        _fill(snapshot, snapshot.flight.parts)
    return snapshot


def _fill(snapshot: Snapshot, parts: Parts) -> None:
    plan = parts.plan

    def key(frame: Frame | None) -> str | None:
        if frame is None:
            return None
        snapshot.frames[frame.digest] = parts.inked(frame)
        return frame.digest

    def entry(name: str, front: Frame, back: Frame | None = None, **more: Any) -> dict[str, Any]:
        return {
            "name": name,
            "front": key(front),
            "back": key(back),
            "width": front.width,
            "height": front.height,
        } | more

    snapshot.title = plan.game.title
    snapshot.sections["Cards"] = [
        entry(
            batch.card.name,
            plan.stamped(batch.face, batch.deck_name),
            plan.back(batch),
            deck=batch.deck_name,
            copies=batch.copies,
            type=as_text(batch.card.fields.get("type")),
            words=" ".join(map(as_text, batch.card.fields.values())),
            cut=True,
        )
        for batch in plan.batches
    ]
    for title, is_token in (("Sheets", False), ("Tokens", True)):
        pieces = [piece for piece in parts.pieces if (piece.spec.kind == "token") == is_token]
        snapshot.sections[title] = [
            entry(p.copy.name, p.copy.front, p.copy.back, copies=p.copies, round=p.copy.cut == "round") for p in pieces
        ]
    for part in ("rulebook", "reference", "decklists", "box"):
        title, pages = english()(part), enumerate(parts.pages(part), 1)
        snapshot.sections[title] = [entry(f"{title}, page {n}", page.frame) for n, page in pages if page.frame.items]
    snapshot.decks = [{"name": v.name, "legal": v.legal, "summary": str(v)} for v in plan.judgement.verdicts.values()]
    art = [plan.game.folder.path / name for name in plan.faces.pictures.asked_for]
    snapshot.outside = [*art, *(Path(deck.file) for deck in plan.decks), *plan.game.layout_files]


def watched_files(game: str, snapshot: Snapshot | None) -> Iterator[Path]:
    """A game's whole folder but for its output; a lone file's folder may be large, so only what it uses."""
    source = find_game(game)
    yield from (source, *(snapshot.outside if snapshot else ()))
    count = 0
    for parent, folders, names in os.walk(source.parent) if source.name == "game.yaml" else ():
        folders[:] = [
            name for name in folders if not name.startswith(".") and not Path(parent, name, ".kitgen").exists()
        ]
        yield from (Path(parent, name) for name in names if not name.startswith((".", "~")))
        if (count := count + len(names) + 1) > _MOST_WATCHED:
            return
