"""Which number on a typed line is its count, and which others may be."""

from typing import NamedTuple

from kitgen.patterns import pattern
from kitgen.source.decks.deck_line import Part, Reading

# Beside a count, a number above this is taken for a collector number.
LIKELY_COUNT = 20
_SET_CODE = pattern(r"[A-Z0-9_]{1,6}|[a-z0-9]{2,4}")
_SMALL_NUMBER = pattern(r"(?<![\w:.#/-])\d{1,2}(?![\w:./-])")
_MORE = pattern(r"(?i)\+ ?\d{1,2}(?: in .*)?|\d{1,2} (?:more|extra)\b.*")
_VAGUE = pattern(r"(?i)twice|thrice|\d ?(?:[-–]|or|to) ?\d")


class Unclear(NamedTuple):
    """A part that may be a count. `habit` would explain it, and it `is_likely` unless the line has a plain count."""

    part: Part
    habit: str = ""
    is_likely: bool = True


class Count(NamedTuple):
    """`after_set` is the 9 of `Fireball (M10) 9`: only the whole list shows whether it is a count."""

    copies: int
    unclear: list[Unclear]
    after_set: int | None = None


def read_count(way: Reading) -> Count:
    counts = [part for part in way.parts if part.kind == "count"]
    numbers = [part for part in way.parts if part.kind == "number"]
    sets = sets_of(way)
    remarks = [part for part in way.parts if part.kind in ("note", "cell")]
    unclear = [Unclear(part) for part in remarks if part.holds_count]
    if way.copies is not None or counts:
        copies = counts.pop(0).number if way.copies is None else way.copies
        unclear += map(Unclear, counts)
        unclear += [Unclear(part, is_likely=False) for part in remarks if _MORE.fullmatch(part.text)]
        # Limitless gives a basic energy card a number and no set.
        loose = [] if way.name.lower().endswith("energy") else [part for part in numbers if part not in sets]
        for part in (part for part in loose if copies != part.number <= LIKELY_COUNT):
            # After a count, square brackets mostly hold a level or a cost.
            is_square = part.sign == "[" and way.copies is not None
            unclear.append(Unclear(part, "[" if part.sign == "[" else "printing", not is_square))
        return Count(copies, unclear)
    printed = [part for part, before in sets.items() if _SET_CODE.fullmatch(before.text)]
    for part in remarks:  # A set may be called `23 Seconds`.
        found = map(int, _SMALL_NUMBER.findall(part.text))
        unclear += [Unclear(part, habit_of(part) if number > LIKELY_COUNT else "") for number in found]
        unclear += [Unclear(part)] * bool(_VAGUE.fullmatch(part.text))
    if plain := [part for part in numbers if part not in printed]:
        return Count(plain[0].number, unclear + [Unclear(part) for part in plain[1:]])
    unclear += [Unclear(part) for part in way.parts if _is_count(part)]
    return Count(1, unclear, printed[0].number if printed else None)


def sets_of(way: Reading) -> dict[Part, Part]:
    """Each bare number that follows brackets, with those brackets."""
    pairs = zip(way.parts, way.parts[1:], strict=False)
    return {part: before for before, part in pairs if part.kind == "number" and not part.sign and before.kind == "note"}


def _is_count(part: Part) -> bool:
    if part.kind == "printing":
        return _SMALL_NUMBER.search(part.text) is not None
    return part.kind == "comment" and part.holds_count and len(part.text.split()) <= 2


def habit_of(part: Part) -> str:
    """The kind of decoration that this is, for comparing a list's lines."""
    if part.kind == "number" and part.sign != "[":
        return "printing" if part.number > LIKELY_COUNT else "number"
    return "printing" if part.kind == "printing" else part.sign
