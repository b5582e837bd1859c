"""Logging a game from the page: the log gains a row in its own manner, and nothing else changes."""

import json
import random
from datetime import date
from pathlib import Path

import pytest
from playwright.sync_api import expect

import kitgen
from kitgen.diagnostics import KitgenError, Problems
from kitgen.game.stats.log.dates import spelt_like
from kitgen.game.stats.log.plays import read_log
from kitgen.preview.live import Live
from kitgen.preview.printing.log import Logger
from kitgen.preview.printing.panel import Printer
from tests.fuzz import mutated
from tests.preview.steps import button, starter
from tests.support import game, write

LOG = Path("game/plays.csv")
DECKS = [{"deck": "Red"}, {"deck": "Blue"}]
NAMED = [{"person": "Ann", "deck": "Red"}, {"person": "Bo", "deck": "Blue"}]


@pytest.fixture
def logger():
    write("game/red.txt", "Imp")
    write("game/blue.txt", "Imp")
    return Logger(Live(str(game([{"name": "Imp"}], "decks: [red.txt, blue.txt]")), {}))


def add(logger, **entry):
    return logger.add(json.dumps({"seats": DECKS, "winners": [1], "first": 0} | entry).encode())


def test_a_game_is_logged_seen_in_the_charts_and_taken_back(browse):
    page = browse(starter())
    button(page, "Charts").click()
    button(page, "Log a game").click()
    page.get_by_label("Date").fill("2026-03-14")
    page.get_by_label("Version").fill("0.10")
    page.get_by_label("Name of player 1").fill("Zoë")
    page.get_by_label("Name of player 2").fill("Bo")
    button(page, "Add scores").click()
    page.get_by_label("Score of player 1").fill("-3")
    page.get_by_label("Went first").select_option(label="2. Bo")
    page.get_by_label("Minutes").fill("35")
    page.get_by_label("Notes").fill('+1 attack is "too" much,\nsays Bo')
    button(page, "Save this game").click()
    expect(page.locator("#logged")).to_have_text("Tick who won, or how else it ended.")
    page.get_by_label("Player 1 won").check()
    button(page, "Save this game").click()
    expect(page.locator("#played li")).to_contain_text("Zoë (Raiders, -3 points) beat Bo (Wardens)")
    assert LOG.read_bytes().decode() == (
        "\ufeffDate,Version,Player 1,Deck 1,Score 1,Player 2,Deck 2,Score 2,Winner,Minutes,Notes\r\n"
        '2026-03-14,\'0.10,Bo,Wardens,,Zoë,Raiders,-3,Raiders,35,"\'+1 attack is ""too"" much, says Bo"\r\n'
    )
    button(page, "See the charts").click()
    expect(page.get_by_alt_text("Wins by deck")).to_be_visible()
    button(page, "Log a game").click()
    button(page, "Take back the last entry").click()
    expect(page.get_by_label("Minutes")).to_have_value("35")
    assert not LOG.exists()


