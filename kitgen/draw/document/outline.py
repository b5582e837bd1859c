"""A document's headings: its title, the names that links may use for them, and its own table of contents."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby
from urllib.parse import unquote

from kitgen.draw.document.tree import Block, PageOf, is_blank
from kitgen.draw.text.markup import Span


def take_title(blocks: list[Block], is_alone: bool) -> Block | None:
    """Removes a lone `#` heading from the start.

    In a file that `is_alone` a logo may stand above it, and it may be one of many if it has no text of its own.
    """
    start = next((i for i, block in enumerate(blocks) if block.kind != "inserts"), 0) if is_alone else 0
    tops = [index for index, block in enumerate(blocks) if block.kind == "heading" and block.number == 1]
    if tops[:1] != [start]:
        return None
    between = blocks[start + 1 : tops[1]] if tops[1:] else []
    is_bare = is_alone and all(
        _is_bare_links(block) or _is_label(block) or block.kind in ("heading", "rule", "inserts") for block in between
    )
    return blocks.pop(start) if len(tops) == 1 or is_bare else None


def _key(name: str) -> str:
    """Each program makes a heading's id in its own way, but all keep its letters and digits."""
    plain = unicodedata.normalize("NFKD", unquote(name)).casefold()
    return "".join(filter(str.isalnum, plain)) or plain.strip("#")


class Targets:
    """The blocks that a `#link` can lead to. An id wins over a heading's words."""

    def __init__(self, blocks: Iterable[Block]) -> None:
        everything = [inner for block in blocks for inner in block.walk()]
        self.headings = [block for block in everything if block.kind == "heading"]
        self._ids = {anchor.lstrip("#"): block for block in reversed(everything) for anchor in block.anchors}
        names = [*self._ids.items(), *((block.text, block) for block in self.headings)]
        seen = Counter[str]()
        for block in self.headings:  # A second "Example" is `#example-1`.
            names.append((f"{block.text}{seen[_key(block.text)]}", block))
            seen[_key(block.text)] += 1
        names += [(re.sub(r"^[\W\d]+", "", block.text), block) for block in self.headings]  # As Jekyll has it.
        self._by_key = {_key(name): block for name, block in reversed(names) if name}

    def find(self, link: str) -> Block | None:
        return self._ids.get(link[1:]) or self._by_key.get(_key(link.removeprefix("#user-content-")))


def _is_bare_links(block: Block) -> bool:
    """Whether it holds links to headings and, besides, only numbers and signs."""
    if block.kind not in ("text", "list"):
        return False
    inlines = [item for inner in block.walk() for item in inner.inlines if not is_blank(item)]
    return any(isinstance(item, PageOf) for item in inlines) and all(
        isinstance(item, PageOf)
        or (isinstance(item, Span) and (item.link.startswith("#") or not any(map(str.isalpha, item.text))))
        for item in inlines
    )


def own_contents(blocks: Sequence[Block], targets: Targets, top_level: int) -> list[Block]:
    """The first run of bare links, if it lists most of the sections before they start; with a heading of its own."""
    runs = groupby(range(len(blocks)), lambda index: _is_bare_links(blocks[index]))
    run = next((list(indexes) for is_links, indexes in runs if is_links), None)
    if not run:
        return []
    start, end = run[0], run[-1] + 1
    inlines = (item for block in blocks[start:end] for inner in block.walk() for item in inner.inlines)
    listed = {targets.find(item.target) for item in inlines if isinstance(item, PageOf)}
    sections = [block for block in blocks[end:] if block.kind == "heading" and block.number == top_level]
    if len(sections) < 2 or 2 * len(listed.intersection(sections)) <= len(sections):
        return []
    following = next((block for block in blocks[end:] if block.kind not in ("rule", "inserts")), None)
    above = blocks[start - 1] if start else None
    is_heading = above and above.kind == "heading" and following and following.kind == "heading"
    is_label = above and _is_label(above)
    return list(blocks[start - bool(is_heading or is_label) : end])


def _is_label(block: Block) -> bool:
    """A few bold words, as above a table of contents."""
    is_bold = all(is_blank(item) or (isinstance(item, Span) and item.bold) for item in block.inlines)
    return is_bold and block.kind == "text" and len(block.text.split()) < 4
