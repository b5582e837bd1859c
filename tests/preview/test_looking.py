"""Finding a card, looking at it closely, and following a message to it."""

import pytest
from playwright.sync_api import expect

from kitgen.make.impose.outlines import HEXAGON_WIDTH
from tests.preview.steps import button, drawn, edit, is_uncovered, names, save, starter, tile
from tests.support import game, numbered, write


def inset(guide, image):
    """How far the guide lies inside each edge of the picture, in pixels."""
    return guide.evaluate(
        """(guide, image) => {
            const [box, { x, y, width, height }] = [image.getBoundingClientRect(), guide.getBBox()];
            const onScreen = (x, y) => new DOMPoint(x, y).matrixTransform(guide.getScreenCTM());
            const [start, end] = [onScreen(x, y), onScreen(x + width, y + height)];
            return [start.x - box.left, start.y - box.top, box.right - end.x, box.bottom - end.y];
        }""",
        image.element_handle(),
    )


def test_guides_follow_each_side_and_the_shape(browse):
    pieces = """
        pieces:
          coin: {kind: token, shape: round, size: 20, layout: token, with: {icon: water}}
          field: {kind: token, shape: hexagon, size: 20, layout: token, with: {icon: water}}
    """
    page = browse(game([{"name": "Captain", "card_size": "standard landscape"}], pieces))
    tile(page, "Captain").click()
    for side, (width, height) in zip(page.locator(".side").all(), [(94, 69), (69, 94)], strict=True):
        box = drawn(side.locator("img")).bounding_box()
        mm = box["width"] / width
        assert box["height"] == pytest.approx(height * mm, abs=1)
        assert inset(side.locator(".trim"), side.locator("img")) == pytest.approx([3 * mm] * 4, abs=1)
        assert inset(side.locator(".safe"), side.locator("img")) == pytest.approx([6 * mm] * 4, abs=1)
    page.keyboard.press("Escape")
    tile(page, "Coin").click()
    expect(page.locator(".side ellipse")).to_have_count(2)
    assert inset(page.locator(".side .trim"), page.locator(".side img")) == pytest.approx([0] * 4, abs=1)
    button(page, "Next").click()
    expect(page.locator(".side polygon")).to_have_count(2)
    beside = page.locator(".side img").bounding_box()["width"] * (1 - HEXAGON_WIDTH) / 2
    assert inset(page.locator(".side .trim"), page.locator(".side img")) == pytest.approx([beside, 0] * 2, abs=1)


def test_a_close_up_steps_follows_a_rename_and_shows_an_error(browse):
    page = browse(game(numbered(3)))
    title = page.locator("#closeup h2")
    tile(page, "Card 1").click()
    button(page, "Next").click()
    expect(title).to_have_text("Card 2")
    page.keyboard.press("ArrowRight")
    expect(title).to_have_text("Card 3")
    button(page, "Previous").click()

    edit("game/cards.yaml", "Card 2", "Wolf")
    expect(title).to_have_text("Wolf")
    expect(button(page, "Previous")).to_be_focused()
    save("game/cards.yaml", "- name: Imp\n  text: Stun: skip\n")
    expect(page.locator("#closeup .excerpt .here")).to_have_text("text: Stun: skip")
    assert is_uncovered(page.locator("#closeup .problem p"))

    save("game/cards.yaml", numbered(3)[::2])
    expect(page.locator("#closeup")).to_contain_text("no longer in the game")
    page.keyboard.press("ArrowRight")
    expect(title).to_have_text("Card 3")


def test_a_save_leaves_a_rulebook_page_where_it_was_scrolled_to(browse):
    page = browse(game(rules="# Rules\n\nDraw a card.\n"))
    page.locator("#Rulebook .piece").last.click()
    image, scroller = drawn(page.locator(".side img")), page.locator(".scroller")
    old = image.get_attribute("src")
    scroller.evaluate("element => element.scrollTop = 300")
    edit("game/rules.md", "a card", "two cards")
    expect(image).not_to_have_attribute("src", old)
    drawn(image)
    expect(scroller).to_have_js_property("scrollTop", 300)


