"""Puts copies of cards, tokens and sheets on pages, with their backs and marks."""

from collections.abc import Sequence
from typing import NamedTuple

from kitgen import limits
from kitgen.color import GREY
from kitgen.draw.frame import Frame, Item, Page, Placed, Rect, Shape, Spot, place_in, rule
from kitgen.draw.text.typesetter import Typesetter
from kitgen.make.impose import cut_marks
from kitgen.make.impose.bleed import bled
from kitgen.make.impose.grid import MARGIN, Setup, Sheet, Slot, behind, plan
from kitgen.make.impose.outlines import NET, SHAPED, cut_line
from kitgen.words import Words

# Backs reach this far past the outer cuts, since no printer lines the two sides up exactly.
_BACK_SPREAD = 1.2
SLIP_INSET = 1


class Copy(NamedTuple):
    """One piece to cut out. `cut` is `corners` for cut marks, or the shape of a line to cut along.

    Its `side` is "back" where it is the back of another piece, printed apart.
    """

    name: str
    front: Frame
    revision: str
    back: Frame | None = None
    deck: str = ""
    cut: str = "corners"
    side: str = "front"
    contents: tuple[str, ...] = ()  # Of each side of a sheet or token, for the print record.


def slip(frame: Frame) -> Frame:
    """A card less its outer edge, to slide into a sleeve in front of a real one. Type keeps its size."""
    inner = frame.box.grown(-SLIP_INSET)
    return Frame(inner.width, inner.height, [Placed(frame, -SLIP_INSET, -SLIP_INSET, clip=Shape(inner))])


def impose(copies: Sequence[Copy], setup: Setup, title: str, typesetter: Typesetter, words: Words) -> list[Page]:
    """With duplex backs, each page is followed by its backs or a blank. With `auto`, what has a back comes last."""
    if setup.backs == "auto":
        runs = [([c for c in copies if bool(c.back) == (way == "fold")], way) for way in ("none", "fold")]
    elif setup.backs == "fold" and any(c.back for c in copies):
        runs = [([c for c in copies if (c.cut == NET) == (way == "none")], way) for way in ("fold", "none")]
    else:
        runs = [(list(copies), "none" if setup.backs == "fold" else setup.backs)]
    sheets = [sheet for some, way in runs for sheet in _sheets(some, setup._replace(backs=way))]
    sides = 2 if setup.backs == "duplex" else 1
    limits.enforce(len(sheets) * sides, limits.PAGES, "pages", "print fewer copies, or use larger paper")
    pages = []
    for number, (sheet, copies, setup) in enumerate(sheets):
        items, spots = _side(sheet.slots, copies, "front", setup, 0)
        backs = (
            [behind(slot, sheet, setup) for slot in sheet.slots if copies[slot.piece].back]
            if setup.backs != "none"
            else []
        )
        uniform = len(backs) == len(sheet.slots) and len({copies[slot.piece].back for slot in backs}) == 1
        back_items, back_spots = _side(backs, copies, "back", setup, _BACK_SPREAD * uniform)
        if setup.backs == "fold":
            items += [
                *back_items,
                rule(sheet.width / 2, MARGIN, sheet.width / 2, sheet.height - MARGIN, GREY, 0.15, dashed=True),
            ]
            spots += back_spots
        items += _cuts(sheet, copies, setup)
        decks = dict.fromkeys(copies[slot.piece].deck for slot in sheet.slots)
        has_net = any(copies[slot.piece].cut == NET for slot in sheet.slots)
        hint = words("fold_hint") if setup.backs == "fold" else words("net_hint") if has_net else ""
        page = words("page_of", number=number * sides + 1, total=len(sheets) * sides)
        used = [spot.box.grown(setup.bleed) for spot in spots] if setup.bleed else [spot.box for spot in spots]
        items += cut_marks.footer(
            (title, *decks), hint, page, used, sheet.width, sheet.height, typesetter, setup.margin
        )
        pages.append(Page(Frame(sheet.width, sheet.height, items), tuple(spots)))
        if setup.backs == "duplex":
            pages.append(Page(Frame(sheet.width, sheet.height, back_items), tuple(back_spots)))
    return pages


def _sheets(copies: Sequence[Copy], setup: Setup) -> list[tuple[Sheet, Sequence[Copy], Setup]]:
    """Each with the copies that its slots count, and its setup."""
    hexagons = {index for index, copy in enumerate(copies) if copy.cut == "hexagon"}
    sheets = plan([(copy.front.width, copy.front.height) for copy in copies], setup, hexagons)
    return [(sheet, copies, setup) for sheet in sheets]


