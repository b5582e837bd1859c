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
from kitgen.model.deck_namesakes import Clue, Namesakes, is_id
from kitgen.model.names import alike, one_typo_apart
from kitgen.patterns import pattern
from kitgen.source.compare import spelling
from kitgen.source.decks.deck_line import Part, Reading, leading_count, readings
from kitgen.source.decks.line_count import habit_of, read_count, sets_of

NEAR = 0.8
_PLAIN_ZONES = ("sideboard", "maybeboard")  # Other zones, such as Commander, are also the names of sets.
_JOINER = pattern(r"[,;+&]|\b(?:and|plus)\b")


class Doubt(NamedTuple):
    """Why a line may mean something else. There is no doubt in a list whose other lines have this `habit`."""

    error: Invalid
    habit: str = ""
    is_error: bool = True


class CardLine(NamedTuple):
    """`habits` are the kinds of decoration that follow a leading count, and `labels` its categories."""

    card: Card
    copies: int
    labels: tuple[str, ...] = ()
    habits: frozenset[str] = frozenset()
    doubts: tuple[Doubt, ...] = ()
    after_set: int | None = None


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
    def namesakes(self) -> Namesakes:
        return Namesakes(self.pool)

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
        finders = (self.pool.find, self._with_id) if self._by_id else (self.pool.find,)
        return next(((card, way) for find in finders for way in readings(line) if (card := find(way.name))), None)

    @cached_property
    def _by_id(self) -> dict[str, Card]:
        return {spelling(card.id): card for card in self.pool.cards if card.id and is_id(card, card.id)}

    def _with_id(self, text: str) -> Card | None:
        """For an id in brackets, or one that stands before or after its card's name."""
        for id_, _, name in (text.partition(" "), text.rpartition(" ")[::-1]):
            if card := self._by_id.get(spelling(id_.strip("()[]:"))):
                named = self.pool.find(name.strip(" -:")) if name else card
                if named and spelling(named.name) == spelling(card.name):
                    return card
        return None

    def _account(self, line: str, card: Card, way: Reading) -> CardLine:
        if way.parts and (longer := self._longer_name(card, way)):
            name = way.name + way.parts[0].typed
            error = Invalid(f"there is no card {quoted(name)}", f'did you mean "{longer.name}"?', "unknown-card")
            return CardLine(longer, 1 if way.copies is None else way.copies, doubts=(Doubt(error),))
        which = None
        if (
            len(self.namesakes.of(card)) > 1
            and self.pool.find(way.name) is card
            and spelling(way.name) != spelling(card.id or "")
        ):
            card, which = self.namesakes.pick(card, _clues(way))
        ambiguous = (Doubt(which, is_error=False),) if which else ()
        if not way.parts:
            return CardLine(card, 1 if way.copies is None else way.copies, doubts=ambiguous)
        habits = frozenset(map(habit_of, way.parts)) if way.copies is not None else frozenset()
        way = way._replace(parts=tuple(part for part in way.parts if not self._describes(card, way, part)))
        copies, unclear, after_set = read_count(way)
        hint = f'write the count once, as in "{copies} {card.name}", and put any remark after a #'
        doubts = [
            _doubt(line, f"{quoted(one.part.text)} may be a count", hint, one.habit, one.is_likely) for one in unclear
        ]
        if all(doubt.habit or not doubt.is_error for doubt in doubts):
            doubts += self._second_cards(line, card, way)
        labels = [label for part in way.parts if part.sign == "[" for label in part.text.split(",")]
        labels += [part.text for part in way.parts if part.sign == "(" and part.text.lower() in _PLAIN_ZONES]
        return CardLine(card, copies, tuple(labels), habits, (*doubts, *ambiguous), after_set)

    def _describes(self, card: Card, way: Reading, part: Part) -> bool:
        """Whether the part is the card's own id; or, beside a count, its own level or cost in brackets."""
        if part.kind == "number":
            return way.copies is not None and part.sign in ("(", "[") and self.namesakes.has(card, part.text)
        return part.kind in ("note", "cell") and is_id(card, part.text)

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
        hint = "give each card a line of its own; or, if this is a remark, put it after a #"
        # Beside a collector number, brackets hold a set or a category, and those are often named after cards.
        is_export = way.copies is not None and any(part.kind in ("number", "printing") for part in way.parts)
        for part in way.parts:
            if part.kind not in ("note", "cell", "printing") and part.sign != "/":
                continue
            if part.kind == "comment" and self._names_another(card, part.text):
                yield _doubt(
                    line, f"{quoted(part.text)} is a card, and is taken for a comment", hint, "", is_error=False
                )
                continue
            for text in dict.fromkeys(piece.strip() for piece in (part.text, *_JOINER.split(part.text))):
                other, inner = self._match(text) or (None, Reading(None, text))
                counted = (leading_count(text) or 100) < 100 or (other and inner.name != text)
                is_cell = part.kind == "cell"
                if other is card or inner.name.isdigit() or (part.kind == "comment" and not (other and counted)):
                    continue
                if part.kind == "note" and ((is_export and not counted) or self.namesakes.has(card, text)):
                    continue
                if is_cell and not counted and self.namesakes.has(card, text):  # A subtitle.
                    continue
                if other and part.kind == "printing" and len(inner.name) < 5:  # Set codes are often words.
                    continue
                if other or (is_cell and counted) or ((is_cell or counted) and self.likeness(text).is_near):
                    is_plain = is_cell or (other and counted and part.kind != "printing")
                    yield _doubt(line, f"{quoted(text)} may be a second card", hint, "" if is_plain else habit_of(part))

    def _names_another(self, card: Card, text: str) -> bool:
        """Whether it is just another card's name, and not also this card's type, back or the like."""
        other = self.pool.find(text)
        if other is None or other.name == card.name or self.namesakes.has(card, text):
            return False
        return spelling(other.name) == spelling(text)


def _clues(way: Reading) -> Iterator[Clue]:
    """What the line says of its card. A collector number means nothing without its set."""
    sets = sets_of(way)
    for part in way.parts:
        if part in sets:
            yield sets[part].text, part.text
        elif part.kind == "mark" and (dots := part.text.count("•") + part.text.count("●")):
            yield (str(dots),)
        elif part.kind in ("note", "cell", "printing") or (part.kind == "number" and way.copies is not None):
            yield (part.text,)
            words = re.findall(r"[^\s|:#,\[\]]+", part.text)
            if len(words) == 2 and (part.kind == "printing" or words[1].isdigit()):
                yield from ((words[0],), tuple(words))


def _doubt(line: str, reason: str, hint: str, habit: str, is_error: bool = True) -> Doubt:
    return Doubt(Invalid(f"the line {quoted(line)} is unclear: {reason}", hint, "unclear-line"), habit, is_error)


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", spelling(text)) or spelling(text)


def _goes_on_as(typed: str, rest: str) -> float:
    """How likely it is that `typed` was meant for the `rest` of a name: misspelt, cut short or run on."""
    if typed.isdigit() != rest.isdigit():
        return 0.0
    starts_alike = rest.startswith(typed) or (typed.startswith(rest) and (len(rest) > 2 or not rest.isalnum()))
    same_sort = typed.isalnum() == rest.isalnum()
    return max(alike(typed, rest), NEAR if same_sort and (starts_alike or one_typo_apart(typed, rest)) else 0.0)
