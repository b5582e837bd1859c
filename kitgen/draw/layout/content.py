"""Draws one box's own content: its outline, text, icon or image."""

import math
from functools import lru_cache

from kitgen.color import GREY
from kitgen.diagnostics import Fault, counted, quoted
from kitgen.draw.frame import PT, SHOP_BLEED, Frame, Gradient, Image, Item, Line, Picture, Placed, Rect, Shape, Text
from kitgen.draw.layout.box import Box
from kitgen.draw.layout.halos import with_halos
from kitgen.draw.layout.measure import SLACK, Fit, fit_text
from kitgen.draw.layout.props import Props
from kitgen.draw.text.icons import Icon, built_in_icons, icon_run
from kitgen.draw.text.lines import ALIGN, set_rows
from kitgen.draw.text.paragraph import Paragraph, height_of

SHARP_DPI = 150
_STAR = tuple(
    (round(0.5 + r * math.sin(i * math.pi / 5), 3), round(0.55 - r * math.cos(i * math.pi / 5), 3))
    for i, r in enumerate((0.525, 0.29) * 5)
)
_POLYGONS = {
    "diamond": ((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)),
    "hexagon": ((0.5, 0), (0.933, 0.25), (0.933, 0.75), (0.5, 1), (0.067, 0.75), (0.067, 0.25)),
    "triangle": ((0.5, 0.03), (1, 0.9), (0, 0.9)),
    "shield": ((0.5, 0), (0.94, 0.12), (0.94, 0.55), (0.8, 0.8), (0.5, 1), (0.2, 0.8), (0.06, 0.55), (0.06, 0.12)),
    "star": _STAR,
}
# The part of each regular shape that its content may use: inset from the side, top and bottom, as shares.
_INSETS = {
    "circle": (0.11, 0.14, 0.14),
    "oval": (0.12, 0.12, 0.12),
    "diamond": (0.2, 0.22, 0.22),
    "hexagon": (0.13, 0.18, 0.18),
    "triangle": (0.27, 0.38, 0.12),
    "shield": (0.13, 0.12, 0.22),
    "star": (0.27, 0.32, 0.22),
}


@lru_cache(maxsize=4096)
def outline(props: Props, width: float, height: float) -> tuple[Shape, Rect]:
    """The box's shape, and the room inside it. A border lies within the box."""
    name, area = props.shape, Rect(0, 0, width, height)
    if name in _INSETS and name != "oval":
        side = min(width, height)
        area = Rect((width - side) / 2, (height - side) / 2, side, side)
    top, right, bottom, left = props.pad
    if name in _INSETS:
        across, above, below = _INSETS[name]
        top, bottom = top + above * area.height, bottom + below * area.height
        left, right = left + across * area.width, right + across * area.width
    inner = Rect(area.x + left, area.y + top, max(area.width - left - right, 0), max(area.height - top - bottom, 0))
    if props.border:
        area = area.grown(-min(props.border_width, width, height) / 2)
    kind = "ellipse" if name in ("circle", "oval") else "polygon" if name in _POLYGONS else "rect"
    radius = min(width if name == "pill" else props.radius, area.width / 2, area.height / 2)
    fill = _gradient(props.fill, props.fill_angle, area) if isinstance(props.fill, tuple) else props.fill
    return Shape(
        area, fill, props.border, props.border_width, kind, radius, props.dashed, _POLYGONS.get(name, ())
    ), inner


def _gradient(colors: tuple[str, ...], degrees: float, area: Rect) -> Gradient:
    """Just long enough for its end colours to reach the corners."""
    across, down = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    half = max(abs(across) * area.width + abs(down) * area.height, 0.1) / 2
    x, y = area.x + area.width / 2, area.y + area.height / 2
    return Gradient(colors, (x - across * half, y - down * half), (x + across * half, y + down * half))


def draw_text(box: Box, text: Paragraph, room: Rect, squeeze: int) -> tuple[list[Item], Fault | None]:
    props, style, (x, y, width, room_height) = box.props, box.style, room
    size, rows, height, fits, line_height = fit = fit_text(box, text, width, room_height, squeeze)
    while height > room_height + SLACK and len(rows) > 1:  # A forced misfit must not run over its neighbours.
        rows = rows[: min(len(rows) - 1, int(room_height / (size * PT)) + 1)]
        height = height_of(rows, size, line_height)
    is_badge = props.shape not in ("", "rect")
    snug = len(rows) == 1 and (props.in_row or room_height < 3.5 * size * PT or style.align == "center")
    valign = props.valign or ("center" if is_badge or snug or props.fill or props.border or props.lines else "top")
    y += max(room_height - height, 0) * ALIGN[valign]
    align = "center" if is_badge and not style.align else style.align
    items = set_rows(rows, x, y, width, size, style.color, align, line_height, props.underline)
    return with_halos(items, style), None if fits else _misfit(box, text, fit, room)


