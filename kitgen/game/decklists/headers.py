"""What the word of a header means in one format."""

import re
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from kitgen.diagnostics import closest
from kitgen.game.decklists.words import words, zones
from kitgen.game.model.cards import Pool
from kitgen.game.model.formats import Format, is_main_word
from kitgen.read.source.values import fold

_HEADER = re.compile(
    r"[\W_]*(?:(\d{1,9}) )?(.*?[^\W_])(?:\s*[:(\[-]+\s*(\d{1,9})(?: cards?|[;,/ ][^()]*[)\]])?)?[\W_]*", re.I
)


class Header(NamedTuple):
    """A `zone` is one that the format lacks, and the cards under `out` are not in the deck."""

    kind: Literal["section", "zone", "companion", "out", "group"]
    name: str


def split_header(line: str) -> tuple[str, int | None]:
    """Its word and its number: `Main` and 25 for `Main (25)`, `// 25 Main` or `[Main: 25]`."""
    found = _HEADER.fullmatch(line)
    return (found[2], int(found[1] or found[3]) if found[1] or found[3] else None) if found else (line, None)


def singulars(word: str) -> set[str]:
    return {word, word.removesuffix("s"), word.removesuffix("es"), re.sub("ies$", "y", word)}


@dataclass
class Headers:
    pool: Pool
    format: Format
    _known: dict[str, Header | None] = field(default_factory=dict)

    def meaning(self, word: str) -> Header | None:
        """None for a word that neither the game nor the word lists know."""
        if word not in self._known:
            start, space, last = word.rpartition(" ")
            shorter = start if space and last.lower() in words("header_endings") else word
            self._known[word] = self._meaning(word) or self._meaning(shorter)
        return self._known[word]

    def is_misspelt(self, word: str) -> bool:
        """Whether it is nearly a zone's name, so that taking it for a group would put its cards in the wrong one."""
        return closest(word, [*self.format.sections, "sideboard", "maybeboard"], 0.85) is not None

    def _meaning(self, word: str) -> Header | None:
        if section := self.format.section(word):
            return Header("section", section)
        key = fold(word)
        zone = "main" if is_main_word(word) else zones().get(key, "")
        if section := self.format.main if zone == "main" else zone and self.format.section(zone):
            return Header("section", section)
        if key in words("maybes") or key in words("tokens"):
            return Header("out", word)
        kinds = singulars(key)
        if any(kinds & self.pool.values_of(name).keys() for name in words("type_fields")):
            return Header("group", word)
        if zone:
            return Header("companion" if zone == "companion" else "zone", word)
        return Header("group", word) if kinds & words("groups") else None
