"""Sorts one card's fields into what the built-in card says, before any size is chosen."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from kitgen.layout.stock_columns import FIGURE, MACHINERY, Columns, Use, is_tick, letters, option_marker, text_lines
from kitgen.layout.stock_looks import Look, by_word, column_words, meaning, named_color, type_family, written_color
from kitgen.source.files import IMAGE_NAME
from kitgen.source.translated import original
from kitgen.source.values import Map, as_list, as_text, fold
from kitgen.styles import StyledText
from kitgen.text.typesetter import Typesetter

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


class Sorter:
    """`looks` has those of the types, or of the values in the column that sorts the cards."""

    def __init__(self, columns: Columns, looks: Mapping[str, Look], typesetter: Typesetter) -> None:
        self.columns, self.looks, self.typesetter = columns, looks, typesetter
        self._lines = text_lines(columns.labels)
        self._order = {name: index for index, name in enumerate(columns.labels)}
        self._placed = {columns.sorter, *(name for name, use in columns.uses.items() if use is Use.PLACED)}
        self._half_twins = columns.game.pool.half_twins
        self._plain = Look(columns.game.color, columns.game.icon)
        self._pips = lru_cache(1024)(self._read_pips)
        self._look = lru_cache(1024)(self._choose_look)

    def content(self, fields: Map) -> Content:
        columns = self.columns
        kind, sort = self._role(fields, "type"), _text(fields.get(columns.sorter))
        look = self._look(kind and _untranslated(fields, "type"), sort and _untranslated(fields, columns.sorter))
        card = Content(look, _text(fields.get("name")), [kind] * bool(kind))
        if sort and columns.sorter != "name":
            speaks_for_itself = columns.sorter in column_words("sorting")
            card.kinds.append(sort if speaks_for_itself else f"{columns.labels[columns.sorter]}: {sort}")
        text = _lines(fields.get("text")) if columns.plays("text") else ""
        if self._lines:
            text = "\n".join([line for line in (text, *(_text(fields.get(n)) for n in self._lines)) if line])
        card.text, card.flavor = text, self._role(fields, "flavor")
        self._add_roles(card, fields)
        for name, value in fields.items():
            if name not in self._placed and value and not (name in self._half_twins and _is_twin(name, fields)):
                self._add(card, name, value, columns.uses.get(name, Use.PASSAGE))
        identity = self._role(fields, "id")
        is_said = card.title == card.text or card.title in [entry.value for entry in card.answers + card.passages]
        if is_said or (card.title == identity and card.text and _CODE.fullmatch(identity)):
            card.title = ""
        if identity and identity != card.title:
            card.small_print.insert(0, identity)
        return card

    def _role(self, fields: Map, role: str) -> str:
        return _text(fields.get(role)) if self.columns.plays(role) else ""

    def _choose_look(self, kind: str, sort: str) -> Look:
        family = type_family(sort or kind)
        look = self.looks.get(family, self._plain)
        icon = meaning(family, "type_icons") or meaning(family, "suit_icons") or look.icon
        return Look(named_color(family) or look.color, icon)

    def _add_roles(self, card: Content, fields: Map) -> None:
        columns = self.columns
        if paint := _text(fields.get(columns.color)):
            found = written_color(code := _untranslated(fields, columns.color)) or named_color(code)
            card.look = Look(found or card.look.color, card.look.icon)
            # Colour is never the only signal, so the word for one is printed too.
            if not written_color(code) and columns.color in fields.spots and fold(paint) not in map(fold, card.kinds):
                if found:
                    card.kinds.append(paint)
                else:
                    self._add(card, columns.color, paint, Use.FACT)
        if icon := columns.plays("icon") and _untranslated(fields, "icon"):
            is_file = IMAGE_NAME.fullmatch(icon)
            if known := icon * ("icon" not in columns.absent) if is_file else self._icon(icon):
                card.look = card.look._replace(icon=known)
            elif not is_file and not icon.isascii():
                card.kinds.insert(0, icon)
            elif not is_file:  # It is in the small print for whoever draws the icons.
                self._add(card, "icon", icon, Use.SMALL_PRINT)
        if "art" not in columns.absent:
            card.art = self._role(fields, "art")
        if cost := self._role(fields, "cost"):
            card.pips = self._pips(cost)
            if len(cost) <= _LONGEST_COST and not card.pips:
                card.cost = cost
            elif not card.pips:
                self._add(card, "cost", fields["cost"], Use.FACT)

    def _icon(self, name: str) -> str:
        """The built-in icon that is meant, as near as can be told from a name in another set of icons."""
        words = re.split(r"[\W_]+", name.lower())
        names = (
            name,
            "_".join(words),
            *(known for word in words[::-1] for known in (by_word("symbols").get(word), word)),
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
            if len(set(parts)) == len(parts) or not all(part.isalpha() and self._icon(part) for part in parts):
                return ()
        if len(parts) > _MOST_PIPS or not self.typesetter.values.keys().isdisjoint(parts):
            return ()
        icons = [part if self.typesetter.icons.find(part) else symbols.get(part.lower()) for part in parts]
        pips = tuple(f"{{{icon}}}" if icon else part for icon, part in zip(icons, parts, strict=True))
        return pips if all(icon or len(part) <= 3 for icon, part in zip(icons, parts, strict=True)) else ()

    def _add(self, card: Content, name: str, value: object, use: Use) -> None:
        label = self.columns.labels.get(name, name)
        text = value if type(value) is str else _lines(value)
        if use is Use.FIGURE and FIGURE.fullmatch(text):
            card.figures.append(Entry(label, text, by_word("stat_icons").get(name, ""), self._order.get(name, 0)))
        elif use is Use.LINE or (use is Use.MACHINERY and MACHINERY.fullmatch(text)):
            return
        elif use is Use.QUESTION:
            card.passages += [Entry(self.columns.labels["text"], card.text)] if card.text and card.text != text else []
            card.text = text
            if not card.kinds and card.look.icon == self._plain.icon and "icon" not in self.columns.game.settings:
                card.look = card.look._replace(icon="help_circle")
        elif use is Use.OPTION:
            items = [_text(item) for item in as_list(value)]
            markers = [option_marker(name)] if isinstance(value, str) else map(chr, range(65, 65 + len(items)))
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


def _text(value: object) -> str:
    """With its style codes, so that texts which differ only in style are not equal."""
    if type(value) is str or value is None:
        return value or ""
    text = as_text(value)
    return text.coded if isinstance(text, StyledText) else str(text)


def _untranslated(fields: Map, name: str) -> str:
    value = fields.get(name)
    return value if type(value) is str else str(as_text(original(value)))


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
