"""Puts the game's version on a finished page or panel, in a corner where nothing is drawn."""

from collections.abc import Sequence

from kitgen.color import GREY, WHITE
from kitgen.draw.frame import Frame, Image, Page, Placed, Rect, Shape, Text, place_in
from kitgen.make.impose.grid import MARGIN
from kitgen.make.kit.plan import Plan

_SIZE = 6
_HEIGHT = 2.5
_WIDEST = 45
# From the paper's edge: well inside what printers reach, and else beside a sheet that fills the page.
_INSETS = (9, 6.5, 4.3)
_SIDE = 13


def _label(plan: Plan, most: float) -> Frame:
    text = plan.game.words("version", version=plan.version)
    items = plan.faces.typesetter.label(text, 0, 0, min(most, _WIDEST), _SIZE, GREY)
    return Frame(max((item.box.right for item in items), default=0), _HEIGHT, items)


def with_version(pages: Sequence[Page], plan: Plan) -> list[Page]:
    """Blank pages and pages of backs stay as they are."""
    if not pages:
        return []
    label = _label(plan, min(plan.options.paper) - 2 * _SIDE)

    wider = max(plan.options.margin - MARGIN, 0)

    def labelled(page: Page) -> Page:
        frame = page.frame
        if not frame.items or (page.spots and all(spot.side == "back" for spot in page.spots)):
            return page
        # Sheets that share out the whole paper are parted with one cut, and each keeps its margin.
        shares = [spot.box for spot in page.spots if not frame.box.grown(-1).holds(spot.box)]
        labels = [_in_a_corner(label, frame, area.grown(-wider)) for area in shares or [frame.box]]
        return page._replace(frame=Frame(frame.width, frame.height, [*frame.items, *labels]))

    return list(map(labelled, pages))


def _in_a_corner(label: Frame, page: Frame, area: Rect) -> Placed:
    x = area.right - _SIDE - label.width
    below = [Placed(label, x, area.bottom - inset - _HEIGHT) for inset in _INSETS]
    above = [Placed(label, x, area.y + inset) for inset in _INSETS]
    upright = Rect(area.right - _INSETS[-1] - _HEIGHT, area.bottom - _SIDE - label.width, _HEIGHT, label.width)
    places = [*below[:2], *above[:2], below[2], above[2], place_in(label, upright, 270)]
    return next((place for place in places if not _is_inked(page, place.box.grown(0.1), True)), below[2])


def on_panel(panel: Frame, plan: Plan) -> Frame:
    """On a white pill, since a game's own panel may have any colour. One with no room for it goes without."""
    label = _label(plan, panel.width - 5)
    for y in (panel.height - _HEIGHT - 1, 1):
        pill = Rect((panel.width - label.width) / 2 - 1, y, label.width + 2, _HEIGHT)
        if not _is_inked(panel, pill, False):
            added = Shape(pill, WHITE, radius=_HEIGHT / 2), place_in(label, pill)
            return Frame(panel.width, panel.height, [*panel.items, *added])
    return panel


def _is_inked(frame: Frame, area: Rect, pictures_count: bool) -> bool:
    for item in frame.items:
        if not item.box.meets(area):
            continue
        if isinstance(item, Placed):
            if _is_inked(item.frame, item.inward(area), pictures_count):
                return True
        elif isinstance(item, Text) or (pictures_count and (isinstance(item, Image) or _shape_meets(item, area))):
            return True
    return False


def _shape_meets(shape: Shape, area: Rect) -> bool:
    """Cut marks are one shape as large as the page, so lines count one by one."""
    if shape.kind != "lines":
        return True
    ends = [(shape.box.x + x * shape.box.width, shape.box.y + y * shape.box.height) for x, y in shape.points]
    lines = zip(ends[::2], ends[1::2], strict=False)
    return any(Rect(min(a, c), min(b, d), abs(a - c), abs(b - d)).meets(area) for (a, b), (c, d) in lines)
