import pytest

from tests.gallery import EXAMPLES, build_example

# What the first and the last piece of each example say.
WORDS = {
    "a-full-art-card": ("TheLastLight", "LANDMARK"),
    "a-playing-card-with-pips": ("3", "10"),
    "a-hex-tile": ("FOREST", "PEAKS"),
    "a-double-faced-card": ("VillageSmith", "IronWolf"),
    "a-quiz-card": ("Neptune", "tenhours"),
    "a-right-to-left-card": ("ق", "ש"),
}


@pytest.mark.parametrize("name", EXAMPLES)
def test_each_example_builds_with_no_warning(name):
    problems, pdf = build_example(name)
    first, last = WORDS[name]
    assert not problems and first in pdf.reads(pdf.pieces[0]) and last in pdf.reads(pdf.pieces[-1])
    assert f"(pictures/gallery-{name}.png)" in EXAMPLES[name]
