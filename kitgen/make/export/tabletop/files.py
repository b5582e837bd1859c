"""Tabletop Simulator's saved objects: one for each deck, one for the pieces, and one with the whole game."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from kitgen.make.export.faces import ExportedPiece, FileNames, by_deck
from kitgen.make.export.files import ExportFile
from kitgen.make.export.job import Job
from kitgen.make.export.pieces import FOLDER
from kitgen.make.export.tabletop.cards import PileMaker
from kitgen.make.export.tabletop.objects import WHITE, Stack, Uploads, saved_object, transform
from kitgen.make.export.tabletop.pieces import PieceMaker
from kitgen.make.export.tabletop.placing import laid_out

DOCUMENTS = ("rulebook", "reference")
# In units, with some to spare.
_BAG = 3
_BOOK_SCALE, _BOOK = 2, 9
_FLAT = ("sheet", "mat")

Made = list[tuple[ExportedPiece, list[Stack]]]


def tabletop_files(job: Job) -> Iterator[ExportFile]:
    plan, uploads = job.parts.plan, Uploads(job.request.base_url or job.folder.resolve())
    names, title = FileNames(), plan.game.title
    pile_maker, piles = PileMaker(plan, job.request.dpi, uploads), list[Stack]()
    for deck, cards in by_deck(job.cards, plan):
        stem = names.claim(deck)
        piles += (own := list(pile_maker.piles(deck, stem, cards)))
        yield saved_object(stem, deck, laid_out(own))
    piece_maker, piece_names, made = PieceMaker(uploads, job.request.dpi), FileNames(), Made()
    for piece in job.pieces:
        made.append((piece, piece_maker.stacks(piece, f"{FOLDER}/{piece_names.claim(piece.name)}")))
    if made:
        stem = f"{FOLDER}/{FileNames().claim(f'{title[:40]} pieces')}"
        yield saved_object(stem, title, laid_out([stack for _, stacks in made for stack in stacks]))
    books = [_book(job, part, uploads) for part in job.documents]
    yield from (ExportFile(*file) for file in uploads.files.items())
    if piles[1:] or made or books:  # One pile alone is the whole game already.
        figures = [stack for piece, stacks in made if piece.kind not in ("token", *_FLAT) for stack in stacks]
        sheets, mats = ([stack for piece, stacks in made if piece.kind == kind for stack in stacks] for kind in _FLAT)
        objects = laid_out(sheets, [*piles, *_bags(made), *figures], mats, books)
        yield saved_object(names.claim(f"{title[:38]} whole game"), title, objects)


def _bags(made: Made) -> Iterator[Stack]:
    """One for the tokens of each entry under `pieces`."""
    tokens = ((piece, stacks) for piece, stacks in made if piece.kind == "token")
    for entry, group in groupby(tokens, lambda token: token[0].entry):
        pieces, held = zip(*group, strict=True)
        name = entry.replace("-", " ").replace("_", " ").capitalize() if pieces[1:] else pieces[0].name
        yield _bag(name, [stack for stacks in held for stack in stacks])


def _bag(name: str, stacks: Sequence[Stack]) -> Stack:
    bag = {"Name": "Bag", "Transform": transform(1, 1), "Nickname": name, "ColorDiffuse": WHITE, "Bag": {"Order": 0}}
    held = [one for stack in stacks for one in stack.objects]
    return Stack([bag | {"MaterialIndex": -1, "MeshIndex": -1, "ContainedObjects": held}], _BAG, _BAG)


def _book(job: Job, part: str, uploads: Uploads) -> Stack:
    address = uploads.add(part, job.parts.pdf(part, job.documents[part]))
    book = {
        "Name": "Custom_PDF",
        "Transform": transform(_BOOK_SCALE, _BOOK_SCALE),
        "Nickname": job.parts.plan.game.words(part),
        "ColorDiffuse": WHITE,
        "CustomPDF": {"PDFUrl": address, "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0},
    }
    return Stack([book], _BOOK, _BOOK)


def tabletop_advice(job: Job) -> str:
    copy = "Copy the .json files to Tabletop Simulator's Saves/Saved Objects folder.\n"
    if job.request.base_url:
        return copy + "Upload the images and any PDFs to the base URL."
    return copy + (
        "To play online, put the objects on the table, click Upload All in Modding > Cloud Manager, and save.\n"
        "Until then only you see the images, and the .json files hold this folder's path: do not move it,\n"
        "and do not share them if the path is private."
    )
