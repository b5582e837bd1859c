"""Tabletop Simulator's card sheets, and a saved object for each deck."""

import hashlib
import json
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any
from urllib.parse import quote

from PIL import Image

from kitgen.export.faces import Exported, ExportFile, FileNames, upright
from kitgen.frame import Frame
from kitgen.kit.plan import Plan
from kitgen.render.png import as_png
from kitgen.render.raster import pixels, rasterise

_COLUMNS, _ROWS = 10, 7
_MOST_PIXELS = 4096
_FACE_DOWN = {
    "posX": 0,
    "posY": 1,
    "posZ": 0,
    "rotX": 0,
    "rotY": 180,
    "rotZ": 180,
    "scaleX": 1,
    "scaleY": 1,
    "scaleZ": 1,
}


def tabletop_files(cards: Sequence[Exported], plan: Plan, dpi: float, base_url: str) -> Iterator[ExportFile]:
    names, table = FileNames(), _Table(dpi, base_url.rstrip("/"))
    decks = [(deck, list(members)) for deck, members in groupby(cards, lambda card: card.deck)]
    for deck, members in plan.options.progress("Exporting decks", decks):
        title = deck or (plan.game.words("other_cards", game=plan.game.title) if decks[1:] else plan.game.title)
        stem = names.claim(title)
        saved = {"SaveName": title, "ObjectStates": [table.deck(title, stem, members)]}
        yield from (ExportFile(name, data) for name, data in table.images.items())
        table.images.clear()
        yield ExportFile(f"{stem}.json", json.dumps({"version": 1} | saved, indent=1).encode())


@dataclass
class _Table:
    """Sheet keys run on from deck to deck, since Tabletop Simulator mixes up cards whose keys clash."""

    dpi: float
    base_url: str
    images: dict[str, bytes] = field(default_factory=dict)
    last_key: int = 0

    def deck(self, title: str, stem: str, cards: list[Exported]) -> dict[str, Any]:
        by_size: dict[tuple[float, ...], list[Exported]] = {}
        for card in cards:
            by_size.setdefault(tuple(sorted((card.front.width, card.front.height))), []).append(card)
        sheets: dict[str, Any] = {}
        objects: list[dict[str, Any]] = []
        for group in by_size.values():
            for start in range(0, len(group), _COLUMNS * _ROWS):
                on_sheet = group[start : start + _COLUMNS * _ROWS]
                self.last_key += 1
                sheet = {str(self.last_key): self._sheet(stem, on_sheet, alone=len(cards) == 1 == cards[0].copies)}
                sheets |= sheet
                for slot, card in enumerate(on_sheet):
                    about = {
                        "Nickname": card.name,
                        "CardID": self.last_key * 100 + slot,
                        "SidewaysCard": card.front.width > card.front.height,
                    }
                    objects += [{"Name": "Card", "Transform": _FACE_DOWN, **about, "CustomDeck": sheet}] * card.copies
        if len(objects) == 1:  # A deck of one card does not load.
            return objects[0] | {"Name": "CardCustom"}
        return {
            "Name": "DeckCustom",
            "Transform": _FACE_DOWN,
            "Nickname": title,
            "SidewaysCard": all(card["SidewaysCard"] for card in objects),
            "DeckIDs": [card["CardID"] for card in objects],
            "CustomDeck": sheets,
            "ContainedObjects": objects,
        }

    def _sheet(self, stem: str, cards: list[Exported], alone: bool) -> dict[str, Any]:
        fronts = [upright(card.front) for card in cards]
        backs = [
            upright(card.back or Frame(front.width, front.height)) for card, front in zip(cards, fronts, strict=True)
        ]
        columns = min(max(math.ceil(math.sqrt(len(cards) * _COLUMNS / _ROWS)), 2), _COLUMNS)
        # A lone custom card shows its whole image; any other sheet must be at least two by two.
        grid = (1, 1) if alone else (columns, max(math.ceil(len(cards) / columns), 2))
        unique = len({back.digest for back in backs}) > 1
        return {
            "FaceURL": self._image(f"{stem}-faces", fronts, *grid),
            "BackURL": self._image(f"{stem}-backs", backs, *grid)
            if unique
            else self._image(f"{stem}-back", backs[:1], 1, 1),
            "NumWidth": grid[0],
            "NumHeight": grid[1],
            "BackIsHidden": True,
            "UniqueBack": unique,
        }

    def _image(self, stem: str, frames: list[Frame], columns: int, rows: int) -> str:
        """Saves a sheet of whole-pixel cells, and gives its address. The hash in its name defeats stale caches."""
        first = frames[0]
        dpi = min(self.dpi, _MOST_PIXELS // columns / first.width * 25.4, _MOST_PIXELS // rows / first.height * 25.4)
        width, height = pixels(first, dpi)
        sheet = Image.new("RGB", (columns * width, rows * height), "white")
        for slot, image in enumerate(rasterise(frames, dpi)):
            sheet.paste(image, (slot % columns * width, slot // columns * height))
        data = as_png(sheet, dpi)
        name = f"{stem}-{hashlib.sha256(data).hexdigest()[:10]}.png"
        self.images[name] = data
        return f"{self.base_url}/{quote(name)}"
