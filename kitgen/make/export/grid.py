"""Cards side by side in one image, with no gaps, as online tables take them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL import Image

from kitgen.draw.frame import Frame
from kitgen.make.export.faces import Exported, FileNames, as_csv, by_deck
from kitgen.make.export.files import ExportFile, Png
from kitgen.make.export.job import Grid, Job
from kitgen.make.render.raster import pixels

# Larger pictures are refused or blurred by some tables and graphics cards.
MOST_PIXELS = 4096


def grid_dpi(cell: Frame, grid: Grid, dpi: float) -> float:
    return min(dpi, MOST_PIXELS // grid.columns / cell.width * 25.4, MOST_PIXELS // grid.rows / cell.height * 25.4)


class _InCells(NamedTuple):
    """`cells` has the number of the image that each cell shows. `size` is a cell's, in pixels."""

    grid: Grid
    size: tuple[int, int]
    cells: tuple[int, ...]

    def __call__(self, images: Iterator[Image.Image]) -> Image.Image:
        (columns, rows), (width, height) = self.grid, self.size
        sheet = Image.new("RGB", (columns * width, rows * height), "white")
        for number, image in enumerate(images):
            for slot in (slot for slot, shown in enumerate(self.cells) if shown == number):
                sheet.paste(image, (slot % columns * width, slot // columns * height))
        return sheet


def grid_image(frames: Sequence[Frame], grid: Grid, dpi: float) -> Png:
    """Its cells are whole pixels, or a card would show a strip of its neighbour."""
    distinct = {frame.digest: frame for frame in frames}
    cells = tuple(list(distinct).index(frame.digest) for frame in frames)
    return Png(list(distinct.values()), dpi, _InCells(grid, pixels(frames[0], dpi), cells))


def grid_files(job: Job, grid: Grid) -> Iterator[ExportFile]:
    """Each copy has a cell, so that a table gets the right deck without any counts being typed in."""
    names, plan = FileNames(), job.parts.plan
    rows: list[tuple[object, ...]] = [("deck", "name", "copies", "front", "back", "column", "row")]
    for title, cards in by_deck(job.cards, plan):
        stem = names.claim(title)
        for number, sheet in enumerate(_sheets(cards, grid.columns * grid.rows), 1):
            front, dpi = f"{names.claim(f'{stem[:44]} {number}')}.png", grid_dpi(sheet[0].front, grid, job.request.dpi)
            yield ExportFile(front, grid_image([card.front for card in sheet], grid, dpi))
            back = ""
            if any(card.back for card in sheet):
                backs = [card.back or Frame(card.front.width, card.front.height) for card in sheet]
                is_shared = len({one.digest for one in backs}) == 1
                back = f"{names.claim(f'{stem[:38]} {number} back' + 's' * (not is_shared))}.png"
                image = grid_image(backs[:1], Grid(1, 1), dpi) if is_shared else grid_image(backs, grid, dpi)
                yield ExportFile(back, image)
            rows += [
                (card.deck, card.name, 1, front, back, slot % grid.columns + 1, slot // grid.columns + 1)
                for slot, card in enumerate(sheet)
            ]
    yield ExportFile("cards.csv", as_csv(rows))


def _sheets(cards: Sequence[Exported], cells: int) -> Iterator[list[Exported]]:
    """The cards of a sheet have one size."""
    by_size: dict[tuple[float, float], list[Exported]] = {}
    for card in cards:
        by_size.setdefault((card.front.width, card.front.height), []).extend([card] * card.copies)
    for copies in by_size.values():
        yield from (copies[start : start + cells] for start in range(0, len(copies), cells))
