"""Sets most text from words that are already shaped, which is several times faster than the full way."""

from collections.abc import Callable
from itertools import chain

from kitgen.draw.text.breaks import break_offsets
from kitgen.draw.text.icons import PICTURE
from kitgen.draw.text.paragraph import LINE_HEIGHT, Block, Paragraph, Word
from kitgen.draw.text.shaping import MOST_WORDS, Shaper
from kitgen.draw.text.words import word
from kitgen.styles import CODE


class _NeedsContext(Exception):
    pass


class Vocabulary(dict[str, tuple[Word, ...]]):
    """What stands between two spaces, such as `draw` or `**Ward**,`, each set by itself with a space after it.

    `compose` is the full way, and `shaper` that of text with no markup.
    """

    def __init__(self, compose: Callable[[str], Paragraph], shaper: Shaper) -> None:
        self._compose, self._shaper = compose, shaper
        self._refused = {""}

    def paragraph(self, text: str) -> Paragraph | None:
        """None if any word of it would be set differently in its context."""
        try:
            lines = [map(self.__getitem__, line.split(" ")) for line in text.split("\n")]
            return Paragraph([Block(list(chain.from_iterable(words))) for words in lines])
        except _NeedsContext:
            return None

    def __missing__(self, text: str) -> tuple[Word, ...]:
        if len(self) + len(self._refused) > MOST_WORDS:
            self.clear()
            self._refused = {""}
        if text.isascii() and text.isalnum() and self._shaper.covers_ascii:
            words: tuple[Word, ...] = (word(self._shaper.shape(f"{text} ").runs, self._shaper.look.spacing),)
        elif text in self._refused or not (words := self._alone(text)):
            self._refused.add(text)
            raise _NeedsContext
        self[text] = words
        return words

    def _alone(self, text: str) -> tuple[Word, ...]:
        paragraph = self._compose(f"{text} ")
        block = paragraph.blocks[0]
        shown = "".join(PICTURE if run.pen.is_icon else run.text for one in block.words for run in one.runs)
        is_ordinary = block.is_plain and paragraph.line_height == LINE_HEIGHT and len(paragraph.blocks) == 1
        # A star or a style's code may pair with one further on, and some signs hold on to the word beside them.
        is_whole = (
            "*" not in shown and not CODE.search(text) and {2, len(shown) + 2} <= set(break_offsets(f"1 {shown}a"))
        )
        return tuple(block.words) if is_ordinary and is_whole and not paragraph.faults else ()
