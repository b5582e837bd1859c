"""Reads a game's card files into its pool."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from kitgen.diagnostics import Invalid, KitgenError, Place, Problems, failure, has_errors, quoted
from kitgen.model.cards import Pool, build_pool
from kitgen.model.fields import read_fields
from kitgen.model.translations import with_translations
from kitgen.model.typos import check_headers, check_types
from kitgen.source.files import Folder
from kitgen.source.tables.card_file import SUFFIXES, CardFile, read_card_files
from kitgen.source.tables.options import ReadOptions
from kitgen.source.values import Map, as_text


def with_stored(options: ReadOptions, given: dict[str, Any]) -> ReadOptions:
    """The command's options on top of those in `game.yaml`."""
    stored = {key: given[key] for key in asdict(options) if key in given}
    columns = {role: as_text(header) for role, header in stored.get("columns", {}).items()} | dict(options.columns)
    passed: dict[str, Any] = {key: value for key, value in vars(options).items() if value is not None} | {
        "columns": columns
    }
    passed |= {key: (*stored.get(key, ()), *getattr(options, key)) for key in ("skip", "markup")}
    return ReadOptions(**stored | passed)


def read_pool(
    paths: list[Path] | None,
    folder: Folder,
    settings: Map,
    given: dict[str, Any],
    options: ReadOptions,
    problems: Problems,
) -> Pool:
    place, found = settings.place("cards"), Problems()
    if paths is None:
        usual = [f"cards{suffix}" for suffix in SUFFIXES if folder.has(f"cards{suffix}")]
        if "cards" not in given and len(usual) > 1:
            raise failure(
                "ambiguous", f"both {usual[0]} and {usual[1]} are here", place, f'choose with "cards: {usual[0]}"'
            )
        names = given.get("cards", usual)
        folders = [name for name in names if _is_folder(folder, name)]
        paths = existing_files([name for name in names if name not in folders], folder, place, found)
        paths += map(folder.locate, folders)
    files = read_card_files(paths, options, problems, found)
    if has_errors(found):
        raise KitgenError(*found)
    if "decks" in given or (settings and _is_folder(folder, "decks")):
        files = list(map(_with_headings, files))
    types = given.get("types", Map(place))
    for name in [name for name, fields in types.items() if not isinstance(fields, Map)]:
        problems.error(
            "bad-value", f"the type {quoted(name)} needs a set of fields", types.place(name), "write {color: red}"
        )
        del types[name]
    declared = with_translations(read_fields(given["fields"], problems), files) if "fields" in given else {}
    try:
        pool = build_pool(
            files, declared, types, [role for role, header in options.columns.items() if not header], problems
        )
    except Invalid as invalid:
        raise KitgenError(invalid.at(place)) from None
    check_headers(files, declared, problems)
    check_types(types, pool, declared, problems)
    return pool


def _is_folder(folder: Folder, name: str) -> bool:
    try:
        return folder.locate(name).is_dir()
    except (Invalid, OSError):
        return False


def _with_headings(file: CardFile) -> CardFile:
    """A row that looks like a heading may be a card that a deck list names, so it stays as a card of no copies."""
    rows = [entries for entries in file.headings if file.roles.get("name") in entries]
    if not rows:
        return file
    copies = file.roles.get("copies", "copies")
    for entries in rows:
        entries[copies], entries.spots[copies] = "0", next(iter(entries.spots.values()))
    return file._replace(records=file.records + rows, roles=file.roles | {"copies": copies})


def existing_files(names: list[str], folder: Folder, place: Place, problems: Problems) -> list[Path]:
    found = []
    for name in dict.fromkeys(names):
        with problems.catching(place):
            found.append(folder.file(name))
    return found
