"""Goes through one list, line by line."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from kitgen import limits
from kitgen.diagnostics import Invalid, Place, Problem, closest, has_errors, listing, quoted
from kitgen.model.cards import Card
from kitgen.model.deck_asides import Aside, Asides
from kitgen.model.deck_habits import Habits
from kitgen.model.deck_lines import CardLine, LineReader
from kitgen.model.deck_records import record_card, record_copies
from kitgen.model.deck_totals import Total, Totals
from kitgen.model.decks import Entry
from kitgen.model.formats import Format, is_main_word
from kitgen.source.decks import deck_line, headers
from kitgen.source.decks.deck_file import DeckFile, Item
from kitgen.source.keys import read_copies
from kitgen.source.values import fold, number

_MOST_PROBLEMS = 200
_MOST_WARNINGS = 50


@dataclass
class ListReading:
    """`stray` is a header for a section that the format lacks. It matters only once a card stands under it.

    So does `left_group`, a group's header among the cards that are left out. `zone` is the stray header still in force.
    """

    lines: LineReader
    asides: Asides
    source: DeckFile
    format: Format
    problems: list[Problem]
    title: str
    entries: list[Entry] = field(default_factory=list)
    section: str | None = None
    stray: tuple[str, int] | None = None
    left_group: tuple[str, int] | None = None
    zone: str = ""
    grouped: bool = False
    skipping: bool = False
    skip_next: bool = False
    has_headers: bool = False
    block_starts: list[int] = field(default_factory=list)
    totals: Totals = field(default_factory=Totals)

    def run(self) -> None:
        self.lines.searches = 0
        for index, item in enumerate(self.source.items):
            if len(self.problems) >= _MOST_PROBLEMS or self.lines.searches > limits.NAME_SEARCHES:
                message, hint = "the rest of this list is not read", "is it a deck list, and for this game?"
                self.problems.append(Problem("error", "limit", message, Place(self.source.file, item.line), hint))
                break
            try:
                self.take(item, index)
            except Invalid as invalid:
                self.problems.append(invalid.at(Place(self.source.file, item.line)))
        side = self.format.section("sideboard")
        starts = {start for start in self.block_starts if 0 < start < len(self.entries)}
        if side and not self.has_headers and len(starts) == 1:
            start = starts.pop()
            self.entries[start:] = [entry._replace(section=side) for entry in self.entries[start:]]
        if not has_errors(self.problems):  # A line in error would explain a wrong total.
            self.totals.breaks.update(starts)
            self.problems.extend(self.totals.warnings(self.entries, self.format.main, self.source.file))

    def take(self, item: Item, index: int) -> None:
        pool = self.lines.pool
        if item.kind in ("text", "entry"):
            self.typed_line(item, index)
        elif item.kind == "card":
            card, doubts = record_card(item, self.lines.namesakes)
            if item.has_blank_count and self.has_counts:
                message = f"the count of {quoted(item.text)} is blank, and is taken for 1"
                doubts.append(Invalid(message, "write its count, or 0 to leave it out", "unclear-line"))
            for doubt in doubts:
                self.warn(doubt, item.line)
            self.add(card, item.text, record_copies(item), item.line)
        elif item.kind == "total":
            self.total(None if item.has_blank_count else number(item.copies), item.line)
        elif item.kind == "setting":
            if card := pool.find(item.text):
                self.add(card, item.text, read_copies(item.copies), item.line)
        elif item.kind == "extras" and not self.format.section(item.text):
            self.skipping = True
        else:
            self.header(item.text, item.line, real=True)

    @cached_property
    def has_counts(self) -> bool:
        return any(item.kind == "card" and not item.has_blank_count for item in self.source.items)

    def total(self, cards: float | None, line: int) -> None:
        if cards is not None and not self.skipping:
            self.totals.stated.append(Total(int(cards), line, len(self.entries)))

    def warn(self, doubt: Invalid, line: int) -> None:
        """Says each thing once, and nothing of cards that are left out."""
        said = [problem.message for problem in self.problems if problem.level == "warning"]
        if not self.skipping and doubt.message not in said and len(said) < _MOST_WARNINGS:
            self.problems.append(
                Problem("warning", doubt.code, doubt.message, Place(self.source.file, line), doubt.hint)
            )

    def typed_line(self, item: Item, index: int) -> None:
        text, line = item.text, item.line
        if not text:
            self.block_starts.append(len(self.entries))
            if self.section and self.format.sections[self.section].max == 1 and self.entries:
                self.grouped = self.grouped or self.entries[-1].section == self.section
            return None
        found = self.lines.read(text)
        if found and text[0].isdigit():
            return self.add_line(found, text, line)
        bare = deck_line.without_comment(text[: deck_line.LONGEST])
        word = headers.header_word(bare)
        is_zone = item.kind == "text" and self.asides.is_zone(word) and not deck_line.counts_first(bare)
        if is_zone and (not found or headers.looks_like_header(bare) or not self.lines.pool.find(word)):
            return self.typed_header(word, line, index)
        if found and not (text.endswith(":") and found.card.name != text):
            if not self.entries and found.copies == 1 and self.asides.counts_first and not deck_line.counts_first(text):
                self.totals.zones[line] = "leader"
            return self.add_line(found, text, line)
        prefix, colon, rest = (part.strip() for part in text[: deck_line.LONGEST].partition(":"))
        if colon and rest and self.asides.is_zone(prefix):
            return self.prefixed(prefix, rest, line)
        if headers.is_credit(text) or (item.kind == "text" and headers.is_comment(text)):
            if self.skipping and self.asides.is_kind(word):
                self.left_group = self.left_group or (word, line)
            return None
        is_cut_name = bare != text and "//" in text and self.asides.has_two_faces(text)
        if item.kind == "text" and not is_cut_name and (aside := self.aside(bare, index)):
            return self.set_aside(aside, bare, line, index)
        if bare.endswith(":") and self.lines.pool.find(word):
            raise Invalid(
                f"{quoted(text)} names a card, and its count is missing", "add the count, or remove the colon"
            )
        return self.add_unknown(text[: deck_line.LONGEST], line)

    def aside(self, text: str, index: int) -> Aside | None:
        may_be_title = not (self.entries or self.has_headers or headers.is_footer(text) or text.endswith(":"))
        return self.asides.header_or_footer(text, index) or (self.asides.title(text, index) if may_be_title else None)

    def set_aside(self, aside: Aside, text: str, line: int, index: int) -> None:
        if aside.kind == "title":
            self.title = self.title or (text := text.strip("-=* "))
        elif aside.kind == "header":
            self.typed_header(headers.header_word(text), line, index)
        else:
            self.total(headers.stated_total(text), line)
        if (aside.resembles or aside.may_be_card) and not self.skipping:
            otherwise = f'write "Name: {text}"' if aside.kind == "title" else "start the line with #"
            as_card = f'for the card, write "{aside.resembles.name}"' if aside.resembles else "no card has this name"
            hint = f"{as_card}; for a {aside.kind}, {otherwise}"
            message = f"{quoted(text)} is taken for a {aside.kind}"
            self.problems.append(Problem("warning", aside.kind, message, Place(self.source.file, line), hint))

    def prefixed(self, prefix: str, rest: str, line: int) -> None:
        """A line that carries its own section, such as `SB: 2 Name`; or `Deck: Title`."""
        found = self.lines.read(rest)
        if not found and fold(prefix) == "deck" and not self.entries and deck_line.best_guess(rest)[0] is None:
            self.title = self.title or rest
            return
        if self.is_companion(prefix) and found and found.copies == 1:
            return
        before = self.section, self.stray, self.zone, self.grouped, self.skipping
        self.header(prefix, line)
        self.add_line(found, rest, line) if found else self.add_unknown(rest, line)
        self.section, self.stray, self.zone, self.grouped, self.skipping = before

    def is_companion(self, word: str) -> bool:
        """Deck programs name a companion apart, and list it again where it belongs."""
        return fold(word) == "companion" and not self.format.section(word) and not self.asides.is_kind(word)

    def typed_header(self, word: str, line: int, index: int) -> None:
        if self.is_companion(word) and self.asides.block(index) == [1]:
            self.skip_next = True
        else:
            self.header(word, line)

    def header(self, word: str, line: int, real: bool = False) -> None:
        self.has_headers, self.left_group = True, None
        self.totals.breaks.add(len(self.entries))
        section = self.format.section(word) or (self.format.main if is_main_word(word) else None)
        if section or not word:
            self.section, self.stray, self.grouped, self.skipping = section, None, False, False
            self.zone = ""
        elif fold(word) in headers.NOT_IN_DECK:
            self.skipping = True
        elif real or fold(word) in headers.ZONE_WORDS or closest(word, self.format.sections, 0.85):
            self.section, self.stray, self.zone, self.skipping = None, (word, line), word, False
        else:
            self.grouped, self.left_group = True, (word, line) if self.skipping else None

    def category(self, labels: tuple[str, ...], line: int) -> str | None:
        """The section in a trailing `[Commander{top}]`, or "" for a card that is not in the deck."""
        for label in labels:
            word = label.partition("{")[0]
            if section := self.format.section(word):
                return section
            if fold(word) in headers.NOT_IN_DECK or "{nodeck}" in label.lower():
                return ""
            if fold(word) in headers.ZONE_WORDS:
                self.no_such_section(word, line)
        return None

    def no_such_section(self, word: str, line: int) -> None:
        message = (
            f"the format {quoted(self.format.name)} has no section {quoted(word)}, so its cards count with the rest"
        )
        if not any(problem.message == message for problem in self.problems):
            hint = f"use {listing(self.format.sections, 'or')}; or give a section this name with aka:"
            self.problems.append(Problem("warning", "unknown-section", message, Place(self.source.file, line), hint))

    @cached_property
    def habits(self) -> Habits:
        return Habits(self.lines, self.source.items)

    def add_line(self, found: CardLine, text: str, line: int) -> None:
        section = self.category(found.labels, line) if found.labels else None
        if not found.doubts and found.after_set is None:
            self.add(found.card, text, found.copies, line, section)
            return
        doubts = [one for one in found.doubts if not self.habits.is_usual(one.habit, found)]
        if not (errors := [one.error for one in doubts if one.is_error]):
            copies, unsure = self.habits.copies(found, text)
            for doubt in filter(None, [*(one.error for one in doubts), unsure] if section != "" else []):
                self.warn(doubt, line)
            self.add(found.card, text, copies, line, section)
        elif self.is_counted(section):
            self.problems.append(errors[0].at(Place(self.source.file, line), found.card.name))
            self.enter(None, found.card, found.copies, line, section)

    def add_unknown(self, text: str, line: int) -> None:
        copies, name = deck_line.best_guess(text)
        labels = re.findall(r"\[([^\[\]]*)\]", text)[-1:]
        section = self.category(tuple(",".join(labels).split(",")), line) if labels else None
        self.add(None, name, 1 if copies is None else copies, line, section, text)

    def is_counted(self, section: str | None) -> bool:
        skipped, self.skip_next = self.skipping or self.skip_next, False
        if self.skipping and self.left_group:
            self.warn_of_left_group(*self.left_group)
        return not skipped and section != ""

    def warn_of_left_group(self, word: str, line: int) -> None:
        self.left_group = None
        message = f"the cards under {quoted(word)} are left out, as part of the maybeboard above"
        hint = 'to count them, write "Main:" above this line; if they are maybes, remove this line'
        self.problems.append(Problem("warning", "header", message, Place(self.source.file, line), hint))

    def add(
        self, card: Card | None, name: str, copies: int, line: int, section: str | None = None, typed: str = ""
    ) -> None:
        if not self.is_counted(section) or not copies:
            return
        meant = card
        if card is None:
            like = self.lines.likeness(typed or name)
            meant = like.card if like.ratio >= 0.6 or like.is_typo else None
            hint = (
                f'did you mean "{meant.name}"?'
                if meant
                else "check the spelling; start the line with # if it is no card"
            )
            unknown = Invalid(f"there is no card {quoted(name)}", hint, "unknown-card")
            self.problems.append(unknown.at(Place(self.source.file, line), name))
        self.enter(card, meant, copies, line, section)

    def enter(self, card: Card | None, meant: Card | None, copies: int, line: int, section: str | None) -> None:
        """A line in error still takes the place of the card that is `meant`, so that one typo is one error."""
        limits.enforce(copies, limits.COPIES_OF_A_CARD, "copies of a card", "lower the count")
        if self.stray:
            self.no_such_section(*self.stray)
            self.stray = None
        if self.zone:
            self.totals.zones[line] = self.zone
        if section is None and self.section and not (self.grouped and self.has_left(self.section, meant)):
            section = self.section
        self.entries.append(
            Entry(card, copies, section or (self.format.home(meant) if meant else self.format.main), line)
        )

    def has_left(self, section: str, card: Card | None) -> bool:
        """Whether a group header, or a blank line after a lone leader, has ended the section for this card."""
        if self.format.sections[section].max == 1 and any(entry.section == section for entry in self.entries[:20]):
            return True
        return card is not None and not self.format.accepts(section, card) and self.format.home(card) != section
