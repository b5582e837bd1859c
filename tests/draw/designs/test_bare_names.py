"""A set of nothing but names, as for charades, prints them large. Among fuller cards a name stays a title."""

import pytest

from tests.support import built, game, numbered


@pytest.mark.parametrize(("full", "is_large"), [(0, True), (1, True), (4, False), (10, False)])
def test_names_are_large_only_where_hardly_a_card_has_more(full, is_large):
    bare = [{"name": f"Quail {n}"} for n in range(20 - full)]
    pdf = built(game(bare + numbered(full, text="Draw a card.")))
    [piece] = [piece for piece in pdf.fronts if piece["name"] == "Quail 0"]
    [letter] = [letter for letter in pdf.on(piece) if letter.text == "Q"]
    _, top, _, height = piece["box"]
    assert (letter.size > 16, letter.top > top + height / 4) == (is_large, is_large)
