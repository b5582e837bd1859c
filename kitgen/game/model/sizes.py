"""Sizes of cards and paper, in mm."""

import re
from typing import NamedTuple

from kitgen import limits
from kitgen.diagnostics import Invalid, quoted, suggest
from kitgen.read.source.keys import Kind
from kitgen.read.source.values import as_text


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def upright(self) -> "Size":
        return Size(min(self), max(self))

    def __str__(self) -> str:
        return f"{self.width:g} × {self.height:g} mm"


CARD_SIZES = {
    "standard": Size(63, 88),
    "poker": Size(63.5, 88.9),
    "bridge": Size(57.15, 88.9),
    "japanese": Size(59, 86),
    "mini": Size(44.45, 63.5),
    "mini-american": Size(41, 63),
    "mini-euro": Size(44, 67),
    "tarot": Size(69.85, 120.65),
}
BACKS = ("auto", "none", "duplex", "fold")
PAPERS = {
    "a4": Size(210, 297),
    "letter": Size(215.9, 279.4),
    "legal": Size(215.9, 355.6),
    "tabloid": Size(279.4, 431.8),
    "a3": Size(297, 420),
    "a5": Size(148, 210),
}
_MEASURE = re.compile(r"(\d{1,5}(?:\.\d{1,9})?) ?(?:mm|cm|in)?(?: ?[x×] ?(\d{1,5}(?:\.\d{1,9})?))? ?(mm|cm|in)?")


def parse_size(value: object, names: dict[str, Size], base: Size | None = None, least: float = 5) -> Size:
    """A name, `WxH` or one number for a square, then perhaps `landscape`; that word alone turns `base`."""
    words = (" x ".join(map(as_text, value)) if isinstance(value, list) else as_text(value)).lower().split()
    turn = words.pop() if words and words[-1] in ("landscape", "portrait") else ""
    text = " ".join(words)
    size = names.get(text) if text else base
    if measure := _MEASURE.fullmatch(text):
        unit = 25.4 if "in" in text else 10 if "cm" in text else 1
        size = Size(round(float(measure[1]) * unit, 3), round(float(measure[2] or measure[1]) * unit, 3))
    if size is None:
        raise Invalid(f"{quoted(as_text(value))} is not a size", f"{suggest(text, names)}; or give mm, as in 63x88")
    limits.enforce(max(size), limits.PIECE_MM, "mm on a side")
    if min(size) < least:
        raise Invalid(f"{size} is too small", f"sizes are in mm, from {least:g} up; for inches write 2.5x3.5in")
    return size if not turn else size.upright() if turn == "portrait" else size.upright().turned()


def card_size(value: object, base: Size = CARD_SIZES["standard"]) -> Size:
    return parse_size(value, CARD_SIZES, base, 15)


def paper_name(size: Size) -> str:
    return next((name.title() for name, known in PAPERS.items() if known == size), str(size))


CARD_SIZE = Kind(card_size, {"type": ["string", "number"], "examples": [*CARD_SIZES, "63x88", "standard landscape"]})
PAPER = Kind(lambda value: parse_size(value, PAPERS, least=60), {"type": "string", "examples": [*PAPERS, "200x280"]})
