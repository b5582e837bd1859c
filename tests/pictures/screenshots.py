"""Screenshots of the page, in a real browser."""

import io
import os
import shutil
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

from PIL import Image

from tests.pictures.table_top import PICTURES
from tests.preview.design.steps import design_marsh, designing
from tests.preview.steps import button, previewing
from tests.preview.walk import walk
from tests.support import ROOT, run

WORKBOOK = ROOT / "docs/marsh.xlsx"
_SETTLED = """() => !document.querySelector("[aria-busy=true], .behind") && [...document.images].every((image) =>
    image.naturalWidth || !image.checkVisibility() || image.getBoundingClientRect().top > innerHeight)"""


def shoot(page, name):
    page.mouse.move(0, 0)
    page.evaluate("scrollTo(0, 0)")
    page.wait_for_timeout(1000)
    page.wait_for_function(_SETTLED)
    page.wait_for_timeout(1500)
    Image.open(io.BytesIO(page.screenshot())).convert("RGB").save(PICTURES / name, optimize=True)


@contextmanager
def at_home():
    """A home folder of its own, so that nothing of this computer shows."""
    home = Path("home").absolute()
    for name in ("Desktop", "Documents", "Downloads"):
        (home / name).mkdir(parents=True)
    os.chdir(home)
    own = {"HOME": str(home), "USERPROFILE": str(home), "KITGEN_CONFIG_DIR": str(home / ".settings")}
    with mock.patch.dict(os.environ, own):
        yield home


def tutorial():
    with at_home() as home, previewing() as (page, _):
        workbook = Path(shutil.copy(WORKBOOK, home / "Documents"))
        for step, _ in walk(page, workbook):
            if step not in ("changes", "decklists"):
                shoot(page, f"page-{step}.png")


def design_view():
    shutil.copy(WORKBOOK, ".")
    with designing("marsh.xlsx") as page:
        for label in ("See the questions", "Use this", "Design"):
            button(page, label).click()
        design_marsh(page)
        page.locator("#inspector h2").scroll_into_view_if_needed()
        shoot(page, "design-view.png")


def charts():
    run("new", "game")
    with previewing("game") as (page, _):
        button(page, "Charts").click()
        shoot(page, "page-charts.png")


def google_sheet():
    """The link is only typed in, so nothing is fetched."""
    with at_home(), previewing() as (page, _):
        page.get_by_role("button", name="A Google Sheet").click()
        page.get_by_label("Link").fill("https://docs.google.com/spreadsheets/d/YOUR-SHEETS-ID/edit")
        shoot(page, "page-google.png")


MAKERS = [tutorial, design_view, charts, google_sheet]
