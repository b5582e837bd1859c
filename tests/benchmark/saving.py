"""Times the preview in Chromium, from a saved edit to that card's new picture."""

import os
import time
from statistics import median

from tests.benchmark.timing import Run, megabytes
from tests.benchmark.workload import edit_a_card
from tests.preview.steps import drawn, previewing

_SAVES = 9
# Long enough for kitgen to finish with one save, and to come to rest, before the next.
_PAUSE_MS = 5000
# Notes the time of day at which the first card's next picture is decoded, and its frame is about to be painted.
_STOPWATCH = """() => {
    window.shown = new Promise((resolve) => document.addEventListener("load", async ({ target }) => {
        if (target !== document.querySelector(".piece img")) return;
        await target.decode();
        requestAnimationFrame(() => resolve(Date.now() / 1000));
    }, true));
}"""


def saving(cards):
    """The median of some saves, and the memory of kitgen's process."""
    times = []
    with previewing(cards) as (page, server):
        drawn(page.locator(".piece img").first)
        for _ in range(_SAVES):
            page.wait_for_timeout(_PAUSE_MS)
            page.evaluate(_STOPWATCH)
            saved = time.time()
            edit_a_card(cards)
            times.append(page.evaluate("shown") - saved)
        server.terminate()
        usage = os.wait4(server.pid, 0)[2]
    return Run(0, megabytes(usage.ru_maxrss), median(times))
