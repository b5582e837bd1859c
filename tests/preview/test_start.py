"""Finding, making and changing games in the page."""

import json
import os
import random
from pathlib import Path

import pytest
from playwright.sync_api import expect

import kitgen
from kitgen.preview.server import Preview
from tests.fuzz import mutated
from tests.google import LINK, workbook
from tests.preview.conftest import watching
from tests.preview.steps import button, drawn, edit, names
from tests.preview.test_server import get, post, state
from tests.support import game, run, snapshot, write


@pytest.fixture
def server(home):
    with Preview(None, {}, 0) as server:
        yield server


def ask(server, action, **values):
    status, answer = post(server, f"/start/{action}", json.dumps(values, default=str))
    return answer if status == 200 else answer["problems"][0]["message"]


def recent(server):
    return [one["title"] for one in ask(server, "view")["recent"]]


def test_the_command_shows_start_only_where_no_game_is_meant(monkeypatch):
    shown = []
    monkeypatch.setattr("kitgen.cli.sharing._serve", lambda watch: shown.append(state(watch.__self__)["title"]))
    preview = ("preview", "--no-open", "--port", "0")
    assert run(*preview, "--paper", "letter").exit_code == 0
    assert {run(*preview, *more).exit_code for more in (["gone"], ["--sheet", "A"], ["a", "--start"])} == {2}
    run(*preview, game(folder="."))
    assert shown == ["kitgen", "Test"]


def test_the_picker_lists_what_may_be_a_game_and_only_with_the_secret(server, home):
    for name in ("b10.xlsx", "b9.csv", "Rules.docx", "old.xls", "a.pdf", "~$b10.xlsx", "b9.game.yaml", ".git/a", "z/a"):
        write(home / "Desktop" / name, "")
    game(folder=home / "Desktop/fen"), (home / "Desktop/loop").symlink_to("loop")
    assert [place["name"] for place in ask(server, "view")["places"]][:4] == [
        "Home",
        "Desktop",
        "Documents",
        "Downloads",
    ]
    folder = ask(server, "list", path="~/Desktop")
    assert [f"{item['name']} {item['kind']}" for item in folder["items"]] == [
        "fen game", "z folder", "b9.csv spreadsheet", "b10.xlsx spreadsheet", "old.xls other", "Rules.docx rulebook",
    ]  # fmt: skip
    assert [step["name"] for step in folder["trail"]] == ["Home", "Desktop"]
    for action in ("view", "list", "open", "plan", "new", "forget", "quit"):
        assert (get(server, f"/start/{action}")[0], get(server, f"/start/{action}", b"{}")[0]) == (404, 403)


def test_large_unreadable_and_odd_folders(server, monkeypatch):
    for number in range(400):
        write(f"many/{number}.csv", "")
    assert ask(server, "list", path="many")["more"] == 100
    assert [item["name"] for item in ask(server, "list", path="many", search="399")["items"]] == ["399.csv"]
    assert "not there" in ask(server, "list", path="gone")["trouble"]
    write(os.fsdecode(b"odd/\xff.csv"), "Name\nImp\n")
    assert ask(server, "open", path=ask(server, "list", path="odd")["items"][0]["path"]) == {}
    rng = random.Random(1)
    for _ in range(40):
        body = mutated(json.dumps({"path": "many/1.cs", "title": "Fen", "place": "odd"}), rng).encode()
        assert {post(server, f"/start/{action}", body)[0] for action in ("list", "open", "plan")} <= {200, 409}
    assert isinstance(ask(server, "open", path="a" * 5000), str) and isinstance(ask(server, "list", path="\0"), str)

    def refuse(path):
        raise PermissionError

    monkeypatch.setattr(os, "scandir", refuse)
    assert "does not let kitgen look" in ask(server, "list", path="many")["trouble"]


def test_recent_games(server):
    for name in ("a", "b", "c", "a"):
        ask(server, "open", path=write(f"{name}.csv", "Name\nImp\n"))
    assert recent(server) == ["A", "C", "B"]
    Path("b.csv").unlink()
    ask(server, "forget", path=Path("c.csv").absolute())
    assert recent(server) == ["A"] and Path("c.csv").exists()
    assert "is not there" in ask(server, "open", path="b.csv") and state(server)["title"] == "A"
    for damaged in ("{oops", "[]", '{"games": [{"path": 1, "title": 2}]}'):
        write("settings/recent.json", damaged)
        assert recent(server) == []


