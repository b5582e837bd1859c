"""Text that cannot be read is an error, and decoration is not."""

from pathlib import Path

import pytest
import yaml
from PIL import Image

import kitgen
from kitgen.draw.legibility import inspector
from tests.support import ROOT, built, game, numbered, problems, run, the_problem, where

WORDS = "Deal 3 damage to every enemy unit, then discard 2 cards unless you pay 4 gold."
TEXT = 'text: "{{ card.text }}"'
IMP = {"name": "Imp", "text": WORDS, "cost": 5}


def card(layout, settings="", **fields):
    folder = game([IMP | fields], settings, "card: " + layout.replace("TEXT", TEXT))
    Image.new("RGB", (600, 800), "#101828").save("game/night.png")
    window = Image.new("RGBA", (630, 880), "#604020")
    window.paste((0, 0, 0, 0), (30, 30, 600, 850))
    window.save("game/window.png")
    return folder


@pytest.mark.parametrize(
    ("layout", "says"),
    [
        ("{stack: [{TEXT, pad: 4}, {fill: navy, height: 30, at: top}]}", "is covered by a box"),
        ("{stack: [{TEXT, pad: 4}, {fill: '#fffffff0'}]}", "is covered by a box"),
        ("{stack: [{TEXT, pad: 4}, {image: night.png}]}", 'is covered by the image "night.png"'),
        ("{stack: [{TEXT, pad: 4}, {icon: heart, size: 30, height: 14, at: top}]}", 'covered by the icon "heart"'),
        ("{stack: [{TEXT, pad: 4}, {text: '5', at: top, width: 14, height: 14, fill: red}]}", 'by the text "5"'),
        ("{pad: 4, column: [{TEXT}, {size: 10, y: -5, fill: red}]}", "is covered by a box"),
        ("{pad: 4, stack: [{TEXT}, {text: Flying and Haste}]}", 'has the text "Flying and Haste" printed over it'),
        ("{pad: 4, column: [{TEXT, fill: white, color: white}]}", "too near the colour of its own box"),
        ("{pad: 4, column: [{TEXT, color: '#ffff00'}]}", "too near the colour of the paper"),
        ("{pad: 4, column: [{TEXT, opacity: 0.1}]}", "too near the colour of the paper"),
        ("{pad: 4, fill: black, column: [{TEXT}]}", "too near the colour of a column"),
        ("{pad: 4, fill: navy, column: [{TEXT, font_size: 20}]}", "too near the colour of a column"),
        ("{pad: 4, fill: [white, black], fill_angle: 90, column: [{TEXT}]}", "too near the colour of a column"),
        ("{stack: [{image: night.png}, {TEXT, pad: 4}]}", 'too near the colour of the image "night.png"'),
        ("{stack: [{fill: navy, height: 8, at: top}, {TEXT, pad: 4, color: white}]}", "the colour of the paper"),
        ("{pad: 4, column: [{TEXT, color: white, outline: '#f8f8f8'}]}", "too near the colour"),
        ("{pad: 4, column: [{size: 77, border: grey}, {TEXT, hide_under: 5}]}", "is left out"),
        ("{pad: 4, column: [{size: 77}, {hide_under: 5, row: [{TEXT}]}]}", "is left out"),
        ("{pad: 4, column: [{TEXT, shape: pill, clip: true, size: 40, valign: top}]}", "cut off by the edge"),
        ("{column: [{TEXT, grow: 1}, {TEXT, align: right}]}", "touches the edge"),
    ],
)  # fmt: skip
def test_lost_text_is_an_error_on_its_field(layout, says):
    problem = the_problem(card(layout))
    assert (problem.level, problem.code, problem.card) == ("error", "hidden-text", "Imp")
    assert 'in the text of "Imp"' in problem.message and says in problem.message
    assert where(problem) == ("cards.yaml", 4)


