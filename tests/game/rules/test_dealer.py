import itertools
import random
from collections import Counter
from pathlib import Path

import pytest

import kitgen
from kitgen import limits
from kitgen.game.model.decks import Deck, Entry
from kitgen.game.rules.dealer import Dealer
from kitgen.game.rules.judge import judge_decks
from kitgen.game.rules.measure import PoolIndex
from kitgen.make.kit.decks import read_decks
from tests.support import built, examples, game, numbered, run, snapshot

INKS = ["Red", "Blue", "Green", "Gold", "Grey"]
POOL = [
    *(
        {"name": f"{ink} Hero", "type": "Hero", "ink": ink, "least": 20 + 5 * n, "reach": 6}
        for n, ink in enumerate(INKS)
    ),
    *({"name": f"Goal {n}", "type": "Goal", "ink": INKS[n % 5], "points": 1 + n % 3} for n in range(20)),
    *({"name": f"Unit {n}", "type": "Unit", "ink": INKS[n % 5], "cost": 1 + n % 4} for n in range(60)),
    {"name": "Dust", "type": "Spell", "limit": "unlimited"},
]


@pytest.fixture
def hasty(monkeypatch):
    monkeypatch.setattr(limits, "DEAL_STEPS", 30_000)


def dealt(source="game", count=10, *options):
    result = run("deal", source, "--count", count, "--seed", 1, *options)
    assert result.exit_code == 0, result.stderr
    files = sorted(Path("output", source, "dealt").glob("*.txt"))
    assert len(files) == count
    assert kitgen.validate(source, files, match=True).ok
    return read_decks(kitgen.load(source), files)


def with_format(text, cards=POOL):
    return game(cards, f"formats:\n  one: {text}")


@pytest.mark.parametrize(
    ("name", "sizes"),
    [("duelorya", [1, 25, 0]), ("oculto", [20]), ("seven-sides", [1, 52])],
)
def test_a_hundred_different_legal_decks_of_the_least_size(name, sizes):
    decks = dealt(name, 100)
    assert len({frozenset(deck.counts().items()) for deck in decks}) == 100
    assert {tuple(deck.sizes.values()) for deck in decks} == {tuple(sizes)}


def test_limits_that_the_leader_and_the_size_set():
    game(POOL, """
        formats:
          one:
            sections:
              hero: {exactly: 1, only: {type: Hero}}
              main: {min: "{{ hero.least }}", only: {type: [Goal, Unit]}}
            rules:
              copies: {per: name, max: 3}
              reach: {except: {ink: {shares: hero}}, sum: cost, max: "{{ hero.reach }}"}
              own-goals: {where: {type: Goal}, only: {ink: {shares: hero}}}
              points: {sum: points, exactly: "{{ 2 * (size.main // 5) }}"}
    """)  # fmt: skip
    decks = dealt(count=30)
    assert {deck.sizes["main"] for deck in decks} == {20, 25, 30, 35, 40}
    assert all(deck.sizes["main"] == int(next(iter(deck.counts("hero"))).fields["least"]) for deck in decks)


