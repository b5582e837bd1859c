"""Tabletop Simulator's card sheets, and the piles of each deck."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from kitgen.draw.frame import Frame
from kitgen.make.export.description import description
from kitgen.make.export.faces import Exported, upright
from kitgen.make.export.grid import grid_dpi, grid_image
from kitgen.make.export.job import Grid
from kitgen.make.export.tabletop.objects import CARD_MM, MM_IN_A_UNIT, NO_STYLES, Json, Stack, Uploads, transform
from kitgen.make.kit.plan import Plan

_COLUMNS, _ROWS = 10, 7
# The zoomed view turns a sideways card anticlockwise.
_SIDEWAYS = 90


@dataclass
class PileMaker:
    """Sheet keys run on from deck to deck, since Tabletop Simulator mixes up cards whose keys clash."""

    plan: Plan
    dpi: float
    uploads: Uploads
    last_key: int = 0

    def piles(self, title: str, stem: str, cards: list[Exported]) -> Iterator[Stack]:
        """One for each size, face down, since the cards of a pile share one scale."""
        by_size: dict[tuple[float, ...], list[Exported]] = {}
        for card in cards:
            by_size.setdefault(tuple(sorted((card.front.width, card.front.height))), []).append(card)
        for (width, length), group in by_size.items():
            pile = self._pile(title, stem, group, transform(length / CARD_MM, length / CARD_MM, rotZ=180))
            yield Stack([pile], width / MM_IN_A_UNIT, length / MM_IN_A_UNIT)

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
                    "Description": description(self.plan, card.batch).translate(NO_STYLES),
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
        return self.uploads.add(stem, grid_image(frames, Grid(columns, rows), dpi))
