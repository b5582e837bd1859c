"""Finds the cards in a YAML or JSON file: one card, a list, records under their names, or groups of those."""

import re
from collections.abc import Iterator

from kitgen import limits
from kitgen.diagnostics import Place, Problems, failure, listing, quoted
from kitgen.patterns import pattern
from kitgen.source.keys import describe
from kitgen.source.tables.columns import role_of
from kitgen.source.tables.sheets import matching
from kitgen.source.tables.table import Table
from kitgen.source.values import Map, Seq, field_name

# Lists that are part of one card.
_PART_OF_A_CARD = pattern(
    r"(?:^|_)(?:abilit(?:y|ies)|(?:action|attack|effect|move|power|skill|stat|level|cost)s?)(?:_(?!cards?)|$)"
)
_HINT = 'start each card on a line of its own with "- name: …"'


def listed_tables(value: object, file: str, wanted: tuple[str, ...], problems: Problems) -> list[Table]:
    """`wanted` names keys at the top of the file, which `--sheet` chooses as it does sheets."""
    if value == "":
        return []
    if not isinstance(value, Map | Seq):
        raise failure("bad-value", f"expected a list of cards, found {describe(value)}", Place(file, 1), _HINT)
    if isinstance(value, Map) and value and not is_one_card(value):
        keys = list(value)
        if chosen := [keys[index] for index in matching(wanted, keys) if index is not None]:
            _report_others(value, chosen, False, problems)
            return [table for key in chosen for table in _tables(value[key], key if chosen[1:] else "", problems)]
        if key := _key_of_the_cards(value):
            _report_others(value, [key], True, problems)
            value = value[key]
    tables = list(_tables(value, "", problems))
    limits.enforce(len(tables), limits.TABLES, "groups of cards")
    return tables


def _roles(entries: Map) -> set[str | None]:
    return {role_of(key) for key, item in entries.items() if isinstance(item, str)}


def _is_records(value: object) -> bool:
    return isinstance(value, Seq) and bool(value) and isinstance(value[0], Map)


def _is_part(key: str) -> bool:
    return _PART_OF_A_CARD.search(field_name(re.sub("(?<=[a-z])(?=[A-Z])", "_", key))) is not None


def is_one_card(value: Map) -> bool:
    """As against a deck that has a name, and its cards in a list."""
    roles = _roles(value)
    if "name" not in roles or isinstance(value.get("cards"), Seq | Map):
        return False
    lists = [key for key, item in value.items() if _is_records(item) or (isinstance(item, Seq) and len(item) > 20)]
    return "cost" in roles or all(_is_part(key) and len(value[key]) <= 8 for key in lists)


def _key_of_the_cards(value: Map) -> str | None:
    if isinstance(value.get("cards"), Seq | Map):
        return "cards"
    lists = [key for key, item in value.items() if _is_records(item)]
    if len(lists) == 1 and "name" in _roles(value[lists[0]][0]):
        return lists[0]
    containers = [key for key, item in value.items() if isinstance(item, Seq)]
    return containers[0] if len(containers) == 1 and not any(isinstance(v, Map) for v in value.values()) else None


def _report_others(value: Map, read: list[str], guessed: bool, problems: Problems) -> None:
    others = [key for key, item in value.items() if key not in read and item]
    more = [key for key in others if guessed and _holds_cards(value[key])]
    if more:
        message = f"only {quoted(read[0])} is read, and there may be cards under {listing(map(quoted, more))} too"
        hint = "name each key that you want with --sheet, or under sheet: in game.yaml"
        options = tuple(("--sheet", key) for key in value if key in read or key in more)
        problems.warn("other-sheets", message, value.key_place(more[0]), hint, options=options)
    _note_keys(value, [key for key in others if key not in more], problems)


def _holds_cards(value: object) -> bool:
    items = value.values() if isinstance(value, Map) else value if isinstance(value, Seq) else ()
    if isinstance(value, Seq) and sum(isinstance(item, str) and " " in item for item in value) >= 10:
        return True
    return any(isinstance(item, Map) and bool(_roles(item) & {"name", "text", "cost"}) for item in items)


