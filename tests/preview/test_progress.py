"""The page says what slow work is doing, and stays usable with many cards."""

import threading

from playwright.sync_api import expect

from kitgen import progress
from kitgen.make.kit.plan import Plan
from tests.preview.steps import edit
from tests.support import game, numbered


def test_a_slow_reading_shows_its_count_until_it_ends(browse, monkeypatch):
    page, go_on, draw = browse(game(numbered(3))), threading.Event(), Plan._face

    def slowly(plan, card, deck):
        if card is plan.game.cards[1]:
            go_on.wait(60)
        return draw(plan, card, deck)

    monkeypatch.setattr(progress, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(Plan, "_face", slowly)
    edit("game/game.yaml", "Test", "Toast")
    try:
        expect(page.locator("#status")).to_have_text("Laying out cards: 1 of 3")
    finally:
        go_on.set()
    expect(page.locator("#status")).to_have_text("Ready to print")


def test_the_kit_shows_a_thousand_cards_at_a_time_and_searches_all(browse):
    page = browse(game(numbered(1002)))
    expect(page.locator("#Cards .piece")).to_have_count(1000)
    page.locator("#Cards .piece").last.click()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Escape")
    expect(page.locator("#Cards .piece").nth(1000)).to_be_focused()
    page.locator("#search").fill("1002")
    expect(page.locator("#Cards .piece")).to_have_count(1)
    page.locator("#search").fill("")
    page.get_by_text("Show more").click()
    expect(page.locator("#Cards .piece")).to_have_count(1002)
