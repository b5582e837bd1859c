"""The functions with which a document asks about its game: cards, deck rules, odds and assumptions."""

import re
from dataclasses import dataclass
from typing import Any

from kitgen.diagnostics import Invalid, quoted, suggest
from kitgen.game.model.decks import Deck
from kitgen.game.model.formats import find_format
from kitgen.game.model.game import Game
from kitgen.game.rules import odds
from kitgen.make.parts.deck_stats import chance
from kitgen.make.parts.naming import describer
from kitgen.read.source import keys
from kitgen.read.source.translated import original
from kitgen.read.source.values import as_list, as_text, fold
from kitgen.read.template.data import printed

_WHOLE = keys.numeric(-1e6, 1e6, whole=True)
_TITLE = re.compile(r"\*\*(.+?)\*\*")


@dataclass
class GameFunctions:
    """Each public method is a function in documents."""

    game: Game
    decks: tuple[Deck, ...]

    def card(self, name: object) -> Any:
        return self.game.edition.card(self.game.find_card(printed(original(name)))).fields

    def deck_rules(self, format: object = None) -> list[str]:
        formats = self.game.formats
        found = next(iter(formats.values())) if format is None else find_format(formats, printed(format))
        if found is None:
            raise Invalid(f"there is no format {quoted(format)}", suggest(printed(format), formats), "unknown-format")
        return describer(self.game).sentences(found)

    def draw_odds(self, deck: Any, draw: Any, at_least: Any = 1, section: Any = None, **where: Any) -> float:
        name = printed(deck["name"] if isinstance(deck, dict) else deck)
        known = (*self.decks, *self.game.decks, *self.game.other_decks)
        found = next((d for d in known if fold(name) in (fold(d.name), fold(d.stem))), None)
        if found is None:
            raise Invalid(f"there is no deck {quoted(name)}", suggest(name, [d.stem for d in known]))
        where = {
            name: [original(item) for item in v] if isinstance(v, list) else original(v) for name, v in where.items()
        }
        section = section and printed(section)
        return chance(self.game, found, _WHOLE.read(draw), where.items(), _WHOLE.read(at_least), section)

    def assumed(self, *titles: object) -> str:
        """The mark for a rule that rests on the assumptions which start with these bold words."""
        listed = [_TITLE.match(as_text(item)) for item in as_list(self.game.values.get("assumptions"))]
        known = {title[1].strip(" .,:"): number for number, title in enumerate(listed, 1) if title}
        for title in map(printed, titles or [""]):
            if title not in known:
                hint = suggest(title, known) or "start each of values.assumptions with a title in bold"
                raise Invalid(f"there is no assumption {quoted(title)}", hint)
        return "(" + ", ".join(f"†{number}" for number in sorted(known[printed(title)] for title in titles)) + ")"

    def dice_odds(self, dice: object, at_least: object) -> float:
        return odds.chance_to_roll(printed(dice), _WHOLE.read(at_least))
