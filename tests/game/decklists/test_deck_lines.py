"""Every part of a deck list's line is read, known to be decoration, or reported."""

import random

import pytest

import kitgen
from kitgen.diagnostics import has_errors
from kitgen.game.decklists.files import read_deck
from kitgen.game.decklists.reader import DeckReader
from tests.support import game, the_problem, write

NAMES = [
    "Fireball", "Scout", "Strike", "Strike (Upgraded)", "Strike+", "Total War", "Fire Energy", "Basic {L} Energy",
    "Morale -1", "Morale 1", "Imp", "15 Minutes", "Wear // Tear", "Mark", "Mark 2", "The Source", "Version",
]  # fmt: skip
FORMATS = """
    formats:
      plain: {sections: {main: {}, sideboard: {}}}
      roomy: {sections: {main: {}, companion: {}, tokens: {}}}
"""


@pytest.fixture
def read():
    kinds = {"Scout": "Scout", "Imp": "Unit"}
    cards = [{"name": name, "type": kinds.get(name, "Spell")} for name in NAMES] + [{"name": "Ox", "id": "2"}]
    loaded = kitgen.load(game([*cards, {"name": "Yak", "id": "7"}], FORMATS))
    reader = DeckReader(loaded.pool, loaded.formats)
    return lambda text, file="a.txt", format="plain": read_deck(text.encode(), file, reader, loaded.formats[format])


def names(deck):
    return {card.name: copies for card, copies in deck.counts().items()}


@pytest.mark.parametrize(
    ("line", "name", "copies"),
    [
        *((f"Fireball {count}", "Fireball", 9) for count in (
            "[9]", "[x9]", "(9 copies)", "(x 9)", "qty: 9", "9 pcs", "| 9", "(M10) 136 x9", "x9 (M10) 12",
            "9 [Burn]", "(Core Set) 9", "| 9 | Spell",
        )),
        *((f"4 Fireball{rest}", "Fireball", 4) for rest in (
            " (331)", " (2x2) 117", "+|FIN", "|FIN|[132]", " (PLST) MH1-12", " (sld) 12★ *E*", " [SLD] 84", " PR-SV 6",
            " (23 Seconds) ●●", " # was 9", " # swap for 2 Scout", " // Scout is better", " [Tokens]", " CRZ GG6",
            " (imp) 65 [Scout]", " [9]", " # Scout", "      2 swim HOP   elder  Pond:1",
        )),
        ("[9] Fireball", "Fireball", 9), ("| 9 | Fireball |", "Fireball", 9), ("Fireball (M10) 136", "Fireball", 1),
        ("Fireball (M10) 9", "Fireball", 9), ("2x (1) Fireball", "Fireball", 2),
        ("4 Fire Energy BRS R", "Fire Energy", 4), ("4 Fire Energy 7", "Fire Energy", 4),
        ("4 Basic {L} Energy Energy 12 PH", "Basic {L} Energy", 4), ("2 Strike (M10) 4", "Strike", 2),
        ("2 Strike (Core Set)", "Strike", 2), ("2 strike (upgraded) [Burn]", "Strike (Upgraded)", 2),
        ("2 Strike+|FIN", "Strike+", 2), ("3 morale −1", "Morale -1", 3), ("3 morale 1", "Morale 1", 3),
        ("Mark x3", "Mark", 3), ("Version: 2", "Version", 2),
    ],
)  # fmt: skip
def test_counts_and_decoration(read, line, name, copies):
    deck = read(f"1 Scout\n{line}")
    assert (names(deck), deck.problems) == ({"Scout": 1, name: copies}, ())


