"""A table of records from any kind of file, and what its reading makes of its columns."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from operator import methodcaller

from kitgen.diagnostics import Place, closest
from kitgen.read.source.files import IMAGE_NAME
from kitgen.read.source.values import Map, as_text, column_letter, field_name, number
from kitgen.read.tables.columns import find_roles, is_name, role_of, words
from kitgen.read.tables.grid import Grid, Row
from kitgen.read.tables.reading import Reading

_SAMPLE = 500


@dataclass(eq=False)
class Table:
    """`labels` has each field's header as typed, and `title` is what the records share: a sheet, a heading or a key."""

    reading: Reading
    place: Place
    labels: dict[str, str]
    records: list[Map]
    title: str = ""
    # Only a sheet has these: the field in each column, counted from 0; the header's line, or 0 for none; and for each
    # field whose header is `repeated`, the first of that header.
    grid: Grid | None = None
    columns: dict[int, str] = field(default_factory=dict)
    header: int = 0
    unheaded: set[str] = field(default_factory=set)
    repeated: dict[str, str] = field(default_factory=dict)
    above: Sequence[Row] = ()
    is_under_another: bool = False
    # `sort_rows` fills these: the heading over each card, each kind of odd row, and each reason to leave one out.
    cards: list[Map] = field(default_factory=list)
    headings: list[str] = field(default_factory=list)
    odd: defaultdict[str, list[Map]] = field(default_factory=lambda: defaultdict(list))
    left_out: defaultdict[str, list[Map]] = field(default_factory=lambda: defaultdict(list))
    added: frozenset[str] = frozenset()  # The fields that no column has.

    def find(self, header: str) -> str | None:
        """The field of the column with this header or, failing that, this letter."""
        by_letter = (name for index, name in self.columns.items() if column_letter(index + 1) == header)
        return field_name(header) if field_name(header) in self.labels else next(by_letter, None)

    def fields(self, headers: Iterable[str]) -> set[str]:
        return {name for header in headers if header and (name := self.find(header))}

    def headers(self, names: Iterable[str]) -> tuple[str, ...]:
        return tuple(map(self.labels.__getitem__, filter(set(names).__contains__, self.labels)))

    @cached_property
    def named(self) -> set[str]:
        return self.fields((*self.reading.columns.values(), *self.reading.skip, *self.reading.keep, *self.reading.hide))

    @cached_property
    def skipped(self) -> set[str]:
        return self.fields(self.reading.skip) | self.unheaded - self.named

    @cached_property
    def hidden(self) -> set[str]:
        by_hand = {name for index, name in self.columns.items() if self.grid and index + 1 in self.grid.hidden_columns}
        picking = self.fields((*self.reading.where, *self.reading.where.get("not", ())))
        return by_hand | picking - self.fields(self.reading.keep) | self.fields(self.reading.hide)

    @cached_property
    def values(self) -> dict[str, list[str]]:
        """A sample of each column's filled cells."""
        cells = ((name, filter(None, map(methodcaller("get", name), self.records))) for name in self.labels)
        return {name: list(map(as_text, islice(filled, _SAMPLE))) for name, filled in cells}

    @cached_property
    def loose(self) -> list[str]:
        """The filled columns that are printed and have no role."""
        taken = {*self.skipped, *self.hidden, *self.roles.values()}
        return [name for name, cells in self.values.items() if cells and name not in taken]

    @cached_property
    def roles(self) -> dict[str, str]:
        """The field that plays each role: the one that the reading names, or else the one with a usual header."""
        given = {role: name for role, header in self.reading.columns.items() if header and (name := self.find(header))}
        free = [name for name in self.labels if name not in self.skipped and name not in given.values()]
        # Outside a spreadsheet, "amount" is as likely to be a card's damage as its count.
        headed = [name for name in free if (self.header if self.grid else name != "amount")]
        roles = find_roles(headed) | find_roles(name for name in headed if name not in self.hidden)
        free = [name for name in free if name not in (*roles.values(), *self.hidden) and self.values[name]]
        counts = [name for name in free if name in headed and role_of(name) == "copies" and self.holds_counts(name)]
        pictures = [name for name in free if self.holds_pictures(name) and self.differs(name)]
        roles = {role: found[0] for role, found in (("copies", counts), ("art", pictures)) if found} | roles
        roles = {role: name for role, name in roles.items() if self.reading.columns.get(role) != ""} | given
        return roles if "name" in roles else roles | self._name(roles, free)

    def _name(self, roles: dict[str, str], free: list[str]) -> dict[str, str]:
        named = [name for name in free if is_name(self.labels[name])] + [n for n in free if n in words("prompts")]
        if not (self.grid or named) and closest("name", free, 0.75):  # Among keys it is a typo, and worth an error.
            return {}
        wordy = list(filter(self.holds_words, free))
        text, code = ([roles[role]] if self.values.get(roles.get(role, "")) else [] for role in ("text", "id"))
        others = [*{*wordy} & {*list(self.labels)[:1]}, *code, *text] if self.grid else [*text, *wordy, *code]
        return dict(zip(["name"], [*named, *others, *wordy, *free, *roles.values()], strict=False))

    def overlong(self) -> list[Map]:
        """The cards of a CSV file that go on past the header's end, into columns of which the reading says nothing."""
        is_csv = self.grid and not self.grid.sheet and self.unheaded
        width = len(dict(self.grid.rows)[self.header]) if self.grid and is_csv else math.inf
        past = {name for index, name in self.columns.items() if index >= width and name not in self.named}
        lines = {one.at.line for one in self.records if not past.isdisjoint(one)} if past else ()
        return [card for card in self.cards if card.at.line in lines]

    def holds_counts(self, name: str) -> bool:
        """A slip in one cell is then an error, and does not cost the column its role."""
        return sum(isinstance(number(cell), int) for cell in self.values[name]) > 0.7 * len(self.values[name])

    def holds_pictures(self, name: str) -> bool:
        return all(IMAGE_NAME.fullmatch(cell) and "://" not in cell for cell in self.values[name])

    def holds_words(self, name: str) -> bool:
        cells = self.values[name]
        return sum(number(cell) is None for cell in cells) * 2 > len(cells) and not self.holds_pictures(name)

    def holds_prose(self, name: str) -> bool:
        return sum(len(cell) > 25 or cell.count(" ") > 2 for cell in self.values[name]) * 2 > len(self.values[name]) > 0

    def is_full(self, name: str, share: float) -> bool:
        return sum(name in card for card in self.cards or self.records) > share * len(self.cards or self.records)

    def differs(self, name: str) -> bool:
        """Whether most rows that are not equal as a whole have a value of their own here."""
        rows = islice((one for one in self.records if name in one), _SAMPLE)
        return len(set(self.values[name])) * 2 > len(set(map(as_text, rows)))
