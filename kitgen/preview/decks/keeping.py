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
from kitgen.game.decklists.writer import one_line
from kitgen.game.model.game import Game
from kitgen.preview.decks.building import Draft, tried
from kitgen.preview.decks.pool import CardPool
from kitgen.preview.decks.questions import answer
from kitgen.preview.decks.settings import Settings
from kitgen.preview.decks.shelf import DRAFTS, decks_of, is_draft, is_foreign, stamp_of
from kitgen.preview.saving import inside, safe_stem
from kitgen.read.source.edited_file import EditedFile
from kitgen.read.source.files import caseless
from kitgen.read.source.values import as_list

_LONGEST_NAME = 100
Answers = Mapping[str, str]
# The files to change, each with its new text; or with None, to delete it.
Writes = list[tuple[EditedFile, str | None]]


def saved(pool: CardPool, draft: Draft, as_copy: bool, answers: Answers) -> tuple[str, Writes]:
    """The list's key afterwards, and what is to be written for that."""
    game, settings = pool.game, Settings.read(pool.game)
    old = _file(game, draft.file) if draft.file in decks_of(pool) and not as_copy else None
    if old and stamp_of(old) != draft.stamp:
        text = f"{old.path.name} was changed in another program after you opened it here."
        choices = {"copy": "Keep both", "replace": "Replace it with mine"}
        old = None if answer(answers, "changed", "This list has changed", text, choices) == "copy" else old
    entries = _entries(game, settings, old.path) if old else {}
    listed = _with_heading(pool, draft, old, list(entries.values()))
    is_changed = not old or listed.text != old.text.replace("\r\n", "\n").replace("\r", "\n")
    was_draft = bool(old) and is_draft(game, draft.file)
    as_draft = _is_unfinished(pool, draft._replace(file=draft.file if old else ""), was_draft, answers)
    key = draft.file
    writes: Writes = []
    if old and is_changed and is_foreign(pool, key, old.text):
        text = f"{old.path.name} is in another program's format, so it stays as it is. Your changes go into a new list."
        answer(answers, "foreign", "Save as a new list?", text, {"new": "Save as a new list"})
        key = ""
    elif old and as_draft != was_draft:
        key, writes = "", [(old, None)] * was_draft
    if old and key:
        writes.append(
            (old, listed.text.replace("\n", "\r\n" if "\r\n" in old.text else "\n") if is_changed else old.text)
        )
    else:
        key = _free_key(game, DRAFTS if as_draft else "decks", draft.name or listed.deck.name)
        writes.insert(0, (_file(game, key), listed.as_typed().text))
    if not as_draft:
        writes.append((settings.file, _with_printing(settings, entries, key, draft, answers)))
    return key, writes


def deleted(pool: CardPool, draft: Draft, answers: Answers) -> Writes:
    game, settings = pool.game, Settings.read(pool.game)
    if draft.file not in decks_of(pool):
        raise Invalid(f"the game has no deck {quoted(draft.file)} any more", "choose another", "missing-file")
    old = _file(game, draft.file)
    text = f"The file {draft.file} is deleted from your game. This cannot be undone."
    text += " It was changed in another program after you opened it here." * (stamp_of(old) != draft.stamp)
    answer(answers, "delete", "Delete this deck?", text, {"delete": "Delete it"})
    return [(settings.file, _without(settings, _entries(game, settings, old.path))), (old, None)]


def _file(game: Game, key: str) -> EditedFile:
    return EditedFile.read(inside(game.folder, game.folder.path / key))


def _with_heading(pool: CardPool, draft: Draft, old: EditedFile | None, entries: list[object]) -> ListText:
    """With the name and format that were chosen, unless game.yaml gives them."""
    listed, name = draft.listed(pool), one_line(draft.name)
    given = {key for entry in entries if isinstance(entry, dict) for key in entry}
    if not listed.deck.entries:
        raise Invalid("this deck has no cards yet", "click some cards into it first", "empty")
    if len(name) > _LONGEST_NAME:
        raise Invalid(f"this name has more than {_LONGEST_NAME} letters", "choose a shorter one")
    if not old and not name and listed.deck.name == ListText("", listed.file, pool.reader).deck.name:
        name = listed.deck.name
    if name and "name" not in given and (name != listed.deck.name or not old):
        listed = listed.with_setting("Name", name)
    own = ListText(listed.text, listed.file, pool.reader).deck
    is_unknown = any(problem.code == "unknown-format" for problem in own.problems)
    if listed.format and "format" not in given and (own.format is not listed.format or is_unknown):
        listed = listed.with_setting("Format", listed.format.name)
    return listed


def _is_unfinished(pool: CardPool, draft: Draft, was_draft: bool, answers: Answers) -> bool:
    """Every list in the game is judged, so one that is not legal would stop the whole kit from printing."""
    verdict = tried(pool, draft, [], None)
    if verdict["legal"] or was_draft or not verdict["checked"]:
        return was_draft and not verdict["legal"]
    text = "While a deck of the game is not legal, the kit does not print. A draft waits aside until you finish it"
    text += ", and the saved deck stays as it was." if draft.file else "."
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
