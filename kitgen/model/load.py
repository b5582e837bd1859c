"""Reads a game from its folder, or from a lone card file or rulebook."""

from pathlib import Path

from kitgen import color
from kitgen.diagnostics import Invalid, KitgenError, Place, Problems, failure, quoted
from kitgen.languages import language_tag
from kitgen.model.catalogue import read_words
from kitgen.model.deck_files import other_decks, printed_decks
from kitgen.model.deck_reader import DeckReader, title_from
from kitgen.model.edition_reader import choose_edition, read_edition
from kitgen.model.filters import FilterReader
from kitgen.model.format_reader import RuleReader, read_formats
from kitgen.model.formats import open_format
from kitgen.model.game import FONT_KEYS, FORMAT_VERSION, GAME_KEYS, ICON_KEYS, KEYWORD_KEYS, Asset, Game
from kitgen.model.locate import game_name
from kitgen.model.lone_rulebook import is_rulebook, rulebook_settings
from kitgen.model.odds import read_odds
from kitgen.model.pieces import read_pieces
from kitgen.model.pool_reader import existing_files, read_pool, with_stored
from kitgen.model.sizes import CARD_SIZES
from kitgen.model.typos import check_file_names
from kitgen.source import keys
from kitgen.source.files import Folder, shown
from kitgen.source.tables.options import ReadOptions
from kitgen.source.values import Map, number
from kitgen.source.yaml_file import read_yaml


def read_game(
    source: Path, options: ReadOptions, allowed: tuple[Path, ...], problems: Problems, lang: str = ""
) -> Game:
    """Reports what it can to `problems` and goes on; raises only where nothing more could be judged.

    With `lang`, a tag such as `pt-BR`, it reads that edition.
    """
    folder, lone = Folder(source if source.is_dir() else source.parent, allowed), source.name != "game.yaml"
    name = game_name(source)
    settings = Map(Place(shown(source))) if lone else _read_settings(folder, problems)
    if is_lone_rulebook := is_rulebook(source):
        settings = rulebook_settings(source)
    is_own = choose_edition(settings, lang)
    given = keys.read_keys(settings, GAME_KEYS, "game.yaml", settings.at, problems)
    if not lone and not settings.get("title"):
        problems.error("missing-key", "the game has no title", settings.at, 'add a line such as "title: My Game"')
    if not lone:
        check_file_names(
            folder.path, ["rules.md", "reference.md", *["layouts.yaml"] * ("layouts" not in given)], problems
        )
    elif folder.has("game.yaml"):
        hint = "to use its layouts and rules, name the folder and not this file"
        problems.note("lone-file", "this file is read alone, without the game.yaml beside it", settings.at, hint)
    nothing = Map(settings.at)
    values = given.get("values", nothing)
    options = with_stored(options, given)
    pool = read_pool([] if is_lone_rulebook else [source] if lone else None, folder, settings, given, options, problems)
    pool, edition = read_edition(pool, settings, lang, is_own, problems)
    language = lang or given.get("language", "en")
    formats = read_formats(given.get("formats", nothing), pool, values, problems) or {"open": open_format(settings.at)}
    pool_rules = RuleReader(FilterReader(pool, (), problems), values)
    reader = DeckReader(pool, formats)
    decks = printed_decks(settings, folder, reader, problems)
    sections = {section for format in formats.values() for section in format.sections}
    odds, opening_hand = read_odds(settings, FilterReader(pool, sections, problems))
    layouts = given.get("layouts", ["layouts.yaml"] if not lone and folder.has("layouts.yaml") else [])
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
        backs=given.get("backs", "none"),
        footer=given.get("footer", True),
        layout_files=tuple(existing_files(layouts, folder, settings.place("layouts"), problems)),
        values=values,
        pool=pool,
        formats=formats,
        pool_rules=tuple(pool_rules.read(given["pool"], rule) for rule in given.get("pool", ())),
        decks=decks,
        other_decks=() if lone else other_decks(folder, decks, reader, problems),
        odds=odds,
        opening_hand=opening_hand,
        pieces=read_pieces(given.get("pieces", nothing), problems),
        bring=given.get("bring", ()),
        fonts=_assets(given.get("fonts", nothing), FONT_KEYS, problems),
        icons=_assets(given.get("icons", nothing), ICON_KEYS, problems),
        keywords=_assets(given.get("keywords", nothing), KEYWORD_KEYS, problems, may_be_bare=True),
        edition=edition,
        reading=options,
        is_lone_rulebook=is_lone_rulebook,
        version=" ".join(given.get("version", "").split()),
        players=given.get("players", 2),
        questions=given.get("questions", ()),
        plays=given.get("plays", ""),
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
