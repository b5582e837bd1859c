"""What must be in sight at any width: the views, the decks' status, the whole card, and the start of the results."""

from playwright.sync_api import expect

from tests.preview.steps import button, edit, is_uncovered, starter, tile
from tests.support import game, write


def test_the_views_filters_decks_and_pdfs_are_in_sight_at_every_width(browse):
    page = browse(starter())
    for width in (1440, 1341, 1041, 1040, 821, 700, 390):
        page.set_viewport_size({"width": width, "height": 700})
        expect(page.locator("aside summary")).to_have_count(2 * (width <= 1040))
        assert all(map(is_uncovered, page.locator("header :is(button, input, select), aside summary").all()))
        assert page.evaluate("document.documentElement.scrollWidth") <= width
    page.get_by_text("Decks: legal").click()
    assert is_uncovered(button(page, "Wardens: legal"))
    page.get_by_text("PDFs", exact=True).click()
    assert is_uncovered(page.get_by_role("link", name="kit.pdf"))
    expect(page.locator("#decks")).to_be_hidden()


def test_a_closeup_shows_the_whole_card_and_only_its_own_problems(browse):
    write(f"{starter()}/rules.md", "# Rules\n\n{{ nothing }}")
    edit("game/decks/wardens.txt", "2 Scout", "4 Scout")
    page = browse()
    tile(page, "Scout", "Wardens").click()
    expect(page.locator(".faults .problem")).to_have_count(1)
    expect(page.locator(".faults")).to_contain_text('4 copies of "Scout"')
    for width, height in ((1280, 600), (800, 560), (390, 700)):
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function("""() => {
            const box = (selector) => document.querySelector(selector).getBoundingClientRect();
            const [card, room] = [box(".side"), box(".scroller")];
            return card.top >= room.top && card.bottom <= room.bottom;
        }""")


def test_a_chosen_deck_is_shown_from_its_start(browse):
    write("game/red.txt", "\n".join(f"Imp {letter}" for letter in "ABCDEFGHIJKLMNOP"))
    page = browse(game([{"name": f"Imp {letter}"} for letter in "ABCDEFGHIJKLMNOPQRSTUVWX"], "decks: [red.txt]"))
    tile(page, "Imp X").scroll_into_view_if_needed()
    page.get_by_label("Deck", exact=True).select_option("Red")
    assert is_uncovered(tile(page, "Imp A"))


def test_a_chart_is_also_a_table_that_can_be_copied(browse, window):
    window.grant_permissions(["clipboard-read", "clipboard-write"])
    write(f"{starter()}/plays.csv", "Deck 1,Deck 2,Winner\n" + "Raiders,Wardens,1\n" * 3 + "Raiders,Wardens,2\n")
    page = browse()
    button(page, "Charts").click()
    page.get_by_label("As a table: Wins by deck").click()
    row = page.get_by_role("table", name="Wins by deck").get_by_role("row", name="Raiders")
    expect(row.get_by_role("cell")).to_have_text(["3 of 4", "75%", "30%", "95%", "50%", "too few to tell"])
    button(page, "Copy").click()
    assert page.evaluate("navigator.clipboard.readText()").splitlines()[1].startswith("Raiders\t3 of 4\t75%\t")