@pytest.mark.parametrize(
    "line",
    [
        "2 Fireball | 9 Scout", "2 Fireball | Scout", "2 Fireball | 9 Scuot", "2 Fireball // 9 Scout",
        "2 Fireball (and 2 Scout)", "2 Fireball [Scout]", "1 Fireball (9)", "Fireball (twice)", "2 Fireball x9",
        "2 Fireball 9", "Fireball (foil, x9)", "Fireball (9 foil)", "Fireball (playset)", "Fireball (5-9)",
        "Fireball (2) (9)", "Fireball (nine)", "2 Fireball (+3)", "2 Fireball // Scout", "2 Fireball  9 Scout",
    ],
)  # fmt: skip
def test_what_may_be_a_count_or_a_second_card_is_reported(read, line):
    [problem] = read(f"1 Scout\n{line}").problems
    assert (problem.level, problem.code, problem.place.line) == ("error", "unclear-line", 2)


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("1 Strike (Upgarded)", "Strike (Upgraded)"), ("1 Strike [Upgraded]", "Strike (Upgraded)"),
        ("1 Strike (Upg) [Burn]", "Strike (Upgraded)"), ("Mark 3", "Mark 2"), ("Total Wars 9", "Total War"),
        ("2 Scouts", "Scout"), ("Ipm (2)", "Imp"), ("**3 Fireball**", "Fireball"), ("[Fireball]", "Fireball"),
        ("7 | Firebal", "Fireball"),
    ],
)  # fmt: skip
def test_a_misspelt_name_is_no_shorter_name_and_no_header(read, line, meant):
    [problem] = read(f"1 Total War\n{line}").problems
    assert (problem.level, problem.code, problem.hint) == ("error", "unknown-card", f'did you mean "{meant}"?')


@pytest.mark.parametrize(
    ("text", "line", "code"),
    [
        ("1 Imp\nOld Dragon (4)", 2, "unknown-card"), ("1 Imp\nOld Dragon: 4\n2 Scout", 2, "unknown-card"),
        ("1 Imp\nOld Dragon\n2 Scout", 2, "unknown-card"), ("Old Dragon\nImp\nScout", 1, "unknown-card"),
        ("Old Dragon x4\n\n1 Imp", 1, "unknown-card"), ("Firebal\n\n1 Imp", 1, "unknown-card"),
        ("Imp (2)\n\nOld Dragon (2)\nScout (2)", 3, "unknown-card"), ("1 Imp\n\nOld Dragon:", 3, "unknown-card"),
        ("1 Imp\n2 Scouts\n2 Scout", 2, "unknown-card"), ("1 Imp EX", 1, "unknown-card"),
        ("Imp (M10) 4\nScout (M10) 24", 2, "unclear-line"), ("name,count\nScout,2\nImp,", 3, "unclear-line"),
        ("1 Imp\nMaybeboard\n1 Ox\n\nCreatures\n2 Scout", 5, "unclear-line"),
        ("1 Imp\nSideboard\n1 Ox\n\nSpells\n2 Fireball", 5, "unclear-line"),
        ("1 Imp\n\n1 Ox\n\n2 Scout", 3, "unclear-line"),
        ("2 Scout\n3 Fireball\nTotal: 60", 3, "wrong-total"), ("6 cards\n2 Scout\n3 Fireball", 1, "wrong-total"),
        ("Creatures\n2 Scout\nSpells\n3 Fireball\nTotal Cards: 3", 5, "wrong-total"),
        ("name,count\nScout,2\nTotal,3", 3, "wrong-total"),
        ("Companion\n1 Imp\n\nDeck\n2 Scout", 1, "unknown-section"), ("1 Imp\nSidebaord:\n1 Ox", 2, "unknown-section"),
        ("2 Scout\n1x Imp [Commander{top}]", 2, "unknown-section"), ("main: [Imp]\nvault: [Ox]", 2, "unknown-section"),
        ("1 Imp\nMonster (3)", 2, "unknown-card"), ("1 Ox\nImp https://example.org", 2, "unknown-card"),
        ("1 Imp\n2 Wear // Tera", 2, "unknown-card"),
        ("1 Imp\n//Tokens\n1 Ox\n\n//Ramp\n2 Scout", 5, "unclear-line"),
        ("# 2 Imp", 0, "empty"),
    ],
)  # fmt: skip
def test_what_may_be_another_deck_is_one_error_at_its_line(read, text, line, code):
    assert [(one.level, one.place.line, one.code) for one in read(text).problems] == [("error", line, code)]


