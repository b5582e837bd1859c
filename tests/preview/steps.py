"""What a user does in the preview's tests, and what they see."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.preview.conftest import CHROMIUM, QUIET
from tests.support import ROOT, run, write


@contextmanager
def serving(*arguments):
    """The address at which `kitgen preview` serves the page, and that process."""
    command = [sys.executable, "-u", "-m", "kitgen", "preview", *arguments, "--no-open", "--port", "0"]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
        try:
            yield next(found[0] for line in server.stdout if (found := re.search(r"http://127\S+", line))), server
        finally:
            server.terminate()


@contextmanager
def previewing(*arguments):
    """The page in a browser of its own, and the process: for the manual's pictures and the benchmark."""
    with sync_playwright() as playwright, serving(*arguments) as (url, server):
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        page = browser.new_page(viewport={"width": 1280, "height": 800})
        page.goto(url)
        yield page, server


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
