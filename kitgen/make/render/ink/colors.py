"""The colours that the ink saver prints in. Each keeps a colour's hue, and how far it stood out from its ground."""

import colorsys
import math
from functools import lru_cache

from kitgen import color
from kitgen.draw.frame.points import as_color, difference, paint_of

# A ground at least this light prints much as it was, so what stands on it may stay as it is.
PALE = 0.72
_DARKEST_FOR_A_HUE = 0.4
_PALEST_WORDS, _PALEST_WATERMARK = 0.62, 0.9
# A difference in lightness that nobody chose, and the share of the most that is possible which counts as full.
_NONE, _FULL = 0.015, 0.7


def is_pale(ground: str) -> bool:
    return color.lightness(ground) >= PALE


def apart(one: str, other: str) -> float:
    return difference(color.channels(one), color.channels(other))


def seen(ink: str, ground: str) -> str:
    return as_color(paint_of(ink).over(color.channels(ground)))


@lru_cache(maxsize=4096)
def wash(fill: str, deepest: float) -> str:
    """A tint of `fill` with at most `deepest` of any ink. Pale fills lose less than dark ones, or they would vanish."""
    inks, alpha = [1 - channel for channel in color.channels(fill)], color.alpha(fill)
    depth = max(inks) * alpha
    if not depth:
        return fill
    # Most of the grey goes, as it costs ink and hides the hue.
    hues = [ink - 0.6 * min(inks) for ink in inks]
    strength = min(depth, deepest * math.sqrt(depth)) / alpha / max(hues)
    return as_color(tuple(1 - ink * strength for ink in hues)) + fill[7:]


@lru_cache(maxsize=4096)
def mark(ink: str, ground: str) -> str:
    """For an icon or a line whose ground is now white."""
    light, under = color.lightness(ink), color.lightness(ground)
    if is_pale(ground) and light <= under + _NONE:
        return ink
    room = 1 - under if light > under else under - color.lightness(color.INK)
    # A strong colour stands out by its hue, even from one that is as light.
    strength = min(max(abs(light - under) / max(room, 0.45) / _FULL, apart(ink, ground) * 1.2 - 0.2), 1)
    if light <= under:
        return color.mix(ink, color.WHITE, 1 - strength)
    return color.mix(_darkened(ink, strength), color.WHITE, 1 - strength)


def _darkened(ink: str, strength: float) -> str:
    red, green, blue = channels = color.channels(ink)
    if max(channels) - min(channels) < 0.1:
        # White was the strongest that there was, and a grey was less.
        return color.mix(color.INK, color.WHITE, (1 - color.lightness(ink)) * strength * 0.9) + ink[7:]
    hue, light, saturation = colorsys.rgb_to_hls(red, green, blue)
    return darker_than(as_color(colorsys.hls_to_rgb(hue, min(light, 0.45), saturation)), _DARKEST_FOR_A_HUE) + ink[7:]


def darker_than(ink: str, palest: float) -> str:
    light = color.lightness(ink)
    return color.mix(ink, "#000000", 1 - palest / light) if light > palest else ink


@lru_cache(maxsize=4096)
def lettering(ink: str, ground: str, is_large: bool) -> str:
    """For words, which must be readable. Only large ones may stay faint, as they can be a watermark."""
    light, marked = color.lightness(ink), mark(ink, ground)
    if abs(light - color.lightness(ground)) < _NONE or (
        light < 0.5 and light < color.lightness(ground) and not is_large
    ):
        return ink if light < 0.5 else _darkened(ink, 1)
    if is_large:
        return darker_than(marked, _PALEST_WATERMARK)
    # Squeezed rather than cut off, so that a pale grey still differs from a paler one.
    light = color.lightness(marked)
    return darker_than(marked, 0.45 + (_PALEST_WORDS - 0.45) * (light - 0.45) / 0.55) if light > 0.45 else marked
