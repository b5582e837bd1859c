"""Splits CSV and its relatives into a grid of cells."""

import csv
import io
import re
from collections import Counter
from contextlib import suppress
from itertools import islice
from typing import Literal

from kitgen import limits
from kitgen.diagnostics import Place, failure
from kitgen.read.tables.columns import role_of
from kitgen.read.tables.grid import Grid, Row

# A spreadsheet has at most this many columns, all of which it may save.
_WIDEST = 16_384
# XML or HTML; but not a table whose first cell has tags, as in `<b>Name</b>`.
_XML = re.compile(r"\s*<(?:\?xml|!doctype\s|!--|(?:html|head|meta|table)[\s>]|([\w:.-]+)[^<>]*>\s*\n\s*<)", re.I)


def parse_csv(text: str, file: str) -> Grid:
    if _XML.match(text[:2000]):
        hint = "save it from your spreadsheet as .xlsx, .ods or .csv"
        raise failure("not-a-table", "this file is XML or HTML, which kitgen cannot read as a table", Place(file), hint)
    separator, text = separator_of(text)
    limits.enforce(text.count(separator) + text.count("\n"), limits.CELLS, "cells")
    # The csv module's limit on a cell is one for the whole process, so it is raised only for as long as it is needed.
    usual = csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    try:
        return Grid(file, "", _rows(text, separator, csv.QUOTE_MINIMAL, file))
    finally:
        csv.field_size_limit(usual)


def separator_of(text: str) -> tuple[str, str]:
    if declared := re.match(r'"?sep=([^" ])"?[,;\t]*\n', text):  # That line is no row.
        return declared[1], text[declared.end() - 1 :]
    return max(",;\t|", key=lambda sign: _evenness(text[:200_000], sign)), text


def _rows(text: str, separator: str, quoting: Literal[0, 3], file: str) -> list[Row]:
    # Files lined up by hand have spaces after a closing quote, which the strict reader refuses.
    spaced = rf'((?:^|(?<={re.escape(separator)})) *+"(?:[^"]++|"")*+") *+'
    tight = re.sub(spaced, r"\1", text, flags=re.M) if quoting != csv.QUOTE_NONE and '" ' in text else text
    reader = csv.reader(io.StringIO(tight), delimiter=separator, quoting=quoting, skipinitialspace=True, strict=True)
    rows, line = list[Row](), 1
    try:
        for cells in reader:
            limits.enforce(len(cells) - _WIDEST, limits.COLUMNS, "columns")
            limits.enforce(len(rows) - 1, limits.CARDS, "cards")
            if any(cells):
                rows.append((line, [cell.strip() for cell in cells]))
            line = reader.line_num + 1
    except csv.Error:
        if separator == "\t" and quoting != csv.QUOTE_NONE:  # Tabs are often written with no quoting at all.
            return _rows(text, separator, csv.QUOTE_NONE, file)
        hint = 'put quotes around the whole cell, and write each quote inside it twice: "say ""go"" now"'
        raise failure("csv", "a quote in this row is not closed where its cell ends", Place(file, line), hint) from None
    return rows


def _evenness(text: str, separator: str) -> tuple[int, float, int]:
    """How well a separator explains the file: known headers first, then rows of equal length."""
    with suppress(csv.Error, ValueError):  # The second is for a file with no rows.
        rows = [row for row in islice(csv.reader(io.StringIO(text), delimiter=separator), 200) if any(row)]
        headers = max(sum(role_of(cell[:40]) is not None for cell in row[:100]) for row in rows[:10])
        width, times = Counter(map(len, rows)).most_common(1)[0]
        return (headers, round(times / len(rows), 1) if width > 1 else 0, width)
    return (0, 0, 0)
