"""What the eye gets at a point of a text, through all the layers under and over it."""

from collections.abc import Sequence
from typing import NamedTuple

from kitgen.draw.frame.points import Paint, Rgb, between, contrast_ratio
from kitgen.draw.legibility.layers import Group, Layer

# A layer's paint at the point; or for the text itself, None.
Coat = tuple[Layer, Paint | None]


class Sight(NamedTuple):
    """A letter's colour as it prints, and that of what is beside it."""

    ink: Rgb
    ground: Rgb

    @property
    def contrast(self) -> float:
        return contrast_ratio(self.ink, self.ground)


def sight(coats: Sequence[Coat], paper: Rgb, ink: Paint, halo: Paint | None = None) -> Sight:
    inked = ground = paper
    behind: list[tuple[Group, Rgb, Rgb]] = []
    for layer, paint in coats:
        if behind or layer.groups:
            inked, ground = _regrouped(behind, layer.groups, inked, ground)
        if paint:
            inked, ground = paint.over(inked), paint.over(ground)
        else:
            ground = halo.over(ground) if halo else ground
            inked = ink.over(ground)
    return Sight(*_regrouped(behind, (), inked, ground)) if behind else Sight(inked, ground)


def _regrouped(
    behind: list[tuple[Group, Rgb, Rgb]], groups: tuple[Group, ...], inked: Rgb, ground: Rgb
) -> tuple[Rgb, Rgb]:
    """Fades each group that ends into what was there before it, and notes what is there for each that starts."""
    while behind and (len(behind) > len(groups) or behind[-1][0] is not groups[len(behind) - 1]):
        group, old_ink, old_ground = behind.pop()
        opacity = group.placed.opacity
        inked, ground = between(old_ink, inked, opacity), between(old_ground, ground, opacity)
    behind += [(group, inked, ground) for group in groups[len(behind) :]]
    return inked, ground
