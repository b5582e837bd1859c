"""All that is written for Tabletop Simulator."""

from collections.abc import Iterator

from kitgen.make.export.faces import ExportFile
from kitgen.make.export.job import Job
from kitgen.make.export.tabletop.cards import tabletop_decks
from kitgen.make.export.tabletop.pieces import tabletop_pieces


def tabletop_files(job: Job) -> Iterator[ExportFile]:
    home = job.request.base_url or job.folder.resolve()
    yield from tabletop_decks(job.cards, job.parts.plan, job.request.dpi, home)
    yield from tabletop_pieces(job.pieces, job.parts.plan, job.request.dpi, home)


def tabletop_advice(job: Job) -> str:
    copy = "Copy the .json files to Tabletop Simulator's Saves/Saved Objects folder.\n"
    if job.request.base_url:
        return copy + "Upload the images to the base URL."
    return copy + (
        "To play online, put the objects on the table, click Upload All in Modding > Cloud Manager, and save.\n"
        "Until then only you see the images, and the .json files hold this folder's path: do not move it,\n"
        "and do not share them if the path is private."
    )
