"""Short codes in a text print in rings."""

import pypdfium2
import pytest

from tests.support import MM, built, game, the_problem

DARK = {"card": {"pad": 4, "fill": "navy", "color": "white", "text": "{{ card.text }}", "font_size": 7}}


def ringed(pdf, page=1):
    """The letters inside each small drawn shape."""
    sheet = pdf.document[page - 1]
    found = []
    for path in sheet.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH], max_depth=1):
        left, bottom, right, top = (edge / MM for edge in path.get_bounds())
        box = (left, sheet.get_height() / MM - top, right - left, top - bottom)
        if 2 < box[3] < 9 and box[2] < 20:
            found.append("".join(letter.text for letter in pdf.letters(page) if letter.inside(box)))
    return [code for code in found if code]


@pytest.mark.parametrize("layouts", [None, DARK])
@pytest.mark.parametrize("ink_saver", [False, True])
def test_each_code_stands_in_its_ring(layouts, ink_saver):
    game([{"name": "Imp", "text": "{T}: pay {2}{R}, *{W/U}* or **{10}** for {+1} {x}."}], "footer: false", layouts)
    pdf = built(ink_saver=ink_saver)
    assert (ringed(pdf), "{" in pdf.text()) == (["T", "2", "R", "W/U", "10", "+1", "x"], False)


def test_documents_have_pips_too_but_not_in_code():
    game([{"name": "Imp", "text": "{G}"}], rules="{R} for {{ card('Imp').text }}, not `{B}`.\n\n| A |\n|-|\n| {2} |")
    pdf = built(part="rulebook")
    assert (ringed(pdf, 2), "{B}" in pdf.text()) == (["R", "G", "2"], True)


def test_a_value_or_icon_of_that_name_wins():
    game([{"name": "Imp", "text": "{X} {R} {G}"}], "values: {X: ten}\nicons: {R: fire}")
    pdf = built()
    assert (ringed(pdf), "ten" in pdf.text()) == (["G"], True)


@pytest.mark.parametrize(("name", "near"), [("HP", "hp"), ("lif", "life"), ("LIFE", "life"), ("KEY", "key")])
def test_a_misspelt_name_is_no_pip(name, near):
    game([{"name": "Imp", "text": f"{{{name}}}"}], "values: {hp: 3, life: 4}")
    assert (the_problem().level, f'"{near}"' in the_problem().hint) == ("error", True)
