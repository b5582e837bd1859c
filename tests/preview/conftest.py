import os
import shutil
import threading
from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from kitgen.preview.server import Preview

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@pytest.fixture(scope="package")
def browser():
    if not CHROMIUM and not os.environ.get("KITGEN_SKIP_NO_TESTS"):
        pytest.skip("Chromium is not installed")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


@pytest.fixture
def window(browser):
    """An error in any of its pages' scripts fails the test."""
    errors = []
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        context.on("weberror", lambda event: errors.append(event.error))
        yield context
    assert not errors


@contextmanager
def watching(source, options):
    before = set(threading.enumerate())
    with Preview(source and str(source), options, 0) as server:
        threading.Thread(target=server.watch).start()
        yield server
    # Nothing may still be drawing when the next test starts to.
    for thread in set(threading.enumerate()) - before:
        while thread.is_alive() and thread.name.endswith(("(watch)", "(process_request_thread)")):
            server.live.announce({})
            thread.join(0.05)


@pytest.fixture
def browse(window):
    """Opens a game's preview in a tab."""
    with ExitStack() as stack:

        def open_game(source="game", **options):
            server = stack.enter_context(watching(source, options))
            page = window.new_page()
            stack.callback(window.close)
            page.goto(server.url)
            expect(page.locator("#status")).to_be_visible()
            return page

        yield open_game