def _misfit(box: Box, text: Paragraph, fit: Fit, room: Rect) -> Fault:
    word = text.widest_word()
    wide = word.width * fit.size * PT
    if wide > room.width + SLACK:
        sizes = f"{_mm(wide, room.width)} at {fit.size:g} pt, and its box is {_mm(room.width, wide)} wide"
        message = f"the word {quoted(word.text.strip(), 30)} in {{}} needs {sizes}"
        return Fault("error", "misfit", message, "shorten the word or put a space in it", "", "make the box wider")
    most = box.props.lines or len(fit.rows)
    kept = next(
        (
            n
            for n in range(min(most, 400), 0, -1)
            if height_of(fit.rows[:n], fit.size, fit.line_height) <= room.height + SLACK
        ),
        0,
    )
    cut = f"cut about {counted(sum(len(row.words) for row in fit.rows[kept:]), 'word')}" if kept else ""
    if fit.height <= room.height + SLACK:
        message = f"{{}} needs {len(fit.rows)} lines at {fit.size:g} pt, and its box allows {most}"
        return Fault("error", "misfit", message, cut, "", "make the box wider")
    needed, given = _mm(fit.height, room.height), _mm(room.height, fit.height)
    message = f"{{}} needs {needed} at {fit.size:g} pt, and its box is {given} high"
    return Fault("error", "misfit", message, cut, "", "make the box higher")


def _mm(length: float, other: float) -> str:
    """With as many decimals as it takes to tell the two apart."""
    gap = abs(length - other)
    return f"{length:.{0 if gap > 3 else 1 if gap > 0.15 else 2}f} mm"


def draw_icon(icon: Icon, room: Rect, color: str, recolor: str | None = None) -> list[Item]:
    side = min(room.width, room.height)
    square = Rect(room.x + (room.width - side) * 0.5, room.y + (room.height - side) / 2, side, side)
    if side <= 0:
        return []
    if icon.picture:
        return [Image(square, icon.picture, False, color=color, recolor=recolor)]
    # The icon font's em square runs from an eighth below the baseline.
    line = Line(square.x, square.y + side * 0.875, (icon_run(icon.character),))
    return [Text(square, round(side / PT, 2), recolor or color, (line,))]


def draw_image(box: Box, picture: Picture, room: Rect) -> tuple[list[Item], Fault | None]:
    image = Image(room, picture, box.props.fit != "contain", color=box.own_color, recolor=box.props.recolor)
    if box.props.fit == "bleed":
        image = image._replace(fitted=room.grown(SHOP_BLEED), wants_piece=True)
    elif image.cover and box.props.focus:
        image = image._replace(fitted=_around(box.props.focus, image.extent, room))
    dpi = picture.width / image.extent.width * 25.4
    if picture.is_drawing or dpi >= SHARP_DPI:
        return [image], None
    message = f"the image {quoted(box.text)} for {{}} is {dpi:.0f} dpi at this size, so it will print blurred"
    hint = f"use an image at least {math.ceil(image.extent.width / 25.4 * SHARP_DPI)} pixels wide"
    return [image], Fault("warning", "low-resolution", message, hint, box.text)


def _around(focus: tuple[float, float], whole: Rect, room: Rect) -> Rect:
    """The whole picture, moved until that point is as near the middle of the room as it can be."""
    x = min(max(room.x + room.width / 2 - focus[0] * whole.width, room.right - whole.width), room.x)
    y = min(max(room.y + room.height / 2 - focus[1] * whole.height, room.bottom - whole.height), room.y)
    return whole._replace(x=x, y=y)


def draw_placeholder(room: Rect) -> list[Item]:
    side = min(room.width, room.height, 14) * 0.8
    middle = Rect(room.x + (room.width - side) / 2, room.y + (room.height - side) / 2, side, side)
    frame = Shape(room.grown(-min(0.15, side)), "#f1f2f4", GREY, 0.2, dashed=True)
    return [frame, *draw_icon(Icon(built_in_icons()["image_off_outline"]), middle, GREY)]


def draw_card(face: Frame, room: Rect) -> list[Item]:
    scale = min(room.width / face.width, room.height / face.height)
    x, y = room.x + (room.width - face.width * scale) / 2, room.y + (room.height - face.height * scale) / 2
    return [Placed(face, x, y, scale=scale)]
