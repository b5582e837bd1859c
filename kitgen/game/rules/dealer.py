"""Deals random legal decks from a format's own rules.

A rule may depend on the deck: on its leader, its size, or other cards in it. So the sections that others consult
are dealt first, and each stage is dealt again, with the rules settled by the deck so far, until it breaks none.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random

from kitgen import limits
from kitgen.diagnostics import Invalid, KitgenError, Place, Problem, listing, quoted
from kitgen.game.model.cards import Card
from kitgen.game.model.decks import Entry
from kitgen.game.model.filters import Filter
from kitgen.game.model.formats import Format, Rule
from kitgen.game.rules.describe import sentence
from kitgen.game.rules.measure import DeckCheck, PoolIndex
from kitgen.game.rules.quotas import Bag, Quotas, Stuck, bounds, looks_at, may_refuse, narrowed, refuses
from kitgen.game.rules.search import Search, Slot, Work
from kitgen.read.source.values import field_name

_ROUNDS = 6
_TRIES_AT_A_SIZE = 20
_MOST_SUSPECTS = 20


class _Endless(Exception):
    """Nothing in the format stops the main section from growing."""


@dataclass
class Dealer:
    """`cards` are those that may be dealt. Rules that are only warnings are left aside."""

    index: PoolIndex
    format: Format
    cards: Sequence[Card]
    _refused: dict[tuple[str, Place], frozenset[Card]] = field(default_factory=dict)

    def deal(self, rng: Random, main_size: int | None = None) -> list[Entry]:
        rules = [rule for rule in self.format.all_rules if rule.level == "error"]
        if main_size is not None:
            place = self.format.sections[self.format.main].place
            says = f"Decks that play each other are of one size, and the first has {main_size} cards."
            rules.append(Rule("same_size", place, (self.format.main,), min=main_size, max=main_size, says=says))
        work = Work(limits.DEAL_STEPS)
        try:
            if (slots := self._search(rules, rng, work)) is None:
                raise KitgenError(self._no_deck(rules, rng, work))
        except _Endless:
            message = f"the format {quoted(self.format.name)} does not say how many cards a deck has"
            hint = 'give it a size in game.yaml, as in "formats: {pack: {sections: {main: {exactly: 15}}}}"'
            place = self.format.sections[self.format.main].place
            raise KitgenError(Problem("error", "no-deck", message, place, hint)) from None
        return _entries(slots)

    def _search(self, rules: list[Rule], rng: Random, work: Work) -> list[Slot] | None:
        tries = 0
        while work.left > 0:
            work.left -= 200
            tries += 1
            try:
                return _Try(self, rules, rng, work, spare=rng.randint(0, tries // _TRIES_AT_A_SIZE)).run()
            except Stuck as stuck:
                work.blamed.update(dict.fromkeys(stuck.rules, 100))
        return None

    def _no_deck(self, rules: list[Rule], rng: Random, work: Work) -> Problem:
        """A rule is in the way if a deck is found without it. If no single rule is, those that were broken most."""
        suspects = sorted(rules, key=lambda rule: -work.blamed[rule])[:_MOST_SUSPECTS]
        guilty = [rule for rule in rules if rule in suspects and self._deals_without(rule, rules, rng)]
        worst = max(work.blamed.values(), default=0)
        guilty = guilty or [rule for rule in suspects if work.blamed[rule] >= worst / 10]
        names = listing(quoted(rule.name) for rule in guilty)
        verb = "rules {} are" if len(guilty) > 1 else "rule {} is"
        message = (
            f"no legal deck was found in the format {quoted(self.format.name)}: the {verb.format(names)} in the way"
        )
        related = tuple((rule.place, sentence(rule, self.format)) for rule in guilty)
        hint = "loosen a rule, or add cards that meet it"
        return Problem("error", "no-deck", message, guilty[0].place if guilty else None, hint, related=related)

    def _deals_without(self, rule: Rule, rules: list[Rule], rng: Random) -> bool:
        others = [other for other in rules if other is not rule]
        if _is_size(rule) or rule.name in self.format.sections:  # Or the deck would grow for as long as it can.
            others.append(Rule("", rule.place, (self.format.main,), min=1))
        try:
            return self._search(others, rng, Work(limits.DEAL_STEPS // 10)) is not None
        except _Endless:
            return True

    def bag_without(self, barred: frozenset[Card]) -> Bag:
        return Bag([card for card in self.cards if card not in barred]) if barred else self._whole_bag

    @cached_property
    def _whole_bag(self) -> Bag:
        return Bag(self.cards)

    def refused(self, rule: Rule, check: DeckCheck, work: Work) -> frozenset[Card]:
        found = self._refused.get((rule.name, rule.place))
        if found is None:
            found = frozenset(card for card in self.cards if refuses(rule, card, check))
            work.left -= min(len(self.cards), 5_000)
            reads_size = any(name == "size" for expression in rule.expressions for name, _ in expression.reads)
            if not (rule.consults or reads_size or any(_watched(replace(rule, when=None)))):
                self._refused[rule.name, rule.place] = found
        return found


@dataclass
class _Try:
    """One try at a deck, from the choice of its leader on.

    `spare` cards go beyond the main section's minimum, for where rules about other cards rule out the least size.
    """

    dealer: Dealer
    rules: list[Rule]
    rng: Random
    work: Work
    spare: int
    slots: list[Slot] = field(default_factory=list)

    @property
    def format(self) -> Format:
        return self.dealer.format

    def run(self) -> list[Slot]:
        consulted = frozenset().union(*(rule.consults for rule in self.rules))
        sections = sorted(self.format.sections, key=lambda name: len(self.format.sections[name].consults))
        leaders = [name for name in sections if field_name(name) in consulted]
        stages = [[name] for name in leaders] + [[name for name in sections if name not in leaders]]
        done: list[str] = []
        for stage in filter(None, stages):
            done += stage
            self._deal_stage(stage, done)
        return self.slots

    def _deal_stage(self, stage: list[str], done: list[str]) -> None:
        known = set(map(field_name, done))
        # What a rule refuses card by card holds at once. Its totals wait for all the sections that it looks at.
        rules = [
            rule if set(rule.sections or self.format.sections) <= set(done) else _card_by_card(rule)
            for rule in self.rules
            if rule.consults <= known or len(done) == len(self.format.sections)
        ]
        early = [rule for rule in rules if not any(_watched(rule)) and rule.consults.isdisjoint(map(field_name, stage))]
        self._deal_round(stage, early, frozenset())
        watched = [one for rule in rules for one in _watched(rule)]
        watchers = frozenset(card for one in watched for card in self.dealer.cards if one.may_match(card))
        for turn in range(_ROUNDS):
            check = DeckCheck(self.dealer.index, _entries(self.slots), self.format)
            broken = [rule for rule in rules if _breaks(rule, check)]
            if not broken:
                return
            self._deal_round(stage, rules, watchers, pinned=turn < _ROUNDS - 2 and self.rng.random() < 0.9)
        raise Stuck(*broken)

    def _deal_round(self, stage: list[str], rules: list[Rule], watchers: frozenset[Card], pinned: bool = False) -> None:
        """`watchers` are the cards whose presence changes a rule. They stay if `pinned`, so that the rules do too."""
        check, least, most = self._sizes(stage)
        rules = [rule for rule in rules if check.applies(rule)]
        bags = self._bags(stage, rules, check)
        allowed = {(name, card) for name, bag in bags.items() for card in bag.cards} if self.slots else set()
        kept = [slot for slot in self.slots if slot[0] not in stage or slot in allowed]
        fixed = [slot for slot in kept if slot[0] not in stage or (pinned and slot[1] in watchers)]
        search = Search(Quotas(rules, check, bags), fixed, self.rng, self.work)
        for slot in kept:
            if slot not in fixed:
                search.add(slot)
        held, main = Counter(section for section, _ in kept), self.format.main
        for name in stage:
            if least[name] > held[name] and not bags[name].cards:
                raise Stuck(*(rule for rule in rules if may_refuse(rule) and looks_at(rule, name)))
            search.fill(name, least[name] - held[name])
        search.grow(main, {name: min(most[name], limits.DEALT_CARDS) - max(least[name], held[name]) for name in stage})
        if main in stage and not least[main] and bags[main].cards:
            size = sum(section == main for section, _ in (*fixed, *search.slots))
            if most[main] < math.inf or not size:
                room = int(min(most[main], limits.DEALT_CARDS + 1)) - size
                if size + search.extend(main, room, make_room=most[main] < math.inf) > limits.DEALT_CARDS:
                    raise _Endless
        search.shuffle(watchers)
        self.slots = fixed + search.slots

    def _sizes(self, stage: list[str]) -> tuple[DeckCheck, dict[str, int], dict[str, float]]:
        """The deck so far, with blanks for the cards to come; and each section's least and greatest size."""
        held = Counter(section for section, _ in self.slots)
        least, most = dict.fromkeys(stage, 0), dict.fromkeys(stage, math.inf)
        sizes = sorted(filter(_is_size, self.rules), key=lambda rule: len(rule.sections or self.format.sections))
        for _ in range(len(stage) + 2):  # One section's limit may depend on another's size.
            blanks = [Entry(None, least[name] - held[name], name, 0) for name in stage if least[name] > held[name]]
            check = DeckCheck(self.dealer.index, _entries(self.slots) + blanks, self.format)
            least, most = dict.fromkeys(stage, 0), dict.fromkeys(stage, math.inf)
            for rule in sizes:
                covered = rule.sections or tuple(self.format.sections)
                mine = [name for name in stage if name in covered]
                if mine and check.applies(rule) and (self.format.main in mine or self.format.main not in covered):
                    name = self.format.main if self.format.main in mine else mine[0]
                    others = sum(least.get(other, held[other]) for other in covered if other != name)
                    low, high = bounds(rule, check)
                    if low > limits.DEALT_CARDS:
                        too_many = limits.exceeded("cards in a dealt section", limits.DEALT_CARDS, "lower the min")
                        raise KitgenError(too_many.at(rule.place))
                    least[name] = max(least[name], math.ceil(max(low, 0)) - others)
                    most[name] = min(most[name], high - others)
            if least.get(main := self.format.main):
                least[main] += int(max(0, min(self.spare, most[main] - least[main])))
        return check, least, most

    def _bags(self, stage: list[str], rules: list[Rule], check: DeckCheck) -> dict[str, Bag]:
        strict = [rule for rule in rules if may_refuse(rule) and any(looks_at(rule, name) for name in stage)]
        refused = {rule: self.dealer.refused(rule, check, self.work) for rule in strict}
        bags = {}
        for name in stage:
            barred = frozenset().union(*(cards for rule, cards in refused.items() if looks_at(rule, name)))
            bags[name] = self.dealer.bag_without(barred)
        for rule in rules:
            if rule.distinct and not rule.per:
                kept = [card for name, card in self.slots if looks_at(rule, name)]
                bags = narrowed(rule, check, bags, kept, self.rng)
        return bags


def _entries(slots: list[Slot]) -> list[Entry]:
    return [Entry(card, copies, section, 0) for (section, card), copies in Counter(slots).items()]


def _is_size(rule: Rule) -> bool:
    is_bounded = rule.min is not None or rule.max is not None
    return is_bounded and not (rule.where or rule.without or rule.per or rule.sum or rule.distinct)


def _card_by_card(rule: Rule) -> Rule:
    return rule if rule.max == 0 and rule.min is None else replace(rule, min=None, max=None, own_limit="", distinct="")


def _watched(rule: Rule) -> Iterator[Filter]:
    """The filters that pick the cards on which a rule depends."""
    filters = rule.filters
    yield from [rule.when] if rule.when else []
    while filters:
        inner = [source for source in filters.pop().sources if isinstance(source, Filter)]
        yield from inner
        filters += inner


def _breaks(rule: Rule, check: DeckCheck) -> bool:
    try:
        return any(True for _ in check.breaches(rule))
    except Invalid:
        return True
