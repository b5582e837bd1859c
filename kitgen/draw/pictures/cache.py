"""Keeps what was read from a picture's file in the cache, with what there was to say about it."""

import base64
import json
from dataclasses import replace
from pathlib import Path

from kitgen import cache
from kitgen.diagnostics import Place, Problem
from kitgen.draw.frame import FilledPath, Picture

Reading = tuple[Picture, list[Problem]]


def remember(key: str, reading: Reading) -> None:
    picture, problems = reading
    fonts = [str(font) if isinstance(font, Path) else [base64.b64encode(font).decode()] for font in picture.fonts]
    said = [(one.level, one.code, one.message, one.place.line if one.place else 0, one.hint) for one in problems]
    plain = {name: getattr(picture, name) for name in ("digest", "width", "height", "source", "takes_color")}
    cache.store(key, json.dumps([plain, fonts, picture.outline, said]).encode())


def recall(key: str, blank: Picture, file: str) -> Reading | None:
    """`blank` filled in. Its problems are placed in `file`."""
    stored = cache.load(key)
    if stored is None:
        return None
    plain, names, paths, said = json.loads(stored)
    fonts = tuple(Path(name) if isinstance(name, str) else base64.b64decode(name[0]) for name in names)
    if not all(cache.stamp(font) for font in fonts if isinstance(font, Path)):
        return None
    outline = tuple(
        FilledPath(tuple(tuple(map(tuple, steps)) for steps in contours), *more) for contours, *more in paths
    )
    problems = [Problem(level, code, message, Place(file, line), hint) for level, code, message, line, hint in said]
    return replace(blank, **plain, fonts=fonts, outline=outline), problems
