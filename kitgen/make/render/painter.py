"""Frames as PDF operators, in points from a frame's top left corner. A frame that is placed often is painted once."""

import math

from kitgen import color
from kitgen.draw.frame import PT, Frame, Gradient, Image, Placed, Rect, Shape, Text
from kitgen.draw.pictures.prepare import Wanted, at_widths, look_of, mirrored_area, prepared
from kitgen.make.render.lettering import Lettering
from kitgen.make.render.paths import K, X, Y, contours, matrix, onto, path
from kitgen.make.render.resources import Resources, rgb

_UNIT = Rect(0, 0, 1, 1)
_FAINT = 0.65


class Painter:
    """If it `shares_pictures`, each is stored once, for its largest use; or else once for each size."""

    def __init__(self, resources: Resources, shares_pictures: bool) -> None:
        self._shares_pictures = shares_pictures
        self.resources, self.lettering = resources, Lettering(resources)
        self._painted: dict[Frame, tuple[str, float] | None] = {}
        self._shapes: dict[Shape, str] = {}
        self._widths: dict[Wanted, float] = {}

    def paint(self, frame: Frame, scale: float = 1) -> str:
        """`scale` is how large the frame ends up, which decides the resolution of its images."""
        painted, parts = self._painted, []
        for item in frame.items:
            if type(item) is Placed:
                inner, x, y, turn, zoom, clip, opacity = item
                known = painted.get(inner)
                drawn = known[0] if known and known[1] == scale * zoom else self.paint(inner, scale * zoom)
                if opacity < 1:
                    drawn = self.resources.faded(drawn, _reach(inner), opacity)
                if clip:
                    drawn = f"q {path(clip)} W n {drawn} Q"
                if turn or zoom != 1:
                    drawn = f"q {matrix(item)} cm {drawn} Q"
                elif x or y:
                    drawn = f"q 1 0 0 1 {X[x]} {Y[y]} cm {drawn} Q"
                parts.append(drawn)
            elif type(item) is Text:
                parts.append(self.lettering.operators(item))
            elif type(item) is Shape:
                parts.append(self._shapes.get(item) or self._shapes.setdefault(item, self._shape(item)))
            elif type(item) is Image:
                parts.append(self._image(item, scale))
        operators = "\n".join(parts)
        # Most frames are used once, so only one that comes again is worth keeping.
        painted[frame] = (operators, scale) if frame in painted else None
        return operators

    def finish(self, dpi: float) -> None:
        """Stores the fonts, and each picture once, now that its largest use is known."""
        self.lettering.embed_fonts()
        wanted = at_widths(self._widths, dpi)
        resources = self.resources
        for look, sized, bitmap in zip(self._widths, wanted, prepared(wanted), strict=True):
            thing = resources.image(bitmap)
            if look.rim:  # The picture itself must still fill the unit square.
                area = x, y, width, height = mirrored_area(sized)
                resources.define(name := resources.name("X", (look, "mirrored")), thing)
                thing = resources.form(f"{width:.6f} 0 0 {height:.6f} {x:.6f} {y:.6f} cm /{name} Do", area)
            resources.define(resources.name("X", look), thing)

    def _shape(self, shape: Shape) -> str:
        fill, stroke = shape.fill, shape.stroke
        if isinstance(fill, Gradient):
            painted = f"q {path(shape)} W n {self.resources.gradient(fill, shape.box.grown(1))} Q"
            return f"{painted} {self._shape(shape._replace(fill=None))}"
        if not (fill or stroke):
            return ""
        if fill and stroke and color.alpha(stroke) < 1:  # PDF readers differ on what one operator makes of the two.
            return f"{self._shape(shape._replace(stroke=None))} {self._shape(shape._replace(fill=None))}"
        state = f"{rgb(fill)} rg " if fill else ""
        if stroke:
            dash = f"{max(shape.weight * 3, 1.2) * K:.2f} {max(shape.weight * 2, 0.9) * K:.2f}" if shape.dashed else ""
            state += f"{rgb(stroke)} RG {shape.weight * K:.2f} w [{dash}] 0 d "
        operators = f"{state}{path(shape)} {'B' if fill and stroke else 'f' if fill else 'S'}"
        alphas = [color.alpha(paint or color.INK) for paint in (fill, stroke)]
        return operators if alphas == [1, 1] else f"q {self.resources.alpha(*alphas)} {operators} Q"

    def _image(self, image: Image, scale: float) -> str:
        extent, clip = image.extent, f"{path(Shape(image.box))} W n"
        if outline := image.outline:
            name = self.resources.name(
                "X", (outline, image.faint), lambda: self.resources.form(self._icon(image), _UNIT)
            )
            return f"q {clip} {onto(extent, downwards=True)} /{name} Do Q"
        width = extent.width * scale
        look = look_of(image) if self._shares_pictures else look_of(image)._replace(width=math.ceil(width / PT))
        self._widths[look] = max(width, self._widths.get(look, 0))
        return f"q {clip} {onto(extent)} /{self.resources.name('X', look)} Do Q"

    def _icon(self, image: Image) -> str:
        parts = []
        for filled in image.outline:
            is_faint = image.faint and not image.picture.is_code
            ink = color.mix(color.grey(filled.color), color.WHITE, _FAINT) if is_faint else filled.color
            alpha = self.resources.alpha(color.alpha(ink), 1)
            parts.append(f"{alpha} {rgb(ink)} rg {contours(filled.contours)} {'f*' if filled.even_odd else 'f'}")
        return " ".join(parts)


def _reach(frame: Frame) -> Rect:
    """All that a frame draws on, which may be more than its own box."""
    boxes = [frame.box]
    for item in frame.items:
        spare = item.size * PT if isinstance(item, Text) else item.weight if isinstance(item, Shape) else 0
        boxes.append(item.outward(_reach(item.frame)) if isinstance(item, Placed) else item.box.grown(spare))
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    return Rect(left, top, max(box.right for box in boxes) - left, max(box.bottom for box in boxes) - top)
