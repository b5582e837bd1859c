"""Works out, from its name and its cells, what each column is to the built-in card."""

import re
from collections.abc import Collection, Mapping
from enum import Enum, auto
from functools import cached_property

from kitgen.diagnostics import Invalid, Problems, listing, quoted
from kitgen.draw.designs.looks import by_word, column_words, type_family, written_color
from kitgen.game.model.game import Game
from kitgen.read.source.files import IMAGE_NAME, is_file
from kitgen.read.source.translated import original
from kitgen.read.source.values import Map, as_text, field_name, fold

_SAMPLED_VALUES = 200
_MOST_SORTS = 12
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


def text_lines(names: Collection[str]) -> list[str]:
    """Fields such as `line1` and `line2`, which are the text, in their order."""
    return sorted(filter(_TEXT_LINE.fullmatch, names), key=lambda name: (len(name), name))


def option_marker(name: str) -> str:
    """The 2 of `Option 2`, and the B of `b`."""
    found = _NUMBERED.fullmatch(name)
    is_option = found and (found[1] in column_words("option") if found[1] else found[2].isalpha())
    return found[2].upper() if found and is_option else ""


def is_flash_cards(game: Game) -> bool:
    return any(word in game.pool.labels for word in column_words("question"))


def back_field(game: Game) -> str:
    """The field that may hold words for the back. It may have another name only where no back is designed."""
    is_plain = not game.names_layouts or (is_flash_cards(game) and not (game.layout_files or game.back))
    names = column_words("back") if is_plain else ("back",)
    return next((name for name in names if name in game.pool.labels), "")


class Columns:
    """`remembered` are the columns that sorted the cards on paper."""

    def __init__(self, game: Game, remembered: Collection[str]) -> None:
        self.game, self.remembered = game, remembered
        self.labels = {name: _readable(_as_typed(label, game.pool.labels)) for name, label in game.pool.labels.items()}
        self.is_lettered = _LETTERS.fullmatch(game.pool.labels.get("name", "")) is not None and "b" in self.labels
        self._values: dict[str, dict[str, int]] = {name: {} for name in self.labels}
        for card in game.cards:
            for name, value in card.fields.visible.items():
                seen = self._values.setdefault(name, {})
                if len(seen) < _SAMPLED_VALUES and (text := value if type(value) is str else as_text(original(value))):
                    seen[text] = seen.get(text, 0) + 1
        self.question, self.back = self._first("question"), back_field(game)
        self._roles = {"name", "id", "copies", "card_size", "type", "cost", "text", "flavor", "art", "color", "icon"}
        self._roles -= game.pool.unused - {"name"}
        self.uses = {name: self._use(name, seen) for name, seen in self._values.items()}

    def plays(self, role: str) -> bool:
        return role in self._roles

    def _first(self, purpose: str) -> str:
        return next((name for name in column_words(purpose) if self._values.get(name)), "")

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
        # A lone X under Power is a figure, and a lone N a letter.
        is_ticked = all(is_tick(text) is not None for text in seen) and name not in by_word("stat_icons")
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
            len(text) > 25 for name, other in self._values.items() for text in other if name != "name"
        )

    @cached_property
    def sorter(self) -> str:
        """The column that gives the cards their colours where the type cannot, or nothing."""
        fit = [name for name in self._values if self._may_sort(name)]
        if kept := next((name for name in (*fit, "name") if name in self.remembered), ""):
            return kept
        types, cards = self._values.get("type", {}), len(self.game.cards)
        if len(set(map(type_family, types))) > 1 and (sum(types.values()) * 2 > cards or len(types) == _SAMPLED_VALUES):
            return ""
        named = [name for name in column_words("sorting") if name in fit and len(self._values[name]) > 1]
        even = [name for name in fit if 1 < len(self._values[name]) <= min(cards / 3, _MOST_SORTS)]
        even = [name for name in even if sum(self._values[name].values()) >= cards * 0.8]
        # Where a few names each come many times and there is no type, each name is a kind of its own.
        names = len(self._values.get("name", ()))
        is_few = self.game.is_lone_file and 1 < names <= _MOST_SORTS and not (self._values.get("type") or self.color)
        by_name = ["name"] if is_few and sum(card.copies for card in self.game.cards) >= 3 * names else []
        return next(iter([*named, *even, *by_name]), "")

    def _may_sort(self, name: str) -> bool:
        seen = self._values[name]
        is_wordy = self.uses[name] is Use.FACT or (name == "color" and not any(map(written_color, seen)))
        return is_wordy and 0 < len(seen) <= 2 * _MOST_SORTS and min(map(len, seen)) > 2

    @cached_property
    def color(self) -> str:
        """The column of colours: the one with that role, or else one that holds nothing but their codes."""
        if self.plays("color") and self._values.get("color"):
            return "color"
        coded = (name for name, seen in self._values.items() if seen and self.uses[name] is Use.MACHINERY)
        fit = (
            name for name in coded if all(map(written_color, self._values[name])) and not re.search("text|font", name)
        )
        return next(fit, "") if self.plays("color") else ""

    @cached_property
    def absent(self) -> list[str]:
        """Of art and icons, the columns whose pictures are elsewhere: not one of several can be found."""
        columns = {role: list(self._values.get(role, ())) for role in ("art", "icon") if self.plays(role)}
        files = {
            role: [n for n in names if role == "art" or IMAGE_NAME.fullmatch(n)] for role, names in columns.items()
        }
        return [role for role, names in files.items() if len(names) > 2 and not any(map(self._may_exist, names))]

    def _may_exist(self, name: str) -> bool:
        try:
            return (
                name in self.game.pictures
                or is_file(self.game.folder.locate(name))
                or bool(self.game.folder.picture(name))
            )
        except Invalid:  # That is an error of its own, which drawing it reports.
            return True

    def report(self, fields: Map, problems: Problems) -> None:
        """Says which columns the built-in card prints in another way than their cells look."""
        place = fields.at._replace(line=0, column=0, cell="")

        def named(names: list[str]) -> str:
            return listing((quoted(self.game.pool.labels.get(name, name)) for name in names), most=30)

        filled = {name: use for name, use in self.uses.items() if self._values[name]}
        if ticks := [name for name, use in filled.items() if use is Use.TICK]:
            problems.note("tick-column", f"a tick under {named(ticks)} is printed as a tag", place)
        if hidden := [name for name, use in filled.items() if use is Use.MACHINERY and name != self.color]:
            message = f"the built-in card does not print the file names, addresses or codes under {named(hidden)}"
            problems.note("unprinted-column", message, place, "for a column of pictures, pass --column art=HEADER")
        for role in self.absent:
            example = quoted(next(iter(self._values[role])))
            message = f"none of the pictures under {named([role])} is here, such as {example}, so the cards have none"
            problems.warn(
                "missing-art", message, place, "put the files in the game's folder, and give their paths from there"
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
