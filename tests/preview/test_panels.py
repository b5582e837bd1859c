"""The week's work on the page: printing, recording, change marks and a pasted deck."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.preview.steps import button, drawn, edit, names, save, starter, tile
from tests.support import Pdf, game, run, snapshot, spawn, write


def opened(page, part):
    """The bytes behind the panel's link."""
    link = page.get_by_role("link", name=f"Open {part}.pdf")
    expect(link).to_have_attribute("aria-disabled", "false")
    return page.request.get(link.evaluate("link => link.href")).body()


def undated(path):
    return re.sub(r'"made": \d+', "", path.read_text("utf-8"))


def test_the_panel_gives_the_same_bytes_as_the_command(browse):
    write("game/decks/red.txt", "9 Imp\n2 Elf")
    write("game/decks/blue.txt", "Elf")
    cards = [{"name": "Imp", "name (de)": "Wicht"}, {"name": "Elf", "name (de)": "Elfe"}]
    game(cards, "decks: [decks/red.txt, decks/blue.txt]")
    run("build", "game", "--bleed", "1", "-o", "usual")
    options = "--only cards --only box --paper letter --backs duplex --flip short --ink-saver --lang de --bleed 1"
    run("build", "game", *options.split(), "--deck", "game/decks/red.txt")
    before, length = snapshot("game"), len(Pdf("output/game-de/cards.pdf"))

    page = browse(bleed="1")
    button(page, "Print").click()
    assert opened(page, "kit") == Path("usual/game/kit.pdf").read_bytes()
    for label in ("Whole kit", "Cards", "Box", "Red", "Ink saver"):
        page.get_by_role("checkbox", name=re.compile(f"^{label}")).click()
    for label, value in {"Paper": "letter", "Backs": "duplex", "Flip": "short", "Language": "de"}.items():
        page.get_by_label(label, exact=True).select_option(value)
    for part in ("cards", "box"):
        assert opened(page, part) == Path(f"output/game-de/{part}.pdf").read_bytes()
    expect(page.locator(".file .count").first).to_have_text(f"{length} pages · 11 cards")
    expect(page.locator(".file").first.locator(".piece")).to_have_count(length)
    tile(page, "cards.pdf, page 1").click()
    drawn(page.locator(".side img"))
    page.keyboard.press("Escape")
    assert snapshot("game") == before

    button(page, "I have printed these").first.click()
    expect(page.locator("#recorded")).to_have_text("Recorded in printed.de.json: 1 box.")


def test_the_record_holds_what_the_pdf_held_and_the_marks_say_what_changed_since(browse):
    run("build", starter(), "--only", "kit")
    run("printed", "game")
    by_command = undated(Path("game/printed.json").rename("by-command.json"))
    page = browse()
    button(page, "Print").click()
    expect(page.get_by_label("Only what changed")).to_be_disabled()
    opened(page, "kit")
    link = page.get_by_role("link", name="Open kit.pdf")
    first = link.get_attribute("href")
    edit("game/cards.yaml", "top card", "top 2 cards")
    edit("game/cards.yaml", "- name: Scout", "- {name: Wolf, type: Unit}\n- name: Scout")
    expect(page.locator(".file")).to_be_visible()
    expect(link).to_have_attribute("href", re.compile(f"^(?!{first})/print"))
    button(page, "I have printed these").click()
    expect(page.locator("#recorded")).to_contain_text("30 cards, 2 sheets, 12 tokens, the rulebook")
    assert undated(Path("game/printed.json")) == by_command

    button(page, "Kit").click()
    expect(page.locator("#since")).to_have_text("Since the last print: 6 cards to print, 5 to take out")
    page.get_by_label("Changed").check()
    expect(names(page)).to_have_text(["3 × Scout · Raiders", "2 × Scout · Wardens", "Wolf"])
    expect(page.locator("#Cards .change")).to_have_text(["Changed: text", "Changed: text", "New"])
    tile(page, "Scout", "Raiders").click()
    expect(page.locator(".edits del")).to_have_text("card")
    expect(page.locator(".edits ins")).to_have_text("2 cards")
    page.keyboard.press("Escape")

    button(page, "Print").click()
    page.get_by_label("Only what changed").check()
    update = {part: opened(page, part) for part in ("changes", "rulebook", "cards")}
    spawn("build", "game", "--changed", check=True)
    assert update == {part: Path(f"output/game/update/{part}.pdf").read_bytes() for part in update}
    for left in (1, 0):
        button(page, "I have printed these").first.click()
        expect(button(page, "I have printed these")).to_have_count(left)
    expect(page.locator("#files")).to_have_text("Nothing has changed since the last print.")
    swaps = page.get_by_role("link", name="What to swap in the last update").evaluate("link => link.href")
    assert page.request.get(swaps).body() == update["changes"]
    button(page, "Kit").click()
    expect(page.locator("#since")).to_have_text("All on paper")


def test_errors_stop_the_panel_unless_they_are_forced(browse):
    page = browse(starter())
    edit("game/decks/wardens.txt", "2 Scout", "4 Scout")
    button(page, "Print").click()
    expect(page.locator("#files")).to_contain_text("Nothing can be printed yet")
    page.get_by_label("Print in spite of errors").check()
    assert opened(page, "kit").startswith(b"%PDF")


def test_the_charts_follow_the_log_of_plays(browse):
    page = browse(starter())
    button(page, "Charts").click()
    expect(page.locator("#charts")).to_contain_text("No games are logged yet")
    drawn(page.get_by_alt_text("Type", exact=True))
    save("game/plays.csv", 'Deck 1,Deck 2,Winner\n"Raiders\n')
    expect(page.locator("#charts .problem")).to_contain_text("plays.csv:2")
    expect(page.locator("#charts")).not_to_contain_text("No games are logged yet")
    save("game/plays.csv", "Deck 1,Deck 2,Winner\nRaiders,Wardens,Raiders\nWardens,Raiders,Radiers\n")
    expect(page.locator("#charts .problem")).to_contain_text("plays.csv:3")
    tile(page, "Wins by deck").click()
    drawn(page.locator(".side img"))
    expect(page.locator("#status")).to_have_text("Ready to print")


def tab_to(page, target):
    for _ in range(60):
        if target.evaluate("element => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError("the keyboard cannot reach it")


def test_the_week_by_keyboard_alone(browse):
    page = browse(game([{"name": name} for name in ("Imp", "Elf", "Ent")]))
    press = page.keyboard.press
    press("/")
    page.keyboard.type("el")
    expect(names(page)).to_have_text("Elf")
    press("Backspace")
    tab_to(page, tile(page, "Elf"))
    press("ArrowRight")
    press("Enter")
    expect(page.locator("#closeup h2")).to_have_text("Ent")
    press("ArrowLeft")
    press("Escape")
    expect(tile(page, "Elf")).to_be_focused()

    tab_to(page, button(page, "Decks"))
    press("Enter")
    tab_to(page, button(page, "Add Imp"))
    for key in ("Enter", "Enter", "ArrowRight", "Space", "+", "-"):
        press(key)
    expect(page.locator(".deck-row > b")).to_have_text(["1", "2"])

    tab_to(page, button(page, "Print"))
    press("Enter")
    link = page.get_by_role("link", name="Open kit.pdf")
    expect(link).to_have_attribute("aria-disabled", "false")
    tab_to(page, link)
    press("Enter")
    tab_to(page, button(page, "I have printed these"))
    press("Enter")
    expect(page.locator("#recorded")).to_have_text("Recorded in printed.json: 3 cards and 1 box.")
