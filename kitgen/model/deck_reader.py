"""Matches a list's lines to the pool's cards and the format's sections."""

import re
from dataclasses import dataclass, field
from pathlib import PurePath

from kitgen import limits
from kitgen.diagnostics import Invalid, Place, Problem, closest, listing, quoted, suggest
from kitgen.model.cards import Card, Pool
from kitgen.model.decks import Deck, Entry
from kitgen.model.formats import Format, find_format, is_main_word
from kitgen.source.decks import deck_line
from kitgen.source.decks.deck_file import DeckFile, Item
from kitgen.source.keys import read_copies
from kitgen.source.values import fold

_MOST_PROBLEMS = 200
_SECTION_WORDS = ("sideboard", "side", "side deck", "sb", "extra", "extra deck", "commander", "companion", "crypt")
_NOT_IN_DECK = ("maybeboard", "maybe", "considering", "wishlist")
_GROUP_WORDS = ("creature", "land", "spell", "other", "pokemon", "trainer", "energy", "card", "instant", "sorcerie")


@dataclass
class DeckReader:
    """Reads any number of lists against one pool, remembering the lines that it has understood."""

    pool: Pool
    formats: dict[str, Format]
    _lines: dict[str, tuple[Card, int] | None] = field(default_factory=dict)

    def read(self, source: DeckFile, format: Format | None = None) -> Deck:
        """`format` overrides the list's own choice."""
        problems = []
        if format is None and source.format:
            format = find_format(self.formats, source.format.text)
            if format is None:
                message, place = (
                    f"there is no format {quoted(source.format.text)}",
                    Place(source.file, source.format.line),
                )
                problems.append(
                    Problem("error", "unknown-format", message, place, suggest(source.format.text, self.formats))
                )
        reading = _Reading(self, source, format or next(iter(self.formats.values())), problems, source.title)
        reading.run()
        name = reading.title or title_from(PurePath(source.file).stem)
        return Deck(name, source.file, reading.format, tuple(reading.entries), tuple(problems))

    def card_line(self, line: str) -> tuple[Card, int] | None:
        if line not in self._lines:
            readings = deck_line.readings(line) if len(line) <= deck_line.LONGEST else [(None, line)]
            found = (
                (card, 1 if copies is None else copies) for copies, name in readings if (card := self.pool.find(name))
            )
            self._lines[line] = next(found, None)
        return self._lines[line]


def title_from(stem: str) -> str:
    """A file's name as a title: `red-rush` is Red Rush."""
    words = re.sub(r"[-_]+", " ", stem)
    return words.title() if words.islower() else words