@pytest.mark.parametrize(("before", "entry", "gained"), [
    ("Deck 1,Deck 2,Winner\nRed,Blue,1\n", {"first": 1}, "Blue,Red,1\n"),
    ("Deck 1,Deck 2,Winner\nRed,Blue,Red", {"seats": [{"deck": "Red"}] * 2}, "\nRed,Red,2\n"),
    ("Deck 1,Deck 2,Winner\nRed,Blue,tie\n", {"result": "draw"}, "Red,Blue,tie\n"),
    ("Tests\r\rDatum;Version;Deck 1;Deck 2;Sieger;Ort\r3.1.26;1;Red;Blue;Red;\r",
     {"date": "2026-02-04", "version": "1.2", "others": {"ort": "a;b"}}, "4.2.26;'1.2;Red;Blue;Blue;\"a;b\"\r"),
    ('"Deck 1","Deck 2","Winner"\n"Red","Blue","Red"\n', {}, '"Red","Blue","Blue"\n'),
    ("Player 1\tDeck 1\tPlayer 2\tDeck 2\tWinner\tFirst\nBo\tRed\tAnn\tBlue\tBo\tAnn\n",
     {"seats": NAMED, "first": 1}, "Ann\tRed\tBo\tBlue\tBo\tBo\n"),
    ("Winner,Loser\nRed,Blue\n", {"first": None}, "Blue,Red\n"),
    ("Deck,Opponent,Result,On the play\nRed,Blue,L,N\nRed,Blue,W,Y\n", {}, "Red,Blue,L,Y\n"),
    ("Game,Player,Score,Won\nG09,Ann,3,yes\n,Bo,2,no\n",
     {"seats": [{"person": "Ann", "score": "1.5"}, {"person": "Cy"}], "first": None}, "G10,Ann,1.5,no\nG10,Cy,,yes\n"),
    ('Players,Result\n"Ann, Bo",lost\n',
     {"seats": [{"person": "Bo"}, {"person": "Cy"}], "result": "all", "first": None}, '"Bo, Cy",won\n'),
    ("Role 1,Role 2,Role 3,Winner\nSpy,Cook,Spy,Cook\n",
     {"seats": [{"role": "Spy"}, {"role": "Spy"}, {"role": "Cook"}], "winners": [0, 1]}, "Spy,Spy,Cook,Spy\n"),
    ("Hero,Result,Score\nImp,Lost,3\n",
     {"seats": [{"role": "Elf"}], "result": "none", "first": None, "others": {"score": "-2"}}, "Elf,Lost,-2\n"),
])  # fmt: skip
def test_a_log_gains_a_row_in_its_own_manner(logger, before, entry, gained):
    write(LOG, before.encode())
    add(logger, **entry)
    assert LOG.read_bytes().decode() == before + gained
    logger.undo()
    assert LOG.read_bytes().decode() == before


def test_new_columns_go_to_the_right_of_all_else(logger):
    write(LOG, b"P1 Deck,P2 Deck,Winner\nRed,Blue,Red,stray\n,,\n")
    told = add(logger, seats=[*DECKS, {"deck": "Guest"}], winners=[0, 2], notes="fun")
    assert told["columns"] == ["P3 Deck", "Notes"]
    assert LOG.read_text() == (
        "P1 Deck,P2 Deck,Winner,,P3 Deck,Notes\nRed,Blue,Red,stray\nRed,Blue,Red + Guest,,Guest,fun\n,,\n"
    )


def test_players_without_names_or_decks_are_counted(logger):
    add(logger, seats=[{}] * 3, winners=[2])
    add(logger, seats=[{}] * 2)
    assert [(play["players"], play["winners"]) for play in logger.describe()["recent"]] == [(2, [1]), (3, [2])]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-8-sig"])
def test_a_log_keeps_its_encoding(logger, encoding):
    before = "Deck 1;Deck 2;Winner;Notes\r\nRed;Blue;Red;Détruit une créature\r\n"
    write(LOG, before.encode(encoding))
    add(logger, notes="café")
    assert LOG.read_bytes() == f"{before}Red;Blue;Blue;café\r\n".encode(encoding)
    if encoding == "cp1252":
        with pytest.raises(KitgenError, match='cannot hold "龍"'):
            add(logger, notes="a 龍")


def test_typed_text_stays_text_and_reads_back(logger):
    risky = ["=1+1", "@Bo", "-1 cost", "+2", "3-1", "1/2", "007", "1e5", "TRUE", "Mar 3", "50%", "'=x"]
    for note in (*risky, "'tis close", "12"):
        add(logger, notes=note, seats=[{"person": f"={note}", "deck": "Red"}, DECKS[1]])
        assert LOG.read_text("utf-8").endswith(f",'{note}\n" if note in risky else f",{note}\n")
        last = read_log(kitgen.load("game"), Problems())[-1]
        assert (last.note, last.seats[0].person) == (note, f"={note}")


