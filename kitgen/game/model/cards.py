"""Cards, and the pool that finds them by name or id."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from kitgen import limits
from kitgen.diagnostics import Invalid, Place, Problems, closest, quoted, suggest
from kitgen.game.model.fields import Field, check_fields, split_list
from kitgen.game.model.names import NameIndex
from kitgen.read.source.keys import read_copies
from kitgen.read.source.values import Bracketed, Map, as_list, as_text, field_name, fold, number
from kitgen.read.tables.cells import is_error
from kitgen.read.tables.columns import is_name, words
from kitgen.read.tables.table import Table

# Fields that tell kitgen what to do, which every card may have.
BUILT_IN = ("name", "id", "copies", "layout", "back", "card_size")


@dataclass(frozen=True, eq=False, slots=True)
class Card:
    """`fields` holds every value as typed, the name among them. Its rules text stands under each of `text_fields`."""

    name: str
    id: str | None
    copies: int
    fields: Map
    text_fields: tuple[str, ...] = ()

    @property
    def place(self) -> Place:
        return self.fields.at

    @property
    def is_blank(self) -> bool:
        """A card to write on, which has only a type."""
        return "name" not in self.fields


@dataclass(frozen=True, eq=False)
class Pool:
    """`labels` has each field's printed label. `twins` are fields that also stand under their role's name.

    `half_twins` do so in some tables only, and `unused` are the roles that the user has given to no column.
    `hidden` fields are private in some table, and only rules and the game's own layouts may use them.
    """

    cards: tuple[Card, ...]
    labels: dict[str, str]
    twins: frozenset[str]
    known: frozenset[str]
    half_twins: frozenset[str] = frozenset()
    unused: frozenset[str] = frozenset()
    hidden: frozenset[str] = frozenset()

    @cached_property
    def names(self) -> NameIndex[Card]:
        return NameIndex(self.cards)

    def find(self, name: str) -> Card | None:
        return self.names.find(name)

    def nearest(self, name: str, cutoff: float = 0.6) -> Card | None:
        return self.names.nearest(name, cutoff)

    def require(self, name: str) -> Card:
        if card := self.find(name):
            return card
        near = self.nearest(name)
        hint = f'did you mean "{near.name}"?' if near else "check the spelling, or add the card to the game"
        raise Invalid(f"there is no card {quoted(name)}", hint, "unknown-card")

    def values_of(self, field: str) -> dict[str, str]:
        """The values that cards hold in a field, as typed, by their folded form."""
        if field not in self._values:
            items = (as_text(item) for card in self.cards for item in as_list(card.fields.get(field)))
            self._values[field] = {fold(item): item for item in items}
        return self._values[field]

    @cached_property
    def _values(self) -> dict[str, dict[str, str]]:
        return {}

    def field(self, name: str) -> str:
        if field_name(name) not in self.known:
            raise Invalid(f"no card has the field {quoted(name)}", suggest(name, sorted(self.known)), "unknown-field")
        return field_name(name)


def build_pool(files: list[Table], declared: dict[str, Field], types: Map, problems: Problems) -> Pool:
    """`types` gives the cards of each type their default fields."""
    defaults = {fold(name): {field_name(k): v for k, v in fields.items()} for name, fields in types.items()}
    lists = words("lists").difference(declared) | {name for name, rule in declared.items() if rule.kind == "list"}
    labels: dict[str, str] = {}
    twins: set[str] = set()
    plain: set[str] = set()
    private: set[str] = set()
    cards: list[Card] = []
    named: list[Card] = []
    for file in files:
        # Where the game declares both `text` and `abilities`, say, the second is no stand-in for the first.
        apart = {role for role, field in file.roles.items() if {role, field} <= declared.keys() - set(BUILT_IN)}
        renamed = {role: field for role, field in file.roles.items() if role != field and role not in apart}
        displaced = {role: _spare_name(role, file) for role in renamed if role in file.labels}
        labels |= {displaced.get(name, name): label for name, label in file.labels.items()}
        labels |= {role: file.labels[field] for role, field in renamed.items()}
        twins |= set(renamed.values()).difference(displaced)
        plain |= file.labels.keys() - renamed.values()
        free = {*BUILT_IN, *renamed, *(f for role, f in renamed.items() if role in declared or role in BUILT_IN)}
        hidden = frozenset(displaced.get(name, name) for name in file.hidden.difference(file.roles.values()))
        free |= file.added | hidden
        private |= hidden
        source = file.roles.get("text", "")
        is_told = source and source not in file.hidden
        texts, made = (("text", source) if "text" in renamed else (source,)) if is_told else (), []
        for entries in file.cards:
            _give_roles(entries, renamed, displaced)
            for name in lists.intersection(entries):
                entries[name] = split_list(entries[name])
            with problems.catching(entries.at):
                made.append(card := _card(entries, file, texts, problems))
                entries.hidden = _hidden(entries, hidden)
                inherited = defaults.get(fold(as_text(entries.get("type"))), {}) if defaults else {}
                entries.update({name: value for name, value in inherited.items() if entries.get(name, "") == ""})
                if declared and not card.is_blank:
                    check_fields(entries, declared, free | set(inherited), card.name, problems)
        cards += (made := _with_equals_as_copies(made))
        # Where no column is meant for names, it is no mistake that two cards have the same.
        by_header = is_name(file.roles.get("name", "name"))
        named += (card for card in made if card.id or (by_header and card.fields.get("name")))
    limits.enforce(len(cards), limits.CARDS, "cards")
    labels |= {name: name for fields in defaults.values() for name in fields if name not in labels}
    labels |= {name: rule.label for name, rule in declared.items() if rule.label}
    known = frozenset((*BUILT_IN, *labels, *declared))
    _share_known(cards, known)
    _check_repeats(named, problems)
    closed = frozenset(role for file in files for role, header in file.reading.columns.items() if not header)
    unused, half_twins = closed.difference(*(file.roles for file in files)), frozenset(twins & plain)
    return Pool(tuple(cards), labels, frozenset(twins - plain), known, half_twins, unused, frozenset(private))


def _spare_name(role: str, table: Table) -> str:
    """For a column called Cost, say, where another is the cost."""
    return next(name for number in range(2, limits.COLUMNS + 3) if (name := f"{role}_{number}") not in table.labels)


def _hidden(entries: Map, columns: frozenset[str]) -> frozenset[str]:
    """The hidden columns; and the cells that are only a dash, by which a designer says that there is no such value."""
    if "-" not in (values := entries.values()) and "~" not in values and "–" not in values:
        return columns
    return columns | {name for name, value in entries.items() if value in ("-", "~", "–") and name != "name"}


def _with_equals_as_copies(cards: list[Card]) -> list[Card]:
    merged: list[Card] = []
    places: dict[str, list[int]] = {}
    for card in cards:
        namesakes = places.setdefault(card.name, [])
        # Looking back only so far keeps a file of one name fast.
        equal = next((i for i in namesakes[-100:] if merged[i].fields == card.fields), None) if namesakes else None
        if equal is None:
            namesakes.append(len(merged))
            merged.append(card)
        else:
            merged[equal] = replace(merged[equal], copies=merged[equal].copies + card.copies)
    return merged


def _give_roles(entries: Map, renamed: dict[str, str], displaced: dict[str, str]) -> None:
    moves = list(renamed.items()) + [(spare, name) for name, spare in displaced.items()]
    found = [(new, entries[old], entries.spots.get(old)) for new, old in moves if old in entries]
    for name in displaced:
        entries.pop(name, None)
    for name, value, spot in found:
        entries[name] = value
        if spot:  # A default has none.
            entries.spots[name] = spot


def _card(entries: Map, file: Table, texts: tuple[str, ...], problems: Problems) -> Card:
    name = entries.get("name", "")
    if not isinstance(name, str):
        raise Invalid("this card's name is not plain text", "put the name in quotes")
    if not name and file.grid is not None:
        name = f"({as_text(entries.get('type')) or 'nameless'})"
    if not name.strip():
        near = closest("name", [key for key in entries if field_name(key) != "name"], 0.7)
        raise Invalid(
            "this card has no name", f'is "{near}" meant to be "name"?' if near else 'add "name: …"', "no-name"
        )
    copies = 1
    count = entries.get("copies", "")
    is_reported = file.grid is not None and is_error(count)
    if "copies" in file.roles and not is_reported and (count != "" or number(count) is not None):
        with problems.catching(entries.place("copies"), name):
            wanted = read_copies(as_text(count if number(count) is None else number(count)))
            limits.enforce(wanted, limits.COPIES_OF_A_CARD, "copies of a card", "lower the count")
            copies = wanted
    text = entries.get("text")
    if isinstance(text, Bracketed) and len(text) == 1:
        message = f"the text of {quoted(name)} is read as a list, so its [ ] are not printed"
        problems.error("yaml", message, entries.place("text"), "put the text in quotes", card=name)
    identity = str(as_text(entries.get("id"))) if file.reading.columns.get("id") != "" else ""
    return Card(str(name), identity or None, copies, entries, texts)


def _share_known(cards: Iterable[Card], known: frozenset[str]) -> None:
    """Tells each card, and each record inside one, which fields its fellows have."""
    inner: dict[str, set[str]] = {}
    for card in cards:
        card.fields.known = known
        for name, value in card.fields.items():
            if type(value) is not str:
                for item in as_list(value):
                    if isinstance(item, Map):
                        fellows = inner.setdefault(name, set())
                        if item.known is not fellows:
                            fellows.update(item, item.known)
                        item.known = fellows


def _check_repeats(cards: Iterable[Card], problems: Problems) -> None:
    seen: dict[tuple[bool, str], Card] = {}
    for card in cards:
        first = seen.setdefault((card.id is None, card.id or card.name), card)
        if first is not card:
            more: dict[str, Any] = {"card": card.name, "related": ((first.place, "the first is here"),)}
            if card.id:
                hint = "change one; or, if this column holds no ids, pass --column id="
                more["options"] = ("--column", "id=")
                problems.error("duplicate-id", f"two cards have the id {quoted(card.id)}", card.place, hint, **more)
            else:
                hint = "both are printed, but a deck list must say which it means; give each an id"
                problems.warn("duplicate-name", f"two cards are called {quoted(card.name)}", card.place, hint, **more)
