"""Reads an edition from the translations in game.yaml and on the cards."""

from collections.abc import Sequence
from dataclasses import replace

from kitgen.diagnostics import Place, Problems, listing, quoted
from kitgen.game.loading.translations import find_translations, with_language
from kitgen.game.loading.translator import Level, Translator
from kitgen.game.model.cards import Pool
from kitgen.game.model.edition import Edition
from kitgen.game.reading.keys import TOP_KEYS
from kitgen.languages import base_language, language_tag
from kitgen.read.source.translated import bracketed, choose_keys, choose_language, serving
from kitgen.read.source.values import Map, as_list, as_text, field_name
from kitgen.read.tables.columns import role_of

# What a player must be able to read, though the game has no column for it in any other language.
_READ_BY_PLAYERS = ("name", "type", "text", "flavor")


def deck_names(settings: Map) -> list[tuple[str, ...]]:
    """For each entry under `decks`, its names in all editions. Choosing an edition takes the others away."""
    entries = (entry if isinstance(entry, Map) else {} for entry in as_list(settings.get("decks")))
    return [
        tuple(as_text(name) for key, name in one.items() if (bracketed(key) or [key])[0] == "name") for one in entries
    ]


def choose_edition(settings: Map, lang: str) -> bool:
    """Leaves in the settings of game.yaml the texts of this edition alone. True if the game is written in `lang`."""
    is_own = base_language(language_tag(as_text(settings.get("language")) or "en") or "") == base_language(lang)
    if lang and not is_own:
        settings.pop("words", None)
    choose_keys(settings, list(settings), lang)
    for key, value in settings.items():
        # These have the names of the cards' fields for keys, and the cards' own translations are read with the cards.
        if key == "fields" and isinstance(value, Map):
            for declared in value.values():
                choose_language(declared, lang)
        elif key not in ("types", "cards", *TOP_KEYS):
            choose_language(value, lang, as_data=key == "values")
    return is_own or not lang


def read_edition(pool: Pool, settings: Map, lang: str, is_own: bool, problems: Problems) -> tuple[Pool, Edition]:
    """The pool that holds its translations back, and the edition. `is_own` says that the game is written in `lang`."""
    records = [card.fields for card in pool.cards]
    labels = {key: _header(key, label, settings) for key, label in pool.labels.items()}
    level = Level.of(labels, records, lang)
    # Where every column has its language, as in `Text (en)` and `Text (de)`, the first stands for the original.
    tagged = {base: parts for base in level.sources if (parts := with_language(labels[base]))}
    wanted = bool(serving(lang, [one.tag for one in level.all()]))
    place = Place(pool.cards[0].place.file) if pool.cards else settings.at
    _note_held_back(level, records, lang, place, problems)
    if wanted:
        _note_untranslated(level, records, lang, place, problems)
    elif lang and pool.cards and not (is_own or serving(lang, [tag for _, tag in tagged.values()])):
        message = f"no card has a translation into {quoted(lang)}, so the cards print as in the original"
        hint = f'add a column or key such as "Text ({lang})"; if the cards are in that language, set language: {lang}'
        problems.warn("untranslated", message, place, hint)
    pool = replace(pool, twins=pool.twins | {one.key for one in level.found})
    if not (wanted or level.inner or (lang and tagged)):
        return pool, Edition(lang, is_own)
    roles = {base: role for base, (stem, _) in tagged.items() if (role := role_of(stem)) and role not in labels}
    translator = Translator(lang if wanted else "", problems)
    cards = {card: replace(card, fields=translator.record(card.fields, level, card)) for card in pool.cards}
    known = pool.known | set(roles.values())
    for card in cards.values():
        card.fields.known = known
        for base, role in roles.items():
            if base in card.fields.spots:
                card.fields[role], card.fields.spots[role] = card.fields[base], card.fields.spots[base]
    plain = {base: stem.replace("_", " ").capitalize() for base, (stem, _) in tagged.items()}
    plain |= {role: plain[base] for base, role in roles.items()}
    printed = replace(
        pool, cards=tuple(cards.values()), labels=pool.labels | plain, twins=pool.twins | set(roles), known=known
    )
    return pool, Edition(lang, is_own, cards, printed)


def _note_held_back(level: Level, records: Sequence[Map], lang: str, place: Place, problems: Problems) -> None:
    if held := [one for one in level.all() if not serving(lang, [one.tag])]:
        names = listing(dict.fromkeys(quoted(one.label) for one in held))
        message = f"held back as translations, for other editions: {names}"
        key = next((name for name, inner in level.inner.items() if held[0] in inner.all()), held[0].key)
        place = _file_with(key, records) or place
        problems.note("translations", message, place, f"print such an edition with --lang {held[0].tag}")
    elif not lang and (likely := find_translations(level.labels, records, "en")):
        message = f"both {quoted(level.labels[likely[0].base])} and {quoted(likely[0].label)} are printed"
        place = _file_with(likely[0].key, records) or place
        problems.note("translations", message, place, f"print one language alone with --lang {likely[0].tag}")


def _file_with(key: str, records: Sequence[Map]) -> Place | None:
    return next((Place(record.at.file) for record in records if key in record.spots), None)


def _note_untranslated(level: Level, records: Sequence[Map], lang: str, place: Place, problems: Problems) -> None:
    covered = {name for base in level.sources for name in level.aliases(base, records)}
    if rest := [level.labels[name] for name in _READ_BY_PLAYERS if name in level.labels and name not in covered]:
        message = f"no card has a translation of {listing(map(quoted, rest), 'or')}, so the original is printed"
        problems.note("untranslated", message, place, f'add a column or key such as "{rest[0]} ({lang})"')


def _header(key: str, label: str, settings: Map) -> str:
    """A field that only `types:` gives has lost its brackets."""
    types = settings.get("types")
    if label != key or not isinstance(types, Map):
        return label
    typed = (name for fields in types.values() if isinstance(fields, Map) for name in fields)
    return next((name for name in typed if field_name(name) == key), label)
