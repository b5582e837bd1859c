"""What all of Tabletop Simulator's objects share: their units, their place, their files, and the saved object."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import Any, NamedTuple
from urllib.parse import quote

from kitgen.make.export.files import ExportFile, Png

# At a scale of 1, any card is 3.06 units long. That stands for the standard card.
CARD_MM = 88
MM_IN_A_UNIT = CARD_MM / 3.06
# Without it, a bag or a die gets a tint.
WHITE = {"r": 1, "g": 1, "b": 1}
# Tabletop Simulator takes [b], [-] or [ff0000] for styles, and does not show them.
NO_STYLES = str.maketrans("[]", "()")

Json = dict[str, Any]


class Stack(NamedTuple):
    """Objects that lie on one another at the table's middle, and the room that they take, in units."""

    objects: Sequence[Json]
    width: float
    depth: float


def transform(across: float, along: float, **others: float) -> Json:
    """Face up at the table's middle, with these scales."""
    place = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 0}
    given = {"scaleX": across, "scaleY": 1, "scaleZ": along, **others}
    return place | {key: round(value, 4) for key, value in given.items()}


def saved_object(stem: str, title: str, objects: Sequence[Json]) -> ExportFile:
    saved = {"version": 1, "SaveName": title, "ObjectStates": objects}
    return ExportFile(f"{stem}.json", json.dumps(saved, indent=1).encode())


@dataclass
class Uploads:
    """The files that objects refer to. `home` is their folder, or its web address."""

    home: PurePath | str
    files: dict[str, bytes | Png] = field(default_factory=dict)

    def add(self, stem: str, content: bytes | Png) -> str:
        """Gives the address of a PDF or an image. The hash in its name defeats stale caches."""
        known_by, suffix = (content.description.encode(), "png") if isinstance(content, Png) else (content, "pdf")
        name = f"{stem}-{hashlib.sha256(known_by).hexdigest()[:10]}.{suffix}"
        self.files[name] = content
        if isinstance(self.home, PurePath):  # The rest is opened as a path, so %20 would not stand for a space.
            return f"file:///{self.home / name}"
        return f"{self.home.strip().rstrip('/').replace(' ', '%20')}/{quote(name)}"
