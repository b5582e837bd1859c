"""Faults found while drawing, and how each is pinned on its card, data line and layout line."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from kitgen.diagnostics import Level, Place, Problem, quoted
from kitgen.frame import Rect
from kitgen.source.files import BUILT_IN_FOLDER
from kitgen.source.values import Map, Seq, as_text


class Fault(NamedTuple):
    """A problem that does not yet know its card. `message` has `{}` for what it is about; `text` finds the field."""

    level: Level
    code: str
    message: str
    hint: str
    place: Place
    text: str = ""
    same: str = ""


def outside(rect: Rect, piece: Rect, place: Place) -> Fault:
    reach = max(-rect.x, -rect.y, rect.right - piece.width, rect.bottom - piece.height)
    hint = "move or shrink it; if it is decoration, put clip: true on its container"
    return Fault("error", "outside", f"an element reaches {reach:.1f} mm outside {{}}", hint, place, "", str(place))


def pin(fault: Fault, name: str, fields: Map | None, side: str, settings: Map) -> Problem:
    """`fields` are the card's, if the piece is one; `side` is such as "the back of "."""
    found = _source_of(fault.text, fields) if fields and fault.text else None
    what = f"the {found[0].replace('_', ' ')} of {quoted(name)}" if found else f"{side}{quoted(name)}"
    if not found and fault.text and fault.code == "misfit":
        what = f"the text {quoted(fault.text, 30)} on {what}"
    found = found or (_source_of(fault.text, settings) if fault.text else None)
    hint, is_built_in = fault.hint, fault.place.file.startswith(BUILT_IN_FOLDER)
    if is_built_in and fields:  # The user cannot edit the built-in card's boxes.
        hint = re.sub(r"make the box (higher|wider)|make them smaller", "use a larger card size", hint)
    elif is_built_in and fault.code == "misfit" and "covers" in fault.place.file:
        hint = "shorten the game's title, subtitle or credit, or the deck's name; or design this part yourself"
    place, related = fault.place, [(fields.at, "the card is here")] if fields else []
    if found or (fields and is_built_in):
        place, related = found[1] if found else related[0][0], [(fault.place, "the box is defined here")]
    message = what.join(fault.message.rsplit("{}", 1))
    return Problem(fault.level, fault.code, message, place, hint, name, tuple(related))


def _source_of(text: str, fields: Map) -> tuple[str, Place] | None:
    """The field that gave most of `text`. Drawings are shared between cards, so they cannot carry it."""
    best = max(
        ((len(value), -len(key), key, place) for key, value, place in _scalars(fields, "") if value in text),
        default=None,
    )
    return (best[2], best[3]) if best and (best[0] >= min(len(text) / 3, 12)) else None


def _scalars(value: Map | Seq, key: str) -> Iterator[tuple[str, str, Place]]:
    for name, item in value.items() if isinstance(value, Map) else enumerate(value):
        if isinstance(item, Map | Seq):
            yield from _scalars(item, key or str(name))
        elif item:
            yield key or str(name), as_text(item).strip(), value.place(name)  # type: ignore[arg-type]
