"""The built-in card takes its form from the data."""

import json
from pathlib import Path

import pytest
from PIL import Image

import kitgen
from tests.support import built, game, run, squeezed, write

SENTENCE = "Each creature in the marsh must rest until the bell rings. "


def band(pdf, piece):
    x, y, *_ = piece["box"]
    return pdf.color_at(piece["page"], x + 30, y + 1.5)


def size_of(pdf, piece, letter):
    return next(found.size for found in pdf.on(piece) if found.text == letter)


def test_cards_of_a_set_share_a_type_size_unless_one_needs_less():
    texts = ["Quick.", "Quick, draw a card and discard one.", *["Quick."] * 6, "Quick. " + SENTENCE * 9]
    pdf = built(game([{"name": f"Card {n}", "text": text} for n, text in enumerate(texts)]))
    *usual, small = [size_of(pdf, piece, "Q") for piece in pdf.fronts]
    assert len(set(usual)) == 1
    assert usual[0] > 12 > small


def test_art_has_one_height_in_a_set():
    cards = [{"name": f"Card {n}", "art": "a.png", "text": SENTENCE * (n % 3 + 1)} for n in range(6)]
    game(cards)
    Image.new("RGB", (900, 900), "magenta").save("game/a.png")
    pdf = built()
    areas = [dict(map(reversed, pdf.picture(1, p["box"], 50).getcolors(99999)))[255, 0, 255] for p in pdf.fronts]
    assert max(areas) < 1.06 * min(areas)


def test_a_column_sorts_the_cards_where_there_is_no_type_and_a_new_value_recolours_none():
    cards = [{"name": f"Card {n}", "faction": f"Clan {n}", "text": "Go."} for n in range(11)]
    pdf = built(game(cards))
    before = {piece["name"]: band(pdf, piece) for piece in pdf.fronts}
    assert len(set(before.values())) == 11
    run("printed", "game")
    pdf = built(game([{"name": "New", "faction": "Aardvark", "text": "Go."}, *cards]))
    assert {piece["name"]: band(pdf, piece) for piece in pdf.fronts}.items() >= before.items()


@pytest.mark.parametrize(
    ("cost", "letters", "icons"), [("{R}{R}", "RR", 0), ("2GG", "2GG", 0), ("$$$", "", 3), ("wood wood", "", 2)]
)
def test_a_repeated_cost_symbol_becomes_icons(cost, letters, icons):
    pdf = built(game([{"name": "Imp", "cost": cost, "text": "Go."}]))
    corner = pdf.reads(pdf.fronts[0]).partition("Imp")[0]
    assert "".join(filter(str.isascii, corner)) == letters
    assert len(corner.encode("utf-16-le", "surrogatepass")) == 2 * len(letters) + 4 * icons


def test_many_figures_are_a_table_in_the_order_of_their_columns():
    figures = {name: n for n, name in enumerate(["speed", "weight", "length", "year", "price paid"], 11)}
    pdf = built(game([{"name": "Car", **figures}]))
    rows = [next(letter for letter in pdf.on(pdf.fronts[0]) if letter.text == initial).top for initial in "SWLYP"]
    assert rows == sorted(rows)
    assert all(squeezed(f"{name.capitalize()}: {n}") in pdf.reads(pdf.fronts[0]) for name, n in figures.items())


def test_a_full_card_gives_up_its_looks_before_it_fails():
    card = {"name": "Imp", "type": "Unit", "text": SENTENCE * 9} | {f"trait {n}": f"Kind {n}" for n in range(9)}
    pdf = built(game([card | {f"stat {n}": n for n in range(12)}]), yes=True)
    assert all(part in pdf.reads(pdf.fronts[0]) for part in ("Trait8:Kind8", "Stat11:11"))


def test_pictures_that_are_all_elsewhere_get_one_warning_and_no_room():
    [problem] = kitgen.check(game([{"name": f"Card {n}", "art": f"{n}.png", "text": "Go."} for n in range(4)])).problems
    assert (problem.code, "none of the pictures" in problem.message) == ("missing-art", True)


def test_the_stock_variable_keeps_its_values():
    parts = "{{ stock.cost }}|{{ stock.icon }}|{{ stock.stats[0].value }}|"
    parts += "{{ stock.details | map(attribute='value') | join }}"
    pdf = built(
        game(
            [{"name": "Imp", "type": "Unit", "cost": "RR", "life": 3, "flies": "FALSE"}],
            layouts=f'card: {{text: "{parts}"}}',
        )
    )
    assert pdf.reads(pdf.fronts[0]).startswith("RR|sword_cross|3|FALSE")