@pytest.mark.parametrize(
    ("text", "main", "side"),
    [
        ("My Deck\n\nImp", 1, 0), ("Imp Rush\nby Ann\nMain\n1 Imp", 1, 0), ("My Deck\n2 Imp\n\n1 Ox", 2, 1),
        ("my-deck\nOx (Core Set)\n\nUnits (3)\n2x Imp\n1x Yak", 4, 0), ("Imp\n\nREMOVAL\nScout", 2, 0),
        ("Trainer: 7\n2 Imp", 2, 0), ("Units (5)\nImp (2)\nOx (3)", 5, 0),

        ("1 Imp\nRemoval (2)\n2 Scout", 3, 0), ("1 Imp\n\nRemoval\nScout x2", 3, 0),
        ("// Early\n1 Imp\n\n// Late\n2 Scout", 3, 0), ("1 Imp\n\nSideboard cards\n2 Scout", 1, 2),
        ("2 Scout\nSideboard\n3 Fireball\nTotal: 5", 2, 3), ("2 Scout\nSideboard\n3 Fireball\nTotal: 2", 2, 3),
        ("2 Scout\nTotal: 2\nSideboard\n3 Fireball\nTotal: 3", 2, 3), ("2 Scout\nTotal cost: 45", 2, 0),
        ("Scout\n\nSpells\n3 Fireball\n3 cards (min 3)", 4, 0), ("2 Scout\nMaybeboard\n1 Gone\nTotal: 1", 2, 0),
        ("name,count\nScout,2\nTotal,", 2, 0), ("name,count\nScout,\nFireball,", 2, 0),
        ("1 Scout\nMaybeboard\n1 Ox\nCreatures\nMain\nSpells\n2 Fireball", 3, 0),
        ("Companion\n1 Imp\n\nDeck\n2 Scout\n\nSideboard\n1 Imp", 2, 1),
    ],
)  # fmt: skip
def test_a_sound_list_has_no_problem(read, text, main, side):
    deck = read(text)
    assert (deck.sizes, deck.problems) == ({"main": main, "sideboard": side}, ())


@pytest.mark.parametrize(
    ("text", "sizes"),
    [
        ("name,count\nImp,1E+00\nScout,3.0", (4, 0)),
        ("name,type,In deck\nImp,Unit,9", (9, 0)),
        ("name,count,name,count\nImp,1,Scout,2\nFireball,4,,", (7, 0)),
        ("name,count,sideboard\nImp,4,2\nScout,,1\nFireball,3,", (7, 3)),
        ("main: {Imp: 3.0}", (3, 0)),
        ("1 Imp\n2 Scout (sideboard)\n1 Fireball", (2, 2)),
    ],
)
def test_every_count_in_a_table_is_read(read, text, sizes):
    deck = read(text)
    assert (tuple(deck.sizes.values()), deck.problems) == (sizes, ())


@pytest.mark.parametrize(
    "text", ["name,copies,qty\nImp,1,9", "name,count\nImp,1,9", "- {name: Imp, n: 9}", "id,name,count\n7,Imp,1"]
)
def test_a_cell_that_says_something_else_is_an_error(read, text):
    assert [(problem.level, problem.code) for problem in read(text).problems] == [("error", "unclear-line")]


def test_a_sign_is_part_of_a_name(read):
    assert names(read("3 Morale -1\n3 Morale 1")) == {"Morale -1": 3, "Morale 1": 3}
    assert has_errors(read("1 Morale +1").problems)


def test_a_list_that_decorates_every_line_explains_a_doubtful_one(read):
    assert not read("2 Imp (Core Set)\n2 Scout (Core Set)\n1 Fireball (The Source)").problems
    assert not read("2 Imp (331)\n2 Scout (45)\n1 Fireball (9)").problems
    assert has_errors(read("1 Imp 4\n2 Scout 4\n3 Fireball 4").problems)  # These are numbered rows.


@pytest.mark.parametrize(
    "line",
    ["Spells (2) // keep", "Decklist published on https://example.org.",
     "Total: 3", "Total cards 3", "Total Cards: (3)",
     "Scouts (2)",
     "Scouts:", "Treinador: 21", "3 cards (min 2)"],
)  # fmt: skip
def test_headers_and_footers(read, line):
    deck = read(f"1 Imp\n{line}\n2 Scout")
    assert (names(deck), deck.problems) == ({"Imp": 1, "Scout": 2}, ())


def test_a_file_of_endless_headers_is_not_read_to_its_end(read):
    assert read("1 Imp\n" + "Zzyzx:\n" * 3000).problems[0].code == "limit"


def test_structured_lists_lose_nothing_and_add_nothing(read):
    assert names(read('["Exported from a deck site", "Scout"]')) == {"Scout": 1}
    assert has_errors(read('["Zzyzx", "Scout"]').problems)
    assert names(read('{"main": {"7": 2}, "Version": 3}')) == {"Yak": 2, "Version": 3}


