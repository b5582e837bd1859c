"""Saves or deletes a list, and keeps `decks` in game.yaml in step. It asks before anything is lost."""

import os
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path

from kitgen.diagnostics import Invalid, listing, quoted
from kitgen.game.decklists.editing import ListText
from kitgen.game.decklists.files import find_list, is_deck_list
from kitgen.game.decklists.reader import title_from
from kitgen.game.decklists.writer import one_line
from kitgen.game.model.decks import Deck
from kitgen.game.model.game import Game
from kitgen.preview.decks.building import Draft, tried
from kitgen.preview.decks.pool import CardPool
from kitgen.preview.decks.questions import answer
from kitgen.preview.decks.settings import Settings
from kitgen.preview.decks.shelf import DRAFTS, deck_at, decks_of, is_draft, is_foreign, plain_ends, stamp_of
from kitgen.preview.saving import inside, safe_stem
from kitgen.read.source.edited_file import EditedFile
from kitgen.read.source.files import caseless
from kitgen.read.source.values import as_list

_LONGEST_NAME = 100
_BOTH_OR_MINE = {"both": "Keep both", "replace": "Replace it with this one"}
Answers = Mapping[str, str]
# The files to change, each with its new text; or with None, to delete it.
Writes = list[tuple[EditedFile, str | None]]


def saved(pool: CardPool, draft: Draft, as_copy: bool, answers: Answers) -> tuple[str, Writes]:
    """The list's key afterwards, and what is to be written for that."""
    game, settings, decks = pool.game, Settings.read(pool.game), decks_of(pool)
    old = _file(game, draft.file) if draft.file in decks and not as_copy else None
    if old and stamp_of(old) != draft.stamp:
        text = f"{old.path.name} was changed in another program after you opened it here."
        if answer(answers, "changed", "This list has changed", text, _BOTH_OR_MINE) == "both":
            return saved(pool, draft._replace(printed=False), True, answers)
    was_draft = bool(old) and is_draft(game, draft.file)
    as_draft = _is_unfinished(pool, draft, old, answers)
    # A finished draft leaves its folder. A deck that becomes a draft stays in the game as it was.
    gone: Writes = (
        [(old, None)] if old and was_draft and not (as_draft or is_foreign(pool, draft.file, old.text)) else []
    )
    name, key = (
        one_line(draft.name) or draft.listed(pool).deck.name,
        draft.file if old and as_draft == was_draft else "",
    )
    if not (key or as_draft or as_copy) and (key := _namesake(pool, decks, name, answers)):
        draft = draft._replace(file=key, printed=draft.printed or decks[key] in game.decks)
        old = _file(game, key)
    old = old if key else None
    entries = _entries(game, settings, old.path) if old else {}
    if old and stamp_of(old) == draft.stamp and draft.name == decks[key].name:
        draft = draft._replace(name="")  # It may be this edition's name, or have been given a number.
    listed = _with_heading(pool, draft, old, list(entries.values()))
    if old and listed.text != plain_ends(old.text) and is_foreign(pool, key, old.text):
        text = f"{old.path.name} is in another program's format, so it stays as it is. Your changes go into a new list."
        answer(answers, "foreign", "Save as a new list?", text, {"new": "Save as a new list"})
        old = None
    if old:
        own_ends = listed.text.replace("\n", "\r\n" if "\r\n" in old.text else "\n")
        writes: Writes = [(old, old.text if listed.text == plain_ends(old.text) else own_ends)]
    else:
        key = _free_key(game, DRAFTS if as_draft else "decks", name)
        writes = [(_file(game, key), listed.as_typed().text)]
    printing = settings.file.text if as_draft else _with_printing(settings, entries, key, draft, answers)
    return key, [*writes, (settings.file, printing), *gone]


def set_aside(pool: CardPool, draft: Draft, answers: Answers) -> tuple[str, Writes]:
    """Makes a draft of a list as it is on the disk, so that it no longer stops the kit."""
    game, settings, old = pool.game, Settings.read(pool.game), _listed_file(pool, draft.file)
    if old.path.suffix.lower() != ".txt":
        raise Invalid(
            f"{old.path.name} is in another program's format", f"move it to {game.folder.own(DRAFTS)} yourself"
        )
    key, entries = _free_key(game, DRAFTS, old.path.stem), _entries(game, settings, old.path)
    printing = _with_printing(settings, entries, key, draft._replace(printed=False), answers)
    return key, [(_file(game, key), old.text), (settings.file, printing), (old, None)]


def deleted(pool: CardPool, draft: Draft, answers: Answers) -> tuple[str, Writes]:
    settings, old = Settings.read(pool.game), _listed_file(pool, draft.file)
    text = f"The file {draft.file} is deleted from your game. This cannot be undone."
    text += " It was changed in another program after you opened it here." * (stamp_of(old) != draft.stamp)
    answer(answers, "delete", "Delete this deck?", text, {"delete": "Delete it"})
    return "", [(settings.file, _without(settings, _entries(pool.game, settings, old.path))), (old, None)]


def _file(game: Game, key: str) -> EditedFile:
    return EditedFile.read(inside(game.folder, game.folder.path / key))


