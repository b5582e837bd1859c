"""A Font: one weight and slant of a font file, ready to shape with and to embed."""

import hashlib
import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path

import uharfbuzz as hb

from kitgen.draw.frame import FontFile
from kitgen.draw.text.font_files import NEEDED_TABLES, damaged, has_metrics, has_table
from kitgen.draw.text.outlines import draws_anything, has_ink

REGULAR, BOLD = 400, 700
_ITALIC_SLANT = -12
# Shaping is done by then, and a PDF reader needs neither these nor colour.
_NOT_EMBEDDED = ("GSUB", "GPOS", "GDEF", "BASE", "JSTF", "MATH", "STAT", "COLR", "CPAL", "CBDT", "CBLC", "sbix")
# Letters and signs that are meant to be blank.
_FILLERS = "\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0"


class Design:
    """One font in a file. A variable one gives many Fonts. `read` gives the file's bytes, once they are needed."""

    def __init__(
        self,
        face: hb.Face,
        read: Callable[[], bytes],
        path: Path | None = None,
        aliases: Mapping[int, int] | None = None,
    ) -> None:
        """`path` is known unless the font is a game's own. `aliases` gives further characters the glyphs of others."""
        self.face, self.read, self.path, self.aliases = face, read, path, aliases or {}
        try:
            self._axes = {axis.tag: axis for axis in face.axis_infos}
        except UnicodeError:
            raise damaged() from None
        self._plain = hb.Font(face)
        self._fonts: dict[tuple[tuple[str, float], ...], Font] = {}
        self._drawn: dict[str, bool] = {}

    @cached_property
    def name(self) -> str:
        """Its family's name."""
        return self.face.get_name(16) or self.face.get_name(1) or "Unnamed"

    @property
    def weight(self) -> float:
        return self._plain.get_style_value(hb.StyleTag.WEIGHT)

    @property
    def is_italic(self) -> bool:
        return bool(self._plain.get_style_value(hb.StyleTag.ITALIC))

    @property
    def weights(self) -> tuple[float, float] | None:
        """The range of a variable font. Some old ones count weight in other units, which are of no use."""
        axis = self._axes.get("wght")
        return (axis.min_value, axis.max_value) if axis and axis.max_value >= 100 else None

    @cached_property
    def draws_anything(self) -> bool:
        return draws_anything(self.face)

    def glyph(self, character: str) -> int:
        """0 if it lists none for this character."""
        return self._plain.get_nominal_glyph(self.aliases.get(ord(character), ord(character))) or 0

    def has(self, character: str, word: str = "") -> bool:
        """Many free fonts list characters that nobody drew, and so do colour fonts. Those do not count.

        But an icon font may turn a `word` of such blank letters into one picture.
        """
        if (is_drawn := self._drawn.get(character)) is None:
            glyph = self.glyph(character)
            needs_ink = unicodedata.category(character) not in ("Zs", "Cf", "Cc") and character not in _FILLERS
            is_drawn = self._drawn[character] = bool(glyph) and (not needs_ink or has_ink(self._plain, glyph))
        if is_drawn or not (word and (glyph := self.glyph(character))):
            return is_drawn
        shaped = _shaped(self._plain, word)
        return glyph not in shaped and any(has_ink(self._plain, other) for other in shaped if other)

    def font(self, weight: float = REGULAR, italic: bool = False) -> "Font":
        wanted = {"ital": 1, "slnt": _ITALIC_SLANT} if italic else {}
        wanted |= {"wght": round(weight)} if self.weights else {}
        axes = tuple(
            (tag, min(max(wanted.get(tag, axis.default_value), axis.min_value), axis.max_value))
            for tag, axis in self._axes.items()
        )
        if axes not in self._fonts:
            self._fonts[axes] = Font(self, axes)
        return self._fonts[axes]


class Font:
    def __init__(self, design: Design, axes: tuple[tuple[str, float], ...]) -> None:
        self.design, self.has, self.em = design, design.has, design.face.upem
        self.shaper = _at(design.face, axes)
        self._axes = axes

    @property
    def weight(self) -> float:
        return self.shaper.get_style_value(hb.StyleTag.WEIGHT)

    @property
    def is_italic(self) -> bool:
        return bool(
            self.shaper.get_style_value(hb.StyleTag.ITALIC) or self.shaper.get_style_value(hb.StyleTag.SLANT_ANGLE)
        )

    @property
    def thickening(self) -> float:
        """The stroke, in em, that makes it look bold. Chinese characters have many lines, and would fill with ink."""
        return 0.02 if self.has("護") or self.has("护") else 0.035

    @cached_property
    def file(self) -> FontFile:
        """As frames refer to it. Its key tells it from any other font, even one of the same name."""
        face, data = self.design.face, self.design.read()
        style = "".join(f"-{tag}{value:g}" for tag, value in self._axes)
        name = re.sub(r"[^A-Za-z0-9-]", "", (face.get_name(6) or self.design.name)[:60] + style) or "Font"
        key = f"{name}-{face.index}-{hashlib.sha1(data, usedforsecurity=False).hexdigest()[:12]}"
        return FontFile(key, name, data, face.index, self._axes)


@lru_cache(maxsize=16)
def _shaped(font: hb.Font, word: str) -> frozenset[int]:
    buffer = hb.Buffer()
    buffer.add_str(word)
    buffer.guess_segment_properties()
    hb.shape(font, buffer)
    return frozenset(info.codepoint for info in buffer.glyph_infos)


def _at(face: hb.Face, axes: tuple[tuple[str, float], ...]) -> hb.Font:
    font = hb.Font(face)
    font.set_variations(dict(axes))
    return font


@lru_cache(maxsize=16)
def opened(file: FontFile) -> hb.Font:
    """HarfBuzz copies the file's bytes, so the PDFs of a kit share one."""
    return _at(hb.Face(hb.Blob(file.data), file.index), file.axes)


def subset(file: FontFile, glyphs: Collection[int], keep_numbers: bool) -> tuple[hb.Face, Mapping[int, int]]:
    """A static font of just these glyphs, and the number that each has in it."""
    face, wanted = opened(file).face, hb.SubsetInput()
    wanted.glyph_set.update({0, *glyphs})
    flags = hb.SubsetFlags
    wanted.flags = flags.NO_HINTING | flags.NO_LAYOUT_CLOSURE | flags.DESUBROUTINIZE | flags.DOWNGRADE_CFF2
    if keep_numbers:
        wanted.flags |= flags.RETAIN_GIDS | flags.CFF_IDENTITY_CHARSET
    for tag, value in file.axes:
        wanted.pin_axis_location(face, tag, value)
    # HarfBuzz gives up at any sloppy table, and old fonts have those. A PDF can do without most.
    all_but_needed = _tags(NEEDED_TABLES - {"cmap"})
    all_but_needed.invert()
    for dropped in (_tags(_NOT_EMBEDDED), all_but_needed):
        wanted.drop_table_tag_set.update(dropped)
        with suppress(RuntimeError, MemoryError):
            plan = hb.SubsetPlan(face, wanted)
            if has_metrics(result := plan.execute()) and (has_table(result, "glyf") or has_table(result, "CFF ")):
                return result, dict(plan.old_to_new_glyph_mapping.items())
    raise damaged()


def _tags(names: Collection[str]) -> hb.Set:
    return hb.Set({int.from_bytes(name.encode()) for name in names})