@pytest.mark.parametrize(
    ("text", "section"),
    [
        ("2 Scout\n\nTokens\n1 Imp", "tokens"),
        ("<d><zone name='tokens'><card name='Imp'/></zone><zone name='main'><card name='Scout' number='2'/></zone></d>",
         "tokens"),
        ("<d><section name='Deck'><card qty='2'>Scout</card></section><section name='Titles'/></d>", None),
    ],
)  # fmt: skip
def test_what_programs_keep_beside_a_deck_counts_only_in_a_section_of_its_own(read, text, section):
    deck = read(text)
    assert deck.sizes == {"main": 2, "sideboard": 0}
    assert [problem.level for problem in deck.problems] == ["note"] * bool(section)
    if section:
        assert read(text, format="roomy").sizes[section] == 1


def test_an_archidekt_sideboard_is_no_maybeboard(read):
    assert read("1x Imp [Sideboard{noDeck}]\n1x Scout [Cuts{noDeck}]").sizes == {"main": 0, "sideboard": 1}


BEFORE = ["{n} {c}", "{n}x {c}", "x{n} {c}", "- {n} {c}", "{n}\t{c}", "{n} | {c}", "[{n}] {c}", "{n} [M1:4] {c}"]
AFTER = ["{c} x{n}", "{c} ({n})", "{c} [{n}]", "{c} [x{n}]", "{c} ({n} copies)", "{c}: {n}", "{c} ({n} pcs)",
         "{c} (foil, x{n})", "{c} <{n}>", "{c} | {n}", "{c} ({n} foil)", "{c} - {n}x", "{c} (x {n})"]  # fmt: skip
EXTRAS = ["", "", "", " (M10) 136", " (m10) 7", " *F*", " [Burn]", " # 2 more?", " TEF 121", "|THB|2", " (331)", " ••",
          " (Core Set)", " ^Have,#37d67a^", " // keep", " [Spells]", " (2x2) 117"]  # fmt: skip


def misspelt(name, rng):
    while True:
        at, letter = rng.randrange(len(name)), rng.choice("aeinrst")
        start, end = name[:at], name[at + 1 :]
        swapped = start + end[:1] + name[at] + end[1:]
        typo = rng.choice([start + end, start + letter + end, start + letter + name[at:], swapped, f"{name}s"])
        # A typo that makes another card's name, or a count and a name, is simply a different line.
        if typo.strip() not in NAMES and typo.replace(" ", "") not in ("Morale1", "Morale-1", "Mark2"):
            return typo


def test_a_decorated_and_misspelt_list_is_its_deck_or_an_error(read):
    rng, outcomes = random.Random(1), []
    for _ in range(2500):
        deck = {name: rng.randint(1, 12) for name in rng.sample(NAMES, rng.randint(1, 4))}
        lines = []
        for name, copies in deck.items():
            typed = misspelt(name, rng) if rng.random() < 0.15 else rng.choice([name, name, name.lower(), name.upper()])
            line = rng.choice(rng.choice([BEFORE, AFTER])).format(n=copies, c=typed) + rng.choice(EXTRAS)
            joined = lines and rng.random() < 0.05 and "#" not in lines[-1] and "//" not in lines[-1]
            lines.append(lines.pop() + rng.choice([" | ", ", ", "; ", " + "]) + line if joined else line)
        found = read("\n".join(lines))
        outcomes.append(has_errors(found.problems))
        assert outcomes[-1] or names(found) == deck, lines
    assert 0.3 < sum(outcomes) / len(outcomes) < 0.6


@pytest.mark.parametrize("line", ["Rocket II 3", "Rocket II\t3", "rocket II  3", "Rocket II 3 # spare"])
@pytest.mark.parametrize("others", [[], [{"name": "Rocket"}]])
def test_the_end_of_a_name_and_its_count_are_not_taken_for_a_set_and_its_number(line, others):
    loaded = kitgen.load(game([{"name": "Rocket II"}, *others]))
    deck = read_deck(line.encode(), "a.txt", DeckReader(loaded.pool, loaded.formats))
    assert (names(deck), deck.problems) == ({"Rocket II": 3}, ())


def test_a_hint_that_asks_a_question_ends_there():
    folder = game([{"name": "Fireball"}], "decks: [a.txt]")
    write(f"{folder}/a.txt", "1 Firebal")
    assert the_problem(folder).hint == 'did you mean "Fireball"? --force prints it anyway'
