"""Finds a font on this computer for a character that no other font has."""

import logging
import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from kitgen.diagnostics import Invalid
from kitgen.text.fonts import Font, load_font

_FOLDERS = (
    "/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts",
    "/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts",
    "$WINDIR/Fonts", "$LOCALAPPDATA/Microsoft/Windows/Fonts",
)  # fmt: skip
# Wide-ranging sans fonts come first, so that one font serves a whole text.
_PREFERRED = (
    "dejavusans.",
    "wqy",
    "seguisym",
    "msyh.",
    "yugothr",
    "malgun.",
    "arial unicode",
    "notosans-r",
    "notosanssymbols",
)
_UNUSABLE_TABLES = ("fvar", "CBDT", "COLR", "sbix")


@cache
def _candidates() -> list[Path]:
    def rank(path: Path) -> tuple[bool, int, str]:
        name = path.name.lower()
        styled = any(word in name for word in ("bold", "italic", "oblique", "light", "thin", "black", "mono"))
        return styled, next((i for i, start in enumerate(_PREFERRED) if name.startswith(start)), len(_PREFERRED)), name

    def files() -> Iterator[Path]:
        for folder in _FOLDERS:
            for parent, _, names in os.walk(os.path.expanduser(os.path.expandvars(folder))):  # noqa: PTH111
                yield from (Path(parent, name) for name in names if name.lower().endswith((".ttf", ".ttc")))

    return sorted((path for path in files() if "lastresort" not in path.name.lower()), key=rank)


@cache
def _coverage(path: Path) -> frozenset[int]:
    from fontTools.ttLib import TTFont

    logging.getLogger("fontTools").setLevel(logging.ERROR)
    try:
        with TTFont(path, lazy=True, fontNumber=0) as font:
            if "glyf" not in font or any(table in font for table in _UNUSABLE_TABLES):
                return frozenset()
            return frozenset(font.getBestCmap() or ())
    except Exception:  # A damaged font that the user never asked for is simply passed over.
        return frozenset()


@cache
def _load(path: Path) -> Font | None:
    try:
        return load_font(path, path.read_bytes())
    except (Invalid, OSError):
        return None


@cache
def system_font_for(character: str) -> Font | None:
    fonts = (_load(path) for path in _candidates() if ord(character) in _coverage(path))
    return next((font for font in fonts if font and font.has(character)), None)
