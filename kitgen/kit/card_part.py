"""The cards part: each copy with its footer and back, on pages."""

from collections.abc import Iterable
from functools import cache

from kitgen.diagnostics import Invalid, KitgenError, quoted
from kitgen.frame import Page
from kitgen.impose.grid import fits
from kitgen.impose.sheets import Copy, impose, slip
from kitgen.kit.job import Batch, Job


def card_pages(job: Job, batches: Iterable[Batch]) -> list[Page]:
    trim = cache(slip) if job.options.slips else lambda frame: frame
    copies = []
    for batch in batches:
        back = job.back(batch) if job.options.backs != "none" else None
        front = trim(job.stamped(batch.face, batch.deck_name))
        copies += [
            Copy(batch.card.name, front, batch.face.revision, back and trim(back), batch.deck_name)
        ] * batch.copies
    try:
        return impose(copies, job.setup, job.game.title, job.drafter.typecase)
    except Invalid as invalid:
        large = next((copy for copy in copies if not fits((copy.front.width, copy.front.height), job.setup)), None)
        if large is None:
            raise
        card = job.game.pool.require(large.name)
        raise KitgenError(
            Invalid(f"{quoted(card.name)}: {invalid.message}", invalid.hint, invalid.code).at(card.place, card.name)
        ) from None
