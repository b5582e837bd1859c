"""The colour of each faction, and the icon of each symbol."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import partial

from kitgen import color
from kitgen.diagnostics import Invalid, quoted
from kitgen.draw.designs.looks import choose_looks, icon_words, named_color, written_color
from kitgen.draw.text.icons import Icons, built_in_icons
from kitgen.draw.text.markup import NAME
from kitgen.make.kit.looks import BuiltInLooks
from kitgen.preview.data.answers import Answers
from kitgen.preview.data.columns import set_column
from kitgen.preview.data.form import Control, Form
from kitgen.preview.data.settings import switch_markup
from kitgen.read.source import keys
from kitgen.read.source.files import IMAGE_NAME
from kitgen.read.source.values import Map, as_text, fold
from kitgen.read.tables.other_markup import BRACKETED, converted

_MOST_COLORS, _MOST_SYMBOLS = 40, 60


def color_controls(form: Form, answers: Answers) -> list[Control]:
    """The column that colours the cards, and then each of its values; with none, the types that have a colour."""
    tables = [table for tab in answers.card_tabs for table in tab.tables]
    now = next((table.roles["color"] for table in tables if "color" in table.roles), "")
    fit = {
        name: label
        for table in tables
        for name, label in table.labels.items()
        if name == now or (name in (*table.loose, table.roles.get("type")) and _sorts(table.values[name]))
    }
    options = {"": "The design's choice"} | fit
    controls = (
        [form.select("color-by", "Colour the cards by", now, options, partial(_color_by, answers, now))] if fit else []
    )
    saved = {fold(value): paint for value, paint in answers.readings.shared.get("colors", {}).items()}
    for value in _factions(answers, None):
        paint = saved.get(fold(value)) or named_color(fold(value)) or choose_looks([fold(value)])[fold(value)].color
        controls.append(form.free("color", f"color/{value}", value, paint, partial(_set_color, answers, value)))
    for name, fields in () if now else answers.given.get("types", {}).items():
        if isinstance(fields, Map) and fields.get("color"):
            put = partial(_set_type_color, answers, name)
            controls.append(form.free("color", f"type-color/{name}", name, as_text(fields["color"]), put))
    return controls


def _set_type_color(answers: Answers, name: str, paint: str) -> None:
    keys.COLOR.read(paint)
    answers.put("types", name, "color", to=paint)


def _sorts(cells: list[str]) -> bool:
    values = set(cells)
    return 0 < len(values) <= _MOST_COLORS and all(len(v) < 40 and not v.lstrip("+-").isdecimal() for v in values)


def _factions(answers: Answers, name: str | None) -> list[str]:
    """The values of this column, or else of the one with the role. The code of a colour needs none chosen."""
    tables = [table for tab in answers.card_tabs for table in tab.tables]
    cells = (as_text(card.get(name or table.roles.get("color", ""))) for table in tables for card in table.cards)
    spelt: dict[str, str] = {}
    for cell in (cell for cell in dict.fromkeys(cells) if cell and not written_color(cell)):
        spelt.setdefault(fold(cell), cell)
    return list(spelt.values())[:_MOST_COLORS]


def _color_by(answers: Answers, now: str, name: str) -> None:
    if name == now:
        return
    answers.readings.shared["colors"] = BuiltInLooks().choose_colors(_factions(answers, name)) if name else {}
    for tab in answers.card_tabs:
        own = next((table.roles["color"] for table in tab.tables if "color" in table.roles), "")
        if name in tab.labels:
            set_column(answers, tab, name, "color", also=True)
        elif own:
            tab.entry["columns"] = {**tab.entry.get("columns", {}), "color": ""}


def _set_color(answers: Answers, value: str, paint: str) -> None:
    keys.COLOR.read(paint)
    colors = answers.readings.shared.get("colors", {})
    key = next((other for other in colors if fold(other) == fold(value)), value)
    answers.readings.shared["colors"] = colors | {key: paint}


def symbol_controls(form: Form, answers: Answers) -> list[dict[str, object]]:
    """`sign` is the character of a built-in icon. A symbol that `is_needed` stops the print while it has no icon."""
    own, built_in, found = answers.given.get("icons", {}), Icons({}, icon_words), []
    for (name, typed), count in Counter(_symbols(answers)).most_common(_MOST_SYMBOLS):
        given = own.get(name, {})
        icon, paint = (
            (as_text(given.get(key)) for key in ("icon", "color")) if isinstance(given, Map | dict) else (given, "")
        )
        shown, put = built_in.find(icon or name), partial(_set_icon, answers, name, typed)
        is_picture = bool(IMAGE_NAME.fullmatch(icon))
        controls = [form.free("icon", f"icon/{typed}", typed, icon, partial(put, "icon"))]
        if shown and not is_picture:
            controls.append(form.free("color", f"icon-color/{typed}", typed, paint, partial(put, "color")))
        sign = shown.character if shown and not is_picture else ""
        found.append(
            {"controls": controls, "count": count, "sign": sign, "is_needed": typed[0] == "{" and not (shown or icon)}
        )
    return sorted(found, key=lambda symbol: not symbol["is_needed"])


def _symbols(answers: Answers) -> Iterator[tuple[str, str]]:
    """Each name with the way that it is typed. A word in square brackets becomes a symbol by getting an icon."""
    values = answers.given.get("values", ())
    for table in (table for tab in answers.tabs if tab.is_read for table in tab.tables):
        shown = [name for name in table.labels if name not in table.hidden - {*table.roles.values()}]
        cells = (as_text(card[name]) for card in table.cards for name in shown if name in card)
        for cell in (cell for cell in cells if re.search(r"[{\[:]", cell)):
            text = converted(cell, table.reading, lambda word: False)
            yield from ((name, f"{{{name}}}") for name in NAME.findall(text) if name not in values and name[1:])
            yield from ((word.lower(), f"[{word}]") for word in BRACKETED.findall(text))


def _set_icon(answers: Answers, name: str, typed: str, key: str, value: str) -> None:
    given, built_in = answers.given.get("icons", {}).get(name), Icons({}, icon_words)
    usual = name if name.replace("-", "_") in built_in_icons() else icon_words().get(name, name)
    now = dict(given) if isinstance(given, Map) else {"icon": given or usual}
    if key == "color":
        color.parse(value)
    elif IMAGE_NAME.fullmatch(value):
        answers.folder.file(value)
        now.pop("color", None)
    elif isinstance(own := answers.given.get("icons", {}).get(value), str | Map):
        value = own if isinstance(own, str) else as_text(own.get("icon"))
    elif not built_in.find(value):
        raise Invalid(f"there is no icon {quoted(value)}", "choose one from the list")
    now[key] = value
    answers.put("icons", name, to=now if now.get("color") else now["icon"])
    if typed[0] == "[":
        switch_markup(answers, "codes", True)
