"""The game as it is today, in the terms of the print record: a thing for each card, piece, box and document."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from kitgen.diagnostics import Problems
from kitgen.draw.layout.revision import digest
from kitgen.game.model.sizes import Size
from kitgen.make.kit.plan import Batch, Plan
from kitgen.make.kit.version import document_texts
from kitgen.make.parts.parts import Parts
from kitgen.make.parts.piece_faces import ANY_VERSION, Piece
from kitgen.make.reprint.fields import PrintedFields
from kitgen.make.reprint.record import Thing

if TYPE_CHECKING:
    from kitgen.draw.document.document import Document

BOOKS = ("rulebook", "booklet")
DOCUMENTS = (*BOOKS, "reference")
# Covers and the panels of a box are judged at one size, since theirs follows the paper or the sleeves.
_ANY_SIZE = (100, 140)
# A piece that gains a back has changed, as one that was printed without its back has not.
_NO_BACK = "none"
_PANELS = ("front", "back", "side", "end")


class Wanted(NamedTuple):
    """A thing, and the `source` that it is printed from. `sound` is its content without an illegal deck's red band."""

    thing: Thing
    sound: str
    source: Batch | Piece | None = None


def wanted_things(parts: Parts, names: Collection[str], all_backs: bool) -> list[Wanted]:
    """Those of the named parts, which have been laid out. They have the backs that are printed, or `all_backs`."""
    found = list(_cards(parts.plan, all_backs)) if "cards" in names else []
    if "sheets" in names or "tokens" in names:
        found += (one for one in _pieces(parts) if one.thing.part in names)
    others = [*_boxes(parts.plan)] if "box" in names else []
    if read := [name for name in (*DOCUMENTS, "decklists") if name in names and parts.pages(name)]:
        others += _documents(parts, read)
    return found + [Wanted(thing, thing.content) for thing in others]


def _cards(plan: Plan, all_backs: bool) -> Iterator[Wanted]:
    faces, printed = plan.faces, PrintedFields(plan.faces)
    for batch in plan.batches:
        card, deck, copies, face = batch
        back = faces.back(card, deck) if all_backs else plan.printed_back(batch)
        thing = Thing(
            "cards", batch.deck_name, card.name, card.id or "", face.content, copies, printed.of(card, deck),
            back.content if back else "", face.content,
        )  # fmt: skip
        yield Wanted(thing, faces.printed_front(card, deck).content if plan.judgement.illegal else face.content, batch)


def _pieces(parts: Parts) -> Iterator[Wanted]:
    """One of several that a `for` or a table makes is known by its name, and any other by its key."""
    shows_backs = parts.plan.options.backs != "none"
    for piece in parts.pieces:
        key, copy = "" if piece.spec.is_one_of_many else piece.spec.key, piece.copy
        front, back, *_ = *copy.contents, _NO_BACK
        thing = Thing(piece.spec.part, "", copy.name, key, front, piece.copies, {}, back * shows_backs)
        if piece.copies:
            yield Wanted(thing, front, piece)


def _boxes(plan: Plan) -> Iterator[Thing]:
    from kitgen.make.parts.box import boxed

    for deck, batches in boxed(plan):
        count = str(sum(batch.copies for batch in batches))
        scope = {"deck": plan.faces.deck_record(deck) | {"size": count}, **plan.scope_for(ANY_VERSION)}
        panels = (plan.faces.content_of(f"box-{panel}", _ANY_SIZE, scope) for panel in _PANELS)
        sizes = [Size(batch.face.frame.width, batch.face.frame.height).upright() for batch in batches]
        room = f"{count} {max(size.width for size in sizes):g} {max(size.height for size in sizes):g}"
        yield Thing("box", deck.name if deck else "", "box", "", digest(room, *panels), 1, {})


def _documents(parts: Parts, names: Collection[str]) -> Iterator[Thing]:
    from kitgen.make.reprint.chapters import chapters

    plan, documents = parts.plan, parts.documents
    game, revisions, read = plan.game, plan.faces.revisions, dict[str, dict[str, object]]()
    band = digest(game.title, game.color)

    def thing(part: str, deck: str, found: dict[str, object]) -> Thing:
        return Thing(part, deck, part, "", digest(*map(str, found.values())), 1, found)

    if "decklists" in names:
        for deck in plan.decks:  # That the game gains or loses another format is no change to a list.
            deck_list = documents.deck_list(deck, names_format=True)
            yield thing("decklists", deck.name, chapters(deck_list, revisions, band))._replace(fields={})
    if any("version" in text for text in document_texts(game).values()):
        # They may print it, and it alone is no change. So they are read again with one that is always the same.
        unversioned = replace(plan, game=replace(game, version=ANY_VERSION), problems=Problems())
        documents = type(documents)(unversioned, parts.pieces)
    for part in (name for name in names if name in DOCUMENTS):
        kind = "rulebook" if part in BOOKS else part
        if kind not in read and (document := documents.read(kind)):
            read[kind] = chapters(document, revisions, digest(band, _cover(plan, document)) if part in BOOKS else band)
        if kind in read:
            yield thing(part, "", read[kind])


def _cover(plan: Plan, document: "Document") -> str:
    return plan.faces.content_of("cover", _ANY_SIZE, {"document": document.title, **plan.scope_for(ANY_VERSION)})
