"""The lengths, style names and signs of symbol fonts that both formats have."""

import re

from kitgen.diagnostics import Problems
from kitgen.read.office.model import Break, Floating, Item, Look, Picture, Role, Run, Unprintable
from kitgen.read.source.files import TEMPLATES
from kitgen.read.yaml.file import parse_yaml

WORDS = parse_yaml((TEMPLATES / "office.yaml").read_text("utf-8"), "office.yaml", Problems())
UNKNOWN_SIGN = "\ufffd"
POINT = 25.4 / 72
# In mm: half the width of the text on a usual page.
_MIDDLE = 80
_UNITS = {"mm": 1, "cm": 10, "in": 25.4, "pt": POINT, "pc": 12 * POINT, "px": 25.4 / 96}
_LENGTH = re.compile(r"\s*(-?[0-9]{0,12}\.?[0-9]{1,20})([a-z]*)")
_SIGNS = {font: {int(pair[:2], 16): pair[2:] for pair in signs.split()} for font, signs in WORDS["signs"].items()}
# Symbol fonts have their signs from here on, and Word may give either that code or the key's own.
_PRIVATE = 0xF000
# The noncharacters that templates use for themselves, and controls.
_NO_TEXT = re.compile("[\ufdd0-\ufdef\x7f-\x9f]")


def length(text: str, unit: float = 1) -> float:
    """In mm, where a bare number counts in `unit`. 0 for what is no length."""
    found = _LENGTH.match(text)
    return float(found[1]) * _UNITS.get(found[2], unit) if found else 0


def whole(text: str, default: int = 0, most: int = 1_000_000) -> int:
    return min(int(text), most) if re.fullmatch("[0-9]{1,12}", text) else default


def role_of(style: str) -> Role:
    """Files keep the built-in styles' names in English, whatever the program's language."""
    return next((role for role, names in WORDS["styles"].items() if re.fullmatch(names, style.lower())), "")


def run(text: str, look: Look) -> Run:
    """A sign of a symbol font that is not known becomes UNKNOWN_SIGN, since another font would show something else."""
    if (signs := _SIGNS.get(look.font.lower())) is not None:
        codes = (ord(sign) % 256 if _PRIVATE < ord(sign) < _PRIVATE + 256 else ord(sign) for sign in text)
        text = "".join(
            signs.get(code, UNKNOWN_SIGN if 32 < code < 256 and code != 160 else chr(code)) for code in codes
        )
    return Run(text if text.isascii() else _NO_TEXT.sub("", text), look)


def floating(wraps: bool, align: str, middle: float, down: float, is_behind: bool) -> Floating:
    """With no `align`, its `middle` is so far from the text's left edge. It starts so far `down` its paragraph."""
    side = align or ("left" if middle < _MIDDLE else "right")
    return Floating(side if wraps and side in ("left", "right") else "", down < 3, is_behind and not wraps)


def bare_shape(width: float, height: float) -> Item:
    return Break("rule") if width > _MIDDLE and height < 2 else Unprintable("drawing")


def grouped(items: list[Item]) -> list[Item]:
    """Pictures and one text, such as their caption, can be printed one after another. More would lose their order."""
    others = [item for item in items if not isinstance(item, Picture)]
    is_drawing = len(others) > 1 or any(isinstance(item, Unprintable) for item in others)
    return [Unprintable("drawing")] if is_drawing else items
