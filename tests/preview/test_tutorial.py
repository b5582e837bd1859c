"""The whole week on the page, and the files that it leaves."""

import re
import shutil
from pathlib import Path

from tests.preview.steps import serving
from tests.preview.walk import walk
from tests.read.proposal.test_cases import CASES
from tests.support import ROOT, Pdf, run, write

SETTINGS = """# How kitgen reads the cards. Any other key of a game.yaml may stand here too.
kitgen: 1
cards:
  - {file: marsh.xlsx, sheet: Creatures, columns: {color: Faction, text: Ability, copies: Qty}, skip: [Notes]}
  - {file: marsh.xlsx, sheet: Spells, columns: {color: Faction, text: Effect, copies: Qty}}
pieces:
  tokens:
    kind: token
    rows: {file: marsh.xlsx, sheet: Tokens}
markup: [codes]
skip_sheets: [Ideas]
colors: {Fire: red, Water: teal, Forest: green}
formats:
  standard:
    sections:
      main: {exactly: 10}
    rules:
      copies: {per: name, max: 2}
decks: [marsh.decks/embers.txt]
"""
DECK = "Name: Embers\n\n2 Ember Fox\n2 Ash Golem\n2 Tide Caller\n2 Fireball\n2 Undertow\n"


def test_from_a_workbook_to_the_second_week_with_no_command(window, home):
    workbook, page, said = Path(shutil.copy(CASES / "marsh.xlsx", home / "Documents")), window.new_page(), ""
    with serving() as (url, _):
        page.goto(url)
        for step, pdf in walk(page, workbook):
            said += page.locator("body").text_content()
            if pdf:
                assert run("build", str(workbook), *["--changed"] * (step != "print")).exit_code == 0
                file = {"print": "kit", "update": "update/cards"}.get(step, f"update/{step}")
                assert pdf == Path(f"output/marsh/{file}.pdf").read_bytes()
                assert "SECRET" not in Pdf(write("seen.pdf", pdf)).text()
    assert [piece["name"] for piece in Pdf("output/marsh/update/cards.pdf").fronts] == ["Ember Fox"] * 2
    assert "Nothing has changed" in run("build", str(workbook), "--changed").output

    left = {path.relative_to(workbook.parent).as_posix() for path in workbook.parent.rglob("*") if path.is_file()}
    assert left == {
        f"marsh.{name}" for name in ("xlsx", "game.yaml", "layouts.yaml", "printed.json", "decks/embers.txt")
    }
    assert workbook.with_suffix(".game.yaml").read_text("utf-8") == SETTINGS
    assert (workbook.parent / "marsh.decks/embers.txt").read_text("utf-8") == DECK

    labels = re.findall(r"\*\*(.+?)\*\*", (ROOT / "docs/tutorial.md").read_text("utf-8").partition("## What next")[0])
    assert [label for label in labels if label not in said + (ROOT / "tests/preview/walk.py").read_text("utf-8")] == []
