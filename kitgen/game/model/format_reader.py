"""Reads formats and rules, and catches the mistakes in them."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from kitgen import limits
from kitgen.diagnostics import Invalid, KitgenError, Place, Problems, quoted, suggest
from kitgen.game.model.filter_reader import EXPECT, FILTER, FilterReader
from kitgen.game.model.filters import PoolValues
from kitgen.game.model.formats import Format, Rule, open_format, read_limit
from kitgen.game.model.numbers import in_language
from kitgen.game.model.rule_check import check_rule
from kitgen.read.source import keys
from kitgen.read.source.compare import amount, is_dash
from kitgen.read.source.keys import Key, Kind
from kitgen.read.source.values import Map, as_list, as_text, field_name
from kitgen.read.template.budget import WorkBudget
from kitgen.read.template.data import printed
from kitgen.read.template.expression import Expression, compile_expression, is_template


def _expression(value: Any) -> Expression:
    if not is_template(value):
        raise Invalid(f"{keys.describe(value)} is not an expression", 'write it as "{{ card.cost <= 5 }}"')
    return compile_expression(value.strip())


BOUND = Kind(lambda v: _expression(v) if is_template(v) else read_limit(v), {"type": ["number", "string"]})
_LIMITS = ("min", "max", "exactly")
RULE_KEYS = {
    "in": Key(keys.TEXTS, "The sections that the rule looks at."),
    "where": Key(FILTER, "Look only at cards that match."),
    "except": Key(FILTER, "Leave out cards that match."),
    "per": Key(keys.TEXTS, "Judge each value of this field, or of these fields, by itself."),
    "sum": Key(keys.TEXT, "Add up this field, in place of counting copies."),
    "distinct": Key(keys.TEXT, "Count this field's different values, in place of copies."),
    "min": Key(BOUND, "The least that is allowed."),
    "max": Key(BOUND, "The most that is allowed."),
    "exactly": Key(BOUND, "The one amount that is allowed."),
    "only": Key(FILTER, "Each card must match."),
    "must": Key(Kind(_expression, {"type": "string"}), "An expression that must hold for each card."),
    "own_limit": Key(keys.TEXT, "A field whose value replaces max for its card."),
    "when": Key(FILTER, "Apply the rule only if the deck holds such a card."),
    "expect": EXPECT,
    "says": Key(keys.TEXT, "Your own sentence for the rule."),
    "level": Key(keys.choice("error", "warning"), "A warning leaves the deck legal."),
}
SECTION_KEYS = {key: entry for key, entry in RULE_KEYS.items() if key != "in"} | {
    "aka": Key(keys.TEXTS, "Other headers that name this section in a deck list."),
}
FORMAT_KEYS = {
    "sections": Key(keys.named(keys.object_schema(SECTION_KEYS)), "The parts of a deck, each with its own rule."),
    "rules": Key(keys.named(keys.object_schema(RULE_KEYS)), "Further rules, by name."),
    "extends": Key(keys.TEXT, "A format to start from. A reused name replaces that entry."),
    "same_size": Key(keys.FLAG, "Decks that play each other must be of one size."),
}


def read_formats(entries: Map, held: PoolValues, values: Map, problems: Problems) -> dict[str, Format]:
    if len(entries) > limits.FORMATS:
        raise KitgenError(limits.exceeded("formats", limits.FORMATS).at(entries.at))
    given = {
        name: keys.read_keys(value, FORMAT_KEYS, f"the format {quoted(name)}", entries.place(name), problems)
        for name, value in entries.items()
    }
    formats = {}
    for name in given:
        # A rule is read again for each format that inherits it, since the sections may differ.
        found = Problems()
        sections: dict[str, Map] = {}
        rules: dict[str, Map] = {}
        same_size = False
        for ancestor in reversed(list(_lineage(name, given, entries, found))):
            for part, table in (("sections", sections), ("rules", rules)):
                table |= dict.fromkeys(given[ancestor].get(part, ()), given[ancestor].get(part))
            same_size = given[ancestor].get("same_size", same_size)
        reader = RuleReader(FilterReader(held, list(sections) or ["main"], found), values)
        read = {key: reader.read(owner, key, section=True) for key, owner in sections.items()}
        named = {key: reader.read(owner, key, sections=read) for key, owner in rules.items() if owner[key] != ""}
        formats[name] = Format(name, read or open_format(entries.place(name)).sections, named, same_size)
        known = set(problems)
        problems.extend(problem for problem in found if problem not in known)
    return formats


def _lineage(name: str, given: dict[str, dict[str, Any]], entries: Map, problems: Problems) -> Iterator[str]:
    seen = [name]
    yield name
    while parent := given[seen[-1]].get("extends"):
        place = entries[seen[-1]].place("extends")
        if parent not in given:
            problems.error("unknown-format", f"there is no format {quoted(parent)}", place, suggest(parent, given))
            return
        if parent in seen or len(seen) > limits.NESTING:
            message = f"the format {quoted(parent)} extends itself, or more than {limits.NESTING} others"
            problems.error("cycle", message, place, "remove one extends:")
            return
        seen.append(parent)
        yield parent


class RuleReader(NamedTuple):
    filters: FilterReader
    values: Map

    def read(self, owner: Map, name: str, section: bool = False, sections: Mapping[str, Rule] | None = None) -> Rule:
        """`sections` tell which cards a named rule can meet."""
        problems, entries, place = self.filters.problems, owner[name], owner.key_place(name)
        what = f"the {'section' if section else 'rule'} {quoted(name)}"
        unknown = isinstance(entries, Map) and entries.keys() - (SECTION_KEYS if section else RULE_KEYS).keys()
        ends = self._settle(entries, _LIMITS)
        given = keys.read_keys(entries, SECTION_KEYS if section else RULE_KEYS, what, place, problems)
        if not unknown and len(given) == len(entries) and (fault := _contradiction(given, section)):
            problems.error("bad-rule", f"{what} {fault[0]}", place, fault[1])
        for key, lack, hint in _unusable(entries) if isinstance(entries, Map) and not unknown else ():
            problems.error("bad-rule", f"{key} in {what} {lack}", entries.key_place(key), hint)
        reads = (read for value in given.values() if isinstance(value, Expression) for read in value.reads)
        ends += self._settle(self.values, (field for variable, field in reads if variable == "values" and field))
        for key, value in list(given.items()):
            with problems.catching(entries.place(key)):
                del given[key]
                given[key] = self._resolve(key, value, entries.place(key))
        if "exactly" in given:
            given["min"] = given["max"] = given.pop("exactly")
        looks_at, without = given.pop("in", ()), given.pop("except", None)
        rule = replace(Rule(name, place, (name,) if section else looks_at, without=without), **given)
        problems.extend(check_rule(rule, what, self.filters.held, ends, sections or {}))
        return rule

    def _settle(self, holder: object, names: Iterable[str]) -> list[str]:
        """The numbers under these names, which get their value in the game's language."""
        if not isinstance(holder, Map):
            return []
        names = [name for name in names if amount(holder.get(name)) is not None]
        holder.update({name: in_language(holder[name], self.filters.held.language) for name in names})
        return [holder[name] for name in names]

    def _resolve(self, key: str, value: Any, place: Place) -> Any:
        pool = self.filters.held.pool
        if RULE_KEYS.get(key) and RULE_KEYS[key].kind is FILTER:
            return self.filters.read(value, place)
        if key == "in":
            return tuple(dict.fromkeys(self.filters.section(name, place) for name in value))
        if key == "says":
            return self._sentence(value)
        if key == "per":
            return tuple(map(pool.field, value))
        if key == "own_limit":
            self._check_own_limits(pool.field(value))
        if key in ("sum", "distinct", "own_limit"):
            return pool.field(value)
        if isinstance(value, Expression):
            self._check_reads(value, key == "must")
            if key != "must" and all(variable == "values" for variable, _ in value.reads):
                # Worked out now, so that the rule's sentence has the number.
                return read_limit(value.evaluate({"values": self.values}, WorkBudget()))
        return value

    def _sentence(self, text: str) -> str:
        """With the game's values filled in, whether written as in card text or as in a layout."""
        if is_template(text):
            text = printed(compile_expression(text).evaluate({"values": self.values}, WorkBudget()))
        return re.sub(r"\{([^{}]+)\}", lambda name: as_text(self.values.get(name[1], name[0])), text)

    def _check_own_limits(self, field: str) -> None:
        for card in self.filters.held.pool.cards:
            for value in as_list(card.fields.get(field)):
                if amount(value) is None and not is_dash(value) and as_text(value).lower() != "unlimited":
                    message = (
                        f"the {field} of {quoted(card.name)} is {keys.describe(value)}, and a deck rule needs a number"
                    )
                    hint = "write a number or unlimited, or leave it blank"
                    self.filters.problems.error("bad-value", message, card.fields.place(field), hint, card=card.name)

    def _check_reads(self, expression: Expression, sees_card: bool) -> None:
        sections = [field_name(name) for name in self.filters.sections]
        variables = [*sections, "size", "values", *["card"] * sees_card]
        for variable, field in expression.reads:
            if variable not in variables and variable != "range" and "{%" not in expression.source:
                raise Invalid(f"{quoted(variable)} is not defined here", suggest(variable, variables), "unknown-field")
            choices = {"size": sections, "values": list(self.values)}.get(variable)
            if field and choices is not None and field not in choices:
                raise Invalid(f"there is no {variable}.{field}", suggest(field, choices), "unknown-field")
            if field and choices is None and variable in variables:
                self.filters.held.pool.field(field)


