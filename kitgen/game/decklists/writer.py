"""Writes a deck as a list that reads back as the same deck."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from kitgen.diagnostics import Invalid, listing, quoted
from kitgen.game.decklists.card_finder import CardFinder
from kitgen.game.decklists.namesakes import are_one_card
from kitgen.game.model.cards import Card, Pool
from kitgen.game.model.decks import Entry
from kitgen.game.model.filters import texts_in
from kitgen.game.model.formats import Format

_MOST_CLUES = 12


def can_be_listed(card: Card, pool: Pool) -> bool:
    """Whether its name or id alone means it."""
    if card.id and pool.find(one_line(card.id)) is card:
        return True
    return pool.find(one_line(card.name)) is card and are_one_card(pool.names.namesakes(card))


def write_list(title: str, format: Format, entries: Sequence[Entry], lines: CardFinder, remark: str = "") -> str:
    text = [f"Name: {one_line(title)}", f"Format: {format.name}", *[f"# {one_line(remark)}"] * bool(remark)]
    return "\n".join([*text, *section_lines(format, entries, lines), ""])


def section_lines(format: Format, entries: Sequence[Entry], lines: CardFinder) -> Iterator[str]:
    """Each section that has cards, after a blank line."""
    for section in format.sections:
        held = [(entry.card, entry.copies) for entry in entries if entry.card and entry.section == section]
        if held:
            held.sort(key=lambda pair: (pair[0].name.casefold(), pair[0].id or ""))
            yield from ("", header(section), *(card_line(card, copies, lines) for card, copies in held))


def header(section: str) -> str:
    return f"{section.capitalize()}:"


def card_line(card: Card, copies: int, lines: CardFinder) -> str:
    """The plainest that means these cards: `2 Wishes` may be another card's name."""
    for way in (f"{copies}{sign} {text}" for text in _spellings(card, lines.pool) for sign in ("", "x")):
        if (read := lines.read(way)) and read[:2] == (card, copies) and not read.error:
            return way
    places = listing(other.place for other in lines.pool.names.namesakes(card))
    hint = f"give it a name or an id of its own; see {places}"
    raise Invalid(f"a list cannot tell this {quoted(card.name)} from another card", hint, "ambiguous-card")


def _spellings(card: Card, pool: Pool) -> Iterator[str]:
    name = one_line(card.name)
    yield name
    if card.id:
        yield f"{card.id}  # {name}"
    others = [other for other in pool.names.namesakes(card) if other is not card]
    telling = (key for key in card.fields if any(texts_in(card, key) != texts_in(other, key) for other in others))
    values = dict.fromkeys(one_line(text) for key in telling if key != "copies" for text in texts_in(card, key))
    clues = sorted(values, key=lambda text: (text.isdecimal(), len(text)))[:_MOST_CLUES]
    for many in (1, 2, 3):
        yield from (name + "".join(f" ({clue})" for clue in some) for some in combinations(clues, many))


def one_line(text: str) -> str:
    return " ".join(text.split())
