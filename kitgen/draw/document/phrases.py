"""What every reader writes alike: addresses, the ends of links, and card text."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from kitgen.diagnostics import Place
from kitgen.draw.document.tree import Inline, PageOf
from kitgen.draw.text import markup
from kitgen.draw.text.markup import Span

_ADDRESS = re.compile(r"(https?://[^\s<>\"\ufdd0]*[^\s<>\"\ufdd0.,;:!?)\]'’”])")
_PUBLIC = re.compile(r"(?:https?|ftp)://|mailto:|tel:|www\.|[\w-]+(?:\.[\w-]+)*\.(?:com|org|net|io|gg)(?:/|$)", re.I)
# A line to write on, which may be longer than the page is wide.
_LONG_LINE = re.compile(r"[_.…=*~]{28,}")
# An address may be longer than a line, and has few places to break.
_UNBROKEN = re.compile(r"[^\s/-]{24}(?=[^\s/-]{4})")


def own_text(text: str, style: Span) -> Iterator[Span]:
    """A document's own words. An address among them is a link."""
    for index, piece in enumerate(_ADDRESS.split(text)):
        if index % 2:
            yield style._replace(text=_breakable(piece), literal=True, link=style.link or piece)
        elif piece and style.literal:
            yield style._replace(text=_breakable(piece))
        elif piece:
            yield style._replace(text=_LONG_LINE.sub(lambda line: _breakable(line[0]), piece))


def card_text(text: str, style: Span) -> Iterator[Span]:
    """It has styles of its own, which add to the document's."""
    for span in markup.parse(text.strip("\n"), style.bold, style.italic):
        yield span._replace(
            superscript=span.superscript or style.superscript, subscript=span.subscript or style.subscript,
            underline=span.underline or style.underline, strike=span.strike or style.strike,
            color=style.color, font=style.font, link=style.link,
        )  # fmt: skip


def link_end(address: str, shown: str, place: Place) -> list[Inline]:
    """Paper cannot be clicked, so it says where the link leads, unless that is a file of the designer's."""
    style, shown = Span("", literal=True, link=address), shown.replace("\u200b", "").strip()
    if shown and address.startswith("#"):
        return [PageOf(address, place, style)]
    if shown and _bare(address) != _bare(shown) and _PUBLIC.match(address):
        return [style._replace(text=f" ({_breakable(address.removeprefix('mailto:'))})")]
    return []


def _bare(address: str) -> str:
    return re.sub(r"^(?:https?://|mailto:)?(?:www\.)?|/$", "", unquote(address).lower())


def _breakable(text: str) -> str:
    return _UNBROKEN.sub("\\g<0>\u200b", text)
