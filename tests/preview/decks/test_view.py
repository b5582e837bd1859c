import json
from pathlib import Path

from playwright.sync_api import expect

from tests.preview.decks.builder import CARDS, read
from tests.preview.steps import button, drawn, edit, starter
from tests.support import run, write


def test_rules_are_set_and_a_deck_is_built_saved_and_dealt_with_the_mouse(browse):
    write("marsh.yaml", CARDS)
    page = browse("marsh.yaml")
    button(page, "Decks").click()
    button(page, "Deck rules").click()
    page.get_by_label("Main: at least").fill("3")
    page.get_by_label("Leader", exact=True).select_option("Hero")
    page.get_by_label("Cards must match the leader's").select_option("Class")
    page.get_by_label("Neutral cards").select_option("Neutral")
    button(page, "Save rules").click()
    expect(page.locator("#rules-saved")).to_have_text("Saved")

    button(page, "Build").click()
    drawn(button(page, "Add Zap").locator("img"))  # The kit has none of it.
    for name in ("Pyra", "Imp", "Imp", "Imp"):
        button(page, f"Add {name}").click()
    expect(page.locator(".pool-card .name")).to_have_text(["Pyra", "Imp", "Mule", "Zap"])
    button(page, "Remove Imp").click()
    expect(page.locator(".verdict li")).to_have_text("The main deck has 2 cards, and needs at least 3. Add 1 card.")
    button(page, "New deck").click()
    button(page, "Cancel").click()
    button(page, "Add Mule").click()
    page.get_by_label("Deck name").fill("<i>Red</i>")
    page.get_by_label("Print this deck with the kit").check()
    button(page, "Save deck").click()
    expect(page.locator(".shelved[aria-current]")).to_have_text("<i>Red</i>4 cards · printed")
    assert read("marsh.decks/i-red-i.txt") == "Name: <i>Red</i>\n\nHero:\n1 Pyra\n\nMain:\n2 Imp\n1 Mule\n"
    edit("marsh.decks/i-red-i.txt", "2 Imp", "3 Imp")
    expect(page.locator("#verdict")).to_have_text("Legal · 5 cards")

    button(page, "Random decks").click()
    button(page, "Deal").click()
    button(page, "Open").first.click()
    expect(page.locator("#verdict")).to_have_text("Legal · 4 cards")


def test_a_pasted_list_is_judged_line_by_line_with_its_odds(browse):
    odds = json.loads(run("odds", starter(), "raiders", "--draw", "6", "--json").output)
    page = browse()
    button(page, "Decks").click()
    button(page, "Paste a list").click()
    page.fill("#list", "1 Old Warden\n\n3 Scout\n2 Firebal\n<b>1 Scout</b>\n1 Scout")
    expect(page.locator("#verdict")).to_contain_text("Not legal")
    expect(page.locator(".line.has-error .number")).to_have_text(["3", "4", "5", "6"])
    expect(page.locator(".line").first).to_contain_text("1 × Old Warden · hero")
    expect(page.locator(".line", has_text="2 Firebal")).to_contain_text('did you mean "Fireball"?')
    expect(page.locator(".line .typed").nth(3)).to_have_text("<b>1 Scout</b>")

    page.fill("#list", Path("game/decks/raiders.txt").read_text())
    page.get_by_text("Odds of an opening hand").click()
    page.get_by_label("Cards drawn").fill("6")
    expect(page.locator("#verdict")).to_have_text("Legal · 15 cards")
    expect(page.locator("#odds tbody td:nth-child(3)")).to_have_text(
        [f"{k['one_or_more']:.1%}" for k in odds["make_up"]]
    )
    edit("game/game.yaml", "max: 3", "max: 2")
    expect(page.locator(".line.has-error .typed")).to_have_text(["3 Scout", "3 Axe Thrower", "3 Fireball"])
