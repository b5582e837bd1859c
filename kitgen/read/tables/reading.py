"""A reading: which table of a file holds cards, what each column is, and which rows count."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

# The keys of one entry under `cards` in game.yaml, or those at its top that hold for every entry.
Entry = dict[str, Any]


@dataclass(frozen=True)
class Reading:
    """An `entry` on top of the shared keys. What it leaves open is settled by the plain rules in the manual."""

    entry: Entry = field(default_factory=dict)
    sheet: tuple[str, ...] = ()
    header_row: int | None = None
    sideways: bool | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    skip: tuple[str, ...] = ()
    keep: tuple[str, ...] = ()
    hide: tuple[str, ...] = ()
    rows: Mapping[str, str] = field(default_factory=dict)
    defaults: Mapping[str, Any] = field(default_factory=dict)
    where: dict[str, Any] = field(default_factory=dict)
    encoding: str | None = None
    newline: str | None = None
    markup: tuple[str, ...] = ()
    as_typed: tuple[str, ...] = ()


def merged(under: Entry, over: Entry) -> Entry:
    """Lists of columns and of markups add up, and so do roles and rows. In all else, `over` wins."""
    both = under.keys() & over.keys()
    lists = {key: (*dict.fromkeys(under[key] + over[key]),) for key in both - {"sheet"} if type(over[key]) is tuple}
    return under | over | lists | {key: under[key] | over[key] for key in both & {"columns", "rows"}}
