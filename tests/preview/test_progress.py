"""The page says what slow work is doing."""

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
