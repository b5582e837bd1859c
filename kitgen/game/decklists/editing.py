"""Changes a deck list's text, and leaves the other lines as they are typed. Each change is read back to check it."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from kitgen import limits
from kitgen.diagnostics import Invalid, Problems, quoted
from kitgen.game.decklists.files import read_deck
from kitgen.game.decklists.headers import Headers
from kitgen.game.decklists.kinds import Line, sort_lines
from kitgen.game.decklists.parts import COMMENT, Part
from kitgen.game.decklists.programs import SETTING, parse_deck_file
from kitgen.game.decklists.reader import DeckReader
from kitgen.game.decklists.writer import card_line, header, one_line, section_lines
from kitgen.game.model.cards import Card
from kitgen.game.model.decks import Deck, Entry
from kitgen.game.model.formats import Format
from kitgen.game.model.listed_deck import DeckFile

Held = Counter[tuple[Card, str]]


@dataclass(frozen=True)
class ListText:
    """`text` has plain line ends. The ending of `file` tells how it is read, and `format` overrides its own choice."""

    text: str
    file: str
    reader: DeckReader
    format: Format | None = None

    @cached_property
    def deck(self) -> Deck:
        return read_deck(self.text.encode(errors="replace"), self.file, self.reader, self.format)

    @cached_property
    def held(self) -> Held:
        """The copies of each card in each section."""
        found = Held()
        for entry in self.deck.entries:
            if entry.card:
                found[entry.card, entry.section] += entry.copies
        return found

    @cached_property
    def is_typed(self) -> bool:
        """Whether it is lines of text, and no table, XML, YAML or JSON."""
        return bool(self._source and self._source.is_typed)

    @property
    def is_plain(self) -> bool:
        """Whether new lines would be like its own: other programs put tabs, sets and numbers on theirs."""
        if not self.is_typed:
            return False
        for entry in self.deck.entries:
            line = self._lines[entry.line - 1].strip()
            read = self.reader.lines.read(line)
            is_alone = entry.card and len(self.reader.pool.names.namesakes(entry.card)) == 1
            if "\t" in COMMENT.split(line)[0] or (read and is_alone and not _only_counts(read.parts)):
                return False
        return True

    def with_copies(self, card: Card, section: str, copies: int) -> Self:
        limits.enforce(copies, limits.COPIES_OF_A_CARD, "copies of a card", "lower the count")
        if self.held[card, section] == copies:
            return self
        wanted = self.held.copy()
        wanted[card, section] = copies
        for lines in self._ways(card, section, copies) if self.is_typed else ():
            if (changed := self._of(lines)).held == +wanted and changed._faults <= self._faults:
                return changed
        return self._rewritten(+wanted)

    def without_line(self, number: int) -> Self:
        typed = [line for at, line in enumerate(self._lines, 1) if at != number]
        return self._of(typed) if self.is_typed else self.as_typed()

    def as_typed(self) -> Self:
        return self if self.is_typed else self._rewritten(self.held)

    def with_setting(self, key: str, value: str) -> Self:
        """Sets its `Name` or its `Format`."""
        typed, value = self.as_typed(), one_line(value)
        lines = typed._lines
        found = [(at, SETTING.match(line.strip())) for at, line in enumerate(lines)]
        keys = ("format",) if key == "Format" else ("name", "title")
        own = [at for at, setting in found if setting and setting[1].lower().endswith(keys)]
        titles = [line.number - 1 for line in typed._sorted if line.kind == "title"] if key == "Name" else []
        is_headed = bool(found[0][1])
        at = (own[-1:] or titles[:1] or [int(is_headed and key == "Format")])[0]
        rest = lines[at + 1 :] if own or titles else [""] * bool(not is_headed and lines[0].strip()) + lines[at:]
        # A name such as `2024` or `[new]` would be read as something else, but not in a comment.
        for start in ("", "# "):
            changed = typed._of([*lines[:at], f"{start}{key}: {value}", *rest])
            source = changed._source or DeckFile("")
            read = source.title if key == "Name" else source.format and source.format.text
            if read == value and changed.is_typed and changed.held == typed.held and changed._faults <= typed._faults:
                return changed
        raise Invalid(f"a list cannot have the {key.lower()} {quoted(value)}", "choose another, with fewer signs")

    @cached_property
    def _lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def _source(self) -> DeckFile | None:
        with Problems().catching():
            return parse_deck_file(self.text, self.file, Problems())
        return None

    @cached_property
    def _sorted(self) -> list[Line]:
        if self._source:
            with Problems().catching():
                return sort_lines(self._source, self.reader.lines, Headers(self.reader.pool, self.deck.format))
        return []

    @property
    def _faults(self) -> Counter[str]:
        return Counter(p.code for p in self.deck.problems if p.level == "error" and p.code != "empty")

    def _of(self, lines: list[str]) -> Self:
        file = re.sub(r"\.\w+$", ".txt", self.file)
        return type(self)("\n".join(lines).rstrip("\n") + "\n", file, self.reader, self.format)

    def _ways(self, card: Card, section: str, copies: int) -> Iterator[list[str]]:
        """The smallest changes first. A total that the list states may have to follow."""
        more = copies - self.held[card, section]
        totals = {self._lines[line.number - 1]: line.total for line in self._sorted if line.kind == "total"}
        own = [entry for entry in self.deck.entries if (entry.card, entry.section) == (card, section)]
        for lines in self._recounted(card, own, more) if own else self._added(card, section, copies):
            yield [_renumbered(line, totals[line], totals[line] + more) if line in totals else line for line in lines]
            yield from [lines] * bool(totals)

    def _recounted(self, card: Card, own: list[Entry], more: int) -> Iterator[list[str]]:
        """Where the card has several lines, the last gives or takes first."""
        for in_place in (True, False):
            lines, left = list(self._lines), more
            for entry in reversed(own):
                copies, line = max(entry.copies + left, 0), lines[entry.line - 1]
                left -= copies - entry.copies
                remark = line[found.start() :] if (found := COMMENT.search(line)) else ""
                remark = "" if remark.strip(" \t#/-") in card.name else remark
                if not copies:
                    lines[entry.line - 1 : entry.line] = [f"# {card.name}:{remark}"] * bool(remark)
                elif in_place:
                    lines[entry.line - 1] = _renumbered(line, entry.copies, copies)
                elif copies != entry.copies:
                    lines[entry.line - 1] = card_line(card, copies, self.reader.lines) + remark
            yield lines

    def _added(self, card: Card, section: str, copies: int) -> Iterator[list[str]]:
        lines, new = (
            self.text.rstrip("\n").split("\n") * bool(self.text.strip()),
            [card_line(card, copies, self.reader.lines)],
        )
        order, entries = list(self.deck.format.sections), self.deck.entries
        beside = [entry for entry in entries if entry.section == section]
        alike = [e for e in beside if e.card and e.card.fields.get("type") == card.fields.get("type")]
        headers = [line.number for line in self._sorted if line.header and line.header == ("section", section)]
        for after in [entry.line for entry in (*alike[-1:], *beside[-1:])] + headers[:1]:
            yield [*lines[:after], *new, *lines[after:]]
        gap = [""] * bool(lines)
        if len(order) == 1:
            yield [*lines, *gap, *new]
        later = order[order.index(section) + 1 :]
        starts = (line.number - 1 for line in self._sorted if line.header and line.header.name in later)
        if (at := next(starts, None)) is not None:
            yield [*lines[:at], header(section), *new, "", *lines[at:]]
        yield [*lines, *gap, header(section), *new]
        if entries:  # Under no header, a blank line would have started the sideboard.
            at = entries[0].line - 1
            yield [*lines[:at], header(entries[0].section), *lines[at:], "", header(section), *new]

    def _rewritten(self, held: Held) -> Self:
        """A new plain list. What was no card stays as a comment, and a line that names no card stays an error."""
        deck, source = self.deck, self._source or DeckFile("")
        if not self._sorted and self.text.strip() and self._faults:
            raise Invalid("this list cannot be read, so it cannot be changed here", "correct its text first")
        unread = {entry.line: entry.copies for entry in deck.entries if not entry.card}
        title = source.title or next((line.text for line in self._sorted if line.kind == "title"), "")
        settings = {"Name": title, "Format": source.format and source.format.text}
        lines = [f"{key}: {one_line(value)}" for key, value in settings.items() if value]
        lines += [line.text for line in self._sorted if line.kind == "comment"]
        read = {entry.line for entry in deck.entries}
        for line in (line for line in self._sorted if line.kind in ("card", "unknown", "skipped") and line.text):
            if line.number not in read or (self.is_typed and COMMENT.search(line.text)):
                lines.append(f"# Was: {one_line(line.text)}")
        entries = [Entry(card, copies, section, 0) for (card, section), copies in held.items()]
        lines += section_lines(deck.format, entries, self.reader.lines)
        for line in (line for line in self._sorted if line.number in unread and line.kind in ("card", "unknown")):
            if not line.card or (line.card.error and line.card.error.code == "unknown-card"):
                is_counted = self.is_typed or line.text[:1].isdigit()
                lines.append(one_line(line.text if is_counted else f"{unread[line.number]} {line.text}"))
        changed = self._of(lines[lines[:1] == [""] :])
        if changed.held != held:
            raise Invalid("kitgen cannot make just this change to the list", "change its text")
        return changed


def _only_counts(parts: tuple[Part, ...]) -> bool:
    return all(part.kind in ("count", "number") and part.sign != "[" for part in parts) and len(parts) < 2


def _renumbered(line: str, old: int, new: int) -> str:
    return re.sub(rf"(?<!\d){old}(?!\d)", str(new), line, count=1)
