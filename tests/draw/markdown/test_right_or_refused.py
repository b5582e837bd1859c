"""A document prints what a reader was meant to see, and else it is an error."""

import pytest

import kitgen
from tests.draw.markdown.test_other_programs import printed, words
from tests.support import built, game, problems, the_problem, where, write


@pytest.mark.parametrize(
    "text",
    [
        'A\n\n<div style="display:none">SECRET</div>\n\n<p hidden>SECRET</p>\n\nB',
        'A <span style="color: red; DISPLAY: none !important"><span>SECRET</span> SECRET</span> B',
        'A\n<div style="visibility:hidden">\n\n# SECRET\n\n- {SECRET} <x a="1">\n\n'
        '<div>a</div>\n\n```\nSECRET\n```\n</div>\n\nB',
        "A <span hidden>SECRET[^1]\n\nSECRET</span> B\n\n[^1]: SECRET",
        "A\n<div hidden>\n\n[^1]: SECRET\n\n\\page\n</div>\n\nB",
        "<table><tr hidden><td>SECRET<tr><td>A<td hidden>SECRET<td>B</table>",
        'A <img hidden src="SECRET.png"> <template>SECRET</template> B',
        'A\n\nSECRET\n{: style="display: none"}\n\nB',
        '<style>.x, p#y {display: none} @media screen {.z {display: none}}</style>\n'
        '<p class="x">SECRET</p><p id="y">SECRET</p><p class="z">A B</p>',
        "[A](C:/SECRET/a.xlsx) [B](file:///SECRET/b)",
        '[A](../SECRET/a.md) <a href="/home/SECRET">B</a>',
    ],
)  # fmt: skip
def test_what_is_hidden_and_where_a_file_lies_are_not_printed(text):
    pdf = printed(text)
    assert (words(pdf), len(pdf), b"SECRET" in pdf.path.read_bytes()) == ("A B", 2, False)


def test_a_missing_picture_is_named_without_its_folders():
    write("rules.md", '<img src="SECRET\\map.png">\n\n![C:\\SECRET\\plan.png](gone.png)')
    assert words(built("rules.md", "rulebook", force=True)) == "map.png plan.png"


def test_hidden_html_that_never_ends_is_an_error():
    game(rules="A\n\n<p hidden>Note\n\nAll the rules.")
    assert (the_problem(only="rulebook").level, where(the_problem(only="rulebook"))) == ("error", ("rules.md", 3))


def red_dots(pdf):
    colors = pdf.picture(2).getcolors(1 << 24)
    return sum(count for count, (red, green, blue) in colors if red > 150 and green + blue < 170)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Gain {lfie}", "unknown-name"),
        ("| A |\n|-|\n| {lfie} |", "unknown-name"),
        ("| A |\n|-|\n| a | b |", "long-row"),
        (r"It is $\frac{1}{2}$", "as-typed"),
        ("$$x^{2}$$", "as-typed"),
        ("```mermaid\nA --> B\n```", "as-typed"),
        ('<iframe src="a">', "as-typed"),
        ("Start with {{ values.life }}", "as-typed"),
        ("{# a note #}", "as-typed"),
        ("![[Combat]]", "embedded-file"),
        ("{% include box.html %}", "embedded-file"),
        ("![A map](../map.png)", "embedded-file"),
    ],
)
def test_what_would_print_wrongly_is_an_error_and_red_if_forced(text, code):
    write("book/rules.md", f"Text\n\n{text}")
    problem = the_problem("book/rules.md")
    assert (problem.level, problem.code, where(problem)) == ("error", code, ("rules.md", 3 + 2 * text.startswith("|")))
    assert red_dots(built("book/rules.md", "rulebook", force=True)) > 20


def test_the_same_signs_print_as_typed_in_code_or_after_a_backslash():
    write("rules.md", r"`{{ a }} $\pi$ <b x='1'>` \{{ b }} \{lfie} \</x> <COIN>")
    pdf = built("rules.md", "rulebook")
    assert (words(pdf), red_dots(pdf)) == (r"{{ a }} $\pi$ <b x='1'> {{ b }} {lfie} </x> <COIN>", 0)


def spots(pdf):
    """The page and the column of each of the letters Q, X and Z."""
    pages = range(2, len(pdf) + 1)
    return [(page, 1 + (one.left > 100)) for page in pages for one in pdf.letters(page) if one.text in "QXZ"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{{ columns(2) }}\n\nQ\n\n\\column\n\nX\n\nmore\n\nZ", [(2, 1), (2, 2), (2, 2)]),
        ("{{ columns(2) }}\n\na\n\nb\n\nQ\nX\n\\columnbreak\nZ", [(2, 1), (2, 1), (2, 2)]),
        ("{{ columns(2) }}\n\nQ\n\n\\column\n\nX\n\n\\column\n\nZ", [(2, 1), (2, 2), (3, 1)]),
        ("Q\n\n\\column\n\nX\n\\page\nZ", [(2, 1), (2, 1), (3, 1)]),
    ],
)
def test_a_column_break_starts_the_next_column(text, expected):
    write("rules.md", text)
    pdf = built("rules.md", "rulebook")
    assert (spots(pdf), "\\" in pdf.text()) == (expected, False)


def test_a_leaflets_long_title_shrinks_or_is_refused():
    title = "All that a player needs to know about turns, combat and scoring, on one sheet"
    assert title in built(game(reference=f"# {title}\n\nText"), "reference").text()
    game(reference=f"# {title * 3}\n\nText")
    assert [problem.code for problem in problems(only="reference")] == ["misfit"]
    assert kitgen.build("game", only="reference", force=True).files
