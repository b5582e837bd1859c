"""The page follows the files, whatever happens to them or to the server."""

import io
import re
import shlex
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import openpyxl
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.preview.steps import button, drawn, edit, names, save, starter, tile
from tests.support import game, numbered, write


def test_editing_breaking_and_fixing(browse):
    cards = [
        *numbered(200, type="Unit", text="Some words."),
        {"name": "<img src=x onerror=alert(1)>", "type": "<b>Odd"},
    ]
    write("game/red.txt", "2 Card 1")
    page = browse(game(cards, "decks: [red.txt]"))
    card, beside = (page.get_by_alt_text(name, exact=True) for name in ("Card 100", "Card 99"))
    expect(page.locator("#decks")).to_have_text("Red: legal")
    assert card.get_attribute("src") is None, "what is out of view is not drawn"
    card.scroll_into_view_if_needed()
    expect(card).to_have_js_property("naturalWidth", 350)
    old, looked, scroll = card.get_attribute("src"), drawn(card).screenshot(), page.evaluate("scrollY")
    unchanged = beside.get_attribute("src")

    cards[99]["text"] = "Other words."
    write("game/cards.yaml", cards)
    expect(card).not_to_have_attribute("src", old)
    assert drawn(card).screenshot() != looked
    assert beside.get_attribute("src") == unchanged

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
    page.select_option("#deck", "Red")
    expect(names(page)).to_have_text("2 × Card 1 · Red")
    page.select_option("#deck", "")
    page.select_option("#type", "<b>Odd")
    expect(names(page)).to_have_text("<img src=x onerror=alert(1)>")


@pytest.mark.parametrize(
    ("source", "file"), [("cards.csv", "cards.csv"), ("game", "game/game.yaml"), ("game", "game/cards.yaml")]
)
def test_a_renamed_file_gives_a_message_and_no_pdfs(browse, source, file):
    write("cards.csv", "Name\nImp\n")
    game(rules="# Rules\n\nDraw a card.")
    page = browse(source)
    expect(page.locator("#pdfs a")).to_contain_text(["kit.pdf", "cards.pdf"])
    assert page.request.get(f"{page.url}pdf/cards.pdf").ok
    moved = Path(file).rename(Path(file).with_stem("other"))
    expect(page.locator("#problems")).to_contain_text(f"{Path(file)} this file has been renamed, moved or deleted")
    expect(page.locator("#pdfs a")).to_have_count(0)
    assert page.request.get(f"{page.url}pdf/cards.pdf").status == 409
    moved.rename(file)
    expect(page.locator("#status")).to_have_text("Ready to print")


def test_a_file_with_no_cards_is_not_ready(browse):
    page = browse(write("cards.yaml", "[]"))
    expect(page.locator("#status")).to_have_text("1 error")
    expect(page.locator("#pdfs a")).to_have_count(0)
    expect(page.locator("#Cards")).to_contain_text("no cards")


@contextmanager
def started(*arguments):
    with subprocess.Popen([sys.executable, "-m", *arguments], stdout=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"http://\S+", process.stdout.readline())[0]
        finally:
            process.terminate()


def test_a_stopped_preview_says_how_to_start_it_and_then_draws_what_it_missed(window):
    page = window.new_page()
    last = page.get_by_alt_text("Card 40", exact=True)
    with started("kitgen", "preview", game(numbered(40), folder="my game"), "--port", "0", "--no-open") as url:
        page.goto(url)
        drawn(page.get_by_alt_text("Card 1", exact=True))
    expect(page.locator("#status")).to_have_text("The preview has stopped")
    last.scroll_into_view_if_needed()
    with started(*shlex.split(page.locator(".stopped .command code").inner_text())) as again:
        assert again == url
        drawn(last)
        expect(page.locator("#problems")).to_be_hidden()


def test_a_picture_that_failed_is_asked_for_again(browse):
    page = browse(game(numbered(40)))
    page.route("**/image/**", lambda route: route.abort())
    last = page.get_by_alt_text("Card 40", exact=True)
    with page.expect_event("requestfailed", lambda request: request.url.endswith(last.get_attribute("data-address"))):
        last.scroll_into_view_if_needed()
    expect(last).not_to_have_attribute("src", re.compile("."))
    page.unroute("**/image/**")
    edit("game/game.yaml", "Test", "Test 2")
    drawn(last)


def workbook(*rows):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active.title = "Units"
    for row in (("Name", "Copies"), *rows):
        book.active.append(row)
    book.save(data)
    return data.getvalue()


def test_a_workbook_saved_as_office_programs_do_and_an_error_in_its_cell(browse):
    write("game/cards.xlsx", workbook(("Imp", 1)))
    page = browse(game(settings="cards: cards.xlsx"))
    page.locator("#status").evaluate("""status => {
        window.said = [];
        new MutationObserver(() => said.push(status.textContent))
            .observe(status, { subtree: true, characterData: true });
    }""")
    lock = write("game/.~lock.cards.xlsx#", ",someone,,01.01.2026 10:00,")
    write("game/lu4711x.tmp", workbook(("Elf", 1))).replace("game/cards.xlsx")
    expect(names(page)).to_have_text("Elf")

    # Excel moves the old file away before the new one takes its name.
    draft = write("game/8A3F1C00", workbook(("Orc", 1)))
    old = Path("game/cards.xlsx").rename("game/5D2E77B1.tmp")
    draft.rename("game/cards.xlsx")
    old.unlink()
    lock.unlink()
    expect(names(page)).to_have_text("Orc")
    assert set(page.evaluate("said")) <= {"Reading your changes…", "Ready to print"}, "no error showed in between"

    save("game/cards.xlsx", workbook(("Orc", 1), ("Imp", "#REF!")))
    expect(page.locator("#problems")).to_contain_text('cards.xlsx, sheet "Units", row 3, column B')


def test_art_that_is_named_without_its_ending_is_watched(browse):
    page = browse(write("cards.csv", "Name,Art\nImp,art/imp\n"))
    image = drawn(page.get_by_alt_text("Imp", exact=True))
    Path("art").mkdir()
    for color in ("red", "blue"):
        old = image.get_attribute("src")
        Image.new("RGB", (900, 700), color).save("art/draft.tmp", "PNG")
        Path("art/draft.tmp").replace("art/imp.png")
        expect(image).not_to_have_attribute("src", old)


def test_one_bad_field_leaves_the_decks_listed(browse):
    page = browse(starter())
    edit("game/cards.yaml", "cost: 1", "cost: one")
    expect(page.locator("#decks li")).to_have_text(["Raiders: not checked", "Wardens: not checked"])
    edit("game/cards.yaml", "cost: one", "cost: 1")
    expect(page.locator("#decks li")).to_have_text(["Raiders: legal", "Wardens: legal"])


def test_eight_tabs_all_follow_and_none_waits_for_a_connection(browse, window):
    tabs = [browse(game())]
    for _ in range(7):
        tabs.append(window.new_page())
        tabs[-1].goto(tabs[0].url)
    for name in ("Elf", "Orc"):
        save("game/cards.yaml", [{"name": name}])
        for page in tabs:
            expect(tile(page, name).locator("img")).to_have_js_property("naturalWidth", 350)
    button(tabs[-1], "Print").click()
    expect(tabs[-1].locator(".file .count")).to_contain_text("pages")
