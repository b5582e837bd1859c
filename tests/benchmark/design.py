"""Times the Design view in Chromium, from a drop to the true picture: `python -m tests.benchmark.design`."""

import os
import random
import sys
import tempfile
from pathlib import Path
from statistics import median

from tests.benchmark.workload import write_cards
from tests.preview.design.steps import designing, drag, drop_column, settled

TARGET_MS = 150
_DROPS = 30
# From the pointer's release until the new picture is decoded and its frame is about to be painted.
_STOPWATCH = """() => {
    window.times = [];
    let dropped;
    addEventListener("pointerup", (event) => { dropped = event.timeStamp; }, true);
    const face = document.getElementById("face");
    new MutationObserver(async () => {
        const start = dropped;
        dropped = null;
        await face.decode();
        if (start) requestAnimationFrame(() => times.push(performance.now() - start));
    }).observe(face, { attributeFilter: ["src"] });
}"""


def dropping():
    """Returns what misses its target. The pauses differ, so that some drops meet the reading of the whole game."""
    write_cards(Path("design"), 1000)
    chance = random.Random(1)
    with designing("design/cards.yaml") as page:
        page.get_by_role("button", name="Empty card").click()
        page.wait_for_selector("#face")
        for label, x, y in (("Cost", 8, 8), ("Name", 38, 8), ("Text", 32, 60), ("Attack", 10, 80), ("Life", 52, 80)):
            drop_column(page, label, x, y)
        drop_column(page, "Type", 32, 20)
        page.evaluate(_STOPWATCH)
        for number in range(_DROPS):
            page.wait_for_timeout(chance.uniform(200, 2000))
            drag(page, *[(32, 20), (32, 30)][:: -1 if number % 2 else 1])
        settled(page)
        page.wait_for_function(f"() => times.length === {_DROPS}")
        times = sorted(page.evaluate("times"))
    print("\n| Design view, 1,000 cards | Median | 9 in 10 | Slowest | Target |\n|---|--:|--:|--:|--:|")
    figures = " | ".join(f"{ms:.0f} ms" for ms in (median(times), times[_DROPS * 9 // 10 - 1], times[-1], TARGET_MS))
    print(f"| From a drop to the true picture | {figures} |")
    return ["a drop in the Design view"] * (median(times) > TARGET_MS)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        sys.exit(bool(dropping()))
