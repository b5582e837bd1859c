"""Writes a deck as a list that reads back as the same deck."""

from collections.abc import Sequence

from kitgen.model.cards import Card, Pool
from kitgen.model.deck_lines import LineReader
from kitgen.model.decks import Entry
from kitgen.model.formats import Format


def can_be_listed(card: Card, pool: Pool) -> bool:
    """Of cards with one name and no ids, a list can name only the first."""
    return any(pool.find(_one_line(name)) is card for name in (card.name, card.id) if name)


def write_list(title: str, format: Format, entries: Sequence[Entry], lines: LineReader, remark: str = "") -> str:
    text = [f"Name: {_one_line(title)}", f"Format: {format.name}", *[f"# {_one_line(remark)}"] * bool(remark)]
    for section in format.sections:
        held = [(entry.card, entry.copies) for entry in entries if entry.card and entry.section == section]
        if held:
            held.sort(key=lambda pair: (pair[0].name.casefold(), pair[0].id or ""))
            text += ["", f"{section.capitalize()}:", *(_line(card, copies, lines) for card, copies in held)]
    return "\n".join([*text, ""])


def _line(card: Card, copies: int, lines: LineReader) -> str:
    """The plainest that means these cards: `2 Wishes` may be another card's name."""
    name = _one_line(card.name)
    ways = [f"{copies}{sign} {text}" for text in (name, f"{card.id}  # {name}") for sign in ("", "x")]
    fits = (way for way in ways if (read := lines.read(way)) and read[:2] == (card, copies) and not read.doubts)
    return next(fits, ways[0])


def _one_line(text: str) -> str:
    return " ".join(text.split())
