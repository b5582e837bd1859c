"""What holds for the whole game: its title and sizes, and how its text and art are read."""

from collections.abc import Mapping
from functools import partial

from kitgen.game.decklists.reader import title_from
from kitgen.game.loading.locate import game_name
from kitgen.game.model.game import GAME_KEYS
from kitgen.game.model.sizes import CARD_SIZES, PAPERS, Size
from kitgen.preview.data.answers import Answers, Tab
from kitgen.preview.data.form import Control, Form, words
from kitgen.read.source.values import as_text


def game_controls(form: Form, answers: Answers, usual_paper: str) -> list[Control]:
    def typed(key: str, default: str) -> str:
        return as_text(answers.settings.get(key)) or default

    def put(key: str, value: str) -> None:
        if value:
            GAME_KEYS[key].kind.read(value)
        is_needed = key == "title" and answers.source.name == "game.yaml"
        answers.put(key, to=value or is_needed * name)

    name = title_from(game_name(answers.source))
    size, turn, _ = typed("card_size", "standard").lower().partition("landscape")
    size = size.strip() or "standard"
    lying = " landscape" * bool(turn)
    return [
        form.free("text", "title", "Title", typed("title", name), partial(put, "title")),
        form.select("card-size", "Card size", size, _sizes(CARD_SIZES), lambda new: put("card_size", new + lying)),
        form.free(
            "text",
            "own-size",
            "Or your own size, in mm",
            size * (size not in CARD_SIZES),
            lambda new: put("card_size", new),
        )
        | {"example": "70 x 70"},
        form.flag(
            "lying", "Cards lie on their side", bool(lying), lambda on: put("card_size", size + " landscape" * on)
        ),
        form.select("paper", "Paper", typed("paper", usual_paper).lower(), _sizes(PAPERS), partial(put, "paper")),
    ]


def _sizes(sizes: Mapping[str, Size]) -> dict[str, str]:
    return {name: f"{name.replace('-', ' ').capitalize()}, {w:.0f} × {h:.0f} mm" for name, (w, h) in sizes.items()}


def reading_controls(form: Form, answers: Answers) -> dict[str, Control]:
    """The rarer choices, each under the key or markup that it is about."""
    given, readings = answers.given, [tab.reading for tab in answers.tabs if tab.is_read]
    folders = {".": "Beside the cards"} | {name: name for name in answers.folder.inner()}
    language, shared = given.get("language", "en"), answers.readings.shared
    art, continues = shared.get("art_folder", "."), given.get("overflow") == "continue"
    controls = [
        form.select(
            "language", "Language", language, words()["languages"], lambda tag: answers.put("language", to=tag)
        ),
        form.select("art_folder", "Pictures", art, folders, lambda name: shared.update(art_folder=name)),
        form.flag("overflow", words()["overflow"], continues, lambda on: answers.put("overflow", to="continue" * on)),
    ]
    sign = next((one.newline for one in readings if one.newline), "")
    controls.append(
        form.free("text", "newline", words()["newline"], sign, partial(_set_newline, answers)) | {"example": "|"}
    )
    for name, label in words()["markups"].items():
        is_on = any(name in one.markup for one in readings)
        if name != "comments" or any(name in (*one.markup, *one.as_typed) for one in readings):
            controls.append(form.flag(name, label, is_on, partial(switch_markup, answers, name)))
    return {control["id"]: control for control in controls}


def switch_markup(answers: Answers, name: str, on: bool) -> None:
    """For every tab. To say no is an answer too, and is saved."""
    shared = answers.readings.shared
    for holder in (shared, *(tab.entry for tab in answers.tabs)):
        for key in holder.keys() & {"markup", "as_typed"}:
            holder[key] = tuple(other for other in holder[key] if other != name)
    key = "markup" if on else "as_typed"
    shared[key] = (*shared.get(key, ()), name)


def _set_newline(answers: Answers, sign: str) -> None:
    """With no sign, a typed \\n is printed as it is."""
    for holder in (answers.readings.shared, *(tab.entry for tab in answers.tabs)):
        holder.pop("newline", None)
        for key in holder.keys() & {"as_typed"}:
            holder[key] = tuple(other for other in holder[key] if other != "newline")
    if sign:
        answers.readings.shared["newline"] = sign
    else:
        switch_markup(answers, "newline", False)


def encoding_control(form: Form, tab: Tab) -> Control | None:
    """Only a file that is not Unicode can be misread."""
    if not (
        tab.file and (tab.reading.encoding or any(one.code == "encoding" for one in (*tab.file.problems, *tab.errors)))
    ):
        return None
    options = {"": "As they seem to be"} | words()["encodings"]

    def put(name: str) -> None:
        tab.entry.pop("encoding", None)
        tab.entry.update({"encoding": name} if name else {})

    return form.select(f"{tab.id}/encoding", "Letters", tab.reading.encoding or "", options, put)