@pytest.mark.parametrize(
    "layout",
    [
        "{stack: [{image: night.png}, {TEXT, pad: 4, color: white}]}",
        "{stack: [{image: night.png}, {TEXT, pad: 4, outline: white}]}",
        "{stack: [{image: night.png}, {fill: '#ffffffd0'}, {TEXT, pad: 4}]}",
        "{stack: [{TEXT, pad: 6}, {image: window.png}]}",
        "{stack: [{TEXT, pad: 4}, {border: red, border_width: 2}]}",
        "{stack: [{TEXT, pad: 4}, {fill: '#ffff0040'}]}",
        "{pad: 4, column: [{TEXT, color: white, outline: black, underline: true}]}",
        "{pad: 4, stack: [{TEXT, x: 0.2, y: 0.2}, {TEXT, color: white}]}",
        "{pad: 4, fill: navy, stack: [{TEXT, x: 0.3, y: 0.3}, {TEXT, color: white}]}",
        "{pad: 4, stack: [{text: DRAFT, font_size: 40, color: '#eeeeee', valign: top}, {TEXT}]}",
        "{pad: 4, stack: [{TEXT, valign: center}, {text: DRAFT, font_size: 30, opacity: 0.2, rotate: 30, height: 20}]}",
        "{pad: 4, stack: [{text: '{{ card.cost }}', font_size: 90, color: '#f0e0e0'}, {TEXT}]}",
        "{pad: 4, stack: [{icon: sword, color: '#eeeeee'}, {TEXT, valign: center}]}",
        "{stack: [{icon: heart, color: black, width: 14}, {text: '{{ card.cost }}', align: center, color: white}]}",
        "{clip: true, stack: [{icon: star, width: 30, x: -25}, {TEXT, pad: 4}]}",
        "{pad: 4, column: [{size: 77}, {icon: star, hide_under: 5}]}",
        "{pad: 4, column: [{size: 77}, {text: '* * *', hide_under: 5}]}",
        "{pad: 4, fill: black, column: [{TEXT, color: white}]}",
    ],
)
@pytest.mark.parametrize("ink_saver", [False, True])
def test_readable_text_and_decoration_raise_no_alarm(layout, ink_saver):
    assert {problem.code for problem in problems(card(layout), ink_saver=ink_saver)} <= {"unprinted-text"}


@pytest.mark.parametrize("color", ["yellow", "silver"])
def test_text_that_is_only_pale_is_a_warning(color):
    problem = the_problem(card(f"{{pad: 4, column: [{{TEXT, color: {color}}}]}}"))
    assert (problem.level, problem.code) == ("warning", "pale-text")
    assert "MISPRINT" not in built(force=True).text() and not kitgen.check("game", strict=True).ok


def test_both_elements_are_named_with_their_lines():
    layout = f"""
        card:
          stack:
            - {{{TEXT}, pad: 4}}
            - {{fill: navy, height: 30, at: top}}
    """
    related = the_problem(game([IMP], layouts=layout)).related
    assert [(place.line, what) for place, what in related] == [
        (3, "its box is defined here"),
        (4, "that box is defined here"),
    ]


def test_only_the_lost_words_are_quoted():
    settings = "keywords: {damage: {color: white}}"
    assert the_problem(card("{pad: 4, column: [{TEXT}]}", settings)).message.startswith('"damage" in the text of')


def test_the_mode_that_is_printed_is_checked():
    assert problems(card("{column: [{TEXT}]}")) == ()
    assert "cut off at the edge of the slip, with --slips" in the_problem(slips=True).message
    assert problems(card("{pad: 4, fill: black, column: [{TEXT}]}"), ink_saver=True) == ()


@pytest.mark.parametrize(("shape", "errors"), [("square", 0), ("round", 1), ("hexagon", 1)])
def test_a_piece_is_checked_against_its_own_cut(shape, errors):
    pieces = f"pieces: {{coin: {{kind: token, shape: {shape}, size: 30, layout: coin}}}}"
    found = problems(game(settings=pieces, layouts="coin: {pad: 1.5, column: [{text: Ten gold}]}"))
    assert ['in "coin" is cut off at the' in problem.message.lower() for problem in found] == [True] * errors


