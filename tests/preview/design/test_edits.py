from pathlib import Path

import pytest

from kitgen.diagnostics import KitgenError
from tests.preview.design.tab import Tab
from tests.support import built, game, problems, squeezed

CARDS = [
    {"name": "Imp", "type": "Unit", "faction": "Fire", "cost": 2, "attack": 3, "text": "Quick."},
    {"name": "Old Tortoise", "type": "Unit", "faction": "Water", "cost": 0, "attack": 1, "text": "Slow."},
    {"name": "Zap", "type": "Spell", "faction": "Fire", "cost": 1, "text": "Deal two damage. " * 9},
]
FREE = """\
# My cards.
card:
  stack:
    - {text: "{{ card.name }}", at: top-left, x: 5, y: 5, width: 40, height: 8}   # the title
    - {icon: star, width: 6, height: 6, at: bottom-right, x: "{{ -1 - card.cost }}", y: -5}
    - {fill: silver, width: 50%, height: 10}
    - {text: "{{ card.text }}", at: bottom-left, x: 4, y: -4, width: 44, height: 22}
"""
FLOW = """\
styles:
  big: {font_size: 12}
card:
  pad: 4   # the margin
  gap: 2
  column:
    # The top.
    - size: 10
      color: navy
      row:
        - {text: "{{ card.cost }}", size: 10}   # the cost
        - {text: "{{ card.name }}", style: big}
    - {use: words, grow: 1}
    - {use: stat, size: 8, width: 20, with: {icon: sword, value: "{{ card.cost }}"}}

words:
  column:
    - {text: "{{ card.text }}"}
"""


def layouts():
    return Path("game/layouts.yaml").read_text("utf-8")


def printed():
    return squeezed(built().text())


def test_a_drag_changes_only_the_numbers_of_its_element():
    tab = Tab(game(CARDS, layouts=FREE))
    tab.do("place", "0.0", by=[[2.5, -1, 0, 0]])
    assert layouts() == FREE.replace("x: 5, y: 5", "x: 7.5, y: 4")
    assert tab.box("0.0") == (7.5, 4, 40, 8)


def test_a_resize_keeps_the_other_edges_a_share_and_an_expression():
    tab = Tab(game(CARDS, layouts=FREE))
    (x, y, width, _), (left, top, _, _) = tab.box("0.2"), tab.box("0.1")
    tab.do("place", "0.2", by=[[0, -2, 6.3, 2]])
    assert tab.box("0.2") == pytest.approx((x, y - 2, width + 6.3, 12), abs=0.11)
    for _ in range(2):
        tab.do("place", "0.1", by=[[-3, 0, 0, 0]])
    assert tab.box("0.1") == (left - 6, top, 6, 6)
    assert "width: 60%" in layouts() and 'x: "{{ (-1 - card.cost) - 6 }}"' in layouts()


def test_reordering_moves_the_lines_with_their_comments():
    tab = Tab(game(CARDS, layouts=FLOW))
    assert tab.do("reorder", "0.0.0", into="0.0", before=2) == ["0.0.1"]
    assert sorted(layouts().splitlines()) == sorted(FLOW.splitlines())
    assert [node["label"] for node in tab.nodes["0.0"]["children"]] == ["Name", "Cost"]


@pytest.mark.parametrize("label", ["Cost", "Text", "Row"])
def test_an_element_that_is_set_free_stays_where_it_was_and_looks_the_same(label):
    tab = Tab(game(CARDS, layouts=FLOW))
    id = next(id for id in sorted(tab.nodes) if tab.nodes[id]["label"] == label)
    box, color = tab.box(id), tab.nodes[id]["now"]["color"]
    assert tab.do("free", id) == ["0.1"]
    assert (tab.box("0.1"), tab.nodes["0.1"]["now"]["color"]) == (box, color)
    assert all(comment in layouts() for comment in ("# the margin", "# The top.", "# the cost"))


def test_duplicates_lie_beside_their_originals_and_deleting_them_leaves_the_file_as_it_was():
    tab = Tab(game(CARDS, layouts=FREE))
    copies = tab.do("duplicate", "0.0", "0.2")
    assert sorted(copies) == ["0.1", "0.4"] and tab.box("0.1") == (7, 7, 40, 8)
    tab.do("delete", *copies)
    assert layouts() == FREE


