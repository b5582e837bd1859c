import pytest

import kitgen
from kitgen.diagnostics import Problems
from kitgen.draw.frame import Placed, Shape, Text
from kitgen.draw.layout.face_builder import FaceBuilder
from kitgen.game.model.sizes import CARD_SIZES
from tests.support import built, game, problems, squeezed, the_problem, where, write


def drawn(layout, cards=({"name": "Imp"},), settings=""):
    """The last card's shapes and texts, each with its box on a 100 × 50 mm card."""
    loaded = kitgen.load(game(cards, "card_size: 100x50\n" + settings, layout))
    found = Problems()
    faces = FaceBuilder(loaded, found, loaded.card_size)
    frames = [faces.front(card).frame for card in loaded.cards]
    assert not list(found)

    def flatten(frame):
        for item in frame.items:
            if isinstance(item, Placed):
                yield from (inner._replace(box=item.outward(inner.box)) for inner in flatten(item.frame))
            else:
                yield item

    return list(flatten(frames[-1]))


def boxes(layout):
    return [tuple(round(n, 2) for n in item.box) for item in drawn(f"card: {layout}") if isinstance(item, Shape)]


def texts(layout, *more):
    found = [item for item in drawn(layout, *more) if isinstance(item, Text)]
    return ["".join(run.text for line in item.lines for run in line.runs) for item in found]


@pytest.mark.parametrize(
    ("layout", "expected"),
    [
        ("{pad: 5, gap: 2, column: [{size: 8, fill: red}, {fill: red}]}", [(5, 5, 90, 8), (5, 15, 90, 30)]),
        ("{row: [{size: 40%, fill: red}, {}, {grow: 2, fill: red}]}", [(0, 0, 40, 50), (60, 0, 40, 50)]),
        ("{row: [{min_size: 70, fill: red}, {fill: red}]}", [(0, 0, 70, 50), (70, 0, 30, 50)]),
        ("{justify: spread, row: [{for: {n: 1 to 2}, size: 10, fill: red}]}", [(0, 0, 10, 50), (90, 0, 10, 50)]),
        ("{justify: center, column: [{size: 10, width: 20, fill: red}]}", [(40, 20, 20, 10)]),
        ("{columns: 2, gap: 10, grid: [{}, {}, {fill: red}]}", [(0, 30, 45, 20)]),
        ("{stack: [{width: 9, height: 5, at: bottom-right, x: -1, fill: red}]}", [(90, 45, 9, 5)]),
        ("{rotate: 90, column: [{size: 10, fill: red}]}", [(90, 0, 10, 50)]),
        ("{shape: circle, fill: red}", [(25, 0, 50, 50)]),
        ("{column: [{size: 45}, {hide_under: 8, fill: red}]}", []),
    ],
)
def test_geometry(layout, expected):
    assert boxes(layout) == expected


def test_a_column_gives_up_spare_room_first_and_then_shrinks_its_texts_in_step():
    layout = "card: {column: [{fill: red}, {text: '{{ card.text }}'}, {text: short}]}"
    sizes = [
        [item.size for item in drawn(layout, [{"name": "A", "text": "line\n" * lines}]) if isinstance(item, Text)]
        for lines in (9, 12)
    ]
    assert sizes[0] == [9, 9]
    assert sizes[1][0] == sizes[1][1] < 9


def test_if_counts_zero_as_filled_and_values_print_as_typed_but_compute():
    layout = """
        card:
          column:
            - {text: "{{ card.cost }}", if: "{{ card.cost }}"}
            - {text: absent, if: "{{ card.other }}"}
            - {text: "{{ card.code }} {{ card.code + 1 }} {{ card.values }}"}
    """
    cards = "- {name: A, code: 1, other: x}\n- {name: B, cost: 0, code: 007, values: own}"
    assert texts(layout, cards) == ["0", "007 8 own"]


def test_equal_numbers_typed_differently_are_not_mixed_up():
    layout = "card: {with: {n: '{{ card.code }}'}, column: [{text: '{{ n }}'}]}"
    assert texts(layout, "- {name: A, code: 7}\n- {name: B, code: 007}") == ["007"]


def test_use_passes_arguments_over_defaults_and_for_reads_records():
    layout = """
        line: {with: {what: none, mark: "!"}, text: "{{ what }}{{ mark }}"}
        card:
          column:
            - {use: line}
            - {for: {act: "{{ card.acts }}"}, use: line, with: {what: "{{ act.text }}{{ act.cost }}"}}
            - {for: {n: 10 to 0 by 5}, text: "{{ n }}"}
    """
    cards = [{"name": "A", "acts": [{"text": "Hit", "cost": 2}, {"text": "Rest"}]}]
    assert texts(layout, cards) == ["none!", "Hit2!", "Rest!", "10", "5", "0"]


def test_a_type_picks_its_layout_and_gives_default_fields():
    layout = "big-hero: {text: 'hero {{ card.rank }}'}\ncard: {text: plain}"
    assert texts(layout, [{"name": "A", "type": "Big Hero"}], "types: {Big Hero: {rank: 3}}") == ["hero 3"]


