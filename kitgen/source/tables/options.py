"""The options that settle a card file which can be read in more than one way."""

from collections.abc import Mapping
from dataclasses import dataclass, field

MARKUPS = ("html", "bbcode", "markdown")
OVERFLOWS = ("error", "continue")


@dataclass(frozen=True)
class ReadOptions:
    """None, or nothing, leaves the choice to kitgen."""

    sheet: tuple[str, ...] | None = None
    header_row: int | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    skip: tuple[str, ...] = ()
    encoding: str | None = None
    newline: str | None = None
    markup: tuple[str, ...] = ()
    overflow: str | None = None
