"""Links to headings and to the web."""

import re

import pypdf
import pytest

import kitgen
from tests.support import built, game, the_problem, where

FILLER = "Some words here. " * 60


def links(pdf):
    """Each link's page and its x in points, with the page or the address that it leads to."""
    reader = pypdf.PdfReader(pdf.path)
    numbers = {page.indirect_reference.idnum: number for number, page in enumerate(reader.pages, 1)}
    return [
        (number, link["/Rect"][0], numbers[link["/Dest"][0].idnum] if "/Dest" in link else link["/A"]["/URI"])
        for number, page in enumerate(reader.pages, 1)
        for link in (entry.get_object() for entry in page.get("/Annots", []))
    ]


def test_every_link_prints_the_page_that_its_heading_is_on():
    others = "".join(f"[Go{n}](#part-{n}) " for n in range(30))
    game(rules="".join(f"## Part {n}\n\nStart{n}. {others}{FILLER}\n\n" for n in range(30)))
    pdf = built(part="rulebook")
    pages = {n: page for page in range(1, len(pdf) + 1) for n in re.findall(r"Start(\d+)\.", pdf.text(page))}
    said = re.findall(r"Go(\d+) \(page (\d+)\)", pdf.text())
    assert len(said) > 850  # A page's end parts a few from their numbers.
    assert all(pages[n] == int(page) for n, page in said)
    assert max(pages.values()) > 10
    assert {target for page, _, target in links(pdf) if page == len(pdf) - 1} == set(pages.values())


def test_the_booklet_has_its_own_numbers_and_links():
    game(rules=f"[End](#end)\n\n{(FILLER + chr(10) * 2) * 16}## End\n\nLast.")
    said = {}
    for part in ("booklet", "rulebook"):
        pdf = built(part=part)
        said[part] = int(re.search(r"End \(page (\d+)\)", pdf.text())[1])
        [(page, x, target)] = links(pdf)
        assert (page, x < 100, "End Last." in pdf.text(target)) == (2, True, True)
        assert re.search(rf"Last\. {said[part]}\b", pdf.text(target))
    assert said["booklet"] > said["rulebook"]


@pytest.mark.parametrize(
    ("heading", "link"),
    [
        ("## Été & co.", "#%C3%A9t%C3%A9--co"),
        ("## 2. Draw", "#draw"),
        ("## Long name {#short}", "#short"),
        ("## Long name\n{: #short}", "rules.md#short"),
        ('<a name="spot"></a>\n\n## Name', "#spot"),
        ("## Start", "#start-1"),
        ("> #### Boxed", "#boxed"),
    ],
)
def test_a_heading_answers_to_each_programs_name_for_it(heading, link):
    game(rules=f"## Start\n\nSee [it]({link}).\n\n\\newpage\n\n{heading}\n\nText.")
    assert "See it (page 3)." in built(part="rulebook").text(2)


def test_a_link_to_a_missing_heading_is_a_warning_with_its_line():
    game(rules="## Combat\n\nOne\ntwo [it](#combta).")
    problem = the_problem(only="rulebook")
    assert (problem.level, where(problem), problem.hint) == ("warning", ("rules.md", 4), 'did you mean "Combat"?')


def test_only_web_addresses_can_be_clicked():
    game(rules="[a](https://example.org/é(1)) [b](file:///notes) [c](javascript:go) [d](notes.pdf)")
    assert [target for _, _, target in links(built(part="rulebook"))] == ["https://example.org/%C3%A9%281%29"]


def test_a_single_page_gives_no_page_numbers():
    assert "See A. A" in built(game(reference="See [A](#a).\n\n## A\n\nText."), "reference").text()


def test_only_the_main_table_of_contents_gives_way():
    contents = "## Index\n\n1. [One](#one)\n2. [Two](#two)\n\n"
    game(rules=f"{contents}## One\n\n- [Two](#two)\n\n## Two\n\nText.")
    assert [note.code for note in kitgen.check("game", only="rulebook").notes] == ["contents"]
    text = built(part="rulebook").text()
    assert ("Index" in text, re.findall(r"\w+ \(page", text)) == (False, ["Two (page"])
