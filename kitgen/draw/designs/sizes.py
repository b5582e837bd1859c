"""Estimates how much room the parts of the built-in card take, from a rough count of their characters.

That is enough to give the cards of one set the same sizes. The layout still shrinks whatever does not fit.
"""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from kitgen.draw.designs.columns import letters
from kitgen.draw.designs.content import Content, Entry
from kitgen.draw.frame import PT
from kitgen.game.model.sizes import Size

# That of a game which has chosen none. It tells nothing about a card.
NO_ICON = "cards"
MOST_LABELLED_PASSAGES = 4
_TEXT_SIZES = (15, 13, 12, 11, 10, 9, 8, 7.5)
_LARGE_SIZES = (26, 22, 19, 17, *_TEXT_SIZES)
_ART_SHARES = (0.66, 0.56, 0.48, 0.42, 0.36, 0.31, 0.26, 0.21, 0.16)
LEAST_ART = 10
# A set's full cards may have a mere strip of art, but they do not bring the others below this share of the height.
LEAST_USUAL_ART = 0.31
# The width of a letter and the height of a line, in mm for each point of type.
_LETTER, _BOLD_LETTER, _LINE = 0.52 * PT, 0.57 * PT, 1.2 * PT


class Sizes(NamedTuple):
    """The text's in points; the height of the art, and of the room that is left, in mm."""

    text: float
    art: float
    spare: float = 0


def fitting(card: Content, size: Size, badge_rows: int, most: Sizes, is_inline: bool) -> Sizes | None:
    """The largest that fit. Art takes what text of 9 pt leaves, and gives way before the text gets smaller.

    `is_inline` says that the set's passages have their labels in the line, and not above it.
    """
    room = size.height - band_height(card, size) - 5.2 * bool(card.kinds and card.title) - 11 * badge_rows - 11
    width, art = max(size.width - 7, 1), 0
    if card.art:
        left = min(room + 2 - _height(card, width, 9, is_inline), most.art)
        art = next((mm for share in _ART_SHARES if (mm := round(size.height * share)) <= left), LEAST_ART)
    # Chinese and Japanese have no spaces, and break anywhere.
    longest = 0 if card.title else min(max(map(len, card.text.split()), default=0), 24)
    for points in _TEXT_SIZES if card.title else _LARGE_SIZES:
        is_allowed = points <= most.text and (points <= 13 or longest * points * _BOLD_LETTER < width)
        if is_allowed and (spare := room - art - _height(card, width, points, is_inline)) >= -2 * bool(art):
            return Sizes(points, art, max(spare, 0))
    # The estimate errs on the safe side, so a card that misses by a few lines is worth a try in its set's form.
    is_near = _height(card, width, _TEXT_SIZES[-1], is_inline) <= room - art + 5 + 9 * bool(badge_rows)
    return Sizes(_TEXT_SIZES[-1], art) if is_near else None


def band_height(card: Content, size: Size) -> float:
    if card.title or card.cost or card.pips:
        return 13.5 if size.height >= 55 else 9.5
    return 9.5 if card.kinds or card.look.icon != NO_ICON else 5


def _text_height(text: str, width: float, points: float, letter: float = _LETTER) -> float:
    across, lines = max(width / (points * letter) - 2, 1), 0.0
    for line in text.split("\n"):
        lines += ceil(letters(line) / across) or 0.5
    return lines * points * _LINE + 1.8


def _height(card: Content, width: float, points: float, is_inline: bool) -> float:
    height = _text_height(card.text, width, points, _LETTER if card.title else _BOLD_LETTER) if card.text else 0
    if not (card.has_details or card.answers):
        return height
    small = detail_size(card, points)
    if is_inline or len(card.passages) > MOST_LABELLED_PASSAGES:
        height += sum(_text_height(f"{e.label}: {e.value}", width, small) - 1 for e in card.passages)
    else:
        height += sum(_text_height(e.value, width, small) + 3 for e in card.passages)
    height += sum(_text_height(e.value, width - 7, small) + 1 for e in card.options)
    height += sum(_text_height(f"{e.label}: {e.value}", width, 9) + 1 for e in card.answers)
    height += ceil(len(card.facts) / fact_columns(card)) * (fact_size(card, points) * _LINE + 1.8)
    height += len(tag_rows(tuple(card.tags), width)) * 5.2 + 1.5 * bool(card.tags)
    return height + (_text_height(card.flavor, width, min(small, 9)) if card.flavor else 0)


def detail_size(card: Content, points: float) -> float:
    """The size of all else, where the text has this one."""
    if card.text:
        return min(points - 1, 11 if card.title else 12)
    return points if len(card.passages) == 1 and not card.facts else min(points, 12)


def fact_size(card: Content, points: float) -> float:
    """They are the card where it has no text, and else must not outshine that."""
    return min(detail_size(card, points), 9 if card.text or card.passages else 10 if fact_columns(card) > 1 else 12)


@lru_cache(4096)
def widest_fact_size(facts: tuple[Entry, ...], columns: int, width: float) -> float:
    """The largest at which each value has room beside its label, since a value does not wrap."""
    widths = (letters(e.value) + 0.8 * max(map(len, e.label.split()), default=0) + 1 for e in facts)
    return max(int(((width - 6.5) / columns - 4) / (max(widths, default=1) * _BOLD_LETTER) * 2) / 2, 7)


def is_brief(entry: Entry) -> bool:
    """Whether half a card is wide enough for it."""
    return letters(entry.value) + max(map(len, entry.label.split()), default=0) <= 17


def fact_columns(card: Content) -> int:
    return 2 if len(card.facts) > (3 if card.text or card.passages else 7) and all(map(is_brief, card.facts)) else 1


@lru_cache(4096)
def tag_rows(tags: tuple[str, ...], width: float) -> tuple[tuple[str, ...], ...]:
    rows: list[list[str]] = []
    left = 0.0
    for tag in tags:
        needed = letters(tag) * 7.5 * _BOLD_LETTER + 5
        if needed > left:
            rows.append([])
            left = width
        rows[-1].append(tag)
        left -= needed
    return tuple(map(tuple, rows))
