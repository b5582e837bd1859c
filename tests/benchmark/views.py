"""Times each view of the page in Chromium, at two sizes: `python -m tests.benchmark.views [CARDS ...]`."""

import os
import sys
import tempfile
from contextlib import chdir
from pathlib import Path
from time import perf_counter

from playwright.sync_api import expect

from tests.benchmark.workload import write_decks
from tests.preview.steps import button, drawn, previewing


def steps(page):
    """Yields each step's name once it is done, or None after what is not timed."""

    def show(view, picture=""):
        button(page, view).click()
        page.wait_for_selector("main")
        expect(page.locator("[aria-busy=true]")).to_have_count(0)
        if picture:
            drawn(page.locator(picture).first)

    def settled():
        page.wait_for_timeout(2000)
        expect(page.locator("#status")).to_have_text("Ready to print")

    drawn(page.locator(".piece img").first)
    yield "From the command to the Kit"
    page.get_by_label("Search what is printed").press_sequentially("wolf")
    yield "Kit: typing a search"
    page.get_by_label("Search what is printed").fill("")
    yield "Kit: clearing it"
    page.locator(".piece").first.click()
    drawn(page.locator("#closeup img").first)
    yield "Kit: a close-up"
    page.keyboard.press("Escape")
    yield None
    show("Data", "#easel img")
    yield "Data"
    page.locator("#data tbody tr, main tbody tr").nth(3).click()
    expect(page.locator("[aria-busy=true]")).to_have_count(0)
    yield "Data: another row"
    show("Design", ".offer img")
    yield "Design"
    show("Charts", ".piece img")
    yield "Charts"
    show("Print", ".piece img")
    yield "Print"
    page.request.get(page.get_by_role("link", name="Open kit.pdf").evaluate("link => link.href"), timeout=0)
    yield "Print: kit.pdf"
    show("Decks", ".pool-card img")
    yield "Decks"
    page.locator(".pool-card .add").first.click()
    expect(page.locator(".pool-card.held")).to_have_count(1)
    yield "Decks: adding a card"
    button(page, "Deck rules").click()
    page.get_by_label("Main: at least").fill("1")
    yield None
    button(page, "Save rules").click()
    expect(page.locator("#rules-saved")).to_have_text("Saved")
    yield "Decks: saving a rule"
    button(page, "Build").click()
    settled()
    yield None
    button(page, "Save deck").click()
    expect(page.locator("#deck-saved")).to_contain_text("Saved as")
    yield "Decks: saving a deck"
    settled()
    yield None
    show("Design")
    page.get_by_role("button", name="Fantasy").click()
    drawn(page.locator("#strip .sample img").first)
    yield "Design: choosing one"
    settled()
    yield None
    show("Start")
    for picture in page.locator("main img").all():
        picture.scroll_into_view_if_needed()
        drawn(picture)
    yield "Start, with its pictures"


def timed(count):
    write_decks(Path("game"), 0, count)
    start, browser_start = perf_counter(), 0
    with previewing("game") as (page, _):
        page.set_default_timeout(120_000)
        tools = page.context.new_cdp_session(page)
        tools.send("Performance.enable", {"timeDomain": "threadTicks"})
        for name in steps(page):
            page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
            figures = {one["name"]: one["value"] for one in tools.send("Performance.getMetrics")["metrics"]}
            now, browser = perf_counter(), figures["TaskDuration"]
            if name:
                print(f"| {name} | {count:,} | {now - start:.2f} s | {browser - browser_start:.2f} s |", flush=True)
            start, browser_start = now, browser


if __name__ == "__main__":
    expect.set_options(timeout=120_000)
    print("| Step | Cards | Wall time | The page's CPU time |\n|---|--:|--:|--:|")
    for count in map(int, sys.argv[1:] or (1000, 10_000)):
        with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
            os.environ |= {"KITGEN_CACHE_DIR": f"{scratch}/cache", "KITGEN_CONFIG_DIR": f"{scratch}/config"}
            timed(count)