def test_a_broken_rule_marks_its_own_deck_and_its_message_leads_there(browse):
    page = browse(starter())
    edit("game/decks/wardens.txt", "2 Scout", "4 Scout")
    expect(page.locator(".piece.error")).to_have_text("⚠ error · 4 × Scout · Wardens")
    page.fill("#search", "fireball")
    page.locator(".message", has_text="4 copies").click()
    expect(page.locator("#closeup .bar")).to_contain_text("ScoutWardens")
    expect(page.locator("#closeup .excerpt .here").first).to_have_text("4 Scout")
    page.keyboard.press("Escape")
    expect(tile(page, "Scout", "Wardens")).to_be_focused()
    assert is_uncovered(tile(page, "Scout", "Wardens"))

    page.locator(".message", has_text="16 cards").click()
    expect(page.locator("#deck")).to_have_value("Wardens")
    edit("game/game.yaml", "life: 15", "life: 15: 2")
    page.locator(".message", has_text="game.yaml").filter(has_not_text="wardens").click()
    expect(page.locator("#problems .here")).to_have_text("life: 15: 2")


def test_search_finds_what_is_printed(browse):
    cards = [
        {"name": "Zerker", "icon": "sword_cross", "actions": [{"name": "Battle Cry"}], "note": "secret"},
        {"name": "Death’s Door", "actions": [{"name": "Pay {fire} or lose {life} for a Straße café."}]},
    ]
    layout = {
        "card": {
            "column": [
                {"icon": "sword_cross", "size": 8},
                {"for": {"action": "{{ card.actions }}"}, "text": "{{ action.name }}"},
            ]
        }
    }
    page = browse(game(cards, "values: {life: 15}", layout))
    for words, found in {
        "battle cry": ["Zerker"],
        "death's": ["Death’s Door"],
        "lose 15 for a STRASSE cafe": ["Death’s Door"],
        "sword": [],
        "fire": [],
        "secret": [],
    }.items():
        page.fill("#search", words)
        expect(names(page)).to_have_text(found)
    button(page, "Show all").click()
    expect(names(page)).to_have_count(2)


@pytest.mark.parametrize("width", [1280, 700, 390])
def test_nothing_is_covered_or_cut_off(browse, width):
    page = browse(starter())
    page.set_viewport_size({"width": width, "height": 700})
    expect(page.locator(".piece").first).to_be_in_viewport(ratio=1)
    for section, name in (("Cards", "Raid Captain"), ("Rulebook", "Rulebook, page 1"), ("Tokens", "Damage")):
        page.locator("#contents").get_by_role("link", name=section).click()
        assert is_uncovered(page.locator(f"#{section} h2"))
        small = tile(page, name).locator("img").bounding_box()
        tile(page, name).click()
        large = page.locator(".side img").first.bounding_box()
        assert small["width"] < large["width"]
        assert 0 <= large["x"] <= width - large["width"]
        assert page.locator(".scroller").evaluate("e => e.scrollWidth <= e.clientWidth")
        assert large["y"] >= page.locator(".scroller").bounding_box()["y"]
        button(page, "Close").click()
    for view in ("Kit", "Decks", "Charts", "Print"):
        button(page, view).click()
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_section_link_works_under_a_filter(browse):
    page = browse(starter())
    page.select_option("#type", "Spell")
    page.get_by_role("link", name="Rulebook").first.click()
    expect(page.locator("#Rulebook h2")).to_be_in_viewport()


def test_a_reload_and_a_save_keep_the_page_as_it_was(browse):
    rows = "".join(f"Card {n},{'Unit' if n % 4 else 'Spell'},Hello\n" for n in range(60))
    page = browse(write("cards.csv", f"Name,Type,Text,Text (de)\n{rows}"))
    page.fill("#search", "card")
    page.select_option("#type", "Unit")
    page.locator("#notes summary").click()
    expect(page.locator("#notes .message").first).to_be_visible()
    page.evaluate("scrollTo(0, 1500)")
    page.reload()
    expect(names(page)).to_have_count(45)
    assert (page.input_value("#search"), page.evaluate("scrollY")) == ("card", 1500)

    tile(page, "Card 30").focus()
    edit("cards.csv", "Card 30,Unit", "Card 30b,Unit")
    expect(tile(page, "Card 30b")).to_be_focused()
    page.locator("#notes summary").focus()
    edit("cards.csv", "Card 30b", "Card 30c")
    expect(tile(page, "Card 30c")).to_be_visible()
    expect(page.locator("#notes summary")).to_be_focused()
    expect(page.locator("#notes .message").first).to_be_visible()


def test_each_back_is_shown_once(browse):
    page = browse(starter())
    expect(names(page, "Backs")).to_have_text(["15 × Back of Raiders", "15 × Back of Wardens"])
    page.select_option("#deck", "Wardens")
    expect(names(page, "Backs")).to_have_text("15 × Back of Wardens")
    tile(page, "Back of Wardens").click()
    drawn(page.locator(".side img"))
