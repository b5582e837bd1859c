"""The game's cards as the deck builder offers them, worked out once for each reading of the game."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from kitgen.diagnostics import Invalid
from kitgen.draw.frame import Frame
from kitgen.draw.layout.face_builder import FaceBuilder
from kitgen.game.decklists.reader import DeckReader
from kitgen.game.model.cards import BUILT_IN, Card
from kitgen.game.model.columns import MACHINERY, Columns
from kitgen.game.model.decks import Deck
from kitgen.game.model.filters import texts_in
from kitgen.game.model.formats import Format, Rule
from kitgen.game.rules.measure import DeckCheck, PoolIndex
from kitgen.make.kit.plan import Plan
from kitgen.preview.design.sketch import fresh_faces
from kitgen.preview.snapshot.game import Snapshot
from kitgen.preview.snapshot.tiles import Tile
from kitgen.read.source.compare import amount, is_dash
from kitgen.read.source.values import as_text

Data = dict[str, object]
_MOST_VALUES = 80
_LONGEST_VALUE = 40
_FIRST = ("type", "cost", "color")
_NO_GROUPS = (*BUILT_IN, "text", "flavor", "art", "icon")


class Group(NamedTuple):
    """A column whose few values sort the cards. `role` is the name that kitgen knows it by, if it has one."""

    field: str
    role: str
    label: str
    values: list[str]
    is_number: bool


class CardPool:
    def __init__(self, snapshot: Snapshot, plan: Plan) -> None:
        self.snapshot, self.plan, self.game = snapshot, plan, plan.game
        self.reader = DeckReader(self.game.pool, self.game.formats)
        self._barred: dict[object, list[int]] = {}

    @cached_property
    def keys(self) -> dict[Card, str]:
        """They outlast a save that adds or moves other cards."""
        named = self.game.pool.names.by_name
        return {
            card: f"{name}\n{number}" if len(cards) > 1 else name
            for name, cards in named.items()
            for number, card in enumerate(cards)
            if not card.is_blank
        }

    @cached_property
    def cards(self) -> list[Card]:
        return [card for card in self.game.cards if card in self.keys]

    @cached_property
    def _by_key(self) -> dict[str, Card]:
        return {key: card for card, key in self.keys.items()}

    def card(self, key: str) -> Card:
        if key not in self._by_key:
            raise Invalid("this card has just left the game", "look at the cards again", "unknown-card")
        return self._by_key[key]

    @cached_property
    def groups(self) -> list[Group]:
        """Type, cost and colour come first, under the names that the designer gave their columns."""
        pool, labels = self.game.pool, Columns(self.game).labels
        twins = {role: twin for role in pool.labels for twin in pool.twins if self._is_twin(role, twin)}
        roles = {twin: role for role, twin in twins.items()}
        found = []
        for field in dict.fromkeys(twins.get(name, name) for name in (*_FIRST, *pool.labels)):
            role = roles.get(field, field)
            if role in _NO_GROUPS or field in pool.hidden:
                continue
            held = Counter(text for card in self.cards for text in texts_in(card, field) if not is_dash(text))
            is_few = role in _FIRST or len(held) <= min(_MOST_VALUES, held.total() * 0.75)
            if held and is_few and all(len(text) <= _LONGEST_VALUE and not MACHINERY.fullmatch(text) for text in held):
                values = sorted(held, key=lambda text: (amount(text) is None, amount(text) or 0, text.casefold()))
                is_number = sum(amount(text) is not None for text in held) * 2 > len(held)
                found.append(Group(field, role, labels.get(field, field.capitalize()), values, is_number))
        return found

    def _is_twin(self, role: str, twin: str) -> bool:
        """Whether it is the role's one column, as Faction may be the colour."""
        pool = self.game.pool
        if role == twin or twin in pool.half_twins or pool.labels.get(twin) != pool.labels[role]:
            return False
        return role not in pool.twins and all(card.fields.get(role) == card.fields.get(twin) for card in self.cards)

    def described(self, generation: int) -> Data:
        """The kit's picture will not do where it has a deck's name or red band. Others are drawn when looked at."""
        width, height = self.plan.faces.size
        cards = []
        for number, card in enumerate(self.cards):
            tile = self._tiles.get(card, {})
            own = f"/decks/card/{tile.get('front', generation)}/{number}"
            cards.append({
                "key": self.keys[card],
                "name": card.name,
                "picture": tile["front"] if tile and not tile["deck"] else own,
                "ratio": round(tile.get("width", width) / tile.get("height", height), 3),
                "words": tile.get("words") or " ".join(as_text(card.fields.get(name)) for name in card.text_fields),
                "values": [texts_in(card, group.field) for group in self.groups],
            })  # fmt: skip
        return {"cards": cards, "groups": [group._asdict() for group in self.groups]}

    @cached_property
    def _tiles(self) -> dict[Card | None, Tile]:
        return {one.card: one.tile for one in self.snapshot.sections.get("Cards", [])}

    @cached_property
    def _faces(self) -> FaceBuilder:
        """For the cards that the kit leaves out, whose faults are not the kit's."""
        return fresh_faces(self.plan)

    def frame(self, number: int) -> Frame:
        card = self.cards[number]
        return (self.plan.faces if card in self._tiles else self._faces).front(card).frame

    def has_a_choice(self, format: Format) -> bool:
        """Whether some card fits in more than one section."""
        return any(sum(format.accepts(name, card) for name in format.sections) > 1 for card in self.cards)

    def barred(self, deck: Deck) -> list[int]:
        """The places among `cards` of those that no section may hold, with this deck's leader."""
        format = deck.format
        leads = {name for rule in format.all_rules for filter in rule.filters for name in filter.sections()}
        leaders = frozenset((entry.card, entry.section) for entry in deck.entries if entry.section in leads)
        if (format, leaders) not in self._barred:
            check = DeckCheck(PoolIndex(self.game.pool, self.game.values), deck.entries, format)
            rules = list(_rules_of_single_cards(deck))
            by_section = {name: [r for r in rules if name in (r.sections or (name,))] for name in format.sections}
            # Once a leader is chosen, the other leaders are not what one looks for.
            open_to = [own for name, own in by_section.items() if name not in {section for _, section in leaders}]
            held = {card for card, _ in leaders}
            self._barred[format, leaders] = [
                number
                for number, card in enumerate(self.cards)
                if card not in held and all(any(_refuses(r, card, check) for r in own) for own in open_to or [[]])
            ]
        return self._barred[format, leaders]


def _rules_of_single_cards(deck: Deck) -> Iterator[Rule]:
    """Those whose verdict on a card depends on nothing in the deck but the leader that it has."""
    filled = {name for name, size in deck.sizes.items() if size} - {deck.format.main}
    for rule in deck.format.all_rules:
        sources = {source for filter in rule.filters for source in filter.sources}
        if rule.level == "error" and not rule.when and sources <= filled:
            yield rule


def _refuses(rule: Rule, card: Card, check: DeckCheck) -> bool:
    is_ban = rule.max == 0 and not (rule.sum or rule.distinct or rule.own_limit)
    return check.picks(rule, card) and (is_ban or bool(rule.only and not rule.only.matches(card, check.peers)))
