"""Print records that kitgen 1.0 made of files which it misread."""

import shutil
from pathlib import Path

import openpyxl
import pytest

import kitgen
from tests.support import Pdf, run

HERE = Path(__file__).parent


def with_record(name):
    shutil.copy(HERE / "sheets" / name, ".")
    shutil.copy(HERE / "records" / f"{Path(name).stem}.printed.json", ".")
    return name


def update(name):
    result = kitgen.build(name, changed=True)
    cards = result.folder / "cards.pdf"
    printed = [piece["name"] for piece in Pdf(cards).fronts] if cards in [file.path for file in result.files] else []
    return printed, [problem.message for problem in result.problems if problem.code == "old-misprint"]


@pytest.mark.parametrize(
    ("name", "named", "not_named"),
    [
        ("number-formats.xlsx", ["Row 4", "Row 5", "Row 9", "Row 13", "Row 21"], "Row 1"),
        ("rich-text.xlsx", ["Tower"], "x"),
    ],
)
def test_a_corrected_reading_reprints_nothing_and_is_named_once(name, named, not_named):
    printed, [said] = update(with_record(name))
    assert printed == []
    assert all(f'"{card}"' in said for card in named)
    assert f'"{not_named}"' not in said
    assert run("printed", name).exit_code == 0
    assert update(name) == ([], [])


def test_a_real_change_to_a_misread_cell_is_reprinted():
    book = openpyxl.load_workbook(with_record("number-formats.xlsx"))
    book.active["B6"], book.active["B10"] = 3.4, 1600
    book.save("number-formats.xlsx")
    assert update("number-formats.xlsx")[0] == ["Row 5", "Row 9"]


def test_a_column_that_gained_a_role_changes_no_card():
    # 1.0 did not know the count, and printed one of each.
    assert update(with_record("helper-columns.csv"))[0] == ["Moss Troll", "Moss Troll", "Goat Rider"]


def test_headings_that_were_printed_as_cards_are_only_pulled():
    assert update(with_record("heading-rows.csv"))[0] == []
    assert "Pull 1 Marsh cards" in Pdf("output/heading-rows/update/changes.pdf").text()
