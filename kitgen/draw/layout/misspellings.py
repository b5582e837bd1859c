"""Finds names that just miss each other, so that a card would be drawn without something that was meant for it."""

import glob
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import product

from kitgen.diagnostics import Problem, Problems, quoted
from kitgen.draw.designs.built_in import BuiltIn
from kitgen.draw.layout.elements import Element
from kitgen.draw.layout.library import Layouts
from kitgen.game.loading.typos import stray_types
from kitgen.game.model.cards import BUILT_IN, Card
from kitgen.game.model.game import Game
from kitgen.read.office.kinds import document_text
from kitgen.read.source.near_values import are_alike, is_typo
from kitgen.read.source.values import Map, as_text, field_name

_MOST_COMPARED = 200


class Misspellings:
    def __init__(self, game: Game, layouts: Layouts, built_in: BuiltIn) -> None:
        self.game, self.layouts, self.built_in = game, layouts, built_in
        self._declared = set(map(field_name, game.settings.get("fields") or ()))
        types = game.settings.get("types")
        self._types = types if isinstance(types, Map) else Map(game.settings.at)
        self._missed_fields = cache(self._find_missed_fields)

    def report_unused(self, problems: Problems) -> None:
        """Layouts, and keys under `types`, that nothing uses."""
        for name, near in self._stray_layouts():
            hint = f'did you mean "{near}"? If not, give it a name that is less alike'
            problems.error("unused-layout", f"no card is drawn by {quoted(name)}", self.layouts.unused[name], hint)
        special = (*BUILT_IN, "color", "icon")
        for fields in self._types.values():
            for key in (key for key in fields if field_name(key) not in (*special, *self._declared)):
                near = next((name for name in special if _is_slip(field_name(key), name)), "")
                if near and not self._is_named(field_name(key)):
                    message = f"{quoted(key)} is taken for an ordinary field"
                    hint = f'did you mean "{near}"? If not, give it a name that is less alike'
                    problems.error("unknown-field", message, fields.key_place(key), hint)

    def on(self, card: Card, layout: Element) -> Iterator[Problem]:
        """For a card's front."""
        fields = card.fields
        if icon := self.built_in.unknown_icon(card, layout.holds_design, layout.reads):
            message = f"there is no icon {quoted(icon)} for {quoted(card.name)}"
            hint = self.built_in.icons.hint(icon)
            if hint.startswith("did you mean"):
                yield Problem("error", "unknown-name", message, fields.place("icon"), hint, card.name)
            else:  # As with art that is not drawn yet.
                message, hint = f"{message}, so it has the usual one", "add its picture under icons: in game.yaml"
                yield Problem("warning", "missing-art", message, fields.place("icon"), hint, card.name)
        for printed, other in self._missed_fields(layout):
            if fields.get(other, "") != "":
                given, wanted = (quoted(self.game.pool.labels.get(name, name)) for name in (other, printed))
                message = f"{quoted(card.name)} has {given}, and its layout prints {wanted}"
                hint = "if they are one, spell them alike; if not, give them names that are less alike"
                yield Problem("error", "misspelt-field", message, fields.place(other), hint, card.name)
        if card in self._stray_types:
            message = f"only {quoted(card.name)} has the type {quoted(fields['type'])}, so it lacks the usual design"
            hint = f'did you mean "{self._stray_types[card]}"? If not, list the type under types in game.yaml'
            yield Problem("error", "misspelt-field", message, fields.place("type"), hint, card.name)

    def _stray_layouts(self) -> Iterator[tuple[str, str]]:
        game, own = self.game, set(map(field_name, self.layouts.own))
        types = list(game.pool.values_of("type"))[:_MOST_COMPARED] if own else []
        pieces = (piece.key for piece in game.pieces if "layout" not in piece.written)
        wanted = ["card", "back", *map(field_name, (*types, *pieces))]
        for name in self.layouts.unused:
            near = next((other for other in wanted if other not in own and _is_slip(field_name(name), other)), None)
            if near and field_name(name) not in wanted and not self._is_called_for(name):
                yield name, near

    def _is_called_for(self, layout: str) -> bool:
        game = self.game
        named = {game.back, *(deck.back for deck in game.decks), *(piece.key for piece in game.pieces)}
        for piece, key in product(game.pieces, ("layout", "back")):
            named.update((piece.fixed.get(key, ""), *(piece.rows.values_of(key).values() if piece.rows else ())))
        for key in (key for key in game.pool.labels if "layout" in key or "back" in key):  # In any language.
            named.update(game.pool.values_of(key).values())
        return layout in named or any(f"{quote}{layout}{quote}" in text for text in self.documents for quote in "'\"")

    @cached_property
    def documents(self) -> list[str]:
        """They may show a layout as a diagram."""
        folder, texts = self.game.folder, []
        names = {path.name for path in folder.path.glob(f"{glob.escape(folder.prefix)}*.md")}
        for name in names.union(*(own.values() for own in self.game.documents.values())):
            with Problems().catching():
                texts.append(document_text(folder.locate(name)))
        return texts

    def _is_named(self, field: str) -> bool:
        """Whether a layout asks for the field by this name."""
        for name in self.layouts.own:
            with Problems().catching():
                if any(field_name(read or "") == field for _, read in self.layouts.get(name).reads):
                    return True
        return False

    def _find_missed_fields(self, layout: Element) -> list[tuple[str, str]]:
        """Each field that it prints, with another spelling that some cards have in its place."""
        if layout.prints_all:
            return []
        pool = self.game.pool
        printed = sorted({field_name(name) for variable, name in layout.reads if variable == "card" and name})
        others = [name for name in pool.labels if name not in printed and name not in pool.twins][:_MOST_COMPARED]
        return [
            (name, other)
            for name in printed
            for other in others
            if are_alike(name, other)
            and not {name, other} <= self._declared
            and not any(name in card.fields.spots and other in card.fields.spots for card in pool.cards)
        ]

    @cached_property
    def _stray_types(self) -> dict[Card, str]:
        """Cards that just miss a type which has a layout or fields of its own, and have neither themselves."""
        designed = {*map(field_name, self.layouts.own), *map(field_name, self._types)}
        if not designed or "type" in self._declared:
            return {}
        return {
            card: near
            for card, near in stray_types(self.game.pool)
            if field_name(near) in designed and field_name(as_text(card.fields["type"])) not in designed
        }


def _is_slip(name: str, meant: str) -> bool:
    return name != meant and (are_alike(name, meant) or is_typo(name, meant))
