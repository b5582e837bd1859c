"""kitgen's own printed words follow the game's language, and a game may replace any of them."""

import re
from pathlib import Path

import pytest
import yaml
from babel import Locale

import kitgen
from kitgen.game.model.catalogue import SHIPPED, catalogue
from kitgen.languages import language_tag, plural_form
from tests.support import ROOT, Pdf, built, game, numbered, problems, run, the_problem, where, write

TRANSLATED = [language for language in SHIPPED if language != "en"]


def test_each_shipped_language_has_a_file_and_each_file_is_shipped():
    assert {path.stem for path in (ROOT / "templates/words").iterdir()} == set(SHIPPED)


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_catalogue_has_every_entry_with_its_slots(language):
    english, other = catalogue("en"), catalogue(language)
    assert other.keys() == english.keys()
    for key, entry in other.items():
        # Only English makes a plural of a field's name; the others name the field as it is.
        wanted = {"field" if slot == "fields" else slot for slot in english[key].slots}
        assert entry.slots == wanted, key
        for text in entry.forms.values():
            assert set(re.findall(r"\{(\w+)\}", text)) >= wanted - {"count"}, key
            assert text.count("**") == english[key].forms["other"].count("**"), key


@pytest.mark.parametrize("language", SHIPPED)
def test_yaml_reads_no_entry_twice(language):
    text = (ROOT / f"templates/words/{language}.yaml").read_text("utf-8")
    assert len(re.findall(r"(?m)^\w+:", text)) == len(yaml.safe_load(text))


# Every word of this game starts with Zq, so whatever else its kit prints is kitgen's.
WHOLE_GAME = """
    title: Zqtitle Zqgame
    language: LANGUAGE
    version: Zqversion
    questions: [Zqquestion]
    bring: [Zqdie, Zqcoin]
    values: {assumptions: [Zqone], zqmost: 30}
    formats:
      zqformat:
        same_size: true
        sections:
          main: {min: 2, max: 60}
          side: {max: 1, only: {type: Zqunit}}
          zqboss: {exactly: 1, only: {type: Zqboss}}
        rules:
          zqa: {per: name, max: 3}
          zqb: {sum: cost, max: "{{ values.zqmost }}"}
          zqc: {distinct: type, min: 1, max: 5, where: {cost: {min: 1}}}
          zqd: {where: {name: [Zqimp, Zqelf]}, max: 0, level: warning}
          zqe: {only: {type: [Zqunit, {shares: zqboss}]}, except: {cost: ""}, when: {type: Zqboss}}
          zqf: {must: "{{ card.cost | default(0) <= size.main + zqboss.cost }}"}
    decks: [zqred.txt, zqblue.txt]
    pieces:
      zqmat: {kind: mat, size: 400x300, layout: token, with: {value: "1"}}
      zqsheet: {size: half-page, layout: token, with: {value: "1"}}
      zqtoken: {kind: token, layout: token, back: token, with: {value: "1"}}
"""
RULES = """
    {% include "components.md" %}

    ## Zqheading

    {% for rule in deck_rules() %}
    - {{ rule }}
    {% endfor %}

    {{ annotate("Zqimp") }}

    {% include "assumptions.md" %}
"""


def whole_game(language, cost=1):
    cards = [
        {"name": "Zqimp", "type": "Zqunit", "cost": cost, "text": "Zqtext", "zqpower": 2},
        {"name": "Zqelf", "type": "Zqunit", "cost": 2, "text": "Zqlong " * 600},
        {"name": "Zqking", "type": "Zqboss", "cost": 3},
    ]
    game(cards, rules=RULES, reference="Zqtext\n\n{{ page_break() }}\n\nZqtext")
    write("game/game.yaml", WHOLE_GAME.replace("LANGUAGE", language))
    write("game/zqred.txt", "4 Zqimp\n1 Zqelf\n1 Zqking\n1 Zqimp")
    write("game/zqblue.txt", "1 Zqking")


def letters(text):
    return set(re.findall(r"[^\W\d_]+", text.casefold()))


def all_text(path):
    pdf = Pdf(path)
    marks = [mark.get_title() for mark in pdf.document.get_toc()]
    return " ".join((pdf.text(), pdf.document.get_metadata_value("Title"), *marks))


@pytest.mark.parametrize(
    ("language", "options"),
    [
        ("de", {"backs": "fold", "sleeves": "thick"}),
        ("es", {"backs": "duplex", "paper": "letter"}),
        ("fr", {"paper": "a5", "sleeves": "thin"}),
        ("it", {"backs": "duplex", "flip": "short", "slips": True}),
        ("pl", {"paper": "legal", "backs": "fold"}),
        ("pt", {}),
    ],
)
def test_a_whole_kit_has_no_word_from_outside_its_catalogue(language, options):
    whole_game(language)
    result = kitgen.build("game", force=True, **options)
    assert {p.card for p in result.problems if p.code == "misfit"} == {"Zqelf"}
    assert run("printed", "game").exit_code == 0
    whole_game(language, cost=2)
    files = [*result.files, *kitgen.build("game", force=True, changed=True, **options).files]
    write("game/plays.csv", "Deck 1,Deck 2,Winner,Version,Minutes\nzqred,zqblue,1,1,30\nzqred,zqblue,,2,40")
    files += kitgen.build("game", force=True, only="report", **options).files
    assert {"kit", "booklet", "changes", "report"} <= {file.path.stem for file in files}
    known = letters(" ".join(text for entry in catalogue(language).values() for text in entry.forms.values()))
    for file in files:
        if file.path.stem in ("kit", "booklet", "changes", "report"):
            text = re.sub(r"\b[0-9a-f]{4}\b|\bA[345]\b|(?i:zq)[\w.]*|\w+\.pdf", " ", all_text(file.path))
            assert letters(text) - known <= {"mm"}, file.path
            assert not {"…", "{", "*"} & set(text), file.path


