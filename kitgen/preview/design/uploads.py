"""Copies a dropped picture or font into the game. It never replaces a file."""

import os
import re
from itertools import count, islice

from kitgen import limits
from kitgen.diagnostics import Invalid, Problems, quoted
from kitgen.draw.pictures.art import Pictures
from kitgen.draw.text.families import read_designs
from kitgen.game.model.game import Game
from kitgen.preview.saving import inside, safe_stem
from kitgen.read.source.files import IMAGE_NAME, Folder, caseless, is_file
from kitgen.read.source.safe_write import writing

FONT_NAME = re.compile(r"[^\n]+\.(ttf|otf|ttc|woff2?)", re.I)
_MOST_LISTED = 200


def store(game: Folder, name: str, data: bytes) -> str:
    """Its path in the game. A file that is there already with the same content is used again."""
    if len(data) > limits.UPLOAD_BYTES:
        hint = "make it smaller, or copy it into the game's folder yourself"
        raise Invalid(f"{quoted(name)} is larger than {limits.UPLOAD_BYTES // 10**6} MB", hint, "limit")
    if IMAGE_NAME.fullmatch(name):
        folder = game.own("art")
        Pictures(game, Problems()).from_bytes(data, name)
    elif FONT_NAME.fullmatch(name):
        folder = game.own("fonts")
        try:
            read_designs(data)
        except Invalid as invalid:
            raise Invalid(f"the font {quoted(name)} {invalid.message}", invalid.hint, invalid.code) from None
    else:
        hint = "use a PNG, JPEG, WebP or SVG picture, or a TTF, OTF, TTC or WOFF font"
        raise Invalid(f"{quoted(name)} is neither a picture nor a font", hint)
    stem, _, ending = re.split(r"[\\/]", name)[-1].rpartition(".")
    stem = safe_stem(stem, "file")
    home = inside(game, game.path / folder)
    with writing(home):
        home.mkdir(exist_ok=True)
        taken = {caseless(path.name): path for path in home.iterdir()}
        for number in count(1):
            file = f"{stem}{f'-{number}' * (number > 1)}.{ending.lower()}"
            if (old := taken.get(caseless(file))) is None:
                with (home / file).open("xb") as new:
                    new.write(data)
                break
            if is_file(old) and not old.is_symlink() and old.stat().st_size == len(data) and old.read_bytes() == data:
                file = old.name
                break
    return f"{folder}/{file}"


def pictures_in(game: Game) -> list[str]:
    """A lone file may lie among anything, so only the pictures in its own folder for art are offered."""
    folders = [game.folder.own("art")] if game.is_lone_file else ["", *game.folder.inner()]
    found = []
    for folder in (folder for folder in folders if os.path.isdir(game.folder.path / folder)):  # noqa: PTH112
        names = sorted(path.name for path in islice((game.folder.path / folder).iterdir(), 10 * _MOST_LISTED))
        found += [f"{folder}/{name}".lstrip("/") for name in names if IMAGE_NAME.fullmatch(name)]
    return found[:_MOST_LISTED]
