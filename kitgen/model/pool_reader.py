"""Reads a game's card files into its pool."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from kitgen.diagnostics import (
    Invalid,
    KitgenError,
    Place,
    Problems,
    failure,
    has_errors,
    quoted,
)
from kitgen.model.cards import Pool, build_pool
from kitgen.model.fields import read_fields
from kitgen.model.typos import check_types
from kitgen.source.files import Folder
from kitgen.source.tables.card_file import SUFFIXES, ReadOptions, read_card_file
from kitgen.source.values import Map, as_text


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
        paths = existing_files(given.get("cards", usual), folder, place, found)
    stored: dict[str, Any] = {key: given[key] for key in asdict(options) if key in given}
    columns = {role: as_text(header) for role, header in stored.get("columns", {}).items()} | dict(options.columns)
    passed = {key: value for key, value in vars(options).items() if value is not None}
    passed |= {"columns": columns, "skip": (*stored.get("skip", ()), *options.skip)}
    options = ReadOptions(**stored | passed)
    files = []
    for path in paths:
        with found.catching():
            files += read_card_file(path, options, problems)
    if has_errors(found):
        raise KitgenError(*found)
    types = given.get("types", Map(place))
    for name in [name for name, fields in types.items() if not isinstance(fields, Map)]:
        problems.error(
            "bad-value", f"the type {quoted(name)} needs a set of fields", types.place(name), "write {color: red}"
        )
        del types[name]
    declared = read_fields(given["fields"], problems) if "fields" in given else {}
    try:
        pool = build_pool(files, declared, types, problems)
    except Invalid as invalid:
        raise KitgenError(invalid.at(place)) from None
    check_types(types, pool, declared, problems)
    return pool


def existing_files(names: list[str], folder: Folder, place: Place, problems: Problems) -> list[Path]:
    found = []
    for name in dict.fromkeys(names):
        with problems.catching(place):
            found.append(folder.file(name))
    return found
