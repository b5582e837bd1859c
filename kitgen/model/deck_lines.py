"""Reads one typed line as a card and its count, and accounts for everything else on the line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, islice
from typing import NamedTuple

from kitgen import limits
from kitgen.diagnostics import Invalid, quoted
from kitgen.model.cards import Card, Pool
from kitgen.model.names import alike, one_typo_apart
from kitgen.source.compare import spelling
from kitgen.source.decks.deck_line import Part, Reading, leading_count, readings

NEAR = 0.8
# Beside a count, a number above this is taken for a collector number.
_LIKELY_COUNT = 20
_SET_CODE = re.compile(r"[A-Z0-9_]{1,6}|[a-z0-9]{2,4}")
_SMALL_NUMBER = re.compile(r"(?<![\w:.#/-])\d{1,2}(?![\w:./-])")
_JOINER = re.compile(r"[,;+&]|\b(?:and|plus)\b")


class Doubt(NamedTuple):
    """Why a line may mean something else. There is no doubt in a list whose other lines have this `habit`."""

    error: Invalid
    habit: str = ""


class CardLine(NamedTuple):
    """`habits` are the kinds of decoration that follow a leading count, and `labels` its categories."""

    card: Card
    copies: int
    labels: tuple[str, ...] = ()
    habits: frozenset[str] = frozenset()
    doubts: tuple[Doubt, ...] = ()


class Likeness(NamedTuple):
    """How near some text is to a card's name. A typo in a short name leaves its `ratio` low."""

    ratio: float = 0.0
    is_typo: bool = False
    card: Card | None = None

    @property
    def is_near(self) -> bool:
        return self.ratio >= NEAR or self.is_typo


@dataclass
class LineReader:
    """Remembers the lines that it has read, since lists for one game share most of theirs.

    `searches` counts the slow searches for a similar name, which are limited for each list.
    """

    pool: Pool
    searches: int = 0
    _known: dict[str, CardLine | None] = field(default_factory=dict)

    def read(self, line: str) -> CardLine | None:
        if line not in self._known:
            found = self._match(line)
            self._known[line] = self._account(line, *found) if found else None
        return self._known[line]

    def likeness(self, *texts: str) -> Likeness:
        """To the nearest card, under any reading of these texts."""
        best = Likeness()
        names = dict.fromkeys(way.name for text in texts for way in islice(readings(text), 40))
        for name in sorted((name for name in names if name and not name.isdigit()), key=len)[:6]:
            self.searches += 1
            limits.enforce(self.searches, limits.NAME_SEARCHES, "searches for similar names", "is this a deck list?")
            ratio, card = self.pool.names.likeness(name)
            typo = self.pool.names.typo_of(name) if ratio < NEAR else None
            found = Likeness(ratio, typo is not None, typo or card)
            best = max(best, found, key=lambda one: (one.ratio >= NEAR, one.is_typo, one.ratio))
        return best

    @cached_property
    def _by_name(self) -> dict[str, Card]:
        return {card.name: card for card in reversed(self.pool.cards)}

    @cached_property
    def _openings(self) -> set[str]:
        """The numbers that names start with, as `15 Minutes` does."""
        return {found[0] for name in self._by_name if (found := re.match(r"\d+", name))}

    def _match(self, line: str) -> tuple[Card, Reading] | None:
        count, _, name = line.partition(" ")
        if count.isdecimal() and len(count) < 10 and count not in self._openings and (card := self._by_name.get(name)):
            return card, Reading(int(count), name)  # The usual line needs no search.
        return next(((card, way) for way in readings(line) if (card := self.pool.find(way.name))), None)

    def _account(self, line: str, card: Card, way: Reading) -> CardLine:
        if not way.parts:
            return CardLine(card, 1 if way.copies is None else way.copies)
        if longer := self._longer_name(card, way):
            name = way.name + way.parts[0].typed
            error = Invalid(f"there is no card {quoted(name)}", f'did you mean "{longer.name}"?', "unknown-card")
            return CardLine(longer, 1 if way.copies is None else way.copies, doubts=(Doubt(error),))
        copies, unclear = _count(card, way)
        hint = f'write the count once, as in "{copies} {card.name}", and put any remark after a #'
        doubts = [_doubt(line, f"{quoted(part.text)} may be a count", hint, habit) for part, habit in unclear]
        if all(doubt.habit for doubt in doubts):
            doubts += self._second_cards(line, card, way)
        labels = [label for part in way.parts if part.sign == "[" for label in part.text.split(",")]
        habits = frozenset(map(_habit, way.parts)) if way.copies is not None else frozenset()
        return CardLine(card, copies, tuple(labels), habits, tuple(doubts))

    def _longer_name(self, card: Card, way: Reading) -> Card | None:
        """The card whose name goes on much as this line does."""
        first = way.parts[0]
        if first.kind == "count" or (first.kind == "number" and first.sign in (":", "=", ",", ";", "|")):
            return None
        front, _, back = spelling(card.name).partition("//")
        if (
            back
            and first.sign == "/"
            and spelling(way.name) == front
            and alike(spelling(first.text)[: len(back)], back) >= 0.5
        ):
            return card
        endings = [_letters(typed) for typed in accumulate(part.typed for part in way.parts)]
        scores = []
        for other in self.pool.names.longer(card):
            rest = spelling(other.name)[len(spelling(card.name)) :]
            if first.kind == "number" and first.sign != (rest[0] if rest[0] in "([" else ""):
                continue
            # A set's name may share letters with `Strike Force` by chance. The same bracket makes that less likely.
            cutoff = 0.6 if rest[0] == first.sign else NEAR
            scores += [(score, other) for ending in endings if (score := _goes_on_as(ending, _letters(rest))) >= cutoff]
        return max(scores, key=lambda pair: pair[0])[1] if scores else None

    def _second_cards(self, line: str, card: Card, way: Reading) -> Iterator[Doubt]:
        # Beside a collector number, brackets hold a set or a category, and those are often named after cards.
        is_export = way.copies is not None and any(part.kind in ("number", "printing") for part in way.parts)
        for part in way.parts:
            if part.kind not in ("note", "cell", "printing") and part.sign != "/":
                continue
            for text in dict.fromkeys(piece.strip() for piece in (part.text, *_JOINER.split(part.text))):
                other, inner = self._match(text) or (None, Reading(None, text))
                counted = (leading_count(text) or 100) < 100 or (other and inner.name != text)
                is_cell = part.kind == "cell"
                if other is card or inner.name.isdigit() or (part.kind == "comment" and not (other and counted)):
                    continue
                if is_export and part.kind == "note" and not counted:
                    continue
                if other and part.kind == "printing" and len(inner.name) < 5:  # Set codes are often words.
                    continue
                if other or (is_cell and counted) or ((is_cell or counted) and self.likeness(text).is_near):
                    is_plain = is_cell or (other and counted and part.kind != "printing")
                    hint = "give each card a line of its own; or, if this is a remark, put it after a #"
                    yield _doubt(line, f"{quoted(text)} may be a second card", hint, "" if is_plain else _habit(part))


