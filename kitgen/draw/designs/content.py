"""Turns one card's fields into what the built-in card says, before any size is chosen."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from kitgen.draw.designs.columns import FIGURE, MACHINERY, Columns, Use, is_tick, letters, option_marker, text_lines
from kitgen.draw.designs.looks import (
    Look,
    by_word,
    choose_looks,
    column_words,
    meaning,
    named_color,
    type_family,
    written_color,
)
from kitgen.draw.text.typesetter import Typesetter
from kitgen.read.source.files import IMAGE_NAME
from kitgen.read.source.translated import original
from kitgen.read.source.values import Map, as_list, as_text, fold
from kitgen.styles import StyledText

_LONGEST_COST = 12
_MOST_PIPS = 8
_CODE = re.compile(r"[A-Za-z]{0,6}[-_ .]?\d+\w?")


class Entry(NamedTuple):
    """`column` is its place among the columns."""

    label: str
    value: str
    icon: str = ""
    column: int = 0


@dataclass(slots=True)
class Content:
    """`title` is empty where the card has no name but its `text`. `kinds` are its type and what else sorts it."""

    look: Look
    title: str = ""
    kinds: list[str] = field(default_factory=list)
    cost: str = ""
    pips: tuple[str, ...] = ()
    art: str = ""
    text: str = ""
    flavor: str = ""
    options: list[Entry] = field(default_factory=list)
    passages: list[Entry] = field(default_factory=list)
    facts: list[Entry] = field(default_factory=list)
    figures: list[Entry] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    answers: list[Entry] = field(default_factory=list)
    small_print: list[str] = field(default_factory=list)

    @property
    def has_details(self) -> bool:
        return bool(self.options or self.passages or self.facts or self.tags or self.flavor)


class _Head(NamedTuple):
    """What follows from the few fields that many cards have alike. `rest` has those that found no place."""

    look: Look
    kinds: tuple[str, ...]
    cost: str
    pips: tuple[str, ...]
    rest: tuple[tuple[str, str, Use], ...]


def is_a_sign(text: str) -> bool:
    """Such as an emoji or one Chinese character, which prints as it is. All else is the name of an icon."""
    return len(text) == 1 or not any(map(str.isalnum, text))


class ContentReader:
    """`looks` has those of the types, and of the values in the column that sorts the cards."""

    def __init__(self, columns: Columns, looks: Mapping[str, Look], typesetter: Typesetter) -> None:
        self.columns, self.looks, self.typesetter = columns, looks, typesetter
        self._lines = text_lines(columns.labels)
        self._order = {name: index for index, name in enumerate(columns.labels)}
        self._placed = {columns.sorter, *(name for name, use in columns.uses.items() if use is Use.PLACED)}
        self._half_twins = columns.game.pool.half_twins
        self._plain = Look(columns.game.color, columns.game.icon)
        # The field for each role, where one that no card has stands for none.
        self._field = {
            role: role * columns.plays(role) for role in ("id", "text", "flavor", "art", "type", "icon", "cost")
        }
        self._field["art"] *= "art" not in columns.absent
        self._head_fields = (
            self._field["type"],
            columns.sorter,
            columns.color,
            self._field["icon"],
            self._field["cost"],
        )
        self._heads: dict[tuple[object, ...], _Head] = {}
        self._figure = lru_cache(4096)(self._read_figure)

    def content(self, fields: Map) -> Content:
        head, named = self._head(fields), self._field
        card = Content(head.look, _text(fields.get("name")), [*head.kinds], head.cost, head.pips)
        card.text, card.flavor = _lines(fields.get(named["text"])), _text(fields.get(named["flavor"]))
        card.art = _text(fields.get(named["art"]))
        if self._lines:
            card.text = "\n".join(filter(None, (card.text, *(_text(fields.get(name)) for name in self._lines))))
        for name, value, use in head.rest:
            self._add(card, name, value, use)
        for name, value in fields.items():
            if name not in self._placed and value and not (name in self._half_twins and _is_twin(name, fields)):
                if type(value) is str and (figure := self._figure(name, value)):
                    card.figures.append(figure)
                else:
                    self._add(card, name, value, self.columns.uses.get(name, Use.PASSAGE))
        if self.columns.is_lettered and len(card.facts) + len(card.passages) == 1:
            _unlabel(card)
        identity = _text(fields.get(named["id"]))
        is_said = card.title in (card.text, card.art) or card.title in [
            entry.value for entry in card.answers + card.passages
        ]
        if is_said or (card.title == identity and card.text and _CODE.fullmatch(identity)):
            card.title = ""
        if identity and identity != card.title:
            card.small_print.insert(0, identity)
        return card

    def _head(self, fields: Map) -> _Head:
        values = [fields.get(name, "") for name in self._head_fields]
        if set(map(type, values)) != {str}:  # A styled or translated text equals others that print differently.
            return self._read_head(fields)
        key = (*values, self.columns.color in fields.spots)
        return self._heads.get(key) or self._heads.setdefault(key, self._read_head(fields))

    def _read_head(self, fields: Map) -> _Head:
        columns = self.columns
        kind, sort, paint, _, cost = (_text(fields.get(name)) for name in self._head_fields)
        kind_given, sort_given, paint_given, icon, _ = (
            str(as_text(original(fields.get(n)))) for n in self._head_fields
        )
        look, kinds, rest = self._choose_look(kind_given, sort_given), [kind] * bool(kind), []
        if columns.sorter == "color" and "_" in sort:  # Another program's name for a colour tells a player nothing.
            rest.append(("color", sort, Use.SMALL_PRINT))
        elif sort and columns.sorter != "name":
            speaks_for_itself = columns.is_lettered or columns.sorter in column_words("sorting")
            kinds.append(sort if speaks_for_itself else f"{columns.labels[columns.sorter]}: {sort}")
        written, named = written_color(paint_given), self._named_color(paint_given)
        # Colour is never the only signal, so a card's own word for one is printed too.
        is_said = columns.sorter == columns.color or fold(paint) in map(fold, kinds)
        if paint and not (written or is_said) and columns.color in fields.spots:
            if named:
                kinds.append(paint)
            else:
                rest.append((columns.color, paint, Use.FACT))
        is_file = IMAGE_NAME.fullmatch(icon)
        known = icon * ("icon" not in columns.absent) if is_file else icon and self.icon(icon)
        if icon and not (known or is_file) and is_a_sign(icon):
            kinds.insert(0, icon)
        pips = self._read_pips(cost) if cost else ()
        if len(cost) > _LONGEST_COST and not pips:
            rest.append(("cost", cost, Use.FACT))
        cost *= len(cost) <= _LONGEST_COST and not pips
        return _Head(Look(written or named or look.color, known or look.icon), tuple(kinds), cost, pips, tuple(rest))

    def _named_color(self, value: str) -> str | None:
        """A value that the game's `colors` do not have yet still gets one."""
        colors, name = self.columns.game.colors, fold(value)
        return colors.get(name) or named_color(value) or (choose_looks([name])[name].color if colors and name else None)

    def _read_figure(self, name: str, text: str) -> Entry | None:
        if self.columns.uses.get(name) is not Use.FIGURE or not FIGURE.fullmatch(text):
            return None
        return Entry(
            self.columns.labels.get(name, name), text, by_word("stat_icons").get(name, ""), self._order.get(name, 0)
        )

    def _choose_look(self, kind: str, sort: str) -> Look:
        family = type_family(sort or kind)
        look = self.looks.get(family, self._plain)
        icon = meaning(family, "type_icons") or meaning(family, "suit_icons") or look.icon
        return Look(named_color(family) or look.color, icon)

    def icon(self, name: str) -> str:
        """The built-in icon that is meant, as near as can be told from a name in another set of icons."""
        words = re.split(r"[\W_]+", name.lower())
        names = (
            name,
            "_".join(words),
            *(known for word in words for known in (by_word("symbols").get(word), word)),
        )
        return next((known for known in names if known and self.typesetter.icons.find(known)), "")

    def _read_pips(self, cost: str) -> tuple[str, ...]:
        """`{R}{R}`, `2GG`, `$$$` or `wood wood` as a symbol each; nothing for a cost that is not of that kind."""
        symbols = by_word("symbols")
        if re.fullmatch(r"(?:\{[^{}\s]{1,40}\}\s*)+", cost):
            parts = re.findall(r"\{([^{}]+)\}", cost)
        elif re.fullmatch(r"\d{0,2}(?:[B-DF-HJ-NP-Z]+|[^\w\s(){}.,+*/?-]+)", cost) and re.search(r"(\D)\1", cost):
            parts = re.findall(r"\d+|.", cost)
        else:
            parts = re.split(r"[\s,+]+", cost.lower())
            if len(set(parts)) == len(parts) or not all(part.isalpha() and self.icon(part) for part in parts):
                return ()
        if len(parts) > _MOST_PIPS or not self.typesetter.values.keys().isdisjoint(parts):
            return ()
        icons = [part if self.typesetter.icons.find(part) else symbols.get(part.lower()) for part in parts]
        pips = tuple(f"{{{icon}}}" if icon else part for icon, part in zip(icons, parts, strict=True))
        return pips if all(icon or len(part) <= 3 for icon, part in zip(icons, parts, strict=True)) else ()

    def _add(self, card: Content, name: str, value: object, use: Use) -> None:
        label = self.columns.labels.get(name, name)
        text = value if type(value) is str else _lines(value)
        if figure := self._figure(name, text):
            card.figures.append(figure)
        elif use is Use.LINE or (use is Use.MACHINERY and MACHINERY.fullmatch(text)):
            return
        elif use is Use.QUESTION:
            card.passages += [Entry(self.columns.labels["text"], card.text)] if card.text and card.text != text else []
            card.text = text
            if not card.kinds and card.look.icon == self._plain.icon and "icon" not in self.columns.game.settings:
                card.look = card.look._replace(icon="help_circle")
        elif use is Use.OPTION:
            items = [_text(item) for item in as_list(value)]
            markers = [option_marker(name) or "•"] if isinstance(value, str) else map(chr, range(65, 65 + len(items)))
            card.options += map(Entry, markers, items)
        elif use is Use.ANSWER:
            card.answers.append(Entry(label, text))
        elif use is Use.TICK and (ticked := is_tick(text)) is not None:
            card.tags += [label] * ticked
        elif use is Use.SMALL_PRINT and len(text) + sum(map(len, card.small_print)) < 30:
            card.small_print.append(f"{label} {text}" if name == "version" else text)
        elif use is not Use.PASSAGE and letters(text) <= 28 and letters(text + label) <= 42 and "\n" not in text:
            card.facts.append(Entry(label, text, "", self._order.get(name, 0)))
        else:
            card.passages.append(Entry(label, text))


