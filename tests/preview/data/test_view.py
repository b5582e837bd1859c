"""The Data view in a browser."""

import shutil
from pathlib import Path

from playwright.sync_api import expect

from tests.preview.steps import button, drawn, save
from tests.read.proposal.test_cases import CASES
from tests.support import write


def test_the_questions_are_answered_with_the_mouse_and_free_the_print(browse):
    page = browse(shutil.copy(CASES / "marsh.xlsx", "."))
    button(page, "Kit").click()
    button(page, "See the questions").click()
    expect(page.locator("#in-all")).to_have_text("15 cards and 19 tokens")
    assert page.request.get(f"{page.url}pdf/cards.pdf").status == 409
    assert page.request.post(f"{page.url}data/choose?control=title&value=X").status == 403
    page.get_by_label("Print Spells").uncheck()
    expect(page.locator("#in-all")).to_have_text("9 cards and 19 tokens")
    page.get_by_role("row").filter(has_text="Reef Crab").click()
    drawn(page.get_by_role("img", name="Reef Crab"))
    button(page, "Use this").click()
    expect(page.locator("#status")).to_have_text("Ready to print")
    assert page.request.get(f"{page.url}pdf/cards.pdf").status == 200
    button(page, "Icon for [fire]").click()
    page.get_by_label("Search icons").fill("campfire")
    button(page, "campfire").click()
    button(page, "Colour of Water").click()
    button(page, "Purple").click()
    expect(page.get_by_label("Colour of Water").locator(".swatch")).not_to_have_css(
        "background-color", "rgb(31, 95, 174)"
    )
    page.get_by_label("Title").fill("Fen")
    page.keyboard.press("Enter")
    expect(page.locator("#title")).to_contain_text("Fen")
    text = Path("marsh.game.yaml").read_text("utf-8")
    assert "icons: {fire: campfire}" in text and "Water: purple" in text


def test_a_new_doubt_comes_with_a_save_and_a_header_stays_text(browse):
    page = browse(write("a.csv", "Name,Text\nImp,Bite."))
    button(page, "Data").click()
    save("a.csv", "Name,Text,<img src=x> notes\nImp,Bite.,Too big")
    expect(page.locator("#questions")).to_contain_text("<img src=x> notes")
    save("a.game.yaml", "cards: {file: a.csv, keep: <img src=x> notes}")
    expect(page.locator("#questions")).to_have_count(0)
    expect(page.get_by_label("Column <img src=x> notes")).to_have_value("keep")


def test_art_in_another_folder_and_long_text_need_no_option(browse):
    shutil.copytree(CASES / "sibling-art", "work")
    page = browse("work/data/cards.csv")
    page.get_by_role("button", name=f"Let this game read {Path('work/art').resolve()} for now").click()
    expect(page.locator("#status")).not_to_contain_text("error")
    assert [path.name for path in Path("work/data").iterdir()] == ["cards.csv"]
    save("work/data/cards.csv", "Name,Text\nImp," + "Bite twice. " * 150)
    button(page, "Let long text go on to a second card").click()
    expect(page.locator("#status")).to_have_text("Ready to print")
    assert "overflow: continue" in Path("work/data/cards.game.yaml").read_text("utf-8")
