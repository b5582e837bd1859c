"""Word and LibreOffice files are found and filled in as Markdown is."""

import json
from pathlib import Path

import pytest

import kitgen
from kitgen.commands.printed import record_printed
from tests.draw.office.samples import NOTE, docx, h, li, odt, p, r, table, tp
from tests.preview.conftest import watching
from tests.support import Pdf, built, game, problems, the_problem, write

CARDS = [{"name": "Imp", "text": "**Ward** | 2"}, {"name": "Knight's Oath", "text": "Draw."}]


def rules(*body, name="rules.docx"):
    game(CARDS, "values: {life: 20}")
    docx(*body, name=f"game/{name}")
    return "game"


def test_tags_work_though_word_splits_them_and_curls_their_quotes():
    source = rules(
        p("Start with {", r("{ values", "<w:b/>"), ".life\xa0}} life and 2 {co", r("in}", "<w:i/>"), ".{# SECRET #}"),
        p("{{ card(“Knight’s Oath”).text }} {{ card(« Imp »).text }} {{ 5 – 2 }} \\{{ a }} \\{b} *c*"),
        p("{{ show_cards(‘Imp’) }}"),
    )
    text = built(source, "rulebook").text(2)
    assert "Start with 20 life and 2" in text and "Draw. Ward | 2 3 {{ a }} {b} *c* Imp" in text
    assert "coin" not in text and "SECRET" not in text


def test_statements_repeat_and_leave_out_paragraphs_and_rows():
    source = rules(
        p("{% for one in cards %}"), li("{{ one.name }}"), p("{% endfor %}"), li("Last."),
        p("{% if values.life > 99 %}"), p("SECRET"), p("{% else %}"), p("Short."), p("{% endif %}"),
        table(["Name", "Text"], ["{% for one in cards %}", ""],
              ["{{ one.name }}", "{{ one.text }}"], ["{% endfor %}", ""]),
        p("{% include “part.md” %}"), p("End."),
    )  # fmt: skip
    write("game/part.md", "Some **{{ values.life }}** more.")
    assert (
        "1. Imp 2. Knight's Oath 3. Last. Short. Name Text Imp Ward | 2 Knight's Oath Draw. Some 20 more. End."
    ) in built(source, "rulebook").text(2)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("Take {{ values.lfie }}", "life"),
        ("Take {lfie}", "life"),
        ("Take {{ values.life }", "not closed"),
        ("Take {#a note", "not closed"),
        ("Take {{ 1 + }}", ""),
        ("Take { values.life }}", "write {{ values.life }}"),
        ("Take { values.life }", "write {{ values.life }}"),
        ("Take {values.life}", "write {{ values.life }}"),
        ("Take {{ Values.life }}", "write values in small"),
        ("Take {{ card(“Imp) }}", "quotation mark is missing"),
        ("{% if values.life %}", "has no {% endif %}"),
        ("Take {% if true %}", "must end in it"),
    ],
)
def test_a_message_gives_the_chapter_and_the_first_words(text, says):
    problem = the_problem(rules(h("Goal"), p("{{ values.life }}"), h("Setup"), p(text), p("{{ values.life }}")))
    assert (problem.level, problem.place.line, problem.place.cell) == ("error", 0, f'Setup: "{text}"')
    assert says in problem.message + problem.hint


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("{ values.life }}", "write {{ values.life }}"),
        ("{ values.life }", "write {{ values.life }}"),
        ("{% for one in cards %}{% if one %}\n{% endfor %}", "has no {% endif %}"),
        ('{{ card("Imp) }}', "quotation mark is missing"),
    ],
)
def test_markdown_gets_the_same_messages(text, says):
    write(
        f"{game(CARDS, 'values: {life: 20}')}/rules.md", f"\\{{ values.life }} `{{ game.title }}`\n\n{text}\n\nEnd.\n"
    )
    problem = the_problem()
    assert (problem.level, problem.place.line) == ("error", 3) and says in problem.message + problem.hint


def test_a_comment_may_run_over_paragraphs():
    source = rules(
        p("One. {# SECRET"), h("SECRET"), table(["SECRET"]), p("SECRET #} Two. {# SECRET"), p("#}"), p("End.")
    )
    text = built(source, "rulebook").text()
    assert "One. Two. End." in text and "SECRET" not in text


def test_capitals_spare_the_names_of_icons_and_values():
    text = built(rules(p(r("tap {coin} {life} {{ card(“Imp”).name }}", "<w:caps/>"))), "rulebook").text(2)
    assert "TAP" in text and "20 IMP" in text