@pytest.mark.parametrize(
    ("element", "code", "said"),
    [
        ("{text: '{{ card.nmae }}'}", "unknown-field", '"name"'),
        ("{text: x, if: '{{ card.nmae }}'}", "unknown-field", '"name"'),
        ("{text: '{{ cost }}'}", "unknown-field", "card.cost"),
        ("{text: '{{ values.lfe }}'}", "unknown-field", '"life"'),
        ("{text: '{{ card.name | uper }}'}", "template", '"upper"'),
        ("{text: '{{ card.name + 1 }}'}", "template", "cannot be worked out"),
        ("{text: x, font_sise: 8}", "unknown-key", '"font_size"'),
        ("{fill: rde}", "bad-value", '"red"'),
        ("{size: 3mm}", "bad-value", "plain number"),
        ("{icon: swrod}", "unknown-icon", '"sword"'),
        ("{use: bagde}", "unknown-layout", '"badge"'),
        ("{text: x, style: titel}", "unknown-style", '"title"'),
        ("{text: x, if: card.cost}", "bad-value", "{{ card.cost }}"),
        ("{width: 20, x: 30, fill: red}", "outside", "8.5 mm outside"),
        ("{row: [{size: 40}, {size: 40}]}", "misfit", "needs 80.0 mm"),
        ("{clip: true, stack: [{text: cut, x: 9}]}", "outside", "cut off"),
    ],
)
def test_a_mistake_is_reported_once_with_its_layout_line(element, code, said):
    game([{"name": "Imp"}, {"name": "Orc"}], "values: {life: 2}", f"card:\n  stack:\n    - {element}")
    found = problems()
    assert {(problem.code, where(problem)) for problem in found} == {(code, ("layouts.yaml", 3))}
    assert len(found) == 1 or code in ("misfit", "outside")
    assert said in str(found[0])


@pytest.mark.parametrize(
    ("element", "line", "field"),
    [
        ("{text: '{{ card.text | capitalize }}'}", 3, "text"),
        ("{with: {words: '{{ card.text }}'}, column: [{text: '{{ words | upper }}'}]}", 3, "text"),
        ("{column: [{for: {act: '{{ card.acts }}'}, text: '{{ act.do | upper }}', size: 20}]}", 6, "acts"),
    ],
)
def test_a_misfit_blames_the_field_that_the_layout_read(element, line, field):
    long = "Draw a Card. " * 400
    cards = f"- name: Imp\n  note: draw a card. draw a card.\n  text: {long}\n  acts:\n  - do: Hop\n  - do: {long}"
    game(cards, "skip: text" * (field != "text"), f"card: {element}")
    assert (where(the_problem()), f"the {field} of" in the_problem().message) == (("cards.yaml", line), True)


def test_a_misfit_on_the_built_in_card_cites_no_file_and_no_box_that_the_user_cannot_edit():
    game([{"name": "Imp", "text": "word " * 900}])
    assert (the_problem().related, "larger card size" in the_problem().hint) == ((), True)


def test_decoration_may_reach_past_a_clip():
    game(layouts="card: {clip: true, stack: [{icon: star, width: 200, height: 200}]}")
    assert not problems()


def test_a_card_with_an_unknown_layout_is_named():
    game("- {name: Imp, layout: crad}", layouts="card: {text: x}")
    assert (where(the_problem()), the_problem().hint) == (("cards.yaml", 1), 'did you mean "card"?')


def test_the_stock_card_shows_every_field():
    card = {
        "name": "Imp", "id": "X-1", "cost": 0, "type": "Unit", "text": "Bite.", "flavour": "Ouch.", "attack": 7,
        "Mana Source": "Lava", "tags": ["Small", "Evil"], "color": "Vermilion", "acts": [{"do": "Hop"}],
    }  # fmt: skip
    pdf = built(game([card]))
    for part in ("0 Imp", "X-1", "Unit", "Bite.", "Ouch.", "7 Attack", "Mana Source: Lava", "Tags: Small, Evil"):
        assert squeezed(part) in pdf.reads(pdf.pieces[0])
    assert "Unit · Vermilion" in pdf.text()
    assert "do: Hop" in pdf.text()


@pytest.mark.parametrize("size", [*CARD_SIZES, "standard landscape", "mini landscape", "50x50", "120x170"])
def test_a_whole_stock_kit_works_at_any_card_size(size):
    card = {"name": "Harbour Guard", "type": "Unit", "cost": 2, "text": "Draw a card.", "toughness": 3, "power": 1}
    game([card], "subtitle: A quick duel for two\ncredit: By its makers", rules="Hello")
    assert not problems(card_size=size, backs="duplex")


def test_a_small_tile_gets_the_stock_card_and_no_box():
    result = kitgen.build(game([{"name": "Hill", "cost": 1, "text": "Gain 1."}]), card_size="30x30", backs="fold")
    assert [file.path.stem for file in result.files] == ["cards", "feedback", "kit"]


def test_the_revision_mark_never_covers_text():
    pdf = built(game(layouts="card: {text: mmmmmmmm, valign: bottom, align: right, pad: [0, 3]}"))
    assert all(letter.top < 20 for letter in pdf.on(pdf.pieces[0]) if letter.size < 6)
    assert pdf.pieces[0]["revision"] in pdf.reads(pdf.pieces[0])


def test_a_deck_name_that_cannot_be_set_is_an_error():
    game(settings="decks: [a.txt]")
    write("game/a.txt", "Name: \U0010fffd\n1 Imp")
    assert the_problem(only="cards").code == "glyph"


def test_the_stock_card_colours_each_type_differently():
    pdf = built(game([{"name": "A", "type": kind, "id": kind} for kind in "abcdefghi"]))
    assert len({pdf.color_at(1, piece["box"][0] + 40, piece["box"][1] + 3) for piece in pdf.pieces}) == 9


def test_text_does_not_shrink_for_a_min_size_that_cannot_be_kept():
    words = "{min_size: 40, column: [{text: '{{ card.text }}', font_size: 12}]}"
    pdf = built(game([{"name": "Imp", "text": "Guard"}], layouts=f"card: {{pad: 4, column: [{{size: 60}}, {words}]}}"))
    assert pdf.on(pdf.fronts[0])[0].size == pytest.approx(12)
