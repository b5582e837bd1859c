"""Reads a game from its folder, or from a lone card file."""

import os
from collections import Counter
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from kitgen import color, limits
from kitgen.diagnostics import (
    Invalid,
    KitgenError,
    Place,
    Problems,
    closest,
    failure,
    has_errors,
    misuse,
    quoted,
)
from kitgen.model.cards import Pool, build_pool
from kitgen.model.deck_reader import DeckReader, title_from
from kitgen.model.decks import Deck
from kitgen.model.fields import read_fields
from kitgen.model.filters import FilterReader
from kitgen.model.format_reader import RuleReader, read_formats
from kitgen.model.formats import Format, open_format
from kitgen.model.game import DECK_KEYS, FONT_KEYS, FORMAT_VERSION, GAME_KEYS, ICON_KEYS, ODDS_KEYS, Asset, Game
from kitgen.model.pieces import read_pieces
from kitgen.model.sizes import CARD_SIZES
from kitgen.model.slips import check_file_names, check_types, misnamed
from kitgen.source import keys
from kitgen.source.card_file import SUFFIXES, ReadOptions, read_card_file
from kitgen.source.deck_file import parse_deck_file
from kitgen.source.files import CARD_DATA, Folder, decode, is_file, read_bytes, shown, similar_file
from kitgen.source.values import Map, Seq, as_list, as_text, number
from kitgen.source.yaml_file import read_yaml

DECK_SUFFIXES = (".txt", ".dek", ".dck", ".dec", ".cod", ".o8d", ".ydk", ".csv", ".tsv", ".yaml", ".yml", ".json")


def bundled_games() -> list[str]:
    return sorted(path.parent.name for path in CARD_DATA.glob("*/game.yaml"))


def find_game(name: str | os.PathLike[str]) -> Path:
    """The `game.yaml` or lone card file that `name` stands for."""
    path = Path(name)
    if is_file(path):
        return path
    for folder in (path, *([CARD_DATA / path] if str(name) in bundled_games() else [])):
        if is_file(folder / "game.yaml"):
            return folder / "game.yaml"
    if os.path.isdir(path):  # noqa: PTH112 (unlike Path.is_dir, it never raises)
        files = sorted(entry for entry in path.iterdir() if entry.suffix.lower() in SUFFIXES)
        hint = f'to print a card file alone, name it: "{files[0]}"' if files else "start a game with: kitgen new NAME"
        if near_miss := misnamed(path, "game.yaml"):
            hint = f"rename {near_miss.name} to game.yaml"
        elif is_file(path / ".." / "game.yaml"):
            hint = "the game is one folder up: go there, or give .. as the game"
        raise misuse(f"there is no game.yaml in {quoted(path.absolute(), 200)}", hint)
    near = closest(str(name), bundled_games())
    hint = f'did you mean "{near}"?' if near else similar_file(path)
    raise misuse(f"there is no game, folder or file called {quoted(name, 200)}", hint)


def game_name(source: Path) -> str:
    """The name of its output folder."""
    name = Path(os.path.abspath(source)).parent.name if source.name == "game.yaml" else source.stem  # noqa: PTH100 (resolve follows links)
    return name if name.strip(". ") else "game"


def read_game(source: Path, options: ReadOptions, allowed: tuple[Path, ...], problems: Problems) -> Game:
    """Reports what it can to `problems` and goes on; raises only where nothing more could be judged."""
    folder, lone = Folder(source.parent, allowed), source.name != "game.yaml"
    name = game_name(source)
    settings = Map(Place(shown(source))) if lone else _read_settings(folder, problems)
    given = keys.read_keys(settings, GAME_KEYS, "game.yaml", settings.at, problems)
    if not lone and not settings.get("title"):
        problems.error("missing-key", "the game has no title", settings.at, 'add a line such as "title: My Game"')
    if not lone:
        check_file_names(
            folder.path, ["rules.md", "reference.md", *["layouts.yaml"] * ("layouts" not in given)], problems
        )
    elif folder.has("game.yaml"):
        hint = "to use its layouts and rules, name the folder and not the card file"
        problems.note("lone-file", "this file is read alone, without the game.yaml beside it", settings.at, hint)
    nothing = Map(settings.at)
    values = given.get("values", nothing)
    pool = _read_pool([source] if lone else None, folder, settings, given, options, problems)
    formats = read_formats(given.get("formats", nothing), pool, values, problems) or {"open": open_format(settings.at)}
    pool_rules = RuleReader(FilterReader(pool, (), problems), values)
    reader = DeckReader(pool, formats)
    decks = _printed_decks(settings, folder, reader, problems)
    odds = keys.read_keys(given.get("odds", ""), ODDS_KEYS, "odds", settings.place("odds"), problems)
    for key in {"curve", "by"}.intersection(odds):
        with problems.catching(settings["odds"].place(key)):
            outer, dot, inner = odds[key].partition(".")
            odds[key] = pool.field(outer) + dot + inner
    layouts = given.get("layouts", ["layouts.yaml"] if not lone and folder.has("layouts.yaml") else [])
    return Game(
        name=name,
        source=source,
        folder=folder,
        settings=settings,
        title=given.get("title", title_from(name)),
        subtitle=given.get("subtitle", ""),
        credit=given.get("credit", ""),
        language=given.get("language", "en"),
        color=given.get("color", color.NAMED["navy"]),
        icon=given.get("icon", "cards"),
        card_size=given.get("card_size", CARD_SIZES["standard"]),
        back=given.get("back", ""),
        footer=given.get("footer", True),
        layout_files=tuple(_files(layouts, folder, settings.place("layouts"), problems)),
        values=values,
        pool=pool,
        formats=formats,
        pool_rules=tuple(pool_rules.read(given["pool"], rule) for rule in given.get("pool", ())),
        decks=decks,
        other_decks=() if lone else _other_decks(folder, decks, reader, problems),
        odds={"hand": 5, "curve": "cost", "by": "type"} | odds,
        pieces=read_pieces(given.get("pieces", nothing), problems),
        bring=given.get("bring", ()),
        fonts=_assets(given.get("fonts", nothing), FONT_KEYS, problems),
        icons=_assets(given.get("icons", nothing), ICON_KEYS, problems),
    )


