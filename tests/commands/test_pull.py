"""Cards in a Google Sheet, against a stand-in."""

import json
import random
import time
from pathlib import Path

import pytest

import kitgen
from kitgen import limits
from kitgen.cli import question
from kitgen.game.reading.links import workbook_address
from kitgen.preview.server import Preview
from tests.google import FILES, LINK, workbook
from tests.preview.data.desk import Page
from tests.support import game, run, snapshot, write

NEW = workbook(Cards="Name,Text\nImp,Bite twice.")
TABS = workbook(Units="Name,Text\nImp,Bite.", Spells="Name,Effect\nZap,Hit.", Tokens="Name,Count\nWound,3")


def started():
    assert run("new", "game", "--cards", f"{LINK}/edit?usp=sharing#gid=0").exit_code == 0
    return snapshot("game")


def texts():
    return [card.fields["text"] for card in kitgen.load("game").cards]


def refusal(source="game"):
    with pytest.raises(kitgen.KitgenError) as caught:
        kitgen.pull(source)
    [problem] = caught.value.problems
    return problem


def test_a_game_starts_from_a_sheet_and_only_pull_fetches_it_again(google):
    started()
    assert google.asked == [f"{LINK.removeprefix('https://')}/export?format=xlsx", f"{FILES}/export/abc"]
    assert f"url: {LINK}" in Path("game/game.yaml").read_text().replace('"', "")
    assert "is up to date" in run("pull", "game").output
    google.answer, google.asked = NEW, []
    assert run("build", "game", "--only", "cards").exit_code == 0
    assert (texts(), google.asked) == (["Bite."], [])
    assert [file["changed"] for file in json.loads(run("pull", "game", "--json").stdout)["files"]] == [True]
    assert texts() == ["Bite twice."]
    Path("game/cards.xlsx").unlink()
    assert kitgen.pull("game") == [kitgen.Pulled(Path("game/cards.xlsx"), LINK, True)]


def test_the_kinds_of_link():
    start = "https://docs.google.com/spreadsheets"
    assert (
        workbook_address("docs.google.com/spreadsheets/u/1/d/0123456789/view")
        == f"{start}/d/0123456789/export?format=xlsx"
    )
    assert workbook_address(f"{start}/d/e/2PACX-1vAbCdE/pubhtml?gid=1") == f"{start}/d/e/2PACX-1vAbCdE/pub?output=xlsx"


@pytest.mark.parametrize(
    "host", ["docs.google.com.other.example", "docs.google.com@other.example", "docs.google.com:8"]
)
def test_no_other_link_is_taken(google, host):
    link = LINK.replace("docs.google.com", host)
    assert "not the link of a Google Sheet" in run("new", "new", "--cards", link).output
    assert "not the link" in refusal(game(settings=f"cards: [{{file: a.xlsx, url: '{link}'}}]")).message
    assert not google.looked_up and not Path("new").exists()


def test_no_redirect_leads_away_from_google_or_https(google):
    before = started()
    for google.redirect in (
        f"http://{FILES}/a", "https://other.example/a", f"https://{FILES}.other.example/a", f"https://{FILES}:8443/a",
        f"https://{FILES}@other.example/a", "//other.example/a", "https://a.bc.googleusercontent.com/a", "file:///a",
    ):  # fmt: skip
        assert "only from Google Sheets" in refusal().message
    for google.redirect in ("https://docs.google.com/again", "https://[", ""):
        assert refusal().code == "download"
    assert google.looked_up == {("docs.google.com", 443), (FILES, 443)}
    google.redirect = "https://wrong-name.googleusercontent.com/a"
    assert "could not prove" in refusal().message
    google.redirect = "https://accounts.google.com/ServiceLogin?service=wise"
    assert "Anyone with the link" in refusal().hint
    assert snapshot("game") == before


def test_a_failed_or_odd_answer_leaves_the_last_copy(google, monkeypatch):
    before = started()

    def dribble(request):
        request.send(200, Content_Length=999)
        for _ in range(999):
            request.wfile.write(b"P")
            time.sleep(0.02)

    for google.answer, said in (
        (lambda request: request.send(401), "private"),
        (lambda request: request.send(200, b"<html>Sign in", Content_Type="text/html; charset=utf-8"), "private"),
        (lambda request: request.send(404), "no sheet at this link"),
        (lambda request: request.send(503), "error 503"),
        (lambda request: request.send(200, NEW, Content_Length=len(NEW) + 1), "not a whole workbook"),
        (lambda request: request.wfile.write(b"nonsense\r\n"), "not a whole workbook"),
        (NEW[:-200], "not a whole workbook"),
        (b"", "not a whole workbook"),
        (b"Name\nImp\n", "not a whole workbook"),
        (workbook(Cards=""), "empty"),
    ):
        assert said in refusal().message
    google.answer = NEW
    monkeypatch.setattr(limits, "DOWNLOAD_BYTES", 1000)
    assert "1,000 bytes" in refusal().message
    google.answer = dribble
    monkeypatch.setattr(limits, "DOWNLOAD_SECONDS", 0.3)
    assert "seconds for a download" in refusal().message
    assert snapshot("game") == before


