import pytest

import kitgen
from kitgen.make.kit.decks import read_decks
from tests.support import game, run, write

POOL = [
    {"name": "Pyra, the Bold", "type": "Hero"},
    {"name": "Fireball", "type": "Spell", "id": "00123"},
    {"name": "Café d'Or", "type": "Unit", "id": "456"},
    {"name": "Wear // Tear", "type": "Spell"},
    {"name": "15 Minutes", "type": "Spell"},
    {"name": "Mark 2", "type": "Unit"},
]
FORMATS = """
    formats:
      main:
        sections:
          hero: {max: 1, only: {type: Hero}, aka: [Commander]}
          main: {only: {type: [Unit, Spell]}}
          sideboard: {only: {type: [Unit, Spell]}}
      plain: {}
"""


def read(content, name="list.txt"):
    [deck] = read_decks(kitgen.load(game(POOL, FORMATS)), [write(name, content)])
    return deck


def contents(deck):
    return {(section, card.name): n for section in deck.sizes for card, n in deck.counts(section).items()}


@pytest.mark.parametrize(
    "line",
    [
        "3 Fireball", "3x Fireball", "3 x Fireball", "3× Fireball", "x3 Fireball", "3\tFireball", "3,Fireball",
        "Fireball x3", "Fireball 3", "Fireball (3)", "Fireball: 3", "Fireball, 3", "Fireball\t3", "Fireball ×3",
        "- 3 Fireball", "• 3x  FIREBALL ", "3\xa0fireball", "3 00123", "3 Fireball # burn", "3 Fireball // burn",
        "Fireball\n2 Fireball", "3 Fireball (M10) 136 *F*", "3x Fireball (m10) 136 [Removal] ^Have,#37d67a^",
        "3 Fireball TEF 121 PH", "3 Fireball|THB|2", "3 [M11:149] Fireball", "3x Fireball (Core Set) ••• •",
    ],
)  # fmt: skip
def test_lines_as_people_and_programs_write_them(line):
    deck = read(line)
    assert (contents(deck), deck.problems) == ({("main", "Fireball"): 3}, ())


@pytest.mark.parametrize(
    ("line", "name", "copies"),
    [
        ("2 cafe d’or", "Café d'Or", 2), ("15 Minutes", "15 Minutes", 1), ("2x 15 Minutes", "15 Minutes", 2),
        ("2 Wear // Tear", "Wear // Tear", 2), ("Wear/Tear x2", "Wear // Tear", 2), ("Mark 2", "Mark 2", 1),
        ("Mark 2 x3", "Mark 2", 3),
    ],
)  # fmt: skip
def test_the_pool_settles_what_is_a_name(line, name, copies):
    assert contents(read(line)) == {("main", name): copies}


