"""Tells a deck list's format by its content, and reads those that have a structure: XML, YAML, JSON, CSV."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import PurePath
from typing import Any

from kitgen.bundled import word_lists
from kitgen.diagnostics import Invalid, KitgenError, Place, Problems
from kitgen.game.model.listed_deck import DeckFile, Item
from kitgen.read.source.values import Map, Seq, as_text, field_name, number
from kitgen.read.source.xml_file import Node, parse_xml
from kitgen.read.tables.columns import find_roles, role_of
from kitgen.read.tables.csv_file import parse_csv
from kitgen.read.yaml.file import parse_json, parse_yaml

_WORDS = word_lists("deck-words")
_CELL_END = re.compile(r"[,;\t|]")
SETTING = re.compile(r"(?i)(?:(?://|#) *)?(format|(?:deck ?)?name|title|author|layout \w+) *[:=] *(.*)")


def parse_deck_file(text: str, file: str, problems: Problems) -> DeckFile:
    deck = DeckFile(file)
    start = text.lstrip()
    try:
        if re.match(r"<[?!a-zA-Z]", start) and start.rstrip().endswith(">"):
            root = parse_xml(
                text[: len(text) - len(start)].count("\n") * "\n" + re.sub(r"^<\?xml.*?\?>", "", start), file
            )
            deck.items += _xml_items(root, deck)
        elif re.match(r'\{\s*"|\[\s*[{"]', start):
            _read_data(parse_json(text, file, problems), deck)
        elif (data := _as_yaml(text, file, problems)) is not None:
            _read_data(data, deck)
        elif not _read_table(text, deck):
            _read_lines(text, deck)
    except Invalid as invalid:
        raise KitgenError(invalid.at(Place(file))) from None
    return deck


def _as_yaml(text: str, file: str, problems: Problems) -> Any:
    """The list as YAML if it is meant as that. Typed lists often parse as YAML too, and would lose lines."""
    structured = re.search(
        r"^ *+(- +\{?(name|card|id|count|copies|qty): |[\w ]+: *[\[{].*[\]}] *$|cards: *$)", text, re.M
    )
    is_named_yaml = PurePath(file).suffix.lower() in (".yaml", ".yml")
    if not structured and not is_named_yaml:
        return None
    found = Problems()
    try:
        data = parse_yaml(text, file, found)
    except KitgenError:
        if structured and is_named_yaml:
            raise
        return None
    # One card on several lines repeats a key, which the line reader adds up.
    if not isinstance(data, Map | Seq) or (not structured and (any(found) or _has_loose_text(data))):
        return None
    problems.extend(found)
    return data


def _has_loose_text(data: object) -> bool:
    """Whether typed lines under a header were run together into one YAML text."""
    return isinstance(data, Map) and any(
        value_line > key_line and isinstance(data[key], str) for key, (key_line, _, value_line, _) in data.spots.items()
    )


def _read_data(data: Any, deck: DeckFile) -> None:
    """Takes the list's own settings from the top level, and its cards from all the rest."""
    for key, value in list(data.items()) if isinstance(data, Map) else ():
        word = key.lower()
        if word == "format":
            line, name = data.key_place(key).line, as_text(data.pop(key))
            deck.format = Item("text", name, line) if name else None
        elif word in ("metadata", "meta") and isinstance(value, Map):
            deck.title = as_text(data.pop(key).get("name"))
        elif word in ("name", "title", "deck") and isinstance(value, str):
            deck.title = data.pop(key)
        # With a number, it may be a card and its count.
        elif word in _WORDS["about_keys"] and not (isinstance(value, str) and value.isdecimal()):
            del data[key]
    deck.items += _data_items(data)


def _data_items(data: Any, is_inner: bool = False) -> Iterator[Item]:
    for index, item in enumerate(data) if isinstance(data, Seq) else ():
        line = data.place(index).line
        if isinstance(item, str):
            yield Item("entry", item, line)
        elif isinstance(item, Seq) and len(item) == 2 and all(isinstance(part, str) for part in item):
            copies, name = item if number(item[0]) is not None else item[::-1]
            yield Item("card", name, line, copies)
        else:
            yield from (isinstance(item, Map) and _record_items(item, line)) or _data_items(item, is_inner)
    for key, value in data.items() if isinstance(data, Map) else ():
        line = data.key_place(key).line
        if isinstance(value, str) and key.isdecimal() and value.isdecimal():
            yield Item("card", key, line, value)  # As a typed line, the id would be taken for the count.
        elif isinstance(value, str) and (whole := re.fullmatch(r"(\d+)\.0+", value)):
            yield Item("entry", f"{key}: {whole[1]}", line)
        elif isinstance(value, str):
            yield Item("entry", f"{key}: {value}", line) if value else Item("text", f"{key}:", line)
        elif key.lower() in ("cards", "sections", "zones"):
            yield from _data_items(value, is_inner)
        else:
            yield Item("group" if is_inner else "zone", key, line)
            is_flat = isinstance(value, Map) and all(isinstance(inner, str) for inner in value.values())
            is_record = is_flat and any(name.lower() in ("name", "id") for name in value)
            yield from _record_items(value, line) if is_record else _data_items(value, True)


