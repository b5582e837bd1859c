"""What each column of a tab is: one with a role, one to print, or one to leave out."""

from functools import partial

from kitgen.diagnostics import Invalid, quoted
from kitgen.preview.data.answers import Answers, Tab
from kitgen.preview.data.form import Control, Form, words
from kitgen.read.tables.table import Table

_LISTS = ("skip", "hide", "keep")


def column_use(table: Table, name: str) -> str:
    """Of two roles, the one that comes first in the list. Cards that have only a text are named by it."""
    played = (role for role in ("text", *words()["roles"]) if table.roles.get(role) == name)
    return "skip" if name in table.skipped else next(played, "hide" if name in table.hidden else "keep")


def column_control(form: Form, answers: Answers, tab: Tab, name: str) -> Control:
    options, use = words()["roles"] | words()["others"], column_use(tab.table_of(name), name)
    options |= {"keep": words()["designed"]} if answers.has_layouts else {}
    id = f"{answers.alike(tab)[0].id}/column/{name}"
    return form.select(id, tab.labels[name], use, options, partial(_set_in_all, answers, tab, name))


def print_control(form: Form, answers: Answers, tab: Tab, name: str, otherwise: str) -> Control:
    """Only whether it is printed. `otherwise` is to skip or to hide it."""
    id, is_on = f"{answers.alike(tab)[0].id}/print/{name}", column_use(tab.table_of(name), name) not in ("skip", "hide")
    return form.flag(
        id, tab.labels[name], is_on, lambda on: _set_in_all(answers, tab, name, "keep" if on else otherwise)
    )


def role_control(form: Form, answers: Answers, tab: Tab, role: str) -> Control:
    """The other way round: the column for a role."""
    now = next((table.roles[role] for table in tab.tables if role in table.roles), "")
    options = tab.labels if role == "name" else {"": "No column"} | tab.labels

    def put(name: str) -> None:
        if name != now:
            _set_in_all(answers, tab, name or now, role if name else "keep")

    return form.select(f"{answers.alike(tab)[0].id}/role/{role}", words()["roles"][role], now, options, put)


def _set_in_all(answers: Answers, tab: Tab, name: str, use: str) -> None:
    for one in (one for one in answers.alike(tab) if name in one.labels):
        set_column(answers, one, name, use)


def set_column(answers: Answers, tab: Tab, name: str, use: str, also: bool = False) -> None:
    """With `also`, it keeps the roles that it has."""
    table, header, entry = tab.table_of(name), tab.labels[name], tab.entry
    played = [role for role, field in table.roles.items() if field == name]
    if use == "keep" and table.grid and name in {table.columns.get(at - 1) for at in table.grid.hidden_columns}:
        raise Invalid(f"{quoted(header)} is hidden", "show that column in your spreadsheet, and save", "edit")
    if "name" in played and use not in ("name", "text") and not also:
        raise Invalid(f"{quoted(header)} names the cards", "first choose Name for another column", "edit")
    make_own(answers, "skip", "columns")
    for key in _LISTS:
        entry[key] = tuple(other for other in entry.get(key, ()) if table.find(other) != name)
    roles = {role: other for role, other in entry.get("columns", {}).items() if table.find(other) != name}
    roles |= {role: header for role in played if also or role == "name"}
    if use in _LISTS:
        entry[use] += (header,)
    else:
        roles[use] = header
        # The column that loses the role is printed, as the table then shows; nobody need be asked about it.
        if (former := table.roles.get(use, name)) != name and list(table.roles.values()).count(former) == 1:
            entry["keep"] += (table.labels[former],)
    entry["columns"] = roles
    _say_just_enough(tab, name, [role for role in table.roles if table.roles[role] == name and role not in roles])


def _say_just_enough(tab: Tab, name: str, lost: list[str]) -> None:
    """A role that the column has lost passes to no other by its header; one that its own header gives needs no key."""
    entry, roles = tab.entry, tab.entry["columns"]
    taken = {role for table in tab.read() if name in table.labels for role in table.roles}
    entry["columns"] = roles = roles | {role: "" for role in lost if role in taken}
    own = [role for role, header in roles.items() if header == tab.labels[name]]
    if own == [name]:
        entry["columns"] = {role: header for role, header in roles.items() if role != name}


def make_own(answers: Answers, *keys: str) -> None:
    """These keys hold for every tab while they stand at the top of game.yaml. Each now gets what is about it."""
    shared = answers.readings.shared
    for key in (key for key in keys if key in shared):
        for tab in answers.card_tabs:
            value = getattr(tab.reading, key)
            if key == "columns":
                value = {role: header for role, header in value.items() if _has(tab, header)}
            tab.entry[key] = tuple(header for header in value if _has(tab, header)) if key == "skip" else value
        del shared[key]


def _has(tab: Tab, header: str) -> bool:
    return not (header and tab.tables) or any(table.find(header) for table in tab.tables)
