"""The tiles of the preview: each card, back, piece and page, as plain data beside its frames."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypedDict

from kitgen.draw.frame import Frame
from kitgen.draw.frame.words import printed_words
from kitgen.game.model.cards import Card
from kitgen.game.model.catalogue import english
from kitgen.game.model.decks import Deck
from kitgen.make.kit.plan import Batch
from kitgen.make.parts.parts import Parts
from kitgen.preview.snapshot.changes import Change, Changes
from kitgen.read.source.values import as_text

_DOCUMENTS = ("rulebook", "reference", "decklists", "feedback", "box")


class Tile(TypedDict, total=False):
    """`front` and `back` are the keys of images, and `id` stays the same from one save to the next.

    `cut` is true for cards, which have a bleed. `shape` is what the scissors follow, and is empty for a page.
    An `old` one is from before an error that stops its part.
    """

    id: str
    name: str
    front: str
    back: str | None
    width: float
    height: float
    back_size: tuple[float, float] | None
    words: str
    shape: str
    cut: bool
    round: bool
    copies: int
    deck: str
    decks: list[str]
    type: str
    change: Change | None
    old: bool


class Shown(NamedTuple):
    """A tile, its drawings by their keys, and the card and deck that it is of, if any."""

    tile: Tile
    frames: dict[str, Frame]
    card: Card | None = None
    deck: Deck | None = None


def card_sections(parts: Parts, changes: Changes) -> dict[str, list[Shown]]:
    if parts.plan.game.is_lone_rulebook:  # Nobody misses its cards.
        return {}
    backs = [(batch, parts.plan.back(batch)) for batch in parts.plan.batches]
    cards = (
        card_tile(parts, batch, back, changes) for batch, back in parts.plan.options.progress("Listing cards", backs)
    )
    return {"Cards": _with_ids("Cards", cards), "Backs": _with_ids("Backs", _backs(parts, backs))}


def other_sections(parts: Parts, changes: Changes) -> dict[str, list[Shown]]:
    sections = {
        "Sheets": _pieces(parts, changes, tokens=False),
        "Tokens": _pieces(parts, changes, tokens=True),
        **{english()(part): _pages(parts, part, changes) for part in _DOCUMENTS},
    }
    return {title: _with_ids(title, section) for title, section in sections.items()}


def _shown(parts: Parts, name: str, front: Frame, back: Frame | None, more: Tile) -> Shown:
    tile = Tile(
        name=name,
        front=front.digest,
        back=back.digest if back else None,
        width=front.width,
        height=front.height,
        back_size=(back.width, back.height) if back else None,
        words="" if "words" in more else printed_words(front),
        shape="",
    )
    return Shown(tile | more, {side.digest: parts.inked(side) for side in (front, back) if side})


def card_tile(parts: Parts, batch: Batch, back: Frame | None, changes: Changes) -> Shown:
    plan, card = parts.plan, batch.card
    # A back that many cards share would match every search for the game's title.
    sides = [batch.face.frame, *([back] if back and plan.faces.designs.back_shows_data(card, batch.deck) else [])]
    more = Tile(
        deck=batch.deck_name,
        copies=batch.copies,
        type=as_text(card.fields.get("type")),
        words=" ".join(map(printed_words, sides)),
        cut=True,
        shape="square",
        change=changes.get((card, batch.deck)),
    )
    front = plan.stamped(batch.face, batch.deck_name)
    return _shown(parts, card.name, front, back, more)._replace(card=card, deck=batch.deck)


def _backs(parts: Parts, backs: list[tuple[Batch, Frame | None]]) -> Iterator[Shown]:
    alike: dict[str, tuple[Frame, list[Batch]]] = {}
    for batch, back in backs:
        if back:
            alike.setdefault(back.digest, (back, []))[1].append(batch)
    for back, batches in alike.values():
        names, decks = {batch.card.name for batch in batches}, sorted({batch.deck_name for batch in batches})
        owner = names.pop() if len(names) == 1 else decks[0] if len(decks) == 1 else ""
        more = Tile(copies=sum(batch.copies for batch in batches), decks=decks, cut=True, shape="square")
        yield _shown(parts, f"Back of {owner}" if owner else "Back", back, None, more)


def _pieces(parts: Parts, changes: Changes, tokens: bool) -> Iterator[Shown]:
    for spec, copy, copies, faces, _ in parts.pieces:
        if (spec.part == "tokens") == tokens:
            is_page = bool(faces) or (isinstance(spec.size, str) and spec.shape == "square")
            more = Tile(copies=copies, round=spec.shape == "round", shape="" if is_page else spec.shape)
            yield _shown(parts, copy.name, copy.front, copy.back, more | Tile(change=changes.get(copy)))


def _pages(parts: Parts, part: str, changes: Changes) -> Iterator[Shown]:
    for number, page in enumerate(parts.pages(part), 1):
        if page.frame.items:
            yield _shown(
                parts, f"{english()(part)}, page {number}", page.frame, None, Tile(change=changes.get((part, number)))
            )


def _with_ids(title: str, section: Iterable[Shown]) -> list[Shown]:
    seen, shown = Counter[str](), list(section)
    for one in shown:
        name = f"{title}/{one.tile.get('deck', '')}/{one.tile['name']}"
        seen[name] += 1
        one.tile["id"] = f"{name}/{seen[name]}"
    return shown
