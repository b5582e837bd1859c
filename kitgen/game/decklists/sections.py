"""Puts each card of a list into its section, and gathers the list's errors."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from kitgen import limits
from kitgen.diagnostics import Invalid, Place, Problem, counted, listing, quoted
from kitgen.game.decklists.card_finder import CardFinder
from kitgen.game.decklists.card_line import CardLine, unknown
from kitgen.game.decklists.headers import Header, Headers
from kitgen.game.decklists.kinds import Line
from kitgen.game.decklists.parts import Part, guess
from kitgen.game.decklists.totals import wrong_totals
from kitgen.game.decklists.words import words
from kitgen.game.model.cards import Card
from kitgen.game.model.decks import Entry
from kitgen.game.model.formats import Format
from kitgen.read.source.values import fold

_MOST_ERRORS = 200


@dataclass
class Sections:
    """`zone` is the last header that is no mere group, and `group` the last such header since then.

    A `doubt` about a group matters only once a card stands under it. `apart` is for the totals.
    """

    file: str
    format: Format
    cards: CardFinder
    headers: Headers
    entries: list[Entry] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    zone: Line | None = None
    zone_has_cards: bool = False
    group: Line | None = None
    after_blank: bool = False
    doubt: tuple[int, Invalid] | None = None
    apart: dict[int, str] = field(default_factory=dict)
    companions: list[tuple[Entry, Header, int]] = field(default_factory=list)
    tokens: list[int] = field(default_factory=list)

    @property
    def is_out(self) -> bool:
        return bool(self.zone and self.zone.header and self.zone.header.kind == "out")

    def read(self, lines: Sequence[Line]) -> None:
        totals = []
        for before, line in zip([None, *lines], lines, strict=False):
            if len(self.problems) >= _MOST_ERRORS:
                self.fail(line.number, limits.exceeded("errors in a list", _MOST_ERRORS, "fix these, and try again"))
                return
            if line.kind in ("card", "unknown"):
                self.add(line)
            elif line.header or (line.kind == "comment" and self.is_out):
                self.open(
                    line, line.header or Header("group", line.text), before is not None and before.kind == "blank"
                )
            elif line.kind == "blank":
                self.after_blank = self.zone_has_cards
            if line.kind != "total" or not self.is_out:
                totals.append(line)
        if not any(line.header for line in lines):
            self.split_at_blank(lines)
        side = self.format.section("sideboard") or "sideboard"
        repeated = {
            entry.card for entry in self.entries if side in (entry.section, fold(self.apart.get(entry.line, "")))
        }
        for entry, header, at in self.companions:
            if entry.card not in repeated:
                self.lacks(header, at)
                self.entries.append(entry)
        if not self.problems:  # A line in error would explain a wrong total.
            for at, error in wrong_totals(totals, self.entries, self.apart, self.format.main):
                self.fail(at, error)
        if self.tokens and not self.problems:
            message = f"left out {counted(len(self.tokens), 'line')} under Tokens, for which the format has no section"
            hint = "to count and print them with the deck, rename the header, or add that section"
            self.problems.append(Problem("note", "skipped-line", message, Place(self.file, self.tokens[0]), hint))

    def fail(self, line: int, error: Invalid, card: str | None = None) -> None:
        if (problem := error.at(Place(self.file, line), card)) not in self.problems:
            self.problems.append(problem)

    def open(self, line: Line, header: Header, is_apart: bool) -> None:
        if header.kind != "group" or line.kind == "zone":
            self.zone, self.group, self.zone_has_cards, self.after_blank = line, None, False, False
            self.doubt = None
            return
        zone = self.zone.header if self.zone else None
        if zone and is_apart and self.zone_has_cards and not self.group and self.takes_any(zone):
            message = f"it is unclear whether {quoted(header.name)} is a part of the {quoted(zone.name)} above"
            hint = 'if it is, remove the blank line above; if not, write "Main:" above this line'
            self.doubt = line.number, Invalid(message, hint, "unclear-line")
        self.group = line

    def takes_any(self, zone: Header) -> bool:
        """Whether it is not the main section, and nothing shows that the next cards are not its own."""
        if zone.kind != "section" or zone.name == self.format.main:
            return zone.kind == "out"
        rule = self.format.sections[zone.name]
        return zone.name == self.format.section("sideboard") or (rule.max != 1 and rule.only is None)

    def add(self, line: Line) -> None:
        found = line.card
        own = line.header or self.category(found.parts if found else guess(line.text)[2])
        header = own or (self.zone.header if self.zone else None)
        at = self.zone.number if self.zone and not own else line.number
        if header and header.kind == "companion" and not own and self.after_blank:
            header = None
        self.zone_has_cards = True
        if self.doubt and not own:
            self.fail(*self.doubt)
        if header and header.kind == "out":
            self.tokens += [line.number] * (fold(header.name) in words("tokens"))
            return
        found = found or self.cards.read(line.text) or unknown(self.cards.pool, line.text)
        if found.copies > limits.COPIES_OF_A_CARD:
            error = limits.exceeded("copies of a card", limits.COPIES_OF_A_CARD, "lower the count")
            found = CardLine(None, 1, error=error)
        if not found.copies:
            return
        card = None if found.error and found.error.code == "unknown-card" else found.card
        if found.error:
            self.fail(line.number, found.error, card.name if card else guess(line.text)[1])
        entry = Entry(card, found.copies, self.section(header, own, found), line.number)
        if header and header.kind == "companion" and found.copies == 1:
            self.companions.append((entry, header, at))
            return
        if header and header.kind in ("zone", "companion"):
            self.lacks(header, at)
            self.apart[line.number] = header.name
        elif not found.count_at and not self.entries:
            self.apart[line.number] = "leader"
        self.entries.append(entry)

    def category(self, parts: Sequence[Part]) -> Header | None:
        """The zone in a trailing `[Commander{top}]` or `(sideboard)`. Other zones are also the names of sets."""
        for part in parts:
            is_zone = part.sign in ("[", "*") or part.text.lower() in ("sideboard", "maybeboard")
            for label in part.text.split(",") if is_zone and part.kind == "brackets" else ():
                header = self.headers.meaning(word := label.partition("{")[0].strip())
                if header and header.kind != "group" and fold(word) not in words("tokens"):
                    return header
                if "{nodeck}" in label.lower():
                    return Header("out", word)
        return None

    def section(self, header: Header | None, own: Header | None, found: CardLine) -> str:
        if header and header.kind == "section" and (own or not self.has_ended(header.name, found.card)):
            return header.name
        return self.format.home(found.card) if found.card else self.format.main

    def has_ended(self, section: str, card: Card | None) -> bool:
        """A group, or a blank line after a lone leader, ends a section for the cards that it cannot hold."""
        if not (self.group or self.after_blank):
            return False
        if self.format.sections[section].max == 1 and any(entry.section == section for entry in self.entries[-300:]):
            return True
        return bool(
            self.group and card and not self.format.accepts(section, card) and self.format.home(card) != section
        )

    def lacks(self, header: Header, line: int) -> None:
        """A game with no formats judges nothing, so there all zones are one."""
        if self.format.name != "open" or self.format.rules or len(self.format.sections) > 1:
            message = f"the format {quoted(self.format.name)} has no section {quoted(header.name)}"
            known = listing(self.format.sections, "or")
            hint = (
                f"move its cards to {known}, or remove them; or add this section to the format, or as a section's aka"
            )
            self.fail(line, Invalid(message, hint, "unknown-section"))

    def split_at_blank(self, lines: Sequence[Line]) -> None:
        """In a list with no headers, the second of two blocks is the sideboard. A comment above a block heads it."""
        if not (side := self.format.section("sideboard")):
            return
        main = {entry.line for entry in self.entries if entry.section == self.format.main}
        starts, gap = list[int](), {"blank"}
        for line in lines:
            if line.number in main and line.kind in ("card", "unknown"):
                starts += [line.number] * ("blank" in gap and not (starts and "comment" in gap))
                gap = set()
            else:
                gap = {line.kind} if line.kind == "blank" else gap | {line.kind}
        if len(starts) > 2:
            message = f"blank lines cut this list into {len(starts)} blocks, so it is unclear which is the sideboard"
            hint = 'write "Sideboard:" above it; if there is none, write "Main:" above the first card'
            self.fail(starts[1], Invalid(message, hint, "unclear-line"))
        elif len(starts) == 2:
            self.entries = [
                e._replace(section=side) if e.line in main and e.line >= starts[1] else e for e in self.entries
            ]
