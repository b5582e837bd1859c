"""Finds the value, in any of a game's files, that a box's text was made from."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kitgen.diagnostics import Place
from kitgen.draw.layout.elements import CARD_VARIABLES, Element
from kitgen.draw.text.markup import NAME
from kitgen.read.source.files import is_built_in
from kitgen.read.source.values import Map, Seq, as_list, as_text, field_name, fold
from kitgen.styles import CODE

_NOT_FROM_FILES = (*CARD_VARIABLES, "stock", "deck", "piece", "words")
Paths = set[tuple[str, ...]]


class Source(NamedTuple):
    """`card` holds it, as its `field`, if any card does."""

    field: str
    text: str
    place: Place
    card: Map | None = None


class Data(NamedTuple):
    """What a face may read: its own card's `fields`, the game's `settings`, and all `cards`."""

    fields: Map | None
    settings: Map
    cards: Sequence[Map]


def source_of(text: str, element: Element, layout: Element, data: Data, sign: str = "") -> Source | None:
    """Of the values that `element` could read, the one that gave most of its `text`. It must hold the `sign`."""
    paths, values = layout.sources(element), list(_named_values(text, data.settings))
    if data.fields and layout.built_in == "plain-piece":  # It gets a row's cells under names of its own.
        paths = {("card",)}
    shown = _plain(" ".join([text, *(value.text for value in values)]))

    def share(source: Source) -> int:
        parts = re.split(r"\{[{%].*?[}%]\}", _plain(source.text[:20_000]))
        return sum(map(len, parts)) if all(part in shown for part in parts) else 0

    own = [source for source in _on_card(paths, data) if sign in source.text]
    best = max(own, key=lambda source: (share(source) > 0, len(source.text), -len(source.field)), default=None)
    most = len(best.text) if best else 0
    if most * 2 > len(shown):
        return best
    for source in (*values, *_in_layout(element, layout), *_elsewhere(paths, data)):
        if sign in source.text and len(source.text) > most and (length := share(source)) > most:
            best, most = source, length
    return best


def _plain(text: str) -> str:
    return CODE.sub("", text).casefold()


def _on_card(paths: Paths, data: Data) -> Iterator[Source]:
    for variable, *path in sorted(paths):
        if data.fields and variable in (*CARD_VARIABLES, "stock"):
            # A part of the built-in card, such as its details, may be made of any of the fields.
            is_part = variable == "stock" and not (path and data.fields.get(path[0]))
            yield from _of_card(data.fields, [] if is_part else path, data.settings)


def _of_card(card: Map, path: list[str], settings: Map) -> Iterator[Source]:
    """What a card takes from its type is written under `types`."""
    types, defaults = settings.get("types"), {}
    for name, fields in types.items() if isinstance(types, Map) else ():
        if isinstance(fields, Map) and fold(name) == fold(as_text(card.get("type"))):
            defaults = {field_name(key): (value, fields.place(key)) for key, value in fields.items()}
    for source in _scalars(card, path):
        value, place = defaults.get(source.field, (None, source.place))
        is_inherited = isinstance(value, str) and value is card[source.field]
        yield source._replace(card=card, place=place if is_inherited else source.place)


def _named_values(text: str, settings: Map) -> Iterator[Source]:
    """Those that it names as {value}, and that these name."""
    values = settings.get("values")
    names = list(dict.fromkeys(NAME.findall(text))) if isinstance(values, Map) else []
    for name in names:
        if isinstance(values, Map) and isinstance(value := values.get(name), str):
            names += {*NAME.findall(value)}.difference(names)
            yield Source(name, value.strip(), values.place(name))


def _in_layout(element: Element, layout: Element) -> Iterator[Source]:
    """Its own words, and those that `with` and `for` pass down to it."""
    if element.written and not is_built_in(element.written[1]):
        yield Source("", *element.written)
    for step in layout.steps_to(element):
        if step.given is not None and not is_built_in(step.place):
            yield from _scalars(step.given, [step.name])


def _elsewhere(paths: Paths, data: Data) -> Iterator[Source]:
    for variable, *path in sorted(paths):
        if variable in ("game", "values"):
            # The rest of the path may have skipped a key that a card chose, as in values.sides[card.side].icon.
            yield from _scalars(data.settings, path[:1] if variable == "game" else [variable, *path[:1]])
        elif variable not in _NOT_FROM_FILES:
            if variable != "cards":  # A piece has passed it, and may have taken it from a card or a value.
                yield from _scalars(data.settings, ["pieces"])
                yield from _scalars(data.settings, ["values"])
            for card in data.cards if path else ():
                yield from _of_card(card, path, data.settings)


def _scalars(holder: Map | Seq, path: list[str], field: str = "") -> Iterator[Source]:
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
            yield from (Source(name, text.strip(), place) for text in as_list(item) if isinstance(text, str))
