"""Blocks are set and checked whatever they were read from, and their places need no line."""

import pytest

from kitgen.diagnostics import Invalid, Place, Problems
from kitgen.draw.document.document import Document
from kitgen.draw.document.pages import set_leaflet
from kitgen.draw.document.slices import Theme
from kitgen.draw.document.tree import Block, PageOf, PictureLink, Tree
from kitgen.draw.text.markup import Span
from kitgen.draw.text.typesetter import Typesetter
from kitgen.game.model.catalogue import english
from kitgen.game.model.sizes import Size
from kitgen.make.render.pdf import write_pdf
from tests.support import Pdf, write

FILE = Place("rules.docx")
SPOT = FILE._replace(cell="Setup: Deal five")


def no_picture(name):
    raise Invalid("there is no image", "", "missing-art")


def set_and_checked(*inlines):
    heading = Block("heading", FILE, inlines=[Span("Setup")], number=2)
    tree, problems = Tree([heading, Block("text", SPOT, inlines=list(inlines))], FILE), Problems()
    document = Document(tree, problems, Typesetter({}), english(), no_picture)
    return set_leaflet(document, Size(210, 297), Theme("#008080", 10, 13), "Marsh", "Rules"), list(problems)


def test_no_sign_in_a_block_is_markdown():
    pages, problems = set_and_checked(Span("# *Deal* <b> [five](cards)"))
    assert "# *Deal* <b> [five](cards)" in Pdf(write("rules.pdf", write_pdf(pages))).text()
    assert problems == []


@pytest.mark.parametrize(
    ("inline", "code"),
    [
        (Span("{lfie}"), "unknown-name"),
        (PageOf("#combat", SPOT, Span("")), "broken-link"),
        (PictureLink("map.png", "A map", SPOT, Span("")), "missing-art"),
    ],
)
def test_a_problem_has_the_place_that_the_reader_gave(inline, code):
    _, [problem] = set_and_checked(Span("Deal five "), inline)
    assert (problem.code, str(problem.place)) == (code, "rules.docx (Setup: Deal five)")
