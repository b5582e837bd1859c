"""One run's game, options and verdicts, and the cards that it prints."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from kitgen import limits
from kitgen.diagnostics import Place, Problem, Problems, quoted
from kitgen.frame import Frame
from kitgen.impose.grid import Setup
from kitgen.kit.options import PARTS, Options
from kitgen.kit.reading import read_decks
from kitgen.layout.drafter import Drafter
from kitgen.layout.faces import Face, flag, stamp
from kitgen.model.cards import Card
from kitgen.model.deck_files import with_distinct_names
from kitgen.model.decks import Deck
from kitgen.model.game import Game
from kitgen.model.sizes import card_size
from kitgen.rules.judge import Finding, Verdict, judge_decks, judge_pool
from kitgen.text.markup import Span


class Batch(NamedTuple):
    """The copies of one card in one deck, or in none."""

    card: Card
    deck: Deck | None
    copies: int
    face: Face

    @property
    def deck_name(self) -> str:
        return self.deck.name if self.deck else ""


@dataclass
class Job:
    """`illegal` holds the problems of decks and the pool, which `--force` may print in spite of."""

    game: Game
    options: Options
    problems: Problems
    decks: tuple[Deck, ...] = ()
    verdicts: dict[Deck, Verdict] = field(default_factory=dict)
    illegal: set[Problem] = field(default_factory=set)
    _at_fault: set[tuple[Deck | None, str]] = field(default_factory=set)

    def judge(self, sound: bool) -> None:
        """Rules that were read with errors are not `sound`, and would only give wrong verdicts."""
        game, chosen = self.game, self.options.decks
        self.decks = with_distinct_names(read_decks(game, chosen)) if chosen else game.decks
        if not sound:
            self.problems.extend(problem for deck in self.decks for problem in deck.problems)
            return
        others = () if chosen else game.other_decks
        verdicts = judge_decks(game, self.decks, match=True) + judge_decks(game, others)
        self.verdicts = dict(zip((*self.decks, *others), verdicts, strict=True))
        found: list[tuple[Deck | None, Finding]] = [(None, finding) for finding in judge_pool(game)]
        found += [(deck, finding) for deck, verdict in self.verdicts.items() for finding in verdict.findings]
        for deck, finding in found:
            self.problems.add(finding.problem)
            if finding.problem.level == "error" and finding.problem.code in ("deck-rule", "pool-rule", "unknown-card"):
                self.illegal.add(finding.problem)
                self._at_fault |= {(deck, name) for name in finding.cards}

    def lay_out(self) -> None:
        """Reads the layouts and draws the cards first, so that what stops all parts is reported once."""
        names = [(self.game.title, self.game.settings.place("title")), *((d.name, Place(d.file)) for d in self.decks)]
        for name, place in names:  # Footers carry these, and no layout checks them there.
            for flaw in self.drafter.typecase.compose_spans([Span(name, literal=True)]).flaws:
                self.problems.add(flaw.at(place, f"the name {quoted(name)}"), flaw.same or None)
        if "cards" in (self.options.only or PARTS):
            _ = self.batches

    @cached_property
    def drafter(self) -> Drafter:
        game, wanted = self.game, self.options.card_size
        return Drafter(game, self.problems, card_size(wanted, game.card_size) if wanted else game.card_size)

    @property
    def setup(self) -> Setup:
        options = self.options
        return Setup(options.paper, options.backs, options.flip, options.offset, options.bleed, options.gap)

    @cached_property
    def counts(self) -> list[tuple[Card, Deck | None, int]]:
        """Each deck's cards, then those in no deck."""
        found: list[tuple[Card, Deck | None, int]] = [
            (card, deck, n) for deck in self.decks for card, n in deck.counts().items()
        ]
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
        counts = self.options.progress("Laying out cards", self.counts)
        return [Batch(card, deck, copies, self._face(card, deck)) for card, deck, copies in counts]

    def _face(self, card: Card, deck: Deck | None) -> Face:
        face = self.drafter.front(card)
        if not self.illegal:
            return face
        breaks_rule = not self._at_fault.isdisjoint({(deck, card.name), (None, card.name)})
        # A deck of the wrong size has no card at fault, so all of it is marked.
        unnamed = (
            deck and not self.verdicts[deck].legal and not any((deck, c.name) in self._at_fault for c in deck.counts())
        )
        if breaks_rule or unnamed:
            return Face(
                flag(face.frame, "BREAKS A RULE" if breaks_rule else "ILLEGAL DECK", self.drafter.typecase), face.footer
            )
        return face

    def stamped(self, face: Face, deck: str = "") -> Frame:
        return stamp(face, deck, self.drafter.typecase) if self.game.footer else face.frame

    def back(self, batch: Batch) -> Frame | None:
        face = self.drafter.back(batch.card, batch.deck)
        return face.frame if face else None
