"""The page leads to its own controls, where the terminal says what to type."""

import re

import pytest
from playwright.sync_api import expect

from kitgen.preview.live import Live
from tests.preview.steps import button, edit
from tests.support import game, run, write


def test_print_leads_to_the_questions_and_a_deleted_card_to_its_deck(browse):
    write("cards.csv", "Name,Text\nImp,Fly.\nSeeker,Run.\n")
    write("cards.decks/hunt.txt", "2 Imp\n1 Seeker")
    assert run("build", "cards.csv").exit_code == run("printed", "cards.csv").exit_code == 0
    write("cards.csv", "Name,Text,Designer notes\nImp,Fly.,too strong\nSeeker,Run.,fine\n")
    page = browse("cards.csv")
    button(page, "Print").click()
    expect(page.get_by_text("with a list of what to swap")).to_be_visible()
    expect(page.locator("#files")).not_to_contain_text("skip:")
    button(page, "See the questions").click()

    button(page, "Kit").click()
    edit("cards.csv", "Seeker,Run.,fine\n", "")
    expect(page.locator("#problems")).to_contain_text("check the spelling, or take it out of the deck")
    button(page, "Open this deck").click()
    button(page, "Take Seeker out").click()
    expect(page.locator("#verdict")).to_have_text("Legal · 2 cards")


@pytest.mark.parametrize(
    ("card", "layout", "said"),
    [
        ({"text": "Fly \U00013000."}, None, "beside Font under Design"),
        ({"text": "Fly."}, "card: {text: '{{ card.name }}'}", 'choose "Leave out" for it under Data'),
        ({"icon": "zzyzx"}, None, "under Data, Symbols"),
    ],
)
def test_a_common_hint_names_a_control_and_no_key(card, layout, said):
    problems = Live(str(game([{"name": "Imp", **card}], layouts=layout)), {}).state(0, 0)["problems"]
    hints = " ".join(problem["hint"] or "" for problem in problems)
    assert said in hints and not re.search(r"yaml|[a-z]: ", hints)
