from itertools import combinations

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from kitgen.draw.frame import Frame, Placed, Rect, Shape
from kitgen.draw.text.typesetter import Typesetter
from kitgen.game.model.catalogue import english
from kitgen.game.model.sizes import CARD_SIZES, PAPERS
from kitgen.make.impose.grid import MARGIN, Setup, fits
from kitgen.make.impose.sheets import Copy, impose

lengths = st.integers(30, 260).map(lambda halves: halves / 2)
sizes = st.sampled_from([*CARD_SIZES.values(), (88, 63)]) | st.tuples(lengths, lengths)
setups = st.builds(
    lambda **given: Setup(**given),  # Or else the fields that are left out would be drawn too.
    paper=st.sampled_from(list(PAPERS.values())) | st.tuples(st.integers(140, 400), st.integers(140, 400)),
    backs=st.sampled_from(["none", "duplex", "fold"]),
    flip=st.sampled_from(["long", "short"]),
    bleed=st.sampled_from([0, 3]),
    gap=st.sampled_from([0, 2]),
)


def top_edge(page, frame):
    """Where the middle of a frame's top edge lies on the page."""
    [placed] = [item for item in page.frame.items if isinstance(item, Placed) and item.frame is frame]
    return placed.outward(Rect(frame.width / 2, 0, 0, 0))


def seen_through(rect, page, setup):
    """Where a rectangle of the back lies once the paper is flipped or folded."""
    width, height = page.frame.width, page.frame.height
    about_upright_edge = setup.backs == "fold" or (setup.flip == "long") == (height >= width)
    return rect._replace(x=width - rect.right) if about_upright_edge else rect._replace(y=height - rect.bottom)


@settings(max_examples=250)
@given(setups, st.lists(st.tuples(sizes, st.integers(1, 20), st.booleans()), min_size=1, max_size=3))
def test_every_copy_is_placed_once_inside_the_margins_with_its_back_behind_it(setup, groups):
    assume(all(fits(size, setup) for size, _, _ in groups))
    wanted = [(tuple(size), backed) for size, count, backed in groups for _ in range(count)]
    copies = [
        Copy(str(n), Frame(*size, [Shape(Rect(1, 1, 1, 1))]), "", Frame(*size) if backed else None)
        for n, (size, backed) in enumerate(wanted)
    ]
    pages = impose(copies, setup, "Test", Typesetter(), english())
    spots = {(spot.name, spot.side): (n, spot.box) for n, page in enumerate(pages) for spot in page.spots}
    backed = [copy for copy in copies if copy.back and setup.backs != "none"]
    assert sum(len(page.spots) for page in pages) == len(spots) == len(copies) + len(backed)
    for page in pages:
        assert sorted((page.frame.width, page.frame.height)) == sorted(setup.paper)
        inked = [spot.box.grown(setup.bleed) for spot in page.spots]
        assert all(page.frame.box.grown(-MARGIN).holds(box) for box in inked)
        assert not any(one.grown(-0.001).meets(other) for one, other in combinations(inked, 2))
    for copy in copies:
        assert sorted(spots[copy.name, "front"][1][2:]) == sorted((copy.front.width, copy.front.height))
    for copy in backed:
        (front_page, front), (back_page, back) = spots[copy.name, "front"], spots[copy.name, "back"]
        assert back_page == front_page + (setup.backs == "duplex")
        assert seen_through(back, pages[back_page], setup) == pytest.approx(front)
        back_top = seen_through(top_edge(pages[back_page], copy.back), pages[back_page], setup)
        assert back_top == pytest.approx(top_edge(pages[front_page], copy.front))
