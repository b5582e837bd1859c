"""Finds a card by the name or id that someone typed, or else the nearest one."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from functools import cached_property
from typing import Generic, Protocol, TypeVar

from kitgen.source.compare import loosely, spelling

# How many of the names with the most letter pairs in common are compared in full.
_SHORTLIST = 25


class Named(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def id(self) -> str | None: ...


C = TypeVar("C", bound=Named)


class NameIndex(Generic[C]):
    """The closest spelling wins. A spelling that fits two different names finds neither."""

    def __init__(self, cards: Sequence[C]) -> None:
        self._cards = cards
        self._exact = {card.id: card for card in cards if card.id} | {card.name: card for card in reversed(cards)}
        self._nearest: dict[str, tuple[float, C | None]] = {}
        self._shortlists: dict[str, list[str]] = {}

    def find(self, name: str) -> C | None:
        if card := self._exact.get(name):
            return card
        for simplify, table in self._tables:
            if found := table.get(simplify(name)):
                return found[0] if len(found) == 1 else None
        return None

    def nearest(self, name: str, cutoff: float = 0.6) -> C | None:
        likeness, card = self.likeness(name)
        return card if likeness >= cutoff else None

    def likeness(self, name: str) -> tuple[float, C | None]:
        """The card whose name is most like this one, and how alike they are, from 0 to 1."""
        key = loosely(name)[:100]
        if key not in self._nearest:
            ratio, other = max(((alike(key, other), other) for other in self._shortlist(key)), default=(0.0, ""))
            self._nearest[key] = ratio, self._loose[other][0] if other else None
        return self._nearest[key]

    def typo_of(self, name: str) -> C | None:
        """A card whose name is one typo from this one."""
        key = loosely(name)[:100]
        near = (other for other in self._shortlist(key) if len(other) > 2 and one_typo_apart(key, other))
        return next((self._loose[other][0] for other in near if not other.isdigit()), None)

    def _shortlist(self, key: str) -> list[str]:
        if key not in self._shortlists:
            shared: Counter[str] = Counter()
            for pair in _letter_pairs(key):
                shared.update(self._by_pair.get(pair, ()))
            common = [other for other, _ in shared.most_common(20 * _SHORTLIST)]
            common.sort(key=lambda other: -shared[other] / (len(other) + len(key)))
            self._shortlists[key] = common[:_SHORTLIST]
        return self._shortlists[key]

    def longer(self, card: C) -> Sequence[C]:
        """The cards whose names go on where this one's ends, as `Strike (Upgraded)` and `Strike+` do from `Strike`."""
        return self._longer.get(spelling(card.name), ())

    @cached_property
    def _tables(self) -> list[tuple[Callable[[str], str], dict[str, list[C]]]]:
        strict = [(simplify, self._table(simplify)) for simplify in (_lower_case, spelling)]
        return [*strict, (loosely, self._loose)]

    def _table(self, simplify: Callable[[str], str]) -> dict[str, list[C]]:
        ids = _grouped((simplify(card.id), card) for card in self._cards if card.id)
        return ids | _grouped((simplify(card.name), card) for card in self._cards)

    @cached_property
    def _loose(self) -> dict[str, list[C]]:
        short = _grouped((form, card) for card in self._cards for form in _short_forms(card))
        return short | self._table(loosely)

    @cached_property
    def _by_pair(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for name in self._loose:
            for pair in _letter_pairs(name[:100]):
                found[pair].append(name)
        return found

    @cached_property
    def _longer(self) -> dict[str, list[C]]:
        names = {spelling(card.name): card for card in self._cards}
        return _grouped(
            (name[:end], card)
            for name, card in names.items()
            for end, letter in enumerate(name[:100])
            if not letter.isalnum() and name[:end] in names
        )


def alike(one: str, other: str) -> float:
    return SequenceMatcher(None, other[:100], one[:100]).ratio()


def one_typo_apart(one: str, other: str) -> bool:
    """Whether a letter is added, dropped or changed, or two have changed places."""
    start = next((i for i, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other)))
    one, other = one[start:], other[start:]
    return one[1:] in (other, other[1:]) or one == other[1:] or (one[1::-1] == other[:2] and one[2:] == other[2:])


def _lower_case(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


def _short_forms(card: Named) -> Iterator[str]:
    """What deck programs make of a name: one face of two, `Barrens, The`, an id without its zeros."""
    name = loosely(card.name)
    yield (card.id or "").lstrip("0")
    if "//" in name:
        yield from (name.replace(" // ", sign) for sign in ("/", "//", " / ", " /// "))
        yield from (name.replace("//", "/"), name.partition(" // ")[0])
    if name.startswith("the "):
        yield f"{name[4:]} the"


def _grouped(pairs: Iterable[tuple[str, C]]) -> dict[str, list[C]]:
    """Printings of one name count once, as the first of them."""
    found: dict[str, dict[str, C]] = defaultdict(dict)
    for key, card in pairs:
        found[key].setdefault(_lower_case(card.name), card)
    return {key: list(cards.values()) for key, cards in found.items() if key}


def _letter_pairs(name: str) -> list[str]:
    padded = f" {name} "
    return list(dict.fromkeys(padded[i : i + 2] for i in range(len(padded) - 1)))
