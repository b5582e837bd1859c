"""Print records that kitgen 1.0 made of files which it misread."""

import shutil
from pathlib import Path

import kitgen
from tests.read.tables.test_sheets import SHEETS
from tests.support import Pdf, run

HERE = Path(__file__).parent


def with_record(name):
    shutil.copy(SHEETS / name, ".")
    shutil.copy(HERE / "records" / f"{Path(name).stem}.printed.json", ".")
    return name


def update(name):
    files = {file.path.name: file.path for file in kitgen.build(name, changed=True, yes=True).files}
    return [piece["name"] for piece in Pdf(files["cards.pdf"]).fronts] if "cards.pdf" in files else []


def test_a_card_that_was_misprinted_counts_as_changed_once():
    printed = update(with_record("number-formats.xlsx"))
    assert {"Row 4", "Row 5", "Row 9"} <= set(printed) and "Row 1" not in printed
    assert run("printed", "number-formats.xlsx").exit_code == 0
    assert update("number-formats.xlsx") == []


def test_a_style_that_the_record_could_not_hold_reprints_nothing():
    assert update(with_record("rich-text.xlsx")) == []