@pytest.mark.parametrize(("cells", "is_month_first", "spelt"), [
    ([], True, "2026-02-04"), (["2026/01/31 18:30"], False, "2026/02/04"), (["31/01/2026"], True, "04/02/2026"),
    (["1/31/26", "2/1/26"], False, "2/4/26"), (["1/2/2026"], True, "2/4/2026"), (["1/2/2026"], False, "4/2/2026"),
    (["9/1/2026"], True, "4/2/2026"), (["3-Jan-26"], True, "4-Feb-26"), (["28.1."], True, "4.2."),
    (["January 3, 2026"], False, "February 4, 2026"), (["last Friday"], False, "2026-02-04"),
])  # fmt: skip
def test_a_date_is_spelt_as_those_above_it(cells, is_month_first, spelt):
    assert spelt_like(date(2026, 2, 4), cells, is_month_first) == spelt


@pytest.mark.parametrize(("before", "entry", "reason"), [
    ("Name,Cost\nImp,1\n", {}, "no columns called Deck 1 and Winner"),
    ("Player 1,Player 2,Winner\nAnn,Bo,Ann\n", {"seats": [{"score": "1"}, {"score": "2"}]}, "earlier ones"),
    ("Deck 1,Deck 2,Winner\n", {"seats": [{"deck": "Blue"}, {"deck": "Bleu"}]}, 'no deck "Bleu"'),
    ("Deck 1,Deck 2,Winner\n", {"minutes": "-4"}, "Minutes: "),
    ("Deck 1,Deck 2,Winner\n", {"winners": [2]}, "not a game"),
])  # fmt: skip
def test_what_would_not_read_back_is_refused(logger, before, entry, reason):
    write(LOG, before.encode())
    with pytest.raises(KitgenError, match=reason):
        add(logger, **entry)
    assert LOG.read_text() == before


def test_a_workbook_is_never_written_and_a_later_edit_is_never_undone(logger):
    add(logger)
    write(LOG, LOG.read_bytes() + b",,Red,Blue,Red\r\n")
    assert not logger.describe()["can_undo"]
    with pytest.raises(KitgenError, match="changed by something else"):
        logger.undo()
    before = LOG.rename("game/plays.xlsx").read_bytes()
    assert "never writes to one" in logger.describe()["refusal"][0]["message"]
    with pytest.raises(KitgenError):
        add(logger)
    assert Path("game/plays.xlsx").read_bytes() == before and not LOG.exists()


def test_a_lone_file_has_a_log_of_its_own():
    add(Logger(Live(str(write("marsh.csv", "Name\nImp\n")), {})), seats=[{"person": "Ann"}, {"person": "Bo"}])
    lines = Path("marsh.plays.csv").read_text("utf-8-sig").splitlines()
    assert lines == ["Date,Version,Seat 1,Seat 2,Winner,Minutes,Notes", ",,Ann,Bo,Bo,,"]
    assert len(read_log(kitgen.load("marsh.csv"), Problems())) == 1


def test_a_damaged_log_or_entry_is_saved_or_refused(logger):
    chance = random.Random(32)
    log = 'Date,Player 1,Deck 1,Player 2,Deck 2,Winner,Notes\n3/1/26,Ann,Red,Bo,Blue,Ann,"a, b"\n'
    entry = json.dumps({"seats": NAMED, "winners": [0], "first": 1, "date": "2026-02-04", "minutes": "3"})
    for number in range(150):
        write(LOG, before := (mutated(log, chance) if number % 3 else log).encode(errors="replace"))
        try:
            logger.describe()
            logger.add((entry if number % 3 else mutated(entry, chance)).encode(errors="replace"))
            logger.undo()
        except KitgenError:
            pass
        assert LOG.read_bytes() == before


def test_a_bundled_game_is_copied_for_its_log_and_can_then_record_a_print():
    printer = Printer(live := Live("oculto", {}))
    add(Logger(live), seats=[{"person": "Ann"}, {"person": "Bo"}])
    printer.usual_pdf("cards")
    printer.record(live.state(0, 0)["opened"][0]["name"])
    assert {"plays.csv", "printed.json"} < {path.name for path in Path("my-oculto").iterdir()}
