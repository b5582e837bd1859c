"""The game's decks, and the unfinished lists that wait in a folder where nothing judges them."""

import hashlib
import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from kitgen.diagnostics import Invalid, KitgenError, quoted
from kitgen.game.decklists.editing import ListText
from kitgen.game.decklists.files import is_deck_list, read_deck
from kitgen.game.model.decks import Deck
from kitgen.game.model.game import Game
from kitgen.preview.decks.pool import CardPool, Data
from kitgen.read.source.edited_file import EditedFile
from kitgen.read.source.files import read_bytes, shown

DRAFTS = "decks/drafts"


def key_of(game: Game, deck: Deck) -> str:
    """A list's path in the game's folder, which holds for a copy of the game too; or a pile's name."""
    return Path(os.path.relpath(deck.path, game.folder.path.absolute())).as_posix() if deck.path else deck.name


def is_draft(game: Game, key: str) -> bool:
    return key.startswith(game.folder.own(DRAFTS) + "/")


def stamp_of(file: EditedFile) -> str:
    return hashlib.sha256(file.text.encode(errors="replace")).hexdigest()[:16] if file.exists else ""


def decks_of(pool: CardPool) -> dict[str, Deck]:
    game, drafts = pool.game, []
    for path in sorted((game.folder.path / game.folder.own(DRAFTS)).glob("[!.~]*")):
        with suppress(Invalid, KitgenError):
            if is_deck_list(path):
                data = read_bytes(game.folder.file(game.folder.own(f"{DRAFTS}/{path.name}")))
                drafts.append(replace(read_deck(data, shown(path), pool.reader), path=path.absolute()))
    found: dict[str, Deck] = {}
    for deck in (*game.decks, *game.other_decks, *drafts):
        found.setdefault(key_of(game, deck), deck)
    return found


def shelf(pool: CardPool) -> list[Data]:
    """`legal` is None for a deck that nothing judges."""
    game, verdicts = pool.game, {} if pool.snapshot.stale else pool.snapshot.judgement.verdicts
    return [
        {
            "key": key,
            "name": deck.name,
            "size": sum(deck.sizes.values()),
            "kind": "pile" if deck.pile else "draft" if is_draft(game, key) else "list",
            "printed": deck in game.decks,
            "legal": verdicts[deck].legal if deck in verdicts and deck.is_judged else None,
        }
        for key, deck in decks_of(pool).items()
    ]


def plain_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def deck_at(pool: CardPool, key: str) -> Deck:
    """The page can name no file but those of the shelf."""
    if (deck := decks_of(pool).get(key)) is None:
        raise Invalid(f"the game has no deck {quoted(key)} any more", "choose another", "missing-file")
    return deck


def opened(pool: CardPool, key: str) -> Data:
    """As a draft for the builder."""
    deck = deck_at(pool, key)
    if not deck.path:
        return {"pile": key, "name": deck.name, "printed": True}
    file, is_printed = EditedFile.read(deck.path), deck in pool.game.decks
    text = plain_ends(file.text)
    return {
        "file": key,
        "stamp": stamp_of(file),
        "text": text,
        "name": deck.name if is_printed and deck.name != deck.other_names[0] else "",
        "format": deck.format.name if deck.is_format_given else "",
        "printed": is_printed,
        "foreign": is_foreign(pool, key, text),
    }


def is_foreign(pool: CardPool, key: str, text: str) -> bool:
    """Whether it is another program's, and so is never written."""
    return not (key.lower().endswith(".txt") and ListText(text, key, pool.reader).is_plain)
