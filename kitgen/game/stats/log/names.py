"""The decks, people, roles and versions of a log, each under one spelling."""

import re
from dataclasses import dataclass, field

from kitgen import limits
from kitgen.diagnostics import Place, Problems, quoted, suggest
from kitgen.game.model.game import Game
from kitgen.read.source.near_values import is_typo
from kitgen.read.source.values import fold

_MOST_COMPARED = 200


def plain(name: str) -> str:
    """Nothing for a dash, which people write in a cell that is meant to be empty."""
    return fold(name.removesuffix(".txt").replace("_", " ").rstrip("."))


def deck_names(game: Game) -> dict[str, str]:
    """Each deck by the plain spelling of its name, its file's name, and its name in any edition."""
    own = (*game.decks, *game.other_decks)
    names = [*((deck.name, deck) for deck in own), *((deck.stem, deck) for deck in own)]
    names += [(name, deck) for deck in own for name in deck.other_names]
    return {plain(name): deck.name for name, deck in reversed(names) if plain(name)}


@dataclass
class Names:
    """Each is reported as the game spells it, or else as the log first does."""

    decks: dict[str, str]
    problems: Problems
    _first: dict[str, dict[str, str]] = field(default_factory=dict)
    _near: dict[str, str] = field(default_factory=dict)
    _roles: dict[str, list[Place]] = field(default_factory=dict)

    def spelt(self, kind: str, text: str) -> str:
        seen = self._first.setdefault(kind, {})
        limits.enforce(len(seen), limits.DECKS, f"{kind} in a log")
        return plain(text) and seen.setdefault(plain(text), text)

    def role(self, text: str, place: Place) -> str:
        self._roles.setdefault(role := self.spelt("roles", text), []).append(place)
        return role

    def check_roles(self) -> None:
        """One that stands only once, and is spelt nearly as a commoner one, would take a game from that."""
        common = [role for role, places in self._roles.items() if places[1:]][:_MOST_COMPARED]
        for role, (place, *more) in self._roles.items():
            if not more and (near := next((other for other in common if is_typo(role, other)), None)):
                hint = f'did you mean "{near}"? if it is another role, give it a name that differs more'
                self.problems.error("plays", f"no other game has the role {quoted(role)}", place, hint)

    def version(self, text: str) -> str:
        seen = self._first.setdefault("versions", {})
        limits.enforce(len(seen), limits.VERSIONS, "versions in a log")
        return seen.setdefault(re.sub(r"^v(?:ersion|er)?\.? ?(?=\d)", "", text.casefold()).replace(",", "."), text)

    def known_deck(self, text: str) -> str:
        return self.decks.get(plain(text)) or self._first.get("decks", {}).get(plain(text), "")

    def deck(self, text: str, place: Place | None) -> str:
        """An unknown one counts under its own name, since it may be an older version's. A misspelt one is an error.

        Without a `place`, nothing is said of either.
        """
        if (key := plain(text)) in self.decks or not key:
            return self.decks.get(key, "")
        if place and (near := self._near_deck(key)):
            hint = f'did you mean "{near}"? if it is another deck, give it a name that differs more'
            self.problems.error("unknown-deck", f"the game has no deck {quoted(text)}", place, hint)
        elif place and self.decks:
            message = f"the game has no deck {quoted(text)}, so it counts as a deck of its own"
            self.problems.warn("unknown-deck", message, place, suggest(text, dict.fromkeys(self.decks.values())))
        return self.spelt("decks", text)

    def _near_deck(self, key: str) -> str:
        if key not in self._near:
            alike = (name for name in self.decks if is_typo(key, name) or key.replace(" ", "") == name.replace(" ", ""))
            self._near[key] = self.decks.get(next(alike, ""), "")
        return self._near[key]
