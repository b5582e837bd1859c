"""What a user does in the preview's tests, and what they see."""

from pathlib import Path

from playwright.sync_api import expect

from tests.support import run, write


def starter():
    run("new", "game")
    return "game"


def save(name, content):
    """As most editors do: a draft beside the file, which then takes its name."""
    write(f"{name}.tmp", content).replace(name)


def edit(name, old, new):
    text = Path(name).read_text("utf-8")
    assert old in text
    save(name, text.replace(old, new, 1).encode())


def tile(page, name, deck=""):
    return page.locator(".piece", has=page.get_by_alt_text(name, exact=True), has_text=deck)


def names(page, section="Cards"):
    return page.locator(f"#{section} .caption")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def drawn(image):
    expect(image).not_to_have_js_property("naturalWidth", 0)
    expect(image).to_have_js_property("complete", True)
    return image


def is_uncovered(element):
    """Whether a click on its middle would reach it."""
    return element.evaluate("""element => {
        const box = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
    }""")
