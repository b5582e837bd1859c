"""Draws the few cards that a save has edited, ahead of the whole game."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from kitgen.diagnostics import Invalid, KitgenError
from kitgen.game.model.game import Game
from kitgen.make.kit.plan import Plan
from kitgen.make.parts.parts import Parts
from kitgen.preview.snapshot.tiles import Shown, Tile, card_tile

MOST_EARLY = 4


def with_edited_cards(shown: Sequence[Shown], before: Game, game: Game, plan_it: Callable[[], Plan]) -> list[Shown]:
    """The cards that were `shown` of the game `before`, with those drawn anew whose fields differ in `game`."""
    cards, pairs = list(shown), zip(before.cards, game.cards, strict=False)
    edited = {now: was for was, now in pairs if was.fields != now.fields}
    if len(before.cards) != len(game.cards) or not 0 < len(edited) <= MOST_EARLY:
        return cards
    places = {(one.card, one.tile["deck"]): index for index, one in enumerate(shown)}
    with suppress(Invalid, KitgenError):  # The whole reading will report it.
        parts = Parts(plan := plan_it())
        for batch in plan.drawn([row for row in plan.counts if row[0] in edited]):
            if (index := places.get((edited.get(batch.card), batch.deck_name))) is not None:
                old, new = shown[index].tile, card_tile(parts, batch, plan.back(batch), {})
                cards[index] = new._replace(tile=new.tile | Tile(id=old["id"], change=old["change"]))
    return cards
