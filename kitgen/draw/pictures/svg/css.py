"""Reads the CSS values in an SVG, and writes them in the older forms that resvg knows."""

import math
import re
from collections.abc import Mapping
from functools import lru_cache

import tinycss2
from fontTools.misc.transform import Identity, Transform
from tinycss2 import color4

_LONGEST_VALUE = 10_000
_VARIABLE = re.compile(r"var\(\s*(--[^\s,()]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)")
NUMBER = r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?"
_PIXELS = {
    "": 1,
    "px": 1,
    "pt": 4 / 3,
    "pc": 16,
    "in": 96,
    "cm": 96 / 2.54,
    "mm": 96 / 25.4,
    "em": 16,
    "rem": 16,
    "ex": 8,
    "ch": 8,
    "q": 24 / 25.4,
}
_DEGREES = {"deg": 1, "turn": 360, "rad": 180 / math.pi, "grad": 0.9}
_FONT = re.compile(rf"(.*?)(?<!\S)({NUMBER}(?:[a-z]+|%)|(?:x+-)?(?:small|large)|medium)(?:\s*/\s*\S+)?\s+(.+)", re.S)
_FROM_OKLAB = ((1, 0.3963377774, 0.2158037573), (1, -0.1055613458, -0.0638541728), (1, -0.0894841775, -1.291485548))
_FROM_CONES = (
    (4.0767416621, -3.3077115913, 0.2309699292),
    (-1.2684380046, 2.6097574011, -0.3413193965),
    (-0.0041960863, -0.7034186147, 1.707614701),
)
_FROM_P3 = ((1.2249402, -0.2249402, 0), (-0.042057, 1.042057, 0), (-0.0196376, -0.078636, 1.0982736))

# Each property's name and value, and whether it is !important.
Declared = tuple[tuple[str, str, bool], ...]


def with_variables(value: str, variables: Mapping[str, str]) -> str | None:
    """`value` with each var() filled in. None where one has no value, or they never end."""
    for _ in range(30):
        if "var(" not in value:
            return value.strip()
        found = _VARIABLE.search(value) if len(value) <= _LONGEST_VALUE else None
        if not found or (filling := variables.get(found[1], found[2])) is None:
            return None
        value = value[: found.start()] + filling + value[found.end() :]
    return None


def pixels(length: str) -> float | None:
    """None for a percentage, and for what is no length."""
    found = re.fullmatch(rf"({NUMBER})\s*([a-z]*)", length.strip().lower())
    return float(found[1]) * _PIXELS[found[2]] if found and found[2] in _PIXELS else None


def numbers(text: str) -> list[float]:
    return [float(number) for number in re.findall(NUMBER, text)]


@lru_cache(maxsize=4096)
def paint(value: str) -> str | None:
    """A colour as #rrggbb or #rrggbbaa, a keyword, or a link with perhaps a colour. None where a browser drops it."""
    if link := re.fullmatch(r"""url\(\s*["']?([^"')]*)["']?\s*\)(.*)""", value, re.S):
        spare = paint(link[2].strip()) if link[2].strip() and "url(" not in link[2] else None
        return f"url({link[1].strip()}) {spare or ''}".strip()
    if value.lower() in ("none", "inherit", "context-fill", "context-stroke"):
        return value.lower()
    if both := re.fullmatch(r"light-dark\(((?:[^(),]|\([^()]*\))*),.*", value, re.S):
        value = both[1]
    found = color4.parse_color(value) if len(value) < 200 else None
    if isinstance(found, str):
        return "currentColor"
    if found is None or (channels := _srgb(found)) is None:
        return None
    levels = (*channels, found.alpha) if found.alpha < 1 else channels
    return "#" + "".join(f"{round(255 * min(max(level, 0), 1)):02x}" for level in levels)


