"""Starts a new game: from the starter, from another game, or around a card file."""

import glob
import json
import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from kitgen.commands.load import load
from kitgen.commands.schema import SCHEMAS
from kitgen.diagnostics import KitgenError, Problem, Problems, counted, listing, misuse, quoted
from kitgen.game.decklists.reader import title_from
from kitgen.game.loading.locate import find_game
from kitgen.game.model.game import Game
from kitgen.game.reading.entries import as_saved
from kitgen.read.source.encoding import decode
from kitgen.read.source.files import IMAGE_NAME, TEMPLATES, Folder, is_file
from kitgen.read.source.safe_write import writing
from kitgen.read.source.values import as_text
from kitgen.read.tables.card_file import card_files_in
from kitgen.read.yaml.edit import with_set, with_value

_SCHEMA_LINE = "# yaml-language-server: $schema=.schema/{}.json\n"
_OWN_FILES = r"layouts\.yaml|(?i:(?:rules|reference)(?:\.[\w-]+)?\.(?:md|docx|odt))|printed(?:\.[\w-]+)?\.json"
_NOT_COPIED = ("output", "printed.json")


def new_game(
    folder: Path, original: str | None, cards: Path | None, reading: Mapping[str, object], backs: str | None = None,
    url: str = "", title: str = "",
) -> tuple[list[str], list[Problem]]:  # fmt: skip
    """Returns the files that it wrote, and notes. `url` is the Google Sheet that `cards` is a copy of."""
    notes: list[Problem] = []
    if cards:
        files = _around(cards, folder, _title(folder, title), reading, notes, url)
    elif original:
        source = find_game(original)
        if source.name != "game.yaml":
            raise misuse(f"{quoted(original)} is a card file, and not a game", "use --cards for it")
        files = _files_in(source.parent)
        if title:
            files["game.yaml"] = with_set(
                decode(files["game.yaml"], "game.yaml", Problems()), ("title",), title
            ).encode()
    else:
        files = _starter(folder, title)
    return write_game(folder, files, backs), notes


def new_with_a_workbook(folder: Path, title: str) -> None:
    """The starter, for those who would rather edit a spreadsheet than YAML."""
    files = {name: data for name, data in _starter(folder, title).items() if name != "cards.yaml"}
    write_game(folder, files | {"cards.xlsx": (TEMPLATES / "starter-cards.xlsx").read_bytes()}, None)


def _starter(folder: Path, title: str) -> dict[str, bytes]:
    files, line = _files_in(TEMPLATES / "starter"), f"title: {_title(folder, title)}".encode()
    return files | {"game.yaml": re.sub(rb"(?m)^title: .*", lambda _: line, files["game.yaml"])}


def _title(folder: Path, given: str) -> str:
    return json.dumps(given or title_from(Path(os.path.abspath(folder)).name), ensure_ascii=False)  # noqa: PTH100


def write_game(folder: Path, files: dict[str, bytes], backs: str | None) -> list[str]:
    """Returns the files that it wrote. Where one of them exists, it writes none."""
    if backs:
        files["game.yaml"] = with_set(decode(files["game.yaml"], "game.yaml", Problems()), ("backs",), backs).encode()
    for kind, schema in SCHEMAS.items():
        files[f".schema/{kind}.json"] = json.dumps(schema(), indent=1).encode()
        text = files.get(f"{kind}.yaml")
        if text is not None and b"yaml-language-server" not in text and text[:1].isascii():
            files[f"{kind}.yaml"] = _SCHEMA_LINE.format(kind).encode() + text
    refuse_taken(folder, files)
    with writing(folder):
        for name, data in files.items():
            if not os.path.lexists(folder / name):
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                with (folder / name).open("xb") as file:
                    file.write(data)
    return list(files)


def refuse_taken(folder: Path, names: Iterable[str]) -> None:
    if taken := [name for name in names if os.path.lexists(folder / name) and not name.startswith(".")]:
        raise misuse(
            f"{quoted(folder, 200)} already holds {listing(taken)}, and kitgen overwrites nothing",
            "choose a new folder",
        )


def file_summary(names: list[str]) -> str:
    """The files that a user sees, with the pictures as a count."""
    names = [name for name in names if not name.startswith(".")]
    if len(pictures := set(filter(IMAGE_NAME.fullmatch, names))) > 1:
        names = [*(name for name in names if name not in pictures), counted(len(pictures), "picture")]
    return listing(names, most=12)


