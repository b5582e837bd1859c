"""An edition: the cards as they print in one language. Rules and deck lists go on seeing the originals."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from kitgen.diagnostics import Place, Problem, Problems, listing, quoted
from kitgen.languages import base_language, language_tag
from kitgen.model.cards import Card, Pool
from kitgen.model.fields import split_list
from kitgen.model.translations import Translation, find_translations, inner_records, own_labels
from kitgen.source.files import IMAGE_NAME
from kitgen.source.tables.columns import role_of
from kitgen.source.translated import Translated, bracketed, choose_keys, choose_language, copied, serving
from kitgen.source.values import Map, as_list, as_text, field_name

# What a player must be able to read, though the game has no column for it in any other language.
_READ_BY_PLAYERS = ("name", "type", "text", "flavor")
_ICON = re.compile(r"\{[^{}]*\}")


@dataclass(frozen=True, eq=False)
class Edition:
    """`lang` is empty for the original. `cards` has each card as it prints, unless all print as they are.

    `is_own` says that the game is written in this language, and so needs no translating.
    """

    lang: str = ""
    is_own: bool = True
    cards: Mapping[Card, Card] = field(default_factory=dict)
    labels: Mapping[str, str] = field(default_factory=dict)

    def card(self, card: Card) -> Card:
        """Only its `fields` differ. Its `name` stays the one by which lists and messages know it."""
        return self.cards.get(card, card)

    def name(self, card: Card) -> str:
        return as_text(self.card(card).fields.get("name")) or card.name

    def value(self, name: str, value: str) -> str:
        """What cards print where their originals have this value in the field `name`."""
        return self._values.get((name, value.casefold()), value)

    def original_name(self, name: str) -> str | None:
        return self._names.get(name.casefold())

    def pool(self, pool: Pool) -> Pool:
        if not self.cards:
            return pool
        return replace(pool, cards=tuple(map(self.card, pool.cards)), labels=pool.labels | dict(self.labels))

    @cached_property
    def _values(self) -> dict[tuple[str, str], str]:
        cards = reversed(list(self.cards.values()))
        items = ((name, item) for card in cards for name, value in card.fields.items() for item in as_list(value))
        return {(name, item.original.casefold()): str(item) for name, item in items if isinstance(item, Translated)}

    @cached_property
    def _names(self) -> dict[str, str]:
        return {self.name(card).casefold(): card.id or card.name for card in reversed(list(self.cards))}


def choose_edition(settings: Map, lang: str) -> bool:
    """Leaves in the settings of game.yaml the texts of this edition alone. True if the game is written in `lang`."""
    is_own = base_language(language_tag(as_text(settings.get("language")) or "en") or "") == base_language(lang)
    if lang and not is_own:
        settings.pop("words", None)
    choose_keys(settings, lang)
    for key, value in settings.items():
        # These have the names of the cards' fields for keys, and the cards' own translations are read with the cards.
        if key == "fields" and isinstance(value, Map):
            for declared in value.values():
                choose_language(declared, lang)
        elif key not in ("types", "columns"):
            choose_language(value, lang, as_data=key == "values")
    return is_own or not lang


def read_edition(pool: Pool, settings: Map, lang: str, is_own: bool, problems: Problems) -> tuple[Pool, Edition]:
    """The pool that holds its translations back, and the edition. `is_own` says that the game is written in `lang`."""
    records = [card.fields for card in pool.cards]
    labels = {key: _header(key, label, settings) for key, label in pool.labels.items()}
    outer = _Level.of(labels, records, lang)
    found = list(outer.all())
    place = Place(pool.cards[0].place.file) if pool.cards else settings.at
    if held := [one for one in found if not serving(lang, [one.tag])]:
        names = listing(dict.fromkeys(quoted(one.label) for one in held))
        message = f"held back as translations, for other editions: {names}"
        problems.note("translations", message, place, f"print such an edition with --lang {held[0].tag}")
    wanted = bool(lang) and len(held) < len(found)
    if lang and pool.cards and not (wanted or is_own):
        message = f"no card has a translation into {quoted(lang)}, so the cards print as in the original"
        hint = f'add a column or key such as "Text ({lang})"; if the cards are in that language, set language: {lang}'
        problems.warn("untranslated", message, place, hint)
    covered = {name for base in outer.sources for name in outer.aliases(base, records)}
    if wanted and (rest := [pool.labels[n] for n in _READ_BY_PLAYERS if n in pool.labels and n not in covered]):
        message = f"no card has a translation of {listing(map(quoted, rest), 'or')}, so the original is printed"
        problems.note("untranslated", message, place, f'add a column or key such as "{rest[0]} ({lang})"')
    pool = replace(pool, twins=pool.twins | {one.key for one in outer.found})
    if not (wanted or outer.inner):
        return pool, Edition(lang, is_own)
    translator = _Translator(lang if wanted else "", problems)
    cards = {card: replace(card, fields=translator.record(card.fields, outer, card)) for card in pool.cards}
    own = {one.base: parts[0] for one in outer.found if (parts := bracketed(pool.labels[one.base]))}
    return pool, Edition(lang, is_own, cards, own)


def _header(key: str, label: str, settings: Map) -> str:
    """A field that only `types:` gives has lost its brackets."""
    types = settings.get("types")
    if label != key or not isinstance(types, Map):
        return label
    typed = (name for fields in types.values() if isinstance(fields, Map) for name in fields)
    return next((name for name in typed if field_name(name) == key), label)


@dataclass(frozen=True)
class _Level:
    """The translations among the cards' fields, or among those of the records in one field.

    `sources` has, for each field that is translated into any language, the fields that this edition may print for it.
    """

    labels: Mapping[str, str]
    found: Sequence[Translation]
    sources: Mapping[str, Sequence[str]]
    inner: Mapping[str, "_Level"]

    @classmethod
    def of(cls, labels: Mapping[str, str], records: Sequence[Map], lang: str) -> "_Level":
        found = [one for one in find_translations(labels, records, lang) if one.base not in ("id", "copies")]
        order = serving(lang, dict.fromkeys(one.tag for one in found))
        sources = {
            base: [one.key for tag in order for one in found if (one.base, one.tag) == (base, tag)]
            for base in dict.fromkeys(one.base for one in found)
        }
        levels = {key: cls.of(own_labels(items), items, lang) for key, items in inner_records(records).items()}
        return cls(labels, found, sources, {key: level for key, level in levels.items() if level.found or level.inner})

    def all(self) -> Iterator[Translation]:
        yield from self.found
        for level in self.inner.values():
            yield from level.all()

    def aliases(self, base: str, records: Sequence[Map]) -> list[str]:
        """A column that plays a role stands under two names, which share their place in the file."""
        record = next((record for record in records if base in record.spots), None)
        if record is None:
            role = role_of(base)
            return [base, role] if role and self.labels.get(role) == self.labels[base] else [base]
        return [key for key, spot in record.spots.items() if spot == record.spots[base] and key in self.labels]


@dataclass(frozen=True)
class _Translator:
    lang: str
    problems: Problems

    def record(self, record: Map, level: _Level, card: Card, within: str = "") -> Map:
        result = copied(record)
        for key, inner in level.inner.items():
            if isinstance(value := record.get(key), Map | list):
                items = [self.record(i, inner, card, f"{key}.") if isinstance(i, Map) else i for i in as_list(value)]
                result[key] = items if isinstance(value, list) else items[0]
        done: set[str] = set()
        for base, keys in level.sources.items():
            if source := next((key for key in keys if record.get(key, "") not in ("", [])), None):
                for name in level.aliases(base, [record]):
                    result[name] = _translated(record[source], record.get(base, ""))
                    result.spots[name] = record.spots.get(source) or (record.at.line, record.at.column) * 2
                    done.add(name)
        for base, keys in level.sources.items() if self.lang else ():
            if base not in done and _has_words(record.get(base)):
                done.update(level.aliases(base, [record]))
                self._warn(record, base, keys, level, card, within)
        for one in level.found if within else ():  # The built-in card prints all that an inner record holds.
            result.pop(one.key, None)
        return result

    def _warn(self, record: Map, base: str, keys: Sequence[str], level: _Level, card: Card, within: str) -> None:
        label = level.labels[base]
        message = f"{quoted(card.name)} has no translation of {quoted(within + label)}, so the original is printed"
        column = level.labels[keys[0]] if keys else f"{label} ({self.lang})"
        hint = f"fill in {quoted(column)}; repeat the original there if it stays the same"
        self.problems.add(Problem("warning", "untranslated", message, record.place(base), hint, card.name))


def _translated(value: object, before: object) -> object:
    """A picture's name is not compared, and must stay the edition's own where the layout loads it."""
    if isinstance(before, list):
        items = as_list(split_list(value))
        return list(map(_translated, items, before)) if len(items) == len(before) else items
    if isinstance(value, str) and isinstance(before, str) and before and not IMAGE_NAME.fullmatch(value):
        return Translated(value, str(before))
    return value


def _has_words(value: object) -> bool:
    text = _ICON.sub("", as_text(value))
    return sum(map(str.isalpha, text)) > (1 if text.isascii() else 0) and not IMAGE_NAME.fullmatch(text)