@dataclass
class _Reading:
    reader: DeckReader
    source: DeckFile
    format: Format
    problems: list[Problem]
    title: str
    entries: list[Entry] = field(default_factory=list)
    section: str | None = None
    grouped: bool = False
    skipping: bool = False
    has_headers: bool = False
    block_starts: list[int] = field(default_factory=list)

    def run(self) -> None:
        self.counts_first = any(deck_line.counts_first(item.text[:50]) for item in self.source.items)
        for item in self.source.items:
            if len(self.problems) >= _MOST_PROBLEMS:
                message, hint = "the rest of this list is not read", "is it a deck list, and for this game?"
                self.problems.append(Problem("error", "limit", message, Place(self.source.file, item.line), hint))
                break
            try:
                if item.kind == "zone":
                    self.header(item.text, item.line, real=True)
                elif item.kind == "card":
                    pool = self.reader.pool
                    by_id = pool.find(item.id) if item.id else None
                    card = by_id if by_id and by_id.id == item.id else pool.find(item.text)
                    self.add(card, item.text, read_copies(item.copies), item.line)
                else:
                    self.typed_line(item)
            except Invalid as invalid:
                self.problems.append(invalid.at(Place(self.source.file, item.line)))
        side = self.format.section("sideboard")
        starts = {start for start in self.block_starts if 0 < start < len(self.entries)}
        if side and not self.has_headers and len(starts) == 1:
            start = starts.pop()
            self.entries[start:] = [entry._replace(section=side) for entry in self.entries[start:]]

    def typed_line(self, item: Item) -> None:
        text, line = item.text, item.line
        if not text:
            self.block_starts.append(len(self.entries))
            if self.section and self.format.sections[self.section].max == 1 and self.entries:
                self.grouped = self.grouped or self.entries[-1].section == self.section
            return None
        found = self.reader.card_line(text)
        if found and text[0].isdigit():
            return self.add(found[0], text, found[1], line, self.category(text, line))
        text = text[: deck_line.LONGEST]
        word = deck_line.header_word(text)
        is_zone = item.kind == "text" and self.is_zone(word)
        if is_zone and (not found or deck_line.looks_like_header(text) or not self.reader.pool.find(word)):
            return self.header(word, line)
        if found and not (text.endswith(":") and found[0].name != text):
            return self.add(found[0], text, found[1], line, self.category(text, line))
        prefix, colon, rest = (part.strip() for part in text.partition(":"))
        if colon and rest and self.is_zone(prefix):
            return self.prefixed(prefix, rest, line)
        if item.kind == "text" and self.is_aside(text, word, line):
            return None
        copies, name = deck_line.best_guess(text)
        is_first = not self.entries and not self.has_headers and item.kind == "text" and not text.isdigit()
        dated = copies is not None and self.counts_first and not deck_line.counts_first(text)
        if is_first and (copies is None or dated) and not self.reader.pool.nearest(name, 0.8):
            self.take_title(text.strip("-=* "), line)
            return None
        return self.add(None, name, 1 if copies is None else copies, line, self.category(text, line))

    def take_title(self, text: str, line: int) -> None:
        self.title = self.title or text
        words = f" {fold(text)} "
        if card := next((card for card in self.reader.pool.cards if words in f" {fold(card.name)} "), None):
            hint = f'for the card, write "{card.name}"; for a title, write "Name: {text}"'
            place = Place(self.source.file, line)
            self.problems.append(Problem("warning", "title", f"{quoted(text)} is taken for a title", place, hint))

    def is_zone(self, word: str) -> bool:
        return bool(self.format.section(word)) or is_main_word(word) or fold(word) in (*_SECTION_WORDS, *_NOT_IN_DECK)

    def is_aside(self, text: str, word: str, line: int) -> bool:
        """Takes a comment, footer or group header, if that is what the line is."""
        if deck_line.COMMENT.match(text) or deck_line.is_footer(text):
            return True
        pool = self.reader.pool
        kinds = {*_GROUP_WORDS, *pool.values_of("type"), *pool.values_of("types")}
        is_kind = fold(word) in kinds or fold(word).removesuffix("s") in kinds
        # "Firebal (2)" may be a misspelt card, unless this list puts its counts first.
        tallied = (
            self.counts_first and re.search(r"(\(\d+( cards?)?\)|: *\d+)$", text) and not deck_line.counts_first(text)
        )
        if not is_kind and text.endswith(":") and pool.find(word):
            raise Invalid(
                f"{quoted(text)} names a card, and its count is missing", "add the count, or remove the colon"
            )
        if is_kind or deck_line.looks_like_header(text) or (tallied and not pool.nearest(word, 0.8)):
            self.header(word, line)
            return True
        return False

    def prefixed(self, prefix: str, rest: str, line: int) -> None:
        """A line that carries its own section, such as `SB: 2 Name`; or `Deck: Title`."""
        found = self.reader.card_line(rest)
        copies, name = deck_line.best_guess(rest)
        if not found and copies is None and fold(prefix) == "deck" and not self.entries:
            self.title = self.title or rest
            return
        before = self.section, self.grouped, self.skipping
        self.header(prefix, line)
        self.add(found[0] if found else None, name, found[1] if found else copies or 1, line)
        self.section, self.grouped, self.skipping = before

    def category(self, text: str, line: int) -> str | None:
        """The section in a trailing `[Commander{top}]`, or "" for a card that is not in the deck."""
        match = deck_line.CATEGORY.search(text) if text.endswith(("]", "^")) else None
        for label in match[1].split(",") if match else ():
            word = label.partition("{")[0]
            if fold(word) in _NOT_IN_DECK or "{nodeck}" in label.lower():
                return ""
            if section := self.format.section(word):
                return section
            if fold(word) in _SECTION_WORDS:
                self.no_such_section(word, line)
        return None

    def header(self, word: str, line: int, real: bool = False) -> None:
        self.has_headers = True
        section = self.format.section(word) or (self.format.main if is_main_word(word) else None)
        if section or not word:
            self.section, self.grouped, self.skipping = section, False, False
        elif fold(word) in _NOT_IN_DECK:
            self.skipping = True
        elif real or fold(word) in _SECTION_WORDS or closest(word, self.format.sections, 0.85):
            self.section, self.skipping = None, False
            self.no_such_section(word, line)
        else:
            self.grouped = True

    def no_such_section(self, word: str, line: int) -> None:
        message = (
            f"the format {quoted(self.format.name)} has no section {quoted(word)}, so its cards count with the rest"
        )
        if not any(problem.message == message for problem in self.problems):
            hint = f"use {listing(self.format.sections, 'or')}; or give a section this name with aka:"
            self.problems.append(Problem("warning", "unknown-section", message, Place(self.source.file, line), hint))

    def add(self, card: Card | None, name: str, copies: int, line: int, section: str | None = None) -> None:
        if self.skipping or section == "" or not copies:
            return
        limits.enforce(copies, limits.COPIES_OF_A_CARD, "copies of a card", "lower the count")
        meant = card
        if card is None:
            meant = self.reader.pool.nearest(name)
            hint = (
                f'did you mean "{meant.name}"?'
                if meant
                else "check the spelling; start the line with # if it is no card"
            )
            place = Place(self.source.file, line)
            self.problems.append(
                Problem("error", "unknown-card", f"there is no card {quoted(name)}", place, hint, name)
            )
        if section is None and self.section and not self.has_left(self.section, meant):
            section = self.section
        self.entries.append(
            Entry(card, copies, section or (self.format.home(meant) if meant else self.format.main), line)
        )

    def has_left(self, section: str, card: Card | None) -> bool:
        """Whether a group header, or a blank line after a lone leader, has ended the section for this card."""
        if not self.grouped:
            return False
        if self.format.sections[section].max == 1 and any(entry.section == section for entry in self.entries[:20]):
            return True
        return card is not None and not self.format.accepts(section, card) and self.format.home(card) != section
