"""Orders half-size pages on sheets, to be folded and stapled."""

from collections.abc import Sequence

from kitgen.color import GREY
from kitgen.frame import Frame, Page, Placed, Rect, place_in, rule
from kitgen.text.typesetter import Typesetter
from kitgen.words import Words


def fold_booklet(pages: Sequence[Page], typesetter: Typesetter, words: Words) -> list[Page]:
    """Each sheet's outside, then its inside. Pages for notes pad the count to a multiple of four."""
    width, height = pages[0].frame.width, pages[0].frame.height
    lines = [rule(12, y, width - 12, y, "#d5d8dd") for y in range(32, int(height) - 14, 8)]
    notes = Frame(width, height, [*typesetter.label(words("notes"), 12, 16, width - 24, 13, GREY, bold=True), *lines])
    frames = [page.frame for page in pages] + [notes] * (-len(pages) % 4)
    sides = []
    for index in range(len(frames) // 2):
        pair = (frames[-1 - index], frames[index])
        left, right = pair[::-1] if index % 2 else pair
        items = [Placed(left), Placed(right, width)]
        if index == 0:
            how = Frame(height - 16, 2.5, typesetter.label(words("booklet_hint"), 0, 0, height - 16, 6, GREY, "center"))
            items.append(place_in(how, Rect(width - 5, 8, 2.5, height - 16), 270))
        sides.append(Page(Frame(2 * width, height, items)))
    return sides
