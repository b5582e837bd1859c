"""Tells the proposer what it cannot see from the files: which words are icons, and what the built-in card prints.

Drawing is slow to import, and most games never ask.
"""

from collections.abc import Callable, Sequence
from itertools import cycle
from pathlib import Path

from kitgen import color
from kitgen.diagnostics import Invalid, KitgenError, Problems
from kitgen.read.source.values import fold


class BuiltInLooks:
    def is_icon(self, word: str) -> bool:
        from kitgen.draw.designs.looks import icon_words
        from kitgen.draw.text.icons import Icons

        return Icons({}, icon_words).find(word) is not None

    def choose_colors(self, values: list[str]) -> dict[str, str]:
        """Names that a designer can change. Fire is red, and the others take the colours that are left."""
        from kitgen.draw.designs.looks import named_color

        names = {code: name for name, code in reversed(color.NAMED.items())}
        meant = {value: names.get(named_color(fold(value)) or "") for value in values}
        spare = cycle([name for name in _DISTINCT if name not in meant.values()] or _DISTINCT)
        return {value: name or next(spare) for value, name in meant.items()}

    def layout_names(self, layout_files: Sequence[Path]) -> set[str]:
        from kitgen.draw.layout.library import read_layouts

        names: set[str] = set()
        with Problems().catching():  # Reported when they are drawn.
            names.update(name for path in layout_files for name in read_layouts(path, "", Problems()))
        return names

    def built_in_test(self, layout_files: Sequence[Path]) -> Callable[[str, str], bool]:
        """Whether a card that names this layout, and is of this type, shows every column."""
        if not layout_files:
            return lambda layout, card_type: True
        from kitgen.draw.layout.library import Layouts, read_layouts

        def is_built_in(layout: str, card_type: str) -> bool:
            try:
                return layouts.front(layout, card_type).prints_all
            except (Invalid, KitgenError):  # Reported when the card is drawn.
                return False

        files: list[object] = []
        with Problems().catching():
            files += (read_layouts(path, "", Problems()) for path in layout_files)
        layouts = Layouts(files, Problems(), lambda design: "{card: {}, word-back: {}}")
        return is_built_in


# Each carries white text, and the first few are the easiest to tell apart.
_DISTINCT = ("red", "blue", "green", "purple", "orange", "teal", "brown", "magenta", "navy", "gold", "grey", "black")
