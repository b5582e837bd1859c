"""Prepares the pictures of all parts together, before any part is written."""

from collections.abc import Mapping

from kitgen.draw.frame import Page
from kitgen.draw.pictures.prepare import prepare, wanted_by
from kitgen.make.parts.parts import Parts
from kitgen.make.render.pdf import PRINT_DPI


def prepare_art(parts: Parts, pages: Mapping[str, list[Page]]) -> bool:
    """Returns whether a picture has turned out to be unusable, which a new layout will report."""
    pictures = parts.plan.faces.pictures
    if not pictures.opened:
        return False
    wanted = [
        one for found in pages.values() for one in wanted_by((parts.inked(page.frame) for page in found), PRINT_DPI)
    ]
    return pictures.mark_unusable(prepare(wanted, pictures.opened, parts.plan.options.progress))
