"""The manual's examples run, and it names every key, option and limit."""

import re
import shlex
from pathlib import Path

import pytest
import yaml

import kitgen
from kitgen import color, limits
from kitgen.cli import main
from kitgen.draw.layout.props import ELEMENT_KEYS, SHAPES
from kitgen.draw.text.families import BUILT_IN_FAMILIES
from kitgen.game.model import fields, filter_reader, format_reader, pieces
from kitgen.game.model import game as game_file
from kitgen.game.model.sizes import CARD_SIZES, PAPERS
from kitgen.game.reading.keys import ENTRY_KEYS, MARKUPS, ROW_KINDS, TOP_KEYS
from kitgen.make.kit.options import PARTS, PRESETS
from kitgen.read.tables.columns import ROLES
from kitgen.read.template.filters import FILTERS
from tests.examples import first, starter, with_its_table
from tests.read.proposal.test_answers import book
from tests.support import ROOT, built, examples, game, run, write

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def type_in(session, monkeypatch):
    """Runs each `$` line, and expects the lines below it among its output."""
    for command, expected in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", session, re.M):
        program, *arguments = shlex.split(command)
        if program == "cd":
            monkeypatch.chdir(*arguments)
            continue
        result = run(*arguments)
        assert result.exit_code == ("error:" in expected), result.output
        assert set(expected.splitlines()) <= set(result.output.replace("\\", "/").splitlines())


def test_the_terminal_tutorial_from_start_to_end(monkeypatch):
    for name, text in examples("terminal.md"):
        if name == "console":
            type_in(text, monkeypatch)
        else:
            write("cards.csv" if name == "csv" else name, text)
    assert {"cards", "changes", "rulebook"} <= {path.stem for path in Path("output/tide/update").glob("*.pdf")}


def test_the_deck_in_the_readme(monkeypatch):
    shown = dict(examples("../README.md"))
    run("new", "my-game")
    write("my-deck.txt", shown["my-deck.txt"])
    type_in(shown["console"], monkeypatch)


@pytest.mark.parametrize("name", ["game-file.md", "layouts.md", "documents.md"])
def test_each_example_file_works_in_the_starter_game(name):
    files = [(file, text) for file, text in examples(name) if "." in file]
    for number, (file, text) in enumerate(files):
        run("new", f"game{number}")
        if file in ("game.yaml", "cards.yaml"):
            write(f"game{number}/game.yaml", files[0][1])
            write(f"game{number}/cards.yaml", files[1][1].replace("{coin}", "").replace("{life}", ""))
            for other in ("rules.md", "layouts.yaml", "decks/raiders.txt", "decks/wardens.txt"):
                Path(f"game{number}", other).unlink()
        path = Path(f"game{number}", file)
        write(path, path.read_text("utf-8") + text if file == "layouts.yaml" else text)
        assert not kitgen.check(f"game{number}").problems
    assert files


@pytest.mark.parametrize("name", ["spreadsheets.md", "text.md", "art.md"])
def test_the_table_that_a_page_starts_with(name):
    assert not kitgen.check(with_its_table(name, first("text.md", "game.yaml"))).problems


def test_the_first_deck_list_is_legal_in_the_first_format():
    starter("game", "deck-lists.md", "decks/raiders.txt")
    write("game/game.yaml", "title: Test\n" + first("deck-rules.md", "game.yaml"))
    [verdict] = kitgen.validate("game", ["game/decks/raiders.txt"]).decks
    assert (verdict.name, verdict.legal, verdict.sections) == ("Red Rush", True, {"hero": 1, "main": 14})


COOKBOOK_POOL = """
    - {name: Pyra, type: Hero, class: Fire, budget: 5}
    - {name: Fireball, type: Spell, class: Fire, ink: Red, points: 3}
    - {name: Scout, type: Unit, class: Neutral, ink: Green, points: 1, tags: [Basic]}
    - {name: Time Warp, type: Spell, class: Air, ink: Blue, limit: 2, actions: [{cost: 1}]}
"""


