"""The decks that a run prints, and what the rules say of them and of the card pool."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from kitgen.diagnostics import Problem, Problems, has_errors
from kitgen.game.decklists.files import with_distinct_names
from kitgen.game.model.cards import Card
from kitgen.game.model.decks import Deck
from kitgen.game.model.game import Game
from kitgen.game.rules.verdict import Finding, Verdict
from kitgen.make.kit.decks import read_decks, with_folders_opened
from kitgen.make.kit.options import Options

_BREAKS_A_RULE = (
    "deck-rule", "pool-rule", "unknown-card", "unclear-line", "ambiguous-card", "unknown-section", "wrong-total",
)  # fmt: skip


@dataclass(frozen=True)
class Judgement:
    """`illegal` holds the errors that `--force` may print in spite of, and `at_fault` their cards' names by deck."""

    decks: tuple[Deck, ...] = ()
    verdicts: Mapping[Deck, Verdict] = field(default_factory=dict)
    illegal: frozenset[Problem] = frozenset()
    at_fault: frozenset[tuple[Deck | None, str]] = frozenset()
    was_judged: bool = False

    def breaks_rule(self, card: Card, deck: Deck | None) -> bool:
        return not self.at_fault.isdisjoint({(deck, card.name), (None, card.name)})

    def is_wrong_as_a_whole(self, deck: Deck) -> bool:
        """A deck of the wrong size, say, has no card at fault."""
        is_legal = deck in self.verdicts and self.verdicts[deck].legal
        return not is_legal and not any((deck, card.name) in self.at_fault for card in deck.counts())


def judge(game: Game, options: Options, problems: Problems) -> Judgement:
    named = with_folders_opened(game, options.decks)
    decks = with_distinct_names(read_decks(game, named)) if named else game.decks
    if has_errors(problems):  # Rules that were read with errors would only give wrong verdicts.
        problems.extend(problem for deck in decks for problem in deck.problems)
        return Judgement(decks, illegal=frozenset(problem for problem in problems if problem.code == "unclear-rule"))
    others = () if options.decks else game.other_decks
    if not (decks or others or game.pool_rules):
        return Judgement(was_judged=True)
    from kitgen.game.rules.judge import judge_decks, judge_pool

    verdicts = dict(
        zip((*decks, *others), judge_decks(game, decks, match=True) + judge_decks(game, others), strict=True)
    )
    found: list[tuple[Deck | None, Finding]] = [(None, finding) for finding in judge_pool(game)]
    problems.extend(finding.problem for _, finding in found)
    problems.extend(problem for verdict in verdicts.values() for problem in verdict.summary)
    found += [(deck, finding) for deck, verdict in verdicts.items() for finding in verdict.findings]
    illegal = [(deck, f) for deck, f in found if f.problem.level == "error" and f.problem.code in _BREAKS_A_RULE]
    at_fault = frozenset((deck, name) for deck, finding in illegal for name in finding.cards)
    return Judgement(decks, verdicts, frozenset(finding.problem for _, finding in illegal), at_fault, was_judged=True)
