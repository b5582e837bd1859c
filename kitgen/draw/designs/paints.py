"""Gives a game's cards their colours, icons and cost symbols, as tables that a layout looks them up in."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property

from kitgen import color
from kitgen.diagnostics import Invalid
from kitgen.draw.designs.looks import Look, choose_looks, icon_words, meaning, named_color, type_family, written_color
from kitgen.draw.text.icons import Icons
from kitgen.game.model.columns import Columns, Use, column_words
from kitgen.game.model.game import Game
from kitgen.read.source.files import IMAGE_NAME, is_file
from kitgen.read.source.translated import original
from kitgen.read.source.values import as_text, field_name, fold

_MOST_SORTS, _MOST_PIPS, _MOST_LISTED = 12, 8, 24
# That of a game which has chosen none. It tells nothing about a card.
_NO_ICON = "cards"
_SUBTYPE = re.compile(r"\s[-–—]\s|[,:(]")
# In `order`, it parts the name of a column that sorts the cards from one of its values.
_OF = "::"
Cell = Callable[[str], str]


def is_a_sign(text: str) -> bool:
    """Such as an emoji or one Chinese character, which prints as it is. All else is the name of an icon."""
    return len(text) == 1 or not any(map(str.isalnum, text))


def families(game: Game, field: str, printed: Iterable[str]) -> tuple[str, ...]:
    return tuple(filter(None, dict.fromkeys(map(type_family, (*printed, *_values(game, field))))))


def type_looks(game: Game, printed: Sequence[str]) -> dict[str, Look]:
    return choose_looks(families(game, "type", [entry for entry in printed if _OF not in entry]))


def _values(game: Game, field: str) -> list[str]:
    own = [card.fields[field] for card in game.cards if field in card.fields and field not in card.fields.hidden]
    return [*filter(None, dict.fromkeys([v if type(v) is str else str(as_text(original(v))) for v in own]))]


class Paints:
    """`printed` is the `order` of the cards that are on paper."""

    def __init__(self, columns: Columns, icons: Icons, printed: Sequence[str]) -> None:
        self.columns, self.game, self._icons, self._printed = columns, columns.game, icons, printed
        self._sorted = [entry.split(_OF, 1) for entry in printed if _OF in entry]

    @cached_property
    def _type_looks(self) -> dict[str, Look]:
        return type_looks(self.game, self._printed)

    @property
    def order(self) -> tuple[str, ...]:
        """The order in which types choose their colours. The print record keeps it, so a new one recolours none."""
        return (*self._type_looks, *(self.sorter + _OF + family for family in self._sorts))

    @cached_property
    def sorter(self) -> str:
        """The column that gives the cards their colours where the type cannot, or nothing."""
        values, cards = self.columns.values, self.game.cards
        fit = list(filter(self._may_sort, values))
        if kept := next((name for name in (*fit, "name") if name in dict(self._sorted)), ""):
            return kept
        types = values.get("type", {})
        if len(set(map(type_family, types))) > 1 and sum("type" in card.fields for card in cards) * 2 > len(cards):
            return ""
        named = [name for name in column_words("sorting") if name in fit and len(values[name]) > 1]
        even = [name for name in fit if 1 < len(values[name]) <= min(len(cards) / 3, _MOST_SORTS)]
        even = [name for name in even if sum(values[name].values()) >= len(cards) * 0.8]
        # Where a few names each come many times and there is no type, each name is a kind of its own.
        names = len(values.get("name", ()))
        is_few = self.game.is_lone_file and 1 < names <= _MOST_SORTS and not (types or self.color_column)
        is_suit = field_name(self.game.pool.labels.get("name", "")) in column_words("sorting")
        by_name = ["name"] if is_suit or (is_few and sum(card.copies for card in cards) >= 3 * names) else []
        return next(iter([*named, *even, *by_name]), "")

    def _may_sort(self, name: str) -> bool:
        seen = self.columns.values[name]
        is_wordy = self.columns.uses[name] is Use.FACT or (name == "color" and not any(map(written_color, seen)))
        return is_wordy and 0 < len(seen) <= 2 * _MOST_SORTS and min(map(len, seen)) > 2

    @cached_property
    def _sorts(self) -> tuple[str, ...]:
        printed = [value for field, value in self._sorted if field == self.sorter]
        return families(self.game, self.sorter, printed) if self.sorter else ()

    @cached_property
    def color_column(self) -> str:
        """The one with that role, or else one that holds nothing but the codes of colours."""
        columns = self.columns
        coded = (name for name in columns.having(Use.MACHINERY) if not re.search("text|font", name))
        fit = (name for name in coded if all(map(written_color, columns.values[name])))
        return "" if not columns.plays("color") else "color" if columns.values.get("color") else next(fit, "")

    @cached_property
    def color_word(self) -> str:
        """The column of colours, if the cards themselves have words in it."""
        name = self.color_column
        own = (card.fields[name] for card in self.game.cards if name in card.fields.spots)
        return name if any(not written_color(as_text(original(value))) for value in own) else ""

    @cached_property
    def _looks(self) -> dict[str, Look]:
        found = {}
        for family, look in (self._type_looks | choose_looks(self._sorts)).items():
            icon = meaning(family, "type_icons") or meaning(family, "suit_icons") or look.icon
            found[family] = Look(named_color(family) or look.color, icon)
        return found

    @cached_property
    def _kinds(self) -> list[str]:
        """The columns that give a card its look. The first that it has wins."""
        has_type = self.columns.plays("type") and self.columns.values.get("type")
        is_enough = self.sorter and all(self.sorter in card.fields for card in self.game.cards)
        return [*filter(None, [self.sorter]), *["type"] * bool(has_type and not is_enough)]

    @property
    def has_icons(self) -> bool:
        return bool(self._kinds or self._own_icons or self.columns.question) or self.game.icon != _NO_ICON

    def tables(self, cell: Cell) -> dict[str, object]:
        """What a design's layouts have under `with`. They end in `paint` and `symbol`, the card's colour and icon."""
        colors, icons, paint, symbol = dict[str, str](), dict[str, str](), list[str](), list[str]()
        is_listed = bool(self.game.colors) and self.color_column == "color"
        if name := self.color_column:
            own = {word: written_color(word) or named_color(word) or "" for word in _values(self.game, name)}
            if is_listed or all(own[word] and own[word] == color.find(word) for word in own):
                paint.append("own_color" if is_listed else f"card.{name}")
            elif any(own.values()):
                colors |= {word: code for word, code in own.items() if code}
                paint.append(f"colors[{cell(name)}]")
        if self._own_icons:
            is_plain = all(word == self._own_icons.get(word) for word in _values(self.game, "icon"))
            icons |= {} if is_plain else self._own_icons
            symbol.append(cell("icon") if is_plain else f"icons[{cell('icon')}]")
        is_painted = (is_listed or paint == ["card.color"]) and all("color" in card.fields for card in self.game.cards)
        for key, words in self._keys(cell):
            looks = {word: look for word in words if (look := self._looks.get(type_family(word)))}
            icons = {word: look.icon for word, look in looks.items()} | icons
            symbol.append(f"icons[{key}]")
            if not is_painted:
                colors = {word: look.color for word, look in looks.items()} | colors
                paint.append(f"colors[{key}]")
        is_quiz = self.columns.question and "icon" not in self.game.settings
        found: dict[str, object] = {"own_color": "{{ card.color }}" * is_listed, "card": "{{ visible }}"}
        found |= {"colors": colors, "icons": icons, "costs": self.costs}
        last = {"paint": (*paint, "game.color"), "symbol": (*symbol, "'help_circle'" if is_quiz else "game.icon")}
        for name, (first, *others) in last.items():
            found[name] = "{{ " + first + "".join(f" | default({other})" for other in others) + " }}"
        return {name: value for name, value in found.items() if value}

    def _keys(self, cell: Cell) -> Iterator[tuple[str, list[str]]]:
        """Of many types such as `Creature - Beast`, a table lists only what comes before the dash."""
        for name in self._kinds:
            words = _values(self.game, name)
            signs = [found[0] for word in words if (found := _SUBTYPE.search(word))]
            if signs and len(words) > _MOST_LISTED:
                sign = max(dict.fromkeys(signs), key=signs.count)
                yield f"{cell(name)} | split({sign!r}) | first", [word.split(sign)[0].strip() for word in words]
            else:
                yield cell(name), words

    @cached_property
    def _own_icons(self) -> dict[str, str]:
        """The icon or file for each word in the cards' column of icons, where there is one."""
        words = _values(self.game, "icon") if self.columns.plays("icon") else ()
        found = {w: w * ("icon" not in self.absent) if IMAGE_NAME.fullmatch(w) else self.icon(w) for w in words}
        return {word: icon for word, icon in found.items() if icon}

    def icon(self, name: str) -> str:
        """The built-in icon that is meant, as near as can be told from a name in another set of icons."""
        words = re.split(r"[\W_]+", name.lower())
        names = (name, "_".join(words), *(known for word in words for known in (icon_words().get(word), word)))
        return next((known for known in names if known and self._icons.find(known)), "")

    @cached_property
    def costs(self) -> dict[str, str]:
        """Costs such as `2GG`, `$$$` or `wood wood`, each with its symbols."""
        found = {cost: self._symbols(cost) for cost in _values(self.game, "cost") if not cost.isdecimal()}
        return {cost: symbols for cost, symbols in found.items() if symbols}

    def _symbols(self, cost: str) -> str:
        if re.fullmatch(r"\d{0,2}(?:[B-DF-HJ-NP-Z]+|[$€£]+)", cost) and re.search(r"(\D)\1", cost):
            parts = [icon_words().get(part, part) for part in re.findall(r"\d+|.", cost)]
        else:
            words = re.split(r"[\s,+]+", cost.lower())
            parts = [self.icon(word) * word.isalpha() for word in words] if len(set(words)) < len(words) else []
        is_fit = all(parts) and len(parts) <= _MOST_PIPS and self.game.values.keys().isdisjoint(parts)
        return "".join(f"{{{part}}}" for part in parts) if is_fit else ""

    @cached_property
    def absent(self) -> list[str]:
        """Of art and icons, the columns whose pictures are elsewhere: not one of several can be found."""
        named = {role: self.columns.values.get(role, ()) for role in ("art", "icon") if self.columns.plays(role)}
        files = {role: [n for n in names if role == "art" or IMAGE_NAME.fullmatch(n)] for role, names in named.items()}
        return [role for role, names in files.items() if len(names) > 2 and not any(map(self._may_exist, names))]

    def _may_exist(self, name: str) -> bool:
        game = self.game
        try:
            return name in game.pictures or is_file(game.folder.locate(name)) or bool(game.folder.picture(name))
        except Invalid:  # That is an error of its own, which drawing it reports.
            return True


def painted(game: Game, word: str) -> str:
    """A value that the game's `colors` do not have yet still gets a colour."""
    name = fold(word)
    return game.colors.get(name) or written_color(word) or named_color(word) or choose_looks([name])[name].color
