"""What a document prints, as a digest of each chapter. Neither the paper nor a measured position has a say in it."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from operator import attrgetter

from kitgen.draw.document.document import Document
from kitgen.draw.document.slices import Figure, Switch
from kitgen.draw.document.tree import Block, Inline, PageOf
from kitgen.draw.frame import Page
from kitgen.draw.layout.revision import Revisions, digest
from kitgen.draw.text.markup import Span

# The title of all that comes before the first chapter, the cover too.
OPENING = ""
# In mm: a heading that stands higher than this is the first thing on its page.
_TOP = 18
# As with a card's mark, a change to what is hashed costs every user a reprint.
_OF_A_BLOCK = attrgetter("kind", "number", "style", "align", "across", "down")
_OF_A_SPAN = ("bold", "italic", "superscript", "subscript", "underline", "strike", "color", "font")
_LOOKS = attrgetter(*_OF_A_SPAN)


def chapters(document: Document, revisions: Revisions, opening: str) -> dict[str, object]:
    """By their titles, in order. `opening` is a digest of the cover or the title band."""
    found, title = {OPENING: [opening, revisions.of_text(document.title)]}, OPENING
    for block in document.blocks:
        if _opens_a_chapter(block, document):
            title = _title(block)
        found.setdefault(title, []).extend(_given(block, revisions))
    return {title: digest(*parts) for title, parts in found.items()}


def chapters_by_page(document: Document, pages: Sequence[Page]) -> Iterator[set[str]]:
    """The titles of those that each page has a part of."""
    titles = iter([_title(block) for block in document.blocks if _opens_a_chapter(block, document)])
    current = OPENING
    for page in pages:
        starts = [y for _, level, y in page.bookmarks if level == 0]
        here = set() if starts and starts[0] < _TOP else {current}
        for _ in starts:
            here.add(current := next(titles, current))
        yield here


def _opens_a_chapter(block: Block, document: Document) -> bool:
    return block.kind == "heading" and block.number == document.top_level


def _title(heading: Block) -> str:
    return " ".join(heading.text.split())


def _given(block: Block, revisions: Revisions) -> list[str]:
    found = [" ".join(map(str, _OF_A_BLOCK(block)))]
    for style, items in groupby(block.inlines, _style):
        text = "".join([item.text for item in items if isinstance(item, Span)])
        # Where a line of the file ends makes no difference to a paragraph.
        found += [style, revisions.of_text(re.sub("  +", " ", text) if "  " in text else text)]
    for child in block.children:
        found += _given(child, revisions)
    return [*found, "end"]


@lru_cache(maxsize=1024)
def _looks(values: tuple[object, ...]) -> str:
    return " ".join(f"{key}={value}" for key, value in zip(_OF_A_SPAN, values, strict=True) if value)


def _style(item: Inline) -> str:
    if isinstance(item, Span):
        height = f" {item.picture_height:.1f}" if item.picture_height > 1 else ""
        return _looks(_LOOKS(item)) + (item.picture.digest if item.picture else "") + height
    if isinstance(item, Figure):
        return " ".join(map(str, (item.caption, *item.shows())))
    if isinstance(item, Switch):
        return f"columns={item.columns}"
    return item.target if isinstance(item, PageOf) else item.source