def test_a_new_game_gets_a_folder_of_its_own(server):
    write("fen-dragons/notes.txt", "Mine")
    assert ask(server, "new", sample="starter", title=' Fen: "Dragons" ') == {}
    assert (state(server)["title"], snapshot("fen-dragons").keys()) == ('Fen: "Dragons"', {"notes.txt"})
    assert ask(server, "new", sample="oculto", title="../Yes", place="~/Desktop") == {}
    assert (kitgen.load("home/Desktop/yes").title, state(server)["made"]) == ("../Yes", "Home › Desktop › yes")
    assert "no game called" in ask(server, "new", sample="../templates", title="A")
    assert "no name" in ask(server, "new", sample="starter", title=" ")


def test_nothing_of_one_game_reaches_the_next():
    with Preview(game(), {"card_size": "mini", "paper": "letter"}, 0) as server:
        get(server, "/pdf/cards.pdf")
        old = state(server)
        ask(server, "open", path=game([{"name": "Elf"}], folder="other"))
        new = state(server)
        assert (len(old["opened"]), new["opened"], new["offer"]["start"]["paper"]) == (1, [], "letter")
        assert server.live.snapshot.plan.batches[0].face.frame.width == 63
        assert get(server, f"/image/{old['sections']['Cards'][0]['front']}-200.png")[0] == 404
        assert get(server, "/design/undo", b"", X_Kitgen_Token=old["token"])[0] == 403


def test_by_mouse_from_a_spreadsheet_to_a_new_game_and_out(window, home, monkeypatch):
    monkeypatch.setattr("kitgen.preview.start.samples.describe_bundled", list)
    cards = write(home / "Desktop/fen.csv", "Name,Notes\nImp,Too big\n")
    with watching(None, {}) as server, window.new_page() as page:
        page.goto(server.url)
        drawn(page.locator(".start-sample img"))
        page.get_by_role("button", name="A file on this computer").click()
        button(page, "Desktop").click(), button(page, "fen.csv").click()
        expect(button(page, "Data")).to_have_attribute("aria-current", "page")
        button(page, "Use this").click(), button(page, "Kit").click()
        edit(cards, "Imp", "Elf")
        expect(names(page)).to_have_text(["Elf"])
        page.get_by_role("searchbox").fill("Elf")
        cards.rename(home / "Desktop/bog.csv")
        button(page, "Look for it under Start").click()
        page.get_by_role("button", name="Starter").click()
        page.get_by_label("Name", exact=True).fill("Moor")
        button(page, "Change the place").click(), button(page, "Downloads").click()
        expect(button(page, "Downloads").first).to_have_attribute("aria-current", "location")
        button(page, "Choose this folder").click(), button(page, "Make the game").click()
        expect(page.locator("#told")).to_contain_text("Downloads › moor")
        expect(page.get_by_role("searchbox")).to_have_value("")
        expect(button(page, "Refresh")).to_have_count(0)
        page.goto("about:blank"), page.goto(f"{server.url}#start")
        expect(page.get_by_role("region", name="Recent games").get_by_role("listitem")).to_contain_text(["Moor"])
        button(page, "Quit kitgen").click()
        expect(page.get_by_role("status")).to_contain_text("kitgen has stopped")
        assert server.visits.is_closed


def test_by_mouse_from_a_google_sheet(window, home, google, monkeypatch):
    monkeypatch.setattr("kitgen.preview.start.samples.samples", list)
    with watching(None, {}) as server, window.new_page() as page:
        page.goto(server.url)
        page.get_by_role("button", name="A Google Sheet").click()
        page.get_by_label("Link").fill(LINK)
        shared, google.answer = google.answer, lambda request: request.send(401)
        button(page, "Make the game").click()
        expect(page.get_by_role("alert")).to_contain_text("This sheet is private")
        google.answer = shared
        button(page, "Make the game").click()
        expect(names(page)).to_have_text(["Imp"])
        google.answer = workbook(Cards="Name\nElf")
        button(page, "Refresh").click()
        expect(names(page)).to_have_text(["Elf"])
        write("my-game/cards.xlsx", workbook(Cards="Name\nOrc"))
        expect(names(page)).to_have_text(["Orc"])
        button(page, "Refresh").click(), button(page, "Keep it under another name, and refresh").click()
        expect(page.locator("#told")).to_contain_text("cards (edited).xlsx")
        expect(names(page)).to_have_text(["Elf"])
