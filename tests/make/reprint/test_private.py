"""What no layout prints reaches neither changes.pdf, nor the record, nor the output folder."""

from pathlib import Path

import pytest

import kitgen
from tests.support import Pdf, game, run, write

LAYOUT = "card: {pad: 4, column: [{text: '{{ card.name }}'}, {text: '{{ card.text }}'}]}"
OLD = [
    {"deck": "", "name": name, "id": "", "revision": mark, "back": "", "copies": 1, "content": mark,
     "fields": {"name": name, "text": text, "notes": "SECRET then"}}
    for name, text, mark in [("Imp", "Deal 1.", "b4d40cbbb69c2bf9"), ("Owl", "Look.", "2837f048ddbaa161")]
]  # fmt: skip


def leaks():
    files = [path for path in (*Path("output").rglob("*"), Path("game/printed.json")) if path.is_file()]
    return [path for path in files if "SECRET" in (Pdf(path).text() if path.suffix == ".pdf" else path.read_text())]


def test_notes_in_an_old_record_go_no_further():
    cards = [{"name": "Imp", "text": "Deal 2.", "notes": "SECRET now"}, {"name": "Owl", "text": "Look."}]
    write("game/printed.json", {"version": 1, "types": [], "cards": OLD})
    folder = kitgen.build(game(cards, layouts=LAYOUT), changed=True).folder
    assert [piece["name"] for piece in Pdf(folder / "cards.pdf").fronts] == ["Imp"]
    assert Pdf(folder / "changes.pdf").text().count("Imp text Deal 1. Deal 2.") == 1
    assert run("printed", "game").exit_code == 0
    assert leaks() == []


@pytest.mark.parametrize(
    "more",
    [
        "{if: '{{ card.notes }}', text: draft}",
        "{text: '{{ card.text if card.notes else 1 }}'}",
        "{if: '{{ card.name == 7 }}', text: '{{ card.notes }}'}",
        "{for: {key: [text]}, text: '{{ card[key] }}'}",
        "{for: {act: '{{ card.acts }}'}, text: '{{ act.does }}'}",
        "{text: 'Your notes: {{ card.text }}'}",
    ],
)
def test_a_field_that_a_layout_only_comes_near_stays_private(more):
    for n in "12":
        card = {"name": "Imp", "text": f"Deal {n}.", "notes": f"SECRET {n}", "acts": [{"does": "Hop", "why": "SECRET"}]}
        result = kitgen.build(game([card], layouts=LAYOUT.replace("]}", f", {more}]}}")), changed=n == "2")
        run("printed", "game")
    assert "Deal 1. Deal 2." in Pdf(result.folder / "changes.pdf").text()
    assert leaks() == []