def _unusable(entries: Map) -> Iterator[tuple[str, str, str]]:
    """The keys that would let any deck pass, each with its fault and a hint."""
    for key, value in entries.items():
        if value == "":
            yield key, "is blank", "give it a value, or remove it"
        elif key in _LIMITS and "sum" not in entries and as_text(value).endswith("%") and (share := amount(value)):
            hint = f'write a number of cards, or a share of a section as "{{{{ size.main * {share:g} }}}}"'
            yield key, f"is {value}, but the rule counts cards", hint


def _contradiction(given: dict[str, Any], section: bool) -> tuple[str, str] | None:
    bounded = any(key in given for key in _LIMITS)
    low, high = given.get("min", given.get("exactly")), given.get("max")
    if "sum" in given and "distinct" in given:
        return "has both sum and distinct", "make it two rules"
    if "exactly" in given and ("min" in given or "max" in given):
        return "has exactly as well as min or max", "keep one or the other"
    if low == math.inf or (isinstance(low, int | float) and isinstance(high, int | float) and low > high):
        return "has a min that no deck can reach", "lower min, or raise max"
    if "own_limit" in given and "per" not in given:
        return "has own_limit but no per", "add per: name"
    if not bounded and "own_limit" not in given and any(key in given for key in ("per", "sum", "distinct")):
        return "measures the deck but sets no limit", "add min, max or exactly"
    if not (section or bounded or any(key in given for key in ("only", "must", "own_limit"))):
        return "demands nothing", "add min, max, exactly, only or must"
    return None