def _note_keys(value: Map, keys: list[str], problems: Problems) -> None:
    if keys:
        message = f"skipped {listing(map(quoted, keys), most=30)}: not cards"
        problems.note("skipped-key", message, value.key_place(keys[0]))


def _tables(value: object, group: str, problems: Problems) -> Iterator[Table]:
    if isinstance(value, Seq):
        limits.enforce(len(value), limits.CARDS, "cards")
        if value and all(isinstance(item, Map) and _is_records(item.get("cards")) for item in value):
            for item in value:
                title = next((key for key in item if role_of(key) == "name" and isinstance(item[key], str)), "")
                _note_keys(item, [key for key in item if key not in (title, "cards")], problems)
                yield from _tables(item["cards"], item.get(title, group), problems)
        else:
            yield _table(value.at, _from_list(value, problems), group)
    elif isinstance(value, Map):
        yield from _keyed(value, group, problems)


def _from_list(items: Seq, problems: Problems) -> list[Map]:
    # YAML takes a text that holds ": " for a key and its value.
    texts = [item if isinstance(item, str) else _as_sentence(item) for item in items]
    if None not in texts and sum(isinstance(item, str) for item in items) * 2 > len(items):
        return [_record(items.place(index), text=text) for index, text in enumerate(texts) if text]
    for index, item in enumerate(items):
        if not isinstance(item, Map) and item != "":
            problems.error("bad-value", f"expected a card, found {describe(item)}", items.place(index), _HINT)
    return [item for item in items if isinstance(item, Map)]


def _as_sentence(item: object) -> str | None:
    if not isinstance(item, Map) or len(item) != 1:
        return None
    [(key, value)] = item.items()
    return f"{key}: {value}".strip() if isinstance(value, str) and not role_of(key) else None


def _keyed(value: Map, group: str, problems: Problems) -> Iterator[Table]:
    records = {key: item for key, item in value.items() if isinstance(item, Map)}
    lists = [key for key, item in value.items() if isinstance(item, Seq)]
    if is_one_card(value) and len(records) * 2 <= len(value):
        yield _table(value.at, [value], group)
    elif not records and not lists:
        yield _table(
            value.at, [_record(value.key_place(key), name=key, text=item) for key, item in value.items()], group
        )
    else:
        groups = [*lists, *(records if _are_groups(list(records.values())) else ())]
        if cards := {key: item for key, item in records.items() if key not in groups}:
            for key, item in cards.items():
                if "name" not in item:
                    item["name"], item.spots["name"] = key, value.spots[key][:2] * 2
            yield _table(value.at, list(cards.values()), group)
        for key in (key for key in value if key in groups):
            # The outer key is the wider kind, as in {heroes: {cards: […]}}.
            yield from _tables(value[key], group if group and key == "cards" else key, problems)
        _note_keys(value, [key for key, item in value.items() if isinstance(item, str) and item], problems)


def _are_groups(items: list[Map]) -> bool:
    """A group holds only records, whose keys are names and so differ from group to group."""
    inner = [value for item in items for value in item.values()]
    if not inner or not all(isinstance(value, Map) or _is_records(value) or value == "" for value in inner):
        return False
    keys = {key for item in items for key in item}
    is_part = any(map(_is_part, keys)) and all(key[:1].islower() for key in keys)
    return keys == {"cards"} or (len(keys) * 4 > len(inner) * 3 and not is_part and any(inner))


def _record(place: Place, **fields: str) -> Map:
    entries = Map(place)
    entries.update(fields)
    entries.spots = dict.fromkeys(fields, (place.line, place.column, place.line, place.column))
    return entries


def _table(place: Place, records: list[Map], group: str) -> Table:
    headers = dict.fromkeys(key for entries in records for key in entries)
    return Table(place if group else Place(place.file), dict(enumerate(headers)), records, group.replace("_", " "))