WHOLE = {("hero", "Pyra, the Bold"): 1, ("main", "Fireball"): 2, ("sideboard", "Café d'Or"): 1}
SAVED = {
    "typed.txt": "My burn deck\n\nHero:\nPyra, the Bold\n\nMain Deck (2)\n2 Fireball\n//Side\nCafé d'Or\n"
    "Total: 4 cards",
    "arena.txt": "About\nName Burn\n\nCommander\n1 Pyra, the Bold (A) 1\n\nDeck\n2 Fireball (M1) 2\n\n"
    "Sideboard\n1 Café d'Or",
    "mtgo.txt": "1 Pyra, the Bold\n2 Fireball\n\n1 Café d'Or\n",
    "groups.txt": "Heroes (1)\n1 Pyra, the Bold\n\nBurn: 7\n2 Fireball\n\nSB: 1 Café d'Or\n3 cards (min 2)\n"
    "Cards up to Core",
    "archidekt.txt": "1x Pyra, the Bold [Commander{top}]\n2x Fireball [Burn]\n1x 456 [Sideboard]\n"
    "1x Mark 2 [Maybeboard{noDeck}]",
    "forge.dck": "[metadata]\nName=Burn\n[Commander]\n1 Pyra, the Bold|A\n[Main]\n2 Fireball|B|2\n[Sideboard]\n"
    "1 Café d'Or",
    "ids.ydk": "#created by me\n#hero\nPyra the Bold\n#main\n123\n123\n#extra\n!side\n456\n",
    "cockatrice.cod": "<cockatrice_deck><zone name='main'><card name='Fireball' number='2'/></zone><zone name='hero'>"
    "<card name='Pyra, the Bold' number='1'/></zone><zone name='side'><card name='456'/></zone></cockatrice_deck>",
    "mtgo.dek": '<?xml version="1.0" encoding="utf-8"?><Deck><Cards Quantity="1" Name="Pyra, the Bold"/>'
    '<Cards Quantity="2" Sideboard="false" Name="Fireball"/><Cards Quantity="1" Sideboard="true" Name="456"/></Deck>',
    "octgn.o8d": '<deck><section name="Hero"><card qty="1">Pyra, the Bold</card></section><section name="Deck">'
    '<card qty="2" id="x">Fireball</card></section><section name="Sideboard"><card qty="1">456</card></section></deck>',
    "lackey.dek": '<deck><superzone name="Hero"><card><name>Pyra, the Bold</name></card></superzone>'
    '<superzone name="Deck">'
    + "<card><name id='a.jpg'>Fireball</name><set>A</set></card>" * 2
    + '</superzone><superzone name="Side"><card><name>456</name></card></superzone></deck>',
    "table.csv": 'Qty,Name,Section\n1,"Pyra, the Bold",hero\n2,Fireball,main\n1,Café d\'Or,side\n',
    "list.yaml": "name: Burn\nhero: ['Pyra, the Bold']\nmain: {Fireball: 2}\nsideboard:\n"
    "  - {name: Café d'Or, count: 1}\n",
    "plain.yaml": "hero:\n  - Pyra, the Bold\nmain:\n  - 2 Fireball\nsideboard:\n  Café d'Or: 1\n",
    "list.json": '{"hero": [[1, "Pyra, the Bold"]], "main": {"Fireball": 2}, "sideboard": ["456"]}',
}


@pytest.mark.parametrize("name", SAVED)
def test_lists_as_other_programs_save_them(name):
    deck = read(SAVED[name], name)
    assert contents(deck) == WHOLE
    assert not deck.problems


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_end(encoding, end):
    assert contents(read(SAVED["typed.txt"].replace("\n", end).encode(encoding))) == WHOLE


@pytest.mark.parametrize("line", ["2 Firebal", "Firebal", "Firebal (2)", "Firebal: 2", "Firebal x2"])
@pytest.mark.parametrize("before", ["", "1 Mark 2\n"])
def test_a_line_that_may_be_a_card_is_never_dropped(before, line):
    [problem] = read(before + line).problems
    assert (problem.code, problem.hint) == ("unknown-card", 'did you mean "Fireball"?')
    assert problem.place.line == 1 + before.count("\n")


def test_a_card_with_a_colon_and_no_count_is_not_taken_for_a_header():
    assert "count is missing" in read("main:\n  Fireball:\n  Mark 2: 1", "list.yaml").problems[0].message


def test_a_strange_line_is_a_title_only_before_the_first_card():
    assert read("Zzyzx\n1 Fireball").name == "Zzyzx"
    assert [problem.code for problem in read("1 Fireball\nZzyzx").problems] == ["unknown-card"]


def test_a_leader_between_blank_lines_starts_no_sideboard():
    assert contents(read("Pyra, the Bold\n\n2 Fireball\n\n1 456")) == WHOLE


def test_a_game_with_no_formats_takes_every_zone():
    [deck] = read_decks(kitgen.load(game(POOL)), [write("a.txt", "1 Fireball\nSideboard:\n1 Mark 2")])
    assert (deck.sizes, deck.problems) == ({"main": 2}, ())


def test_a_list_may_come_on_standard_input():
    result = run("validate", game(POOL, FORMATS), "-", input="2 Fireball\n")
    assert (result.exit_code, result.stdout) == (0, "<stdin>: legal in main (2 cards: 2 main)\n")
