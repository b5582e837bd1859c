"""Each rule's English sentence, for messages and rulebooks alike."""

import math
import re

from kitgen.diagnostics import listing
from kitgen.model.filters import Filter, Test
from kitgen.model.formats import Bound, Format, Rule
from kitgen.template.expression import Expression


def words(name: str) -> str:
    return name.replace("_", " ").replace("-", " ")


def plural(field: str) -> str:
    text = words(field)
    if re.search(r"[^aeiou]y$", text):
        return f"{text[:-1]}ies"
    return f"{text}es" if text.endswith(("ss", "x", "ch")) else text if text.endswith("s") else f"{text}s"


def place_words(sections: tuple[str, ...], format: Format | None) -> str:
    """What a rule looks at, such as "the main deck". Without a format it is the pool."""
    if format is None:
        return "the card pool"
    if not sections or len(format.sections) == len(sections):
        return "the deck"
    return listing(map(_section_words, sections))


def _section_words(name: str) -> str:
    if name in ("main", "extra", "side"):
        return f"the {name} deck"
    return f"the {words(name)}" if name.endswith(("deck", "board")) else f"the {words(name)} section"


def filter_words(filter: Filter) -> str:
    """What follows "cards" or "a card": `whose type is Unit or Spell`."""
    clauses = [" and ".join(_field_words(name, tests) for name, tests in clause.items()) for clause in filter.clauses]
    return ", or ".join(clauses)


def _field_words(name: str, tests: tuple[Test, ...]) -> str:
    values = [test.value or "blank" for test in tests if test.value is not None]
    if name == "name" and len(values) == len(tests):
        return f"named {listing(values, 'or', 50)}"
    verb = "include" if name.endswith("s") and not name.endswith(("ss", "us")) else "is"
    options = [f"{verb} {listing(values, 'or', 50)}"] if values else []
    options += [_test_words(test) for test in tests if test.value is None]
    return f"whose {words(name)} {' or '.join(options)}"


def _test_words(test: Test) -> str:
    parts = []
    if test.min is not None or test.max is not None:
        parts.append(f"is {bound_words(test.min, test.max)}")
    for source, verb in ((test.shares, "matches"), (test.within, "stays within")):
        if isinstance(source, str):
            parts.append(f"{verb} the {words(source)}'s")
        elif source:
            parts.append(f"{verb} that of one of the deck's cards {filter_words(source)}")
    return " and ".join(parts)


def _amount(bound: Bound) -> str:
    if not isinstance(bound, Expression):
        return f"{bound:g}"
    text = re.sub(r"\s*\|\s*default\(.*?\)", "", bound.source.strip("{} "))
    text = re.sub(r"\bsize\.(\w+)", r"the size of \1", re.sub(r"\bvalues\.", "the ", text))
    return re.sub(r"\b([a-z_]+)\.([a-z_]+)", r"the \1's \2", text).replace("_", " ")


def bound_words(low: Bound | None, high: Bound | None) -> str:
    high = None if high == math.inf else high
    if low is not None and high is not None:
        return f"exactly {_amount(low)}" if low == high else f"{_amount(low)} to {_amount(high)}"
    if high is not None:
        return f"at most {_amount(high)}"
    return "any number of" if low is None else f"at least {_amount(low)}"


def sentence(rule: Rule, format: Format | None) -> str:
    if rule.says:
        return rule.says
    subject = place_words(rule.sections, format)
    picked = f" {filter_words(rule.where)}" if rule.where else ""
    bounded = rule.min is not None or rule.max is not None or rule.own_limit
    verb = "should hold" if rule.level == "warning" else "holds"
    clauses = []
    if bounded or not (rule.only or rule.must):
        clauses.append(_measure_words(rule, subject, verb, picked))
    if rule.only and bounded and not (picked or rule.per or rule.sum or rule.distinct):
        clauses[0] += f"{'' if rule.max == 1 else ', and only cards'} {filter_words(rule.only)}"
    elif rule.only:
        among = f"among cards{picked}, " if picked else ""
        clauses.append(f"{among}{subject} {verb} only cards {filter_words(rule.only)}")
    if rule.must:
        clauses.append(f"in {subject}, each card{picked} must meet this: {_amount(rule.must)}")
    text = "; ".join(clauses)
    if rule.without:
        text += f", leaving aside cards {filter_words(rule.without)}"
    if rule.own_limit:
        text += "; a card's own limit comes first"
    if rule.when:
        text = f"if the deck has a card {filter_words(rule.when)}, {text}"
    return f"{text[0].upper()}{text[1:]}."


def _measure_words(rule: Rule, subject: str, verb: str, picked: str) -> str:
    amount = "no" if rule.max == 0 and not rule.sum else bound_words(rule.min, rule.max)
    one = (rule.min if rule.max is None else rule.max) == 1 and " to " not in amount
    each = f" for each {listing(map(words, rule.per))}" if rule.per else ""
    if rule.sum:
        return f"the total {words(rule.sum)} of the cards{picked} in {subject} is {amount}{each}"
    if rule.distinct:
        noun = words(rule.distinct) if one else f"different {plural(rule.distinct)}"
        return f"{subject} {verb} {amount} {noun}{f' among cards{picked}' if picked else ''}{each}"
    if rule.per in (("name",), ("id",)):
        return f"{subject} {verb} {amount} {'copy' if one else 'copies'} of each card{picked}"
    return f"{subject} {verb} {amount} {'card' if one else 'cards'}{picked}{each.replace(' for ', ' of ', 1)}"


def sentences(format: Format) -> list[str]:
    telling = [r for r in format.sections.values() if r.says or r.only or r.must or (r.min, r.max) != (None, None)]
    found = [sentence(rule, format) for rule in (*telling, *format.rules.values())] or ["Any cards make a deck."]
    return found + ["Decks that play each other are of one size."] * format.same_size
