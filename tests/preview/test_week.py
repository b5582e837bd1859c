"""A week with the whole kit on the page, and the browser's own buttons."""

import ast
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from kitgen.diagnostics import Problem
from kitgen.preview.snapshot.hints import for_the_page
from tests.preview.conftest import watching
from tests.preview.steps import button, edit, starter, tile
from tests.preview.test_panels import opened
from tests.support import ROOT, Pdf, game, run, write


def new_tab(window, server, view):
    page = window.new_page()
    page.goto(server.url)
    button(page, view).click()
    return page


def test_the_week_from_a_new_tab(window):
    with watching(starter(), {}) as server:
        page = new_tab(window, server, "Print")
        page.get_by_label("Paper", exact=True).select_option("letter")
        page.get_by_label("Backs", exact=True).select_option("duplex")
        opened(page, "kit")
        button(page, "I have printed these").click()
        expect(page.locator("#recorded")).to_contain_text("30 cards, 2 sheets, 12 tokens, the rulebook")
        page.close()

        edit("game/game.yaml", "icon: water", "icon: fire")
        edit("game/rules.md", "up to 7", "up to 8")
        page = new_tab(window, server, "Kit")
        expect(page.locator(".change")).to_have_text(["Changed", "Changed: A turn"])
        expect(page.locator("#Tokens .since")).to_have_text("Since the last print: 12 tokens to print, 12 to take out")
        button(page, "Print").click()
        expect(page.get_by_label("Paper", exact=True)).to_have_value("letter")
        expect(page.get_by_label("Backs", exact=True)).to_have_value("duplex")
        page.get_by_label("Only what changed").check()
        assert sorted(Pdf(write("tokens.pdf", opened(page, "tokens"))).size(1)) == [215.9, 279.4]
        opened(page, "rulebook")
        link = page.get_by_role("link", name="Open rulebook.pdf")
        first = link.get_attribute("href")
        edit("game/rules.md", "up to 8", "up to 9")
        edit("game/cards.yaml", "gain 1 life", "gain 2 life")
        expect(link).to_have_attribute("href", re.compile(f"^(?!{first})/print"))
        opened(page, "cards")
        assert "up to 9" in Pdf(write("rules.pdf", opened(page, "rulebook"))).text()
        page.close()

    with watching("game", {}) as server:
        page = new_tab(window, server, "Print")
        rows = page.locator("#recording li b")
        expect(rows).to_have_text(["rulebook.pdf", "cards.pdf", "rulebook.pdf", "tokens.pdf"])
        page.get_by_label("Only what changed").check()
        button(page, "I have printed these").first.dblclick(delay=200)
        expect(page.locator(".file h3")).to_contain_text(["What to swap", "Cards", "Tokens"])
        expect(rows).to_have_text(["cards.pdf", "rulebook.pdf", "tokens.pdf"])
        button(page, "Dismiss").first.click()
        for left in (2, 1):
            expect(rows).to_have_count(left)
            button(page, "I have printed these").first.click()
        expect(page.locator(".file h3")).to_have_text([re.compile("^What to swap"), re.compile("^Cards")])
        button(page, "Undo the last recording").click()
        expect(rows).to_have_text("tokens.pdf")
        expect(page.locator(".file h3")).to_have_count(3)
        button(page, "I have printed these").click()
        expect(page.locator(".file h3")).to_have_count(2)

        page.get_by_role("checkbox", name="Raiders").check()
        expect(page.locator("#left-out")).to_contain_text('1 card in "Wardens"')
        expect(page.locator("#files")).not_to_contain_text(re.compile("Nothing has changed|--"))
        page.get_by_role("checkbox", name="Raiders").uncheck()
        opened(page, "cards")
        button(page, "I have printed these").click()
        expect(page.locator("#files")).to_have_text("Nothing has changed since the last print.")
        page.close()
    assert "Nothing has changed" in run("build", "game", "--changed").stdout


def test_back_and_forward_move_between_views_and_close_a_close_up(browse):
    page = browse(game([{"name": "Imp"}, {"name": "Elf"}]))
    current, closeup = page.locator("#views [aria-current]"), page.locator("#closeup")
    button(page, "Print").click()
    button(page, "Kit").click()
    tile(page, "Imp").click()
    page.keyboard.press("ArrowRight")
    page.go_back()
    expect(closeup).to_be_hidden()
    page.go_forward()
    expect(closeup.locator("h2")).to_have_text("Elf")
    page.keyboard.press("Escape")
    page.wait_for_function("() => !history.state.closeup")
    page.go_back()
    expect(current).to_have_text("Print")
    page.go_back()
    expect(current).to_have_text("Kit")
    expect(closeup).to_be_hidden()


def test_a_hint_names_the_pages_control(browse):
    page = browse(starter())
    edit("game/decks/wardens.txt", "2 Scout", "4 Scout")
    expect(page.locator("#problems")).to_contain_text('"Print in spite of errors" under Print prints it anyway')
    expect(page.locator("#problems")).not_to_contain_text("--")


@pytest.mark.parametrize("file", ["commands/update.py", "make/reprint/record_file.py"])
def test_no_advice_about_an_update_is_lost_on_the_page(file):
    tree = ast.parse(Path(ROOT, "kitgen", file).read_text("utf-8"))
    texts = [node.value for node in ast.walk(tree) if isinstance(node, ast.Constant) and isinstance(node.value, str)]
    hints = [text for text in texts if re.search(r"^\w+ .*(--\w|run:? kitgen)", text) and not text.endswith(" ")]
    assert hints
    for hint in hints:
        shown = for_the_page(Problem("note", "waiting", "", hint=hint)).hint
        assert shown and "--" not in shown and shown.count(";") == hint.count(";"), hint
