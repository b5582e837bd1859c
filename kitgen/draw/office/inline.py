"""One paragraph's items as a document's text, links and pictures."""

import math
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby

from kitgen import color
from kitgen.diagnostics import Place, Problems, quoted
from kitgen.draw.document.phrases import card_text, link_end, own_text
from kitgen.draw.document.slices import Figure, Switch
from kitgen.draw.document.tree import LINE_BREAK, LINE_END, Inline, PageOf, PictureLink, is_blank
from kitgen.draw.office.pictures import AS_A_PICTURE, OwnPictures
from kitgen.draw.office.tables import is_grey
from kitgen.draw.text.markup import Span
from kitgen.read.office.model import Filled, Item, Look, Note, PageNumber, Picture, Run, Unprintable
from kitgen.read.office.values import UNKNOWN_SIGN, WORDS

# In mm: a picture no higher than this is an icon amid words; and the same for one that stands by itself or floats.
ICON, LINE = 10, 6
# In mm: a picture no higher or wider than this stays in its line of text.
_SMALL = 30
# In characters. Nobody types a longer address, and it may hold the key to a file that is shared in private.
_ADDRESS = 60
_NOT_A_NAME = re.compile(r"(\{[^{}\s]*\}?|[^{}\s]{0,60}\}|https?://\S+)|\w+")
_SIGN = re.compile(r"(\\\{\{?|\{\{|\{%|\{#(?!\})|\n|(?<=\S)(?: ?\t[ \t]*| {4,})(?=\S)|\ufffd|</|\*+)")


