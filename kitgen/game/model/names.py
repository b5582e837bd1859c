"""Finds a card by the name or id that someone typed, or else the nearest one."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Generic, Protocol, TypeVar

from kitgen.read.source.compare import loosely, spelling
from kitgen.read.source.values import fold

_NO_LETTER = re.compile(r"[\W_]+")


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

    def find(self, name: str) -> C | None:
        if card := self._exact.get(name):
            return card
        alike = self._by_letters.get(letters(name), ())
        for simplify in (_lower_case, spelling, loosely) if alike else ():
            wanted = simplify(name)
            # A name comes before an id, and both before a short form, which only the last try takes.
            for rank in range(3 if simplify is loosely else 2):
                found = [card for kind, form, card in alike if kind == rank and simplify(form) == wanted]
                if found and wanted:
                    return found[0] if len({_lower_case(card.name) for card in found}) == 1 else None
        return None

    def namesakes(self, card: C) -> Sequence[C]:
        return self.by_name[card.name]

    def nearest(self, name: str, cutoff: float = 0.6) -> C | None:
        """`cutoff` is how alike their letters must be, from 0 to 1. One typo, or a first or last word, is near."""
        from rapidfuzz import distance, fuzz, process

        key = letters(name)[:100]
        if not key or key.isdigit():
            return None
        found = process.extractOne(key, self._keys, scorer=fuzz.ratio, score_cutoff=100 * cutoff)
        if not found and len(key) > 2:
            found = process.extractOne(key, self._keys, scorer=distance.OSA.distance, score_cutoff=1)
        return self._by_letters[found[0]][0][2] if found else self._by_end.get(key)

    def is_near(self, name: str) -> bool:
        """Whether it may well be a card's name, misspelt."""
        return self.nearest(name, 0.8) is not None

    def longer(self, card: C) -> Sequence[C]:
        """The cards whose names go on where this one's ends, as `Strike (Upgraded)` and `Strike+` do from `Strike`."""
        return self._longer.get(card.name, ())

    @cached_property
    def by_name(self) -> dict[str, list[C]]:
        found = defaultdict(list)
        for card in self._cards:
            found[card.name].append(card)
        return dict(found)

    @cached_property
    def _by_letters(self) -> dict[str, list[tuple[int, str, C]]]:
        found = defaultdict(list)
        for card in self._cards:
            for rank, form in _forms(card):
                found[letters(form)].append((rank, form, card))
        return dict(found)

    @cached_property
    def _by_end(self) -> dict[str, C]:
        ends = ((words[end], card) for card in self._cards if (words := card.name.split())[1:] for end in (0, -1))
        return {letters(word): card for word, card in ends if len(word) > 3}

    @cached_property
    def _keys(self) -> list[str]:
        return list(self._by_letters)

    @cached_property
    def _longer(self) -> dict[str, list[C]]:
        found = defaultdict(list)
        for name, cards in self.by_name.items():
            for sign in re.finditer(r"\W", name[:100]):
                if name[: sign.start()] in self.by_name:
                    found[name[: sign.start()]].append(cards[0])
        return dict(found)


def letters(name: str) -> str:
    """What every spelling of a name has in common: its letters and digits, without case and accents."""
    return _NO_LETTER.sub("", name.lower() if name.isascii() else fold(name))


def _lower_case(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


def _forms(card: Named) -> Iterator[tuple[int, str]]:
    """The name, the id, and what deck programs make of them: one face of two, `Barrens, The`, an id without zeros."""
    name = card.name
    yield 0, name
    if card.id:
        yield from ((1, card.id), (2, card.id.lstrip("0")))
    if "//" in name:
        yield from ((2, name.replace(" // ", sign)) for sign in ("/", "//", " / ", " /// "))
        yield from ((2, name.replace("//", "/")), (2, name.partition(" // ")[0]))
    if name[:4].lower() == "the ":
        yield 2, f"{name[4:]} the"