def _count(card: Card, way: Reading) -> tuple[int, list[tuple[Part, str]]]:
    """The line's count, and each part that may be another, with the habit that would explain it."""
    counts = [part for part in way.parts if part.kind == "count"]
    numbers = [part for part in way.parts if part.kind == "number"]
    after_set = {
        part: before
        for before, part in zip(way.parts, way.parts[1:], strict=False)
        if part.kind == "number" and not part.sign and before.kind == "note"
    }
    remarks = [part for part in way.parts if part.kind in ("note", "cell")]
    unclear = [(part, "") for part in remarks if part.holds_count]
    if way.copies is not None or counts:
        copies = counts.pop(0).number if way.copies is None else way.copies
        unclear += [(part, "") for part in counts]
        # Limitless gives a basic energy card a number and no set.
        loose = [] if card.name.endswith("Energy") else [part for part in numbers if part not in after_set]
        return copies, unclear + [
            (part, "[" if part.sign == "[" else "printing") for part in loose if copies != part.number <= _LIKELY_COUNT
        ]
    printed = [part for part, before in after_set.items() if _SET_CODE.fullmatch(before.text)]
    for part in remarks:  # A set may be called `23 Seconds`.
        unclear += [
            (part, _habit(part) if int(found) > _LIKELY_COUNT else "") for found in _SMALL_NUMBER.findall(part.text)
        ]
    if plain := [part for part in numbers if part not in printed]:
        return plain[0].number, unclear + [(part, "") for part in plain[1:]]
    printed += [part for part in way.parts if part.kind == "printing"]
    unclear += [(part, "") for part in printed if _SMALL_NUMBER.search(part.text)]
    return 1, unclear + [(part, "") for part in way.parts if part.kind == "comment" and _is_count(part)]


def _is_count(comment: Part) -> bool:
    return comment.holds_count and len(comment.text.split()) <= 2


def _habit(part: Part) -> str:
    if part.kind == "number" and part.sign != "[":
        return "printing" if part.number > _LIKELY_COUNT else "number"
    return "printing" if part.kind == "printing" else part.sign


def _doubt(line: str, reason: str, hint: str, habit: str) -> Doubt:
    return Doubt(Invalid(f"the line {quoted(line)} is unclear: {reason}", hint, "unclear-line"), habit)


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", spelling(text)) or spelling(text)


def _goes_on_as(typed: str, rest: str) -> float:
    """How likely it is that `typed` was meant for the `rest` of a name: misspelt, cut short or run on."""
    if typed.isdigit() != rest.isdigit():
        return 0.0
    starts_alike = rest.startswith(typed) or (typed.startswith(rest) and (len(rest) > 2 or not rest.isalnum()))
    same_sort = typed.isalnum() == rest.isalnum()
    return max(alike(typed, rest), NEAR if same_sort and (starts_alike or one_typo_apart(typed, rest)) else 0.0)
