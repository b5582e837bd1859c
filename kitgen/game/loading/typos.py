"""Likely typos: a misnamed file, a near-miss field, a stray type."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import combinations
from pathlib import Path

from kitgen.diagnostics import Invalid, KitgenError, Place, Problems, quoted, suggest
from kitgen.game.loading.lone_rulebook import is_rulebook
from kitgen.game.model.cards import Card, Pool
from kitgen.read.office.kinds import SAVE_AS, document_text, is_office
from kitgen.read.source.files import shown
from kitgen.read.source.near_values import are_alike, is_typo
from kitgen.read.source.values import Map, as_list, as_text, fold
from kitgen.read.tables.table import Table

# What people and programs add to the name of a copy: "Rules v2", "rules (1)". In "rules.de" it is a language.
_COPY = r"(?:[ _(\d-].*|\.v?\d.*)?"
# A further word, as in "house rules" or "layouts-old", may say that the file is set aside.
_NO_OTHER_WORD = r"[a-z]+(?:[\W\d_]|v\d)*\.[a-z]+(?:\.txt)?"
_MOST_COMPARED_HEADERS = 200
_DOCUMENT = rf"((md|markdown)(\.txt)?|docx|odt|{'|'.join(suffix[1:] for suffix in SAVE_AS)})"
_MEANT = {
    "game.yaml": r"game\.(yml|ya?ml\.txt|txt)",
    "layouts.yaml": rf"layouts?{_COPY}\.ya?ml(\.txt)?",
    "rules.md": rf"(?![~.])(.*[ _-])?rule(s|book)?{_COPY}\.{_DOCUMENT}",
    "reference.md": rf"references?{_COPY}\.{_DOCUMENT}",
}


def misnamed(folder: Path, wanted: str) -> Path | None:
    """A file that was probably meant to be called `wanted`. Some editors add .txt unseen."""
    return min(_named_like(folder, wanted), key=lambda path: path.suffix.lower() in SAVE_AS, default=None)


def _named_like(folder: Path, wanted: str) -> list[Path]:
    with suppress(OSError):
        return [path for path in sorted(folder.iterdir()) if re.fullmatch(_MEANT[wanted], path.name.lower())]
    return []


def check_second_documents(folder: Path, documents: Mapping[str, Mapping[str, str]], problems: Problems) -> None:
    """One that another document names is a part of it. Two with the proper name are reported elsewhere."""
    for kind, names in documents.items():
        for path in _named_like(folder, f"{kind}.md") if "" in names else ():
            with suppress(KitgenError, Invalid):
                if path.stem.lower() != kind and is_rulebook(path) and not _is_included(path, names.values()):
                    message = f"this file is left out, since kitgen prints {names['']}"
                    hint = f"to print it, move {names['']} away and rename this to {kind}{path.suffix}"
                    # Spare Markdown files are mostly drafts, where a Word file is likely meant to take over.
                    say = problems.warn if is_office(path) else problems.note
                    say("misnamed-file", message, Place(shown(path)), f"{hint}; or move this away")


def _is_included(path: Path, printed: Iterable[str]) -> bool:
    others = {*path.parent.glob("*.md"), *(path.parent / name for name in printed)} - {path}
    return not is_office(path) and any(path.name in document_text(other) for other in sorted(others))


def check_file_names(folder: Path, wanted: Iterable[str], problems: Problems) -> None:
    for name in wanted:
        if not (folder / name).exists() and (path := misnamed(folder, name)):
            message, place, suffix = "kitgen does not read this file", Place(shown(path)), path.suffix.lower()
            hint = SAVE_AS.get(suffix) or f"rename it to {Path(name).with_suffix(suffix) if is_office(path) else name}"
            # A PDF may well be meant to be printed by itself.
            if re.fullmatch(_NO_OTHER_WORD, path.name.lower()) and suffix != ".pdf":
                problems.error("misnamed-file", message, place, f"{hint}; or move it away, if it is not for printing")
            else:
                problems.warn("misnamed-file", message, place, hint)


def check_headers(files: list[Table], declared: Collection[str], ruled: Collection[str], problems: Problems) -> None:
    """Two tables may spell one column in two ways, and then a rule or a layout sees only some of the cards."""
    homes: dict[str, set[int]] = {}
    for index, file in enumerate(files if files[1:] else ()):
        for name in file.labels:
            homes.setdefault(name, set()).add(index)
    names = [name for name, found in homes.items() if len(found) < len(files)][:_MOST_COMPARED_HEADERS]
    for pair in combinations(names, 2):
        if homes[pair[0]] & homes[pair[1]] or all(name in declared for name in pair) or not are_alike(*pair):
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


def check_values(tables: list[Table], colors: Iterable[str], pool: Pool, place: Place, problems: Problems) -> None:
    """A slip under `where` would print the wrong rows, and one under `colors` the wrong colour."""
    named = [(list(colors), set(pool.values_of("color").values()))]
    for table in tables:
        where = table.reading.where
        for header, wanted in (pair for pair in (*where.items(), *where.get("not", {}).items()) if pair[0] != "not"):
            held = {as_text(row.get(table.find(header) or "")) for row in table.records}
            named.append((list(map(as_text, as_list(wanted))), held))
    for words, held in named:
        others = sorted(cell for cell in held if fold(cell) not in map(fold, words))
        for word in (word for word in words if fold(word) not in map(fold, held)):
            if near := next((cell for cell in others if is_typo(word, cell)), None):
                problems.error("unknown-value", f"no row has {quoted(word)}", place, f"did you mean {quoted(near)}?")


def check_types(types: Map, pool: Pool, declared: Iterable[str], problems: Problems) -> None:
    held, listed = pool.values_of("type"), set(map(fold, types))
    for name in (name for name in types if fold(name) not in held):
        message, place = f"no card has the type {quoted(name)}", types.key_place(name)
        if near := next((held[other] for other in held if other not in listed and is_typo(fold(name), other)), None):
            hint = f'did you mean "{near}"? If not, list that under types too'
            problems.error("unknown-value", message, place, hint)
        else:
            problems.warn("unknown-value", message, place, suggest(name, held.values()))
    for card, near in () if "type" in declared else stray_types(pool):
        message = f"only {quoted(card.name)} has the type {quoted(card.fields['type'])}"
        problems.note("stray-type", message, card.fields.place("type"), f'did you mean "{near}"?')


def stray_types(pool: Pool) -> Iterator[tuple[Card, str]]:
    """Each card that alone has its type, with the common type that is spelt almost alike."""
    held = pool.values_of("type")
    if not 1 < len(held) < 30:
        return
    counts = Counter(fold(as_text(card.fields.get("type"))) for card in pool.cards)
    common = [name for name, times in counts.items() if name in held and times > 2]
    for name in (name for name, times in counts.items() if times == 1 and name.isalpha() and name in held):
        if near := next((other for other in common if is_typo(name, other)), None):
            yield next(card for card in pool.cards if fold(as_text(card.fields.get("type"))) == name), held[near]
