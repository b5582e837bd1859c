"""Chooses the built-in card's form and sizes, as the variable `stock_face`.

The sizes come from a rough count of characters, so that cards of one set get the same. The layout still shrinks
whatever does not fit.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from math import ceil
from operator import attrgetter
from typing import NamedTuple, TypeVar

from kitgen.frame import PT
from kitgen.layout.stock_columns import width as letters
from kitgen.layout.stock_content import Content, Entry
from kitgen.model.sizes import Size

T = TypeVar("T")
_TEXT_SIZES = (15, 13, 12, 11, 10, 9, 8, 7.5)
_LARGE_SIZES = (26, 22, 19, 17, 15, 13, 12, 11, 10, 9, 8, 7)
_ART_SHARES = (0.66, 0.52, 0.42, 0.34, 0.26, 0.18)
_EMBLEMS = (34, 24, 17)
# That of a game which has chosen none. It tells nothing about a card.
NO_ICON = "cards"
_MOST_BADGES = 8
_MOST_ROWS = 10
# The width of a letter and the height of a line, in mm for each point of type.
_LETTER, _LINE = 0.52 * PT, 1.2 * PT


class _Sizes(NamedTuple):
    text: float
    art: float


class _Form(NamedTuple):
    """What the cards of a set have in common. `is_large` sets have no text but their names."""

    is_large: bool
    is_figures: bool
    has_passages: bool
    is_inline: bool


class Faces:
    """`sample` is a fair part of the set."""

    def __init__(self, sample: Callable[[], Iterator[Content]]) -> None:
        self._sample = sample
        cards = list(sample())
        wordy = sum(bool(card.text or card.passages or card.art) for card in cards)
        # A few figures are badges under the icon. Without one, they would stand under nothing.
        figured = sum(len(card.figures + card.facts) >= (1 if card.look.icon == NO_ICON else 4) for card in cards)
        self._form = _Form(
            sum(map(_is_bare, cards)) >= 0.9 * len(cards),
            figured * 2 > len(cards) > wordy * 2,
            sum(len(card.passages) + bool(card.text) > 1 for card in cards) * 4 > len(cards),
            sum(len(card.passages) > 3 for card in cards) * 4 > len(cards),
        )
        self._usual = lru_cache(64)(self._usual_sizes)
        # Equal parts are one object, which is what lets the layout reuse their drawing.
        self._entry = lru_cache(4096)(Entry._asdict)
        self._entries = lru_cache(4096)(lambda entries: tuple(map(self._entry, entries)))
        self._rows = lru_cache(4096)(lambda entries, most: tuple(map(self._entries, _even_rows(entries, most))))
        self._tags = lru_cache(4096)(_tag_rows)

    def face(self, card: Content, size: Size, tight: bool) -> dict[str, object]:
        """A `tight` face gives up its looks for room."""
        self._settle(card, size)
        sizes = _fitting(card, size, self._usual(size, not card.title))
        if tight := tight or sizes is None:
            _tighten(card)
        text_size, art = sizes if sizes and not tight else _Sizes(8, 10 * bool(card.art))
        spare = _room(card, size) - art - _height(card, size, text_size)
        is_centred = text_size >= 12 and not (self._form.has_passages or card.options or tight)
        is_plain = art or not (is_centred and card.title) or card.look.icon == NO_ICON or self._form.is_figures
        is_table = not (card.text or card.passages)
        is_small, kind = size.height < 55, " · ".join(card.kinds)
        badges = self._rows(tuple(card.figures), _badges_in_a_row(card, size))
        band, across = _band(card, size), len(badges[0]) if badges else 1
        has_corner = card.look.icon != NO_ICON and not (card.cost or card.pips or (tight and card.title))
        return {
            "color": card.look.color,
            "icon": card.look.icon,
            "title": card.title or kind,
            "title_size": 13 if card.title else 10 * bool(kind),
            "band": band,
            "corner": (7.5 if band > 10 else 5) * has_corner,
            "cost": card.cost,
            "cost_size": (8 if is_small else 14 if len(card.cost) < 3 else 9 if len(card.cost) < 7 else 7)
            * bool(card.cost),
            "pips": card.pips,
            "pip_columns": len(card.pips) if len(card.pips) < 3 or is_small else ceil(len(card.pips) / 2),
            "pip_size": 4.3 if len(card.pips) > 2 or is_small else 9 if len(card.pips) == 1 else 6.4,
            "kind": kind,
            "has_kind": bool(kind and card.title),
            "art": card.art,
            "art_height": art,
            "emblem": 0
            if is_plain
            else next((mm for mm in _EMBLEMS[bool(card.text or card.passages) :] if spare > mm + 5), 0),
            "text": card.text,
            "has_text": bool(card.text),
            "text_size": text_size,
            "is_large": not (card.title or tight),
            "align": "center" if is_centred else "left",
            "small_size": _small(card, text_size),
            "has_details": bool(card.options or card.passages or card.facts or card.tags or card.flavor),
            "options": self._entries(tuple(card.options)),
            "passages": tuple(map(Entry._asdict, card.passages)),
            "is_inline": tight or self._form.is_inline or len(card.passages) > 4,
            "facts": self._entries(tuple(card.facts)),
            "fact_size": _fact_size(card, text_size),
            "fact_pad": 0.6 + min(max(spare // 10, 0), 4) * 0.3 * (is_table and is_plain),
            "fact_columns": _fact_columns(card),
            "tags": self._tags(tuple(card.tags), size.width - 6),
            "flavor": card.flavor,
            "has_flavor": bool(card.flavor),
            "badges": badges,
            "badge_width": f"{min(100 // across - 2, 29)}%",
            "answers": tuple(map(Entry._asdict, card.answers)),
            "small_print": " · ".join(card.small_print),
            "gap": 0.4 if tight else 1.8,
        }

    def _settle(self, card: Content, size: Size) -> None:
        """Moves the card's parts to where its set's form has them."""
        if self._form.is_large and _is_bare(card):
            card.title, card.text = "", card.title
            card.passages, card.facts = card.facts, []
        fit = all(len(e.label) <= 24 and max(map(len, e.label.split()), default=0) <= 12 for e in card.figures)
        most = min(_MOST_BADGES, 2 * _badges_in_a_row(card, size))
        if self._form.is_figures or len(card.figures) > most or not fit:
            card.facts, card.figures = sorted(card.facts + card.figures, key=attrgetter("column")), []
        if len(card.facts) == 1 and not (card.text or card.passages):
            card.passages, card.facts = card.facts, []
        if len(card.facts) > _MOST_ROWS:  # They need two columns, so those that are too wide for one move out.
            card.passages += [entry for entry in card.facts if not _is_brief(entry)]
            card.facts = list(filter(_is_brief, card.facts))

    def _usual_sizes(self, size: Size, is_large: bool) -> _Sizes:
        """What suits four cards in five, of those with a title or of those without."""
        found = []
        for card in self._sample():
            self._settle(card, size)
            if (not card.title) == is_large:
                found.append(_fitting(card, size, _Sizes(99, size.height)) or _Sizes(0, 0))
        texts, arts = sorted(s.text for s in found) or [13], sorted(s.art for s in found if s.art) or [size.height]
        return _Sizes(max(texts[len(texts) // 5], 9), arts[len(arts) // 5])


def _is_bare(card: Content) -> bool:
    return not (card.text or card.art or card.passages) and len(card.facts + card.figures) < 2


def _fitting(card: Content, size: Size, most: _Sizes) -> _Sizes | None:
    """The largest that fit. Art takes what text of 9 pt leaves, and gives way before the text gets smaller."""
    room, art = _room(card, size), 0.0
    if card.art:
        left = min(room - _height(card, size, 9), most.art)
        art = next((mm for share in _ART_SHARES if (mm := round(size.height * share)) <= left), 10)
    longest = max(map(len, card.text.split()), default=0) if not card.title else 0
    for points in _TEXT_SIZES if card.title else _LARGE_SIZES:
        is_narrow = points <= 13 or min(longest, 24) * points * _LETTER * 1.1 < size.width - 8
        if points <= most.text and is_narrow and _height(card, size, points) <= room - art:
            return _Sizes(points, art)
    return None


def _band(card: Content, size: Size) -> float:
    if not (card.title or card.cost or card.pips or card.kinds or card.look.icon != NO_ICON):
        return 5
    return 13.5 if size.height >= 55 and (card.title or card.cost or card.pips) else 9.5


def _room(card: Content, size: Size) -> float:
    """The height between the bands, less the badges."""
    badges = ceil(len(card.figures) / _badges_in_a_row(card, size)) * 11
    return size.height - _band(card, size) - 5.2 * bool(card.kinds and card.title) - badges - 11


def _height(card: Content, size: Size, points: float) -> float:
    width = max(size.width - 7, 1)

    def of(text: str, points: float, less: float = 0) -> float:
        across = max((width - less) / (points * _LETTER * (1 if card.title else 1.1)) - 2, 1)
        return sum(ceil(letters(line) / across) or 0.5 for line in text.split("\n")) * points * _LINE + 1.8

    small = _small(card, points)
    height = of(card.text, points) if card.text else 0
    if card.options or card.passages or card.facts or card.tags or card.flavor or card.answers:
        height += sum(of(entry.value, small, 7) + 1 for entry in card.options)
        if len(card.passages) > 4:
            height += sum(of(f"{entry.label}: {entry.value}", small) - 1 for entry in card.passages)
        else:
            height += sum(of(entry.value, small) + 3 for entry in card.passages)
        height += ceil(len(card.facts) / _fact_columns(card)) * (_fact_size(card, points) * _LINE + 2)
        height += len(_tag_rows(tuple(card.tags), width)) * 5.2 + 1.5 * bool(card.tags)
        height += of(card.flavor, min(small, 9)) if card.flavor else 0
        height += sum(of(f"{entry.label}: {entry.value}", 9) + 1 for entry in card.answers)
    return height


def _small(card: Content, points: float) -> float:
    """The size of all else, where the text has this one."""
    if card.text:
        return min(points - 1, 11 if card.title else 12)
    return points if len(card.passages) == 1 and not card.facts else min(points, 12)


def _fact_size(card: Content, points: float) -> float:
    """They are the card where it has no text, and else must not outshine that."""
    return min(_small(card, points), 9 if card.text or card.passages else 10 if _fact_columns(card) > 1 else 12)


def _tighten(card: Content) -> None:
    """Everything that has a box of its own becomes running text."""
    short = [f"**{entry.label}:** {entry.value}" for entry in (*card.facts, *card.figures)]
    short = [pair.replace(" ", "\xa0") if len(pair) <= 20 else pair for pair in short]
    choices = [Entry(entry.label or "•", entry.value) for entry in card.options]
    rest = " · ".join([*short, *card.tags])
    card.passages = [*choices, *card.passages, *([Entry("", rest)] if rest else [])]
    card.options, card.facts, card.figures, card.tags = [], [], [], []


def _badges_in_a_row(card: Content, size: Size) -> int:
    is_brief = len(card.figures) > 4 and all(len(entry.label) <= 7 and len(entry.value) <= 3 for entry in card.figures)
    return max(int((size.width - 5) // (11.5 if is_brief else 14)), 1)


def _is_brief(entry: Entry) -> bool:
    return letters(entry.value) + max(map(len, entry.label.split()), default=0) <= 17


def _fact_columns(card: Content) -> int:
    return 2 if len(card.facts) > (3 if card.text or card.passages else 7) and all(map(_is_brief, card.facts)) else 1


def _even_rows(items: Sequence[T], most: int) -> Iterator[Sequence[T]]:
    across = ceil(len(items) / ceil(len(items) / most)) if items else 1
    return (items[start : start + across] for start in range(0, len(items), across))


def _tag_rows(tags: tuple[str, ...], width: float) -> tuple[tuple[str, ...], ...]:
    rows: list[list[str]] = []
    left = 0.0
    for tag in tags:
        needed = letters(tag) * 7.5 * _LETTER * 1.1 + 5
        if needed > left:
            rows.append([])
            left = width
        rows[-1].append(tag)
        left -= needed
    return tuple(map(tuple, rows))