@pytest.mark.parametrize("name", ["Marsh Duel Rules.docx", "rules (1).docx"])
def test_a_second_rulebook_is_named_but_a_part_of_the_first_is_not(name):
    rules(p("New."), name=name)
    write("game/rules.md", '{% include "combat-rules.md" %}')
    write("game/combat-rules.md", "Roll.")
    [problem] = problems()
    assert (problem.level, problem.message) == ("warning", "this file is left out, since kitgen prints rules.md")
    assert problem.place.file.endswith(name)


@pytest.mark.parametrize("is_word", [True, False])
def test_a_footnote_belongs_to_the_chapter_that_refers_to_it(is_word):
    def save(note):
        if is_word:
            notes = f'<w:footnote w:id="2">{p(note)}</w:footnote>'
            docx(h("Goal"), p("Win.", NOTE), h("Setup"), p("Draw."), name="game/rules.docx", footnotes=notes)
        else:
            write("game/rules.md", f"## Goal\nWin.[^a]\n## Setup\nDraw.\n\n[^a]: {note}")
        return "game"

    game(CARDS)
    assert "1 Or tie. Setup Draw." in Pdf(kitgen.build(save("Or tie.")).folder / "rulebook.pdf").text(2)
    record_printed("game", Path("output"))
    changes = Pdf(kitgen.build(save("Or lose."), changed=True).folder / "changes.pdf").text()
    assert "Goal" in changes and "Setup" not in changes


def test_without_a_game_only_page_breaks_and_columns_are_filled_in():
    assert len(built(docx(p("One."), p("{{ page_break() }}"), p("Two.")), "rulebook")) == 3
    assert "has no game" in the_problem(docx(p("{{ values.life }}"))).message


def test_they_are_found_in_any_letter_case_as_reference_and_in_editions():
    rules(p("In English."), name="Rules.DOCX")
    odt(tp("Auf Deutsch."), name="game/rules.de.odt")
    odt(tp("{{ values.life }} at a glance."), name="game/Reference.odt")
    write("game/~$Rules.DOCX", b"\5owner")
    assert "In English." in built(part="rulebook").text() and "20 at a glance." in built(part="reference").text()
    assert "Auf Deutsch." in built(part="rulebook", lang="de", force=True).text()


def test_a_lone_card_file_finds_its_own():
    docx(p("{{ cards | length }} card."), name="marsh.rules.docx")
    docx(p("Another game's."))
    assert "1 card." in built(write("marsh.csv", "Name\nImp\n"), "rulebook").text()


def test_two_rulebooks_are_an_error_that_asks_which():
    rules(p("One."))
    write("game/rules.md", "Two.")
    assert the_problem().message == "which is the rulebook: rules.docx or rules.md?"


@pytest.mark.parametrize(
    ("name", "level", "hint"),
    [
        ("Rulebook.docx", "error", "rules.docx"),
        ("rules.doc", "error", "as .docx"),
        ("rules.pdf", "warning", "as .docx"),
    ],
)
def test_a_rulebook_that_is_not_read_is_named(name, level, hint):
    write(f"{game()}/{name}", b"x")
    write("game/~$ rules.docx", b"\5owner")
    [problem] = problems()
    assert problem.level == level and hint in problem.hint and problem.place.file.endswith(name)


def test_an_update_names_the_changed_chapter_and_a_hidden_note_changes_nothing():
    def save(setup, hidden=""):
        return rules(h("Goal"), p("Win.", r(hidden, "<w:vanish/>")), h("Setup"), p(setup))

    version = kitgen.build(save("Draw 5."), only="rulebook").folder.joinpath("rulebook.pdf")
    version = Pdf(version).text(2).split()[-1]
    record_printed("game", Path("output"))
    assert built(save("Draw 5.", "SECRET"), "rulebook").text(2).split()[-1] == version
    changes = Pdf(kitgen.build(save("Draw 6.", "SECRET"), changed=True).folder / "changes.pdf").text()
    assert "Setup" in changes and "Goal" not in changes
    assert not any(b"SECRET" in path.read_bytes() for path in Path().rglob("*.json"))


def test_the_preview_follows_a_save_and_shows_its_problem_without_an_excerpt():
    with watching(rules(h("Goal"), p("Win."), h("Setup"), p("Draw.")), {}) as server:
        before = server.live.state(0, 0)
        write("game/~$rules.docx", b"\5owner")
        docx(h("Goal"), p("Win."), h("Setup"), p("Take {lfie}"), name="game/rules.docx")
        while "lfie" not in json.dumps(state := server.live.state(before["tick"], 60)):
            assert state["tick"] > before["tick"]
            before = state
    [message] = [one for one in state["problems"] if "lfie" in one["message"]]
    assert message["place"].endswith('rules.docx, Setup: "Take {lfie}"')
    assert message["excerpt"] == [] and message["section"] == "Rulebook"
