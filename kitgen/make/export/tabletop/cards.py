"""Tabletop Simulator's card sheets, and a saved object for each deck."""

import hashlib
import json
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import PurePath
from urllib.parse import quote

from PIL import Image

from kitgen.draw.frame import Frame
from kitgen.draw.pictures.png import as_png
from kitgen.make.export.description import description
from kitgen.make.export.faces import Exported, ExportFile, FileNames, by_deck, upright
from kitgen.make.export.grid import grid_dpi, grid_image
from kitgen.make.export.job import Grid
from kitgen.make.kit.plan import Plan

_COLUMNS, _ROWS = 10, 7
# At a scale of 1, any card is 3.06 units long. That stands for the standard card.
_CARD_UNITS, _CARD_MM = 3.06, 88
MM_IN_A_UNIT = _CARD_MM / _CARD_UNITS
# The zoomed view turns a sideways card anticlockwise.
_SIDEWAYS = 90
# Tabletop Simulator takes [b], [-] or [ff0000] for styles, and does not show them.
_NO_STYLES = str.maketrans("[]", "()")

Json = dict[str, object]


def transform(x: float, across: float, along: float) -> Json:
    """Face down at `x`, with these scales."""
    place = {"posX": round(x, 4), "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180}
    return {**place, "scaleX": round(across, 4), "scaleY": 1, "scaleZ": round(along, 4)}


def saved_object(stem: str, title: str, objects: Sequence[Json]) -> ExportFile:
    saved = {"version": 1, "SaveName": title, "ObjectStates": objects}
    return ExportFile(f"{stem}.json", json.dumps(saved, indent=1).encode())


@dataclass
class Uploads:
    """The images that objects refer to, until they are taken. `home` is their folder, or its web address."""

    home: PurePath | str
    _images: dict[str, bytes] = field(default_factory=dict)

    def add(self, stem: str, image: Image.Image, dpi: float) -> str:
        """Gives its address. The hash in its name defeats stale caches."""
        data = as_png(image, dpi)
        name = f"{stem}-{hashlib.sha256(data).hexdigest()[:10]}.png"
        self._images[name] = data
        if isinstance(self.home, PurePath):  # The rest is opened as a path, so %20 would not stand for a space.
            return f"file:///{self.home / name}"
        return f"{self.home.strip().rstrip('/').replace(' ', '%20')}/{quote(name)}"

    def take(self) -> list[ExportFile]:
        images, self._images = self._images, {}
        return [ExportFile(name, data) for name, data in images.items()]


def tabletop_decks(cards: Sequence[Exported], plan: Plan, dpi: float, home: PurePath | str) -> Iterator[ExportFile]:
    names, table = FileNames(), _Table(plan, dpi, Uploads(home))
    for title, members in plan.options.progress("Exporting decks", by_deck(cards, plan)):
        stem = names.claim(title)
        piles = list(table.piles(title, stem, members))
        yield from table.uploads.take()
        yield saved_object(stem, title, piles)


@dataclass
class _Table:
    """Sheet keys run on from deck to deck, since Tabletop Simulator mixes up cards whose keys clash."""

    plan: Plan
    dpi: float
    uploads: Uploads
    last_key: int = 0

    def piles(self, title: str, stem: str, cards: list[Exported]) -> Iterator[Json]:
        """One for each size, side by side, since the cards of a pile share one scale."""
        by_size: dict[tuple[float, ...], list[Exported]] = {}
        for card in cards:
            by_size.setdefault(tuple(sorted((card.front.width, card.front.height))), []).append(card)
        x = 0.0
        for (_, length), group in by_size.items():
            yield self._pile(title, stem, group, transform(x, length / _CARD_MM, length / _CARD_MM))
            x += max(map(max, by_size)) / MM_IN_A_UNIT + 0.5

    def _pile(self, title: str, stem: str, cards: list[Exported], spot: Json) -> Json:
        sheets: Json = {}
        objects: list[Json] = []
        for start in range(0, len(cards), _COLUMNS * _ROWS):
            on_sheet = cards[start : start + _COLUMNS * _ROWS]
            self.last_key += 1
            sheet = {str(self.last_key): self._sheet(stem, on_sheet, alone=len(cards) == 1 == cards[0].copies)}
            sheets |= sheet
            for slot, card in enumerate(on_sheet):
                about = {
                    "Nickname": card.name,
                    "Description": description(self.plan, card.batch).translate(_NO_STYLES),
                    "HideWhenFaceDown": True,  # Or else a card with a back of its own shows its name.
                    "CardID": self.last_key * 100 + slot,
                    "SidewaysCard": card.front.width > card.front.height,
                }
                objects += [{"Name": "Card", "Transform": spot, **about, "CustomDeck": sheet}] * card.copies
        if len(objects) == 1:  # A deck of one card does not load.
            return objects[0] | {"Name": "CardCustom"}
        return {
            "Name": "DeckCustom",
            "Transform": spot,
            "Nickname": title,
            "HideWhenFaceDown": True,
            "SidewaysCard": all(card["SidewaysCard"] for card in objects),
            "DeckIDs": [card["CardID"] for card in objects],
            "CustomDeck": sheets,
            "ContainedObjects": objects,
        }

    def _sheet(self, stem: str, cards: list[Exported], alone: bool) -> Json:
        fronts = [upright(card.front, _SIDEWAYS) for card in cards]
        backs = [
            upright(card.back or Frame(front.width, front.height), _SIDEWAYS)
            for card, front in zip(cards, fronts, strict=True)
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
        dpi = grid_dpi(frames[0], Grid(columns, rows), self.dpi)
        return self.uploads.add(stem, grid_image(frames, Grid(columns, rows), dpi), dpi)
