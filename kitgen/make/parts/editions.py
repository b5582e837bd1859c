"""Finds the file that an edition prints for a document: `rules.de.md` in place of `rules.md`."""

import glob
from contextlib import suppress
from pathlib import PurePath

from kitgen.diagnostics import Place, Problems
from kitgen.game.model.game import Game
from kitgen.languages import known_language
from kitgen.read.source.files import shown
from kitgen.read.source.translated import serving


def edition_document(game: Game, name: str, problems: Problems) -> str:
    """Empty where the game has no such document."""
    lang, stem, suffix = game.edition.lang, PurePath(name).stem, PurePath(name).suffix
    files: dict[str, str] = {}
    with suppress(OSError):
        for path in sorted(game.folder.path.glob(f"{glob.escape(stem)}.*{suffix}")) if lang else ():
            if (tag := known_language(path.stem.removeprefix(f"{stem}."))) and game.folder.has(path.name):
                files[tag] = path.name
    if tags := serving(lang, files):
        return files[tags[0]]
    if not game.folder.has(name):
        return ""
    if not game.edition.is_own:
        message, hint = "this has no translation, so the original is printed", f"write it as {stem}.{lang}{suffix}"
        problems.warn("untranslated", message, Place(shown(game.folder.path / name)), hint)
    return name