def _record_items(entries: dict[str, Any], line: int) -> list[Item]:
    fields = {field_name(key): as_text(value) for key, value in entries.items()}
    roles = find_roles(fields)
    counter = roles.get("copies") or next((key for key in fields if role_of(key) == "copies"), None)
    name, id_ = (fields.pop(roles[role]) if role in roles else "" for role in ("name", "id"))
    if not (name or id_):
        return []
    typed = fields.pop(counter) if counter else ""
    copies = typed or ("1" if counter else "")
    zones = [Item("zone", fields[key], line) for key in _WORDS["zone_keys"] if key in fields]
    sides = [key for key in fields if key in _WORDS["side_count_keys"] and counter and number(fields[key]) is not None]
    details = tuple((key, value) for key, value in fields.items() if value and key not in sides)
    card = Item("card", name or id_, line, copies, id_, details, bool(counter) and not typed)
    if not sides or zones:
        return [*zones[:1], card]
    card = card._replace(has_blank_count=False)
    main, side = card._replace(copies=typed or "0"), card._replace(copies=fields[sides[0]])
    return [main, Item("zone", "sideboard", line), side, Item("zone", "", line)] if number(side.copies) else [main]


def _read_table(text: str, deck: DeckFile) -> bool:
    """Reads a list with a header row, if it is one."""
    for line in text.split("\n", 10)[:10]:
        cells = _CELL_END.split(line[:500])
        roles = find_roles(map(field_name, cells)) if len(cells) > 1 else {}
        if len(roles) > 1 and ("name" in roles or "id" in roles):
            break
    else:
        return False
    header: list[str] = []
    for row, cells in parse_csv(text, deck.file).rows:
        if not header:
            header = cells if len(find_roles(map(field_name, cells))) > 1 else []
        elif any(cells) and cells != header and not cells[0].startswith("# "):
            for entries in _side_by_side(header, cells):
                items = _record_items(entries, row)
                if totals := [one for one in items if one.kind == "card" and re.fullmatch(r"(?i)totals?:?", one.text)]:
                    deck.items.append(totals[0]._replace(kind="total"))
                else:
                    has_number = any(number(cell) is not None for cell in entries.values())
                    deck.items += items or [Item("card", "", row)] * has_number
    return True


def _side_by_side(header: list[str], cells: list[str]) -> list[dict[str, str]]:
    """A row's records. A new one starts where the header of the names or the counts comes again."""
    records: list[dict[str, str]] = [{}]
    for key, cell in zip_longest(map(field_name, header), cells, fillvalue=""):
        if key in records[-1] and role_of(key) in ("name", "copies"):
            records.append({})
        records[-1][key] = records[-1].get(key) or cell
    return records


def _read_lines(text: str, deck: DeckFile) -> None:
    about, deck.is_typed = False, True
    for index, line in enumerate(text.split("\n"), 1):
        line = line.strip()
        if line[:1].isdigit():
            about = False
            deck.items.append(Item("text", line, index))
        elif line.lower() in ("[metadata]", "about") or (line.lower() in ("[duel]", "[quest]") and not deck.items):
            about = True
        elif setting := SETTING.match(line):
            if line[0].isalpha() and setting[2].isdecimal() and setting[1].lower() != "format":
                deck.items.append(
                    Item("entry", f"{setting[1]}: {setting[2]}", index)
                )  # It may be a card and its count.
            if setting[1].lower() == "format":
                deck.format = Item("text", setting[2], index) if setting[2] else None
            elif setting[1].lower().endswith(("name", "title")):
                deck.title = setting[2]
        elif about and line.startswith("Name "):
            deck.title = line[5:]
        elif not (about and re.match(r"[\w ]+=", line)):
            about = False
            deck.items.append(Item("text", line, index))


def _xml_items(node: Node, deck: DeckFile) -> Iterator[Item]:
    """Cockatrice, OCTGN, Lackey and MTGO differ only in what they call things."""
    attributes = node.attributes
    if node.tag in ("card", "cards") and not any(child.tag == "card" for child in node.children):
        inner = next((child for child in node.children if child.tag == "name"), node)
        if "sideboard" in attributes:
            yield Item("zone", "sideboard" if attributes["sideboard"].lower() == "true" else "main", node.line)
        counter = next((key for key in _WORDS["count_attributes"] if key in attributes), "")
        details = [(key, value) for key, value in attributes.items() if key != counter]
        details += [(child.tag, child.text) for child in node.children]
        name, id_ = attributes.get("name") or inner.text, inner.attributes.get("id", "")
        yield Item("card", name, node.line, attributes.get(counter, "1"), id_, tuple(details))
        return
    if node.tag == "deckname":
        deck.title = node.text
    elif node.tag in ("zone", "superzone", "section"):
        yield Item("zone", attributes.get("name", ""), node.line)
    for child in node.children:
        yield from _xml_items(child, deck)
