"""Matches a list's lines to the pool's cards and the format's sections."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePath
from typing import TYPE_CHECKING

from kitgen.diagnostics import Invalid, Place, quoted, suggest
from kitgen.game.model.cards import Pool
from kitgen.game.model.decks import Deck
from kitgen.game.model.formats import Format, find_format
from kitgen.game.model.listed_deck import DeckFile

if TYPE_CHECKING:
    from kitgen.game.decklists.card_finder import CardFinder
    from kitgen.game.decklists.headers import Headers


@dataclass
class DeckReader:
    """Reads any number of lists against one pool. It imports its helpers only once there is a list."""

    pool: Pool
    formats: dict[str, Format]
    _headers: dict[Format, "Headers"] = field(default_factory=dict, init=False)

    @cached_property
    def lines(self) -> "CardFinder":
        from kitgen.game.decklists.card_finder import CardFinder

        return CardFinder(self.pool)

    def read(self, source: DeckFile, format: Format | None = None) -> Deck:
        """`format` overrides the list's own choice."""
        from kitgen.game.decklists.headers import Headers
        from kitgen.game.decklists.kinds import sort_lines
        from kitgen.game.decklists.sections import Sections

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
        headers = self._headers.setdefault(format, Headers(self.pool, format))
        lines = sort_lines(source, self.lines, headers)
        found = Sections(source.file, format, self.lines, headers)
        found.read(lines)
        problems += sorted(found.problems, key=lambda problem: problem.place or ())
        titles = (line.text for line in lines if line.kind == "title")
        name = source.title or next(titles, "") or title_from(PurePath(source.file).stem)
        open_list = source if is_default else None
        return Deck(name, source.file, format, tuple(found.entries), tuple(problems), open_list=open_list)


def title_from(stem: str) -> str:
    """A file's name as a title: `red-rush` is Red Rush."""
    words = re.sub(r"[-_]+", " ", stem)
    return words.title() if words.islower() else words
