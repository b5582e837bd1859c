"""The tutorial's two weeks, from Start to the update, with the mouse and no command."""

import openpyxl
from playwright.sync_api import expect

from tests.preview.steps import button, drawn

DECK = ("Ember Fox", "Ash Golem", "Tide Caller", "Fireball", "Undertow")


def pdf_behind(page, part):
    """A headless browser shows no PDF, so the link is followed for it."""
    link = page.get_by_role("link", name=f"Open {part}.pdf")
    expect(link).to_have_attribute("aria-disabled", "false")
    return page.request.get(link.evaluate("link => link.href")).body()


def walk(page, workbook):
    """`workbook` is the Marsh one, in Documents. Yields a name at each step, with the PDF if one was opened."""
    expect(page.get_by_role("heading", name="Open your cards")).to_be_visible()
    yield "start", None
    page.get_by_role("button", name="A file on this computer").click()
    page.get_by_label("Places").get_by_role("button", name="Documents").click()
    page.get_by_label("In this folder").get_by_role("button", name=workbook.name).click()

    expect(page.locator("#in-all")).to_have_text("15 cards and 19 tokens")
    drawn(page.get_by_role("img", name="Ember Fox"))
    yield "data", None
    button(page, "Use this").click()
    expect(page.locator("#status")).to_have_text("Ready to print")
    button(page, "Colour of Water").click()
    button(page, "Teal").click()
    expect(button(page, "Undo")).to_be_visible()

    button(page, "Design").click()
    expect(page.locator(".offer")).to_have_count(11)
    yield "designs", None
    page.get_by_role("button", name="Fantasy").click()
    expect(page.locator("#strip .sample")).to_have_count(5)
    yield "design", None

    button(page, "Decks").click()
    button(page, "Deck rules").click()
    for label, number in (("Main: at least", 10), ("Main: at most", 10), ("Copies of each card: at most", 2)):
        page.get_by_label(label).fill(str(number))
    button(page, "Save rules").click()
    expect(page.locator("#rules-saved")).to_contain_text("Saved")
    yield "rules", None
    button(page, "Build").click()
    for name in DECK * 2:
        button(page, f"Add {name}").click()
    expect(page.locator("#verdict")).to_have_text("Legal · 10 cards")
    page.get_by_label("Deck name").fill("Embers")
    page.get_by_label("Print this deck with the kit").check()
    button(page, "Save deck").click()
    expect(page.locator("#deck-saved")).to_contain_text("Saved as")
    yield "decks", None

    button(page, "Print").click()
    yield "print", pdf_behind(page, "kit")
    button(page, "I have printed these").click()
    expect(page.locator("#recorded")).to_contain_text("15 cards")

    book = openpyxl.load_workbook(workbook, rich_text=True)
    book["Creatures"]["D2"] = 2
    book.save(workbook)
    button(page, "Kit").click()
    expect(page.locator("#Cards .change")).to_have_text(["Changed: cost"])
    yield "kit", None
    button(page, "Print").click()
    page.get_by_label("Only what changed").check()
    yield "update", pdf_behind(page, "cards")
    yield "changes", pdf_behind(page, "changes")
    yield "decklists", pdf_behind(page, "decklists")
    for waiting in (2, 1):
        expect(button(page, "I have printed these")).to_have_count(waiting)
        button(page, "I have printed these").first.click()
    expect(button(page, "I have printed these")).to_have_count(0)
