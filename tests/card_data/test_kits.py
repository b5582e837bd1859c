"""What a player finds in the printed kits: true odds, flagged assumptions, enough tokens and room on the mats."""

import re
from functools import cache

import pytest

import kitgen
from tests.support import Pdf

GAMES = ["duelorya", "etraclor", "oculto", "seven-sides", "tetrad"]


@pytest.fixture(scope="module")
def part(tmp_path_factory):
    @cache
    def part(game, name):
        result = kitgen.build(game, output=tmp_path_factory.mktemp(name), only=[name], strict=True)
        return Pdf(result.folder / f"{name}.pdf")

    return part


def words(pdf):
    return " ".join(pdf.text().split())


@pytest.mark.parametrize(
    ("game", "row", "figure"),
    [
        ("etraclor", "A Drac, so no redraw 16", "85.5%"),
        ("duelorya", "A Resource to play first 7", "93.4%"),
        ("seven-sides", "A Basis, so no redraw 15", "83.2%"),
    ],
)
def test_the_deck_list_and_the_rulebook_give_the_odds_of_the_real_deal(part, game, row, figure):
    assert f"{row} {figure}" in words(part(game, "decklists"))
    assert figure in words(part(game, "rulebook"))


def test_a_chosen_hand_has_no_odds(part):
    text = words(part("oculto", "decklists"))
    assert "The Crimson Pyre" in text
    assert "%" not in text


def test_oculto_keeps_the_word_type_for_its_five_types(part):
    assert "type is" not in words(part("oculto", "rulebook")).lower()


@pytest.mark.parametrize("game", GAMES)
def test_a_rulebook_gives_a_playing_time_and_none_of_the_judges_sentences(part, game):
    text = words(part(game, "rulebook"))
    assert re.search(r"\d+ to \d+ minutes", text)
    said = re.findall(r'says: "?([^{}"\n]{20,})', kitgen.load(game).source.read_text(encoding="utf-8"))
    assert said
    assert [sentence for sentence in said if sentence in text] == []


@pytest.mark.parametrize("game", GAMES)
def test_every_assumption_is_flagged_in_a_rule(part, game):
    flagged = {int(number) for number in re.findall(r"†(\d+)", words(part(game, "rulebook")))}
    assert flagged == set(range(1, len(kitgen.load(game).values["assumptions"]) + 1))


@pytest.mark.parametrize("game", GAMES)
def test_a_game_asks_five_questions_and_its_keywords_are_in_its_rulebook(part, game):
    loaded, text = kitgen.load(game), words(part(game, "rulebook"))
    assert len(loaded.questions) == 5
    assert loaded.keywords
    assert [name for name in loaded.keywords if name not in text] == []


@pytest.mark.parametrize(
    ("game", "least"),
    [
        ("tetrad", {"Last hit": 8, "Stunned": 14, "Guarded": 8, "Afflicted": 7}),
        ("duelorya", {"Attacked": 9, "Used": 8}),
        ("seven-sides", {"New": 5, "Attacked": 8, "Used": 2}),
    ],
)
def test_there_are_tokens_for_a_full_table(part, game, least):
    names = [piece["name"] for piece in part(game, "tokens").pieces]
    assert {name: min(names.count(name), count) for name, count in least.items()} == least


@pytest.mark.parametrize(("game", "widths"), [("duelorya", [100, 150, 150, 150, 100]), ("seven-sides", [150] * 4)])
def test_a_mat_is_joined_between_columns_that_are_wider_than_a_card(part, game, widths):
    tiles = [piece["box"] for piece in part(game, "sheets").pieces if piece["name"].lower().endswith("mat")]
    assert [width for _, _, width, _ in tiles] == pytest.approx(widths * 2, abs=1)


@pytest.mark.parametrize(
    ("game", "sentence"),
    [
        ("tetrad", "Teams, for 4, 6 or 8 players"),
        ("oculto", "Attached Equipment is a card in your Set: you take"),
        ("seven-sides", "Tribunalia III"),
        ("seven-sides", "Put any Ductor that you do not seat back in the box"),
        ("etraclor", "ahead on points, or else the one with more experience"),
        ("oculto", "follow the card, and do as much of it as you can"),
        ("tetrad", "even if they block or dodge the damage"),
        ("tetrad", "It does not matter how your last card left"),
    ],
)
def test_the_rules_themselves_say_it(part, game, sentence):
    assert sentence in words(part(game, "rulebook")).rpartition("Playtest assumptions The")[0]
