"""Reads what kitgen 1.0 and 1.1 recorded in today's terms. They stored every field, and 1.0 no lasting digest."""

from collections import Counter
from collections.abc import Sequence

from kitgen.draw.designs.looks import type_family
from kitgen.game.model.cards import Card
from kitgen.game.model.game import Game
from kitgen.make.kit.plan import Plan
from kitgen.make.reprint.fields import PrintedFields, is_veiled
from kitgen.make.reprint.record import Record, Thing
from kitgen.read.source.values import as_text, record

# The content of a card that the game no longer has. No digest equals it.
_GONE = "gone"


def printed_types(stored: Record) -> Sequence[str]:
    """The order in which the types on paper chose their colours. In 1.0 that was by name, types of one card last."""
    if stored.types is not None:
        return stored.types
    types = {card.identity: type_family(as_text(card.fields.get("type"))) for card in stored.things}
    counts = Counter(types.values())
    return sorted(counts, key=lambda name: (counts[name] == 1, name))


def upgraded(stored: Record, plan: Plan) -> tuple[Thing, ...]:
    """Each raw card with only its printed fields. One of 1.0 gets the content that those have in today's layouts."""
    raw = [thing for thing in stored.things if thing.is_raw]
    if not raw:
        return ()
    game, printed = plan.game, PrintedFields(plan.faces)
    decks = {deck.name: deck for deck in (*game.decks, *plan.decks)}
    namesakes: dict[str, list[Card]] = {}
    for card in game.cards:
        namesakes.setdefault(card.id or card.name, []).append(card)
    found = []
    for old in raw:
        today, deck = namesakes.get(old.identity, []), decks.get(old.deck)
        same = next((card for card in today if game.edition.card(card).fields == old.fields), None)
        card = same or as_card(old, game, next(iter(today), None))
        if not old.content:
            back = plan.faces.back(card, deck) if old.back and same else None
            content = plan.faces.content(card, deck) if today else ""
            old = old._replace(content=content or _GONE, back=back.content if back else "")
        found.append(old._replace(fields=printed.of(card, deck), is_raw=False))
    return tuple(found)


def as_card(old: Thing, game: Game, today: Card | None = None) -> Card:
    """With the values of `today` wherever they are the same, since those know their styles and their originals."""
    now = game.edition.card(today).fields if today else record({})
    stored = {name: now.get(name, "") if is_veiled(value) else value for name, value in old.fields.items()}
    fields = record({name: now[name] if now.get(name) == value else value for name, value in stored.items()})
    fields.known, fields.hidden = now.known, {*now.hidden, *game.pool.hidden}
    return Card(old.name, old.id or None, old.copies, fields)
