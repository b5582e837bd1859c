"""A mark follows what the designer gave, and nothing else."""

import shutil
from pathlib import Path

import pytest

import kitgen
from kitgen.draw.designs import catalogue
from kitgen.draw.layout import library, measure
from kitgen.read.source.files import TEMPLATES
from tests.draw.text.made_fonts import bars
from tests.support import ROOT, built, game, write

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">\n<rect width="9" height="9" fill="red"/>\n</svg>\n'
CARD = {"name": "Imp", "type": "Unit", "cost": 2, "text": "Gain {life} {coin}. Draw.", "art": "a.svg"}
SETTINGS = "values: {life: 3, spare: 1}\nicons: {coin: {icon: circle, color: gold}, unused: star}\n"
OWN = """
card:
  pad: 3
  column:
    - {text: "{{ card.name }}", style: title, color: blue}
    - {use: badge, size: 9, with: {value: "{{ card.cost }}"}}
    - {image: "{{ card.art }}"}
    - {text: "{{ card.text }}", size: 20}
"""
NIGHT = [{"name": "Day", "other": "Night"}, {"name": "Night", "copies": 0, "text": "Howl."}]


def mark(card=(), settings=SETTINGS, layouts=None, svg=SVG, cards=None, **options):
    shutil.rmtree("game", ignore_errors=True)
    game(cards or [CARD | dict(card)], settings, layouts)
    write("game/a.svg", svg.encode())
    write("game/b.svg", svg.encode())
    pdf = built(**options)
    assert pdf.pieces[0]["revision"] in pdf.reads(pdf.pieces[0])
    return pdf.pieces[0]["revision"]


def test_the_pinned_marks():
    """If this fails, every user would have to reprint these kinds of card. Fix the code, and not the table."""
    fields = {"name": "Zażółć", "Mana Source": "Lava", "tags": ["A", "B"], "acts": [{"do": "Hop"}]}
    keys = "card: {pad: [1, 2.5], stack: [{icon: coin, width: 40%, height: 9, at: center, rotate: 9, clip: true}, {}]}"
    marks = {
        "built-in card": mark(),
        "no type": mark(cards=[fields]),
        "own layout": mark(layouts=OWN),
        "every kind of key": mark(layouts=keys, skip="text"),
        "card on the back": mark(cards=NIGHT, layouts="back: {card: Night}"),
        "starter": [
            piece["revision"] for piece in built(ROOT / "tests/release/1.0.0/files/game", output="other").pieces[:2]
        ],
    }
    assert marks == {
        "built-in card": "fcd6",
        "no type": "5346",
        "own layout": "f96d",
        "every kind of key": "68cf",
        "card on the back": "4f4d",
        "starter": ["42e1", "cb48"],
    }


def test_only_texts_that_print_otherwise_than_in_1_1_have_another_mark():
    table = [
        ("**Ward** *2* */*+1 (*) 2*3*4", "74f7", False),
        ("x**2 + y**2, (**) or (**)", "5689", False),
        ("Deal 2 *X and 3* Y", "fe49", False),
        ("\\*a\\* {1-3}", "5675", False),
        ("Pay <*COIN*> now.", "4e9f", True),
        ("Hit on *4+*", "d2b8", True),
        ("*Once.\nGain 2*", "365f", True),
        ("{T}: Add {R}.", "49de", True),
        ("Pay {2}", "88fa", True),
    ]
    cards = [{"name": "Imp", "id": f"c{n}", "cost": "{2}{R}", "text": row[0]} for n, row in enumerate(table)]
    marks = [piece["revision"] for piece in built(write("c.json", cards)).pieces]
    assert [(text, old, now != old) for (text, old, _), now in zip(table, marks, strict=True)] == table


@pytest.mark.parametrize("layouts", [None, OWN], ids=["built-in", "own"])
@pytest.mark.parametrize(
    "change",
    [
        {"card": {"text": "Gain {life} {coin}.\nDraw."}},
        {"card": {"text": "Gain {life} {coin}. **Draw.**"}},
        {"card": {"cost": "02"}},
        {"settings": SETTINGS.replace("3", "4")},
        {"settings": SETTINGS.replace("gold", "red")},
        {"settings": SETTINGS.replace("circle", "square")},
        {"svg": SVG.replace("red", "blue")},
        {"card_size": "poker"},
    ],
    ids=str,
)
def test_what_is_printed_changes_the_mark(layouts, change):
    assert mark(layouts=layouts) != mark(layouts=layouts, **change)


@pytest.mark.parametrize("layouts", [None, OWN], ids=["built-in", "own"])
@pytest.mark.parametrize(
    "change",
    [
        {"card": {"copies": 3}},
        {"card": {"text": " Gain 3  {coin}. Draw.\n"}},
        {"card": {"art": "b.svg"}},
        {"svg": SVG.replace("\n", "\r\n")},
        {"settings": SETTINGS.replace("spare: 1", "spare: 2").replace("star", "fire")},
        {"paper": "letter", "backs": "duplex", "bleed": 3, "ink_saver": True},
    ],
    ids=str,
)
def test_what_is_not_printed_does_not(layouts, change):
    assert mark(layouts=layouts) == mark(layouts=layouts, **change)


