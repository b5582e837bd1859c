"""Tells the sheets that hold today's cards from old versions, notes and look-up tables."""

import math
import re
from collections.abc import Set
from typing import NamedTuple

from kitgen.diagnostics import Problems
from kitgen.read.source.values import field_name
from kitgen.read.tables.card_file import CardFile
from kitgen.read.tables.columns import is_name, words, words_in
from kitgen.read.tables.reading import Entry, Reading

_VERSION = r"(?i)(?:\b|_)(?:v|ver|version) ?\.?[\d.]{1,20}|\d{1,9}(?:\.\d{1,9})+"


class _Glance(NamedTuple):
    """A sheet's title without its version; that version; and its fields, roles, names and other cells."""

    name: str
    title: set[str]
    version: list[float]
    fields: Set[str] = frozenset()
    roles: Set[str] = frozenset()
    names: Set[str] = frozenset()
    cells: Set[str] = frozenset()


def current_sheets(file: CardFile, new: list[str], saved: dict[str, Entry]) -> set[str]:
    """A `saved` sheet that has a later version hands its entry on, and joins the `new` ones to be left out."""
    sheets, taken = [_glance(file, name) for name in file.parts if name in (*new, *saved)], list[_Glance]()
    sheets.sort(key=lambda s: (not s.title & words("old"), s.version, s.name in saved, len(s.names)), reverse=True)
    for sheet in sheets:
        newer = next((other for other in taken if _is_version_of(sheet, other)), None)
        if newer and sheet.name in saved and newer.name not in saved:
            saved[newer.name] = saved.pop(sheet.name)
            saved[newer.name]["sheet"] = (newer.name,)
            new.append(sheet.name)
        elif sheet.name in saved or (not newer and _holds_cards(sheet, [s for s in sheets if s != sheet], saved)):
            taken.append(sheet)
    return {sheet.name for sheet in taken or [max(sheets, key=lambda s: (not s.title & words("aside"), len(s.names)))]}


def _glance(file: CardFile, name: str) -> _Glance:
    version = "".join(re.findall(_VERSION, name)[:1])
    numbers = list(map(float, re.findall(r"\d+", version) or ["inf"]))  # It is the old ones that get a number.
    sheet = _Glance(name, set(words_in(name.replace(version, "") or " ")), numbers)
    with Problems().catching():  # One that is too large or damaged must not stop the others.
        for table in file.tables(Reading(sheet=(name,)), (), Problems())[:1]:
            first, fields = table.roles.get("name", ""), table.labels.keys() - table.unheaded
            roles = {role for role, field in table.roles.items() if table.values[field] and role != "name"}
            roles |= {"name"} if is_name(first) else set()
            roles |= {"text"} if first in words("prompts") or any(map(table.holds_prose, fields)) else set()
            cells = {field_name(cell[:60]) for field in fields - {first} for cell in (field, *table.values[field])}
            names = set(map(field_name, table.values.get(first, ())))
            return sheet._replace(fields=fields if table.header else set(), roles=roles, names=names, cells=cells)
    return sheet


def _is_version_of(sheet: _Glance, other: _Glance) -> bool:
    is_numbered = _are_alike(sheet, other) and max(sheet.version, other.version) < [math.inf]
    is_earlier = sheet.version != other.version and (sheet.title == other.title or is_numbered)
    return is_earlier or len(sheet.names & other.names) * 2 > len(sheet.names)


def _are_alike(sheet: _Glance, other: _Glance) -> bool:
    return len(sheet.fields & other.fields) * 2 > max(len(sheet.fields), len(other.fields), 3)


def _holds_cards(sheet: _Glance, others: list[_Glance], saved: dict[str, Entry]) -> bool:
    """Where some sheets hold cards by their title, a count or an answer, the others must look like those."""
    # "Old cards" is an old version, and "Old Gods" may well be a faction.
    usual = words("old").union(words("cards"), words("fillers"), *(other.title for other in others))
    is_old = sheet.title & words("old") and all(word in usual or word.isdigit() for word in sheet.title)
    if is_old or not sheet.names or sheet.title & words("aside"):
        return False
    usable = [s for s in (sheet, *others) if s.names and not s.title & (words("aside") | words("old"))]
    plain = [s for s in usable if s.name in saved or s.title & words("cards") or s.roles >= {"name", "copies"}]
    if sheet in plain or sheet.roles >= {"cost", "text"}:
        return True
    is_looked_up = any(len(sheet.names & o.cells) * 2 > len(sheet.names) for o in others if not _are_alike(sheet, o))
    is_alike = any(_are_alike(sheet, other) for other in plain or others)
    says_cards = is_alike or (sheet.roles & {"copies", "cost", "text", "art"} and ("name" in sheet.roles or not plain))
    return bool(says_cards) and not (is_looked_up or sheet.title & words("figures"))
