"""Lays a whole layout's boxes out, giving a face and its faults."""

from typing import NamedTuple

from kitgen.diagnostics import MISPRINTS, Invalid
from kitgen.draw.layout.arrange import arrange
from kitgen.draw.layout.bleed_art import art_without_bleed, spread_bleed_art
from kitgen.draw.layout.box import Box, BoxFault, FooterPlace
from kitgen.draw.layout.choosing import Design
from kitgen.draw.layout.elements import Element
from kitgen.draw.layout.faces import Face
from kitgen.draw.layout.faults import Owner, causes_first, outside
from kitgen.draw.layout.measure import natural_height


class Draft(NamedTuple):
    """A face whose faults are not reported yet."""

    face: Face
    layout: Element
    owner: Owner
    faults: list[BoxFault]
    fits: bool


def lay_out(root: Box, design: Design, owner: Owner, content: str) -> Draft:
    """`content` is the digest that its mark is cut from."""
    width, height = design.size
    if height is None and (height := natural_height(root, width, 0)) is None:
        raise Invalid("this layout has no height of its own", "give it one, as in height=60")
    laid = arrange(root, width, height)
    frame, footer, faults = laid.frame, None, causes_first(laid.faults) if laid.faults else []
    # An element that could not be filled in has lost its size, so where it lies says nothing.
    is_broken = faults and any(found.fault.level == "error" and found.fault.code not in MISPRINTS for found in faults)
    for region in laid.regions:
        if isinstance(region, FooterPlace):
            footer = region
        elif not (is_broken or frame.box.holds(region.rect)):
            faults.append(outside(region, frame.box))
    faults += art_without_bleed(root, frame.box)
    face = Face(spread_bleed_art(frame, design.layout), content, footer)
    fits = not (faults and any(found.fault.code == "misfit" for found in faults))
    return Draft(face, design.layout, owner, faults, fits)
