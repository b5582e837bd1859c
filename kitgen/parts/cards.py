"""The cards part: each copy with its footer and back, on pages."""

from collections.abc import Iterable
from functools import cache

from kitgen.diagnostics import Invalid, KitgenError, quoted
from kitgen.frame import Page
from kitgen.impose.grid import fits
from kitgen.impose.sheets import Copy, impose, slip
from kitgen.kit.plan import Batch, Plan


def card_pages(plan: Plan, batches: Iterable[Batch]) -> list[Page]:
    trim = cache(slip) if plan.options.slips else lambda frame: frame
    copies = []
    for batch in batches:
        back = plan.back(batch) if plan.options.backs != "none" else None
        front = trim(plan.stamped(batch.face, batch.deck_name))
        copies += [
            Copy(plan.game.edition.name(batch.card), front, batch.face.revision, back and trim(back), batch.deck_name)
        ] * batch.copies
    try:
        return impose(copies, plan.setup, plan.game.title, plan.faces.typesetter, plan.game.words)
    except Invalid as invalid:
        large = next((copy for copy in copies if not fits((copy.front.width, copy.front.height), plan.setup)), None)
        if large is None:
            raise
        card = plan.game.find_card(large.name)
        raise KitgenError(
            Invalid(f"{quoted(card.name)}: {invalid.message}", invalid.hint, invalid.code).at(card.place, card.name)
        ) from None
