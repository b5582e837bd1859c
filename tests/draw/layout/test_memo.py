"""Neither the memo nor drawing ahead changes a result."""

import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kitgen
from kitgen.diagnostics import Problems
from kitgen.draw.layout.face_builder import FaceBuilder
from kitgen.draw.layout.memo import Memo
from tests.support import ROOT, built, game, numbered, problems

READS = ["card.cost", "card.paint", "card.text", "card.acts", "card.nope", "x", "x.cost", "values.life", "piece.width"]
reads = st.sampled_from([*READS, "card.cost + 1", "x + 1", "card.cost | default(2)"]).map(
    lambda read: f"{{{{ {read} }}}}"
)
looks = st.fixed_dictionaries(
    {},
    optional={
        "fill": st.sampled_from(["red", "{{ card.paint }}", "{{ x }}"]),
        "color": st.sampled_from(["blue", "{{ card.paint }}"]),
        "font_size": st.sampled_from([7, "{{ card.cost | default(1) + 8 }}"]),
        "bold": st.sampled_from([True, "{{ card.cost == 1 }}"]),
        "pad": st.sampled_from([1, "{{ card.cost }}"]),
    },
)
steps = st.sampled_from(["", "", "", "if", "with", "for"]).flatmap(
    lambda kind: reads.map(lambda read: {kind: read if kind == "if" else {"x": read}} if kind else {})
)
leaves = st.sampled_from([{"text": "Fixed"}, {"icon": "star"}, {"card": "Card 0"}, {"use": "shared"}]) | st.builds(
    dict, text=reads
)


def dressed(elements):
    return st.tuples(elements, looks, steps).map(lambda parts: parts[0] | parts[1] | parts[2])


layouts = st.recursive(
    dressed(leaves),
    lambda inner: dressed(
        st.builds(
            lambda kind, children: {kind: children}, st.sampled_from(["row", "column"]), st.lists(inner, max_size=3)
        )
    ),
    max_leaves=6,
)
cards = st.fixed_dictionaries(
    {},
    optional={
        "cost": st.sampled_from(["1", "01", "2", "X", ""]),
        "paint": st.sampled_from(["red", "green", "1"]),
        "text": st.sampled_from(["Hi", "1", "word " * 90]),
        "acts": st.sampled_from([["1"], [{"cost": "1"}, {"do": "Hop"}], [{"do": "Hop"}]]),
    },
)


def drawn(source, enabled):
    loaded, found = kitgen.load(source), Problems()
    builder = FaceBuilder(loaded, found, loaded.card_size, memo=Memo(enabled))
    builder.draw_ahead(loaded.cards if enabled else ())
    faces = [face for card in loaded.cards for face in (builder.front(card), builder.back(card, None)) if face]
    faces += [builder.draw("card", loaded.card_size, {}, "a piece with no card")]
    return [(face.frame.digest, face.content, face.footer, face.callouts) for face in faces], list(found)


@settings(max_examples=150)
@given(layouts, st.lists(cards, min_size=2, max_size=5))
def test_on_and_off_give_the_same_frames_and_problems(layout, fields):
    shutil.rmtree("game", ignore_errors=True)
    pool = [{"name": f"Card {n}"} | card for n, card in enumerate(fields)]
    pool.append({"name": "All", "cost": 3, "paint": "navy", "text": "All", "acts": ["a"]})
    game(pool, "values: {life: 2}", {"card": layout, "shared": {"column": [{"text": "Ho"}, {"text": "{{ x }}"}]}})
    assert drawn("game", True) == drawn("game", False)


@pytest.mark.parametrize("folder", sorted((ROOT / "card_data").iterdir()), ids=lambda path: path.name)
def test_the_bundled_games_are_the_same_without_it(folder):
    assert drawn(folder, True) == drawn(folder, False)


def test_a_token_that_reads_a_card_is_an_error_though_some_card_has_that_field_blank():
    layout = "cost: {text: '{{ card.cost }}'}\ncard: {stack: [{use: tag}]}\ntag: {stack: [{use: cost}]}"
    game([{"name": "Imp", "cost": 1}, {"name": "Orc"}], "pieces: {tag: {kind: token}}", layout)
    assert [(problem.code, problem.card) for problem in problems()] == [("unknown-field", "Tag")]


def test_two_originals_with_one_translation_are_not_mixed_up():
    cards = [{"name": kind, "type": kind, "type (de)": "Wesen"} for kind in ("Beast", "Spirit")]
    game(cards, layouts="card: {text: \"{{ 'wild' if card.type == 'Beast' else 'tame' }}\"}")
    assert "wild" in (said := built(lang="de").text())
    assert "tame" in said


@pytest.mark.parametrize("many", ["{for: {n: 1 to 30000}}", "{for: {a: 1 to 9000, b: 1 to 9000}, if: false}"])
def test_a_card_that_stops_the_build_hides_no_fault_of_the_cards_before_it(many):
    layouts = f"card: {{text: '{{{{ card.text }}}}'}}\nhuge: {{column: [{many}]}}"
    game([*numbered(50, text="Hi"), {"name": "A", "text": "{nope}"}, {"name": "B", "layout": "huge"}], layouts=layouts)
    assert {(problem.code, problem.card) for problem in problems()} == {("unknown-name", "A"), ("limit", "B")}
