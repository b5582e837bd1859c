"""Loads TrueType fonts: the built-in families, the icon font and a game's own."""

import hashlib
import io
import re
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from reportlab.pdfbase.ttfonts import TTFont

from kitgen.diagnostics import Invalid, quoted

ICON_FONT = "icons"
# Symbols that designers type and Fira Sans lacks, with the icon that stands in for each.
_SYMBOLS = {
    "♥❤": "cards_heart", "♠": "cards_spade", "♦": "cards_diamond", "♣": "cards_club", "♡": "cards_heart_outline",
    "♤": "cards_spade_outline", "♢": "cards_diamond_outline", "♧": "cards_club_outline", "♀": "gender_female",
    "♂": "gender_male", "★⭐": "star", "☆": "star_outline", "●⚫": "circle", "○⚪": "circle_outline", "◆": "rhombus",
    "◇": "rhombus_outline", "■": "square", "□": "square_outline", "▲": "triangle", "△": "triangle_outline",
    "▼": "triangle_down", "▶►": "play", "✓✔✅": "check", "✗✘✕❌": "close", "☐": "checkbox_blank_outline",
    "☑": "checkbox_outline", "⚀": "dice_1", "⚁": "dice_2", "⚂": "dice_3", "⚃": "dice_4", "⚄": "dice_5", "⚅": "dice_6",
    "🎲": "dice_multiple", "⚔": "sword_cross", "🗡": "sword", "🛡": "shield", "⚡": "lightning_bolt", "☠💀": "skull",
    "🔥": "fire", "💧": "water", "❄": "snowflake", "☀": "white_balance_sunny", "☾🌙": "moon_waning_crescent",
    "⚙": "cog", "⚠": "alert", "♔♚": "chess_king", "♕♛": "chess_queen", "♖♜": "chess_rook", "♗♝": "chess_bishop",
    "♘♞": "chess_knight", "♙♟": "chess_pawn", "♪": "music_note", "↻⟳": "rotate_right", "↺⟲": "rotate_left",
    "✦": "star_four_points", "⌛": "timer_sand", "💰": "sack", "👑": "crown", "✂": "content_cut", "⚑": "flag",
}  # fmt: skip


@dataclass(frozen=True, eq=False)
class Font:
    """`key` names the font in frames, and changes when its file does."""

    key: str
    ttf: Any

    @property
    def name(self) -> str:
        return self.ttf.face.familyName.decode(errors="replace")

    def has(self, character: str) -> bool:
        return bool(self.ttf.face.charToGlyph.get(ord(character)))

    def width(self, text: str) -> float:
        """In em."""
        widths, default = self.ttf.face.charWidths, self.ttf.face.defaultWidth
        return sum([widths.get(code, default) for code in map(ord, text)]) / 1000


class _Embedded(TTFont):
    """Mends ReportLab's text-extraction map above U+FFFF, and makes each subset once for all documents."""

    def __init__(self, key: str, data: bytes) -> None:
        super().__init__(key, io.BytesIO(data))
        self.face.filename = key
        make = cache(self.face.makeSubset)
        self.face.makeSubset = lambda codes: make(tuple(codes))

    def addObjects(self, doc: Any) -> None:
        super().addObjects(doc)
        for name, stream in doc.idToObject.items():
            if name.startswith("toUnicodeCMap:"):
                stream.content = re.sub(r"<([0-9A-F]{5,6})>", _as_surrogates, stream.content)


def _as_surrogates(match: re.Match[str]) -> str:
    return f"<{chr(int(match[1], 16)).encode('utf-16-be').hex().upper()}>"


_LOADED: dict[str, Font] = {}


def font_by_key(key: str) -> Font:
    return _LOADED[key]


def load_font(path: Path, data: bytes, key: str = "") -> Font:
    key = key or f"font-{hashlib.blake2s(data, digest_size=8).hexdigest()}"
    if key not in _LOADED:
        try:
            ttf = _Embedded(key, data)
            if key.startswith("font-"):  # A trial embedding, so that `check` finds what would stop the writing.
                ttf.face.makeSubset(range(128))
        except Exception as error:  # The parser raises all sorts on a damaged file.
            reason = (
                "has PostScript outlines or is a web font"
                if data[:4] in (b"OTTO", b"wOFF", b"wOF2")
                else f"cannot be used ({str(error)[-80:]})"
            )
            raise Invalid(
                f"the font {quoted(path.name)} {reason}", "use the font's static TrueType (.ttf) file", "font"
            ) from None
        _LOADED[key] = Font(key, ttf)
    return _LOADED[key]


def _package_file(package: str, *parts: str) -> Path:
    spec = find_spec(package)
    assert spec and spec.origin, f"{package} is a dependency"
    return Path(spec.origin).parent.joinpath(*parts)


# Each family's package, the stem of its files, and their styles for regular, bold, italic, and bold italic.
BUILT_IN_FAMILIES = {
    "body": ("fontpkg_fira_sans", "FiraSans", ("Regular", "Bold", "Italic", "BoldItalic")),
    "condensed": ("fontpkg_fira_sans_condensed", "FiraSansCondensed", ("Regular", "Bold", "Italic", "BoldItalic")),
    "heavy": ("fontpkg_fira_sans", "FiraSans", ("Black", "Black", "BlackItalic", "BlackItalic")),
    "serif": ("fontpkg_cardo", "Cardo", ("Regular", "Bold", "Italic", "Italic")),
}


@cache
def built_in_font(family: str = "body", bold: bool = False, italic: bool = False) -> Font:
    package, stem, styles = BUILT_IN_FAMILIES[family]
    key = f"{stem}-{styles[bold + 2 * italic]}"
    path = _package_file(package, "files", f"{key}.ttf")
    return load_font(path, path.read_bytes(), key)


@cache
def built_in_icons() -> dict[str, str]:
    """Each built-in icon's character, by name."""
    from fonticon_mdi7 import MDI7

    return {
        name.strip("_"): value[-1]
        for name, value in vars(MDI7).items()
        if isinstance(value, str) and not name.startswith("__")
    }


@cache
def icon_font() -> Font:
    path = _package_file("fonticon_mdi7", "fonts", "materialdesignicons-webfont.ttf")
    font = load_font(path, path.read_bytes(), ICON_FONT)
    face = font.ttf.face
    for symbols, name in _SYMBOLS.items():
        code = ord(built_in_icons()[name])
        for symbol in map(ord, symbols):
            face.charToGlyph[symbol], face.charWidths[symbol] = face.charToGlyph[code], face.charWidths[code]
    return font
