"""One game prints in several languages, and is judged by its original cards in all of them."""

import json
from pathlib import Path
from urllib.request import urlopen

import pytest

import kitgen
from kitgen.preview.server import Preview
from tests.project.test_manual import type_in
from tests.support import Pdf, built, examples, game, near, problems, run, the_problem, where, write

CARDS = """
    Name,Name (de),Type,Type (de),Cost,Text,text_de,Name (fr),Text (fr)
    Fireball,Feuerball,Spell,Zauber,3,Deal damage.,Verursache Schaden.,Boule,Blesse.
    Scout,Späher,Unit,Einheit,1,Draw one.,Ziehe eine.,Guetteur,Pioche.
"""
SETTINGS = """
    title: Tide
    title (de): Gezeiten
    words: {decklist: Ticklist, in_the_kit: Stuff}
    words (de): {how_many: Menge}
    fields: {type: [Spell, Unit], cost: number, text: text}
    formats:
      duel:
        sections: {main: {min: 3}}
        rules:
          spells: {where: {type: Spell}, max: 2}
          named: {where: {name: Scout}, min: 1}
    decks: [{file: red.txt, name: Red, name (de): Rot}]
"""


def tide(cards=CARDS, deck="2 Fireball\n1 Scout"):
    write("tide/game.yaml", SETTINGS)
    write("tide/cards.csv", cards)
    write("tide/red.txt", deck)
    return "tide"


def shows(text, wanted, unwanted):
    assert [word for word in wanted.split() if word not in text] == []
    assert [word for word in unwanted.split() if word in text] == []


def test_each_edition_prints_its_own_fields_and_no_others():
    english, german, french = "Fireball Scout damage Draw", "Feuerball Späher Schaden Ziehe", "Boule Guetteur Pioche"
    shows(built(tide()).text(), english, f"{german} {french} Zauber")
    shows(built("tide", lang="de").text(), f"{german} Zauber Rot Gezeiten Seite", f"{english} {french} Spell Red")
    shows(built("tide", lang="fr", force=True).text(), f"{french} Spell Red", f"{english} {german} Zauber")
    assert sorted(path.name for path in Path("output").iterdir()) == ["tide", "tide-de", "tide-fr"]


def test_a_note_names_the_fields_that_are_held_back():
    [note] = [note for note in kitgen.check(tide(), lang="de").notes if note.code == "translations"]
    assert note.message.endswith('"Name (fr)" and "Text (fr)"')


def test_a_missing_translation_prints_the_original_with_a_warning_on_its_cell():
    tide(CARDS.replace("Ziehe eine.", ""))
    problem = the_problem("tide", lang="de")
    assert (problem.level, problem.card, where(problem)) == ("warning", "Scout", ("cards.csv", 3))
    assert '"Text"' in problem.message and '"text_de"' in problem.hint
    shows(built("tide", lang="de", force=True).text(), "Späher Draw Schaden", "Scout")
    assert [(p.card, '"Type"' in p.message) for p in problems("tide", lang="fr")] == [
        ("Fireball", True),
        ("Scout", True),
    ]
    assert "no card has a translation" in the_problem("tide", lang="pl").message
    assert not problems("tide") and not problems("tide", lang="en")


def test_lists_and_rules_go_by_the_originals_and_the_tick_list_by_the_translations():
    text = built(tide(), "decklists", lang="de").text()
    shows(text, "Zulässig Feuerball Späher Zauber Einheit Rot", "Fireball Scout Spell Unit")
    tide(deck="3 Fireball\n1 Scout")
    assert the_problem("tide", lang="de") == the_problem("tide")
    text = built("tide", "decklists", lang="de", force=True).text()
    assert "höchstens 2 Karten mit Typ Zauber. Betroffen: Feuerball." in text


def test_a_document_has_its_edition_and_finds_cards_by_either_name():
    body = """
        {{ card("Fireball").text }} {{ card("NAME").cost }} {{ deck_rules() | last }}
        {{ cards | where(type="Unit") | join(attribute="name") }} {{ draw_odds("red", 1, type="Spell") | percent }}

        {{ show_cards(cards | where(type="Spell"), "NAME") }}

        {% include "components.md" %}
    """
    write("tide/rules.md", body.replace("NAME", "Scout"))
    write("tide/rules.de.md", body.replace("NAME", "Späher"))
    text = built(tide(), "rulebook", lang="de").text()
    assert "Verursache Schaden. 1 Das Deck enthält mindestens 1 Karte namens Späher. Späher 66,7 %" in text
    shows(text, "Menge Spielmaterial Ziehe", "Stuff Scout Fireball")
    shows(built("tide", "rulebook").text(), "Stuff Scout 66.7%", "Menge Späher")
    [missing] = [p for p in problems("tide", lang="fr") if where(p)[0] == "rules.md"]
    assert (missing.level, missing.hint) == ("warning", "write it as rules.fr.md")


