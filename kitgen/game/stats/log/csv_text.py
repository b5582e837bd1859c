"""Adds rows and headers to a CSV file's text, and leaves every other character as it is."""

import csv
import io
import re
from collections.abc import Sequence
from typing import Literal

from kitgen.read.tables.csv_file import separator_of


class CsvText:
    """`header` is the line on which the headers start. `usual` is the separator of a file that has nothing yet."""

    def __init__(self, text: str, header: int, usual: str = ",") -> None:
        self._lines = re.findall(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", text)
        plain = re.sub(r"\r\n?", "\n", text)
        self.separator = separator_of(plain)[0] if header else usual
        self._start = self._last = max(header - 1, 0)
        while "".join(self._lines[self._start : self._last + 1]).count('"') % 2 and self._lines[self._last + 1 :]:
            self._last += 1  # A header has a line break in it.
        self._header = "".join(self._lines[self._start : self._last + 1]).rstrip("\r\n") if header else ""
        self._end = self._lines[self._last][len(self._lines[self._last].rstrip("\r\n")) :] if header else ""
        self._end = self._end or "\r\n"

    def _row(self, cells: Sequence[str]) -> str:
        is_quoted = re.fullmatch(rf'(?:"[^"]*"{re.escape(self.separator)}?)+', self._header)
        quoting: Literal[0, 1] = csv.QUOTE_ALL if is_quoted else csv.QUOTE_MINIMAL
        csv.writer(row := io.StringIO(), delimiter=self.separator, quoting=quoting, lineterminator="").writerow(cells)
        return row.getvalue()

    def with_headers(self, labels: Sequence[str], unheaded: int) -> str:
        """They go to the right of all else, which includes the `unheaded` columns past the header's end."""
        if not self._header:
            return self._row(labels) + self._end
        header = self._header + self.separator * (unheaded + 1) + self._row(labels) + self._end
        return "".join([*self._lines[: self._start], header, *self._lines[self._last + 1 :]])

    def with_rows(self, rows: Sequence[Sequence[str]]) -> str:
        """They go above any empty rows at the end, which spreadsheets like to save."""
        at = len(self._lines)
        while at and not self._lines[at - 1].strip(f"{self.separator} \r\n"):
            at -= 1
        above = "".join(self._lines[:at])
        above += self._end * (not above.endswith(("\r", "\n")))
        return "".join([above, *(self._row(cells) + self._end for cells in rows), *self._lines[at:]])
