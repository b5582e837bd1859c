"""Finds what a card says that its own layouts do not print."""

import re
from collections.abc import Callable, Iterable
from functools import cache

from kitgen.diagnostics import Problem, listing, quoted
from kitgen.draw.layout.elements import CARD_VARIABLES, Element
from kitgen.game.model.cards import BUILT_IN, Card
from kitgen.game.model.game import Game
from kitgen.read.source.values import as_text, field_name
from kitgen.read.tables.columns import words

# The keys of game.yaml that only say which fields there are, and make no use of them.
_ONLY_LIST = ("cards", "fields", "types", "columns", "skip")


class Unprinted:
    def __init__(self, game: Game) -> None:
        self.game = game
        self._read = cache(_fields_read)
        self._missed: dict[str, Card] = {}
        self._known: set[str] = {*BUILT_IN, *game.pool.twins, *game.pool.hidden, *filter(_is_remark, game.pool.labels)}

    def text_of(self, card: Card, is_by_type: bool, *sides: Element) -> Problem | None:
        """An error if it has rules text and none of its sides prints that. Its other fields are kept for `note`."""
        if (read := self._read(*sides)) is None:
            return None
        fields = card.fields
        # A type that chooses the layout is told by its look.
        for name in fields.keys() - self._known - read - {*card.text_fields, *["type"] * is_by_type}:
            spot = fields.spots.get(name)
            if spot and fields[name] != "" and not any(fields.spots.get(other) == spot for other in read):
                self._missed.setdefault(name, card)
        name = card.text_fields[0] if card.text_fields else ""
        if not read.isdisjoint(card.text_fields) or not as_text(fields.get(name)) or name in fields.hidden:
            return None
        header = self.game.pool.labels.get(source := card.text_fields[-1], source)
        message = f"no layout prints the rules text of {quoted(card.name)}, under {quoted(header)}"
        hint = f"print it with {{{{ card.{name} }}}}, or leave it out with skip: [{header}] in game.yaml"
        return Problem("error", "unprinted-text", message, fields.place(name), hint, card.name)

    def note(self, documents: Callable[[], Iterable[str]]) -> Problem | None:
        """Names the fields of which a card shows nothing, and which no rule or document asks for."""
        if not self._missed:
            return None
        settings = (as_text(value) for key, value in self.game.settings.items() if key not in _ONLY_LIST)
        used = set(map(field_name, re.findall(r"\w+", " ".join((*settings, *_expressions(documents()))))))
        missed = {name: self._missed[name] for name in self.game.pool.labels if name in self._missed.keys() - used}
        if not missed:
            return None
        said = (f"{quoted(self.game.pool.labels[name])} on {quoted(card.name)}" for name, card in missed.items())
        name, card = next(iter(missed.items()))
        message = f"nothing prints or uses {listing(said, most=12)}"
        hint = f"drag one onto the card in the preview, or give its layout a text with {{{{ card.{name} }}}}"
        return Problem("note", "unused-column", message, card.fields.place(name), hint)


def _is_remark(name: str) -> bool:
    """A designer's notes are not meant to be printed."""
    return not (words("notes") | words("progress")).isdisjoint(name.split("_"))


def _fields_read(*sides: Element) -> frozenset[str] | None:
    """None where they may print any."""
    names = [name for side in sides for variable, name in side.reads if variable in CARD_VARIABLES]
    if None in names or any(side.prints_all or side.shows_card for side in sides):
        return None
    return frozenset(field_name(name or "") for name in names)


def _expressions(documents: Iterable[str]) -> Iterable[str]:
    return (found for text in documents for found in re.findall(r"\{[{%][^{}]{0,500}[}%]\}", text))
