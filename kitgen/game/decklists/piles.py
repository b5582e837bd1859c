"""A pile: a deck that holds every card which matches a filter, and so needs no list."""

from collections.abc import Mapping
from typing import Any

from kitgen.diagnostics import Invalid, Place, Problems, has_errors, quoted
from kitgen.game.model.decks import Deck, Entry
from kitgen.game.model.filter_reader import FilterReader
from kitgen.game.model.filters import PoolValues
from kitgen.game.model.formats import Format, open_format
from kitgen.game.model.value_check import ValueCheck


def read_pile(
    given: Mapping[str, Any], format: Format | None, place: Place, held: PoolValues, problems: Problems
) -> Deck:
    """`given` has the keys of its entry under `decks`, which is at `place`."""
    if "file" in given:
        raise Invalid("this deck has both a file and where", "keep the one that says which cards it holds")
    if not given.get("name", "").strip():
        raise Invalid("this pile has no name", 'add one, such as "name: Events"', "missing-key")
    owner, found = f"the pile {quoted(given['name'])}", Problems()
    wanted = FilterReader(held, (), found).read(given["where"], place)
    if wanted.sources:
        raise Invalid(f"{owner} cannot use shares or within", "name the values, as in {type: Event}")
    found.extend(ValueCheck(held, owner, place, given.get("expect", ())).filter(wanted))
    problems.extend(found)
    cards = [] if has_errors(found) else list(filter(wanted.matches, held.pool.cards))
    if not (cards or has_errors(found)):
        raise Invalid(f"no card belongs to {owner}", "all the fields under where must match", "empty")
    rules = format or open_format(place)
    entries = tuple(Entry(card, card.copies, rules.home(card), place.line) for card in cards if card.copies)
    looks = {key: given[key] for key in ("back", "color", "icon") if key in given}
    return Deck(given["name"], place.file, rules, entries, pile=place, is_format_given=bool(format), **looks)