def _unlabel(card: Content) -> None:
    """A column's letter tells nothing where no other is printed. Two short texts, such as opposites, are equals."""
    value = (card.facts or card.passages)[0].value
    if letters(value) <= 50 and card.title and not (card.text or card.figures or card.art):
        card.text = card.title = f"{card.title}\n–\n{value}"
    else:
        card.text = f"{card.text}\n{value}" if card.text else value
    card.facts, card.passages = [], []


def _text(value: object) -> str:
    """With its style codes, so that texts which differ only in style are not equal."""
    if type(value) is str or value is None:
        return value or ""
    text = as_text(value)
    return text.coded if isinstance(text, StyledText) else str(text)


def _is_twin(name: str, fields: Map) -> bool:
    return any(spot == fields.spots.get(name) and other != name for other, spot in fields.spots.items())


def _lines(value: object) -> str:
    """A list of sentences, or of records, has a line for each."""
    if not isinstance(value, list | dict):
        return _text(value)
    if isinstance(value, dict):
        return "\n".join(_record_parts(value))
    items = [" · ".join(list(_record_parts(item))) if isinstance(item, dict) else _text(item) for item in value]
    are_words = all(
        isinstance(item, str) and item.count(" ") < 3 and not item.endswith((".", "!", "?")) for item in value
    )
    return (", " if are_words else "\n").join([item for item in items if item])


def _record_parts(entries: dict[str, object]) -> Iterator[str]:
    for key, value in entries.items():
        if text := _text(value):
            if key in ("name", "title"):
                yield f"**{text}**"
            elif key in ("text", "description", "effect"):
                yield text
            else:
                yield f"{key.replace('_', ' ')}: {text}"
