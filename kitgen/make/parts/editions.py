"""Finds the file that an edition prints for a document: `rules.de.md` in place of `rules.md`."""

from pathlib import PurePath

from kitgen.diagnostics import Place, Problems
from kitgen.game.model.game import Game
from kitgen.read.source.files import shown
from kitgen.read.source.translated import serving


def edition_document(game: Game, kind: str, problems: Problems) -> str:
    """`kind` is `rules` or `reference`. Empty where the game has no such document."""
    lang, files = game.edition.lang, game.documents.get(kind, {})
    if lang and (tags := serving(lang, [tag for tag in files if tag])):
        return files[tags[0]]
    if (name := files.get("", "")) and not game.edition.is_own:
        message = "this has no translation, so the original is printed"
        hint = f"write it as {PurePath(name).stem}.{lang}{PurePath(name).suffix}"
        problems.warn("untranslated", message, Place(shown(game.folder.path / name)), hint)
    return name
