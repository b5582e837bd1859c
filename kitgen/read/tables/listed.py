"""Finds the cards in a YAML or JSON file: one card, a list, records under their names, or groups of those."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeGuard

from kitgen import limits
from kitgen.diagnostics import Place, Problems, failure, listing, quoted
from kitgen.read.source.keys import describe
from kitgen.read.source.values import Map, Seq, as_list, as_text, field_name
from kitgen.read.tables.columns import role_of, words, words_in
from kitgen.read.tables.reading import Reading
from kitgen.read.tables.table import Table

_HINT = 'start each card on a line of its own with "- name: …"'
Group = tuple[str, Place, list[Map]]


def listed_groups(value: object, file: str, keys: Sequence[str], problems: Problems) -> list[Group]:
    """`keys` are those at the top of the file that hold the cards; with none, the usual ones do."""
    if not isinstance(value, Map | Seq) and value != "":
        raise failure("bad-value", f"expected a list of cards, found {describe(value)}", Place(file, 1), _HINT)
    if isinstance(value, Map) and not is_one_card(value) and (keys := keys or usual_keys(value)):
        _note_keys(value, [key for key, item in value.items() if key not in keys and item], problems)
        return [group for key in keys for group in _groups(value[key], key if keys[1:] else "", problems)]
    return list(_groups(value, "", problems))


def listed_table(group: Group, reading: Reading, problems: Problems) -> Table:
    title, place, records = group
    names = {key: field_name(key) or "_" for key in dict.fromkeys(key for entries in records for key in entries)}
    limits.enforce(len(names), limits.COLUMNS, "columns")
    labels = dict.fromkeys(names.values(), "") | {name: key.strip(": ") for key, name in reversed(names.items())}
    records = records if list(names) == list(names.values()) else [_renamed(one, names, problems) for one in records]
    return Table(reading, place if title else Place(place.file), labels, records, title.replace("_", " "))


def usual_keys(value: Mapping[str, object]) -> list[str]:
    """The key `cards`; or the one list, in a file that has no other records."""
    named = [key for key, item in value.items() if _is_records(item) and "name" in _roles(item[0])]
    is_alone = named == [key for key, item in value.items() if holds_cards(item)] and len(named) == 1
    return ["cards"] if isinstance(value.get("cards"), Seq | Map) else named * is_alone


def holds_cards(value: object) -> bool:
    items = value.values() if isinstance(value, Map) else ()
    are_texts = sum(" " in item for item in as_list(value) if isinstance(item, str)) > 9
    return are_texts or _is_records(value) or any(isinstance(item, Map) or _is_records(item) for item in items)


def is_one_card(value: Map) -> bool:
    """As against a deck that has a name, and its cards in a list."""
    lists = [key for key, item in value.items() if _is_records(item) or (isinstance(item, Seq) and len(item) > 20)]
    is_small = "cost" in _roles(value) or all(_is_part(key) and len(value[key]) <= 8 for key in lists)
    return "name" in _roles(value) and is_small and not isinstance(value.get("cards"), Seq | Map)


def _roles(entries: Map) -> set[str | None]:
    return {role_of(key) for key, item in entries.items() if isinstance(item, str)}


def _is_records(value: object) -> TypeGuard[Seq]:
    return isinstance(value, Seq) and bool(value) and isinstance(value[0], Map)


def _is_part(key: str) -> bool:
    return not words("parts").isdisjoint(words_in(key)) and words("cards").isdisjoint(words_in(key))


def _note_keys(value: Map, keys: list[str], problems: Problems) -> None:
    if keys:
        problems.note("skipped-key", f"left out {listing(map(quoted, keys), most=30)}", value.key_place(keys[0]))


def _groups(value: object, title: str, problems: Problems) -> Iterator[Group]:
    if isinstance(value, Map):
        yield from _keyed(value, title, problems)
    elif isinstance(value, Seq) and value and all(isinstance(v, Map) and _is_records(v.get("cards")) for v in value):
        for item in value:
            name = next((key for key in item if role_of(key) == "name" and isinstance(item[key], str)), "")
            _note_keys(item, [key for key in item if key not in (name, "cards")], problems)
            yield from _groups(item["cards"], item.get(name, title), problems)
    elif isinstance(value, Seq):
        yield title, value.at, list(_from_list(value, problems))


def _from_list(items: Seq, problems: Problems) -> Iterator[Map]:
    are_texts = sum(isinstance(item, str) for item in items) * 2 > len(items)
    for index, item in enumerate(items):
        if are_texts and isinstance(item, Map) and len(item) == 1 and not role_of(*item):
            item = as_text(item) or f"{next(iter(item))}:"  # YAML takes a text that holds ": " for a key and its value.
        if isinstance(item, Map):
            yield item
        elif are_texts and item and isinstance(item, str):
            yield _record(items.place(index), text=item)
        elif item != "":
            problems.error("bad-value", f"expected a card, found {describe(item)}", items.place(index), _HINT)


def _keyed(value: Map, title: str, problems: Problems) -> Iterator[Group]:
    records = {key: item for key, item in value.items() if isinstance(item, Map)}
    if is_one_card(value) and len(records) * 2 <= len(value):
        yield title, value.at, [value]
    elif all(isinstance(item, str) for item in value.values()):
        yield title, value.at, [_record(value.key_place(key), name=key, text=item) for key, item in value.items()]
    else:
        cards = {} if _are_groups(list(records.values())) else {k: v for k, v in records.items() if not _is_group(v)}
        for key, item in cards.items():
            if "name" not in item:
                item["name"], item.spots["name"] = key, value.spots[key][:2] * 2
        if cards:
            yield title, value.at, list(cards.values())
        for key in (key for key in value if key not in cards):
            # The outer key is the wider kind, as in {heroes: {cards: […]}}.
            yield from _groups(value[key], title if title and key == "cards" else key, problems)
        _note_keys(value, [key for key, item in value.items() if isinstance(item, str) and item], problems)


def _is_group(item: Map) -> bool:
    """It has a list `cards`; or no value of its own, and lists of records at some depth."""
    inner = (not _is_part(k) and (_is_records(v) or (isinstance(v, Map) and _is_group(v))) for k, v in item.items())
    return _is_records(item.get("cards")) or (not any(v and isinstance(v, str) for v in item.values()) and any(inner))


def _are_groups(items: list[Map]) -> bool:
    """Groups of records have names for keys, which differ from group to group."""
    inner = [value for item in items for value in item.values()]
    keys = {key for item in items for key in item}
    is_part = any(map(_is_part, keys)) and all(key[:1].islower() for key in keys)
    are_records = any(inner) and all(isinstance(value, Map) or _is_records(value) or value == "" for value in inner)
    return are_records and (keys == {"cards"} or (len(keys) * 4 > len(inner) * 3 and not is_part))


def _record(place: Place, **fields: str) -> Map:
    entries = Map(place)
    entries.update(fields)
    entries.spots = dict.fromkeys(fields, (place.line, place.column, place.line, place.column))
    return entries


def _renamed(entries: Map, names: dict[str, str], problems: Problems) -> Map:
    result = Map(entries.at)
    for key, value in entries.items():
        if (name := names[key]) in result:
            problems.error("duplicate-key", f"{quoted(key)} is given twice", entries.key_place(key), "remove one")
        result[name], result.spots[name] = value, entries.spots[key]
    return result
