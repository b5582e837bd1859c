"""The kit's first page says what is not in the file."""

import pytest

from tests.support import built, game


@pytest.mark.parametrize(
    ("settings", "backs", "is_said"), [("", None, True), ("", "fold", False), ("back: none", None, False)]
)
def test_it_says_how_to_print_backs_that_are_left_out(settings, backs, is_said):
    game(settings=settings)
    assert ("--backs duplex" in built(part="kit", backs=backs).text(1)) == is_said
