"""Random rules and decks, judged by kitgen and by the plainest judge that could be written."""

from hypothesis import given, settings
from hypothesis import strategies as st

import kitgen
from tests.support import game, write

POOL = [
    {"name": name, "ink": ink, "cost": cost, "type": kind} | ({"limit": limit} if limit else {})
    for name, ink, cost, kind, limit in [
        ("A", ["r"], 0, "x", 0), ("B", ["r", "g"], 1, "x", 1), ("C", [], 2, "y", 0),
        ("D", ["g"], 3, "y", 3), ("E", ["b"], 2, "x", 0),
    ]
]  # fmt: skip
tests = {
    "ink": st.sampled_from(["r", ["g", "b"], {"shares": "side"}, {"within": "side"}]),
    "cost": st.sampled_from([2, {"min": 1}, {"min": 1, "max": 2}]),
    "type": st.sampled_from("xy"),
}
filters = st.lists(st.fixed_dictionaries({}, optional=tests).filter(bool), min_size=1, max_size=2)
rules = st.builds(
    lambda *parts: {key: value for part in parts for key, value in part.items()},
    st.fixed_dictionaries(
        {}, optional={"in": st.sampled_from(["main", "side"]), "where": filters, "except": filters, "when": filters}
    ),
    st.sampled_from([{}, {"per": "name"}, {"per": "ink"}, {"per": "type"}, {"per": "name", "own_limit": "limit"}]),
    st.sampled_from([{}, {"sum": "cost"}, {"distinct": "ink"}]),
    st.one_of(*(st.fixed_dictionaries({key: st.integers(0, 4)}) for key in ("min", "max", "exactly"))),
) | st.fixed_dictionaries({"only": filters}, optional={"where": filters})
decks = st.lists(st.tuples(st.sampled_from(["main", "side"]), st.sampled_from(POOL)), min_size=1, max_size=7)


def values(card, field):
    return card[field] if isinstance(card[field], list) else [card[field]]


def passes(card, field, test, deck):
    if not isinstance(test, dict):
        return bool(set(values(card, field)) & set(test if isinstance(test, list) else [test]))
    theirs = {value for section, other in deck if section == "side" for value in values(other, field)}
    if "shares" in test:
        return bool(set(values(card, field)) & theirs)
    if "within" in test:
        return set(values(card, field)) <= theirs
    return test["min"] <= card[field] <= test.get("max", 99)


def is_legal(rule, deck):
    def matches(card, key):
        return any(all(passes(card, f, test, deck) for f, test in clause.items()) for clause in rule.get(key, []))

    def picked(card):
        return ("where" not in rule or matches(card, "where")) and not matches(card, "except")

    if "when" in rule and not any(matches(card, "when") for _, card in deck):
        return True
    chosen = [card for section, card in deck if rule.get("in", section) == section and picked(card)]
    if "only" in rule:
        return all(matches(card, "only") for card in chosen)
    per = rule.get("per")
    for group in {value for card in POOL if picked(card) for value in values(card, per)} if per else [None]:
        members = [card for card in chosen if not per or group in values(card, per)]
        found = len(members)
        if "sum" in rule:
            found = sum(card["cost"] for card in members)
        if "distinct" in rule:
            found = len({ink for card in members for ink in card["ink"]})
        low, high = rule.get("exactly", rule.get("min", 0)), rule.get("exactly", rule.get("max", 99))
        if "own_limit" in rule and members:
            high = members[0].get("limit", high)
        if not min(low, high) <= found <= high:
            return False
    return True


@settings(max_examples=300)
@given(rules, st.lists(decks, min_size=4, max_size=4))
def test_the_engine_agrees_with_brute_force(rule, some_decks):
    game(POOL)
    write(
        "game/game.yaml", {"title": "T", "formats": {"f": {"sections": {"main": {}, "side": {}}, "rules": {"r": rule}}}}
    )
    files = [write(f"{n}.txt", "".join(f"{s}:\n1 {c['name']}\n" for s, c in deck)) for n, deck in enumerate(some_decks)]
    assert [deck.legal for deck in kitgen.validate("game", files).decks] == [is_legal(rule, d) for d in some_decks]
