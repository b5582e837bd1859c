import base64
import io
import shutil
from pathlib import Path

from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from tests.preview.design.steps import click, design_marsh, drag, hold, on_card, open_design, settled
from tests.preview.design.test_edits import CARDS, FLOW, FREE, layouts
from tests.preview.design.test_files import png
from tests.preview.steps import button, edit
from tests.support import ROOT, built, game


def layer(page, name):
    return page.locator("#layers .name").get_by_text(name, exact=True).first


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
    settled(page)


def test_a_card_is_designed_from_a_workbook_by_mouse_and_prints_as_the_canvas_shows_it(browse):
    shutil.copy(ROOT / "tests/read/proposal/cases/marsh.xlsx", ".")
    page = browse("marsh.xlsx")
    button(page, "Design").click()
    button(page, "See the questions").click()
    button(page, "Use this").click()
    button(page, "Design").click()
    design_marsh(page)
    expect(page.locator("#strip .sample")).to_have_count(5)
    shown = Image.open(io.BytesIO(base64.b64decode(page.locator("#face").get_attribute("src").partition(",")[2])))
    pdf, scale = built("marsh.xlsx"), shown.width / 69
    piece = next(piece for piece in pdf.fronts if piece["name"] == page.locator("#face").get_attribute("alt"))
    printed = pdf.picture(piece["page"], piece["box"], 200).resize((63, 88), Image.BOX)
    canvas = shown.resize((63, 88), Image.BOX, [scale * mm for mm in (3, 3, 66, 91)])
    assert max(ImageStat.Stat(ImageChops.difference(printed, canvas)).mean) < 3
    assert printed.getpixel((4, 8))[0] > 150 > printed.getpixel((4, 8))[2]  # The cost of a Fire card.


def test_dragging_resizing_aligning_and_undoing(browse):
    page = open_design(browse(game(CARDS, layouts=FREE)))
    hold(page, (20, 9), (18.3, 24.1))
    assert abs(page.locator(".outline").bounding_box()["x"] - on_card(page, 3, 0)[0]) < 1  # It has met the safe line.
    assert layouts() == FREE
    page.mouse.up()
    settled(page)
    drag(page, (43, 28), (49.1, 31.2))
    assert layouts() == FREE.replace("x: 5, y: 5, width: 40, height: 8", "x: 3, y: 20, width: 46, height: 11")

    page.keyboard.down("Shift")
    click(page, 32, 44)
    page.keyboard.up("Shift")
    button(page, "Align left edges").click()
    settled(page)
    assert "width: 50%, height: 10, x: -12.75}" in layouts()
    press(page, *["Control+z"] * 3)
    assert layouts() == FREE
    button(page, "Redo").click()
    settled(page)
    assert "x: 3, y: 20, width: 40" in layouts()


def test_in_a_row_dragging_reorders_until_the_element_is_set_free(browse):
    page = open_design(browse(game(CARDS, layouts=FLOW)))
    names = page.locator("#layers .name")
    drag(page, (8, 9), (55, 9))
    expect(names).to_have_text(["Whole card", "Row", "Name", "Cost", "Words", "Text", "Cost"])
    layer(page, "Name").drag_to(layer(page, "Text"), target_position={"x": 5, "y": 1})
    expect(names).to_have_text(["Whole card", "Row", "Cost", "Words", "Name", "Text", "Cost"])
    click(page, 8, 9)
    button(page, "Set free").click()
    settled(page)
    drag(page, (8, 9), (12, 55))
    assert "at: top-left, x: 8, y: 50, width: 10, height: 10}   # the cost" in layouts()


def test_it_works_by_keyboard_and_follows_a_text_editor(browse):
    page = open_design(browse(game(CARDS, layouts=FREE)))
    page.locator("#layers").focus()
    press(page, "ArrowDown", "ArrowDown", "Enter", "ArrowRight", "ArrowRight", "Shift+ArrowDown", "Alt+ArrowLeft")
    assert "x: 6, y: 10, width: 39.5" in layouts()
    press(page, "Control+d", "Delete")
    assert layouts().count("card.name") == 1
    button(page, "Text").first.focus()
    press(page, "Enter")
    press(page, "Enter")
    assert page.evaluate("document.activeElement.closest('#inspector') !== null")
    page.locator("#shows-text").fill("<b>{{ 1 }}</b>")
    press(page, "Enter")
    expect(page.locator("#inspector h2")).to_contain_text("<b>{{ 1 }}</b>")
    edit("game/layouts.yaml", "fill: silver", "shape: star, fill: silver")
    expect(layer(page, "Star")).to_be_visible()


def test_icons_and_dropped_files_are_added_and_a_problem_shows_on_its_element(browse):
    page = open_design(browse(game(CARDS, layouts=FREE)))
    button(page, "Icon").click()
    page.get_by_label("Search icons").fill("anchor")
    button(page, "anchor").click()
    expect(layer(page, "Anchor")).to_be_visible()
    files = page.evaluate_handle(
        """bytes => {
            const files = new DataTransfer();
            files.items.add(new File([new Uint8Array(bytes)], "sky.png"));
            return files;
        }""",
        list(png()),
    )
    x, y = on_card(page, 30, 60)
    page.locator("#stage").dispatch_event("drop", {"dataTransfer": files, "clientX": x, "clientY": y})
    expect(layer(page, "sky.png")).to_be_visible()
    assert Path("game/art/sky.png").read_bytes() == png()

    layer(page, "Name").click()
    page.locator("#key-width").fill("5")
    press(page, "Enter")
    expect(page.locator("#trim .trouble.error")).to_have_count(1)
    page.locator("#inspector .note").get_by_role("button", name="Old Tortoise").click()
    expect(page.locator("#face")).to_have_attribute("alt", "Old Tortoise")
