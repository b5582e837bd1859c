"""The plan of one run: its game, options and verdicts, and the cards that it prints."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from kitgen import limits
from kitgen.diagnostics import Place, Problems, quoted
from kitgen.draw.frame import Frame
from kitgen.draw.layout.face_builder import FaceBuilder, Unreadable
from kitgen.draw.layout.faces import Face, flag, stamp
from kitgen.draw.text.markup import Span
from kitgen.game.model.cards import Card
from kitgen.game.model.decks import Deck
from kitgen.game.model.filters import Filter
from kitgen.game.model.game import Game
from kitgen.game.model.sizes import card_size
from kitgen.make.impose.grid import Setup
from kitgen.make.kit.judgement import Judgement
from kitgen.make.kit.options import PARTS, Options
from kitgen.make.kit.selection import read_selection
from kitgen.make.kit.version import game_version

_MUCH_NEW_ART = 10
# The first few cards show whether there is much new art, whose head start must not wait for a hundred.
_DRAWN_SINGLY, _DRAWN_AT_ONCE = 20, 100

Count = tuple[Card, Deck | None, int]


class Batch(NamedTuple):
    """The copies of one card in one deck, or in none."""

    card: Card
    deck: Deck | None
    copies: int
    face: Face

    @property
    def deck_name(self) -> str:
        return self.deck.name if self.deck else ""


@dataclass(frozen=True)
class Plan:
    """Cards are drawn when they are first wanted, and what is wrong with them goes to `problems`.

    With a `selection`, only the cards that it picks are printed.
    """

    game: Game
    options: Options
    judgement: Judgement
    faces: FaceBuilder
    problems: Problems
    selection: Filter | None = None

    @cached_property
    def version(self) -> str:
        return game_version(self.game)

    @cached_property
    def versioned(self) -> dict[str, object]:
        """The variable `game` with its version, for all but the cards, whose marks must not follow it."""
        return self.scope_for(self.version)

    def scope_for(self, version: str) -> dict[str, object]:
        about = self.faces.scope["game"]
        assert isinstance(about, dict)
        return {"game": about | {"version": version}}

    @property
    def decks(self) -> tuple[Deck, ...]:
        return self.judgement.decks

    @property
    def setup(self) -> Setup:
        options = self.options
        return Setup(
            options.paper,
            options.backs,
            options.flip,
            options.offset,
            options.bleed,
            options.gap,
            options.margin,
            saves_ink=options.ink_saver,
        )

    @cached_property
    def counts(self) -> list[Count]:
        """Each deck's cards, then those in no deck."""
        found: list[Count] = [(card, deck, n) for deck in self.decks for card, n in deck.counts().items()]
        if not self.options.decks:
            in_decks = {card for card, _, _ in found}
            found += [(card, None, card.copies) for card in self.game.cards if card.copies and card not in in_decks]
        limits.enforce(
            sum(n for _, _, n in found),
            limits.COPIES,
            "copies in a kit",
            "lower the counts, or print one deck at a time",
        )
        return found

    @cached_property
    def batches(self) -> list[Batch]:
        picked = [row for row in self.counts if self.selection is None or self.selection.matches(row[0])]
        batches = self.drawn(picked)
        prints_as_drawn = not (self.options.ink_saver or self.options.changed or self.options.bleed)
        done: list[Batch] = []
        for batch in batches:
            done.append(batch)
            if self.faces.pictures.fresh > _MUCH_NEW_ART and prints_as_drawn:
                from kitgen.make.render.head_start import with_head_start

                return [*done, *with_head_start(batches, lambda batch: batch.face.frame)]
        return done

    def drawn(self, counts: Sequence[Count]) -> Iterator[Batch]:
        for index, (card, deck, copies) in enumerate(self.options.progress("Laying out cards", counts)):
            if index % _DRAWN_AT_ONCE == _DRAWN_SINGLY and self.faces.pictures.fresh <= _MUCH_NEW_ART:
                self.faces.draw_ahead(card for card, _, _ in counts[index : index + _DRAWN_AT_ONCE])
            for part in self.faces.on_paper(card):
                yield Batch(part, deck, copies, self._face(part, deck))

    def _face(self, card: Card, deck: Deck | None) -> Face:
        face = self.faces.printed_front(card, deck)
        if self.judgement.illegal and self.judgement.breaks_rule(card, deck):
            return flag(face, self.game.words("breaks_rule"), self.faces.typesetter)
        if self.judgement.illegal and deck and self.judgement.is_wrong_as_a_whole(deck):
            return flag(face, self.game.words("illegal_deck"), self.faces.typesetter)
        return face

    def stamped(self, face: Face, deck: str = "") -> Frame:
        return stamp(face, deck, self.faces.typesetter) if self.game.footer else face.frame

    def back(self, batch: Batch) -> Frame | None:
        face = self.faces.back(batch.card, batch.deck)
        return face.frame if face else None

    def printed_back(self, batch: Batch) -> Face | None:
        """The back, if it goes on paper."""
        backs, designs = self.options.backs, self.faces.designs
        if backs == "none" or (backs == "auto" and not designs.is_two_faced(batch.card, batch.deck)):
            return None
        return self.faces.back(batch.card, batch.deck)


