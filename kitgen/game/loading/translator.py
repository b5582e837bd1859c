"""Puts a card's translations in the places of its fields, and warns of those that are missing."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from kitgen.diagnostics import Problem, Problems, quoted
from kitgen.game.loading.translations import Translation, find_translations, inner_records, own_labels
from kitgen.game.model.cards import Card
from kitgen.game.model.fields import split_list
from kitgen.read.source.files import IMAGE_NAME
from kitgen.read.source.translated import Translated, serving
from kitgen.read.source.values import Map, as_list, as_text
from kitgen.read.tables.columns import role_of

_ICON = re.compile(r"\{[^{}]*\}")


class Level(NamedTuple):
    """The translations among the cards' fields, or among those of the records in one field.

    `sources` has, for each field that is translated into any language, the fields that this edition may print for it.
    """

    labels: Mapping[str, str]
    found: Sequence[Translation]
    sources: Mapping[str, Sequence[str]]
    inner: Mapping[str, "Level"]

    @classmethod
    def of(cls, labels: Mapping[str, str], records: Sequence[Map], lang: str) -> "Level":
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


class Translator(NamedTuple):
    lang: str
    problems: Problems

    def record(self, record: Map, level: Level, card: Card, within: str = "") -> Map:
        result = record.without()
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
            if base not in done and base not in ("layout", "card_size") and _has_words(record.get(base)):
                done.update(level.aliases(base, [record]))
                self._warn(record, base, keys, level, card, within)
        for one in level.found if within else ():  # The built-in card prints all that an inner record holds.
            result.pop(one.key, None)
        return result

    def _warn(self, record: Map, base: str, keys: Sequence[str], level: Level, card: Card, within: str) -> None:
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
