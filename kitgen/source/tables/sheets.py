"""Chooses a workbook's sheet, and tells which of the others hold cards too."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from kitgen import limits
from kitgen.diagnostics import Invalid, KitgenError, Place, Problems, listing, quoted, suggest
from kitgen.patterns import pattern
from kitgen.source.tables.columns import may_be_name, role_of
from kitgen.source.tables.grid import Grid, Sheet
from kitgen.source.tables.header import find_header, runs_down
from kitgen.source.tables.options import ReadOptions
from kitgen.source.tables.table import name_column
from kitgen.source.values import field_name, fold, number

_OLD = frozenset(
    """old older backup bak copy copie kopie copia archive archived archiv unused cut removed scrapped deprecated
    retired obsolete ancien anciens ancienne anciennes alt alte viejo viejas antiguo antiguas antigo antigas vecchie
    stare""".split()
)
_VERSION = pattern(r"(?:^|_)(?:v|version_?|ver_?|\d+_)\d+(?:_|$)")
_FILLERS = frozenset("cards card cartes cartas carte karten karty version versions of de sheet deck data".split())
_LOG = frozenset("playtest playtests playtesting changelog todo ideas".split())
# These may also be the name of a type of card.
_MAYBE_LOG = frozenset("log logs changes history notes feedback results".split())
_FIGURES = frozenset(
    """stats statistics summary totals analysis balance balancing settings config lookup lookups list lists listen
    legend glossary keywords readme instructions pivot template templates layout layouts styles""".split()
)
_LOG_HEADERS = frozenset("winner gagnant ganador sieger playtest".split())
_DATE_HEADERS = frozenset("date datum fecha".split())
_SYMBOL = pattern(r"[^\w\s]{1,3}|\{\w+\}|\[\w+\]|:\w+:")
_MOST_SYMBOLS = 60
_SAMPLED_ROWS = 2000
_CARDS, _OLD_VERSION = "cards", "an old version"


class _Outline(NamedTuple):
    """A sheet at a glance: the words of its title, its fields, its cards' names, and all that its cells say.

    `symbols` are those of a column that has a different one in each row.
    """

    title: frozenset[str]
    fields: frozenset[str]
    names: frozenset[str]
    words: frozenset[str]
    has_name: bool
    has_sentences: bool
    symbols: frozenset[str]


def matching(wanted: Sequence[str], names: Sequence[str]) -> list[int | None]:
    """Where each wanted name is. Signs that are hard to type in a terminal may be left out."""
    found = {key(name): index for key in (field_name, fold) for index, name in reversed(list(enumerate(names)))}
    return [found.get(fold(name), found.get(field_name(name))) for name in wanted]


def choose_sheets(sheets: list[Sheet], file: str, options: ReadOptions, problems: Problems) -> list[Grid]:
    names = [sheet.name for sheet in sheets]
    if options.sheet:
        indexes = matching(options.sheet, names)
        if None in indexes:
            name = options.sheet[indexes.index(None)]
            raise Invalid(f"there is no sheet {quoted(name)}", suggest(name, names), "unknown-sheet")
        grids = [sheets[index].read() for index in dict.fromkeys(indexes) if index is not None]
        left = [quoted(name) for index, name in enumerate(names) if index not in indexes]
        if left:
            problems.note("sheet", f"left out the {_sheets(left)}", Place(file))
        return grids
    chosen = _first_with_cards(sheets, options)
    kinds = _kinds(chosen, [sheet for sheet in sheets if sheet.name != chosen.sheet])
    more = [name for name, kind in kinds.items() if kind == _CARDS]
    others = [quoted(name) + f" ({kind})" * bool(kind) for name, kind in kinds.items() if kind != _CARDS]
    rest = f", and not {listing(others, 'or', 30)}" if others else ""
    hint = "--sheet NAME reads another; repeat it to read several" if others else ""
    problems.note("sheet", f"read the sheet {quoted(chosen.sheet)}{rest}", Place(file), hint)
    if more:
        message = f"the {_sheets(list(map(quoted, more)))} may hold cards too, which are not printed"
        hint = "name each sheet that you want with --sheet, or under sheet: in game.yaml"
        wanted = tuple(("--sheet", name) for name in names if name == chosen.sheet or name in more)
        problems.warn("other-sheets", message, Place(file), hint, options=wanted)
    return [chosen]


def _sheets(names: list[str]) -> str:
    return f"sheet{'s' * (len(names) > 1)} {listing(names, most=30)}"


def _first_with_cards(sheets: list[Sheet], options: ReadOptions) -> Grid:
    """The first that has a column of names, or else the longest."""
    longest = None
    for sheet in sheets:
        grid = sheet.read()
        header = find_header(grid, name_column(options))
        if header.has_name and any(line > (header.line or 0) and any(cells) for line, cells in grid.rows):
            return grid
        longest = grid if longest is None or len(grid.rows) > len(longest.rows) else longest
    assert longest
    return longest


def _kinds(chosen: Grid, others: list[Sheet]) -> dict[str, str]:
    """All of them together get the work that one table may take."""
    taken, kinds, cells = [_outline(chosen)], {}, 0
    for sheet in others:
        try:
            limits.enforce(cells, limits.CELLS, "cells")
            grid = sheet.read()
        except (Invalid, KitgenError):  # A sheet that nobody asked for must not stop the build.
            kinds[sheet.name], cells = "too large or damaged", cells + limits.CELLS // 10
            continue
        outline, cells = _outline(grid), cells + sum(len(row) for _, row in grid.rows) + limits.CELLS // 200
        kinds[sheet.name] = "hidden" if sheet.hidden else _kind(field_name(sheet.name), outline, taken)
        if kinds[sheet.name] in (_CARDS, _OLD_VERSION):
            taken.append(outline)
    return kinds


def _kind(title: str, sheet: _Outline, taken: list[_Outline]) -> str:
    """Nothing where it is not plain what the sheet is."""
    if not sheet.words:
        return "empty"
    words, roles = set(title.split("_")), {role_of(field) for field in sheet.fields} - {None, "name", "id"}
    alike = len(sheet.fields & taken[0].fields) * 2 > max(len(sheet.fields), len(taken[0].fields))
    is_plainly_cards = sheet.has_name and (
        "copies" in roles or (alike and "text" in roles) or {"text", "cost"} <= roles
    )
    repeated = sum(any(name in other.names for other in taken) for name in sheet.names)
    is_dated = sheet.fields & _DATE_HEADERS and (repeated or not sheet.has_name)
    if words & _LOG or (not is_plainly_cards and (words & _MAYBE_LOG or is_dated or sheet.fields & _LOG_HEADERS)):
        return "a log or notes"
    if not sheet.names:
        return ""
    # "Old cards" is an old version, and "Old Gods" may well be a faction.
    is_called_old = words & _OLD and (repeated or words <= _OLD | _FILLERS | set().union(*(o.title for o in taken)))
    if is_called_old or _VERSION.search(title) or repeated * 2 > len(sheet.names):
        return _OLD_VERSION
    used = sum(any(name in other.words for other in taken) for name in sheet.names)
    is_referred_to = used * 2 > len(sheet.names) and not (alike or {"text", "cost"} <= roles)
    explained = sum(any(symbol in word for other in taken for word in other.words) for symbol in sheet.symbols)
    is_legend = explained * 2 > len(sheet.symbols) and not alike
    if is_referred_to or ((is_legend or words & _FIGURES) and not is_plainly_cards):
        return "a look-up table"
    return _CARDS if alike or sheet.has_sentences or sheet.has_name or roles else ""


def _outline(grid: Grid) -> _Outline:
    rows = [cells for _, cells in grid.rows[:_SAMPLED_ROWS] if any(cells)]
    line = find_header(grid).line
    if runs_down(grid):
        width = min(max(map(len, rows)), 200)
        header, *body = ([cells[i] if i < len(cells) else "" for cells in rows] for i in range(width))
    elif line:
        header = next(cells for row, cells in grid.rows if row == line)
        body = [cells for row, cells in grid.rows[:_SAMPLED_ROWS] if row > line and any(cells)]
    else:
        header, body = ["text"] * all(not any(cells[1:]) for cells in rows), rows
    columns = {
        field_name(label): [cells[i] for cells in body if i < len(cells) and cells[i] and number(cells[i]) is None]
        for i, label in enumerate(header[:200])
        if label
    }
    named = [field for field in columns if role_of(field) == "name" or may_be_name(field)]
    distinct = (field for field, cells in columns.items() if len(set(cells)) * 2 > len(body))
    names = columns.get(next(iter(named), None) or next(distinct, ""), [])
    parts = (part for cells in rows for cell in cells if 0 < len(cell) < 200 for part in re.split("[,;|\n]", cell))
    sentences = any(sum(cell.count(" ") >= 3 for cell in cells) * 2 > len(body) for cells in columns.values())
    fields = frozenset(columns) if line or named or len(body) > 4 else frozenset()
    names = names if fields else []
    title = frozenset(field_name(grid.sheet).split("_"))
    keys = (cells for cells in columns.values() if 2 < len(body) == len(set(cells)) <= _MOST_SYMBOLS)
    symbols = frozenset(map(fold, next((cells for cells in keys if all(map(_SYMBOL.fullmatch, cells))), ())))
    words = frozenset(map(fold, parts))
    return _Outline(title, fields, frozenset(map(fold, names)), words, bool(named), sentences, symbols)
