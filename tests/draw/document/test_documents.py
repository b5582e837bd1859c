import re

import pypdf
import pytest

import kitgen
from kitgen.draw.text.families import package_folder
from tests.support import Pdf, built, game, numbered, the_problem, where, write

CARDS = [{"name": "Imp", "type": "Unit", "cost": 2, "text": "a | b\n# <b>R&D</b> **loud**"}, {"name": "Zap"}]


def chapters(count, paragraphs=1):
    return "".join(
        f"## Chapter {n}\n\n" + ("Some words here. " * 30 + "\n\n") * paragraphs for n in range(1, count + 1)
    )


def pages_of(count):
    """A rulebook of `count` pages with its cover."""
    return "\n\n{{ page_break() }}\n\n".join(f"Leaf{n}." for n in range(2, count + 1))


def test_markdown_and_data_reach_the_page_and_data_stays_text():
    rules = """
        ## Play <fair> & square

        1. Start with {{ values.life }} life.
           - *Nested* and {life}

        > Roll: {{ dice_odds("2D6", 9) | percent }}; draw: {{ draw_odds("a", 1, type="Unit") | percent }}.

        | Card | Text |
        |---|---|
        {% for card in cards %}
        | {{ card.name }} | {{ card.text }} |
        {% endfor %}

        {% for rule in deck_rules() %}
        - {{ rule }}
        {% endfor %}

        {{ show_cards("Zap", caption="A zap") }}
    """
    settings = "as_typed: html\nvalues: {life: 020}\ndecks: [a.txt]\nformats: {f: {rules: {c: {per: name, max: 3}}}}"
    game(CARDS, settings, rules=rules)
    write("game/a.txt", "1 Imp\n3 Zap")
    text = built(part="rulebook", force=True).text(2)
    for part in (
        "Play <fair> & square", "1. Start with 020 life.", "• Nested and 020", "Roll: 27.8%; draw: 25.0%.",
        "Imp a | b # <b>R&D</b> loud", "The deck holds at most 3 copies of each card.", "A zap",
    ):  # fmt: skip
        assert part in text


@pytest.mark.parametrize("count", [9, 70])
def test_contents_bookmarks_and_page_numbers_agree(count):
    pdf = built(game(rules=chapters(count, 3)), "rulebook")
    reader = pypdf.PdfReader(pdf.path)
    marks = {entry.title: reader.get_destination_page_number(entry) + 1 for entry in reader.outline}
    listed = dict(re.findall(r"(Chapter \d+) (\d+)", pdf.text(1 if count < 20 else 2)))
    assert len(marks) == len(listed) == count
    for title, page in marks.items():
        assert int(listed[title]) == page
        assert f"{title} Some words" in pdf.text(page), "a heading stays with its text"
        assert re.search(rf" {page} Version \w+$", pdf.text(page))


def test_a_long_table_repeats_its_header_and_a_huge_row_is_not_lost():
    rows = "".join(f"| row{n} | x |\n" for n in range(120)) + "| last | " + "word " * 3000 + "|\n"
    pdf = built(game(reference="| Key | Value |\n|-|-|\n" + rows), "reference")
    assert all("Key Value" in pdf.text(page) for page in range(1, len(pdf) + 1))
    assert re.findall(r"row(\d+)", pdf.text()) == [str(n) for n in range(120)]
    assert pdf.text().count("word") == 3000


def test_columns_are_balanced_and_lose_nothing():
    pdf = built(game(reference="{{ columns(2) }}\n\n" + "".join(f"- item{n}.\n" for n in range(130))), "reference")
    assert re.findall(r"item(\d+)", pdf.text()) == [str(n) for n in range(130)]
    bullets = [letter.left < 100 for letter in pdf.letters(2) if letter.text == "•"]
    assert abs(bullets.count(True) - bullets.count(False)) <= 1


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("{{ values.lfe }}", '"life"'),
        ('{{ card("Impp").cost }}', '"Imp"'),
        ("{% if %}", "cannot be read"),
        ('{{ shwo_cards("Imp") }}', '"show_cards"'),
        ("![map](gone.png)", "no image"),
        ("\U0010fffd", "no font"),
        ('Text {{ show_cards("Imp") }}', "stand by itself"),
        ("w" * 300, "wider"),
        ('{{ diagram("nope") }}', "no layout"),
    ],
)
def test_a_mistake_has_its_line_in_the_source(line, said):
    game(
        [{"name": "Imp"}],
        "values: {life: 1}",
        rules="{% for n in range(5) %}\n- x\n{% endfor %}\n\n" + line + "\n",
    )
    problem = the_problem(only="rulebook")
    assert (problem.level, where(problem)) == ("error", ("rules.md", 5))
    assert said in str(problem)


def test_a_forced_document_shows_where_something_is_left_out():
    assert "Before. DOES NOT FIT" in built(game(rules="Before.\n\n" + "w" * 300), "rulebook", force=True).text()


def test_a_games_own_partials_and_macros():
    game(rules='{% from "parts.md" import loud %}\n{% include "more.md" %}\n{{ loud("a|b") }}', more="First.\n")
    write("game/parts.md", "{% macro loud(x) %}**Say** {{ x }}{% endmacro %}")
    assert "First. Say a|b" in built(part="rulebook").text()


