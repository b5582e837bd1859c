"""What a designer does with the mouse in the Design view. Places are in mm on a standard card."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.preview.steps import button, previewing

WIDTH = 63


@contextmanager
def designing(source):
    with previewing(source) as (page, _):
        button(page, "Design").click()
        yield page


def settled(page):
    page.wait_for_selector('#design[data-waiting="0"]')


def open_design(page):
    button(page, "Design").click()
    settled(page)
    return page


def on_card(page, x, y):
    box = page.locator("#trim").bounding_box()
    return box["x"] + x * box["width"] / WIDTH, box["y"] + y * box["width"] / WIDTH


def click(page, x, y):
    page.mouse.click(*on_card(page, x, y))


def hold(page, start, end):
    page.mouse.move(*on_card(page, *start))
    page.mouse.down()
    page.mouse.move(*on_card(page, *end), steps=2)


def drag(page, start, end):
    hold(page, start, end)
    page.mouse.up()
    settled(page)


def drop_column(page, label, x, y):
    stage, (left, top) = page.locator("#stage").bounding_box(), on_card(page, x, y)
    chip = page.locator("#columns").get_by_role("button", name=label)
    chip.drag_to(page.locator("#stage"), target_position={"x": left - stage["x"], "y": top - stage["y"]})
    expect(page.locator("#inspector h2")).to_contain_text(label)
    settled(page)


def paint(page, key, choice):
    page.locator(f"#key-{key}").click()
    page.locator(".popup").get_by_role("button", name=choice, exact=True).click()
    settled(page)
    page.keyboard.press("Escape")


def design_marsh(page):
    """From the empty card: art, the cost in the corner, colour by faction, the text and two figures."""
    page.get_by_role("button", name="Empty card").click()
    page.wait_for_selector("#face")
    settled(page)
    page.locator("#layers").get_by_text("Whole card").click()
    paint(page, "border", "Colour by Faction")
    page.locator("#key-border_width").fill("1.5")
    page.keyboard.press("Enter")
    for label, x, y in (
        ("Picture", 32, 35),
        ("Name", 39, 9),
        ("Ability", 32, 65),
        ("Attack", 12, 79),
        ("Health", 51, 79),
    ):
        drop_column(page, label, x, y)
    drop_column(page, "Cost", 9.5, 9.5)
    paint(page, "fill", "Colour by Faction")
