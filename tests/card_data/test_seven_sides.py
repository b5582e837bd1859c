import shutil
from collections import Counter
from pathlib import Path

import pytest

import kitgen

GAME = "seven-sides"
FOLDER = Path(__file__).parents[2] / "card_data" / GAME
DUCTORS = ["Aurelia the Consul", "Cassian the Smith", "Tullia the Vestal", "Livia the Seer"]


@pytest.fixture(scope="module")
def cards():
    return {card.name: card.fields for card in kitgen.load(GAME).cards}


@pytest.fixture
def broken(tmp_path):
    """The rules broken by a list of these cards, made up to `size` with plain Potentia."""

    def judge(held=None, size=52, ductors=DUCTORS[:3]):
        held = {"Canis Custos": 1} if held is None else held
        deck = {**held, "Potentia Solis": size - sum(held.values())}
        path = tmp_path / "list.txt"
        lines = ["Tribunalia:", *ductors, "Deck:", *(f"{count} {name}" for name, count in deck.items())]
        path.write_text("\n".join(lines), encoding="utf-8")
        result = kitgen.validate(GAME, [path], format="standard").decks[0]
        assert result.legal == (not result.findings)
        return {finding.rule for finding in result.findings}

    return judge


@pytest.mark.parametrize(("size", "rules"), [(51, {"deck"}), (52, set()), (80, set()), (81, {"deck"})])
def test_a_deck_holds_52_to_80_cards_besides_its_ductors(broken, size, rules):
    assert broken(size=size) == rules


@pytest.mark.parametrize(
    ("name", "limit"),
    [("Equus Solis", 4), ("Fulmen Iovis", 1), ("Vespertilio", 7), ("Corona Ardens", 2), ("Stella Cadens", 3)],
)
def test_a_card_may_reach_its_limit_and_not_pass_it(broken, name, limit):
    assert broken({"Canis Custos": 1, name: limit}) == set()
    assert broken({"Canis Custos": 1, name: limit + 1}) == {"copies"}


def test_plain_potentia_have_no_limit(broken):
    assert broken({"Canis Custos": 1, "Potentia Lunae": 39}, size=80) == set()


@pytest.mark.parametrize(("count", "rules"), [(0, {"tribunalia"}), (1, set()), (3, set()), (4, {"tribunalia"})])
def test_the_tribunalia_seats_one_to_three_ductors(broken, count, rules):
    assert broken(ductors=DUCTORS[:count]) == rules


def test_a_character_is_seated_once_whatever_the_version(broken):
    assert broken(ductors=["Aurelia the Eclipsed", "Cassian the Smith"]) == set()
    assert broken(ductors=["Aurelia the Eclipsed", "Aurelia the Consul"]) == {"characters"}
    assert broken(ductors=["Cassian the Smith", "Cassian the Smith"]) == {"characters"}


def test_a_ductor_may_not_be_in_the_deck(broken):
    assert broken({"Canis Custos": 1, "Livia the Seer": 1}) == {"deck"}


def test_only_ductors_sit_on_the_tribunalia(broken):
    assert broken(ductors=["Cassian the Smith", "Equus Solis"]) == {"tribunalia"}


def test_a_deck_needs_a_basis_and_a_progressus_will_not_do(broken):
    assert broken({"Canis Custos": 1}) == set()
    assert broken({"Cerberus Vigil": 4}) == {"basis", "progressus"}


@pytest.mark.parametrize(
    ("rule", "legal", "illegal"),
    [
        ("fighters", "type: Phantouras, category: Basis, life: 1", "type: Phantouras, category: Basis"),
        ("ductors", "type: Ductor, character: Remus, life: 12", "type: Ductor, character: Remus, life: 13"),
        ("ductors", "type: Ductor, character: Remus, life: 1", "type: Ductor, life: 1"),
        ("categories", "type: Phantouras, life: 1, category: Basis", "type: Phantouras, life: 1"),
        (
            "categories",
            "type: Phantouras, life: 1, category: Progressus, basis: Vespertilio",
            "type: Phantouras, life: 1, category: Progressus",
        ),
        (
            "bases",
            "type: Phantouras, life: 1, category: Progressus, basis: Apis Aurea",
            "type: Phantouras, life: 1, category: Progressus, basis: Monoceros",
        ),
    ],
)
def test_a_new_card_must_meet_the_pool_rules(tmp_path, rule, legal, illegal):
    def problems(fields, folder):
        game = shutil.copytree(FOLDER, tmp_path / folder)
        with (game / "cards.yaml").open("a", encoding="utf-8") as file:
            file.write(f"\n- {{name: Novus, icon: star, cost: 0, attack: 0, {fields}}}\n")
        return [problem.message for problem in kitgen.check(game).problems]

    assert problems(legal, "legal") == []
    assert any(f'rule "{rule}"' in message for message in problems(illegal, "illegal"))


def test_both_sample_decks_are_legal_and_hold_every_card(cards):
    paths = sorted((FOLDER / "decks").glob("*.txt"))
    assert [deck.legal for deck in kitgen.validate(GAME, paths).decks] == [True, True]
    lines = [line for path in paths for line in path.read_text(encoding="utf-8").splitlines()]
    assert {line.split(" ", 1)[1] for line in lines if line[:1].isdigit()} == set(cards)


def test_the_samples_cover_every_type(cards):
    kinds = Counter(fields.get("category") or fields["type"] for fields in cards.values())
    assert kinds == Counter(Ductor=6, Basis=10, Progressus=6, Potentia=4, Armes=4, Vis=9, Area=4)


def test_every_progressus_names_a_real_basis(cards):
    bases = [fields["basis"] for fields in cards.values() if fields.get("category") == "Progressus"]
    assert {cards[name]["category"] for name in bases} == {"Basis"}


def test_every_card_has_its_own_icon(cards):
    assert len({fields["icon"] for fields in cards.values()}) == len(cards)


def test_potentia_are_unlimited_unless_they_have_their_own_limit(cards):
    assert cards["Potentia Solis"]["limit"] == "unlimited"
    assert cards["Corona Ardens"]["limit"] == "2"


@pytest.mark.parametrize(("basis", "warned"), [("Canis Custos", []), ("Equus Solis", [("Cerberus Vigil",)])])
def test_a_progressus_without_its_basis_is_a_warning(tmp_path, basis, warned):
    path = tmp_path / "list.txt"
    path.write_text(f"{DUCTORS[0]}\n1 {basis}\n1 Cerberus Vigil\n50 Potentia Solis", encoding="utf-8")
    [deck] = kitgen.validate(GAME, [path]).decks
    assert deck.legal
    assert [finding.cards for finding in deck.findings] == warned


def test_each_card_has_the_frame_of_its_deck():
    sun, moon = (set(deck.counts()) for deck in kitgen.load(GAME).decks)
    sides = [{card.fields.get("side") for card in group} for group in (sun - moon, moon - sun, sun & moon)]
    assert sides == [{"Sol"}, {"Luna"}, {None}]
