"""Pins a fault that was found while drawing on its card, its data line and its layout line."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from kitgen.diagnostics import Fault, Place, Problem, quoted
from kitgen.frame import Frame, Rect
from kitgen.layout.box import BoxFault, Spill
from kitgen.layout.elements import STOCK_VARIABLES, Element
from kitgen.source.files import is_built_in
from kitgen.source.values import Map, Seq, as_list, field_name
from kitgen.styles import CODE


class Owner(NamedTuple):
    """What a face belongs to. `fields` are the card's, if it is one; `side` is such as "the back of "."""

    name: str
    fields: Map | None = None
    side: str = ""


class Drawn(NamedTuple):
    """A finished face, with all that it takes to pin a fault on it later."""

    frame: Frame
    layout: Element
    owner: Owner


class _Source(NamedTuple):
    field: str
    text: str
    place: Place


def outside(spill: Spill, piece: Rect) -> BoxFault:
    rect, place = spill.rect, spill.box.element.place
    reach = max(-rect.x, -rect.y, rect.right - piece.width, rect.bottom - piece.height)
    message = f"an element reaches {reach:.1f} mm outside {{}}"
    hint = "move or shrink it; if it is decoration, put clip: true on its container"
    return BoxFault(Fault("error", "outside", message, "", str(place), hint), place)


def pin(found: BoxFault, layout: Element, owner: Owner, settings: Map) -> Problem:
    """`layout` is the whole face's, and `settings` the game's."""
    fault, fields = found.fault, owner.fields
    paths = layout.sources(found.element) if found.element and found.text else set()
    on_card = _likeliest(_on_card(paths, fields), found.text) if fields else None
    source = on_card or _likeliest(_in_settings(paths, settings), found.text)
    what = f"{owner.side}{quoted(owner.name)}"
    if on_card:
        what = f"the {on_card.field.replace('_', ' ')} of {quoted(owner.name)}"
    elif found.text and fault.code == "misfit":
        what = f"the text {quoted(found.text, 30)} on {what}"
    if is_built_in(found.place):  # The user can neither open nor edit that layout.
        way_out = "use a larger card size" if fields else "design this part yourself, in layouts.yaml"
        fault = fault._replace(layout_hint=fault.layout_hint and way_out)
        place, related = source.place if source else fields.at if fields else settings.at, []
    elif source:
        place, related = source.place, [(found.place, "the box is defined here")]
    else:
        place, related = found.place, [(fields.at, "the card is here")] if fields else []
    return replace(fault.at(place, what), card=owner.name, related=tuple(related))


def _on_card(paths: set[tuple[str, ...]], fields: Map) -> Iterator[_Source]:
    for variable, *path in sorted(paths):
        if variable in ("card", *STOCK_VARIABLES):
            # A part of the built-in card, such as its details, may be made of any of the fields.
            is_part = variable != "card" and not (path and fields.get(path[0]))
            yield from _scalars(fields, [] if is_part else path)


def _in_settings(paths: set[tuple[str, ...]], settings: Map) -> Iterator[_Source]:
    for variable, *path in sorted(paths):
        if variable in ("game", "values"):
            yield from _scalars(settings, path if variable == "game" else [variable, *path])


def _scalars(holder: Map | Seq, path: list[str], field: str = "") -> Iterator[_Source]:
    """The values at the end of `path`, or all those below it. A list stands for each of its items."""
    if isinstance(holder, Seq):
        entries = [(field, item, holder.place(index)) for index, item in enumerate(holder)]
    else:
        keys = [key for key in holder if not path or field_name(key) == field_name(path[0])]
        entries, path = [(field or key, holder[key], holder.place(key)) for key in keys], path[1:]
    for name, item, place in entries:
        if isinstance(item, Map | Seq):
            yield from _scalars(item, path, name)
        else:
            yield from (_Source(name, text.strip(), place) for text in as_list(item) if isinstance(text, str))


def _likeliest(sources: Iterator[_Source], text: str) -> _Source | None:
    """Of the values that an element read, the one that gave most of its text."""
    shown = CODE.sub("", text).casefold()
    return max(sources, key=lambda s: (s.text.casefold() in shown, len(s.text), -len(s.field)), default=None)