@dataclass
class InlineReader:
    """`note` takes a footnote, and gives its mark. `ink` is the colour of most text, which becomes the game's own."""

    problems: Problems
    pictures: OwnPictures
    note: Callable[[Note], Span]
    is_alone: bool
    ink: str

    def read(self, items: list[Item], place: Place, is_heading: bool) -> list[Inline]:
        shown_items = [item for item in items if not isinstance(item, Run) or item.text.strip()]
        if len(shown_items) == 1 and isinstance(shown_items[0], Picture):
            return [self.picture(shown_items[0], place, LINE)]
        inlines: list[Inline] = []
        for link, linked in groupby(items, lambda item: getattr(item, "look", Look()).link):
            own = [one for item in self._merged(list(linked)) for one in self._item(item, place)]
            shown = "".join(one.text for one in own if isinstance(one, Span))
            is_paged = any(isinstance(one, PageOf) for one in own)
            is_told = link.startswith("#") or 0 < len(link) <= _ADDRESS
            ends = link_end(link, shown, place) if is_told and not is_paged else ()
            # A link to a bookmark that is gone leads nowhere in Word either, and its words are all there.
            inlines += (*own, *(one._replace(is_needed=False) if isinstance(one, PageOf) else one for one in ends))
        lines = (list(line) for _, line in groupby(inlines, lambda one: one is LINE_BREAK))
        return list(_with_rows([one for line in lines for one in _beside_words(line, is_heading)]))

    def _merged(self, items: list[Item]) -> Iterator[Item]:
        """Runs that print alike are one, and so is a `{name}` whose letters differ in style."""
        for is_text, group in groupby(items, lambda item: isinstance(item, Run)):
            if not is_text:
                yield from group
                continue
            text, look = "", Look()
            for run in (item for item in group if isinstance(item, Run)):
                is_in_name = re.search(r"[{\\][^{}\s]{0,60}\Z", text[-61:]) is not None
                if text and not is_in_name and self._style(run.look) != self._style(look):
                    yield Run(text, look)
                    text = ""
                text, look = text + _as_shown(run.text, run.look), look if text else run.look
            yield Run(text, look)

    def _style(self, look: Look) -> Span:
        """Greys are the ordinary ink, and so is white, which stood on a ground that is not printed."""
        is_colored = look.color and look.color != self.ink and not look.link and not is_grey(look.color, 0.2)
        return Span(
            "", look.bold or look.is_marked, look.italic, False, look.superscript, look.subscript,
            look.underline and not look.link, look.strike,
            color.readable(look.color) if is_colored else None,
            "mono" if re.fullmatch(WORDS["fixed_width"], look.font.lower()) else "", look.link,
        )  # fmt: skip

    def _item(self, item: Item, place: Place) -> Iterator[Inline]:
        if isinstance(item, Run):
            yield from self._text(item.text, self._style(item.look), place)
        elif isinstance(item, Filled) and isinstance(item.content, str):
            spans = card_text(item.content, self._style(item.look))
            yield from (span._replace(text=_as_shown(span.text, item.look)) for span in spans)
        elif isinstance(item, Filled) and isinstance(item.content, Figure | Switch):
            yield item.content
        elif isinstance(item, PageNumber) and item.bookmark:
            style = self._style(item.look)._replace(link=f"#{item.bookmark}")
            yield PageOf(style.link, place, style, is_bare=True)
        elif isinstance(item, Note):
            yield self.note(item)
        elif isinstance(item, Picture):
            link = self.picture(item, place)
            yield link._replace(is_in_line=link.is_figure and max(item.width, item.height) <= _SMALL)
        elif isinstance(item, Unprintable):
            self.problems.error("embedded-file", f"kitgen cannot print this {item.what}", place, AS_A_PICTURE)
            yield Span(f"[{item.what}]", literal=True, color=color.ALARM)

    def picture(self, picture: Picture, place: Place, icon: float = ICON) -> PictureLink:
        across, down = abs(math.cos(math.radians(picture.turn))), abs(math.sin(math.radians(picture.turn)))
        width = min(abs(picture.width * across + picture.height * down), 9999)
        is_large = picture.height > icon
        return PictureLink(
            self.pictures.name(picture), "picture", place, Span(""), width=f"{width:.1f}mm", is_figure=is_large
        )

    def _text(self, text: str, style: Span, place: Place) -> Iterator[Span]:
        """Stars and `<` are literal, so that nothing takes them for markup that went wrong."""
        parts = _SIGN.split(text)
        for index, part in enumerate(parts):
            if index % 2 == 0:
                yield from own_text(part, style)
            elif part == "\n":
                yield LINE_BREAK
            elif part == UNKNOWN_SIGN:
                message = "kitgen does not know this sign, which may be from a font such as Wingdings"
                self.problems.error(
                    "glyph", message, place, "use an ordinary sign, a small picture or an {icon} for it"
                )
                yield style._replace(text="?", color=color.ALARM)
            elif part.isspace():  # Words that were set apart stay so.
                yield style._replace(text="\xa0\xa0 ")
            elif part.startswith("{"):
                reason = "since this file has no game" if self.is_alone else "since it is not closed in its paragraph"
                way = "to fill it in, name the game's folder and not this file" if self.is_alone else "close it"
                message = f"{quoted(part + parts[index + 1], 40)} would print as typed, {reason}"
                self.problems.error("as-typed", message, place, f"{way}; to print it, put \\ before it")
                yield style._replace(text=part, literal=True, color=color.ALARM)
            else:
                yield style._replace(text=part.removeprefix("\\"), literal=True)


def _as_shown(text: str, look: Look) -> str:
    """A `{name}` or an address in capitals would be another one."""
    return _NOT_A_NAME.sub(lambda found: found[1] or found[0].upper(), text) if look.is_in_capitals else text


def _beside_words(line: list[Inline], is_heading: bool) -> Iterator[Inline]:
    """A line that starts with a picture is a legend, where each picture is tied to the word after it."""
    shown = [one for one in line if not is_blank(one)]
    has_words = not is_heading and any(isinstance(one, Span) for one in shown)
    is_legend, is_tied = has_words and isinstance(shown[0], PictureLink), False
    for one in line:
        if isinstance(one, PictureLink) and one.is_in_line and has_words:
            yield Span("\xa0\xa0 " if is_legend and one is not shown[0] else " ", literal=True)
            yield one._replace(is_figure=False)
            is_tied = is_legend
        elif is_tied and is_blank(one):
            continue
        elif isinstance(one, PictureLink):
            yield one._replace(is_in_line=False)
        else:
            yield one._replace(text=f"\xa0{one.text.lstrip()}") if is_tied and isinstance(one, Span) else one
            is_tied = False


def _with_rows(inlines: list[Inline]) -> Iterator[Inline]:
    """Large pictures that follow each other share a line, without the words around them."""
    is_in_row = False
    for item in inlines:
        is_large = isinstance(item, PictureLink) and item.is_figure
        if is_large != is_in_row and not is_blank(item):
            is_in_row = is_large
            yield LINE_END
        yield item
