"""Each built-in design prints every column at every size, and can be written out as plain layouts."""

import json
from pathlib import Path

import pytest
import yaml
from PIL import Image

import kitgen
from kitgen.game.model.designs import DESIGNS
from tests.support import built, game, problems, run, snapshot, squeezed, the_problem, where, write

SIXTY = "Each creature in the marsh must rest until the old bell rings twice. " * 5
SIX = {"attack": 3, "health": 12, "speed": 2, "range": 1, "morale": 4, "vp": 2}
ODD = """
    Name,Type,Cost,Text,Flavor,Art,Attack,2nd wind,Flying,"Says ""{{ hi }}"" *loudly*",Home,Pet,Job,Artist
    Imp,Unit,2,Bite twice.,Ouch.,a.png,71,72,x,A long sentence that goes on and on.,Quay,Zebra,Cook,Ansa
    Fog,Spell,wood wood,False,,,-,,no,,Mill,,,
"""
SHOWN = (
    "Imp",
    "Bitetwice.",
    "Ouch.",
    "71",
    "72",
    "2ndwind",
    "Flying",
    'Says"{{hi}}"*loudly*',
    "goeson",
    "Quay",
    "Zebra",
)


def odd_game(settings=""):
    write("game/game.yaml", f"title: Test\nfooter: false\nbacks: duplex\n{settings}")
    write("game/cards.csv", ODD)
    Image.new("RGB", (900, 900), "teal").save("game/a.png")


def pictures(pdf):
    return [pdf.picture(page, dpi=60).tobytes() for page in range(1, len(pdf) + 1)]


@pytest.mark.parametrize("design", DESIGNS)
def test_it_prints_every_column_and_its_written_layouts_draw_the_same(design):
    odd_game(f"design: {design}")
    pdf = built(yes=True)
    imp, fog = (pdf.reads(piece) for piece in pdf.fronts)
    assert [part for part in (*SHOWN, "Ansa", "Unit") if part.lower() not in imp.lower()] == []
    assert "False" in fog and not any(part in fog for part in ("-", "Flying", "wood"))
    before = pictures(pdf)
    assert run("design", "game", "--yes").exit_code == 0
    written = Path("game/layouts.yaml").read_text("utf-8")
    assert "card.cost" in written and "stock" not in written and len(written.splitlines()) < 160
    assert pictures(built(yes=True)) == before


@pytest.mark.parametrize("design", DESIGNS)
def test_it_holds_five_words_or_sixty_and_six_figures_from_mini_to_tarot(design):
    full = {"name": "Keeper of the Gate", "type": "Unit", "cost": 9, "text": SIXTY, "art": "a.png"} | SIX
    for cards in ([full, {"name": "Fog", "text": "Draw a card, then rest."}], [{"text": "Soup."}]):
        game(cards, f"design: {design}")
        Image.new("RGB", (900, 900), "teal").save("game/a.png")
        assert not [problem for size in ("mini", "tarot") for problem in problems(only="cards", card_size=size)]
        pdf = built(backs="duplex")
        assert all(
            letter.inside(piece["box"], 3.1)
            for piece in pdf.pieces
            for letter in pdf.on(piece)
            if letter.text.isascii()
        )


def test_the_designs_differ_and_so_do_their_backs_and_marks():
    game([{"name": "Imp", "text": "Bite."}])
    pdfs = (built(design=design, backs="duplex") for design in DESIGNS)
    seen = [(*pictures(pdf), pdf.fronts[0]["revision"]) for pdf in pdfs]
    assert [len(set(found)) for found in zip(*seen, strict=True)] == [10, 10, 10]


def test_once_it_is_written_out_no_edit_to_one_card_changes_another():
    cards = [{"name": f"Card {n}", "type": "Unit", "text": "Go.", "flying": "x", "attack": n} for n in range(4)]
    assert run("design", game(cards), "classic").exit_code == 0

    def first():
        pdf = built()
        return pdf.picture(1, pdf.fronts[0]["box"]).tobytes(), pdf.fronts[0]["revision"]

    before = first()
    for card in cards[1:]:
        card |= {"text": SIXTY, "flying": "at night", "type": "Beast"}
    game(cards)
    assert first() == before