def test_each_edition_has_its_own_marks_and_print_record():
    tide()
    for lang in ([], ["--lang", "de"]):
        assert run("build", "tide", "--only", "cards", *lang).exit_code == run("printed", "tide", *lang).exit_code == 0
    marks = [{piece["revision"] for piece in Pdf(f"output/{name}/cards.pdf").fronts} for name in ("tide", "tide-de")]
    assert marks[0].isdisjoint(marks[1])
    assert sorted(path.name for path in Path("tide").glob("*.json")) == ["printed.de.json", "printed.json"]
    tide(CARDS.replace("Ziehe eine.", "Ziehe zwei."))
    assert not kitgen.build("tide", changed=True).files
    result = run("build", "tide", "--changed", "--lang", "de")
    assert "kitgen printed --lang de" in result.output
    text = Pdf("output/tide-de/update/changes.pdf").text()
    assert "Späher Text Ziehe eine. Ziehe zwei." in text and "Feuerball" not in text and "Scout" not in text
    tide(CARDS.replace("Draw one.", "Draw two."))
    assert not kitgen.build("tide", changed=True, lang="de").files
    assert "kitgen printed --lang fr" in run("build", "tide", "--changed", "--lang", "fr").output


def test_a_loaded_game_builds_in_any_edition_and_its_cards_stay_the_originals():
    loaded = kitgen.load(tide(), lang="de")
    assert (loaded.title, loaded.cards[0].fields["text"]) == ("Gezeiten", "Deal damage.")
    assert "Feuerball" in built(loaded).text()
    assert "Feuerball" in built(kitgen.load("tide"), lang="DE").text()


def test_an_export_is_of_the_edition():
    assert run("export", tide(), "--to", "tts", "--dpi", 30, "--lang", "de").exit_code == 0
    [deck] = json.loads(Path("output/tide-de/tts/rot.json").read_text())["ObjectStates"]
    assert [card["Nickname"] for card in deck["ContainedObjects"]] == ["Feuerball", "Feuerball", "Späher"]


def test_the_preview_is_of_the_edition():
    with Preview(tide(), {"lang": "de"}, 0) as server:
        write("preview.pdf", urlopen(f"{server.url}pdf/cards.pdf").read())
    shows(Pdf("preview.pdf").text(), "Feuerball", "Fireball")


@pytest.mark.parametrize("lang", ["xx", "../de", "de/x", "klingon"])
def test_what_is_no_language_is_wrong_usage(lang):
    for command in ("build", "printed"):
        result = run(command, tide(), "--lang", lang)
        assert result.exit_code == 2 and "not a language" in result.output


@pytest.mark.parametrize(
    "header", ["Effet (en)", "Text (en)", "effect_en", "Effet [EN]", "EffetEn", "EN Effet", "Effet (English)"]
)
def test_a_translation_is_found_by_the_columns_name_or_role(header):
    write("cartes.csv", f"Nom,Effet,{header}\nLutin,Piochez.,Draw.\n")
    shows(built("cartes.csv").text(), "Piochez", "Draw")
    shows(built("cartes.csv", lang="en").text(), "Lutin Draw", "Piochez Effet")


@pytest.mark.parametrize(
    ("base", "value", "header"),
    [
        ("Set", "Core", "Set ID"),
        ("Move", "Far", "Move To"),
        ("Power", "3", "Power (de)"),
        ("Prix", "Bas", "Prix en or"),
    ],
)
def test_a_field_that_only_looks_like_a_translation_is_printed(base, value, header):
    write("cards.csv", f"Name,Name (de),{base},{header}\nImp,Wicht,{value},Seen\n")
    assert "Seen" in built("cards.csv").text() and "Seen" in built("cards.csv", lang="de").text()


def test_a_code_that_is_a_word_counts_in_brackets_when_asked_for_or_beside_a_sure_one():
    write("a.csv", "Name,Text,Text (no),name_id\nImp,Draw.,Trekk.,Setan\n")
    shows(built("a.csv").text(), "Setan", "Trekk")
    shows(built("a.csv", lang="id", force=True).text(), "Setan", "Imp Trekk")
    write("b.csv", "name,text,text_de,text_it\nImp,Draw.,Ziehe.,Pesca.\n")
    shows(built("b.csv", lang="de").text(), "Ziehe", "Draw Pesca")


def test_columns_that_all_have_a_language_give_an_edition_when_one_is_asked_for():
    write(
        "cards.csv", "Name (en),Name (de),Text (en),Text (de)\nImp,Wicht,Draw one.,Ziehe eine.\nElf,Elfe,Run.,Lauf.\n"
    )
    shows(built("cards.csv", lang="de").text(), "Wicht Ziehe", "Imp Draw Text")
    shows(built("cards.csv", lang="en").text(), "Imp Draw", "Wicht Ziehe Text")
    assert any("--lang de" in note.hint for note in kitgen.check("cards.csv").notes)


