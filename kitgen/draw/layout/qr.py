"""The `qr` element: a text as a QR code."""

import hashlib
from itertools import groupby
from pathlib import Path

from kitgen import color
from kitgen.diagnostics import Fault, Invalid
from kitgen.draw.frame import FilledPath, Image, Item, Picture, Rect

# The blank squares on each side, which the standard asks for.
_QUIET = 4
# A home printer and a phone's camera need about this many mm for a square.
_SMALLEST_SQUARE = 0.3
_LEAST_CONTRAST = 0.35


def qr_picture(text: str, ink: str | None, has_fill: bool) -> Picture:
    """With its blank margin, and on white unless its element has a fill."""
    import segno

    try:
        code = segno.make_qr(text.encode(errors="replace"), error="m")
    except segno.DataOverflowError:
        raise Invalid("this text is too long for a QR code", "put it on a web page, and give the address") from None
    side = len(code.matrix) + 2 * _QUIET
    bars = []
    for y, row in enumerate(code.matrix, _QUIET):
        x = _QUIET
        for is_dark, squares in groupby(row):
            length = len(list(squares))
            bars += [Rect(x, y, length, 1)] * is_dark
            x += length
    layers = [(color.WHITE, [Rect(0, 0, side, side)])] * (not has_fill) + [(ink or "#000000", bars)]
    outline = tuple(FilledPath(tuple(_contour(box, side) for box in boxes), False, paint) for paint, boxes in layers)
    paths = "".join(f'<path fill="{paint}" d="{"".join(map(_path, boxes))}"/>' for paint, boxes in layers)
    source = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}">{paths}</svg>'
    digest = hashlib.blake2s(source.encode(), digest_size=8).hexdigest()
    return Picture(Path("QR code"), digest, side, side, source, outline=outline, is_code=True)


def _contour(box: Rect, side: int) -> tuple[tuple[float, ...], ...]:
    corners = ((box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom))
    return tuple((x / side, y / side) for x, y in corners)


def _path(box: Rect) -> str:
    return f"M{box.x} {box.y}H{box.right}V{box.bottom}H{box.x}z"


def draw_qr(picture: Picture, room: Rect, fill: str | tuple[str, ...] | None) -> tuple[list[Item], Fault | None]:
    image = Image(room, picture, False)
    grounds = (fill,) if isinstance(fill, str) else fill or (color.WHITE,)
    least = picture.width * _SMALLEST_SQUARE
    if image.extent.width < least:
        message = f"the QR code in {{}} is {image.extent.width:.1f} mm wide, and a phone needs {least:.1f} mm"
        return [image], Fault("error", "qr", message, "use a shorter text", "", "make its box larger")
    steps = [color.lightness(ground) - color.lightness(picture.outline[-1].color) for ground in grounds]
    hint = "give it a dark color and a pale fill"
    if max(steps) <= -_LEAST_CONTRAST:
        message = "the QR code in {} is pale on dark, which some older phones do not read"
        return [image], Fault("warning", "pale-qr", message, "", "", hint)
    if min(steps) < _LEAST_CONTRAST:
        message = "the QR code in {} is not much darker than its ground, so a phone may not read it"
        return [image], Fault("error", "qr", message, "", "", hint)
    return [image], None