def test_a_style_is_overridden_here_unless_it_is_to_change_everywhere():
    tab = Tab(game(CARDS, layouts=FLOW))
    assert tab.nodes["0.0.1"]["keys"]["font_size"]["from"] == "big"
    tab.set("0.0.1", "font_size", "11")
    assert layouts() == FLOW.replace("style: big}", "style: big, font_size: 11}")
    tab.undo()
    tab.do("set", "0.0.1", key="font_size", choice={"is": "fixed", "value": "11"}, everywhere=True)
    assert layouts() == FLOW.replace("font_size: 12", "font_size: 11")


def test_a_type_gets_its_own_layout_and_a_shared_part_can_be_changed_for_it_alone():
    tab = Tab(game(CARDS, layouts=FLOW))
    assert tab.nodes["0.1.0"]["shared"] is None
    tab.do("type", type="Spell")
    assert (tab.view["layout"], tab.view["name"]) == ("spell", "Zap")
    assert sorted(tab.nodes["0.1.0"]["shared"]) == ["Spell", "Unit"]
    tab.do("unshare", "0.1.0")
    tab.set("0.1.0", "color", "red")
    assert tab.nodes["0.1.0"]["shared"] is None and layouts().startswith(FLOW)
    assert "color" not in tab.show("card")["root"]["children"][1]["children"][0]["keys"]


def test_a_built_in_part_and_the_built_in_back_are_copied_before_they_are_changed():
    tab = Tab(game(CARDS, layouts=FLOW))
    tab.set("0.2.1", "font_size", "10")
    assert "use: card-stat" in layouts() and tab.nodes["0.2.1"]["now"]["font_size"] == 10
    tab.show("back")
    tab.set("0", "fill", "black")
    assert "\nback:" in layouts() and not problems()


@pytest.mark.parametrize("text", ["{{ 6 * 7 }}", "{% if x %}", "a: [b], #c", 'say "hi" {{card.name}}', "{# {{ #}"])
def test_typed_words_are_printed_as_they_are(text):
    tab = Tab(game(CARDS[:1], layouts=FREE))
    [id] = tab.do("add", what="text", name=text, at=[30, 20])
    tab.do("set", "0.0", key="text", choice={"is": "column", "field": "name", "before": "", "after": text})
    assert tab.nodes[id]["keys"]["text"]["value"] == tab.nodes["0.0"]["keys"]["text"]["after"] == text
    assert printed().count(squeezed(text)) == 2


def test_colour_by_a_column_gives_each_value_a_colour_that_can_be_changed():
    tab = Tab(game(CARDS, layouts=FREE))
    tab.set("0.2", "fill", kind="color_by", field="faction")
    assert tab.nodes["0.2"]["keys"]["fill"]["is"] == "color_by"
    tab.do("color", table="colors_by_faction", value="Water", color="#123456")
    assert [tab.show("card", card)["root"]["children"][2]["now"]["fill"] for card in (0, 1)] == ["#c0302b", "#123456"]


def test_only_if_and_repeat_are_choices_and_a_cost_of_0_repeats_nothing():
    tab = Tab(game(CARDS, layouts=FREE))
    [icon] = tab.do("add", what="icon", name="fire", at=[10, 55])
    [icon] = tab.set(icon, "for", kind="times", field="cost")
    counts = lambda: [tab.show("card", card) and len(tab.nodes[icon]["spots"]) for card in range(3)]  # noqa: E731
    assert counts() == [2, 0, 1] and "if" not in tab.nodes[icon]["keys"]
    tab.set(icon, "if", kind="filled", field="attack")
    assert counts() == [2, 0, 0]
    assert [tab.nodes[icon]["keys"][key]["is"] for key in ("for", "if")] == ["times", "filled"]
    assert not problems()


def test_undo_shows_the_layout_that_it_changes():
    tab = Tab(game(CARDS, layouts=FREE))
    tab.set("0.0", "for", "2", kind="times")
    assert "# the title" in layouts()
    tab.show("back")
    assert (tab.undo()["layout"], layouts()) == ("card", FREE)


