"""Finds a game's rules and reference, in each language and whichever program saved them."""

from contextlib import suppress

from kitgen.diagnostics import Place, Problems, listing
from kitgen.languages import known_language
from kitgen.read.office.kinds import DOCUMENT_SUFFIXES
from kitgen.read.source.files import Folder, caseless, shown

_CALLED = {"rules": "rulebook", "reference": "reference"}


def find_documents(folder: Folder, problems: Problems) -> dict[str, dict[str, str]]:
    """The files' names by `rules` or `reference`, and then by language. The original has none."""
    found: dict[tuple[str, str], list[str]] = {}
    with suppress(OSError):
        for path in sorted(folder.path.iterdir()):
            stem, dot, language = caseless(path.stem).removeprefix(caseless(folder.prefix)).partition(".")
            is_own = caseless(path.stem).startswith(caseless(folder.prefix)) and stem in _CALLED
            tag = known_language(language) if is_own and dot else ""
            if is_own and tag is not None and path.suffix.lower() in DOCUMENT_SUFFIXES and folder.has(path.name):
                found.setdefault((stem, tag), []).append(path.name)
    documents: dict[str, dict[str, str]] = {}
    for (stem, tag), names in found.items():
        documents.setdefault(stem, {})[tag] = names[0]
        if names[1:]:
            message = f"which is the {_CALLED[stem]}: {listing(names, 'or')}?"
            hint = "keep one of them in the game's folder, and move or rename the rest"
            problems.error("two-documents", message, Place(shown(folder.path / names[0])), hint)
    return documents
