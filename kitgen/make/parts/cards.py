"""The cards part: each copy with its footer and back, on pages."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from kitgen.diagnostics import Invalid, KitgenError, quoted
from kitgen.draw.frame import Frame, Page
from kitgen.make.impose.grid import fits
from kitgen.make.impose.sheets import Copy, impose, slip
from kitgen.make.kit.plan import Batch, Plan

_BLANK = "(blank)"
_SAMPLED_BACKS = 60


def _usual_back(plan: Plan) -> Frame | None:
    """The one that most cards share, so that a blank can be shuffled in. A back that one card has alone is its own."""
    sample = [(card, deck) for card, deck, _ in plan.counts[:_SAMPLED_BACKS]]
    faces = [face for card, deck in sample if (face := plan.faces.back(card, deck))]
    size = sorted(plan.faces.size)
    backs = {face.content: face.frame for face in faces if sorted((face.frame.width, face.frame.height)) == size}
    for content, cards in Counter(face.content for face in faces if face.content in backs).most_common(1):
        if cards > 1 or not (sample[1:] or sample[0][0].fields.get("back")):
            return backs[content]
    return None


def card_pages(plan: Plan, batches: Iterable[Batch]) -> list[Page]:
    """With the blank cards that are asked for."""
    trim = cache(slip) if plan.options.slips else lambda frame: frame
    copies = []
    for batch in batches:
        face = plan.printed_back(batch)
        back = face.frame if face else None
        front = trim(plan.stamped(batch.face, batch.deck_name))
        copies += [
            Copy(plan.game.edition.name(batch.card), front, batch.face.revision, back and trim(back), batch.deck_name)
        ] * batch.copies
    if plan.options.blanks:
        blank = plan.faces.draw("blank-card", plan.faces.size, {}, _BLANK)
        back = _usual_back(plan) if plan.options.backs in ("duplex", "fold") else None
        copies += [Copy(_BLANK, trim(blank.frame), blank.revision, back and trim(back))] * plan.options.blanks
    try:
        return impose(copies, plan.setup, plan.game.title, plan.faces.typesetter, plan.game.words)
    except Invalid as invalid:
        large = next((copy for copy in copies if not fits((copy.front.width, copy.front.height), plan.setup)), None)
        if large is None or large.name == _BLANK:
            raise
        card = plan.game.find_card(large.name)
        raise KitgenError(
            Invalid(f"{quoted(card.name)}: {invalid.message}", invalid.hint, invalid.code).at(card.place, card.name)
        ) from None
