"""Formats, and their one kind of rule."""

import math
from dataclasses import dataclass
from functools import cached_property

from kitgen.bundled import word_lists
from kitgen.diagnostics import Invalid, Place
from kitgen.game.model.cards import Card
from kitgen.game.model.filters import Filter
from kitgen.read.source import keys
from kitgen.read.source.compare import amount
from kitgen.read.source.values import as_text, field_name, fold
from kitgen.read.template.expression import Expression

Bound = float | Expression


def read_limit(value: object) -> float:
    if as_text(value).lower() == "unlimited":
        return math.inf
    found = amount(value)
    if found is None:
        raise Invalid(f"{keys.describe(value)} is not a limit", 'write a number, unlimited or "{{ … }}"')
    return found


_SYNONYMS = word_lists("deck-words")["same_sections"]


@dataclass(frozen=True, eq=False)
class Rule:
    name: str
    place: Place
    sections: tuple[str, ...] = ()
    where: Filter | None = None
    without: Filter | None = None
    per: tuple[str, ...] = ()
    sum: str = ""
    distinct: str = ""
    min: Bound | None = None
    max: Bound | None = None
    only: Filter | None = None
    must: Expression | None = None
    own_limit: str = ""
    when: Filter | None = None
    says: str = ""
    level: str = "error"
    aka: tuple[str, ...] = ()
    expect: tuple[str, ...] = ()

    @property
    def expressions(self) -> list[Expression]:
        return [item for item in (self.min, self.max, self.must) if isinstance(item, Expression)]

    @property
    def filters(self) -> list[Filter]:
        return [item for item in (self.where, self.without, self.only, self.when) if item]

    @property
    def has_limit(self) -> bool:
        return self.min is not None or self.max is not None or bool(self.own_limit)

    @cached_property
    def consults(self) -> frozenset[str]:
        """The sections whose cards its verdict leans on, by `field_name`."""
        names = {field_name(section) for item in self.filters for section in item.sections()}
        read = {variable for expression in self.expressions for variable, _ in expression.reads}
        return frozenset(names | read - {"card", "size", "values"})


@dataclass(frozen=True, eq=False)
class Format:
    name: str
    sections: dict[str, Rule]
    rules: dict[str, Rule]
    same_size: bool = False

    @property
    def all_rules(self) -> tuple[Rule, ...]:
        """Each section's own rule, and then the named ones."""
        return (*self.sections.values(), *self.rules.values())

    @cached_property
    def main(self) -> str:
        roomy = (name for name, rule in self.sections.items() if rule.max != 1 or rule.per)
        return self.section("main") or next(roomy, next(iter(self.sections)))

    @cached_property
    def _headers(self) -> dict[str, str]:
        own = {_header(word): name for name, rule in self.sections.items() for word in (*rule.aka, name)}
        usual = {word: own[known] for words in _SYNONYMS for known in words if known in own for word in words}
        return {f"{word}s": name for word, name in own.items()} | usual | own

    def section(self, header: str) -> str | None:
        return self._headers.get(_header(header))

    def accepts(self, section: str, card: Card) -> bool:
        only = self.sections[section].only
        return only is None or only.may_match(card)

    def home(self, card: Card) -> str:
        """Where a card goes under no header."""
        if card not in self._homes:
            open_to = [name for name in self.sections if self.accepts(name, card)]
            self._homes[card] = open_to[0] if len(open_to) == 1 else self.main
        return self._homes[card]

    @cached_property
    def _homes(self) -> dict[Card, str]:
        return {}


def _header(word: str) -> str:
    return fold(word.replace("_", " "))


def is_main_word(word: str) -> bool:
    return _header(word) in _SYNONYMS[0]


def open_format(place: Place) -> Format:
    """The format of a game that has none: any cards, in any number."""
    return Format("open", {"main": Rule("main", place, ("main",))}, {})


def find_format(formats: dict[str, Format], name: str) -> Format | None:
    return next((format for key, format in formats.items() if fold(key) == fold(name)), None)