@pytest.mark.parametrize(
    "layouts", [None, "card: {pad: 3, column: [{text: '{{ card.name }}'}, {text: '{{ card.text }}', size: 20}]}"]
)
def test_continued_text_keeps_each_word_and_style_on_every_copy(layouts):
    words = [f"**w{n} b{n}**" if n % 7 == 0 else f"w{n}" for n in range(900 if layouts is None else 200)]
    pdf = built(game([{"name": "Imp", "copies": 2, "text": " ".join(words)}], "overflow: continue", layouts))
    parts = pdf.fronts[::2]
    assert [piece["revision"] for piece in parts] == [piece["revision"] for piece in pdf.fronts[1::2]]
    marks = [f"Imp{n}/{len(parts)}" for n in range(1, len(parts) + 1)]
    texts = [pdf.reads(piece).removeprefix(mark)[:-4] for piece, mark in zip(parts, marks, strict=True)]
    assert "".join(texts) == squeezed(" ".join(words)).replace("*", "")


def test_what_continuing_cannot_fix_stays_an_error():
    result = kitgen.check(write("a.json", [{"name": "W" * 90, "text": SENTENCE * 60}]), overflow="continue")
    assert (result.ok, result.to_json()["try"]) == (False, [])


def test_the_mark_follows_the_words_on_a_flash_cards_back():
    marks = set()
    for answer in ("Ansa", "Borl"):
        built(game([{"front": "Who rows?", "back": answer}]), backs="fold")
        marks.add(json.loads(Path("output/game/manifest.json").read_text())["files"][0]["pieces"][0]["revision"])
    assert len(marks) == 2


def test_one_long_value_does_not_cost_a_card_its_table():
    jobs = ["Cook", "Plays 3 wooden drums now"]
    pdf = built(game([{"name": f"Card {n}", "job": job, "home": "Quay", "pet": "Zebra"} for n, job in enumerate(jobs)]))
    for piece in pdf.fronts:
        tops = {letter.text: letter.top for letter in pdf.on(piece)}
        assert tops["Z"] - tops["Q"] > 4
        assert "·" not in tops


def test_two_short_texts_with_no_header_are_equals():
    pdf = built(write("cards.csv", "Quiet,Zesty\nWet,Dry\n"), header_row=0)
    piece = pdf.fronts[0]
    assert size_of(pdf, piece, "Q") == size_of(pdf, piece, "Z") > 15
    assert "B" not in pdf.reads(piece)


def test_a_columns_letter_is_no_label_for_the_type_or_a_running_number():
    pdf = built(
        write("cards.csv", "".join(f"{n + 1},Imp {n},{('tool', 'foe')[n % 2]}\n" for n in range(15))), header_row=0
    )
    piece = pdf.fronts[6]
    assert "tool" in pdf.reads(piece)
    assert not {"A", "C"} & set(pdf.reads(piece))
    assert size_of(pdf, piece, "7") < 6


def test_ids_that_repeat_and_a_programs_colour_names_are_small_print():
    text = "Name,Id,Color,Text\nImp,77,queen_ink,Hit.\nOrc,77,king_ink,Run.\n"
    pdf = built(write("cards.csv", text), columns={"id": ""})
    assert max(size_of(pdf, pdf.fronts[0], letter) for letter in "7q") < 6
    assert band(pdf, pdf.fronts[0]) != band(pdf, pdf.fronts[1])


def test_pictures_under_any_key_are_the_art():
    path = write("cards.json", json.dumps([{"name": name, "imagePath": f"{name}.png"} for name in ("imp", "orc")]))
    for name in ("imp", "orc"):
        Image.new("RGB", (900, 900), "magenta").save(f"{name}.png")
    pdf = built(path)
    assert pdf.color_at(1, pdf.fronts[0]["box"][0] + 30, pdf.fronts[0]["box"][1] + 30) == (255, 0, 255)


def test_headers_that_differ_in_a_sign_are_printed_as_typed():
    pdf = built(write("cards.csv", "Name,Text,Pay €,Pay £,Job,Job\nImp,Hit.,7,8,cook,monk\n"), yes=True)
    text = pdf.reads(pdf.fronts[0]).removesuffix(pdf.fronts[0]["revision"])
    assert "Pay£" in text
    assert "Pay£2" not in text
    assert "Job2" in text


def test_full_cards_do_not_crop_the_art_of_the_others():
    game([{"name": f"Card {n}", "art": "a.png", "text": SENTENCE * times} for n, times in enumerate([1, 8, 8])])
    Image.new("RGB", (900, 900), "magenta").save("game/a.png")
    pdf = built()
    x, y, *_ = pdf.fronts[0]["box"]
    assert pdf.color_at(1, x + 30, y + 36) == (255, 0, 255)


def test_cards_keep_their_badges_while_there_is_room():
    figures = dict.fromkeys(("wood", "clay", "wool", "salt", "tin", "oil", "rope"), 3)
    passages = dict.fromkeys(("dawn", "noon", "dusk", "night"), "Pay one wood,\nor else draw a card.")
    pdf = built(game([{"name": "Imp", "type": "Unit"} | passages | figures]), yes=True)
    assert size_of(pdf, pdf.fronts[0], "3") == pytest.approx(13)


def test_a_blank_key_is_like_none():
    cards = [{"name": f"Card {n}", "type": "Unit", "text": SENTENCE * 5} for n in range(3)]
    with_blanks = built(game([card | {"art": ""} for card in cards])).picture(1).tobytes()
    assert with_blanks == built(game(cards)).picture(1).tobytes()
