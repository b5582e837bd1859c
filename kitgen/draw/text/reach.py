"""How far letters reach out of their line's box. In Urdu's Nastaliq, a word climbs higher with each letter."""

from functools import lru_cache

from kitgen.draw.frame import FontFile
from kitgen.draw.text.fonts import opened
from kitgen.draw.text.paragraph import BASELINE, LINE_BOX, Block

# In em. Stacked accents reach out this far, and the room between lines and around a text holds that.
_USUAL = 0.45


def with_reach(blocks: list[Block]) -> list[Block]:
    """One paragraph's blocks, which all get the room of its tallest letters if that is more than usual."""
    above = below = 0.0
    for run in {run for block in blocks for word in block.words for run in word.runs}:
        for glyph in run.glyphs:
            top, bottom = _ink(run.pen.font, glyph.id)
            above = max(above, (glyph.dy + top) * run.pen.scale - BASELINE)
            below = max(below, -(glyph.dy + bottom) * run.pen.scale - (LINE_BOX - BASELINE))
    if max(above, below) <= _USUAL:
        return blocks
    return [block._replace(reach=(above, below)) for block in blocks]


@lru_cache(maxsize=4096)
def _ink(file: FontFile, glyph: int) -> tuple[float, float]:
    """Its top and bottom, in em above the baseline."""
    font = opened(file)
    ink, em = font.get_glyph_extents(glyph), font.face.upem
    return (ink.y_bearing / em, (ink.y_bearing + ink.height) / em) if ink else (0, 0)
