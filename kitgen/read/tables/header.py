"""Finds a sheet's header rows, and gives each column a label of its own."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import pairwise, zip_longest

from kitgen.read.source.values import column_letter, field_name, number
from kitgen.read.tables.columns import is_name, is_usual, role_of
from kitgen.read.tables.grid import Row

_SEARCHED_ROWS = 30


def filled(cells: list[str]) -> list[str]:
    return [cell for cell in cells if cell]


def is_wordy(cells: list[str]) -> bool:
    return all(number(cell) is None and len(cell) < 40 and not cell.endswith(".") for cell in cells)


def usual_size(sizes: Counter[int]) -> int:
    """How many cells most rows fill, of those that fill more than one."""
    return next((size for size, _ in sizes.most_common() if size > 1), 1)


def find_header(rows: Sequence[Row], name: str = "", is_key: Callable[[str], bool] = lambda _: False) -> int:
    """The first row with a header for the names, or one that `is_key`; else with two usual ones; else one; else 0."""
    width, found = usual_size(Counter(len(filled(cells)) for _, cells in rows[:600])), list[tuple[int, int]]()
    near = [[], *(cells for _, cells in rows[: _SEARCHED_ROWS + 1]), []]
    for index, (line, cells) in enumerate(rows[:_SEARCHED_ROWS]):
        # A word that the row above or below repeats is a value, such as the type Card.
        values = {a for row in near[index : index + 3] if row != cells for a, b in zip_longest(cells, row) if a == b}
        labels = [cell for cell in cells if 0 < len(cell) < 60]
        usual = [label for label in labels if label not in values and (is_usual(label) or is_name(label))]
        has_name = "name" in map(role_of, usual) or field_name(name) in map(field_name, labels)
        if (has_name or any(map(is_key, labels))) and (usual[1:] or len(labels) >= min(width, 3)):
            found.append((0, line))
        elif sum(map(is_usual, usual)) > 1 or (usual and is_wordy(labels) and len(labels) >= width):
            found.append((1 if usual[1:] else 2, line))
    return min(found, default=(0, 0))[1]


def later_headers(rows: Sequence[Row]) -> Iterator[int]:
    """The indexes of the rows that head further tables, where the first row is a header."""
    header = rows[0][1]
    for index, ((above, before), (line, cells)) in enumerate(pairwise(rows[1:-1]), 2):
        if cells != header and is_wordy(cells) and len(labels := filled(cells)) > 1:
            shared = sum(one == other and is_usual(one) for one, other in zip(cells, header, strict=False))
            is_apart = len(filled(before)) == 1 or line > above + 1 + sum(cell.count("\n") for cell in before)
            if sum(map(is_usual, labels)) + is_apart + shared > 2 and (shared or any(map(is_name, labels))):
                header = cells
                yield index


def column_labels(header: list[str], used: Collection[int]) -> dict[int, str]:
    """A column with no header has its letter, and a repeated header a number."""
    typed = (" ".join(cell.removeprefix("#" if cell != "#" else "").split()) for cell in header)
    labels, taken = {index: label for index, label in enumerate(typed) if label}, set[str]()
    for index in (*labels, *sorted(set(used) - labels.keys())):
        label, times = labels.setdefault(index, column_letter(index + 1)), 1
        while field_name(labels[index]) in taken:
            labels[index] = f"{label} {(times := times + 1)}"
        taken.add(field_name(labels[index]))
    return dict(sorted(labels.items()))
