"""Which entries of the print record a build with `--where` speaks for. It leaves all others as they are."""

from collections.abc import Callable

from kitgen.kit.plan import Plan
from kitgen.model.cards import Card
from kitgen.reprint.record import Printed
from kitgen.source.values import record


def picked_on_paper(plan: Plan) -> Callable[[Printed], bool]:
    """A card is picked by what it is now. One that is gone, or has a namesake that is not picked, by what it was."""
    selection = plan.selection
    if selection is None:
        return lambda printed: True
    verdicts: dict[str, set[bool]] = {}
    for card in plan.game.cards:
        verdicts.setdefault(card.id or card.name, set()).add(selection.matches(card))
    faces = {(batch.card.id or batch.card.name, batch.face.content) for batch in plan.batches}

    def is_picked(printed: Printed) -> bool:
        now = verdicts.get(printed.identity, set())
        if len(now) == 1:
            return True in now
        if not (now or plan.options.changed):  # Only an update tells the user to pull a card that is gone.
            return False
        as_it_was = Card(printed.name, printed.id or None, printed.copies, record(printed.fields))
        return (printed.identity, printed.content) in faces or selection.matches(as_it_was)

    return is_picked
