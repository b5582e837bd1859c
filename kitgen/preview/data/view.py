"""All that the Data view shows but the card, put together from its parts."""

from collections.abc import Sequence
from typing import NamedTuple

from kitgen import color
from kitgen.diagnostics import counted, listing
from kitgen.game.reading.proposal import copies_in
from kitgen.preview.data.answers import Answers, Tab
from kitgen.preview.data.columns import column_control
from kitgen.preview.data.form import Form
from kitgen.preview.data.grid import page_of
from kitgen.preview.data.looks import color_controls, symbol_controls
from kitgen.preview.data.questions import questions
from kitgen.preview.data.rows import filter_controls, header_control, odd_controls
from kitgen.preview.data.settings import encoding_control, game_controls, reading_controls
from kitgen.preview.data.tabs import part_controls, tick_control, token_controls, use_control
from kitgen.preview.snapshot.messages import message
from kitgen.read.proposal.draft import Doubt

Data = dict[str, object]


class Where(NamedTuple):
    """What a page is looking at: a tab, and of the rows that have `search` in them, those from the `first` on."""

    tab: str = ""
    first: int = 0
    search: str = ""


def open_tab(answers: Answers, id: str) -> Tab | None:
    wanted = (tab for tab in answers.tabs if tab.id == id)
    return next(wanted, next(iter((*answers.card_tabs, *answers.tabs)), None))


def view(form: Form, answers: Answers, doubts: Sequence[Doubt], where: Where, usual_paper: str) -> Data:
    tab, read = open_tab(answers, where.tab), [tab for tab in answers.tabs if tab.is_read]
    cards, tokens = (sum(_copies(one) for one in read if bool(one.piece) == is_piece) for is_piece in (False, True))
    return {
        "questions": questions(form, answers, doubts),
        "in_all": counted(cards, "card") + f" and {counted(tokens, 'token')}" * bool(tokens),
        "tabs": [_listed(form, answers, one) for one in answers.tabs],
        "tab": tab and _opened(form, answers, tab, where),
        "game": game_controls(form, answers, usual_paper),
        "colors": color_controls(form, answers),
        "symbols": symbol_controls(form, answers),
        "palette": {name: paint for name, paint in color.NAMED.items() if name != "gray"},
        "has_layouts": answers.has_layouts,
        "more": list(reading_controls(form, answers).values()),
    }


def _copies(tab: Tab) -> int:
    return sum(map(copies_in, tab.tables))


def _listed(form: Form, answers: Answers, tab: Tab) -> Data:
    count = counted(_copies(tab), "token" if tab.piece else "card") if tab.is_read else "hidden" * tab.is_hidden
    return {
        "id": tab.id,
        "name": tab.name,
        "file": tab.entry["file"],
        "count": count,
        "tick": tick_control(form, answers, tab),
    }


def _opened(form: Form, answers: Answers, tab: Tab, where: Where) -> Data:
    """A tab that is not printed can be looked at, and has no choices but that one."""
    controls = [use_control(form, answers, tab) | {"label": "This tab holds" if tab.sheet else "This file holds"}]
    columns = [{"label": label} for label in tab.labels.values()]
    if tab.is_read:
        single = (header_control(form, answers, tab), encoding_control(form, tab))
        controls += [*token_controls(form, answers, tab), *part_controls(form, tab), *filter(None, single)]
        controls += [*odd_controls(form, tab).values(), *filter_controls(form, tab)]
        columns = [column_control(form, answers, tab, name) for name in tab.labels]
    found: Data = {"id": tab.id, "name": tab.name, "is_read": tab.is_read, "controls": controls, "columns": columns}
    found |= {"file": tab.entry["file"], "can_open": tab.is_spreadsheet and "url" not in tab.entry}
    found["alike"] = listing(one.name for one in answers.alike(tab) if one is not tab)
    return found | page_of(tab, where.first, where.search) | {"problems": list(map(message, tab.errors))}
