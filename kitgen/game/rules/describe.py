"""Each rule as a sentence: in English for messages, and in the game's language for what is printed."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass, field

from kitgen.game.model.catalogue import english
from kitgen.game.model.filters import Filter, Test
from kitgen.game.model.formats import Bound, Format, Rule
from kitgen.read.template.expression import Expression
from kitgen.words import Words

_MOST_VALUES = 50
# Sections that every catalogue has a name for.
USUAL_SECTIONS = ("main", "extra", "side")


def words(name: str) -> str:
    return name.replace("_", " ").replace("-", " ")


def plural(field: str) -> str:
    text = words(field)
    if re.search(r"[^aeiou]y$", text):
        return f"{text[:-1]}ies"
    return f"{text}es" if text.endswith(("ss", "x", "ch")) else text if text.endswith("s") else f"{text}s"


def place_words(sections: tuple[str, ...], format: Format | None) -> str:
    """What a rule looks at, such as "the main deck". Without a format it is the pool."""
    return english().listing(Describer().places(sections, format))


def filter_words(filter: Filter) -> str:
    """What follows "cards" or "a card": `whose type is Unit or Spell`."""
    return Describer().which(filter)


def sentence(rule: Rule, format: Format | None) -> str:
    return Describer().sentence(rule, format)


@dataclass(frozen=True)
class Describer:
    """`label` gives what players call a field, and `shown` what they read on a card for a field's value."""

    say: Words = field(default_factory=english)
    label: Callable[[str], str] = words
    shown: Callable[[str, str], str] = lambda _, value: value

    def sentences(self, format: Format) -> list[str]:
        telling = [r for r in format.sections.values() if r.says or r.only or r.must or (r.min, r.max) != (None, None)]
        found = [self.sentence(rule, format) for rule in (*telling, *format.rules.values())] or [self.say("rule_any")]
        return found + [self.say("rule_same_size")] * format.same_size

    def sentence(self, rule: Rule, format: Format | None) -> str:
        if rule.says:
            return rule.says
        say = self.say
        text = say.joined(self._demands(rule, self.places(rule.sections, format)), "list_semicolon")
        if rule.without:
            text = say("rule_without", rule=text, which=self.which(rule.without))
        if rule.own_limit:
            text = say("rule_own_limit", rule=text)
        if rule.when:
            text = say("rule_when", rule=text, which=self.which(rule.when))
        text = say("rule_sentence", rule=text)
        return text[:1].upper() + text[1:]

    def _demands(self, rule: Rule, places: list[str]) -> list[str]:
        which = self.which(rule.where) if rule.where else ""
        only = self.which(rule.only) if rule.only else ""
        if only and rule.has_limit and not (which or rule.per or rule.sum or rule.distinct):
            size = self._measure(rule, places, only if rule.max == 1 else "")
            found = [size if rule.max == 1 else self.say("rule_and_only", rule=size, which=only)]
        else:
            found = [self._measure(rule, places, which)] if rule.has_limit or not (only or rule.must) else []
            if only:
                text = self._clause(f"{_verb(rule)}_only", places, which=only)
                found.append(self.say("rule_among", rule=text, which=which) if which else text)
        if rule.must:
            found.append(self._clause("rule_must", places, which=which, formula=self._formula(rule.must)))
        return found

    def _measure(self, rule: Rule, places: list[str], which: str) -> str:
        say, per = self.say, self.say.listing(map(self.label, rule.per))
        each = say("for_each" if rule.sum or rule.distinct else "of_each", field=per) if per else ""
        if rule.sum:
            amount = self._bounded("amount", rule.min, rule.max)
            return self._clause("rule_total", places, field=self.label(rule.sum), which=which, amount=amount, each=each)
        noun, name = "cards", self.label(rule.distinct)
        if rule.distinct:
            noun, which = "kinds", which and say("which_among", which=which)
        elif rule.per in (("name",), ("id",)):
            noun, each = "copies", ""
        slots = {"field": name, "fields": plural(name)}
        if rule.max == 0:
            return self._clause(
                f"{_verb(rule)}_none", places, cards=say(f"{noun}_none", **slots), which=which, each=each
            )
        cards = self._bounded(noun, rule.min, rule.max, **slots)
        return self._clause(_verb(rule), places, cards=cards, which=which, each=each)

    def _clause(self, key: str, places: list[str], **slots: str) -> str:
        """An empty slot takes the space before it along."""
        filled = {name: text or "\0" for name, text in slots.items()}
        return re.sub(" ?\0", "", self.say(key, place=self.say.listing(places), count=len(places), **filled))

    def _bounded(self, noun: str, low: Bound | None, high: Bound | None, **slots: str) -> str:
        high = None if high == math.inf else high
        if low is not None and high is not None and low != high:
            return self.say(f"{noun}_between", min=self._amount(low), count=self._amount(high), **slots)
        bound = low if high is None else high
        if bound is None:
            return self.say(f"{noun}_any", **slots)
        kind = "at_least" if high is None else "at_most" if low is None else "exactly"
        return self.say(f"{noun}_{kind}", count=self._amount(bound), **slots)

    def _amount(self, bound: Bound) -> str | float:
        return self._formula(bound) if isinstance(bound, Expression) else bound

    def _formula(self, formula: Expression) -> str:
        def named(path: re.Match[str]) -> str:
            owner, name = path.groups()
            if owner == "size":
                return self.say("size_of", section=self._section(name))
            if owner == "values":
                return self.say("value_of", name=name)
            return self.say("cards_field" if owner == "card" else "owners_field", owner=owner, field=self.label(name))

        text = re.sub(r"\s*\|\s*default\(.*?\)", "", formula.source.strip("{} "))
        return re.sub(r"\b([a-z_]+)\.(\w+)", named, text).replace("_", " ")

    def places(self, sections: tuple[str, ...], format: Format | None) -> list[str]:
        if format is None:
            return [self.say("place_pool")]
        if not sections or len(format.sections) == len(sections):
            return [self.say("place_deck")]
        return [
            self.say(f"place_{name}")
            if name in USUAL_SECTIONS
            else self.say("place_named" if name.endswith(("deck", "board")) else "place_section", name=words(name))
            for name in sections
        ]

    def _section(self, name: str) -> str:
        return self.say(f"section_{name}") if name in USUAL_SECTIONS else words(name)

    def which(self, filter: Filter) -> str:
        clauses = (
            self.say.joined((self._field(name, tests) for name, tests in clause.items()), "list_and")
            for clause in filter.clauses
        )
        return self.say.joined(clauses, "list_or_else")

    def _field(self, name: str, tests: tuple[Test, ...]) -> str:
        say = self.say
        given = [self.shown(name, t.value) if t.value else say("blank") for t in tests if t.value is not None]
        values = say.listing(given, "list_or", _MOST_VALUES)
        if name == "name" and len(given) == len(tests):
            return say("which_named", values=values)
        is_list = name.endswith("s") and not name.endswith(("ss", "us"))
        options = [say("which_include" if is_list else "which_is", field=self.label(name), values=values)] * bool(given)
        return say.joined(options + [self._test(name, test) for test in tests if test.value is None], "list_or")

    def _test(self, name: str, test: Test) -> str:
        label, parts = self.label(name), []
        if test.min is not None or test.max is not None:
            parts.append(self.say("which_amount", field=label, amount=self._bounded("amount", test.min, test.max)))
        for source, key in ((test.shares, "which_shares"), (test.within, "which_within")):
            if isinstance(source, str):
                parts.append(self.say(key, field=label, section=self._section(source)))
            elif source:
                parts.append(self.say(f"{key}_cards", field=label, which=self.which(source)))
        return self.say.joined(parts, "list_and")


def _verb(rule: Rule) -> str:
    return "rule_should_hold" if rule.level == "warning" else "rule_holds"