def undrawn_plan(
    game: Game, options: Options, judgement: Judgement, printed_types: Sequence[str], problems: Problems,
    unreadable: Unreadable = (),
) -> Plan:  # fmt: skip
    """Reads the layouts, and draws nothing yet."""
    paper = game.paper if game.paper and "paper" not in options.typed else options.paper
    options = options._replace(backs=options.backs or game.backs, paper=paper)
    size = card_size(options.card_size, game.card_size) if options.card_size else game.card_size
    selection = read_selection(game, options.where, problems)
    faces = FaceBuilder(game, problems, size, printed_types, unreadable=unreadable, unusable=options.unusable)
    return Plan(game, options, judgement, faces, problems, selection)


def make_plan(
    game: Game, options: Options, judgement: Judgement, printed_types: Sequence[str], problems: Problems,
    unreadable: Unreadable = (),
) -> Plan:  # fmt: skip
    """Draws the cards at once, so that what stops all parts is reported once."""
    plan = undrawn_plan(game, options, judgement, printed_types, problems, unreadable)
    options, selection = plan.options, plan.selection
    if selection and not any(selection.matches(card) for card, _, _ in plan.counts):
        wanted = " and ".join(f"{name}={value}" for name, value in options.where)
        hint = "different fields must all match, and a card needs a count above 0 or a place in the deck"
        problems.error("empty", f"no card to print has {wanted}", game.settings.at, hint)
    names = [
        (game.title, game.settings.place("title")),
        *((deck.name, deck.pile or Place(deck.file)) for deck in plan.decks),
    ]
    names += [(game.version, game.settings.place("version"))] * bool(game.version)
    for name, place in names:  # Footers carry these, and no layout checks them there.
        for fault in plan.faces.typesetter.compose_spans([Span(name, literal=True)]).faults:
            problems.add(fault.at(place, f"the name {quoted(name)}"), fault.same or None)
    if "cards" in (options.only or PARTS):
        _note_folded_cards(plan)
        plan.faces.note_unused()
    return plan


def _note_folded_cards(plan: Plan) -> None:
    is_two_faced, batches = plan.faces.designs.is_two_faced, plan.batches
    folded = (batch.card for batch in batches if is_two_faced(batch.card, batch.deck))
    if plan.options.backs == "auto" and (card := next(folded, None)):
        message = f"cards with two faces, such as {quoted(card.name)}, are printed with both side by side, to fold"
        hint = "if your printer prints on both sides, pass --backs duplex; for fronts only, --backs none"
        plan.problems.note("folded-backs", message, card.place, hint)
