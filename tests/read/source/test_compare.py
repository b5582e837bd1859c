import pytest

from kitgen.read.source.compare import HeldValues, amount


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1,500", 1500), ("1 500", 1500), ("1\u202f500,25", 1500.25), ("1'500", 1500), ("1.500,50 €", 1500.5),
        ("1.500", 1.5), ("0,500", 0.5), ("1,234,567", 1234567), ("1,23,456", 123456), ("$1,500.00", 1500),
        ("-$5", -5), ("$-5", -5), ("($5.00)", -5), ("R$ 7", 7), ("CHF 12.50", 12.5), ("3 gold", 3), ("12kg", 12),
        ("5VP", 5), ("50%", 0.5), ("−2 pts", -2), ("1.50E+03", 1500),
    ],
)  # fmt: skip
def test_a_number_as_it_is_shown(text, value):
    assert amount(text) == value


@pytest.mark.parametrize(
    "text", ["X", "1+*", "3+", "2d6", "2RR", "1-3", "2k", "1 2", "1,2,3", "(2)", "2026-03-01", "1/2"]
)
def test_what_only_starts_like_a_number_is_none(text):
    assert amount(text) is None


@pytest.mark.parametrize(
    ("wanted", "held", "found"),
    [
        ("a", ["A", "A-", "A+"], ["A"]),
        ("A", ["A-"], []),
        ("elite  guard", ["Élite Guard"], ["Élite Guard"]),
        ("Death's Door", ["Death’s Door", "Deaths Door"], ["Death’s Door"]),
        ("Deaths Door", ["Death’s Door"], []),
        ("1", ["-1", "+1", "1.0"], ["+1", "1.0"]),
        ("1500", ["1,500", "$1,500", "1.5"], ["1,500", "$1,500"]),
        ("3 gold", ["3 wood", "3 Gold"], ["3 Gold"]),
    ],
)
def test_signs_count_and_case_does_not(wanted, held, found):
    assert HeldValues(held).same_as(wanted) == found
