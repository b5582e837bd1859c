"""A card that would lack something meant for it is an error, and its sound look-alikes are not."""

import pytest
from PIL import Image

import kitgen
from tests.support import built, game, numbered, problems, the_problem, where, write

NAME = "{text: '{{ card.name }}', pad: 5}"
UNITS = numbered(3, type="Unit")


def full_art(pixels, settings=""):
    game(settings=settings, layouts="card: {image: face.png, fit: bleed}")
    Image.new("RGB", pixels, "red").save("game/face.png")


@pytest.mark.parametrize(
    ("pixels", "size"), [((744, 1039), "standard"), ((1500, 2100), "standard"), ((827, 827), "70x70")]
)
def test_art_without_bleed_is_not_cropped_as_if_it_had_some(pixels, size):
    full_art(pixels, f"card_size: {size}")
    problem = the_problem()
    assert (problem.level, problem.code) == ("error", "no-bleed") and "fit: cover" in problem.hint
    assert "MISPRINT" in built(force=True).text()


@pytest.mark.parametrize(
    ("pixels", "size"),
    [((825, 1125), "poker"), ((822, 1122), "standard"), ((816, 1110), "standard"), ((900, 1500), "tarot"),
     ((902, 902), "70x70")],
)  # fmt: skip
def test_art_with_bleed_is_taken(pixels, size):
    full_art(pixels, f"card_size: {size}")
    assert not problems()


@pytest.mark.parametrize("layouts", [None, "card: {icon: '{{ stock.icon }}'}"])
def test_a_misspelt_icon_is_an_error_and_never_a_word(layouts):
    problem = the_problem(game([{"name": "Imp", "icon": "swrod"}], layouts=layouts))
    assert (problem.level, where(problem), problem.hint[:21]) == ("error", ("cards.yaml", 4), 'did you mean "sword"?')
    text = built(force=True).text()
    assert "MISPRINT" in text and "swrod" not in text


def test_an_icon_that_is_not_drawn_yet_is_a_warning_and_never_a_word():
    assert the_problem(game([{"name": "Imp", "icon": "zzyzx"}])).level == "warning"
    assert "zzyzx" not in built(force=True).text() and "MISPRINT" not in built(force=True).text()


def test_a_sign_for_an_icon_is_printed():
    assert "+" in built(game([{"name": "Imp", "icon": "+"}])).text()


@pytest.mark.parametrize(
    ("cards", "settings", "layouts", "code"),
    [
        (UNITS, "", f"unti: {NAME}", "unused-layout"),
        (UNITS, "", f"card: {NAME}\nunits: {NAME}", "unused-layout"),
        (UNITS, "types: {Unti: {color: red}}", None, "unknown-value"),
        (UNITS, "types: {Unit: {colour: red}}", None, "unknown-field"),
        ([*UNITS, {"name": "Imp", "type": "Unti"}], "", f"unit: {NAME}", "misspelt-field"),
        ([{"name": "A", "attack": 1}, {"name": "B", "atack": 2}], "", "card: {text: '{{ card.attack }}'}",
         "misspelt-field"),
    ],
)  # fmt: skip
def test_names_that_just_miss_each_other_are_errors(cards, settings, layouts, code):
    assert (code, "error") in [(p.code, p.level) for p in problems(game(cards, settings, layouts))]


@pytest.mark.parametrize(
    ("cards", "settings", "layouts"),
    [
        (UNITS, "", f"unit: {NAME}\nunit2: {NAME}"),
        (UNITS, "types: {Spell: {color: red}}", None),
        (UNITS, "types: {Unit: {colour: red}}", "card: {fill: '{{ card.colour }}'}"),
        ([*numbered(3, type="Action"), {"name": "Imp", "type": "Reaction"}], "", f"action: {NAME}"),
        ([*UNITS, {"name": "Imp", "type": "Units"}], "types: {Units: {color: red}}", f"unit: {NAME}"),
        ([{"name": "A", "action": "Go", "faction": "Elf"}], "", "card: {text: '{{ card.action }}'}"),
    ],
)
def test_names_that_differ_on_purpose_are_not(cards, settings, layouts):
    assert kitgen.check(game(cards, settings, layouts), only="cards").ok


def test_a_diagram_may_be_called_cards():
    assert not problems(game(layouts="cards: {text: Plan}", rules="{{ diagram('cards', height=20) }}"))


@pytest.mark.parametrize(
    ("file", "level"),
    [("layouts.yml", "error"), ("Rules v2.md", "error"), ("rules.md.txt", "error"), ("layouts-old.yaml", "warning")],
)
def test_a_file_that_just_misses_its_name_is_an_error(file, level):
    write(f"{game()}/{file}", "a: b")
    assert (the_problem().code, the_problem().level) == ("misnamed-file", level)


def test_missing_art_is_not_compared_with_every_file(monkeypatch):
    monkeypatch.setattr("kitgen.read.source.files.closest", lambda *_: pytest.fail("this is slow in a large folder"))
    assert {problem.code for problem in problems(game(numbered(2, art="art/imp.png")))} == {"missing-art"}
