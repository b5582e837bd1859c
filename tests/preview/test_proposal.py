"""The page shows the proposal over the cards that it gives, and one click saves it."""

import shutil
from pathlib import Path

from playwright.sync_api import expect

from tests.preview.steps import button, drawn, names, save, tile
from tests.read.proposal.test_cases import CASES
from tests.support import write


def test_one_click_saves_the_proposal_and_frees_the_print(browse):
    page = browse(shutil.copy(CASES / "marsh.xlsx", "."))
    expect(page.locator("#proposal")).to_contain_text("15 cards and 19 tokens in all")
    expect(page.locator("#proposal tbody tr", has_text="Ideas")).to_contain_text("The whole sheet")
    expect(page.locator("#status")).to_have_text("Waiting for your answer")
    expect(names(page)).to_have_count(8)
    drawn(tile(page, "Ember Fox").locator("img"))
    assert page.request.get(f"{page.url}pdf/cards.pdf").status == 409
    assert page.request.post(f"{page.url}proposal?generation=1").status == 403
    assert not Path("marsh.game.yaml").exists()
    button(page, "Use this").click()
    expect(page.locator("#status")).to_have_text("Ready to print")
    expect(page.locator("#proposal")).to_have_count(0)
    assert page.request.get(f"{page.url}pdf/cards.pdf").status == 200
    assert "skip_sheets: [Ideas]" in Path("marsh.game.yaml").read_text("utf-8")


def test_a_new_doubt_comes_with_a_save_and_a_header_stays_text(browse):
    page = browse(write("a.csv", "Name,Text\nImp,Bite."))
    save("a.csv", "Name,Text,<img src=x> notes\nImp,Bite.,Too big")
    expect(page.locator("#proposal")).to_contain_text("<img src=x> notes")
    save("a.game.yaml", "cards: {file: a.csv, keep: <img src=x> notes}")
    expect(page.locator("#proposal")).to_have_count(0)