def test_a_damaged_download_is_never_a_crash(google):
    started()
    rng = random.Random(1)
    for _ in range(15):
        google.answer = bytes(rng.randrange(256) if rng.random() < 0.001 else byte for byte in NEW)
        assert run("pull", "game").exit_code in (0, 1)
        assert texts() in (["Bite."], ["Bite twice."])


def test_a_copy_that_was_edited_here_is_kept(google):
    started()
    for name in ("cards (edited).xlsx", "cards (edited 2).xlsx"):
        write("game/cards.xlsx", mine := workbook(Cards=f"Name,Text\nImp,{name}"))
        google.answer = NEW
        assert (refusal().code, texts()) == ("edited", [name])
        assert name in run("pull", "game", "--set-aside").output
        assert (texts(), Path("game", name).read_bytes()) == (["Bite twice."], mine)


@pytest.mark.parametrize(
    "name",
    ["game.yaml", "../taxes.xlsx", "mine.xlsx", "MINE.xlsx", "link.xlsx", "out/new.xlsx", ".git/a.xlsx", "folder.xlsx",
     "C:a.xlsx", "rules.md:a.xlsx", "{folder}/taxes.xlsx"],
)  # fmt: skip
def test_a_strangers_game_overwrites_nothing(google, name):
    game(settings=f"cards: [{{file: '{name.format(folder=Path.cwd())}', url: '{LINK}'}}]")
    write("taxes.xlsx", NEW), write("game/mine.xlsx", NEW), write("game/folder.xlsx/a.txt", "a")
    Path("game/link.xlsx").symlink_to("cards.yaml"), Path("game/out").symlink_to("..")
    before = snapshot(".")
    assert refusal().code in ("bad-value", "edited", "outside-folder")
    assert snapshot(".") == before


def test_the_copy_of_another_sheet_is_not_replaced(google):
    before, google.answer = started(), NEW
    write("game.yaml", f"cards: [{{file: game/cards.xlsx, url: '{LINK}-other'}}]")
    assert (refusal(".").code, snapshot("game")) == ("edited", before)


def test_doubts_write_nothing_in_a_script_and_the_link_outlasts_every_answer(google):
    google.answer = TABS
    assert "--yes" in run("new", "games/game", "--cards", LINK).output and not Path("games").exists()
    assert run("new", "game", "--cards", LINK, "--yes").exit_code == 0
    page = Page("game")
    for tab, holds in (("Units", "Tokens"), ("Units", "Cards"), ("Spells", "A pile of its own"), ("Tokens", "Cards")):
        page.look(tab).choose("This tab holds", holds)
        assert kitgen.pull("game") == [kitgen.Pulled(Path("game/cards.xlsx"), LINK, False)]
    for tab in ("Units", "Spells"):
        page.look(tab).choose("This tab holds", "Nothing to print")
        assert Path("game/game.yaml").read_text().count(LINK) == 1
    assert len(kitgen.pull("game")) == 1


def test_review_shows_the_new_game_in_the_browser(google, monkeypatch):
    google.answer, shown = TABS, []
    monkeypatch.setattr(question, "is_terminal", lambda: True)
    monkeypatch.setattr("webbrowser.open", lambda url: None)
    monkeypatch.setattr("kitgen.cli.sharing._serve", lambda watch: shown.append(watch.__self__.live.snapshot.proposal))
    monkeypatch.setattr("kitgen.preview.server.USUAL_PORT", 0)
    run("new", "game", "--cards", LINK, input="r\n")
    shown[0].save()
    assert [card.name for card in kitgen.load("game").cards] == ["Imp", "Zap"]
    assert len(kitgen.pull("game")) == 1


def test_a_lone_file_and_a_pieces_rows_may_have_links(google):
    write("a.csv", "Name\nImp\n")
    google.answer = workbook(Marks="Name\nWound")
    write("a.game.yaml", f"pieces: {{marks: {{kind: token, rows: {{file: marks.xlsx, url: '{LINK}'}}}}}}")
    with Preview("a.csv", {}, 0) as server:
        assert server.live.state(0, 0)["linked"] and not google.asked
    assert [one.path.name for one in kitgen.pull("a.csv")] == ["marks.xlsx"]
    assert kitgen.check("a.csv").ok
    assert run("pull", game()).exit_code == 2
