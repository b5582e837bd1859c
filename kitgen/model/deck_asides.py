"""Decides whether a line that names no card is a header, a footer or a title, and not a misspelt card."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, takewhile
from typing import Literal, NamedTuple

from kitgen.model.cards import Card
from kitgen.model.deck_lines import NEAR, Likeness, LineReader
from kitgen.model.formats import Format, is_main_word
from kitgen.model.names import alike
from kitgen.source.decks import deck_line, headers
from kitgen.source.decks.deck_file import Item
from kitgen.source.decks.line_count import LIKELY_COUNT
from kitgen.source.values import fold

_LONGEST_GROUP = 300


class Aside(NamedTuple):
    """`resembles` is a card that the line may have been meant for, though that is not likely.

    It `may_be_card` if it has the form of a card's line, so that it may name one that the game has lost.
    """

    kind: Literal["header", "footer", "title"]
    resembles: Card | None = None
    may_be_card: bool = False


@dataclass
class Asides:
    lines: LineReader
    format: Format
    items: list[Item]

    @cached_property
    def counts_first(self) -> bool:
        return any(deck_line.counts_first(item.text) for item in self.items)

    @cached_property
    def _kinds(self) -> set[str]:
        return {*headers.GROUP_WORDS, *self.lines.pool.values_of("type"), *self.lines.pool.values_of("types")}

    @cached_property
    def _listed(self) -> set[Card]:
        return {found.card for item in self.items if (found := self.lines.read(item.text))}

    def is_zone(self, word: str) -> bool:
        usual = (*headers.ZONE_WORDS, *headers.NOT_IN_DECK)
        return bool(self.format.section(word)) or is_main_word(word) or fold(word) in usual

    def is_kind(self, word: str) -> bool:
        return fold(word) in self._kinds or fold(word).removesuffix("s") in self._kinds

    def has_two_faces(self, text: str) -> bool:
        """Whether what looks like a comment is more likely the rest of a name, as in `Wera // Tear`."""
        like = self.lines.likeness(text, deck_line.opening_words(text))
        return like.is_near and like.card is not None and "//" in like.card.name

    def block(self, index: int) -> list[int]:
        """The counts of the card lines that come straight after this item."""
        after = self.items[index + 1 : index + _LONGEST_GROUP]
        found = (self.lines.read(item.text) for item in after[bool(after) and not after[0].text :])
        return [line.copies for line in takewhile(bool, found) if line]

    def header_or_footer(self, text: str, index: int) -> Aside | None:
        word, tally = headers.header_word(text), headers.tally(text)
        counted = deck_line.counts_first(text)
        if self.is_zone(word) and not counted:
            return Aside("header")
        if headers.is_footer(text):
            return None if self._nearer_to_a_card(text) else Aside("footer")
        is_known = self.is_zone(word) or self.is_kind(word)
        # "Firebal (2)" may be a misspelt card, unless this list puts its counts first.
        is_tallied = self.counts_first and headers.ends_in_tally(text) and not counted
        if not (is_known or is_tallied or headers.looks_like_header(text)):
            return None
        like = self.lines.likeness(word, *[] if is_known else [text, deck_line.opening_words(text)])
        if like.ratio < NEAR and (is_known or not like.is_typo):
            return Aside("header", may_be_card=is_tallied and not is_known and self._heads_too_few(tally, index))
        if is_known and not counted and like.ratio < max(alike(fold(word), kind) for kind in self._kinds):
            return Aside("header")
        if re.search(r"\d", text):
            block = self.block(index)
            adds_up = tally in (sum(block), len(block)) and (is_known or like.ratio < NEAR)
            return Aside("header", None if is_known else like.card) if adds_up else None
        if like.card in self._listed and (like.ratio < 1 or not text.endswith(":")):
            return Aside("header")
        return Aside("header", like.card) if self.counts_first and like.ratio < 1 else None

    def _heads_too_few(self, tally: int | None, index: int) -> bool:
        """Whether a small tally, as in `Old Card (3)`, is not that of the lines below it."""
        if not tally or tally > LIKELY_COUNT:
            return False
        block = self.block(index)
        return tally != len(block) and tally not in accumulate(block)

    def _nearer_to_a_card(self, footer: str) -> bool:
        words = fold(re.sub(r"\(.*|[\W\d]+", " ", footer))
        as_footer = max(alike(words, usual) for usual in headers.FOOTER_WORDS)
        return bool(words) and as_footer < 1 and self.lines.likeness(footer).ratio > max(as_footer, 0.7)

    def title(self, text: str, index: int) -> Aside | None:
        """For a line before the first card."""
        copies, name = deck_line.best_guess(text)
        is_dated = self.counts_first and not deck_line.counts_first(text)
        if text.isdigit() or (copies is not None and not is_dated):
            return None
        like = self.lines.likeness(text, text.strip("-=*_ "))
        if like.ratio >= NEAR or (like.is_typo and (copies is not None or not self.counts_first)):
            return None
        if (opening := deck_line.opening_words(text)) and self.lines.likeness(opening).is_near:
            return None
        return Aside(
            "title", self._named_in(text, name, like) or self._listed_in(text), self._is_like_next(text, index)
        )

    def _is_like_next(self, title: str, index: int) -> bool:
        """Whether it says how many, or stands straight above a card that has no count either."""
        if any(part.kind == "count" for way in deck_line.readings(title) for part in way.parts):
            return True
        after = self.items[index + 1].text if index + 1 < len(self.items) else ""
        return not self.counts_first and self.lines.pool.find(after) is not None and not self.is_zone(after)

    def _listed_in(self, title: str) -> Card | None:
        """A card that the list lacks, in a title such as `Two Scouts` or `Scout and Fireball`."""
        names = deck_line.spelt_out(title)
        cards = [like.card for like in map(self.lines.likeness, names) if like.card and like.ratio >= NEAR]
        return next((card for card in cards if card not in self._listed), None) if len(cards) == len(names) else None

    def _named_in(self, title: str, name: str, like: Likeness) -> Card | None:
        """A card that a title is a part of, or that it names beside a number."""
        words, start = f" {fold(title)} ", fold(title.partition(":")[0]) + ":"
        has_count = re.search(r"(?<!\S)[(\[x×]?\d{1,2}[x×)\]]?(?!\S)", title)
        for card in self.lines.pool.cards:
            own = fold(card.name)
            if words in f" {own} " or own.startswith(start) or (has_count and f" {own} " in words):
                return None if card in self._listed and words not in f" {own} " else card
        return like.card if like.is_typo and len(name) > 4 else None
