"""Orders half-size pages on sheets, to be folded and stapled."""

from collections.abc import Sequence

from kitgen.color import GREY
from kitgen.draw.document.document import Document
from kitgen.draw.frame import Frame, Page, Placed, Rect, place_in, rule


def fold_booklet(pages: Sequence[Page], document: Document) -> list[Page]:
    """Each sheet's outside, then its inside. Pages for notes pad the count to a multiple of four.

    One that is read from the right is bound on the right.
    """
    width, height = pages[0].frame.width, pages[0].frame.height
    label, words, leftwards = document.typesetter.label, document.words, document.from_the_right
    lines = [rule(12, y, width - 12, y, "#d5d8dd") for y in range(32, int(height) - 14, 8)]
    title = label(
        words("notes"), 12, 16, width - 24, 13, GREY, "right" if leftwards else "left", True, document.headings_font
    )
    halves = [*pages, *[Page(Frame(width, height, [*title, *lines]))] * (-len(pages) % 4)]
    last, sides = len(halves) - 1, []
    for side in range(len(halves) // 2):
        pair = (side, last - side) if side % 2 != leftwards else (last - side, side)
        items = [Placed(halves[pair[0]].frame), Placed(halves[pair[1]].frame, width)]
        if side == 0:
            how = Frame(height - 16, 2.5, label(words("booklet_hint"), 0, 0, height - 16, 6, GREY, "center"))
            items.append(place_in(how, Rect(width + 2.5 if leftwards else width - 5, 8, 2.5, height - 16), 270))
        links = [
            link._replace(box=placed.outward(link.box), ahead=min(half + link.ahead, last - half - link.ahead) - side)
            for half, placed in zip(pair, items, strict=False)
            for link in halves[half].links
        ]
        sides.append(Page(Frame(2 * width, height, items), links=tuple(links)))
    return sides
