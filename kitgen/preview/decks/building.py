"""The list in the builder, which the page keeps as text: what a click does to it, and what printing it would do."""

from collections import Counter
from typing import NamedTuple

from kitgen import limits
from kitgen.diagnostics import Invalid, quoted
from kitgen.game.decklists.editing import ListText
from kitgen.game.model.cards import Card
from kitgen.game.model.decks import Deck
from kitgen.game.model.formats import find_format
from kitgen.game.model.game import Game
from kitgen.preview.decks.pool import CardPool, Data
from kitgen.preview.decks.shelf import key_of, plain_ends
from kitgen.preview.decks.verdict import judged

_MOST_NAMED = 5


class Draft(NamedTuple):
    """`file` and `stamp` say where it was opened from, if anywhere. A blank `name` or `format` is as the list says."""

    text: str = ""
    file: str = ""
    stamp: str = ""
    name: str = ""
    format: str = ""
    printed: bool = False
    pile: str = ""

    def listed(self, pool: CardPool) -> ListText:
        limits.enforce(len(self.text), limits.DECK_LIST_BYTES, "bytes for a deck list")
        format = find_format(pool.game.formats, self.format)
        return ListText(plain_ends(self.text), self.file or "new-deck.txt", pool.reader, format)


class Click(NamedTuple):
    """`by` copies more of a card, or fewer. With no `section` they go where they belong. Or a `line` is taken out."""

    card: str = ""
    by: int = 0
    section: str = ""
    line: int = 0


def tried(pool: CardPool, draft: Draft, clicks: list[Click], draw: int | None) -> Data:
    """A click that cannot be followed is told of, and the others still count."""
    listed, refused = draft.listed(pool), []
    for click in clicks:
        try:
            listed = listed.without_line(click.line) if click.line else _clicked(listed, pool.card(click.card), click)
        except Invalid as invalid:
            refused.append({"message": invalid.message, "hint": invalid.hint})
    deck = _pile(pool.game, draft.pile) if draft.pile else listed.deck
    others = [other for other in pool.game.decks if key_of(pool.game, other) != (draft.pile or draft.file)]
    return judged(pool, listed, deck, others if draft.printed else [], draw) | {
        "text": listed.text,
        "failed": refused,
        "kit": _kit(pool.game, deck, others),
    }


def _pile(game: Game, name: str) -> Deck:
    for deck in game.decks:
        if deck.pile and deck.name == name:
            return deck
    raise Invalid(f"the game has no pile {quoted(name)} any more", "choose another deck")


def _clicked(listed: ListText, card: Card, click: Click) -> ListText:
    format = listed.deck.format
    if click.section in format.sections:
        section = click.section
    elif click.by < 0:
        section = next((name for name in (format.main, *format.sections) if listed.held[card, name]), format.main)
    else:
        section = _home(listed.deck, card)
    rule = format.sections[section]
    if click.by > 0 and rule.max == 1 and not (rule.per or rule.where) and section != format.main:
        # A new leader takes the place of the old one.
        for other, _ in [key for key in listed.held if key[1] == section and key[0] is not card]:
            listed = listed.with_copies(other, section, 0)
        return listed.with_copies(card, section, 1)
    return listed.with_copies(card, section, max(listed.held[card, section] + click.by, 0))


def _home(deck: Deck, card: Card) -> str:
    """A section that is meant for such cards and still lacks some comes before the main one."""
    format = deck.format
    open_to = [name for name in format.sections if format.accepts(name, card)]
    for name in open_to:
        rule = format.sections[name]
        if rule.only and name != format.main and isinstance(rule.min, int | float) and deck.sizes[name] < rule.min:
            return name
    return format.main if format.main in open_to or not open_to else open_to[0]


def _kit(game: Game, deck: Deck, others: list[Deck]) -> Data:
    """The cards of the kit without this deck and with it, and those of which it would then have fewer."""
    before, after = _printed(game, others), _printed(game, [*others, deck])
    fewer = [{"name": card.name, "was": before[card], "now": after[card]} for card in before - after]
    return {"without": before.total(), "with": after.total(), "fewer": fewer[:_MOST_NAMED], "all_fewer": len(fewer)}


def _printed(game: Game, decks: list[Deck]) -> Counter[Card]:
    copies = sum((deck.counts() for deck in decks), Counter[Card]())
    return copies + Counter({card: card.copies for card in game.cards if card not in copies})