def test_words_on_the_back_and_a_lone_files_own_layouts_are_written_too():
    write("a.csv", "Front,Back\nWho rows?,Ansa\nWho bakes?,Borl")
    assert run("design", "a.csv", "quiz").exit_code == 0
    assert "card.front" in Path("a.layouts.yaml").read_text("utf-8")
    pdf = built("a.csv")
    assert [pdf.reads(piece) for piece in pdf.pieces if piece["side"] == "back"] == ["Ansa", "Borl"]


def test_it_is_added_to_a_file_of_other_layouts_and_replaces_none():
    own = b"# Mine\r\nback: {text: Mine, pad: 5}"
    write(f"{game()}/layouts.yaml", own)
    assert run("design", "game", "party").exit_code == 0
    assert Path("game/layouts.yaml").read_bytes().startswith(own)
    pdf = built(backs="duplex")
    assert pdf.reads(pdf.pieces[1]) == "Mine"


@pytest.mark.parametrize(
    ("layouts", "said"),
    [
        ("card: {text: x}", '"card" draws cards already'),
        ("unit: {text: x}", '"unit" draws cards already'),
        ("figure: {text: x}", 'needs the name "figure"'),
        ("{track: {text: x}}", "cannot add layouts"),
    ],
)
def test_it_is_refused_where_it_would_not_do_and_nothing_is_written(layouts, said):
    before = snapshot(game([{"name": "Imp", "type": "Unit", "attack": 1, "text": "Go."}], layouts=layouts))
    result = run("design", "game", "fantasy")
    assert (result.exit_code, said in result.stderr, "layouts.yaml:1" in result.stderr) == (1, True, True)
    assert snapshot("game") == before


def test_a_bundled_game_is_not_changed_and_a_wrong_name_gets_the_nearest():
    assert "copy it first" in run("design", "oculto").stderr
    assert "fantasy" in the_problem(game(settings="design: fantsy")).hint


def test_they_are_listed():
    names = [one["name"] for one in json.loads(run("design", "--list", "--json").stdout)["designs"]]
    assert (len(names), names[0]) == (10, "classic")
    assert [line.split()[0] for line in run("design", "--list").stdout.splitlines()] == names


def test_the_option_overrules_a_games_own_layouts_and_still_asks_about_notes():
    game([{"name": "Imp", "type": "Unit", "notes": "SECRET too strong"}], layouts="unit: {text: Mine, pad: 5}")
    assert [problem.code for problem in problems(design="party")] == ["doubt"]
    text = built(design="party", yes=True).text()
    assert "Imp" in text and "Mine" not in text and "SECRET" not in text


def test_a_layout_may_lie_over_the_built_in_card_and_have_the_names_of_its_parts():
    layouts = (
        "figure: {text: Mine}\ncard: {stack: [{use: stock-card}, {text: Draft, at: center, height: 5, pad: [0, 4]}]}"
    )
    text = squeezed(
        built(game([{"name": "Imp", "attack": 71, "text": SIXTY * 2, **SIX}], layouts=layouts), force=True).text()
    )
    assert "Attack" in text and "Draft" in text and "Mine" not in text


@pytest.mark.parametrize("word", ["damage", "attack", "mana", "victory", "wood"])
def test_a_game_word_is_an_icon(word):
    assert run("icons", word).stdout.split()[0] == word
    pdf = built(game([{"name": "Imp", "text": f"Gain 1 {{{word}}}.", "cost": 1, word: 7}]))
    assert sum(not letter.text.isascii() for letter in pdf.on(pdf.fronts[0])) == 4  # Two icons, of two halves each.


def test_each_game_word_and_stat_has_an_icon():
    from kitgen.draw.designs.looks import by_word, icon_words
    from kitgen.draw.text.icons import built_in_icons

    assert len(icon_words()) > 200
    assert {*icon_words().values(), *by_word("suit_icons").values()} <= built_in_icons().keys()


