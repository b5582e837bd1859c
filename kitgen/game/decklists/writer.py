"""Writes a deck as a list that reads back as the same deck."""

from collections.abc import Sequence

from kitgen.game.decklists.card_finder import CardFinder
from kitgen.game.decklists.namesakes import are_one_card
from kitgen.game.model.cards import Card, Pool
from kitgen.game.model.decks import Entry
from kitgen.game.model.formats import Format


def can_be_listed(card: Card, pool: Pool) -> bool:
    """A list cannot tell apart cards with one name and no ids."""
    if card.id and pool.find(_one_line(card.id)) is card:
        return True
    return pool.find(_one_line(card.name)) is card and are_one_card(pool.names.namesakes(card))


def write_list(title: str, format: Format, entries: Sequence[Entry], lines: CardFinder, remark: str = "") -> str:
    text = [f"Name: {_one_line(title)}", f"Format: {format.name}", *[f"# {_one_line(remark)}"] * bool(remark)]
    for section in format.sections:
        held = [(entry.card, entry.copies) for entry in entries if entry.card and entry.section == section]
        if held:
            held.sort(key=lambda pair: (pair[0].name.casefold(), pair[0].id or ""))
            text += ["", f"{section.capitalize()}:", *(_line(card, copies, lines) for card, copies in held)]
    return "\n".join([*text, ""])


def _line(card: Card, copies: int, lines: CardFinder) -> str:
    """The plainest that means these cards: `2 Wishes` may be another card's name."""
    name = _one_line(card.name)
    ways = [f"{copies}{sign} {text}" for text in (name, f"{card.id}  # {name}") for sign in ("", "x")]
    fits = (way for way in ways if (read := lines.read(way)) and read[:2] == (card, copies) and not read.error)
    return next(fits, ways[0])


def _one_line(text: str) -> str:
    return " ".join(text.split())
