"""Which rows of a tab count: where its header is, what becomes of odd ones, and which values are wanted."""

from collections import Counter
from functools import partial
from typing import Any

from kitgen.diagnostics import quoted
from kitgen.game.reading.keys import ROW_KINDS
from kitgen.preview.data.answers import Answers, Tab
from kitgen.preview.data.columns import column_use, make_own
from kitgen.preview.data.form import Control, Form, words
from kitgen.read.source.values import as_list, as_text, fold
from kitgen.read.tables.columns import ROW_WORDS
from kitgen.read.tables.report import which_rows
from kitgen.read.tables.rows import matches

_HEADER_ROWS = 30
_MOST_VALUES = 20


def header_control(form: Form, answers: Answers, tab: Tab) -> Control | None:
    sheet = next((one for one in tab.file.sheets if one.name == tab.sheet), None) if tab.file else None
    if sheet is None or (tab.errors and tab.errors[0].code != "header"):
        return None
    rows = [(line, [cell for cell in cells if cell]) for line, cells in sheet.read().rows[: 10 * _HEADER_ROWS]]
    options = {str(line): f"Row {line}: {', '.join(cells)[:30]}" for line, cells in rows if cells}
    options = dict(list(options.items())[:-1][:_HEADER_ROWS]) | {"0": "Nowhere", "side": "Down the first column"}
    now = "side" if tab.reading.sideways else str(tab.tables[0].header if tab.tables else tab.reading.header_row)

    def put(choice: str) -> None:
        """All that was said of the columns was said of other ones."""
        make_own(answers, "header_row", "skip", "columns")
        for key in ("header_row", "sideways", "columns", "skip", "hide", "keep", "where", "rows"):
            tab.entry.pop(key, None)
        tab.entry.update({"sideways": True} if choice == "side" else {"header_row": int(choice)})

    return form.select(f"{tab.id}/header", "Headers", now, options, put)


def odd_controls(form: Form, tab: Tab) -> dict[str, Control]:
    """One for each kind of odd row that it has."""
    found = {}
    for kind in (kind for kind, choices in ROW_KINDS.items() if choices[1:]):
        places = [row.at for table in tab.tables for row in table.odd.get(kind, ())]
        if kind == "table":
            places = [table.place for table in tab.tables if table.is_under_another]
        if places or (kind == "table" and kind in tab.reading.rows):
            label = f"{which_rows(places) if places else 'rows'} ({ROW_WORDS[kind]})"
            said = words()["rows"] | (words()["tables"] if kind == "table" else {})
            now = tab.reading.rows.get(kind, "print" if kind in ("table", "filtered") else "skip")
            options, put = {choice: said[choice] for choice in ROW_KINDS[kind]}, partial(_set_rows, tab, kind)
            found[kind] = form.select(f"{tab.id}/rows/{kind}", label[0].upper() + label[1:], now, options, put)
    return found


def _set_rows(tab: Tab, kind: str, choice: str) -> None:
    tab.entry["rows"] = {**tab.reading.rows, kind: choice}


def filter_controls(form: Form, tab: Tab) -> list[Control]:
    """The column that says which rows to print, and a tick for each of its values. What was typed may say more."""
    where = tab.reading.where
    headers = [header for header in (*where, *where.get("not", ())) if header != "not"]
    fields = [next(filter(None, (table.find(header) for table in tab.tables)), "") for header in headers]
    now = fields[0] if len(fields) == 1 and fields[0] else "?" * bool(where)
    options = {"": "Every row"} | {
        name: f"By {label}" for name, label in tab.labels.items() if name == now or _few_values(tab, name)
    }
    if now == "?":
        options[now] = f"By {' and '.join(map(quoted, headers))}"
    if len(options) == 1:
        return []

    def choose(name: str) -> None:
        if name != now:
            _set_where(tab, name, {"not": {tab.labels[name]: []}} if name else {})

    controls = [form.select(f"{tab.id}/filter", "Print", now, options, choose)]
    return controls + (value_controls(form, tab, now) if now in tab.labels else [])


def value_controls(form: Form, tab: Tab, name: str) -> list[Control]:
    """A filter on another column gives way to these."""
    header, table, where = tab.labels[name], tab.table_of(name), tab.reading.where
    is_own = [table.find(one) for one in (*where, *where.get("not", ())) if one != "not"] == [name]
    values = _values(tab, name)
    ticked = {value: not is_own or matches({name: value}, where, table) for value in values}

    def put(value: str, on: bool) -> None:
        now = ticked | {value: on}
        is_positive = is_own and "not" not in where and any(now.values())
        listed = [one for one in values if now[one] == is_positive]
        wanted: dict[str, Any] = {header: listed[0] if len(listed) == 1 else listed}
        _set_where(tab, name, wanted if is_positive else {"not": wanted})

    return [
        form.flag(
            f"{tab.id}/value/{name}/{value}", f"{value or 'Empty'} ({count:,})", ticked[value], partial(put, value)
        )
        for value, count in list(values.items())[: 5 * _MOST_VALUES]
    ]


def _values(tab: Tab, name: str) -> dict[str, int]:
    cells = [as_text(one) for table in tab.tables for row in table.records for one in as_list(row.get(name)) or [""]]
    spelt = {fold(cell): cell for cell in reversed(cells)}
    return {spelt[value]: count for value, count in Counter(map(fold, cells)).items()}


def _few_values(tab: Tab, name: str) -> bool:
    cells = set(tab.table_of(name).values[name])
    return (
        0 < len(cells) <= _MOST_VALUES
        and max(map(len, cells)) < 40
        and column_use(tab.table_of(name), name) not in ("art", "text", "flavor")
    )


def _set_where(tab: Tab, name: str, where: dict[str, Any]) -> None:
    """A column that picks rows is hidden unless it is kept. Here each column stays printed, or not, as it was."""
    entry = tab.entry
    before = {one: column_use(tab.table_of(one), one) for one in tab.labels}
    entry["where"] = where
    for table in tab.read():
        for one in (
            one
            for one in table.labels
            if (use := before.get(one)) in ("keep", "hide") and column_use(table, one) != use
        ):
            entry[before[one]] = (*dict.fromkeys((*entry.get(before[one], ()), table.labels[one])),)
