from collections import Counter

import pytest

import kitgen

CAPTAIN = "1 Captain Ilyra Voss"
MAIN = "16 Scout Drone\n9 Solar Array"
EXTRA = "1 Solar Titan"


@pytest.fixture
def judge(tmp_path):
    def judge(captain=CAPTAIN, main=MAIN, extra=EXTRA):
        path = tmp_path / "deck.txt"
        path.write_text(f"Captain:\n{captain}\n\nMain:\n{main}\n\nExtra:\n{extra}\n", encoding="utf-8")
        return kitgen.validate("duelorya", [path], format="standard").decks[0]

    return judge


@pytest.fixture(scope="module")
def cards():
    return {card.name: card.fields for card in kitgen.load("duelorya").cards}


def assert_breaks(deck, rules):
    assert {finding.rule for finding in deck.findings} == rules
    assert deck.legal == (not rules)


@pytest.mark.parametrize(("size", "rules"), [(24, {"main"}), (25, set()), (26, {"main"})])
def test_the_main_deck_holds_exactly_25_cards(judge, size, rules):
    deck = judge(main=f"{size - 10} Scout Drone\n9 Solar Array\n1 Void Bolt")
    assert deck.sections["main"] == size
    assert_breaks(deck, rules)


@pytest.mark.parametrize(
    ("captain", "rules"),
    [
        ("", {"captain"}),
        (CAPTAIN, set()),
        ("2 Captain Ilyra Voss", {"captain"}),
        (f"{CAPTAIN}\n1 Captain Kael Umbra", {"captain"}),
    ],
)
def test_a_deck_has_exactly_one_captain(judge, captain, rules):
    assert_breaks(judge(captain=captain), rules)


@pytest.mark.parametrize(
    ("extra", "rules"),
    [("", set()), ("2 Solar Titan\n2 Black Sun", set()), ("3 Solar Titan\n2 Black Sun", {"extra"})],
)
def test_the_extra_deck_holds_at_most_four_cards(judge, extra, rules):
    assert_breaks(judge(extra=extra), rules)


@pytest.mark.parametrize(
    ("section", "name"),
    [
        *(("captain", name) for name in ("Grid Trooper", "Fusion Core", "Void Bolt", "Black Sun")),
        *(("main", name) for name in ("Captain Kael Umbra", "Black Sun")),
        *(("extra", name) for name in ("Captain Kael Umbra", "Grid Trooper", "Fusion Core", "Void Bolt")),
    ],
)
def test_each_section_refuses_the_other_types_by_name(judge, section, name):
    filler = "24 Scout Drone\n" if section == "main" else ""
    deck = judge(**{section: f"{filler}1 {name}"})
    assert_breaks(deck, {section})
    assert [list(finding.cards) for finding in deck.findings] == [[name]]


def test_there_is_no_limit_on_copies(judge):
    assert_breaks(judge(main="25 Scout Drone", extra="4 Black Sun"), set())


def test_both_sample_decks_are_legal_and_full():
    decks = kitgen.validate("duelorya").decks
    assert [deck.legal for deck in decks] == [True, True]
    assert [dict(deck.sections) for deck in decks] == [{"captain": 1, "main": 25, "extra": 4}] * 2


def test_the_samples_cover_all_five_types(cards):
    types = Counter(fields["type"] for fields in cards.values())
    assert types == {"Captain": 2, "Soldier": 16, "Resource": 8, "Event": 8, "Ascension": 8}


def test_each_card_has_its_own_icon_and_text(cards):
    for field in ("icon", "text"):
        assert len({fields[field] for fields in cards.values()}) == len(cards)


def test_each_card_has_just_the_numbers_of_its_type(cards):
    numbers = {
        "Captain": set(),
        "Soldier": {"cost", "attack", "life"},
        "Resource": {"power"},
        "Event": {"cost"},
        "Ascension": {"ascension_cost", "attack", "life"},
    }
    every = set().union(*numbers.values())
    for name, fields in cards.items():
        assert {field for field in every if fields.get(field)} == numbers[fields["type"]], name


def test_the_worked_fight_has_the_figures_of_the_published_example(cards):
    fighters = [(cards[name]["attack"], cards[name]["life"]) for name in ("Grid Trooper", "Shade Probe")]
    assert fighters == [("2", "3"), ("1", "2")]


def test_blackout_promises_no_sphere_beyond_the_rulebooks(cards):
    assert cards["Blackout"]["text"] == "Destroy an enemy Resource."


def test_a_resource_that_must_wait_says_so_with_the_figure_that_the_odds_read(cards):
    waiting = {name: fields["needs"] for name, fields in cards.items() if fields.get("needs")}
    assert waiting == {name: "2" for name, fields in cards.items() if "already have 2" in fields["text"]} != {}
