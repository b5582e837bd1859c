"""Tells which fields of cards are translations of others, such as `Text (de)` or `text_de`."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from kitgen.bundled import as_pattern, word_lists
from kitgen.game.model.fields import Field
from kitgen.languages import base_language, known_language
from kitgen.read.source.translated import bracketed
from kitgen.read.source.values import Map, as_list, as_text, field_name, number
from kitgen.read.tables.columns import role_of
from kitgen.read.tables.table import Table

_LANGUAGES = word_lists("languages")
_REGION = as_pattern(_LANGUAGES["regions"])
_SUFFIXED = re.compile(rf"(?P<stem>.{{1,100}}?)_(?P<code>[a-z]{{2}}(?:_{_REGION})?|[^\W\d_]{{3,12}})")
_PREFIXED = re.compile(r"(?P<code>[a-z]{2})_(?P<stem>.+)")
_CAMEL_CASE = re.compile("(?<=[a-z])(?=[A-Z][a-zA-Z]$)")
_SURE = frozenset(_LANGUAGES["sure_codes"].split())
_WORDS = frozenset(_LANGUAGES["codes_that_are_words"].split())


class Translation(NamedTuple):
    """The field `key`, whose header is `label`, translates the field `base` into the language `tag`."""

    key: str
    label: str
    base: str
    tag: str


class _Candidate(NamedTuple):
    key: str
    label: str
    stem: str
    tag: str
    sure: bool


def find_translations(
    labels: Mapping[str, str], records: Sequence[Map], lang: str = "", roles: Mapping[str, str] | None = None
) -> list[Translation]:
    """`labels` has each key's header as typed, and `roles` the key that plays each role, if not the role's own name.

    The language `lang` was asked for, so its code is beyond doubt.
    """
    families: dict[str, list[_Candidate]] = {}
    for key, label in labels.items():
        if found := _candidate(key, label, lang):
            families.setdefault(found.stem, []).append(found)
    if not families:
        return []
    plain = {**(roles or {}), **{field_name(key): key for key in labels}}
    plain |= {field_name(label): key for key, label in labels.items()}
    translations = []
    for stem, family in families.items():
        if not any(one.sure for one in family):
            continue
        family = [one for one in family if one.sure or one.tag not in _WORDS]
        base = plain.get(stem) or plain.get(role_of(stem) or "")
        if base is None and lang:  # With `Name (en)` and `Name (de)` but no `Name`, the first is the original.
            base = family[0].key
        if base and _holds_text(base, records):
            twin = labels[base] if base not in (one.key for one in family) else None
            translations += [
                Translation(one.key, one.label, base, one.tag)
                for one in family
                if one.key != base and one.label != twin and not _holds_numbers(one.key, records)
            ]
    return translations


def with_language(label: str) -> tuple[str, str] | None:
    """A header such as `Text (en)` or `text_en`, as its field's name and its language."""
    found = _candidate(field_name(label), label, "")
    return (found.stem, found.tag) if found else None


def _candidate(key: str, label: str, lang: str) -> _Candidate | None:
    if field_name(label) != field_name(key) and not _SUFFIXED.fullmatch(field_name(key)):
        return None  # A role, which has the label of the column that plays it.
    if parts := bracketed(label):
        return _Candidate(key, label, field_name(parts[0]), parts[1], True)
    name = field_name(_CAMEL_CASE.sub("_", label))
    for parts_found in (_SUFFIXED.fullmatch(name), _PREFIXED.fullmatch(name)):
        if parts_found and (tag := known_language(code := parts_found["code"])):
            sure = base_language(tag) == base_language(lang) or code.partition("_")[0] in _SURE
            return _Candidate(key, label, parts_found["stem"], tag, sure)
    return None


def _holds_text(key: str, records: Iterable[Map]) -> bool:
    texts = (as_text(record.get(key)) for record in records)
    return any(number(text) is None and any(map(str.isalpha, text)) for text in texts)


def _holds_numbers(key: str, records: Sequence[Map]) -> bool:
    values = [value for record in records if (value := record.get(key, "")) != ""]
    return bool(values) and all(number(value) is not None for value in values)


def inner_records(records: Iterable[Map]) -> dict[str, list[Map]]:
    """The records that stand inside these, by the field that holds them."""
    inner: dict[str, list[Map]] = {}
    for record in records:
        for key, value in record.items():
            if type(value) is not str:
                for item in as_list(value):
                    if isinstance(item, Map):
                        inner.setdefault(key, []).append(item)
    return inner


def own_labels(records: Iterable[Map]) -> dict[str, str]:
    """For inner records, whose keys are as typed."""
    return {key: key for record in records for key in record}


def with_translations(declared: dict[str, Field], files: Sequence[Table]) -> dict[str, Field]:
    """A field that `fields:` declares needs no declaring in each other language."""
    for file in files:
        declared = _declaring(declared, file.labels, file.cards, file.roles)
    return declared


def _declaring(
    declared: dict[str, Field], labels: Mapping[str, str], records: Sequence[Map], roles: Mapping[str, str]
) -> dict[str, Field]:
    if not declared:
        return declared
    inner = inner_records(records) if any(rule.fields for rule in declared.values()) else {}
    nested = {
        name: replace(rule, fields=_declaring(rule.fields, own_labels(inner[name]), inner[name], {}))
        for name, rule in declared.items()
        if name in inner
    }
    found = find_translations(labels, records, roles=roles)
    return {field_name(one.key): Field() for one in found} | declared | nested
