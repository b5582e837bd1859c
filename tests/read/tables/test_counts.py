"""Counts as spreadsheet programs save them."""

import pytest

import kitgen
from tests.support import write


def test_exponent_form_is_read():
    write("cards.csv", 'Name,Copies\nImp,1E+00\nOgre,1.20E+01\nBolt,"3,00E+00"\n')
    assert [card.copies for card in kitgen.load("cards.csv").cards] == [1, 12, 3]


@pytest.mark.parametrize("cell", ["#REF!", "1.5E+00", "1E+99"])
def test_a_bad_count_is_one_error(cell):
    write("cards.csv", f"Name,Copies\nImp,2\nOgre,{cell}\nBolt,1\n")
    [problem] = kitgen.check("cards.csv", only=["cards"]).problems
    assert (problem.level, problem.place.line) == ("error", 3)
    assert (problem.code == "cell-error") == (cell == "#REF!")
