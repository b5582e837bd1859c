import random

import pytest

from tests.fuzz import TARGETS


@pytest.mark.parametrize("target", TARGETS)
def test_a_damaged_file_gives_a_result_whose_problems_have_places(target):
    results = [TARGETS[target](random.Random(seed)) for seed in range(60)]
    assert {result.ok for result in results} == {True, False}
    assert all(problem.place for result in results for problem in result.problems)
