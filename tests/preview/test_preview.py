import http.client
import json
import os
import re
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from kitgen.preview.server import Preview
from tests.support import game, numbered, write

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def get(server, path, host=None):
    connection = http.client.HTTPConnection("127.0.0.1", server.port)
    connection.request("GET", path, headers={"Host": host} if host else {})
    response = connection.getresponse()
    return response.status, response.read()


def test_it_serves_the_preview_to_this_computer_and_nothing_else():
    with Preview(game(), {}, 0) as server:
        assert server.server_address[0] == "127.0.0.1"
        [card] = json.loads(get(server, "/state")[1])["sections"]["Cards"]
        assert get(server, f"/image/{card['front']}-200.png")[1].startswith(b"\x89PNG")
        assert get(server, "/pdf/kit.pdf")[1].startswith(b"%PDF")
        assert get(server, "/", f"rebound.example:{server.port}")[0] == 403
        for path in (
            "/game.yaml",
            "/../game/cards.yaml",
            "/server.py",
            "/pdf/rulebook.pdf",
            f"/image/{'0' * 16}-200.png",
        ):
            assert get(server, path)[0] == 404
    with pytest.raises(ConnectionError):
        get(server, "/")


def test_a_busy_port_gives_way():
    with socket.create_server(("127.0.0.1", 0)) as busy, Preview(game(), {}, busy.getsockname()[1]) as server:
        assert server.port != busy.getsockname()[1]
        assert get(server, "/")[0] == 200


def test_a_game_that_starts_broken_shows_its_error_and_refuses_pdfs():
    with Preview(game("- name: ["), {}, 0) as server:
        assert json.loads(get(server, "/state")[1])["problems"][0]["code"] == "yaml"
        assert get(server, "/pdf/cards.pdf")[0] == 409


@contextmanager
def browsing(source):
    command = [sys.executable, "-m", "kitgen", "preview", source, "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process, sync_playwright() as playwright:
        try:
            url = re.search(r"http://\S+", process.stdout.readline())[0]
            page = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET).new_page()
            expect.set_options(timeout=30_000)
            page.goto(url)
            yield page
        finally:
            process.terminate()


@pytest.mark.skipif(not CHROMIUM and not os.environ.get("KITGEN_SKIP_NO_TESTS"), reason="Chromium is not installed")
def test_editing_breaking_and_fixing_in_a_real_browser():
    cards = [*numbered(200, type="Unit"), {"name": "<img src=x onerror=alert(1)>", "type": "<b>Odd"}]
    write("game/red.txt", "2 Card 1")
    with browsing(game(cards, "decks: [red.txt]")) as page:
        card = page.get_by_alt_text("Card 100", exact=True)
        expect(page.locator("#decks")).to_have_text("Red: legal")
        assert card.get_attribute("src") is None, "what is out of view is not drawn"
        card.scroll_into_view_if_needed()
        expect(card).to_have_js_property("naturalWidth", 350)
        page.wait_for_load_state("load")
        old, looked, scroll = card.get_attribute("src"), card.screenshot(), page.evaluate("scrollY")
        beside = page.get_by_alt_text("Card 99", exact=True).get_attribute("src")

        cards[99]["text"] = "Now with words."
        write("game/cards.yaml", cards)
        expect(card).not_to_have_attribute("src", old)
        card.evaluate("image => image.decode()")
        assert card.screenshot() != looked
        assert page.get_by_alt_text("Card 99", exact=True).get_attribute("src") == beside

        write("game/cards.yaml", "- name: Imp\n  text: Stun: skip\n")
        expect(page.locator("#problems")).to_contain_text("cards.yaml:2")
        expect(page.locator("#status")).to_contain_text("last good view")
        expect(card).to_be_visible()

        cards[99]["text"] = "word " * 999
        write("game/cards.yaml", cards)
        expect(page.locator(".piece.error")).to_have_text("⚠ error · Card 100")

        cards[99]["text"] = "Fixed."
        write("game/cards.yaml", cards)
        expect(page.locator("#status")).to_have_text("Ready to print")
        assert page.evaluate("scrollY") == scroll > 0

        shown = page.locator("#Cards .piece:visible")
        page.fill("#search", "fixed")
        expect(shown).to_have_count(1)
        shown.click()
        expect(page.locator("#closeup .side .safe")).to_have_count(2)
        page.keyboard.press("Escape")
        page.fill("#search", "")
        page.select_option("#deck", "Red")
        expect(shown).to_have_text("2 × Card 1 · Red")
        page.select_option("#deck", "")
        page.select_option("#type", "<b>Odd")
        expect(shown).to_have_text("<img src=x onerror=alert(1)>")