def _srgb(color: color4.Color) -> tuple[float, ...] | None:
    try:
        if color.space in ("srgb", "hsl", "hwb"):
            channels = tuple(float(level or 0) for level in color.to("srgb").coordinates)
        elif color.space in ("oklab", "oklch"):
            light, a, b = (level or 0 for level in color.coordinates)
            if color.space == "oklch":
                a, b = a * math.cos(math.radians(b)), a * math.sin(math.radians(b))
            cones = _times(_FROM_OKLAB, [light, a, b])
            channels = tuple(map(_gamma, _times(_FROM_CONES, [level**3 for level in cones])))
        elif color.space == "display-p3":
            levels = [max(level or 0, 0) for level in color.coordinates]
            linear = [level / 12.92 if level < 0.04045 else ((level + 0.055) / 1.055) ** 2.4 for level in levels]
            channels = tuple(map(_gamma, _times(_FROM_P3, linear)))
        else:
            return None
    except (ArithmeticError, ValueError, TypeError):
        return None
    return channels if all(map(math.isfinite, channels)) else None


def _times(matrix: tuple[tuple[float, ...], ...], vector: list[float]) -> list[float]:
    return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]


def _gamma(light: float) -> float:
    return light * 12.92 if light < 0.0031308 else 1.055 * light ** (1 / 2.4) - 0.055


def transform(value: str) -> str:
    """CSS writes units in a transform, and has names for one axis; SVG has neither."""

    def bare(found: re.Match[str]) -> str:
        return f"{float(found[1]) * (_PIXELS | _DEGREES).get(found[2], 1):.9g}"

    value = re.sub(rf"(?<![\w.])({NUMBER})(?![eE][-+\d])([a-z]+)", bare, value)
    for name, same in (("translate", 0), ("scale", 1)):
        value = re.sub(rf"{name}X\(([^)]*)\)", rf"{name}(\1 {same})", value)
        value = re.sub(rf"{name}Y\(([^)]*)\)", rf"{name}({same} \1)", value)
    return value


def matrix_of(text: str) -> Transform:
    """Raises ValueError for what is not a simple transform."""
    step = r"\b(\w+)\s*\(([^()]*)\)"
    if re.sub(step, "", text).strip(" ,\t\n"):
        raise ValueError(text)
    matrix = Identity
    for name, inside in re.findall(step, text):
        match name, numbers(inside):
            case "matrix", [*six] if len(six) == 6:
                matrix = matrix.transform(six)
            case "translate", [x, *y] if len(y) < 2:
                matrix = matrix.translate(x, *y)
            case "scale", [x, *y] if len(y) < 2:
                matrix = matrix.scale(x, *y)
            case "rotate", [angle, *centre]:
                left, top = centre or (0, 0)
                matrix = matrix.translate(left, top).rotate(math.radians(angle)).translate(-left, -top)
            case _:
                raise ValueError(text)
    return matrix


def font_parts(value: str) -> dict[str, str]:
    """The properties that the `font` shorthand sets."""
    found = _FONT.fullmatch(value[:500])
    if not found:
        return {}
    words = found[1].split()
    return {
        "font-style": next((word for word in words if word in ("italic", "oblique")), "normal"),
        "font-weight": next((word for word in words if word.isdigit() or word.startswith("bold")), "normal"),
        "font-variant": "small-caps" if "small-caps" in words else "normal",
        "font-size": found[2],
        "font-family": found[3],
    }


@lru_cache(maxsize=4096)
def declarations(css: str) -> Declared:
    if not re.search(r"""["'!/\\{&]|\([^)]*;""", css):  # Most are this plain, and the full parser is slow.
        pairs = (part.partition(":") for part in css.split(";"))
        return tuple((_name(name.strip()), value.strip(), False) for name, colon, value in pairs if colon)
    parsed = tinycss2.parse_blocks_contents(css, skip_comments=True, skip_whitespace=True)
    return tuple(
        (_name(one.name), tinycss2.serialize(one.value).strip(), one.important)
        for one in parsed
        if one.type == "declaration"
    )


def _name(name: str) -> str:
    return name if name.startswith("--") else name.lower()
