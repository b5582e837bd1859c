"""Words what cannot be read as problems, a few for each mistake in a layout."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from kitgen.diagnostics import Fault, Problem, listing, quoted
from kitgen.draw.frame import Frame
from kitgen.draw.layout.box import BoxFault
from kitgen.draw.layout.faults import Drawn, pin
from kitgen.draw.legibility.layers import element_of
from kitgen.draw.legibility.reading import Cause, Finding
from kitgen.read.source.files import is_built_in
from kitgen.read.source.values import Map
from kitgen.styles import CODE

_MOST_FOR_A_MISTAKE = 3


class _Wording(NamedTuple):
    """`hint` is for those who can edit the layout, and `built_in_hint` for the others."""

    says: str
    hint: str
    built_in_hint: str = "use a shorter text, or a larger size"


_WORDINGS: dict[Cause, _Wording] = {
    "covered": _Wording("is covered by {other}", "move one of them, or put the text later in the stack"),
    "overprinted": _Wording("has {other} printed over it", "move one of them, or use a row or a column"),
    "clipped": _Wording("is cut off by the edge of {other}", "give the text more pad, or remove clip"),
    "cut": _Wording("is cut off at {edge}", "keep text 3 mm inside the edge, with pad"),
    "on the cut": _Wording("touches the edge, so it will be cut", "keep text 3 mm inside the edge, with pad"),
    "left out": _Wording(
        "is left out, as it has less room than hide_under", "give it more room, or leave it out with an if"
    ),
    "faint": _Wording(
        "is too near the colour of {other}", "change its color, or give it a fill or an outline", "choose another color"
    ),
    "pale": _Wording(
        "is hard to read on {other}", "change its color, or give it a fill or an outline", "choose another color"
    ),
    "faint icon": _Wording(
        "is too near the colour of {other}",
        "give the text an outline, or change the colour in the icon's file",
        "change the colour in the icon's file",
    ),
    "faded code": _Wording("is too faint for a phone to read", "give it more opacity"),
}


class Lost(NamedTuple):
    """`edge` names the line that the face is cut along. `mode` is the option without which it could be read."""

    face: Drawn
    finding: Finding
    edge: str
    mode: str


def as_problems(all_lost: Iterable[Lost], settings: Map) -> Iterator[Problem]:
    mistakes: dict[Hashable, dict[Hashable, Lost]] = defaultdict(dict)
    for lost in all_lost:
        face, (text, cause, other, *_) = lost.face, lost.finding
        elements = element_of(text), other and element_of(other)
        mistake = mistakes[cause, *(element and element.place for element in elements)]
        # Many cards share one back.
        mistake.setdefault(text.text if face.owner.side else face.owner.name, lost)
    for mistake in mistakes.values():
        faces = list(mistake.values())
        *first, last = (_problem(lost, settings) for lost in faces[:_MOST_FOR_A_MISTAKE])
        if others := [quoted(lost.face.owner.name) for lost in faces[_MOST_FOR_A_MISTAKE:]]:
            last = replace(last, message=f"{last.message}; the same happens on {listing(others, most=6)}")
        yield from (*first, last)


def _problem(lost: Lost, settings: Map) -> Problem:
    text, cause, other, words, kind = lost.finding
    element, culprit, wording = element_of(text), other and element_of(other), _WORDINGS[cause]
    assert element
    name = "its own box" if other is text else _name(other)
    says = wording.says.format(other=name, edge=lost.edge)
    message = f"{kind}{_quoted(words.strip() or text.text)} in {{}} {says}{lost.mode and f', with {lost.mode}'}"
    hint = wording.built_in_hint if is_built_in(element.place) else wording.hint
    found = (
        Fault("warning", "pale-text", message, hint)
        if cause == "pale"
        else Fault("error", "hidden-text", message, hint)
    )
    fault = BoxFault(found, element.place, element, text.text)
    problem = pin(fault, lost.face.layout, lost.face.owner, settings)
    related = [
        (place, "its box is defined here" if place == element.place else what) for place, what in problem.related
    ]
    if culprit and other is not text and not is_built_in(culprit.place):
        related.append((culprit.place, f"{_name(other, 'that')} is defined here"))
    return replace(problem, related=tuple(related))


def _name(frame: Frame | None, article: str = "a") -> str:
    element = frame and element_of(frame)
    if not (frame and element):
        return "the paper"
    kind = {"qr": "QR code", "footer": "text"}.get(element.kind, element.kind)
    return f"the {kind} {_quoted(frame.text)}" if frame.text else f"{article} {kind or 'box'}"


def _quoted(text: str) -> str:
    """Without `{}`, which in a fault's message stands for the owner."""
    return quoted(CODE.sub("", text).replace("{}", "{ }"), 30)
