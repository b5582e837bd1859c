"""The box part: a tuck box for each deck."""

from collections.abc import Collection, Iterator

from kitgen.draw.frame import Frame, Page, Spot, place_in
from kitgen.draw.layout.faces import MARK_LENGTH
from kitgen.draw.layout.revision import digest
from kitgen.game.model.decks import Deck
from kitgen.game.model.sizes import Size
from kitgen.make.impose import box, cut_marks
from kitgen.make.impose.grid import Setup, fits
from kitgen.make.impose.sheets import Copy, one_sided
from kitgen.make.impose.tiles import tile
from kitgen.make.kit.plan import Batch, Plan
from kitgen.make.parts.version_label import on_panel

_MOST_IN_A_BOX = 250
# Narrower cards are tiles, too small for a box with a lid to tuck.
_NARROWEST_CARD = 38


def boxed(plan: Plan) -> Iterator[tuple[Deck | None, list[Batch]]]:
    """Each deck; or, in a game with none, all the cards."""
    for deck in plan.decks or (None,):
        batches = [batch for batch in plan.batches if batch.deck is deck]
        roomy = any(min(batch.face.frame.width, batch.face.frame.height) >= _NARROWEST_CARD for batch in batches)
        if roomy and sum(batch.copies for batch in batches) <= _MOST_IN_A_BOX:
            yield deck, batches


def box_pages(plan: Plan, only: Collection[str] | None = None) -> list[Page]:
    """`only` has the names of some decks."""
    faces, options, words, pages = plan.faces, plan.options, plan.game.words, []
    for deck, batches in boxed(plan):
        if only is not None and deck and deck.name not in only:
            continue
        count = sum(batch.copies for batch in batches)
        sizes = [Size(batch.face.frame.width, batch.face.frame.height).upright() for batch in batches]
        size = box.box_size(
            (max(s.width for s in sizes), max(s.height for s in sizes)), count, options.sleeves, options.stack
        )
        owner = deck.name if deck else plan.game.title
        name = f"{owner} box"
        scope = {"deck": faces.deck_record(deck) | {"size": str(count)}, **plan.versioned}
        shapes = {
            "front": (size.width, size.height),
            "back": (size.width, size.height),
            "side": (size.height, size.depth),
            "end": (size.width, size.depth),
        }
        drawn = [faces.draw(f"box-{panel}", shape, scope, name) for panel, shape in shapes.items()]
        front, back, side, end = (face.frame for face in drawn)
        panels = box.Panels(front, on_panel(back, plan), side, end)
        mark = digest(*(face.content for face in drawn))[:MARK_LENGTH]
        room = Setup(options.paper, margin=options.margin)
        nets = box.nets(size, panels, False, faces.typesetter, words)
        if not fits((nets[0].width, nets[0].height), room):
            nets = box.nets(size, panels, True, faces.typesetter, words)
        hint = "box_hint" if options.sleeves == "none" else f"box_hint_{options.sleeves}"
        about, names = words(hint, name=owner, count=count), (plan.game.title, words("box_name", name=owner))
        for net in nets:
            copy = Copy(name, net, mark)
            alone = fits((net.width, net.height), room)
            pages += [_centred(copy, about, plan)] if alone else tile(copy, room, names, faces.typesetter, words)
    return one_sided(pages, plan.setup)


def _centred(copy: Copy, about: str, plan: Plan) -> Page:
    net, paper = copy.front, plan.options.paper
    margins = 2 * plan.options.margin - 0.01  # Less a little, for rounding.
    width, height = next(
        page for page in (paper, paper.turned()) if net.width <= page[0] - margins and net.height <= page[1] - margins
    )
    placed = place_in(net, Frame(width, height).box)
    footer = cut_marks.footer((), about, "", [placed.box], width, height, plan.faces.typesetter, plan.options.margin)
    return Page(Frame(width, height, [placed, *footer]), (Spot(copy.name, "front", placed.box, copy.revision),))
