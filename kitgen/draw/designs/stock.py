"""What the built-in card knows of a game: `stock_face` for itself, and `stock` for layouts that build on it."""

from collections.abc import Collection, Sequence
from functools import cached_property, lru_cache

from kitgen import color
from kitgen.diagnostics import Problems
from kitgen.draw.designs.columns import Columns, back_field, is_flash_cards, text_lines
from kitgen.draw.designs.content import ContentReader, is_a_sign
from kitgen.draw.designs.face import StockFaces
from kitgen.draw.designs.looks import Look, by_word, choose_looks
from kitgen.draw.designs.looks import type_family as type_family
from kitgen.draw.text.typesetter import Typesetter
from kitgen.game.model.cards import Card
from kitgen.game.model.game import Game
from kitgen.game.model.sizes import Size
from kitgen.read.source.files import IMAGE_NAME
from kitgen.read.source.translated import original
from kitgen.read.source.values import as_text, fold, joined, number
from kitgen.read.template.expression import Read

_MOST_STATS = 12
_SAMPLED_CARDS = 60
# In `type_order`, it parts the name of a column that sorts the cards from one of its values.
_OF = "::"


class StockCards:
    """`printed_types` is the `type_order` of the cards that are on paper."""

    def __init__(self, game: Game, typesetter: Typesetter, printed_types: Sequence[str]) -> None:
        self.game, self.typesetter = game, typesetter
        pool = game.pool
        self._labels = {
            name: label if label != name else name.replace("_", " ").capitalize() for name, label in pool.labels.items()
        }
        self._lines = text_lines(pool.labels)
        own = ("layout", "back") if game.names_layouts else ()
        self._placed = {"name", "id", "copies", "card_size", "type", "text", "flavor", "art", *own, *pool.twins}
        self._placed.update(self._lines)
        self._printed_sorts = [entry.split(_OF, 1) for entry in printed_types if _OF in entry]
        self._types = self._families("type", [entry for entry in printed_types if _OF not in entry])
        self._type_looks = choose_looks(self._types)
        # With layouts of its own, a game that names a back which is not among them has made a typo.
        self._back = back_field(game) if is_flash_cards(game) or not game.layout_files else ""
        self._is_reported = False
        # Equal stats are one object, which is what lets the layout reuse their drawing.
        self._stat = lru_cache(4096)(self._make_stat)
        self._stats = lru_cache(4096)(lambda pairs: tuple(self._stat(*pair) for pair in pairs))

    def _families(self, field: str, printed: Sequence[str]) -> tuple[str, ...]:
        values = dict.fromkeys(as_text(original(card.fields.visible.get(field))) for card in self.game.cards)
        return tuple(filter(None, dict.fromkeys(map(type_family, (*printed, *values)))))

    @property
    def type_order(self) -> tuple[str, ...]:
        """The order in which types choose their colours. The print record keeps it, so a new one recolours none."""
        return (*self._types, *(self._columns.sorter + _OF + family for family in self._sorts))

    @cached_property
    def _columns(self) -> Columns:
        return Columns(self.game, {field for field, _ in self._printed_sorts})

    @cached_property
    def _sorts(self) -> tuple[str, ...]:
        sorter = self._columns.sorter
        return (
            self._families(sorter, [value for field, value in self._printed_sorts if field == sorter]) if sorter else ()
        )

    @cached_property
    def _reader(self) -> ContentReader:
        return ContentReader(self._columns, self._type_looks | choose_looks(self._sorts), self.typesetter)

    @cached_property
    def _faces(self) -> StockFaces:
        cards = [card for card in self.game.cards if not card.is_blank]
        sample = cards[:: len(cards) // _SAMPLED_CARDS + 1]
        return StockFaces(lambda: (self._reader.content(card.fields.visible) for card in sample), self.game.language)

    def face(self, card: Card, size: Size, tight: bool = False) -> dict[str, object]:
        return self._faces.face(self._reader.content(card.fields.visible), size, tight)

    def back_words(self, card: Card) -> str:
        return as_text(card.fields.visible.get(self._back)) if self._back else ""

    def unknown_icon(self, card: Card, reads: Collection[Read]) -> str:
        """The card's icon, if there is none of that name, and a layout that `reads` these would show it."""
        name = str(as_text(original(card.fields.visible.get("icon"))))
        if not name or self.typesetter.icons.find(name) or IMAGE_NAME.fullmatch(name) or is_a_sign(name):
            return ""
        if any(read[0] == "stock_face" for read in reads):
            return name if self._columns.plays("icon") and not self._reader.icon(name) else ""
        return name if {("stock", "icon"), ("stock", "details")}.intersection(reads) else ""

    def report(self, card: Card, problems: Problems) -> None:
        """Once, when the first card is drawn with `face`."""
        if not self._is_reported:
            self._is_reported = True
            self._columns.report(card.fields, problems)

    def _make_stat(self, name: str, value: str) -> dict[str, str]:
        return {
            "label": self._labels.get(name, name),
            "value": value,
            "icon": by_word("stat_icons").get(name, ""),
        }

    def parts(self, card: Card) -> dict[str, object]:
        """The documented parts, whose values users' layouts rely on."""
        fields = card.fields.visible
        card_type = as_text(fields.get("type"))
        paint, icon = self._type_looks.get(type_family(as_text(original(card_type)))) or Look(
            self.game.color, self.game.icon
        )
        cost, stats, details = "", list[tuple[str, str]](), []
        for name, raw in fields.items():
            if name in self._placed or not (value := raw if type(raw) is str else as_text(raw)):
                continue
            if name == "color" and (
                found := self.game.colors.get(fold(original(value))) or color.find(original(value))
            ):
                paint = found
                if value.startswith("#") or name not in fields.spots:  # A colour's name is printed too.
                    continue
            if name == "cost" and len(value) <= 12:
                cost = value
            elif name == "icon" and (self.typesetter.icons.find(original(value)) or IMAGE_NAME.fullmatch(value)):
                icon = original(value)
            elif (name == "icon" and not is_a_sign(value)) or (name == "back" and IMAGE_NAME.fullmatch(value)):
                continue
            elif self._is_stat(name, value) and len(stats) < _MOST_STATS:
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

    def _is_stat(self, name: str, value: str) -> bool:
        short = (
            (len(value) <= 6 and number(value) is not None)
            or (len(value) <= 3 and name in by_word("stat_icons"))
            or value in ("X", "x", "*")
        )
        return short and _fits_a_badge(self._labels.get(name, name))


@lru_cache(1024)
def _fits_a_badge(label: str) -> bool:
    return len(label) <= 24 and all(len(word) <= 12 for word in label.split())
