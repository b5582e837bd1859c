"""Each doubt as a plain question, with the controls that answer it."""

import re
from collections.abc import Iterable, Iterator

from kitgen.diagnostics import listing
from kitgen.preview.data.answers import Answers, Tab
from kitgen.preview.data.columns import column_control, print_control, role_control
from kitgen.preview.data.form import Control, Form, words
from kitgen.preview.data.rows import filter_controls, header_control, odd_controls, value_controls
from kitgen.preview.data.settings import reading_controls
from kitgen.preview.data.tabs import part_controls, use_control
from kitgen.read.proposal.draft import Doubt
from kitgen.read.source.values import as_text, fold
from kitgen.read.tables.columns import words as reading_words

Asked = dict[str, object]


def questions(form: Form, answers: Answers, doubts: Iterable[Doubt]) -> list[Asked]:
    """One about a tab that is no longer printed is dropped, and so is one that others cover."""
    found, seen = list[Asked](), set[str]()
    for doubt in (doubt for doubt in doubts if doubt.message):
        tab = _tab_of(answers, doubt)
        if doubt.entry and not tab:
            continue
        for question, controls in _asked(form, answers, doubt, tab):
            why = re.sub(r"^(?!kitgen)\w", lambda first: first[0].upper(), doubt.message) + "."
            why += f" kitgen {doubt.does}." * (not controls)
            own = answers.alike(tab) if tab and doubt.answer.keys() & {"columns", "skip", "hide", "keep"} else [tab]
            about: Asked = (
                {"tab": tab.id, "tab_name": listing(one.name for one in own if one)}
                if tab and len(answers.tabs) > 1
                else {}
            )
            if not seen.issuperset(ids := [one["id"] for one in controls] or [why]):
                seen.update(ids)
                found.append({"question": question, "why": why, "controls": controls, **about})
    return found


def _tab_of(answers: Answers, doubt: Doubt) -> Tab | None:
    entry = doubt.entry or {}
    tabs = [tab for tab in answers.tabs if tab.is_read and tab.entry["file"] == entry.get("file")]
    sheets = [fold(name) for name in entry.get("sheet", ())]
    return next((tab for tab in tabs if not (sheets and tab.sheet) or fold(tab.sheet) in sheets), None)


def _asked(form: Form, answers: Answers, doubt: Doubt, tab: Tab | None) -> Iterator[tuple[str, list[Control]]]:
    said, answer = words()["questions"], doubt.answer
    if not answer:
        yield said["gone"], []
    elif "skip_sheets" in answer:
        tabs = [one for one in answers.tabs if one.file and one.file.place == doubt.place and not one.is_hidden]
        uses = [use_control(form, answers, one) for one in tabs if one.sheet]
        yield said["skip_sheets"], uses or [control for one in tabs for control in part_controls(form, one)]
    elif tab:
        yield from _about_a_tab(form, answers, doubt, tab)
    elif "columns" in answer:  # It holds for all tabs, and each has its own control for it.
        yield said["gone"], []
    else:
        [(key, value)] = answer.items()
        name = value[0] if key in ("markup", "as_typed") else key
        yield said[name], [reading_controls(form, answers)[name]]


def _about_a_tab(form: Form, answers: Answers, doubt: Doubt, tab: Tab) -> Iterator[tuple[str, list[Control]]]:
    said, answer = words()["questions"], doubt.answer
    kind = next(iter(answer.get("rows", ())), "")
    if kind == "above" or answer.keys() & {"header_row", "sideways"} or "for the header" in doubt.does:
        controls = (
            header_control(form, answers, tab),
            role_control(form, answers, tab, "name") if tab.tables else None,
        )
        yield said["header_row"], list(filter(None, controls))
        return
    for role in answer.get("columns", ()):
        yield (
            said.get(role) or said["role"].format(words()["roles"][role].lower()),
            [role_control(form, answers, tab, role)],
        )
    if control := odd_controls(form, tab).get(kind):
        yield said["table" if kind == "table" else "rows"], [control]
    if "where" in answer:
        yield said["where"], filter_controls(form, tab)
    headers = [header for key in ("skip", "hide", "keep") for header in answer.get(key, ())]
    names = [name for name, label in tab.labels.items() if label in headers]
    if unheaded := [name for name in names if name in tab.table_of(name).unheaded]:
        yield said["unheaded"], [column_control(form, answers, tab, name) | _sampled(tab, name) for name in unheaded]
    if headed := [name for name in names if name not in unheaded]:
        otherwise = "hide" if "hide" in answer else "skip"
        yield said["skip"], [print_control(form, answers, tab, name, otherwise) for name in headed]
    for name in names:
        if any(fold(as_text(cell)) in reading_words("cuts") for cell in tab.table_of(name).values[name]):
            yield said["cut"].format(tab.labels[name]), value_controls(form, tab, name)


def _sampled(tab: Tab, name: str) -> Control:
    """A column's letter says little without some of its cells."""
    cells = ", ".join(cell[:20] for cell in tab.table_of(name).values[name][:3])
    return {"label": f"{tab.labels[name]}: {cells}, …"}