def test_a_part_opens_inside_a_card_that_uses_it():
    view = Tab(game(CARDS, layouts=FLOW)).show("words")
    assert (view["layout"], view["part"]) == ("card", "words")


def test_an_expression_is_shown_and_a_bad_value_is_refused():
    tab = Tab(game(CARDS, layouts=FREE))
    assert tab.nodes["0.1"]["keys"]["x"]["value"] == "{{ -1 - card.cost }}"
    for key, value, kind, says in (
        ("x", "{{ 1 +", "typed", "cannot be read"),
        ("fill", "rde", "fixed", "not a colour"),
    ):
        with pytest.raises(KitgenError, match=says):
            tab.set("0.1", key, value, kind=kind)
    with pytest.raises(KitgenError, match="did not understand"):
        tab.do("place", "0.1", by=[["NaN", 0, 0, 0]])
    assert layouts() == FREE


def test_the_strip_has_the_hardest_cards_and_a_problem_names_its_element_and_cards():
    tab = Tab(game(CARDS, layouts=FREE))
    tab.do("place", "0.3", by=[[0, 0, 0, -18]])
    strip = tab.ask("strip")
    why = {reason: one["name"] for one in strip["samples"] for reason in one["why"]}
    assert [why[name] for name in ("Longest name", "Longest text", "Most figures", "No figures")] == [
        "Old Tortoise", "Zap", "Imp", "Zap",
    ]  # fmt: skip
    assert [(one["id"], one["cards"]) for one in strip["problems"]] == [("0.3", [[2, "Zap"]])]


@pytest.mark.parametrize("kind", ["token", "sheet"])
def test_a_new_piece_is_designed_like_a_card(kind):
    tab = Tab(game(CARDS, layouts=FREE))
    tab.do("piece", kind=kind)
    tab.do("delete", "0.0")
    tab.do("add", what="text", name="Mana")
    assert "Mana" in built(part=f"{kind}s").text()


def test_lines_rings_honeycombs_and_a_focus_are_added_and_changed():
    tab = Tab(
        game(CARDS[:1], layouts='card: {stack: [{text: "{{ card.name }} {{ card.text }}", height: 6, at: top, y: 4}]}')
    )
    [ring] = tab.do("add", what="ring", name="", at=[31, 35])
    tab.set(f"{ring}.0", "for", "4", kind="times")
    tab.set(ring, "outwards", "true")
    assert [spot["spin"] for spot in tab.nodes[f"{ring}.0"]["spots"]] == [0, 90, 180, 270]
    [line] = tab.do("add", what="line", name="", at=[31, 75])
    assert tab.nodes[line]["keys"]["line"]["value"] == "0 50%, 100% 50%"
    tab.set(line, "line", "0 0, 50% 100%, 100% 0")
    with pytest.raises(KitgenError, match="not the points"):
        tab.set(line, "line", "0 0 5")
    assert "1234" in printed() and "0 0, 50% 100%, 100% 0" in layouts()
    tab.do("delete", ring)
    [hexes] = tab.do("add", what="hexes", name="", at=[31, 35])
    tab.set(hexes, "rows", "4 3")
    assert len({round(spot["y"]) for spot in tab.nodes[f"{hexes}.0"]["spots"]}) == 2
    tab.set(hexes, "focus", "top")
    assert not problems(only="cards")


def test_text_follows_a_fill_that_is_coloured_by_a_column():
    tab = Tab(game(CARDS, layouts=FREE))
    tab.set("0.3", "fill", kind="color_by", field="faction")
    assert tab.show("card", 0)["root"]["children"][3]["now"]["color"] == "#ffffff"
    tab.set("0.3", "fill", kind="color_by", field="faction", tone="light")
    assert "contrast" not in layouts()


def test_a_picture_that_fills_its_frame_resizes_the_frame():
    frame = "{size: 30, border: gold, stack: [{image: a.png}]}"
    tab = Tab(game(CARDS, layouts=f"card: {{pad: 4, column: [{frame}, {{text: '{{{{ card.text }}}}'}}]}}"))
    tab.do("place", "0.0.0", by=[[0, 0, 0, 10]])
    assert "{size: 40, border: gold, stack: [{image: a.png}]}" in layouts()
