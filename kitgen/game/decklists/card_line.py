"""A card's line: its count, and the check that what follows the name holds no second card or count."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from kitgen.diagnostics import Invalid, closest, quoted
from kitgen.game.decklists.namesakes import Clue, holds, is_id, pick
from kitgen.game.decklists.parts import COMMENT, Part, count_first, cut, guess, marked_count
from kitgen.game.decklists.words import words
from kitgen.game.model.cards import Card, Pool
from kitgen.game.model.names import letters
from kitgen.read.source.compare import spelling

# A larger number beside a name is no count, unless it is the only number there.
LIKELY_COUNT = 20
_SET_CODE = re.compile(r"[A-Za-z0-9_]{1,6}")
_SMALL_NUMBER = re.compile(r"(?<![\w:.#/])(?:1?\d|20)(?![\w:./])")
_JOINER = re.compile(r"[,;+&]|\b(?:and|plus)\b")
_NO_CARD = "check the spelling; if it is no card, start the line with #, or end a header with a colon"


class CardLine(NamedTuple):
    """`count_at` says where the count stands; with `collector`, the line has only a number that is too large for one.

    `excuse` is the bracket that the `error` is about. It is no error where most lines have that bracket.
    """

    card: Card | None
    copies: int
    count_at: Literal["front", "back", "collector", ""] = "front"
    parts: tuple[Part, ...] = ()
    error: Invalid | None = None
    excuse: str = ""


def unknown(pool: Pool, line: str) -> CardLine:
    copies, name, parts = guess(line)
    return no_card(pool, name, 1 if copies is None else copies)._replace(parts=tuple(parts))


def no_card(pool: Pool, name: str, copies: int) -> CardLine:
    """It takes the place of the card that it is nearest to, so that one typo is one error."""
    near = pool.nearest(name)
    hint = f'did you mean "{near.name}"?' if near else _NO_CARD
    return CardLine(near, copies, error=Invalid(f"there is no card {quoted(name)}", hint, "unknown-card"))


def account(pool: Pool, line: str, copies: int | None, card: Card, name: str, rest: str) -> CardLine:
    parts, error = cut(rest) if rest else [], None
    if spelling(name) != spelling(card.id or ""):
        card, error = pick(pool.names.namesakes(card), _clues(parts, copies))
    numbered = {after for before, after in pairwise(parts) if _is_printing(before, after)}
    found, counter = _counted(card, copies, [part for part in parts if not is_id(card, part.text)], numbered)
    found = found._replace(parts=tuple(parts), error=error)
    is_half = bool(parts) and parts[0].kind == "slashes" and "//" in card.name and "/" not in name
    if parts and (longer := card if is_half else _longer(pool, card, parts[0], rest)):
        message = f"there is no card {quoted(name + COMMENT.split(rest)[0] if parts[0].sign != '/' else line)}"
        return found._replace(card=longer, error=Invalid(message, f'did you mean "{longer.name}"?', "unknown-card"))
    # The name may be that of a set too; Limitless writes `4 Fire Energy 7`.
    if parts and parts[0].kind == "number" and name.split()[-1].lower() in words("sets"):
        numbered.add(parts[0])
    doubts = []
    for part in parts:
        if part is counter or is_id(card, part.text) or (part in numbered and found.count_at):
            continue
        if part.kind == "word" or (part.kind == "printing" and not found.count_at):
            return unknown(pool, line)._replace(parts=found.parts) if part is parts[0] else _unclear(found, line, part)
        if _may_count(part, found):
            doubts.append(_unclear(found, line, part, "may be a count", part.kind == "number" and bool(part.sign)))
        elif second := _second_card(pool, card, part):
            is_set = part.kind == "brackets" and count_first(second)[0] is None and bool(found.count_at)
            if not (is_set and numbered):
                doubts.append(_unclear(found, line, part, "may be a second card", is_set))
    return min(doubts, key=lambda doubt: doubt.excuse, default=found) if not error else found


def _longer(pool: Pool, card: Card, first: Part, rest: str) -> Card | None:
    """The card whose name goes on much as the line does, as `Strike (Upgraded)` for `Strike (Upgarded)`."""
    typed = letters(first.text)
    for other in pool.names.longer(card) if first.kind not in ("count", "word") else ():
        ending = other.name[len(card.name) :]
        if first.kind == "number":
            if re.sub(r"\d+", "0", ending) == re.sub(r"\d+", "0", rest)[: len(re.sub(r"\d+", "0", ending))]:
                return other
        elif typed and not holds(card, first.text):
            is_start = len(typed) > 2 and first.sign in ending and letters(ending).startswith(typed)
            if is_start or closest(typed, [letters(ending)], 0.75):
                return other
    return None


def _second_card(pool: Pool, card: Card, part: Part) -> str:
    if part.kind in ("number", "mark") or holds(card, part.text):
        return ""
    for text in dict.fromkeys(piece.strip() for piece in (part.text, *_JOINER.split(part.text))):
        copies, name, _ = guess(text) if part.kind != "printing" else (None, text, ())
        if copies is None or copies > LIKELY_COUNT:
            other = None if text.isdecimal() or holds(card, text) else pool.find(text)
            if other and other.name != card.name and not (part.sign == "|" and text.isupper()):
                return text
        elif (part.sign == "|" and count_first(text)[0]) or pool.names.is_near(name):
            return text
    return ""


def _counted(card: Card, copies: int | None, parts: list[Part], numbered: set[Part]) -> tuple[CardLine, Part | None]:
    """The line with its count, and the part that gave it. One that says that it is a count comes first."""
    if copies is not None:
        return CardLine(card, copies), None
    counts = [part for part in parts if part.kind == "count"]
    counts += sorted((part for part in parts if part.kind == "number"), key=numbered.__contains__)
    if not counts:
        return CardLine(card, 1, "collector" if numbered else ""), None
    if counts[0] in numbered and counts[0].number > LIKELY_COUNT:
        return CardLine(card, 1, "collector"), counts[0]
    return CardLine(card, counts[0].number, "back"), counts[0]


def _is_printing(before: Part, after: Part) -> bool:
    """Whether they are a set and a number in it, as in `(M10) 136`, `(PLST) MH1-12` and `|THB|2`."""
    if before.kind == "cell":
        return after.kind == "number" and before.text.isupper() and bool(_SET_CODE.fullmatch(before.text))
    is_number = after.kind in ("number", "word") and bool(re.fullmatch(r"[\w★†-]*\d[\w★†-]*", after.text))
    return before.sign in ("(", "[") and before.kind == "brackets" and is_number and after.is_close


def _may_count(part: Part, found: CardLine) -> bool:
    assert found.card
    if part.kind == "number":
        is_own = holds(found.card, part.text)
        if not part.sign:  # With more than a space before it, it stands in a column.
            return part.is_close or not is_own
        return not (is_own or part.number > LIKELY_COUNT or (part.sign == "[" and found.count_at == "front"))
    if part.kind == "count" or part.kind in ("mark", "printing") or holds(found.card, part.text):
        return part.kind == "count"
    if part.kind == "slashes":
        return bool(marked_count().fullmatch(part.text))
    if marked_count().search(part.text) or re.match(r"\+ ?\d", part.text):
        return True
    is_spelt = not words("amounts").isdisjoint(re.findall(r"\w+", part.text.lower()))
    is_plain = found.count_at == "front" or any(one.kind == "count" for one in found.parts)
    return not is_plain and (is_spelt or bool(_SMALL_NUMBER.search(part.text)))


def _unclear(found: CardLine, line: str, part: Part, why: str = "is not understood", is_set: bool = False) -> CardLine:
    assert found.card
    hint = f'write one card and one count, as in "{found.copies} {found.card.name}", and put any remark after a #'
    error = Invalid(f"the line {quoted(line)} is unclear: {quoted(part.text)} {why}", hint, "unclear-line")
    return found._replace(error=error, excuse=part.sign if is_set and found.count_at == "front" else "")


def _clues(parts: list[Part], copies: int | None) -> Iterator[Clue]:
    """What the line says of its card. A collector number means nothing without its set."""
    for before, part in zip([None, *parts], parts, strict=False):
        if before and _is_printing(before, part):
            yield before.text, part.text
        elif part.kind == "mark":
            if dots := part.text.count("•") + part.text.count("●"):
                yield (str(dots),)
        elif part.kind != "count" and (part.kind != "number" or copies is not None):
            yield (part.text,)
            if pair := re.match(r"(\S+?)[ :#]+(\w*\d\w*)", part.text):
                yield from ((pair[1],), (pair[1], pair[2]))
