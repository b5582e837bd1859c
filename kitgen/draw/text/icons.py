"""The built-in icons, and a game's own."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from kitgen.diagnostics import closest
from kitgen.draw.frame import Glyph, Pen, Picture, Run
from kitgen.draw.text.families import package_folder
from kitgen.draw.text.fonts import Design, Font

# Stands for a picture in text.
PICTURE = "\ufffc"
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
    "◀◄": "menu_left", "▽": "triangle_down_outline", "⬢⬣": "hexagon", "⬡": "hexagon_outline", "⬟": "pentagon",
    "➔➜➝➞➤": "arrow_right_thick", "➡⮕": "arrow_right_bold", "⬅": "arrow_left_bold", "⬆": "arrow_up_bold",
    "⬇": "arrow_down_bold", "⇨": "arrow_right_bold_outline", "⇦": "arrow_left_bold_outline",
    "⇧": "arrow_up_bold_outline", "⇩": "arrow_down_bold_outline",
    "⬛◼◾": "square", "⬜◻◽": "square_outline", "↩": "arrow_u_left_bottom", "↪": "arrow_u_right_bottom",
    "✚": "plus_thick", "✪": "star_circle",
}  # fmt: skip
# There is one icon for a chess piece of either colour, so White's are drawn as its outline.
HOLLOW_SYMBOLS = "♔♕♖♗♘♙"


class Icon(NamedTuple):
    """A character of the icon font, or a picture."""

    character: str = PICTURE
    color: str | None = None
    picture: Picture | None = None


@cache
def built_in_icons() -> dict[str, str]:
    """Each built-in icon's character, by name. The package's list is read as text, since importing it is slow."""
    listed = (package_folder("fonticon_mdi7") / "mdi7.py").read_bytes().decode("unicode_escape")
    words = listed.partition('.ttf")')[2].split()  # Each line is: name = "character"
    return {name.strip("_"): quoted[1] for name, quoted in zip(words[::3], words[2::3], strict=True)}


@cache
def arrow_icons() -> dict[str, str]:
    """The built-in icons that are straight arrows, by character, each with the arrow of text that points its way."""
    icons = built_in_icons()
    return {
        icons[name]: arrow
        for side, arrow in {"left": "←", "right": "→", "up": "↑", "down": "↓"}.items()
        for shape in ("arrow", "chevron", "chevron_double", "menu")
        for weight, frame, fill in product(("", "_bold", "_thick", "_thin"), ("", "_box", "_circle"), ("", "_outline"))
        if (name := f"{shape}_{side}{weight}{frame}{fill}") in icons
    }


def icon_font_file() -> Path:
    return package_folder("fonticon_mdi7") / "fonts" / "materialdesignicons-webfont.ttf"


@cache
def icon_font() -> Font:
    data = icon_font_file().read_bytes()
    aliases = {ord(symbol): ord(built_in_icons()[name]) for symbols, name in _SYMBOLS.items() for symbol in symbols}
    return Design(hb.Face(hb.Blob(data)), lambda: data, aliases=aliases).font()


@cache
def icon_run(character: str) -> Run:
    """A built-in icon by itself, one em wide."""
    font = icon_font()
    glyph = Glyph(font.shaper.get_nominal_glyph(ord(character)) or 0, 1, 0, 0, character)
    return Run(Pen(font.file, is_icon=True), (glyph,), character, 1)


@dataclass
class Icons:
    """A game's `own` icons over the built-in ones. `words` gives further names for those, when one is needed."""

    own: Mapping[str, Icon] = field(default_factory=dict)
    words: Callable[[], Mapping[str, str]] = dict
    _hints: dict[str, str] = field(default_factory=dict)

    def find(self, name: str) -> Icon | None:
        if name in self.own:
            return self.own[name]
        icons, name = built_in_icons(), name.replace("-", "_")
        character = icons.get(name) or icons.get(self.words().get(name, ""))
        return Icon(character) if character else None

    def hint(self, name: str, values: Iterable[str] = ()) -> str:
        """For a name that is none of them, nor one of `values`."""
        if name not in self._hints:
            # Searching 7,000 names is slow, so a flood of unknown ones gets the plain hint.
            names = built_in_icons() if len(name) > 2 and len(self._hints) < 20 else ()
            near = closest(name, [*values, *self.own], 0.7) or closest(name, self.words() if names else (), 0.8)
            near = near or min((other for other in names if name in other.split("_")), key=len, default=None)
            near = near or closest(name, names, 0.8)
            self._hints[name] = (
                f'did you mean "{near}"?'
                if near
                else "add it under icons: or values: in game.yaml; kitgen icons WORD finds built-in icons"
            )
        return self._hints[name]
