"""A drawing as plain data. Lengths are mm from the top left, type sizes are points, and colours are `#rrggbb[aa]`."""

from kitgen.draw.frame.frames import Frame, Item, Numerals, Placed, place_in
from kitgen.draw.frame.glyphs import FontFile, Glyph, Halo, Line, Pen, Run, Text
from kitgen.draw.frame.pages import Link, Page, Spot
from kitgen.draw.frame.pictures import IMAGE_FORMATS, Contours, FilledPath, Image, Picture
from kitgen.draw.frame.shapes import HEXAGON_WIDTH, POINTS_IN_A_PIXEL, PT, SHOP_BLEED, Gradient, Rect, Shape, rule

__all__ = [
    "HEXAGON_WIDTH",
    "IMAGE_FORMATS",
    "POINTS_IN_A_PIXEL",
    "PT",
    "SHOP_BLEED",
    "Contours",
    "FilledPath",
    "FontFile",
    "Frame",
    "Glyph",
    "Gradient",
    "Halo",
    "Image",
    "Item",
    "Line",
    "Link",
    "Numerals",
    "Page",
    "Pen",
    "Picture",
    "Placed",
    "Rect",
    "Run",
    "Shape",
    "Spot",
    "Text",
    "place_in",
    "rule",
]  # fmt: skip
