"""Tells a table's cards from its other rows, as the reading says."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping

from kitgen.read.source.values import Map, as_list, as_text, field_name, fold, number
from kitgen.read.tables.cells import is_error
from kitgen.read.tables.columns import is_no, words, words_in
from kitgen.read.tables.header import usual_size
from kitgen.read.tables.table import Table
from kitgen.styles import is_struck

_DIVIDER = re.compile(r"[-=_~]{2}|\*{3,} ")
_COMMENT = re.compile(r"```|//|#(?![0-9a-fA-F]{3}(?:[0-9a-fA-F]{3})?$|\d+$)")


def sort_rows(table: Table) -> None:
    """An odd row of which the reading says nothing is no card."""
    records, answers, heading = _wanted(table), table.reading.rows, ""
    for entries, kind in zip(records, _kinds(table, records) if table.grid else [""] * len(records), strict=True):
        answer = answers.get(kind) if kind else "print"
        table.odd[kind] += [entries] * bool(kind)
        if answer == "print":
            table.cards.append(entries)
            table.headings.append(heading)
        else:
            heading = as_text(*entries.values()).strip("[]<>=*: ") if answer == "heading" else heading
            table.left_out["heading" if answer == "heading" else kind].append(entries)


def _wanted(table: Table) -> list[Map]:
    """The rows that are neither hidden nor kept out by `where`, without the columns that are skipped."""
    records, grid, reading = table.records, table.grid, table.reading

    def leave_out(reason: str, test: Callable[[Map], object]) -> list[Map]:
        table.left_out[reason] += filter(test, records)
        return [one for one in records if not test(one)]

    if grid and (grid.hidden or grid.filtered):
        table.odd["filtered"] = [one for one in records if one.at.line in grid.filtered]
        hidden = grid.hidden | grid.filtered if reading.rows.get("filtered") == "skip" else grid.hidden
        records = leave_out("hidden", lambda one: one.at.line in hidden)
    if table.is_under_another and reading.rows.get("table") == "skip":
        records = leave_out("table", bool)
    if reading.where:
        records = leave_out("where", lambda one: not matches(one, reading.where, table))
    return [kept for one in records if (kept := one.without(table.skipped))] if table.skipped else records


def matches(row: Mapping[str, object], where: dict[str, object], table: Table) -> bool:
    def holds(header: str, wanted: object) -> bool:
        if isinstance(wanted, dict):  # Only `not` takes keys.
            return not matches(row, wanted, table)
        held = as_list(row.get(table.find(header) or table.roles.get(field_name(header), ""))) or [""]
        values = {fold(as_text(one)) for one in (wanted if isinstance(wanted, list) else [wanted])}
        return any(cell in values or ("no" in values and is_no(cell)) for cell in map(fold, map(as_text, held)))

    return all(holds(*condition) for condition in where.items())


def _kinds(table: Table, records: list[Map]) -> Iterator[str]:
    """Each row's kind, or nothing for a plain card."""
    roles, usual = table.roles, usual_size(Counter(map(len, records)))
    name, copies, first = roles.get("name", ""), roles.get("copies", ""), table.columns.get(0, "")
    content = {roles.get(role) for role in ("text", "flavor", "art")}
    looks = {roles.get(role) for role in ("type", "copies", "color", "icon")}
    marked = {id(one) for one in records if _COMMENT.match(one.get(first, "")) and not is_error(one[first])}
    numbers = {key: sum(number(cell) is not None for cell in cells) for key, cells in table.values.items()}
    figures = {key for key, count in numbers.items() if count >= max(0.7 * len(table.values[key]), 2)} - table.hidden
    sums, last = [0.0, 0.0], 1.0  # The counts since the last total, and in all. It takes two rows to make a sum.
    for one in records:
        count, kind = number(one.get(copies)) or 0, ""
        if len(one) == 1 and _DIVIDER.match(*one.values()):
            kind = "divider"
        elif id(one) in marked and len(marked) < len(records):
            kind = "comment" if len(one) == 1 else "hash"
        elif len(one) < max(usual, 4) and _is_total(one, len(one) < usual, count in sums and count > last):
            kind = "total"
        elif len(one) == 1 < usual and (name in one or one.get(first, "")[-1:].isalpha()):
            kind = "lone"
        elif not one.get(name):
            has_words = len(one) >= max(usual / 2, 3) or any(k in content or v.count(" ") > 2 for k, v in one.items())
            is_blank = count > 0 and roles.get("type") in one and looks.issuperset(one)
            kind = "blank" if is_blank else "nameless" if has_words else "unfinished"
        elif is_struck(one[name]):
            kind = "struck"
        elif any(one.get(key, "").count(" ") > 2 for key in figures):
            kind = "sentence"
        sums, last = ([0, sums[1]], 1) if kind == "total" else ([sums[0] + count, sums[1] + count], max(count, 1))
        yield kind


def _is_total(one: Map, is_short: bool, adds_up: bool) -> bool:
    """Numbers with one label at most, which says Total; or whose count is the sum of the counts above it."""
    labels = [cell for cell in one.values() if number(cell) is None]
    said = [word in words("totals") for word in words_in(labels[0])] if len(labels) == 1 else [False]
    return len(labels) < min(len(one), 2) and (all(said) or (is_short and (adds_up or any(said))))
