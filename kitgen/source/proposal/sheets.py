"""Doubts about which sheets of a workbook, or keys of a YAML or JSON file, hold cards."""

import re
from typing import NamedTuple

from kitgen.diagnostics import Place, Problems
from kitgen.source.files import shown
from kitgen.source.proposal.draft import Doubt, Doubts, Draft, said
from kitgen.source.proposal.shape import runs_down
from kitgen.source.tables.card_file import CardFile
from kitgen.source.tables.columns import is_name, words, words_in
from kitgen.source.tables.listed import holds_records, usual_keys
from kitgen.source.tables.reading import Entry, Reading
from kitgen.source.tables.readings import Readings
from kitgen.source.values import as_list, fold

_VERSION = r"(?i)(?:\b|_)(?:v|ver|version) ?\.?[\d.]{1,20}|\d{1,9}(?:\.\d{1,9})+"


class _Glance(NamedTuple):
    """A sheet's title without its version, that version, and what its first rows hold."""

    name: str
    title: set[str]
    version: list[int]
    fields: set[str]
    roles: set[str]
    names: set[str]


def split(readings: Readings) -> None:
    """Gives each sheet an entry of its own, to hold its own answers."""
    for file, entries in readings.by_file().items():
        for entry in (entry for entry in entries if file.sheets and file.parts and readings.of(entry).sheet[1:]):
            index = readings.entries.index(entry)
            readings.entries[index : index + 1] = [entry | {"sheet": (name,)} for name in readings.of(entry).sheet]


def choose(draft: Draft) -> Doubts:
    """A reading that names its sheets is asked about new ones only if it also says which to skip."""
    readings = draft.readings
    for file, entries in readings.by_file().items():
        saved = {name: entry for entry in entries for name in file.named(readings.of(entry).sheet)}
        unset = next((entry for entry in entries if entry not in saved.values()), None)
        if not (file.parts and (unset or ("skip_sheets" in readings.shared and "sheet" not in draft.options))):
            continue
        known = file.named(readings.known_sheets(entries))
        if file.sheets:
            new = [sheet.name for sheet in file.unnamed(known)]
            is_in_doubt = len(new) > bool(unset)
        else:
            read = usual_keys(file.parts) if unset else []
            new = [
                key for key, item in file.parts.items() if key in read or (key not in known and _may_hold_cards(item))
            ]
            is_in_doubt = new != read and bool(read or saved)
        if is_in_doubt:
            wanted = _current(file, new, saved)
            added = [name for name in new if name in wanted and name not in saved]
            if entry := unset if file.sheets else entries[0]:
                entry["sheet"] = (*(() if file.sheets else saved), *added)
            else:
                readings.entries += ({"file": entries[0]["file"], "sheet": (name,)} for name in added)
            split(readings)
            answer = {
                "skip_sheets": tuple(name for name in file.parts if name in (*new, *saved) and name not in wanted)
            }
            yield Doubt(f"there may be cards in {said(new)}", Place(shown(file.path)), answer)


def _may_hold_cards(value: object) -> bool:
    return holds_records(value) or sum(" " in item for item in as_list(value) if isinstance(item, str)) > 9


def _current(file: CardFile, new: list[str], saved: dict[str, Entry]) -> set[str]:
    """Those that hold today's cards. A saved sheet that has a later version hands its entry on."""
    sheets, taken = [_glance(file, name) for name in file.parts if name in (*new, *saved)], list[_Glance]()
    sheets.sort(key=lambda s: (not s.title & words("old"), s.version, s.name in saved, len(s.names)), reverse=True)
    for sheet in sheets:
        newer = next((other for other in taken if _is_version_of(sheet, other)), None)
        if newer and sheet.name in saved and newer.name not in saved:
            saved[newer.name] = saved.pop(sheet.name)
            saved[newer.name]["sheet"] = (newer.name,)
            new.append(sheet.name)
        elif sheet.name in saved or (not newer and _holds_cards(sheet, sheets)):
            taken.append(sheet)
    return {sheet.name for sheet in taken or [max(sheets, key=lambda s: (not s.title & words("aside"), len(s.names)))]}


def _glance(file: CardFile, name: str) -> _Glance:
    version = "".join(re.findall(_VERSION, name)[:1])
    title, numbers = set(words_in(name.replace(version, "") or " ")), list(map(int, re.findall(r"\d+", version)))
    with Problems().catching():  # One that is too large or damaged must not stop the others.
        sideways = any(runs_down(sheet.read()) for sheet in file.sheets if sheet.name == name)
        for table in file.tables(Reading(sheet=(name,), sideways=sideways), (), Problems())[:1]:
            cells, first = table.values, table.roles.get("name", "")
            roles = {role for role, field in table.roles.items() if cells[field] and (role != "name" or is_name(field))}
            has_prose = any(
                sum(c.count(" ") > 2 for c in own) * 2 > len(cells.get(first, ())) for own in cells.values()
            )
            roles |= (
                {"prose"} if first in words("prompts") or (has_prose and (table.header or not table.grid)) else set()
            )
            fields = table.labels.keys() - table.unheaded if table.header else set()
            return _Glance(name, title, numbers, fields, roles, set(map(fold, cells.get(first, ()))))
    return _Glance(name, title, numbers, set(), set(), set())


def _is_version_of(sheet: _Glance, other: _Glance) -> bool:
    is_earlier = sheet.title == other.title and sheet.version != other.version
    return is_earlier or len(sheet.names & other.names) * 2 > len(sheet.names)


def _holds_cards(sheet: _Glance, sheets: list[_Glance]) -> bool:
    others = [other for other in sheets if other is not sheet]
    # "Old cards" is an old version, and "Old Gods" may well be a faction.
    usual = words("old").union(words("cards"), words("fillers"), *(other.title for other in others))
    is_old = sheet.title & words("old") and all(word in usual or word.isdigit() for word in sheet.title)
    is_plain = "name" in sheet.roles and len(sheet.roles & {"copies", "cost", "text"}) > 1
    if is_old or not sheet.names or sheet.title & words("aside") or (sheet.title & words("figures") and not is_plain):
        return False
    is_alike = any(len(sheet.fields & o.fields) * 2 > max(len(sheet.fields), len(o.fields), 3) for o in others)
    return bool(is_alike or sheet.title & words("cards") or sheet.roles & {"copies", "cost", "text", "art", "prose"})