def test_a_region_falls_back_on_its_language():
    game([{"name": "Imp", "name (pt)": "Diabrete", "text": "Train", "text_pt": "Comboio", "text_pt_br": "Trem"}])
    shows(built(lang="pt_br").text(), "Diabrete Trem", "Comboio")
    shows(built(lang="pt").text(), "Diabrete Comboio", "Trem")
    assert Path("output/game-pt-BR").is_dir()


def test_lists_inner_records_and_the_defaults_of_types_are_translated():
    card = {"name": "Imp", "type": "Unit", "tags": "Fire, Air", "tags_it": "Fuoco, Aria"}
    card["moves"] = [{"does": "Bite", "does (it)": "Morso"}]
    settings = """
        fields: {type: text, tags: list, moves: {kind: list, fields: {does: text}}}
        types: {Unit: {type (it): Unità}}
    """
    game([card | {"tags_de": "Feuer, Luft"}], settings)
    shows(built().text(), "Unit Fire Bite", "Unità Fuoco Morso")
    shows(built(lang="it").text(), "Unità Fuoco, Aria Morso", "Fire Bite Feuer")


def test_one_layout_serves_every_edition():
    cards = [
        {"name": "Imp", "name_de": "Wicht", "type": "Unit", "type_de": "Wesen", "sign": "fire", "sign_de": "Feuer"},
        {"name": "Orc", "name_de": "Ork", "type": "Boss", "type_de": "Wesen", "sign": "water", "sign_de": "Wasser"},
    ]
    column = [
        {"text": "{{ card.type }} {{ 'small' if card.type == 'Unit' else 'big' }} {{ card.type | original | lower }}"},
        {"text": "Made of {{ card.sign }}", "text (de)": "Aus {{ card.sign }}, {{ values.motto }}"},
        {"icon": "{{ card.sign }}"},
        {"image": "art/{{ card.name | lower }}.svg"},
    ]
    settings = "values: {colors: {Unit: '#ffcccc', Boss: '#ccccff'}, motto: Go, motto (de): Los}"
    game(cards, settings, {"card": {"fill": "{{ values.colors[card.type] }}", "pad": 5, "column": column}})
    for name in ("imp", "orc"):
        write(f"game/art/{name}.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>')
    pdf = built(lang="de")
    assert "Wesen small unit Aus Feuer, Los" in pdf.text() and "Wesen big boss Aus Wasser, Los" in pdf.text()
    for piece, color in zip(pdf.fronts, [(255, 204, 204), (204, 204, 255)], strict=True):
        assert near(pdf.color_at(1, piece["box"][0] + 2.5, piece["box"][1] + 40), color)
    assert "Unit small unit Made of fire" in built().text()


def test_names_that_only_end_like_a_translation_keep_their_meaning():
    settings = """
        values: {cost: {Strike: 1, Strike (II): 2}}
        pool: {Copies: {max: 5}, Copies (SR): {max: 1}}
    """
    cards = [{"name": name, "text": "Hit.", "text_de": "Triff."} for name in ("Strike", "Strike (II)")]
    game(cards, settings, {"card": {"text": "{{ values.cost[card.name] }} {{ card.text }} {{ card.text_de }}"}})
    assert '"Copies (SR)"' in the_problem().message
    assert "2 Hit. Triff." in built(force=True).text()


def test_the_built_in_card_keeps_its_colours_in_every_edition():
    pdfs = [built(tide()), built("tide", lang="de")]
    for pair in zip(*(pdf.fronts for pdf in pdfs), strict=True):
        one, other = (pdf.color_at(1, p["box"][0] + 40, p["box"][1] + 1.5) for pdf, p in zip(pdfs, pair, strict=True))
        assert one == other


def test_a_translation_that_does_not_fit_is_blamed_on_its_own_cell():
    tide(CARDS.replace("Ziehe eine.", "Ziehe eine. " * 300))
    problem = the_problem("tide", lang="de")
    assert (problem.code, problem.card, problem.place.line, problem.place.column) == ("misfit", "Scout", 3, 7)
    assert not problems("tide")


def test_the_manuals_examples(monkeypatch):
    for name, text in examples("languages.md"):
        if name == "console":
            type_in(text, monkeypatch)
        elif name == "csv":
            write("cards.csv", text)
        else:
            game([{"name": "Imp", "name_de": "Wicht", "type": "Unit"}])
            write("game/game.yaml", text)
            assert not problems() and not problems(lang="de")
    write("game/game.yaml", next(text for _, text in examples("languages.md") if "title (de)" in text))
    shows(built(lang="de").text(), "Wicht Einheit Gezeiten", "Unit Tide")
