"""Finds the links on a document's pages, and where each leads."""

import re
from collections.abc import Iterator, Mapping
from itertools import groupby

from kitgen.draw.document.outline import Targets
from kitgen.draw.document.tree import Block
from kitgen.draw.frame import PT, Frame, Link, Placed, Rect, Text
from kitgen.draw.text.paragraph import BASELINE, LINE_BOX


def page_links(frame: Frame, number: int, targets: Targets, spots: Mapping[Block, tuple[int, float]]) -> Iterator[Link]:
    """`spots` has each target's page and its height there. Of addresses, only the web's can be clicked."""
    for box, address in _linked(frame):
        if re.match("(?i)https?://", address):
            yield Link(box, address=address)
        elif address.startswith("#") and (target := targets.find(address)) and target in spots:
            page, y = spots[target]
            yield Link(box, page - number, y)


def _linked(frame: Frame) -> Iterator[tuple[Rect, str]]:
    for item in frame.items:
        if isinstance(item, Placed):
            yield from ((item.outward(box), address) for box, address in _linked(item.frame))
        elif isinstance(item, Text):
            em = item.size * PT
            for line in (line for line in item.lines if any(run.pen.link for run in line.runs)):
                for address, group in groupby(line.placed(em), lambda spot: spot[1].pen.link):
                    spots = list(group)
                    width = sum(run.width for _, run in spots) * em
                    if address:
                        yield Rect(spots[0][0], line.y - BASELINE * em, width, LINE_BOX * em), address