def test_one_entry_replaces_its_word_and_no_other():
    game(settings="words: {rulebook: Livret}", rules="## One\n\nText\n\n## Two\n\nText")
    text = built(part="rulebook").text()
    assert "Livret" in text and "Contents" in text and "Rulebook" not in text


@pytest.mark.parametrize(
    ("count", "text"), [(1, "1 karta"), (3, "3 karty"), (5, "5 kart"), (12, "12 kart"), (22, "22 karty")]
)
def test_a_count_takes_its_plural_form(count, text):
    game([{"name": "Imp", "copies": count}], "language: pl")
    assert re.search(rf"\b{text}\b", built(part="box").text())


def test_plural_forms_agree_with_unicodes_data():
    for tag in [*SHIPPED, *"pt-PT hi bn fa ru uk be hr sr bs is mk cs sk sl ro lv he ar lt nl sv tr".split()]:
        rule = Locale.parse(tag, sep="-").plural_form
        assert [plural_form(tag, n) for n in range(230)] == [rule(n) for n in range(230)], tag


@pytest.mark.parametrize(
    ("typed", "tag"), [("FR", "fr"), ("pt_br", "pt-BR"), ("Deutsch", "de"), ("zh hant", "zh-Hant")]
)
def test_a_language_may_be_written_in_any_usual_way(typed, tag):
    assert language_tag(typed) == tag


def test_another_language_falls_back_to_english_with_a_note_and_takes_its_own_plurals():
    own = 'words: {card_count: {one: "{count} karta", few: "{count} karty", other: "{count} karet", 4: čtyři}}'
    game(numbered(3), f"language: cs\n{own}")
    [note] = kitgen.check("game").notes
    assert (note.code, where(note)) == ("language", ("game.yaml", 2)) and "words" in note.hint
    text = built(part="box").text()
    assert "3 karty" in text and "glue under" in text
    write("game/cards.yaml", numbered(4))
    assert "čtyři" in built(part="box").text()


def test_numbers_that_a_document_works_out_follow_the_language_and_those_of_cards_stay_as_typed():
    game(
        [{"name": "Imp", "cost": "1.5"}],
        "language: de",
        reference='{{ 0.125 | percent }} {{ 5 / 2 }} {{ card("Imp").cost }}',
    )
    assert "12,5 % 2,5 1.5" in built(part="reference").text()


def test_a_rule_names_a_column_as_its_header_does_and_the_terminal_stays_english():
    write("game/cards.csv", "Nom,Coût,Catégorie\nLutin,2,Unité\n")
    rules = "{main: {min: 2}}, rules: {a: {where: {type: Unité}, sum: cost, max: 2.5}}"
    write("game/game.yaml", f"title: Jeu\nlanguage: fr\ndecks: [a.txt]\nformats: {{jeu: {{sections: {rules}}}}}")
    write("game/reference.md", '{{ deck_rules() | join(" ") }}')
    write("game/a.txt", "2 Lutin")
    sentence = "Dans le paquet, le total de « Coût » des cartes ayant pour Catégorie Unité vaut au plus 2,5."
    assert f"Le paquet contient au moins 2 cartes. {sentence}" in built(part="reference", force=True).text()
    assert f"Cette règle n’est pas respectée : {sentence}" in built(part="decklists", force=True).text()
    assert "The total cost of the cards whose type is Unité in the deck is at most 2.5." in run("check", "game").output


@pytest.mark.parametrize(
    ("words", "level", "said"),
    [
        ("{rulbook: Livret}", "error", 'did you mean "rulebook"?'),
        ('{page_of: "{page}/{total}"}', "error", "it has {number} and {total}"),
        ("{card_count: {one: a}}", "error", '"other"'),
        ("{card_count: {several: a, other: b}}", "error", "not a plural form"),
        ("{contents: [a]}", "error", "expected text"),
        ('{list_comma: "{first}{first}{second}"}', "error", "repeats a slot"),
        (f"{{contents: {'a' * 501}}}", "error", "limit of 500"),
        ("Livret", "error", "expected names"),
    ],
)
def test_a_bad_entry_is_reported_on_its_line(words, level, said):
    game(settings=f"words: {words}")
    problem = the_problem()
    assert (problem.level, where(problem)) == (level, ("game.yaml", 2)) and said in str(problem)


def test_a_layout_may_print_the_words_and_is_told_of_a_missing_slot():
    layout = {"card": {"text": "{{ words.rulebook }}, {{ words.card_count(count=card.n) }}"}}
    game([{"name": "A", "n": 1}, {"name": "B", "n": 2}], "language: it", layout)
    assert re.findall(r"Regolamento, \d \w+", built().text()) == ["Regolamento, 1 carta", "Regolamento, 2 carte"]
    write("game/layouts.yaml", {"card": {"text": "{{ words.card_count() }}"}})
    assert "needs its count" in problems()[0].message


def test_only_the_wanted_catalogue_is_read():
    catalogue.cache_clear()
    game(settings="language: es")
    kitgen.build("game", only="cards")
    assert catalogue.cache_info().currsize == 1


def test_tabletop_simulator_names_the_loose_cards_in_the_language():
    game(numbered(3), "language: es\ndecks: [a.txt]")
    write("game/a.txt", "2 Card 1")
    assert run("export", "game", "--to", "tts", "--dpi", 30).exit_code == 0
    assert "Test: otras cartas" in Path("output/game/tts/test-otras-cartas.json").read_text()
