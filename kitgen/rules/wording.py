"""Words a breach for a player: what was found, the limit, and the smallest mend."""

import math
from collections import Counter
from collections.abc import Sequence

from kitgen.diagnostics import counted, listing, quoted
from kitgen.model.cards import Card
from kitgen.model.decks import Entry
from kitgen.model.formats import Format, Rule
from kitgen.rules.describe import filter_words, place_words, plural, words
from kitgen.rules.measure import Breach, weight
from kitgen.source.values import as_list, as_text


def word_breach(rule: Rule, breach: Breach, format: Format | None) -> tuple[str, str, Sequence[Entry]]:
    """The finding, the mend, and the entries at fault."""
    subject = place_words(rule.sections, format)
    counts = _counts(breach.entries)
    if breach.found is None:
        names = listing(quoted(card.name) for card in counts)
        homes = {format.home(card) for card in counts} if format else set()
        elsewhere = format and len(homes) == 1 and rule.sections and homes.isdisjoint(rule.sections)
        if format and elsewhere and all(format.accepts(min(homes), card) for card in counts):
            mend = f'move {"them" if len(counts) > 1 else "it"} under "{min(homes).capitalize()}:"'
        else:
            mend = f"remove {_tally(counts)}" if format else "change the card, or the rule"
        return f"{subject} may not hold {names}", mend, breach.entries
    over = breach.found > breach.high
    gap = breach.found - breach.high if over else breach.low - breach.found
    bound = breach.high if over else breach.low
    limit = (
        f"needs exactly {bound:g}"
        if breach.low == breach.high
        else f"may have at most {bound:g}"
        if over
        else f"needs at least {bound:g}"
    )
    limit = "may have none" if over and not bound else limit
    by_name = rule.per in (("name",), ("id",))
    group = listing(f"{words(name)} {value}" for name, value in zip(rule.per, breach.group, strict=True))
    kind = (f" with {group}" if group else "") + (f" {filter_words(rule.where)}" if rule.where and not by_name else "")
    at_fault = breach.entries if over and (rule.per or rule.where or rule.sum or rule.distinct or bound <= 1) else ()
    if rule.sum:
        found = f"a total {words(rule.sum)} of {breach.found:g}{f' in cards{kind}' if kind else ''}"
        mend = _lighten(counts, rule.sum, gap) if over else f"add cards worth {gap:g} {words(rule.sum)}"
        at_fault = [entry for entry in at_fault if entry.card and weight(entry.card, rule.sum) > 0]
    elif rule.distinct:
        values = Counter[str]()
        for card, copies in counts.items():
            values.update(dict.fromkeys(map(as_text, as_list(card.fields.get(rule.distinct))), copies))
        found = (
            counted(breach.found, words(rule.distinct), plural(rule.distinct))
            + (f" ({listing(values)})" if values else "")
            + kind
        )
        rarest = [value for value, _ in values.most_common()[-math.ceil(gap) :]]
        mend = (
            f"remove the cards with {words(rule.distinct)} {listing(rarest)}" if over else f"add cards of {gap:g} more"
        )
        at_fault = [
            e for e in at_fault if e.card and set(rarest) & set(map(as_text, as_list(e.card.fields.get(rule.distinct))))
        ]
    elif by_name:
        name = next(iter(counts)).name if counts else breach.group[0]
        found = f"{counted(breach.found, 'copy', 'copies')} of {quoted(name)}"
        mend = f"{'remove' if over else 'add'} {math.ceil(gap)} {name}"
    else:
        named = f" ({listing(card.name for card in counts)})" if at_fault and counts and "named" not in kind else ""
        found = f"{counted(breach.found, 'card')}{kind}{named}"
        mend = f"{'remove' if over else 'add'} {counted(math.ceil(gap), 'card')}{'' if over else kind}"
        if at_fault and counts:
            mend = f"remove {_tally(counts)}" if not bound else f"remove {counted(math.ceil(gap), 'card')} of these"
        elif format and not breach.found and rule is format.sections.get(rule.name) and len(format.sections) > 1:
            mend += f' under a line "{rule.name.capitalize()}:"'
    return f"{subject} has {found}, and {limit}", mend, at_fault


def _counts(entries: Sequence[Entry]) -> Counter[Card]:
    counts: Counter[Card] = Counter()
    for entry in entries:
        if entry.card:
            counts[entry.card] += entry.copies
    return counts


def _tally(counts: Counter[Card]) -> str:
    return listing(f"{copies} {card.name}" for card, copies in counts.items())


def _lighten(counts: Counter[Card], field: str, excess: float) -> str:
    enough = [card for card in counts if weight(card, field) >= excess]
    example = f", such as 1 {min(enough, key=lambda card: weight(card, field)).name}" if enough else ""
    return f"remove cards worth {excess:g} {words(field)}{example}"
