"""Finds the links on a document's pages, and where each leads."""

import re
from collections.abc import Iterator, Mapping
from itertools import groupby
from operator import attrgetter

from kitgen.draw.document.outline import Targets
from kitgen.draw.document.tree import Block
from kitgen.draw.frame import PT, Frame, Line, Link, Placed, Rect, Text
from kitgen.draw.text.paragraph import BASELINE, LINE_BOX

_LINK = attrgetter("pen.link")


def page_links(frame: Frame, number: int, targets: Targets, spots: Mapping[Block, tuple[int, float]]) -> Iterator[Link]:
    """`spots` has each target's page and its height there. Of addresses, only the web's can be clicked."""
    for box, address in _linked(frame):
        if re.match("(?i)https?://", address):
            yield Link(box, address=address)
        elif address.startswith("#") and (target := targets.find(address)) and target in spots:
            page, y = spots[target]
            yield Link(box, page - number, y)


def _linked(frame: Frame) -> list[tuple[Rect, str]]:
    found = []
    for item in frame.items:
        if isinstance(item, Placed):
            for box, address in _linked(item.frame):
                found.append((item.outward(box), address))
        elif isinstance(item, Text):
            for line in item.lines:
                if any(map(_LINK, line.runs)):
                    found += _in_line(line, item.size * PT)
    return found


def _in_line(line: Line, em: float) -> Iterator[tuple[Rect, str]]:
    for address, group in groupby(line.placed(em), lambda spot: spot[1].pen.link):
        spots = list(group)
        width = sum(run.width for _, run in spots) * em
        if address:
            yield Rect(spots[0][0], line.y - BASELINE * em, width, LINE_BOX * em), address
