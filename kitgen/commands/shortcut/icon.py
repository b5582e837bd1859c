"""Draws kitgen's icon: a hand of three cards."""

import io

from PIL import Image, ImageDraw

_SIDE = 1024
_BLUE, _PAPER = "#1f5fae", "#ffffff"
# The colour of each card, its turn in degrees, and how far it lies from the middle. The last lies on top.
_CARDS = (("#f2b134", 17, (-135, 22)), ("#6fcfc0", -17, (135, 22)), (_PAPER, 0, (0, -8)))


def icon_as(format: str) -> bytes:
    """PNG, ICO or ICNS. The last two hold it in several sizes."""
    icon = Image.new("RGBA", (_SIDE, _SIDE))
    ImageDraw.Draw(icon).rounded_rectangle((64, 64, 960, 960), 200, _BLUE)
    for color, turn, shift in _CARDS:
        pen = ImageDraw.Draw(card := Image.new("RGBA", icon.size))
        pen.rounded_rectangle((312, 232, 712, 792), 52, color, _BLUE, 14)
        if color == _PAPER:
            pen.polygon(((512, 320), (618, 456), (512, 592), (406, 456)), "#d9483b")
            pen.rounded_rectangle((384, 642, 640, 668), 13, _BLUE)
            pen.rounded_rectangle((384, 696, 570, 722), 13, _BLUE)
        icon.alpha_composite(card.rotate(turn, Image.Resampling.BICUBIC, translate=shift))
    icon.reduce(2 if format == "ICNS" else 4).save(data := io.BytesIO(), format)
    return data.getvalue()
