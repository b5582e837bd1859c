"""The version that a kit shows: the designer's own, or a short code that follows the game's content."""

import hashlib
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from kitgen.diagnostics import Invalid, KitgenError, Problems
from kitgen.game.model.game import Game
from kitgen.read.office.kinds import document_text
from kitgen.read.source.files import IMAGE_NAME, is_file, read_bytes
from kitgen.read.yaml.file import read_yaml

# A code alternates these, so that no spreadsheet takes it for a number or a date, and nobody for a card's mark.
_LETTERS, _DIGITS = "acdfghjkmnpqrtuvwxy", "2346789"
_CODE_LENGTH = 5
_ABOUT_PLAYTESTS = ("version", "questions", "plays", "players")
_INCLUDE = re.compile(r"""\{%[-+]?\s*(?:include|from)\s+["']([^"'\n]{1,200})["']""")
_PICTURE_IN_TEXT = re.compile(r"\]\(<?([^()<>\n]{1,200}?\.(?:png|jpe?g|webp|svg))", re.I)
# Any change to a compressed picture shows in its length or at its ends, so gigabytes of art need not be read.
_PICTURE_END = 1 << 16


def game_version(game: Game) -> str:
    return game.version or _code(game)


def _code(game: Game) -> str:
    documents = document_texts(game)
    cards = [{name: value for name, value in card.fields.items() if value != ""} for card in game.cards]
    content: dict[str, object] = {
        "settings": {key: value for key, value in game.settings.items() if key not in _ABOUT_PLAYTESTS},
        "cards": sorted(cards, key=lambda card: (str(card.get("name")), str(card.get("id")))),
        "layouts": [read_yaml(path, Problems()) for path in game.layout_files],
        "documents": documents,
        "decks": [
            sorted((name, card.name, card.id or "", n) for name in deck.sizes for card, n in deck.counts(name).items())
            for deck in game.decks
        ],
    }
    if rows := [[row.fields for row in piece.rows.cards] for piece in game.pieces if piece.rows]:
        content["rows"] = rows
    digest = hashlib.blake2s(json.dumps(content, sort_keys=True, default=str).encode())
    in_documents = (name for text in documents.values() for name in _PICTURE_IN_TEXT.findall(text))
    for name in sorted({*_picture_names(content), *in_documents}):
        with suppress(Invalid, KitgenError, OSError):  # Reported where the picture is drawn.
            digest.update(_picture(path) if (path := game.folder.find(name)) else b"")
    signs = (_DIGITS if index % 2 else _LETTERS for index in range(_CODE_LENGTH))
    return "".join(choices[byte % len(choices)] for choices, byte in zip(signs, digest.digest(), strict=False))


def document_texts(game: Game) -> dict[str, str]:
    """The rules and the reference in every language, and what they include."""
    waiting = sorted(name for names in game.documents.values() for name in names.values())
    waiting += [game.source.name] * game.is_lone_rulebook
    found: dict[Path, tuple[str, str]] = {}
    for name in waiting:
        with suppress(Invalid, KitgenError):  # A built-in part, or reported where the document is set.
            if is_file(path := game.folder.locate(name).resolve()) and path not in found:
                text = document_text(path)
                found[path] = name, text.rstrip()
                waiting += _INCLUDE.findall(text)
    return dict(found.values())


def _picture_names(value: object) -> Iterator[str]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            if not isinstance(item, str):
                yield from _picture_names(item)
            elif "." in item[-5:] and IMAGE_NAME.fullmatch(item):
                yield item


def _picture(path: Path) -> bytes:
    if path.suffix.lower() == ".svg":
        return b"\n".join(read_bytes(path).splitlines())
    with path.open("rb") as file:
        start, size = file.read(_PICTURE_END), file.seek(0, 2)
        file.seek(max(size - _PICTURE_END, 0))
        return b"%d" % size + start + file.read()
