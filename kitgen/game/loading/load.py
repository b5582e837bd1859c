"""Reads a game from its folder, or from a lone card file or rulebook."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Protocol

from kitgen import color
from kitgen.diagnostics import Place, Problems, failure, quoted
from kitgen.game.decklists.files import other_decks, printed_decks
from kitgen.game.decklists.reader import DeckReader, title_from
from kitgen.game.loading.documents import find_documents
from kitgen.game.loading.edition import choose_edition, deck_names, read_edition
from kitgen.game.loading.locate import folder_of, game_name, settings_path
from kitgen.game.loading.lone_rulebook import is_rulebook, rulebook_settings
from kitgen.game.loading.pool import existing_files, read_piece_rows, read_pool
from kitgen.game.loading.typos import check_file_names, check_headers, check_second_documents
from kitgen.game.model.catalogue import read_words
from kitgen.game.model.decks import Deck
from kitgen.game.model.filter_reader import FilterReader
from kitgen.game.model.filters import PoolValues
from kitgen.game.model.format_reader import RuleReader, read_formats
from kitgen.game.model.formats import open_format
from kitgen.game.model.game import FONT_KEYS, FORMAT_VERSION, GAME_KEYS, ICON_KEYS, KEYWORD_KEYS, Asset, Game
from kitgen.game.model.numbers import own_language, settle_numbers
from kitgen.game.model.odds import read_odds
from kitgen.game.model.pieces import read_pieces
from kitgen.game.model.sizes import CARD_SIZES
from kitgen.game.reading.cards import ReadOptions, read_cards
from kitgen.game.reading.entries import stored_entries
from kitgen.game.reading.keys import TOP_KEYS
from kitgen.languages import language_tag
from kitgen.read.proposal.draft import Draft
from kitgen.read.source import keys
from kitgen.read.source.edited_file import EditedFile
from kitgen.read.source.files import Folder, is_file, shown
from kitgen.read.source.values import Map, as_text, field_name, fold, number
from kitgen.read.tables.reading import Entry
from kitgen.read.tables.readings import Readings
from kitgen.read.tables.table import Table
from kitgen.read.yaml.file import parse_yaml, read_yaml


class Looks(Protocol):
    """What the proposer must ask of those who draw."""

    def is_icon(self, word: str) -> bool: ...
    def choose_colors(self, values: list[str]) -> dict[str, str]: ...
    def layout_names(self, layout_files: Sequence[Path]) -> set[str]: ...
    def built_in_test(self, layout_files: Sequence[Path]) -> Callable[[str, str], bool]: ...


def read_game(
    source: Path, options: ReadOptions, allowed: tuple[Path, ...], looks: Looks, problems: Problems, lang: str = ""
) -> Game:
    """Reports what it can to `problems` and goes on; raises only where nothing more could be judged.

    With `lang`, a tag such as `pt-BR`, it reads that edition.
    """
    folder, name, lone = folder_of(source, allowed), game_name(source), source.name != "game.yaml"
    file = EditedFile.read(settings_path(source))
    if is_lone_rulebook := is_rulebook(source):
        settings = rulebook_settings(source)
    elif file.exists or options.unsaved:
        settings = _read_settings(file.path, options.unsaved, problems)
    else:
        settings = Map(Place(shown(source)))
    names = deck_names(settings)
    is_own = choose_edition(settings, lang)
    given = keys.read_keys(settings, GAME_KEYS, file.path.name, settings.at, problems)
    if not lone and not settings.get("title"):
        problems.error("missing-key", "the game has no title", settings.at, 'add a line such as "title: My Game"')
    documents = {} if is_lone_rulebook else find_documents(folder, problems)
    if not lone:
        absent = [f"{kind}.md" for kind in ("rules", "reference") if "" not in documents.get(kind, ())]
        check_file_names(folder.path, [*absent, *["layouts.yaml"] * ("layouts" not in given)], problems)
        check_second_documents(folder.path, documents, problems)
    elif folder.has("game.yaml"):
        hint = "to use its layouts and rules, name the folder and not this file"
        problems.note("lone-file", "this file is read alone, without the game.yaml beside it", settings.at, hint)
    nothing = Map(settings.at)
    values = given.get("values", nothing)
    layouts = given.get("layouts", list(filter(folder.has, [folder.own("layouts.yaml")])))
    layout_files = tuple(existing_files(layouts, folder, settings.place("layouts"), problems))
    readings, others = stored_readings(source, folder, settings, given)
    draft = _draft(readings, source, given, layout_files, options, looks, "rules" in documents)
    read = read_cards(draft, others, settings, file, options.yes, problems, lambda: looks.layout_names(layout_files))
    pool = read_pool(read, folder, settings, given, problems)
    settle_numbers(pool.cards, own_language(settings))
    pool, edition = read_edition(pool, settings, lang, is_own, problems)
    rows = read_piece_rows(read, folder, settings, lang, is_own, problems)
    language = lang or given.get("language", "en")
    held = PoolValues(pool, own_language(settings))
    formats = read_formats(given.get("formats", nothing), held, values, problems) or {"open": open_format(settings.at)}
    rule_reader = RuleReader(FilterReader(held, (), problems), values)
    pool_rules = tuple(rule_reader.read(given["pool"], rule) for rule in given.get("pool", ()))
    reader = DeckReader(pool, formats)
    decks = _with_colors(printed_decks(settings, names, folder, reader, held, problems), looks)
    sections = {section for format in formats.values() for section in format.sections}
    odds, opening_hand = read_odds(settings, FilterReader(held, sections, problems))
    check_headers(read.tables, set(map(field_name, given.get("fields", ()))), held.asked_for, problems)
    return Game(
        name=name,
        source=source,
        folder=folder,
        settings=settings,
        title=given.get("title", title_from(name)),
        subtitle=given.get("subtitle", ""),
        credit=given.get("credit", ""),
        language=language_tag(language) or language,
        words=read_words(language, given.get("words", nothing), settings.place("language"), problems),
        color=given.get("color", color.NAMED["navy"]),
        icon=given.get("icon", "cards"),
        card_size=given.get("card_size", CARD_SIZES["standard"]),
        back=given.get("back", ""),
        backs=given.get("backs", "auto"),
        paper=given.get("paper"),
        footer=given.get("footer", True),
        layout_files=layout_files,
        values=values,
        pool=pool,
        formats=formats,
        pool_rules=pool_rules,
        decks=decks,
        other_decks=other_decks(folder, decks, reader, problems),
        odds=odds,
        opening_hand=opening_hand,
        pieces=read_pieces(_with_proposed(given.get("pieces", nothing), read.keys.get("pieces", {})), rows, problems),
        bring=given.get("bring", ()),
        fonts=_assets(given.get("fonts", nothing), FONT_KEYS, problems),
        icons=_assets(given.get("icons", nothing), ICON_KEYS, problems),
        keywords=_assets(given.get("keywords", nothing), KEYWORD_KEYS, problems, may_be_bare=True),
        edition=edition,
        reading=read.reading,
        options=options,
        followed=read.keys,
        overflow=options.overflow or given.get("overflow"),
        design=options.design or given.get("design", "classic"),
        doubts=read.doubts,
        card_files=read.files,
        pictures=read.pictures,
        colors={fold(value): color.parse(paint) for value, paint in read.keys.get("colors", {}).items()},
        is_lone_rulebook=is_lone_rulebook,
        documents=documents,
        version=" ".join(given.get("version", "").split()),
        players=given.get("players", 2),
        questions=given.get("questions", ()),
        plays=given.get("plays", ""),
    )


def stored_readings(source: Path, folder: Folder, settings: Map, given: Entry) -> tuple[Readings, list[Entry]]:
    """And the entries that a lone file leaves alone. `given` has the keys of `settings` as they are read."""
    lone = "" if source.name == "game.yaml" else "." if source.is_dir() else source.name
    entries, others = stored_entries(settings, folder, lone)
    shared, language = {key: given[key] for key in TOP_KEYS if key in given}, own_language(settings) or "en"
    return Readings([] if is_rulebook(source) else entries, shared, settings.place("cards"), folder, language), others


def _with_proposed(written: Map, followed: Entry) -> Map:
    """The pieces of game.yaml, and those that only the proposal has so far."""
    pieces = written.without()
    for key in (key for key in followed if key not in written):
        pieces[key] = Map(written.at)
        pieces[key].update(followed[key])
    return pieces


def _with_colors(decks: tuple[Deck, ...], looks: Looks) -> tuple[Deck, ...]:
    """Piles lie face down side by side, so each gets a colour of its own."""
    plain = [deck.name for deck in decks if deck.pile and not deck.color]
    chosen = looks.choose_colors(plain) if plain else {}
    return tuple(replace(deck, color=color.parse(chosen[deck.name])) if deck.name in chosen else deck for deck in decks)


def _draft(
    readings: Readings, source: Path, given: Entry, layout_files: Sequence[Path], options: ReadOptions, looks: Looks,
    has_rulebook: bool,
) -> Draft:  # fmt: skip
    folder, test = readings.folder, cache(lambda: looks.built_in_test(() if options.design else layout_files))
    types = {fold(name): fields for name, fields in given.get("types", {}).items() if isinstance(fields, Map)}

    def is_built_in(table: Table) -> bool:
        usual = {"type": table.title} | {field_name(name): value for name, value in table.reading.defaults.items()}
        keys = {name: table.roles.get(name, name) for name in ("layout", "type")}
        kinds = {tuple(as_text(card.get(keys[name]) or usual.get(name)) for name in keys) for card in table.cards}
        by_type = {name: as_text(fields.get("layout")) for name, fields in types.items()}
        return any(test()(layout or by_type.get(fold(kind), ""), kind) for layout, kind in kinds)

    has_rules = not given.keys().isdisjoint(("formats", "pool", "odds", "pieces")) or has_rulebook
    return Draft(
        readings,
        options.keys,
        is_icon=lambda word: word in given.get("icons", ()) or looks.is_icon(word),
        choose_colors=looks.choose_colors,
        is_built_in=is_built_in,
        declared=set(map(field_name, given.get("fields", ()))),
        uses_columns="fields" not in given and (has_rules or bool(layout_files)),
        has_decks="decks" in given or os.path.isdir(folder.path / folder.own("decks")),  # noqa: PTH112 (never raises)
        is_on_paper=is_file(source.parent / folder.own("printed.json")),
    )


def _read_settings(path: Path, unsaved: str | None, problems: Problems) -> Map:
    place = Place(shown(path), 1)
    settings = (parse_yaml(unsaved, place.file, problems) if unsaved else read_yaml(path, problems)) or Map(place)
    if not isinstance(settings, Map):
        raise failure("bad-value", f"{path.name} must be a set of keys", place, 'start it with "title: My Game"')
    if (version := number(settings.get("kitgen")) or 1) > FORMAT_VERSION:
        message = f"this game is written for format version {version:g}, newer than this kitgen's {FORMAT_VERSION}"
        raise failure("newer-format", message, settings.place("kitgen"), "install a newer kitgen")
    return settings


def _assets(entries: Map, table: keys.Keys, problems: Problems, may_be_bare: bool = False) -> dict[str, Asset]:
    """Fonts, icons or keywords. Text alone stands for the table's first key, needed unless it `may_be_bare`."""
    first, assets = next(iter(table)), {}
    for name, value in entries.items():
        place = entries.place(name)
        given = (
            {first: value} if isinstance(value, str) else keys.read_keys(value, table, quoted(name), place, problems)
        )
        if given.get(first) or may_be_bare:
            assets[name] = Asset(given, place)
        else:
            problems.error("missing-key", f"{quoted(name)} needs {first}:", place, table[first].doc.lower().rstrip("."))
    return assets