@pytest.mark.parametrize(
    ("format", "sizes"),
    [
        ("{sections: {main: {min: 8, max: 12}, side: {max: 3}}}", [8, 0]),
        ("{sections: {main: {max: 12}, side: {min: 2}}}", [12, 2]),
        ('{sections: {main: {min: 8}, side: {min: "{{ size.main // 2 }}"}}}', [8, 4]),
        ("{sections: {hero: {exactly: 1}, main: {}}, rules: {all: {exactly: 30}}}", [1, 29]),
        ("{rules: {a: {where: {type: Goal}, exactly: 3}, b: {where: {type: Unit}, min: 7}}}", [10]),
        ("{rules: {a: {where: {type: Goal}, min: 4}, b: {where: {ink: Red}, min: 4}}}", [4]),
        ("{sections: {main: {min: 2}}, rules: {a: {sum: cost, min: 20}}}", [5]),
        ("{sections: {main: {max: 9, only: {type: Hero}}}, rules: {a: {per: name, max: 1}}}", [5]),
        ("{sections: {main: {max: 12, only: {type: Unit}}}, rules: {a: {sum: cost, max: 14}}}", [12]),
        ("{sections: {main: {only: {cost: 3}}}, rules: {a: {sum: cost, max: 14}}}", [4]),
        ("{sections: {main: {exactly: 40}}, rules: {a: {distinct: ink, max: 2}, b: {per: name, max: 2}}}", [40]),
        ("{sections: {main: {exactly: 5}}, rules: {a: {distinct: ink, min: 5}}}", [5]),
        ("{sections: {main: {exactly: 120}}, rules: {a: {per: name, max: 1, own_limit: limit}}}", [120]),
        ("{sections: {main: {exactly: 30}}, rules: {a: {when: {type: Hero}, where: {type: Goal}, max: 0}}}", [30]),
        (
            "{sections: {main: {exactly: 30}}, rules: {a: {where: {type: Hero}, exactly: 1}, "
            "b: {only: {ink: {shares: {type: Hero}}}}}}",
            [30],
        ),
        ('{sections: {main: {exactly: 9, must: "{{ card.cost > 2 }}"}}}', [9]),
        ("{sections: {main: {min: 3}}, rules: {a: {min: 50, level: warning}}}", [3]),
    ],
)
def test_each_kind_of_rule_is_met_at_its_size(format, sizes):
    with_format(format)
    assert {tuple(deck.sizes.values()) for deck in dealt(count=5)} == {tuple(sizes)}


def test_decks_that_must_be_of_one_size_are():
    sections = '{hero: {exactly: 1, only: {type: Hero}}, main: {min: "{{ hero.least }}"}}'
    with_format(f"{{same_size: true, sections: {sections}}}")
    assert len({deck.sizes["main"] for deck in dealt()}) == 1


def chi_square(seen, weights):
    share = sum(seen[name] for name in weights) / sum(weights.values())
    return sum((seen[name] - share * weight) ** 2 / (share * weight) for name, weight in weights.items())


def test_boosters_are_even_and_follow_copies():
    weights = {
        "Rare": {f"Rare {n}": 1 + n % 2 for n in range(6)},
        "Common": {f"Common {n}": 1 + 3 * (n > 7) for n in range(11)},
    }
    cards = [{"name": name, "rarity": kind, "copies": n} for kind, by in weights.items() for name, n in by.items()]
    rules = "{rare: {where: {rarity: Rare}, exactly: 1}}"
    with_format(f"{{sections: {{main: {{exactly: 5}}}}, rules: {rules}}}", [*cards, {"name": "Cut", "copies": 0}])
    seen = Counter(card.name for deck in dealt(count=900) for card in deck.counts().elements())
    assert (sum(seen[name] for name in weights["Rare"]), seen["Cut"]) == (900, 0)
    # Chance exceeds these once in a thousand seeds, with 5 and 10 degrees of freedom.
    assert chi_square(seen, weights["Rare"]) < 20.5
    assert chi_square(seen, weights["Common"]) < 29.6


def test_a_seed_repeats_its_lists_and_a_new_deal_replaces_the_old():
    dealt("oculto", 3)
    first = snapshot("output")
    dealt("oculto", 2)
    assert snapshot("output").items() < first.items()
    said = run("deal", "oculto", "-o", "free").stdout
    run("deal", "oculto", "-o", "again", "--seed", said.split("--seed ")[1].split(":")[0])
    assert snapshot("free") == snapshot("again")
    assert not snapshot("free").items() & first.items()


def test_a_dealt_list_names_each_printing_and_prints():
    cards = [{"name": "Rat", "id": "r1"}, {"name": "Rat", "id": "r2"}, {"name": "Wishes"}, {"name": "2 Wishes"}]
    cards = [card | {"key": n} for n, card in enumerate(cards)]
    with_format("{rules: {each: {per: key, exactly: 2}}}", cards)
    [deck] = dealt(count=1)
    assert list(deck.counts().values()) == [2, 2, 2, 2]
    assert len(built(decks=[deck.file]).fronts) == 8