def two_tables(layout, more=""):
    write("game/units.csv", "Name,Ability,Weight,Points\nImp,Bite.,7,1")
    write("game/spells.csv", "Name,Effect\nZap,Deal 1.")
    rules = "formats: {duel: {rules: {few: {sum: points, max: 9}}}}"
    write("game/game.yaml", f"title: T\n{rules}\ncards: [units.csv, {{file: spells.csv{more}}}]")
    write("game/layouts.yaml", yaml.safe_dump({"card": {"pad": 5, "text": layout}}))


def test_rules_text_that_no_layout_prints_is_an_error_on_its_card():
    two_tables("{{ card.name }} {{ card.ability }}")
    problem = the_problem()
    assert (problem.code, problem.card, where(problem)) == ("unprinted-text", "Zap", ("spells.csv", 2))
    assert "{{ card.text }}" in problem.hint and "skip: [Effect]" in problem.hint
    assert "Zap" in built(force=True).text()
    for layout, more in (("{{ card.text }}", ""), ("{{ card.ability }}", ", hide: [Effect]")):
        two_tables(layout, more)
        assert not problems()


def test_a_text_on_the_back_is_printed():
    game([{"name": "Imp", "text": "Bite."}], layouts="card: {text: x, pad: 5}\nback: {text: '{{ card.text }}', pad: 5}")
    assert not problems()


def test_the_summary_names_the_columns_that_nothing_uses():
    two_tables("{{ card.name }} {{ card.text }}")
    notes = [note.message for note in kitgen.check("game").notes if note.code == "unused-column"]
    assert notes == ['nothing prints or uses "Weight" on "Imp"']


def test_a_column_that_is_the_text_of_one_table_only_prints_once_on_each_card():
    write("game/units.csv", "Name,Text,Effect\nImp,Bite.,Then run away at once.")
    write("game/spells.csv", "Name,Effect\nZap,Deal 1.")
    write("game/game.yaml", "title: T\ncards: [units.csv, spells.csv]")
    pdf = built()
    assert [pdf.text().count(part) for part in ("Bite.", "Then run away", "Deal 1.")] == [1, 1, 1]


def test_the_one_card_that_has_a_name_beside_its_text_keeps_it():
    cards = [{"name": f"Say {n}.", "text": f"Say {n}."} for n in range(220)]
    cards[7]["name"] = "Zebra"
    assert built(game(cards)).text().count("Zebra") == 1


def test_a_take_over_keeps_the_proposal_and_hides_a_later_dash_and_names_a_later_column():
    head, rows = "Name,Faction,Cost,Health,Notes", "\nImp,Fire,1,2,too strong\nEel,Water,3,4,"
    write("a.game.yaml", "footer: false")
    before = pictures(built(write("a.csv", head + rows), yes=True, design="party"))
    assert run("design", "a.csv", "party", "--yes").exit_code == 0
    assert pictures(built("a.csv")) == before
    write("a.csv", head + ",Type,Speed" + rows + "\nBog,Fire,-,-,,Land,7")
    pdf = built("a.csv")
    assert "-" not in pdf.reads(pdf.fronts[2])
    [note] = [note for note in kitgen.check("a.csv").notes if note.code == "unused-column"]
    assert (note.message, where(note)) == ('nothing prints or uses "Type" on "Bog" and "Speed" on "Bog"', ("a.csv", 4))


def test_a_playing_card_has_its_suits_colour_and_its_rank_in_the_corners_alone():
    pdf = built(write("a.csv", "Suit,Rank,Effect\nDiamonds,7,Go.\nClubs,K,Stop."), design="playing-card", yes=True)
    assert [pdf.reads(piece)[:-4].count(rank) for piece, rank in zip(pdf.fronts, "7K", strict=True)] == [2, 2]
    assert "Rank" not in pdf.text()
    x, y, *_ = pdf.fronts[0]["box"]
    red, green, _ = pdf.color_at(1, x + 7, y + 14)
    assert red > 2 * green
