"""The variable `stock`: a card's fields sorted into parts, for layouts that build on the built-in card."""

from collections.abc import Sequence
from functools import lru_cache

from kitgen import color
from kitgen.draw.designs.looks import Look, type_family
from kitgen.draw.designs.paints import is_a_sign, type_looks
from kitgen.draw.text.icons import Icons
from kitgen.game.model.cards import Card
from kitgen.game.model.columns import Columns, Use, stat_icons
from kitgen.read.source.files import IMAGE_NAME
from kitgen.read.source.translated import original
from kitgen.read.source.values import as_text, fold, joined

_MOST_STATS = 12


class Stock:
    """`printed_types` are those on paper, which keep their colours."""

    def __init__(self, columns: Columns, icons: Icons, printed_types: Sequence[str]) -> None:
        self.columns, self.game, self._icons = columns, columns.game, icons
        pool = self.game.pool
        self._labels = {
            name: label if label != name else name.replace("_", " ").capitalize() for name, label in pool.labels.items()
        }
        self._lines = columns.having(Use.LINE)
        own = ("layout", "back") if self.game.names_layouts else ()
        self._placed = {"name", "id", "copies", "card_size", "type", "text", "flavor", "art", *own, *pool.twins}
        self._placed.update(self._lines)
        self._type_looks = type_looks(self.game, printed_types)
        # Equal stats are one object, which is what lets the layout reuse their drawing.
        self._stat = lru_cache(4096)(self._make_stat)
        self._stats = lru_cache(4096)(lambda pairs: tuple(self._stat(*pair) for pair in pairs))

    def _make_stat(self, name: str, value: str) -> dict[str, str]:
        return {"label": self._labels.get(name, name), "value": value, "icon": stat_icons().get(name, "")}

    def parts(self, card: Card) -> dict[str, object]:
        """The documented parts, whose values users' layouts rely on."""
        fields, game = card.fields.visible, self.game
        card_type = as_text(fields.get("type"))
        paint, icon = self._type_looks.get(type_family(as_text(original(card_type)))) or Look(game.color, game.icon)
        cost, stats, details = "", list[tuple[str, str]](), []
        for name, raw in fields.items():
            if name in self._placed or not (value := raw if type(raw) is str else as_text(raw)):
                continue
            if name == "color" and (found := game.colors.get(fold(original(value))) or color.find(original(value))):
                paint = found
                if value.startswith("#") or name not in fields.spots:  # A colour's name is printed too.
                    continue
            if name == "cost" and len(value) <= 12:
                cost = value
            elif name == "icon" and (self._icons.find(original(value)) or IMAGE_NAME.fullmatch(value)):
                icon = original(value)
            elif (name == "icon" and not is_a_sign(value)) or (name == "back" and IMAGE_NAME.fullmatch(value)):
                continue
            elif self.columns.is_figure(name, value) and len(stats) < _MOST_STATS:
                stats.append((name, value))
            else:
                details.append({"label": self._labels.get(name, name), "value": value})
        text = as_text(fields.get("text"))
        if self._lines:
            text = joined("\n", [line for line in (text, *(as_text(fields.get(name)) for name in self._lines)) if line])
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
