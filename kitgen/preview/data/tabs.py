"""What a tab holds: cards, a pile of its own, tokens, or nothing to print."""

from dataclasses import replace
from functools import partial
from itertools import count

from kitgen.diagnostics import Invalid, quoted
from kitgen.game.reading.piece_tables import PieceTable, usual_size
from kitgen.preview.data.answers import Answers, Tab
from kitgen.preview.data.form import Control, Form, words
from kitgen.read.source.values import Map, as_list, as_text, field_name
from kitgen.read.tables.listed import holds_cards, usual_keys


def use_of(answers: Answers, tab: Tab) -> str:
    return "none" if not tab.is_read else "tokens" if tab.piece else "pile" if _pile(answers, tab) else "cards"


def use_control(form: Form, answers: Answers, tab: Tab) -> Control:
    return form.select(f"{tab.id}/use", tab.name, use_of(answers, tab), words()["uses"], partial(_use, answers, tab))


def tick_control(form: Form, answers: Answers, tab: Tab) -> Control:
    label = f"Print {tab.name}"
    return form.flag(f"{tab.id}/on", label, tab.is_read, lambda on: _use(answers, tab, "cards" if on else "none"))


def token_controls(form: Form, answers: Answers, tab: Tab) -> list[Control]:
    """A column of shapes or sizes wins over these."""
    if not tab.piece:
        return []
    key = tab.piece.key
    shape, size = (as_text(answers.settings["pieces"][key].get(name)) for name in ("shape", "size"))
    shapes, sizes = words()["shapes"], {mm: f"{mm} mm" for mm in words()["sizes"].split()}
    put = partial(answers.put, "pieces", key)
    return [
        form.select(f"{tab.id}/shape", "Shape", shape or "square", shapes, lambda new: put("shape", to=new)),
        form.select(f"{tab.id}/size", "Size", size or "16", sizes, lambda new: put("size", to=new)),
    ]


def part_controls(form: Form, tab: Tab) -> list[Control]:
    """The keys at the top of a YAML or JSON file are read as one, so they are no tabs of their own."""
    file = tab.file
    if not file or file.sheets or len(parts := [key for key, item in file.parts.items() if holds_cards(item)]) < 2:
        return []
    read = file.named(tab.reading.sheet) or usual_keys(file.parts) or parts

    def put(part: str, on: bool) -> None:
        if not (wanted := tuple(one for one in parts if (on if one == part else one in read))):
            raise Invalid("this is the last part that is printed", "untick the whole file instead", "edit")
        skipped = (one for one in tab.readings.shared.get("skip_sheets", ()) if one not in parts)
        tab.entry["sheet"] = wanted
        tab.readings.shared["skip_sheets"] = (*skipped, *(one for one in parts if one not in wanted))

    return [form.flag(f"{tab.id}/part/{part}", part, part in read, partial(put, part)) for part in parts]


def _pile(answers: Answers, tab: Tab) -> Map | None:
    """The deck that takes just this tab's cards, by a field that only they are given."""
    decks = (deck for deck in as_list(answers.settings.get("decks")) if isinstance(deck, Map))
    own = [{name: value} for name, value in tab.entry.get("defaults", {}).items() if name in ("pile", "tab")]
    return next((deck for deck in decks if deck.get("where") in own), None)


def _use(answers: Answers, tab: Tab, use: str) -> None:
    if use == use_of(answers, tab):
        return
    if use in ("none", "tokens") and answers.card_tabs == [tab]:
        raise Invalid(f"{quoted(tab.name)} is the only tab with cards", "first tick another one", "edit")
    if tab.is_hidden and not tab.is_read:
        raise Invalid(f"{quoted(tab.name)} is hidden", "show that tab in your spreadsheet, and save", "edit")
    _take_out(answers, tab)
    tab.is_read = use != "none"
    if use == "tokens":
        _add_tokens(answers, tab)
    elif tab.is_read:
        tab.readings = answers.readings
        if use == "pile":
            _add_pile(answers, tab)
    _list_again(answers, tab)


def _take_out(answers: Answers, tab: Tab) -> None:
    if pile := _pile(answers, tab):
        answers.put("decks", to=[deck for deck in as_list(answers.settings["decks"]) if deck is not pile])
        tab.entry["defaults"] = {key: value for key, value in tab.entry["defaults"].items() if key not in pile["where"]}
    if piece := tab.piece:
        piece.readings.entries.remove(tab.entry)
        if not piece.readings.entries:
            answers.pieces.remove(piece)
            answers.put("pieces", *[piece.key] * (len(answers.settings["pieces"]) > 1), to=None)
    tab.piece = None


def _free_key(tab: Tab, taken: list[object]) -> str:
    wanted = field_name(tab.title).replace("_", "-") or "tab"
    return next(key for n in count(1) if (key := wanted + f"-{n}" * (n > 1)) not in taken)


def _add_pile(answers: Answers, tab: Tab) -> None:
    field = "tab" if "pile" in tab.labels else "pile"
    picked = {field: _free_key(tab, [other.entry.get("defaults", {}).get(field) for other in answers.tabs])}
    tab.entry["defaults"] = {**tab.entry.get("defaults", {}), **picked}
    answers.put("decks", to=[*as_list(answers.settings.get("decks")), {"name": tab.title, "where": picked}])


def _add_tokens(answers: Answers, tab: Tab) -> None:
    key = _free_key(tab, list(answers.settings.get("pieces") or ()))
    added = {"kind": "token"} | usual_size(key, tab.tables)
    tab.piece = PieceTable(key, replace(answers.readings, entries=[tab.entry]), added=added)
    answers.pieces.append(tab.piece)


def _list_again(answers: Answers, changed: Tab) -> None:
    """Each sheet of its workbook is then named, as read or as left out, so that a new one is asked about."""
    readings, own = answers.readings, [tab for tab in answers.tabs if tab.file is changed.file and tab.sheet]
    readings.entries = [
        entry for entry in readings.entries if entry is not changed.entry or changed in answers.card_tabs
    ]
    if changed in answers.card_tabs and not any(entry is changed.entry for entry in readings.entries):
        later = [tab.entry for tab in answers.card_tabs[answers.card_tabs.index(changed) + 1 :]]
        at = next((index for index, entry in enumerate(readings.entries) if entry in later), len(readings.entries))
        readings.entries.insert(at, changed.entry)
    if own[1:]:
        for tab in (tab for tab in answers.tabs if tab.is_read and tab.sheet and (tab in own or tab.reading.sheet)):
            tab.entry["sheet"] = (tab.sheet,)
        readings.shared.pop("sheet", None)
        read, names = {tab.sheet for tab in own if tab.is_read}, {tab.sheet for tab in own}
        assert changed.file
        left = [sheet.name for sheet in changed.file.unnamed(read)]
        kept = (name for name in readings.shared.get("skip_sheets", ()) if name in left or name not in names)
        readings.shared["skip_sheets"] = tuple(dict.fromkeys((*kept, *left)))
