"""No PDF is older than the last save, and what is old on the page says so."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from kitgen.preview import live
from kitgen.preview.server import Preview
from tests.preview.conftest import watching
from tests.preview.steps import edit, save, starter
from tests.preview.test_server import get, state
from tests.support import Pdf, game, write


@pytest.mark.parametrize("from_the_panel", [False, True])
def test_a_pdf_that_is_asked_for_while_a_save_is_read_has_the_edit(monkeypatch, from_the_panel):
    with Preview(starter(), {}, 0) as server:
        job = json.loads(get(server, "/print?only=cards")[1])["job"]
        link, seen = f"/print/{job}/cards.pdf" if from_the_panel else "/pdf/cards.pdf", {}
        assert "top 2 cards" not in Pdf(write("before.pdf", get(server, link)[1])).text()
        before, finish = state(server), live._state

        def ask_first(snapshot):
            seen.update(state=state(server), pdf=get(server, link)[1])
            return finish(snapshot)

        monkeypatch.setattr(live, "_state", ask_first)
        edit("game/cards.yaml", "top card", "top 2 cards")
        assert server.live.poll()
        assert not state(server)["behind"]
    assert seen["state"]["generation"] == before["generation"] and seen["state"]["behind"]
    assert seen["state"]["sections"]["Cards"] != before["sections"]["Cards"], "the card was shown early"
    assert "top 2 cards" in Pdf(write("after.pdf", seen["pdf"])).text()


def test_a_save_that_breaks_the_game_refuses_the_pdf_before_the_page_knows_of_it():
    with Preview(game(), {}, 0) as server:
        assert get(server, "/pdf/cards.pdf")[0] == 200
        write("game/cards.yaml", "- name: [")
        assert get(server, "/pdf/cards.pdf")[0] == 409


@pytest.mark.parametrize(("file", "text", "section"), [("cards.csv", "", "Cards"), ("rules.md", "{{ oops", "Rulebook")])
def test_what_an_error_leaves_on_the_page_is_marked_as_old(browse, file, text, section):
    write("game/game.yaml", "title: Test")
    write("game/cards.csv", "Name\nImp\n")
    write("game/rules.md", '## Play\n\n{{ card("Imp").name }} goes first.')
    page, good = browse(), Path("game", file).read_text()
    save(f"game/{file}", text)
    expect(page.locator("#status")).to_contain_text("showing the last good view")
    face = page.locator(f"#{section} .face").first
    assert face.evaluate("face => face.closest('.piece.old, .stale') !== null")
    save(f"game/{file}", good)
    expect(page.locator("#status")).to_have_text("Ready to print")
    expect(page.locator(".piece.old")).to_have_count(0)


@pytest.mark.parametrize(
    ("stuck", "said"), [("drawing", "Reading your changes…"), ("_changed", "The preview is not answering")]
)
def test_a_server_that_hangs_is_never_ready_to_print(window, stuck, said):
    with watching(game(), {}) as server:
        page = window.new_page()
        page.goto(server.url)
        expect(page.locator("#status")).to_have_text("Ready to print")
        with getattr(server.live, stuck):
            edit("game/cards.yaml", "Imp", "Elf")
            expect(page.locator("#status")).to_have_text(said)
            expect(page.locator("#sections")).to_have_css("opacity", "0.55")
        expect(page.locator("#status")).to_have_text("Ready to print")
        expect(page.locator("#Cards .caption")).to_have_text("Elf")
        window.close()