def _side(
    slots: Sequence[Slot], copies: Sequence[Copy], side: str, setup: Setup, spread: float
) -> tuple[list[Item], list[Spot]]:
    """Where there is no bleed, pieces reach `spread` past those of their sides that have room for it."""
    items: list[Item] = []
    spots = []
    for index, box, turn in slots:
        copy = copies[index]
        frame = copy.front if side == "front" else copy.back
        assert frame
        if side == "back" and (frame.width, frame.height) != (copy.front.width, copy.front.height):
            turn = (turn + (270 if frame.width < frame.height else 90)) % 360
        # A shaped piece has a gap all around it, whatever its neighbours are.
        shaped_spread = min(_BACK_SPREAD, setup.gap / 2) * (side == "back")
        bleed = setup.bleed or (shaped_spread if copy.cut in SHAPED else spread)
        # The ink saver would draw a line around a fill that was made larger, and so outside the trim.
        placed = place_in(bled(frame, bleed, not setup.saves_ink, copy.cut) if bleed else frame, box, turn)
        if copy.cut in SHAPED or setup.bleed:
            placed = placed._replace(clip=cut_line(frame.box, copy.cut, bleed))
        elif bleed:
            placed = placed._replace(clip=Shape(placed.inward(_room_around(box, slots, bleed))))
        items.append(placed)
        spots.append(Spot(copy.name, copy.side if side == "front" else side, box, copy.revision, copy.deck))
    return items, spots


def _room_around(box: Rect, slots: Sequence[Slot], spread: float) -> Rect:
    """`box` grown by `spread`, but only half way to a neighbour."""
    wanted = box.grown(spread)
    left, top, right, bottom = wanted.x, wanted.y, wanted.right, wanted.bottom
    within_reach = box.grown(2 * spread)
    for other in (slot.box for slot in slots if slot.box != box and slot.box.meets(within_reach)):
        if abs(other.y - box.y) < box.height / 2:
            left = max(left, (other.right + box.x) / 2) if other.x < box.x else left
            right = min(right, (other.x + box.right) / 2) if other.x > box.x else right
        elif abs(other.x - box.x) < box.width / 2:
            top = max(top, (other.bottom + box.y) / 2) if other.y < box.y else top
            bottom = min(bottom, (other.y + box.bottom) / 2) if other.y > box.y else bottom
    return Rect(left, top, right - left, bottom - top)


def _cuts(sheet: Sheet, copies: Sequence[Copy], setup: Setup) -> list[Item]:
    crossed = tuple(slot.box for slot in sheet.slots if copies[slot.piece].cut == "corners")
    items: list[Item] = [Placed(cut_marks.crosses(crossed, sheet.width, sheet.height, setup.bleed))] if crossed else []
    for slot in sheet.slots:
        if (cut := copies[slot.piece].cut) not in ("corners", NET):
            items.append(cut_line(slot.box, cut)._replace(stroke=GREY, weight=0.15))
    return items


def share_paper(copies: Sequence[Copy], setup: Setup, halves: bool) -> list[Page]:
    """Sheets that are a whole or half piece of paper. Each frame is smaller than that by the printer's margin."""
    pages = []
    short, long = sorted(setup.paper)
    for start in range(0, len(copies), 1 + halves):
        group = copies[start : start + 1 + halves]
        wide = group[0].front.width > group[0].front.height
        width, height = (long, short) if wide != halves else (short, long)
        boxes = [Rect(0, 0, width, height)]
        items: list[Item] = []
        if halves:
            x, y = (0, height / 2) if wide else (width / 2, 0)
            boxes = [Rect(0, 0, x or width, y or height), Rect(x, y, x or width, y or height)]
            items += cut_marks.scissors(x or MARGIN + 2, y or MARGIN + 2)
            items.append(rule(x or MARGIN + 4, y or MARGIN + 4, x or width - MARGIN, y or height - MARGIN, GREY, 0.15))
        items += [place_in(copy.front, box) for copy, box in zip(group, boxes, strict=False)]
        spots = tuple(Spot(copy.name, copy.side, box, copy.revision) for copy, box in zip(group, boxes, strict=False))
        pages.append(Page(Frame(width, height, items), spots))
        if setup.backs == "duplex":
            pages.append(_backs_of(group, boxes, Sheet(width, height), setup))
    return pages


def _backs_of(copies: Sequence[Copy], boxes: Sequence[Rect], sheet: Sheet, setup: Setup) -> Page:
    items: list[Item] = []
    spots = []
    for copy, box in zip(copies, boxes, strict=False):
        if copy.back:
            slot = behind(Slot(0, box, 0), sheet, setup)
            items.append(place_in(copy.back, slot.box, slot.turn))
            spots.append(Spot(copy.name, "back", slot.box, copy.revision))
    return Page(Frame(sheet.width, sheet.height, items), tuple(spots))


def blank_like(page: Page) -> Page:
    return Page(Frame(page.frame.width, page.frame.height))


def one_sided(pages: Sequence[Page], setup: Setup) -> list[Page]:
    """Pages that must have nothing behind them, even in a duplex plan."""
    return [side for page in pages for side in (page, blank_like(page))] if setup.backs == "duplex" else list(pages)
