"""Sorts a card's fields into the parts of the built-in card."""

import re
import zlib
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from kitgen import color
from kitgen.diagnostics import Problems
from kitgen.model.cards import Card
from kitgen.model.game import Game
from kitgen.source.files import IMAGE_NAME, TEMPLATES
from kitgen.source.values import as_text, fold, number
from kitgen.source.yaml_file import read_yaml
from kitgen.text.typesetter import Typesetter

_TEXT_LINE = re.compile(r"(?:line|text)_?\d+")
_MOST_STATS = 12


@cache
def _looks() -> dict[str, Any]:
    return read_yaml(TEMPLATES / "looks.yaml", Problems())


@cache
def _icons_by_word(group: str) -> dict[str, str]:
    return {word: icon for icon, words in _looks()[group].items() for word in words.split()}


@lru_cache(1024)
def type_family(card_type: str) -> str:
    """`Creature - Beast` and `Creature - Wizard` are one family."""
    return fold(re.split(r"\s[-–—]\s|[,:(]", card_type)[0])


class StockCards:
    def __init__(self, game: Game, typesetter: Typesetter, printed_types: Sequence[str]) -> None:
        self.game, self.typesetter = game, typesetter
        pool = game.pool
        self._labels = {
            name: label if label != name else name.replace("_", " ").capitalize() for name, label in pool.labels.items()
        }
        self._lines = [name for name in pool.labels if _TEXT_LINE.fullmatch(name)]
        self._lines.sort(key=lambda name: (len(name), name))
        own = () if game.is_lone_file else ("layout", "back")
        self._placed = {
            "name",
            "id",
            "copies",
            "card_size",
            "type",
            "text",
            "flavor",
            "art",
            *own,
            *pool.twins,
            *self._lines,
        }
        types = dict.fromkeys(as_text(card.fields.get("type")) for card in game.cards)
        # Types choose their colours in this order, which the print record keeps, so that a new type recolours no other.
        self.type_order = tuple(filter(None, dict.fromkeys(map(type_family, (*printed_types, *types)))))
        self._type_looks = self._choose_looks()
        # Equal stats are one object, which is what lets the layout reuse their drawing.
        self._stat = lru_cache(4096)(self._make_stat)
        self._stats = lru_cache(4096)(lambda pairs: tuple(self._stat(*pair) for pair in pairs))

    def _choose_looks(self) -> dict[str, tuple[str, str]]:
        """A colour and icon for each family of types."""
        colors, plain = _looks()["colors"], _looks()["plain_icons"]
        taken: set[int] = set()
        looks = {"": (self.game.color, self.game.icon)}
        for family in self.type_order:
            start = zlib.crc32(family.encode(errors="replace"))
            slot = next(
                (i % len(colors) for i in range(start, start + len(colors)) if i % len(colors) not in taken),
                start % len(colors),
            )
            taken.add(slot)
            words = [
                _icons_by_word("type_icons").get(word.removesuffix("s")) or _icons_by_word("type_icons").get(word)
                for word in re.split(r"[\W_]", family)
            ]
            looks[family] = (colors[slot], next(filter(None, reversed(words)), plain[slot % len(plain)]))
        return looks

    def _make_stat(self, name: str, value: str) -> dict[str, str]:
        return {
            "label": self._labels.get(name, name),
            "value": value,
            "icon": _icons_by_word("stat_icons").get(name, ""),
        }

    def parts(self, card: Card) -> dict[str, Any]:
        fields = card.fields
        card_type = as_text(fields.get("type"))
        paint, icon = self._type_looks.get(type_family(card_type)) or self._type_looks[""]
        cost, stats, details = "", list[tuple[str, str]](), []
        for name, raw in fields.items():
            if name in self._placed or not (value := raw if type(raw) is str else as_text(raw)):
                continue
            if name == "color" and (found := color.find(value)):
                paint = found
                if value.startswith("#") or name not in fields.spots:  # A colour's name is printed too.
                    continue
            if name == "cost" and len(value) <= 12:
                cost = value
            elif name == "icon" and (self.typesetter.icon(value) or IMAGE_NAME.fullmatch(value)):
                icon = value
            elif name == "back" and IMAGE_NAME.fullmatch(value):
                continue
            elif self._is_stat(name, value) and len(stats) < _MOST_STATS:
                stats.append((name, value))
            else:
                details.append({"label": self._labels.get(name, name), "value": value})
        text = as_text(fields.get("text"))
        if self._lines:
            text = "\n".join(filter(None, [text, *(as_text(fields.get(name)) for name in self._lines)]))
        return {
            "cost": cost,
            "color": paint,
            "icon": icon,
            "type": card_type,
            "text": text,
            "flavor": fields.get("flavor", ""),
            "art": fields.get("art", ""),
            "stats": self._stats(tuple(stats)),
            "details": details or (),
        }

    def _is_stat(self, name: str, value: str) -> bool:
        short = (
            (len(value) <= 6 and number(value) is not None)
            or (len(value) <= 3 and name in _icons_by_word("stat_icons"))
            or value in ("X", "x", "*")
        )
        return short and _fits_a_badge(self._labels.get(name, name))


@lru_cache(1024)
def _fits_a_badge(label: str) -> bool:
    return len(label) <= 24 and all(len(word) <= 12 for word in label.split())