def test_each_key_that_the_designer_fills_in_counts():
    edits = [("blue", "red"), ("pad: 3", "pad: 4"), ("pad: 3", "pad: 3\n  italic: true"), ("title", "label")]
    edits += [("badge", "token"), ('cost }}"', 'cost }}", color: red'), ("size: 20", "size: 20, align: right")]
    marks = {mark(layouts=OWN.replace(old, new)) for old, new in edits}
    assert len(marks | {mark(layouts=OWN), mark(layouts=OWN, settings=SETTINGS + "color: red")}) == len(edits) + 2


def test_only_the_fields_that_a_layout_prints_count():
    assert mark({"note": "a"}, layouts=OWN) == mark({"note": "b"}, layouts=OWN.replace("pad", "callout: Hi\n  pad"))
    assert mark({"mood": "a"}) != mark({"mood": "b"})
    assert (
        mark() == mark(layouts="card: {use: stock-card}") != mark(layouts="card: {use: stock-card, with: {paint: red}}")
    )


def test_a_games_own_font_counts_by_its_file():
    from fontpkg_cardo import __file__ as package

    marks = set()
    for style in ("Regular", "Bold"):
        write("game/a.ttf", (Path(package).parent / "files" / f"Cardo-{style}.ttf").read_bytes())
        for own in (None, "card: {text: Hi}"):
            Path("game/layouts.yaml").unlink(missing_ok=True)
            marks.add(built(game(settings="fonts: {body: a.ttf}", layouts=own)).pieces[0]["revision"])
    assert len(marks) == 4


@pytest.mark.parametrize("back", ["{card: '{{ card.other }}'}", "{card: Night}", "{text: '{{ cards[1].text }}'}"])
def test_a_back_that_shows_card_data_counts_whether_or_not_it_is_printed(back):
    first = mark(cards=NIGHT, layouts=f"back: {back}")
    assert first == mark(cards=NIGHT, layouts=f"back: {back}", backs="duplex")
    assert first != mark(cards=[NIGHT[0], NIGHT[1] | {"text": "Bite."}], layouts=f"back: {back}")


def test_a_shared_back_does_not_count_and_one_that_is_not_printed_is_not_checked():
    assert mark(layouts="back: {fill: red}") == mark(layouts="back: {fill: blue}") == mark()
    game([NIGHT[0], NIGHT[1] | {"text": "word " * 900}], layouts="back: {card: Night, fill: '{{ card.nope }}'}")
    assert kitgen.check("game", only="cards", backs="none").ok


def test_pips_count_in_any_field_but_the_cost_which_always_had_them():
    cost, produces = (mark(settings="", cards=[{"name": "Imp", field: "{R}"}]) for field in ("cost", "produces"))
    assert cost == "11b6" and produces != "15a9"  # The marks of release 1.1.


def test_extra_pad_moves_the_text_and_keeps_the_mark():
    layouts = "card: {pad: 3, text: '{{ card.text }}'%s}"
    before, picture = mark(layouts=layouts % ""), Path("output/game/cards.pdf").read_bytes()
    assert mark(layouts=layouts % ", extra_pad: [0, 1]") == before
    assert Path("output/game/cards.pdf").read_bytes() != picture


@pytest.mark.parametrize("layouts", [None, OWN], ids=["built-in", "own"])
def test_kitgens_own_measures_and_built_in_layouts_do_not_count(layouts, monkeypatch):
    before, picture = mark(layouts=layouts), Path("output/game/cards.pdf").read_bytes()
    for path in (TEMPLATES / "layouts").glob("*.yaml"):
        write(f"other/layouts/{path.name}", path.read_text("utf-8").replace("bold: true", "italic: true"))
    for path in (TEMPLATES / "designs").glob("*.j2"):
        write(f"other/designs/{path.name}", path.read_text("utf-8").replace("bold: true", "italic: true"))
    monkeypatch.setattr(catalogue, "DESIGN_FOLDER", Path("other/designs"))
    monkeypatch.setattr(catalogue, "_templates", catalogue._templates.__wrapped__)
    monkeypatch.setattr(library, "TEMPLATES", Path("other"))
    monkeypatch.setattr(library, "_built_in_files", library._built_in_files.__wrapped__)
    monkeypatch.setattr(measure, "STEP", 0.3)
    assert mark(layouts=layouts) == before
    assert Path("output/game/cards.pdf").read_bytes() != picture


def test_a_card_with_a_red_band_is_reprinted_once_it_is_fixed():
    write("list.txt", "2 Imp")
    rule = "formats: {f: {rules: {few: {per: name, max: %d}}}}\n"
    forced, legal = (mark(settings=SETTINGS + rule % most, decks="list.txt", force=True) for most in (1, 2))
    assert forced != legal == mark()


@pytest.mark.parametrize("layouts", [None, "card: {pad: 5, text: '{{ card.text }}'}"], ids=["built-in", "own"])
@pytest.mark.parametrize(("text", "count"), [("Café。", 2), ("Café.", 1)])
def test_a_font_counts_for_the_cards_whose_missing_characters_it_supplies(layouts, text, count):
    marks = set()
    for width in (300, 500):
        write("game/a.ttf", bars(width))
        marks.add(built(game([{"name": "Imp", "text": text}], "fonts: {spare: a.ttf}", layouts)).pieces[0]["revision"])
    assert len(marks) == count


@pytest.mark.parametrize(("text", "count"), [("Ward שלום", 2), ("שלום Ward", 1), ("Café", 1)])
def test_the_language_counts_where_it_turns_a_text_around(text, count):
    assert len({mark({"text": text}, f"language: {language}", OWN) for language in ("en", "he")}) == count
