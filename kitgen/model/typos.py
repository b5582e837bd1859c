"""Likely typos in a game that is valid as it stands: a misnamed file, a near-miss field, a stray type."""

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from kitgen.diagnostics import Place, Problems, closest, quoted, suggest
from kitgen.model.cards import BUILT_IN, Pool
from kitgen.source.files import shown
from kitgen.source.values import Map, as_text, field_name, fold

_MEANT = {
    "game.yaml": r"game\.(yml|ya?ml\.txt|txt)",
    "layouts.yaml": r"(layout\.ya?ml|layouts\.yml|layouts?\.ya?ml\.txt)",
    "rules.md": r"(rules\.md\.txt|rules\.markdown|rule\.md|rulebook\.md)",
    "reference.md": r"(reference\.md\.txt|references\.md)",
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
