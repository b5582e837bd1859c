"""Styles that come from outside card text, such as a spreadsheet cell's own bold, on their way to the page.

Between a style's two codes, text has that style. The codes are Unicode noncharacters, which no real text holds.
"""

from typing import Literal, Self, get_args

from kitgen.patterns import pattern

Style = Literal["bold", "italic", "superscript", "subscript", "underline", "strike"]
OPENS: dict[Style, str] = {style: chr(0xFDE0 + 2 * index) for index, style in enumerate(get_args(Style))}
CLOSES: dict[Style, str] = {style: chr(ord(code) + 1) for style, code in OPENS.items()}
CODE = pattern("[\ufde0-\ufdeb]")


def styled(text: str, style: Style) -> str:
    return f"{OPENS[style]}{text}{CLOSES[style]}"


class StyledText(str):
    """It equals its plain text, which is what rules and programs see. `coded` has the styles too, and is printed."""

    coded: str

    def __new__(cls, coded: str) -> Self:
        text = super().__new__(cls, CODE.sub("", coded))
        text.coded = coded
        return text