@pytest.mark.parametrize(
    ("recipe", "legal", "illegal", "rule"),
    [
        ("leader", "Pyra;3 Fireball;3 Scout", "Pyra;5 Scout;Time Warp", "class"),
        ("singleton", "Fireball;9 Scout;2 Time Warp", "2 Fireball", "copies"),
        ("tournament", "4 Scout", "Fireball", "banned"),
        ("budget", "Pyra;Fireball;2 Scout", "Pyra;2 Fireball", "points"),
        ("two-colours", "Fireball;Scout", "Fireball;Scout;Time Warp", "colours"),
        ("with-sideboard", "3 Scout;3 Fireball;Sideboard;Scout", "3 Scout;3 Fireball;Sideboard;2 Scout", "copies"),
    ],
)
def test_the_cookbook(recipe, legal, illegal, rule):
    recipes = [text for name, text in examples("deck-rules.md") if name == "game.yaml"]
    pool_rules = next(text for text in recipes if "\npool:" in text)
    game(COOKBOOK_POOL, next(text for text in recipes if f"  {recipe}:" in text) + pool_rules)
    lists = [write(f"{n}.txt", text.replace(";", "\n")) for n, text in enumerate((legal, illegal))]
    verdicts = kitgen.validate("game", lists, format=recipe).decks
    assert [[finding.rule for finding in verdict.findings] for verdict in verdicts] == [[], [rule]]
    assert not kitgen.check("game", only="cards").problems


def test_the_saved_answer_and_the_groups():
    shown = dict(examples("spreadsheets.md"))
    write("game/game.yaml", shown["game.yaml"])
    creatures = [["Name", "Faction", "Ability", "Notes"], ["Fox", "Fire", "Run.", "Too quick"]]
    spells = [["Name", "Effect", "Status"], ["Zap", "Deal 1.", "final"], ["Fog", "Hide.", "cut"]]
    book("game/marsh.xlsx", Creatures=creatures, Spells=spells, Ideas=[["Idea"], ["More"]])
    assert [piece["name"] for piece in built().fronts] == ["Fox", "Zap"]
    assert [card.fields["type"] for card in kitgen.load(write("a.yaml", shown["yaml"])).cards].count("marsh") == 2


def test_the_examples_on_bundled_games(monkeypatch, capsys):
    type_in(dict(examples("deck-rules.md"))["console"], monkeypatch)
    type_in(first("printing.md", "console"), monkeypatch)
    exec(dict(examples("commands.md"))["python"])
    assert "True {'main': 54}" in capsys.readouterr().out


STOCK = {name for path in ROOT.glob("templates/layouts/parts.yaml") for name in yaml.safe_load(path.read_text("utf-8"))}
ACCEPTED = {
    "game-file.md": [
        game_file.GAME_KEYS,
        game_file.DECK_KEYS,
        fields.FIELD_KEYS,
    ],
    "table.md": [pieces.PIECE_KEYS, pieces.SMALL_KINDS],
    "spreadsheets.md": [ROLES, MARKUPS, ENTRY_KEYS, TOP_KEYS, ROW_KINDS],
    "art.md": [game_file.ICON_KEYS],
    "text.md": [game_file.FONT_KEYS, game_file.KEYWORD_KEYS],
    "layouts.md": [ELEMENT_KEYS, SHAPES, FILTERS, BUILT_IN_FAMILIES, STOCK],
    "deck-rules.md": [
        format_reader.FORMAT_KEYS,
        format_reader.RULE_KEYS,
        format_reader.SECTION_KEYS,
        filter_reader.TEST_KEYS,
        game_file.ODDS_KEYS,
    ],
    "printing.md": [CARD_SIZES, PAPERS, PARTS, PRESETS],
    "commands.md": [main.commands, kitgen.__all__],
}


@pytest.mark.parametrize("name", ACCEPTED)
def test_every_accepted_key_is_documented(name):
    code = " ".join(re.findall(r"```.*?```|`[^`]+`", page(name), re.S))
    assert {key for table in ACCEPTED[name] for key in table} <= set(re.findall(r"[\w-]+", code))


def test_the_documented_options_are_the_accepted_ones():
    commands = (main, *main.commands.values())
    accepted = {flag for command in commands for option in command.params for flag in option.opts if flag[:2] == "--"}
    assert set(re.findall(r"--[a-z][\w-]+", page("commands.md"))) == accepted | {"--help"}


def test_every_limit_and_colour_is_documented():
    assert all(f"{value:,}" in page("limits.md") for name, value in vars(limits).items() if name.isupper())
    assert set(color.NAMED) - {"gray"} <= set(re.findall(r"\w+", page("game-file.md")))


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    text = re.sub(r"```.*?```|`[^`\n]+`", "", path.read_text("utf-8"), flags=re.S)
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        target = path.parent / file if file else path
        assert target.exists()
        headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8")) if anchor else []
        assert not anchor or anchor in [re.sub(r"[^\w -]", "", words).lower().replace(" ", "-") for words in headings]
