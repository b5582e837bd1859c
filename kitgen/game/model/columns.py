"""Tells from its name and its cells what each column is: to the built-in designs, to `stock` and to the statistics."""

import re
from collections.abc import Mapping
from enum import Enum, auto
from functools import cache

from kitgen.bundled import word_lists
from kitgen.game.model.game import Game
from kitgen.read.source.compare import amount
from kitgen.read.source.translated import original
from kitgen.read.source.values import as_text, field_name, fold
from kitgen.read.tables.columns import role_of

_SAMPLED_VALUES = 200
_FEWEST_CODES = 5
_CODE = re.compile(r"\S*[A-Za-z]\S*\d\d\S*")
_TEXT_LINE = re.compile(r"(?:line|text)_?\d+")
_LETTERS = re.compile("[A-Z]")
_NUMBERED = re.compile(r"(?:(\w+?)_?)?(\d{1,2}|(?<![^_])[a-f])")
FIGURE = re.compile(r"(?=.*\d)(?!.*[^\W\d]{4}).{1,6}|[Xx*?∞\-–—]|[+\-−]?X")
# A file's path, a web address, or a piece of a style sheet.
MACHINERY = re.compile(
    r"[^\n]*[^\s.]\.(?:png|jpe?g|webp|svg|gif|bmp|tiff?|psd|xcf|pdf|html?|css|tex|ttf|otf|ya?ml|json|xml|txt|mp3|wav)"
    r"|https?://\S+|(?:\{\s*[\w-]+\s*:[^{}]+\}\s*)+|(?:#|0x)[0-9a-f]{6}(?:[0-9a-f]{2})?",
    re.I,
)


class Use(Enum):
    """Where a column's cells go. PLACED ones have a place by their role, or are not for printing."""

    PLACED = auto()
    LINE = auto()
    QUESTION = auto()
    OPTION = auto()
    ANSWER = auto()
    TICK = auto()
    FIGURE = auto()
    FACT = auto()
    PASSAGE = auto()
    SMALL_PRINT = auto()
    MACHINERY = auto()


@cache
def column_words(purpose: str) -> tuple[str, ...]:
    return tuple(word_lists("columns")[purpose].split())


@cache
def stat_icons() -> dict[str, str]:
    return {word: icon for icon, words in word_lists("columns")["stat_icons"].items() for word in words.split()}


def option_marker(name: str) -> str:
    """The 2 of `Option 2`, and the B of `b`."""
    found = _NUMBERED.fullmatch(name)
    is_option = found and (found[1] in column_words("option") if found[1] else found[2].isalpha())
    return found[2].upper() if found and is_option else ""


def is_flash_cards(game: Game) -> bool:
    return any(word in game.pool.labels for word in column_words("question"))


def back_field(game: Game) -> str:
    """The field that may hold words for the back. It may have another name only where no back is designed."""
    is_plain = not game.names_layouts or (is_flash_cards(game) and not game.back)
    names = column_words("back") if is_plain else ("back",)
    return next((name for name in names if name in game.pool.labels), "")