@pytest.mark.parametrize(
    ("rules", "named"),
    [
        ("few: {where: {type: Hero}, min: 6}, single: {per: name, max: 1}", 'rules "few" and "single" are'),
        ("need: {where: {type: Hero}, min: 1}, ban: {where: {type: Hero}, max: 0}", 'rules "need" and "ban" are'),
        ("rich: {sum: cost, min: 41}", 'rules "main" and "rich" are'),
    ],
)
def test_where_no_deck_is_found_the_rules_in_the_way_are_named(hasty, rules, named):
    with_format(f"{{sections: {{main: {{exactly: 10}}}}, rules: {{fine: {{where: {{ink: Red}}, max: 9}}, {rules}}}}}")
    result = run("deal", "game")
    assert (result.exit_code, named in result.stderr, Path("output").exists()) == (1, True, False)


def test_wrong_requests_get_a_hint():
    game(numbered(3))
    assert "does not say how many cards" in run("deal", "game").stderr
    assert run("deal", "game", "--count", 0).exit_code == run("deal", "game", "--format", "x").exit_code == 2
    with_format("{sections: {main: {min: 99999}}}")
    assert "limit of 2,000 cards" in run("deal", "game").stderr


def random_rule(rng):
    field, value = rng.choice([("ink", rng.choice(INKS[:3])), ("cost", rng.randint(1, 3))])
    where = rng.choice(["", f"where: {{{field}: {value}}}, ", f"except: {{{field}: {value}}}, "])
    when = rng.choice(["", "", "", f"when: {{name: C{rng.randrange(5)}}}, "])
    measure = rng.choice(["", "per: name, ", "per: ink, ", "sum: cost, ", "distinct: ink, "])
    bound = f"{rng.choice(['min', 'max', 'max', 'exactly'])}: {rng.randint(0, 7 if 'sum' in measure else 3)}"
    return "{" + when + where + rng.choice([measure + bound] * 5 + ["only: {ink: {shares: {cost: 1}}}"]) + "}"


@pytest.mark.parametrize("seed", range(40))
def test_a_deck_is_dealt_whenever_trying_them_all_finds_one(hasty, seed):
    rng = random.Random(seed)
    cards = [{"name": f"C{n}", "ink": INKS[n % 3], "cost": rng.randint(1, 3)} for n in range(5)]
    rules = ", ".join(f"r{n}: {random_rule(rng)}" for n in range(3))
    loaded = kitgen.load(with_format(f"{{sections: {{main: {{exactly: 4}}}}, rules: {{{rules}}}}}", cards))
    format = loaded.formats["one"]

    def is_legal(entries):
        return judge_decks(loaded, [Deck("", "", format, tuple(entries))])[0].legal

    every = itertools.combinations_with_replacement(loaded.cards, 4)
    dealer = Dealer(PoolIndex(loaded.pool, loaded.values), format, loaded.cards)
    if any(is_legal(Entry(card, 1, "main", 1) for card in deck) for deck in every):
        assert is_legal(dealer.deal(rng))
    else:
        with pytest.raises(kitgen.KitgenError, match="in the way"):
            dealer.deal(rng)


def test_the_manuals_booster_and_its_command():
    blocks = [text for _, text in examples("deck-rules.md")]
    rarities = [card | {"rarity": "Rare" if n < 3 else "Common"} for n, card in enumerate(numbered(12))]
    game(rarities, next(text for text in blocks if "  booster:" in text))
    for deck in dealt():
        assert sorted(card.fields["rarity"] for card in deck.counts()) == ["Common"] * 4 + ["Rare"]
    command, *said = next(text for text in blocks if text.startswith("$ kitgen deal")).splitlines()
    assert run(*command.split()[2:]).stdout.replace("\\", "/").splitlines() == said
    assert run(*said[1].split("kitgen ")[1].split(), "--only", "cards").exit_code == 0
