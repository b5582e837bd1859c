"""Makes a game's pool from the tables of its card files."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from kitgen.diagnostics import Invalid, KitgenError, Place, Problems, quoted
from kitgen.game.loading.edition import read_edition
from kitgen.game.loading.translations import with_translations
from kitgen.game.loading.typos import check_types, check_values
from kitgen.game.model.cards import Pool, build_pool
from kitgen.game.model.fields import read_fields
from kitgen.game.model.numbers import own_language, settle_numbers
from kitgen.game.reading.cards import CardsRead
from kitgen.read.source.files import Folder, similar_file
from kitgen.read.source.values import Map, as_list, as_text, field_name
from kitgen.read.tables.records import fill
from kitgen.read.tables.table import Table


def read_pool(read: CardsRead, folder: Folder, settings: Map, given: dict[str, Any], problems: Problems) -> Pool:
    place, tables = settings.place("cards"), read.tables
    types = given.get("types", Map(place))
    for name in [name for name, fields in types.items() if not isinstance(fields, Map)]:
        problems.error(
            "bad-value", f"the type {quoted(name)} needs a set of fields", types.place(name), "write {color: red}"
        )
        del types[name]
    if art_folder := as_text(read.keys.get("art_folder")):
        with problems.catching(settings.place("art_folder")):
            _find_art(tables, folder, art_folder.replace("\\", "/").rstrip("/"))
    _hide_pile_names(tables, given.get("decks"))
    declared = with_translations(read_fields(given["fields"], problems), tables) if "fields" in given else {}
    try:
        pool = build_pool(tables, declared, types, problems)
    except Invalid as invalid:
        raise KitgenError(invalid.at(place)) from None
    check_types(types, pool, declared, problems)
    check_values(tables, read.keys.get("colors", ()), pool, place, problems)
    return pool


def _hide_pile_names(tables: list[Table], decks: object) -> None:
    """A field that `defaults` gives, only so that a pile can pick those cards, is nothing for players to read."""
    filters = (one for deck in as_list(decks) if isinstance(deck, Map) for one in as_list(deck.get("where")))
    picking = {field_name(name) for one in filters if isinstance(one, Map) for name in one}
    for table in tables:
        table.hidden |= picking & table.added & set(map(field_name, table.reading.defaults))


def read_piece_rows(
    read: CardsRead, folder: Folder, settings: Map, lang: str, is_own: bool, problems: Problems
) -> dict[str, Pool]:
    """Each piece's table, in the edition that is printed."""
    pools, art_folder = {}, as_text(read.keys.get("art_folder")).replace("\\", "/").rstrip("/")
    for key, tables in read.pieces.items():
        found = Problems()
        with found.catching(settings.place("pieces")):
            if art_folder and folder.locate(art_folder).is_dir():
                _find_art(tables, folder, art_folder)
            pool = build_pool(tables, {}, Map(settings.at), found)
            settle_numbers(pool.cards, own_language(settings))
            pool, edition = read_edition(pool, settings, lang, is_own, found)
            pools[key] = edition.pool or pool
        # No list names a piece, so two may have one name; and many have no words to translate.
        problems.extend(
            replace(one, level="note") if one.code == "untranslated" and not one.card else one
            for one in found
            if one.code != "duplicate-name"
        )
    return pools


def _find_art(tables: list[Table], folder: Folder, art_folder: str) -> None:
    """Each card's art gets its path there. A card with none takes the one picture that has its name."""
    if not folder.locate(art_folder).is_dir():
        raise Invalid(
            f"there is no folder {quoted(art_folder)}", similar_file(folder.locate(art_folder)), "missing-file"
        )
    by_name: dict[str, set[str]] = {}
    for file in folder.pictures_in(art_folder).values():
        by_name.setdefault(field_name(file.rpartition(".")[0]), set()).add(file)
    for table in (table for table in tables if table.reading.columns.get("art") != ""):
        art, found = table.roles.get("art", "art"), []
        for entries in table.cards:
            name, own = as_text(entries.get(table.roles.get("name", ""))), as_text(entries.get(art))
            alike = by_name.get(field_name(name), set()) if not own else set()
            by_its_name = folder.picture(min(alike), art_folder) if len(alike) == 1 else ""
            found.append(folder.picture(own or name, art_folder) or by_its_name)
            if own and found[-1] and not folder.picture(own):
                entries[art] = found[-1]
        if any(found):
            fill(table, "Art", found)


def existing_files(names: list[str], folder: Folder, place: Place, problems: Problems) -> list[Path]:
    found = []
    for name in dict.fromkeys(names):
        with problems.catching(place):
            found.append(folder.file(name))
    return found