@pytest.mark.parametrize(
    ("count", "order"), [(4, [4, 1, 2, 3]), (5, [0, 1, 2, 0, 0, 3, 4, 5]), (6, [0, 1, 2, 0, 6, 3, 4, 5])]
)
def test_a_booklet_is_padded_and_ordered_and_not_shrunk(count, order):
    pdf = built(game(rules=pages_of(count)), "booklet")
    halves = [{"page": page, "box": (x, 0, 148.5, 210)} for page in range(1, len(pdf) + 1) for x in (0, 148.5)]
    words = {0: "Playtestnotes", 1: "Rulebook"}
    assert pdf.size(1) == (297, 210)
    assert all(words.get(n, f"Leaf{n}.") in pdf.reads(half) for n, half in zip(order, halves, strict=True))
    assert {letter.size for letter in pdf.letters(2) if letter.text == "L"} == {9}


def test_deck_lists_have_a_verdict_ticks_odds_and_a_curve():
    game([{"name": "Imp", "type": "Unit", "cost": 1}, {"name": "Zap", "type": "Spell", "cost": 3}], "decks: [a.txt]")
    write("game/a.txt", "Name: Burn\n1 Imp\n9 Zap")
    text = built(part="decklists").text()
    assert all(part in text for part in ("Burn", "Legal", "9 Zap", "Unit 1 50.0% 0.0%", "Curve by cost, average 2.8"))


@pytest.mark.parametrize("backs", ["none", "duplex"])
def test_the_kit_says_how_to_print_it_and_that_works(backs):
    game(
        numbered(10), "pieces: {s: {}, t: {kind: token, layout: s}}", "s: {text: x}", rules=pages_of(3), reference="Hi"
    )
    pdf = Pdf(kitgen.build("game", backs=backs).folder / "kit.pdf")
    reader = pypdf.PdfReader(pdf.path)
    starts = {
        mark.title: reader.get_destination_page_number(mark) + 1
        for mark in reader.outline
        if not isinstance(mark, list)
    }
    assert list(starts) == [
        "Read me first",
        "Cards",
        "Sheets",
        "Tokens",
        "Box",
        "Rulebook",
        "Quick reference",
        "Feedback",
    ]
    assert all(re.search(rf"\b{page}(–\d+)? {title}", pdf.text(1)) for title, page in list(starts.items())[1:])
    assert re.search(r"\w+-sided", pdf.text(1))[0] == ("two-sided" if backs == "duplex" else "one-sided")
    if backs == "duplex":
        assert all(page % 2 for page in starts.values())
        backed = {piece["page"] for piece in pdf.pieces if piece["side"] == "back"}
        assert all(p["page"] % 2 and (p["page"] + 1 in backed or not pdf.text(p["page"] + 1)) for p in pdf.fronts)


def test_where_refuses_a_word_that_is_nearly_one_that_cards_have():
    rules = """
        {{ cards | where(type="Unit") | where(name="Zap") | length }} {{ cards | where(cost=9) | length }}

        {% for card in cards | where(type=["Unit", "Spel"]) %}{% endfor %}
    """
    game([{"name": "Imp", "type": "Unit", "cost": 1}, {"name": "Zap", "type": "Spell"}], rules=rules)
    problem = the_problem(only="rulebook")
    assert (problem.level, where(problem), problem.hint[:21]) == ("error", ("rules.md", 3), 'did you mean "Spell"?')


@pytest.mark.parametrize("word", ["Relic", "Tier 3"])
def test_where_only_warns_of_a_word_that_no_card_has_yet(word):
    game([{"name": "Imp", "type": "Tier 2"}], rules=f'{{{{ cards | where(type="{word}") | length }}}}')
    assert the_problem(only="rulebook").level == "warning"


def test_a_font_called_headings_sets_the_headings():
    game(settings="fonts: {headings: own.ttf}", rules="## Head\n\nText.")
    write("game/own.ttf", next(package_folder("fontpkg_cardo").rglob("*Regular.ttf")).read_bytes())
    fonts = {}
    page = pypdf.PdfReader(built(part="rulebook").path).pages[1]
    page.extract_text(visitor_text=lambda text, _, __, font, ___: fonts.setdefault(text.strip(), []).append(font))
    assert "Cardo" in fonts["Head"][-1]["/BaseFont"]
    assert "Fira" in fonts["Text."][-1]["/BaseFont"]


def test_an_arabic_rulebook_runs_from_the_right():
    rules = "## دور\n\nاسحب بطاقة X\n\n7. اسحب Y\n\n| بطاقة | نص |\n|:--|:--|\n| A | B |\n\n{{ columns(2) }}\n\nC\n\nD"
    game(settings="language: ar", rules=rules)
    at = {letter.text: letter.left for letter in built(part="rulebook").letters(2)}
    assert 160 < at["X"] < 175, "a paragraph starts at the right margin, and ends to the left of that"
    assert at["Y"] < at["7"] > 184
    assert at["B"] < at["A"] > 180
    assert at["D"] < 105 < at["C"]
    assert "Rulebook" in built(part="booklet").reads({"page": 1, "box": (0, 0, 148.5, 210)})


def test_only_a_short_rulebook_gets_smaller_type_to_save_its_last_page():
    def more_pages_and_size(leaves, paragraphs):
        game(rules=pages_of(leaves) + "\n\nSome words here." * paragraphs)
        pdf = built(part="rulebook")
        return len(pdf) - leaves, next(letter.size for letter in pdf.letters(len(pdf)) if letter.text == "w")

    usual = more_pages_and_size(2, 1)[1]
    too_many = next(count for count in range(36, 60) if more_pages_and_size(22, count) != (0, usual))
    assert more_pages_and_size(22, too_many) == (1, usual)
    assert more_pages_and_size(2, too_many) == (0, usual - 0.25)