class Columns:
    """`values` has how often each text stands in each column, as far as a sample shows."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.labels = {name: _readable(_as_typed(label, game.pool.labels)) for name, label in game.pool.labels.items()}
        self.is_lettered = _LETTERS.fullmatch(game.pool.labels.get("name", "")) is not None and "b" in self.labels
        self.values: dict[str, dict[str, int]] = {name: {} for name in self.labels}
        for card in game.cards:
            for name, value in card.fields.visible.items():
                seen = self.values.setdefault(name, {})
                if len(seen) < _SAMPLED_VALUES and (text := value if type(value) is str else as_text(original(value))):
                    seen[text] = seen.get(text, 0) + 1
        self.question, self.back = self._first("question"), back_field(game)
        self._roles = {"name", "id", "copies", "card_size", "type", "cost", "text", "flavor", "art", "color", "icon"}
        self._roles -= game.pool.unused - {"name"}
        self.uses = {name: self._use(name, seen) for name, seen in self.values.items()}

    def plays(self, role: str) -> bool:
        return role in self._roles

    def having(self, use: Use) -> list[str]:
        """The filled ones, in the file's order; but `line1` comes before `line2`."""
        found = [name for name, own in self.uses.items() if own is use and self.values[name]]
        return sorted(found, key=lambda name: (len(name), name)) if use is Use.LINE else found

    def is_figure(self, name: str, text: str) -> bool:
        """Whether this cell, with its header, suits a badge."""
        return self.uses.get(name) is Use.FIGURE and self.fits_a_badge(name) and bool(FIGURE.fullmatch(text))

    def fits_a_badge(self, name: str) -> bool:
        return len(label := self.labels[name]) <= 24 and all(len(word) <= 12 for word in label.split())

    def affects_play(self, name: str) -> bool:
        is_for_show = name in column_words("alone") or not set(name.split("_")).isdisjoint(column_words("for_show"))
        is_aside = self.uses[name] in (Use.SMALL_PRINT, Use.MACHINERY) or role_of(name) in ("flavor", "art", "icon")
        return not (is_for_show or is_aside)

    def holds_amounts(self, name: str) -> bool:
        """Numbers of which more is more. They may have units, and so be too long for a badge."""
        seen = self.values[name]
        numbers = sum(times for text, times in seen.items() if amount(text) is not None)
        return numbers * 2 > sum(seen.values()) and set(name.split("_")).isdisjoint(("text", *column_words("unscaled")))

    def _first(self, purpose: str) -> str:
        return next((name for name in column_words(purpose) if self.values.get(name)), "")

    def _use(self, name: str, seen: dict[str, int]) -> Use:
        pool, answer = self.game.pool, self._first("answer")
        is_quiz = bool(self.question or (answer and answer not in pool.twins))
        if name == self.question:
            return Use.QUESTION
        if is_quiz and name in (answer, self._first("explanation")):
            return Use.ANSWER
        if is_quiz and (option_marker(name) or name in column_words("option")):
            return Use.OPTION
        if name in (*self._roles, self.back) or name in pool.twins or (name == "layout" and self.game.names_layouts):
            return Use.PLACED
        if _TEXT_LINE.fullmatch(name):
            return Use.LINE
        if all(MACHINERY.fullmatch(text) for text in seen):
            return Use.MACHINERY
        is_credit = name in column_words("small_print") and (name == "version" or not all(map(FIGURE.fullmatch, seen)))
        if is_credit or (name in column_words("serial") and self._counts_up(seen)):
            return Use.SMALL_PRINT
        if name == "id" or (self.is_lettered and name == "a" and _numbers_the_rows(seen)):
            return Use.SMALL_PRINT
        if "id" in name.split("_") and self.plays("id") and len(seen) == sum(seen.values()) > 2:
            return Use.SMALL_PRINT
        if len(seen) == sum(seen.values()) >= _FEWEST_CODES and all(_CODE.fullmatch(t[:40]) for t in seen):
            return Use.SMALL_PRINT  # Such as CORE-017.
        # A lone X under Power is a figure, and a lone N a letter.
        is_ticked = all(is_tick(text) is not None for text in seen) and name not in stat_icons()
        if is_ticked and set(map(fold, seen)) not in ({"n"}, {"y"}):
            return Use.TICK
        if _mostly(seen, [text for text in seen if FIGURE.fullmatch(text)]):
            return Use.FIGURE
        return (
            Use.FACT if _mostly(seen, [t for t in seen if letters(t) <= 20 and t[-1] not in ".!?。"]) else Use.PASSAGE
        )

    def _counts_up(self, seen: dict[str, int]) -> bool:
        """Whether these are running numbers. On cards that say little else, they may be the cards' values."""
        is_running = len(seen) >= max(12, 0.6 * sum(seen.values())) and all(map(str.isdecimal, seen))
        return is_running and any(
            len(text) > 25 for name, other in self.values.items() for text in other if name != "name"
        )


def letters(text: str) -> int:
    """In letters, where a Chinese or Japanese character is as wide as two."""
    return len(text) if text.isascii() else len(text) + sum("\u2e80" <= character < "\ufde0" for character in text)


def is_tick(text: str) -> bool | None:
    """None for what is neither a tick nor an empty box."""
    word = fold(text)
    return True if word in column_words("ticked") else False if word in (*column_words("unticked"), "") else None


def _numbers_the_rows(seen: dict[str, int]) -> bool:
    return len(seen) >= 15 and list(seen.items()) == [(str(row + 1), 1) for row in range(len(seen))]


def _mostly(seen: dict[str, int], some: list[str]) -> bool:
    return sum(seen[text] for text in some) >= 0.8 * sum(seen.values())


def _as_typed(label: str, labels: Mapping[str, str]) -> str:
    """Headers that differ only in a sign are numbered to give each a field. A player needs no such number."""
    stem, _, count = label.rpartition(" ")
    first = labels.get(field_name(stem)) if count.isdecimal() else None
    return stem if first and not (first + stem).isascii() and fold(first) != fold(stem) else label


def _readable(label: str) -> str:
    """`mp_cost`, `nbCartes` and `dica1` as words."""
    if " " not in label:
        label = re.sub(r"(?<=[a-z])(?=[A-Z][a-z]|\d+$)", " ", label)
    label = label[:1].upper() + label[1:]
    return label.replace("_", " ").strip() or label