def _read_settings(folder: Folder, problems: Problems) -> Map:
    place = Place(shown(folder.path / "game.yaml"), 1)
    try:
        settings = read_yaml(folder.file("game.yaml"), problems)
    except Invalid as invalid:
        raise KitgenError(invalid.at(place)) from None
    if not isinstance(settings, Map):
        raise failure("bad-value", "game.yaml must be a set of keys", place, 'start it with "title: My Game"')
    if (version := number(settings.get("kitgen")) or 1) > FORMAT_VERSION:
        message = f"this game is written for format version {version:g}, newer than this kitgen's {FORMAT_VERSION}"
        raise failure("newer-format", message, settings.place("kitgen"), "install a newer kitgen")
    return settings


def _files(names: list[str], folder: Folder, place: Place, problems: Problems) -> list[Path]:
    found = []
    for name in dict.fromkeys(names):
        with problems.catching(place):
            found.append(folder.file(name))
    return found


def _read_pool(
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
        paths = _files(given.get("cards", usual), folder, place, found)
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


def read_deck(data: bytes, file: str, reader: DeckReader, format: Format | None = None) -> Deck:
    """A list that cannot be read at all is an empty deck that carries the reason."""
    found = Problems()
    deck = Deck(Path(file).stem, file, format or next(iter(reader.formats.values())), ())
    with found.catching(Place(file)):
        limits.enforce(len(data), limits.DECK_LIST_BYTES, "bytes for a deck list")
        text = decode(data, file, Problems(), None if _is_unicode(data) else "cp1252")
        deck = reader.read(parse_deck_file(text, file, found), format)
    if not (deck.entries or deck.problems or has_errors(found)):
        found.warn("empty", "this list holds no cards", Place(file), 'write lines such as "3 Fireball"')
    return replace(deck, problems=(*found, *deck.problems))


def _is_unicode(data: bytes) -> bool:
    """Other lists are read as cp1252 without a warning, since a wrong letter shows as an unknown card."""
    try:
        return b"\0" in data or bool(data.decode("utf-8")) or not data
    except UnicodeDecodeError:
        return False


def _printed_decks(settings: Map, folder: Folder, reader: DeckReader, problems: Problems) -> tuple[Deck, ...]:
    listed = settings.get("decks", "")
    decks = []
    for index, item in enumerate(as_list(listed)):
        place = listed.place(index) if isinstance(listed, Seq) else settings.place("decks")
        given = {"file": item} if isinstance(item, str) else keys.read_keys(item, DECK_KEYS, "a deck", place, problems)
        with problems.catching(place):
            if "file" not in given:
                raise Invalid("this deck names no file", 'add "file: decks/…"', "missing-key")
            limits.enforce(index + 1, limits.DECKS, "decks")
            path = folder.file(given.pop("file"))
            decks.append(replace(read_deck(read_bytes(path), shown(path), reader), **given))
    return with_distinct_names(decks)


def with_distinct_names(decks: list[Deck]) -> tuple[Deck, ...]:
    """Footers and print records tell decks by name, so a second one of the same name gets a number."""
    seen: Counter[str] = Counter()
    result = []
    for deck in decks:
        seen[deck.name] += 1
        result.append(deck if seen[deck.name] == 1 else replace(deck, name=f"{deck.name} ({seen[deck.name]})"))
    return tuple(result)


def _other_decks(folder: Folder, printed: tuple[Deck, ...], reader: DeckReader, problems: Problems) -> tuple[Deck, ...]:
    taken = {os.path.realpath(deck.file) for deck in printed}
    decks = []
    for path in sorted((folder.path / "decks").glob("[!.~]*")):
        if (
            path.suffix.lower() in DECK_SUFFIXES
            and os.path.realpath(path) not in taken
            and not path.stem.lower().startswith("readme")
        ):
            with problems.catching(Place(shown(path))):
                decks.append(read_deck(read_bytes(folder.file(f"decks/{path.name}")), shown(path), reader))
    return tuple(decks)


def _assets(entries: Map, table: keys.Keys, problems: Problems) -> dict[str, Asset]:
    """Fonts or icons. Text alone stands for the table's first key, which is required."""
    first, assets = next(iter(table)), {}
    for name, value in entries.items():
        place = entries.place(name)
        given = (
            {first: value} if isinstance(value, str) else keys.read_keys(value, table, quoted(name), place, problems)
        )
        if given.get(first):
            assets[name] = Asset(given, place)
        else:
            problems.error("missing-key", f"{quoted(name)} needs {first}:", place, table[first].doc.lower().rstrip("."))
    return assets