def _listed_file(pool: CardPool, key: str) -> EditedFile:
    if not deck_at(pool, key).path:
        raise Invalid("a pile has no list of its own", "change it under Data")
    return _file(pool.game, key)


def _namesake(pool: CardPool, decks: Mapping[str, Deck], name: str, answers: Answers) -> str:
    """The key of the game's list of that name, if a new one is to replace it."""
    for key, deck in decks.items():
        if deck.path and caseless(deck.name) == caseless(name) and not is_draft(pool.game, key):
            text = f"Your game has a deck called {quoted(deck.name)} already, in {key}."
            return key * (answer(answers, "namesake", "This name is taken", text, _BOTH_OR_MINE) == "replace")
    return ""


def _with_heading(pool: CardPool, draft: Draft, old: EditedFile | None, entries: list[object]) -> ListText:
    """With the name and format that were chosen, unless game.yaml gives them."""
    listed, name = draft.listed(pool), one_line(draft.name)
    given = {key for entry in entries if isinstance(entry, dict) for key in entry}
    if len(name) > _LONGEST_NAME:
        raise Invalid(f"this name has more than {_LONGEST_NAME} letters", "choose a shorter one")
    # A list without a name of its own is called after its file, and a new file may have to have a number.
    is_after_file = not old and listed.deck.name == title_from(Path(listed.file).stem)
    if "name" not in given and (is_after_file or name not in ("", listed.deck.name)):
        listed = listed.with_setting("Name", name or listed.deck.name)
    own = ListText(listed.text, listed.file, pool.reader).deck
    is_unknown = any(problem.code == "unknown-format" for problem in own.problems)
    if listed.format and "format" not in given and (own.format is not listed.format or is_unknown):
        listed = listed.with_setting("Format", listed.format.name)
    return listed


def _is_unfinished(pool: CardPool, draft: Draft, old: EditedFile | None, answers: Answers) -> bool:
    """Every list in the game is judged, so one that is not legal would stop the whole kit from printing."""
    if not draft.listed(pool).deck.entries:
        raise Invalid("this deck has no cards yet", "click some cards into it first", "empty")
    verdict = tried(pool, draft if old else draft._replace(file=""), [], None)
    if old and is_draft(pool.game, draft.file):
        return not verdict["legal"]
    if verdict["legal"] or not verdict["checked"] or (old and not draft.format and draft.text == plain_ends(old.text)):
        return False
    text = "While a deck of the game is not legal, the kit does not print. A draft waits aside until you finish it"
    text += ", and the saved deck stays as it was." if old else "."
    choices = {"draft": "Keep as a draft", "anyway": "Save it anyway"}
    return answer(answers, "illegal", "This deck is not legal yet", text, choices) == "draft"


def _free_key(game: Game, folder: str, name: str) -> str:
    """No other list has its stem, in any letter case, so nothing is replaced and `red` still means one list."""
    home = game.folder.own(folder)
    taken = {caseless(path.stem) for path in (game.folder.path / home).glob("*")}
    stem = safe_stem(unicodedata.normalize("NFC", name).lower(), "deck")
    stem = stem if is_deck_list(Path(f"{stem}.txt")) else f"deck-{stem}"
    stems = (stem + f"-{number}" * (number > 1) for number in count(1))
    return f"{home}/{next(one for one in stems if caseless(one) not in taken)}.txt"


def _entries(game: Game, settings: Settings, path: Path) -> dict[int, object]:
    """Those under `decks` that print this list, by their place."""
    found = {}
    for index, entry in enumerate(as_list(settings.values.get("decks"))):
        name = entry.get("file") if isinstance(entry, dict) else entry
        with suppress(Invalid):
            if isinstance(name, str) and os.path.realpath(find_list(game.folder, name)) == os.path.realpath(path):
                found[index] = entry
    return found


def _with_printing(settings: Settings, entries: dict[int, object], key: str, draft: Draft, answers: Answers) -> str:
    stored = settings.values.get("decks")
    listed = as_list(stored)
    if not draft.printed:
        looks = [name for entry in entries.values() if isinstance(entry, dict) for name in entry if name != "file"]
        if looks:
            text = (
                f"The {listing(dict.fromkeys(looks))} that this deck has in the kit will be forgotten. Its list stays."
            )
            answer(answers, "looks", "Take it out of the kit?", text, {"out": "Take it out"})
        return _without(settings, entries)
    for index, entry in entries.items():
        moved = {"file": key} if key != draft.file else {}
        if isinstance(entry, dict):
            chosen = {"name": one_line(draft.name), "format": draft.format}
            listed[index] = entry | moved | {name: value for name, value in chosen.items() if value and name in entry}
        elif moved:
            listed[index] = key
    listed += [key] * (not entries)
    return settings.changed({("decks",): listed if isinstance(stored, list) or not entries else listed[0]})


def _without(settings: Settings, entries: dict[int, object]) -> str:
    rest = [entry for index, entry in enumerate(as_list(settings.values.get("decks"))) if index not in entries]
    return settings.changed({("decks",): rest or None} if entries else {})