@pytest.mark.parametrize("name", ["back", "cover", "box-front", "plan", "mat"])
def test_every_kind_of_face_is_checked(name):
    layouts = {"plan": "{text: Plan}", "mat": "{text: Mat, pad: 4}", name: "{text: Secret, pad: 4, color: white}"}
    rules = "# Rules\n\n{{ diagram('plan', height=20) }}\n\n" + "## More\n\nPlay a card.\n\n" * 60
    layouts = "\n".join(f"{key}: {layout}" for key, layout in layouts.items())
    game(numbered(9), "pieces: {mat: {kind: mat, size: 100x80, layout: mat}}", layouts, rules=rules)
    assert the_problem().message.startswith('"Secret" in ')


def test_a_card_may_lie_on_text_in_a_diagram():
    layouts = "plan: {stack: [{text: Your deck, align: center, valign: center}, {card: Imp}]}"
    assert problems(game(layouts=layouts, rules="{{ diagram('plan', height=40) }}")) == ()


def test_exports_are_checked():
    result = run("export", card("{pad: 4, column: [{TEXT, color: white}]}"), "--to", "png", "--dpi", 72)
    assert result.exit_code == 1 and "too near the colour of the paper" in result.output


def test_one_mistake_on_many_cards_is_a_few_messages():
    found = problems(game(numbered(200), layouts='card: {text: "{{ card.name }}", pad: 4, color: white}'))
    assert [problem.card for problem in found] == ["Card 1", "Card 2", "Card 3"]
    assert found[-1].message.endswith('"Card 8" and 192 more')


def test_covered_text_stops_the_build_and_only_its_card_gets_a_band_when_forced():
    layout = f"card: {{stack: [{{{TEXT}, pad: 4}}, {{fill: navy, height: 20, at: top, if: '{{{{ card.cost }}}}'}}]}}"
    game([IMP, {"name": "Elf", "text": WORDS}], layouts=layout)
    result = run("build", "game")
    assert result.exit_code == 1 and "--force" in result.output and not Path("output").exists()
    assert the_problem(force=True).level == "warning"
    pdf = built(force=True)
    assert ["MISPRINT" in pdf.reads(piece).upper() for piece in pdf.fronts] == [True, False]


def test_the_band_of_a_forced_card_covers_nothing():
    found = problems(card("{pad: 2, column: [{TEXT}]}", text="word " * 2000), force=True)
    assert [problem.code for problem in found] == ["misfit"]


def test_built_in_cards_need_no_look_at_their_letters(monkeypatch):
    read = []
    monkeypatch.setattr(inspector, "Reading", lambda text, *_: read.append(text.owner.text) or inspector.Reading)
    monkeypatch.setattr(inspector.Reading, "finding", lambda: None, raising=False)
    assert problems(game(numbered(40, text=WORDS, cost=3, type="Unit")), only="cards") == ()
    assert read == []


@pytest.mark.parametrize(
    "folder", [*sorted((ROOT / "card_data").iterdir()), ROOT / "templates/starter"], ids=lambda p: p.name
)
def test_kitgens_own_games_can_be_read_as_slips_with_the_ink_saver(folder):
    assert problems(folder, slips=True, ink_saver=True) == ()


@pytest.mark.parametrize(
    ("container", "color", "is_lost"),
    [
        ("fill: [black, white]", "#707070", True),
        ("fill: [black, white]", "#000000", False),
        ("fill: [none, navy], justify: start", "#ffffff", True),
        ("fill: navy, shape: oval, justify: start, pad: 0", "#ffffff", True),
        ("fill: navy, radius: 25, justify: start", "#ffffff", True),
        ("fill: white, border: black, border_width: 9, justify: start", "#000000", True),
    ],
)
def test_text_is_read_against_its_containers_gradient_corner_and_border(container, color, is_lost):
    keys = yaml.safe_load(f"{{{container}}}")
    inner = {"justify": "center", "pad": 1} | keys | {"column": [{"text": "Go on", "color": color}]}
    game(layouts={"card": {"pad": 4, "stack": [inner]}})
    assert bool(problems()) == is_lost
