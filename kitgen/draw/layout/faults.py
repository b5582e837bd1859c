"""Pins a fault that was found while drawing on its card, its data line and its layout line."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from kitgen.diagnostics import Fault, Problem, quoted
from kitgen.draw.frame import Frame, Rect
from kitgen.draw.layout.box import BoxFault, Spill
from kitgen.draw.layout.elements import Element
from kitgen.draw.layout.tracing import Data, source_of
from kitgen.read.source.files import is_built_in
from kitgen.read.source.values import Map, as_text


class Owner(NamedTuple):
    """What a face belongs to. `fields` are the card's, if it is one; `side` is such as "the back of ".

    `cards` are all of the game's, since a layout may quote any.
    """

    name: str
    fields: Map | None = None
    side: str = ""
    cards: Sequence[Map] = ()
    is_piece: bool = False


class Drawn(NamedTuple):
    """A finished face, with all that it takes to pin a fault on it later."""

    frame: Frame
    layout: Element
    owner: Owner


def outside(spill: Spill, piece: Rect) -> BoxFault:
    rect, place = spill.rect, spill.box.element.place
    reach = max(-rect.x, -rect.y, rect.right - piece.width, rect.bottom - piece.height)
    message = f"an element reaches {reach:.1f} mm outside {{}}"
    hint = "move or shrink it; if it is decoration, put clip: true on its container"
    return BoxFault(Fault("error", "outside", message, "", str(place), hint), place)


def causes_first(faults: Sequence[BoxFault]) -> list[BoxFault]:
    """A text that is too long squeezes its neighbours. So it comes first, and those that it left no room are sound."""
    misfits = sorted((found for found in faults if found.fault.code == "misfit"), key=lambda found: -len(found.text))
    kept = [found for found in misfits if not found.has_no_room or len(found.text) == len(misfits[0].text)]
    return [*(found for found in faults if found.fault.code != "misfit"), *kept]


def pin(found: BoxFault, layout: Element, owner: Owner, settings: Map) -> Problem:
    """`layout` is the whole face's, and `settings` the game's."""
    fault, fields, source = found.fault, owner.fields, None
    if found.element and found.text:
        sign = fault.same if fault.code == "unknown-name" else ""
        data = Data(fields, settings, owner.cards)
        source = source_of(found.text, found.element, layout, data, f"{{{sign}}}") if sign else None
        source = source or source_of(found.text, found.element, layout, data)
    what = f"{owner.side}{quoted(owner.name)}"
    if source and source.card:
        field = source.field.replace("_", " ")
        if source.card is fields:
            what = f"the {field} of {quoted(owner.name)}"
        else:
            what = f"the {field} of {quoted(as_text(source.card.get('name')))} on {what}"
    elif found.text and fault.code == "misfit":
        what = f"the text {quoted(found.text, 30)} on {what}"
    place = source.place if source else found.place
    related = [(found.place, "the box is defined here")] if place[:2] != found.place[:2] else []
    if is_built_in(found.place):  # The user can neither open nor edit that layout.
        way_out = "use a larger card size" if fields else "design this part yourself, in layouts.yaml"
        way_out = "give it a larger size, or skip a column" if owner.is_piece else way_out
        fault = fault._replace(layout_hint=fault.layout_hint and way_out)
        place, related = source.place if source else fields.at if fields else settings.at, []
    if fields and place.file != fields.at.file:
        related.append((fields.at, f"the {'piece' if owner.is_piece else 'card'} is here"))
    return replace(fault.at(place, what), card=owner.name, related=tuple(related))
