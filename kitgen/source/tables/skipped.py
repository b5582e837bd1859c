"""Says which rows of a table were left out, and why."""

from collections.abc import Iterator, Sequence

from kitgen.diagnostics import Place, listing
from kitgen.source.tables.table import Table
from kitgen.source.values import column_letter

# What a row of each kind has or is.
KINDS = {
    "above": "above the header", "hidden": "hidden", "filtered": "hidden, perhaps by a filter", "where": "not wanted",
    "lone": "only one cell", "heading": "a heading", "divider": "a divider", "comment": "a comment",
    "hash": "a # at the start", "total": "a total", "nameless": "no name", "blank": "only a type and a count",
    "unfinished": "no name and little else", "sentence": "a sentence in a column of numbers", "table": "a second table",
}  # fmt: skip


def skipped_rows(table: Table) -> Iterator[tuple[str, Place]]:
    """Each group of rows in words, with the place of its first."""
    found = {"above": [table.grid.place(line) for line, _ in table.above if table.grid]}
    found |= {kind: [one.at for one in rows] for kind, rows in table.left_out.items()}
    return ((f"{which_rows(places)} ({KINDS[kind]})", places[0]) for kind, places in found.items() if places)


def which_rows(places: Sequence[Place]) -> str:
    """The cards of a sheet on its side share a line."""
    if len(places) > 1 and places[0].line == places[-1].line:
        return f"columns {listing(column_letter(place.column) for place in places)}"
    lines = [place.line for place in places]
    if len(lines) > 6:
        return f"{len(lines):,} rows from row {lines[0]} to {lines[-1]}"
    return f"row{'s' * (len(lines) > 1)} {listing(lines)}"
