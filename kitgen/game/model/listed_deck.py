"""A deck list as it is typed, before its lines are matched to cards."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple


class Item(NamedTuple):
    """One step of a list.

    `text` is a typed line of any meaning, `entry` a typed line that is no header, `zone` a section's name, `group`
    a name inside a zone, and `card` a name whose count is known. A card's `copies` are blank where the list has no
    field for them, and `details` are its other fields. A `total` is a table's row of that name.
    """

    kind: Literal["text", "entry", "zone", "group", "card", "total"]
    text: str
    line: int
    copies: str = "1"
    id: str = ""
    details: tuple[tuple[str, str], ...] = ()
    has_blank_count: bool = False


@dataclass
class DeckFile:
    """One that `is_typed` is lines of text, and has no structure of its own."""

    file: str
    items: list[Item] = field(default_factory=list)
    title: str = ""
    format: Item | None = None
    is_typed: bool = False
