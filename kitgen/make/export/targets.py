"""The table of what a game can be exported to."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from kitgen.make.export.cockatrice import check_cockatrice, cockatrice_advice, cockatrice_files
from kitgen.make.export.files import ExportFile
from kitgen.make.export.images import check_images, image_files
from kitgen.make.export.job import Job
from kitgen.make.export.press import press_files
from kitgen.make.export.tabletop.files import DOCUMENTS, tabletop_advice, tabletop_files


class Target(NamedTuple):
    """`takes` names the choices of a `Request` that are for this target, and `documents` the parts of a kit.

    `check` reports its problems before anything is written, and `advice` says what to do with the files.
    """

    files: Callable[[Job], Iterator[ExportFile]]
    takes: tuple[str, ...] = ()
    check: Callable[[Job], None] = lambda _: None
    advice: Callable[[Job], str] = lambda _: ""
    documents: tuple[str, ...] = ()


TARGETS = {
    "png": Target(image_files, ("preset", "grid"), check_images),
    "tts": Target(tabletop_files, ("base_url",), advice=tabletop_advice, documents=DOCUMENTS),
    "press": Target(press_files),
    "cockatrice": Target(cockatrice_files, (), check_cockatrice, cockatrice_advice),
}
