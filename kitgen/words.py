"""kitgen's own printed words in one language: sentences with slots and plural forms, lists and numbers."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple

from kitgen.languages import base_language, plural_form

SLOT = re.compile(r"\{(\w+)\}")


class Entry(NamedTuple):
    """`forms` has a text under "other", and perhaps under other plural forms or exact counts."""

    forms: Mapping[str, str]
    slots: frozenset[str]


@dataclass(frozen=True, eq=False)
class Words:
    """`language` is a tag such as `pt-BR`, and decides which plural form a count takes."""

    language: str
    entries: Mapping[str, Entry]

    @property
    def is_english(self) -> bool:
        return base_language(self.language) == "en"

    def __call__(self, key: str, /, **slots: str | float) -> str:
        """The entry with its slots filled. The slot `count` chooses the form."""
        forms, count = self.entries[key].forms, slots.get("count", "")
        form = "other" if isinstance(count, str) else plural_form(self.language, count)
        text = forms.get(count if isinstance(count, str) else f"{count:g}", forms.get(form, forms["other"]))

        def fill(slot: re.Match[str]) -> str:
            value = slots.get(slot[1], slot[0])
            return value if isinstance(value, str) else self.number(value)

        return SLOT.sub(fill, text)

    def number(self, value: float) -> str:
        return f"{value:.10g}".replace(".", self("decimal_sign"))

    def percent(self, digits: str) -> str:
        """For a number that is already rounded, such as `12.5` or `>99.9`."""
        return self("percent", number=digits.replace(".", self("decimal_sign")))

    def joined(self, items: Iterable[str], joint: str = "list_comma") -> str:
        """With the entry `joint` between each two."""
        texts = list(items)
        return reduce(lambda first, second: self(joint, first=first, second=second), texts) if texts else ""

    def listing(self, items: Iterable[str], last: str = "list_and", most: int = 8) -> str:
        """Such as "a, b and c". A longer list than `most` ends in a count of the rest."""
        texts = list(items)
        if len(texts) > most:
            texts[most - 1 :] = [self("list_more", count=len(texts) - most + 1)]
        return self.joined([self.joined(texts[:-1]), texts[-1]] if texts[1:] else texts, last)