def _files_in(folder: Path) -> dict[str, bytes]:
    files = {}
    with writing(folder):
        for path in sorted(folder.rglob("*")):
            parts = path.relative_to(folder).parts
            is_own = is_file(path) and path.resolve().is_relative_to(folder.resolve())
            if is_own and parts[0] not in _NOT_COPIED and not any(part.startswith(".") for part in parts):
                files["/".join(parts)] = path.read_bytes()
    return files


def _around(
    cards: Path, folder: Path, title: str, reading: Mapping[str, Any], notes: list[Problem], url: str
) -> dict[str, bytes]:
    """A game whose cards are this file. A file from elsewhere is copied in, with its art and its print record."""
    game = load(cards, **reading)
    if not game.is_lone_file:
        raise misuse(f"{quoted(cards)} is a game, and not a card file", "use --from for it")
    if game.doubts:
        raise KitgenError(*game.doubts)
    cards = game.source if cards.is_dir() else cards
    notes += game.problems
    files, name = {}, cards.name
    if cards.resolve().is_relative_to(folder.resolve()):
        name = cards.resolve().relative_to(folder.resolve()).as_posix()
    else:
        for file in card_files_in(cards) if cards.is_dir() else [cards]:
            files[file.relative_to(cards.parent).as_posix()] = file.read_bytes()
        rows = [row for piece in game.pieces if piece.rows for row in piece.rows.cards]
        for table in (path for path in game.card_files if path.name != name and path.parent.samefile(cards.parent)):
            files |= {table.name: table.read_bytes()} if is_file(table) else {}
        for art in sorted({as_text(value) for card in (*game.cards, *rows) for value in card.fields.values()}):
            if IMAGE_NAME.fullmatch(art) and (path := _inside(game.folder, art)):
                files[path.relative_to(game.folder.path).as_posix()] = path.read_bytes()
        notes.append(Problem("note", "copied", f"the cards are copied to {folder / name}; edit that copy from now on"))
    for own in sorted(cards.parent.glob(f"{glob.escape(game.folder.prefix)}*")):
        if (usual := own.name.removeprefix(game.folder.prefix)) == "decks":
            files |= {f"decks/{file}": data for file, data in _files_in(own).items()}
        elif re.fullmatch(_OWN_FILES, usual) and is_file(own) and not own.is_symlink():
            files[usual] = own.read_bytes()
    files["game.yaml"] = _settings(game, name, title, url).encode()
    return files


def unread_settings(folder: Path, title: str, entry: Mapping[str, str]) -> str:
    """game.yaml around a card file whose columns are not known yet."""
    text = re.sub(r"(?m)^#.*FIELDS\n", "", (TEMPLATES / "around-cards.yaml").read_text("utf-8"))
    return with_value(text.replace("TITLE", _title(folder, title)), ("cards",), [dict(entry)])


def _settings(game: Game, name: str, title: str, url: str) -> str:
    """All that the lone file was read with: its own keys, the command's options and the proposal."""
    fields = ", ".join(name for name in game.pool.labels if name not in game.pool.twins)
    parts = {"TITLE": title, "FIELDS": fields}
    text = re.sub("|".join(parts), lambda match: parts[match[0]], (TEMPLATES / "around-cards.yaml").read_text("utf-8"))
    entries = as_saved([entry | {"file": name} | ({"url": url} if url else {}) for entry in game.followed["cards"]])
    settings = {**game.settings, **game.followed, "cards": name if entries == [name] else entries}
    settings |= {"overflow": game.overflow, "design": game.design * (game.design != "classic")}
    for key, piece in game.followed.get("pieces", {}).items():
        settings["pieces"] = {**settings["pieces"], key: _moved(piece, game.source.name, name)}
    for key, value in settings.items():
        text = with_value(text, (key,), value) if value not in (None, "") else text
    return text


def _moved(value: Any, old: str, new: str) -> Any:
    """With the card file's new name."""
    if isinstance(value, dict):
        return {key: _moved(item, old, new) for key, item in value.items()}
    return [_moved(item, old, new) for item in value] if isinstance(value, list) else new if value == old else value


def _inside(folder: Folder, name: str) -> Path | None:
    path = folder.path / name.replace("\\", "/")
    is_own = is_file(path) and not Path(name).is_absolute() and ".." not in path.relative_to(folder.path).parts
    return path if is_own and path.resolve().is_relative_to(folder.path.resolve()) else None
