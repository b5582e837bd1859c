"""Screenshots of the page, in a real browser."""

import io
import shutil

from PIL import Image

from tests.pictures.table_top import PICTURES
from tests.preview.design.steps import design_marsh, designing
from tests.preview.steps import button
from tests.support import ROOT


def design_view():
    shutil.copy(ROOT / "tests/read/proposal/cases/marsh.xlsx", ".")
    with designing("marsh.xlsx") as page:
        for label in ("See the questions", "Use this", "Design"):
            button(page, label).click()
        design_marsh(page)
        page.wait_for_timeout(4000)  # For the strip.
        page.locator("#inspector h2").scroll_into_view_if_needed()
        page.mouse.move(0, 0)
        Image.open(io.BytesIO(page.screenshot())).save(PICTURES / "design-view.png", optimize=True)


MAKERS = [design_view]
