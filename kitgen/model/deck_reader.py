"""Matches a list's lines to the pool's cards and the format's sections."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath
from typing import TYPE_CHECKING

from kitgen.diagnostics import Invalid, Place, quoted, suggest
from kitgen.model.cards import Pool
from kitgen.model.decks import Deck
from kitgen.model.formats import Format, find_format
from kitgen.source.decks.deck_file import DeckFile

if TYPE_CHECKING:
    from kitgen.model.deck_lines import LineReader


@dataclass
class DeckReader:
    """Reads any number of lists against one pool. It imports its helpers only once there is a list."""

    pool: Pool
    formats: dict[str, Format]

    @cached_property
    def lines(self) -> "LineReader":
        from kitgen.model.deck_lines import LineReader

        return LineReader(self.pool)

    def read(self, source: DeckFile, format: Format | None = None) -> Deck:
        """`format` overrides the list's own choice."""
        from kitgen.model.deck_asides import Asides
        from kitgen.model.deck_reading import ListReading

        problems = []
        is_default = format is None and not source.format
        if format is None and source.format:
            wanted = source.format.text
            format = find_format(self.formats, wanted)
            if format is None:
                unknown = Invalid(
                    f"there is no format {quoted(wanted)}", suggest(wanted, self.formats), "unknown-format"
                )
                problems.append(unknown.at(Place(source.file, source.format.line)))
        format = format or next(iter(self.formats.values()))
        asides = Asides(self.lines, format, source.items)
        reading = ListReading(self.lines, asides, source, format, problems, source.title)
        reading.run()
        name = reading.title or title_from(PurePath(source.file).stem)
        return Deck(
            name, source.file, format, tuple(reading.entries), tuple(problems), open_list=source if is_default else None
        )


def title_from(stem: str) -> str:
    """A file's name as a title: `red-rush` is Red Rush."""
    words = re.sub(r"[-_]+", " ", stem)
    return words.title() if words.islower() else words
