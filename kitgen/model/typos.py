"""Likely typos in a game that is valid as it stands: a misnamed file, a near-miss field, a stray type."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from contextlib import suppress
from itertools import combinations
from pathlib import Path

from kitgen.diagnostics import Place, Problems, closest, quoted, suggest
from kitgen.model.cards import BUILT_IN, Pool
from kitgen.source.files import shown
from kitgen.source.tables.table import Table
from kitgen.source.values import Map, as_text, field_name, fold

# What people and programs add to the name of a copy: "Rules v2", "rules (1)". In "rules.de" it is a language.
_COPY = r"(?:[ _(\d-].*|\.v?\d.*)?"
_MOST_COMPARED_HEADERS = 200
_MEANT = {
    "game.yaml": r"game\.(yml|ya?ml\.txt|txt)",
    "layouts.yaml": rf"layouts?{_COPY}\.ya?ml(\.txt)?",
    "rules.md": rf"(.*[ _-])?rule(s|book)?{_COPY}\.(md|markdown)(\.txt)?",
    "reference.md": rf"references?{_COPY}\.(md|markdown)(\.txt)?",
}


def misnamed(folder: Path, wanted: str) -> Path | None:
    """A file that was probably meant to be called `wanted`. Some editors add .txt unseen."""
    with suppress(OSError):
        return next(
            (path for path in sorted(folder.iterdir()) if re.fullmatch(_MEANT[wanted], path.name.lower())), None
        )
    return None


def check_file_names(folder: Path, wanted: Iterable[str], problems: Problems) -> None:
    for name in wanted:
        if not (folder / name).exists() and (path := misnamed(folder, name)):
            problems.warn("misnamed-file", "kitgen does not read this file", Place(shown(path)), f"rename it to {name}")


def check_headers(files: list[Table], declared: Collection[str], ruled: Collection[str], problems: Problems) -> None:
    """Two tables may spell one column in two ways, and then a rule or a layout sees only some of the cards."""
    homes: dict[str, set[int]] = {}
    for index, file in enumerate(files if files[1:] else ()):
        for name in file.labels:
            homes.setdefault(name, set()).add(index)
    names = [name for name, found in homes.items() if len(found) < len(files)][:_MOST_COMPARED_HEADERS]
    for pair in combinations(names, 2):
        if homes[pair[0]] & homes[pair[1]] or all(name in declared for name in pair) or not _are_alike(*pair):
            continue
        columns = [(files[min(homes[name])], name) for name in pair]
        roles = [{role for role, field in file.roles.items() if field == name} for file, name in columns]
        places = [next((row.key_place(name) for row in file.cards if name in row), None) for file, name in columns]
        if places[0] and places[1] and not roles[0] & roles[1]:
            first, second = (quoted(file.labels[name]) for file, name in columns)
            message = f"{second} and {first} are two fields, so a rule or layout that names one misses the other"
            related = ((places[0], f"{first} is here"),)
            say = problems.error if any(name in ruled for name in pair) else problems.warn
            hint = "if they are one, spell them alike; if not, declare both under fields:"
            say("similar-fields", message, places[1], hint, related=related)


def _are_alike(one: str, other: str) -> bool:
    """But for a plural or a space; or, in a single word, a typo. `Text 1` and `Text 2` differ on purpose."""
    short, long = sorted((one.replace("_", ""), other.replace("_", "")), key=len)
    if len(short) > 2 and long in (short, f"{short}s", f"{short}es", f"{short.removesuffix('y')}ies"):
        return True
    return (one + other).isalpha() and len(long) - len(short) < 2 and closest(one, [other], 0.85) is not None


def check_types(types: Map, pool: Pool, declared: Iterable[str], problems: Problems) -> None:
    held, special = pool.values_of("type"), (*BUILT_IN, "color", "icon")
    for name, fields in types.items():
        if fold(name) not in held:
            hint = suggest(name, held.values())
            problems.warn("unknown-value", f"no card has the type {quoted(name)}", types.key_place(name), hint)
        for key in fields:
            if field_name(key) not in (*special, *declared) and (near := closest(key, special, 0.85)):
                message = f"{quoted(key)} is taken for an ordinary field"
                problems.warn("unknown-field", message, fields.key_place(key), f'did you mean "{near}"?')
    if "type" not in declared and 1 < len(held) < 30:
        counts = Counter(fold(as_text(card.fields.get("type"))) for card in pool.cards)
        common = [held[name] for name, times in counts.items() if name in held and times > 2]
        for name in (name for name, times in counts.items() if times == 1 and name.isalpha() and name in held):
            if near := closest(name, common, 0.8):
                card = next(card for card in pool.cards if fold(as_text(card.fields.get("type"))) == name)
                message = f"only {quoted(card.name)} has the type {quoted(held[name])}"
                problems.note("stray-type", message, card.fields.place("type"), f'did you mean "{near}"?')
