"""Spreads a card's long texts over as few cards as they fit on, each marked with its number."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import accumulate, groupby
from typing import NamedTuple

from kitgen import limits
from kitgen.game.model.cards import BUILT_IN, Card
from kitgen.read.source.files import IMAGE_NAME
from kitgen.read.source.values import Map, Seq
from kitgen.styles import CLOSES, OPENS, StyledText, from_coded

_SHORTEST_TEXT = 30
_USUAL_CHUNKS = 128
_LONGEST_EMPHASIS = 400
# Keeps room in the name while it is not yet known how many cards there will be.
_WIDEST_NUMBER = "88/88"
_WORD = re.compile(r"\s*(?:[^\s。，、]+[。，、]*|[。，、]+)\s*")
_SENTENCE_END = re.compile(r"[.!?。][*\"”»)\ufde0-\ufdeb]*\s*$|\n\s*$")


class _Chunk(NamedTuple):
    """A word or an emphasised phrase, or a whole record. `item` is its place if the field is a list."""

    field: str
    item: int
    value: str | Map
    before: str = ""


def continued(card: Card, fits: Callable[[Card], bool]) -> list[Card]:
    """Nothing where no such spreading helps. Short fields, such as the cost, are on every card."""
    flowing = _flowing(card.fields)
    chunks = [chunk for name in flowing for chunk in _chunks(name, card.fields[name])]

    def part(start: int, end: int, number: str = _WIDEST_NUMBER) -> Card:
        return replace(card, fields=_with_only(card.fields, flowing, chunks[start:end], number))

    cuts = [0]
    while cuts[-1] < len(chunks):
        start = cuts[-1]
        reach = _USUAL_CHUNKS  # Laying out all the rest for each card would make a very long text very slow.
        while start + reach < len(chunks) and fits(part(start, start + reach)):
            reach *= 2
        ends = range(start + 1, min(start + reach, len(chunks)) + 1)
        taken = bisect_left(ends, True, key=lambda end: not fits(part(start, end)))
        if not taken or len(cuts) > limits.CONTINUED_CARDS:
            return []
        cuts.append(start + taken)
    total = len(cuts) - 1
    if total < 2:
        return []
    # Even shares give larger type than a full card and a nearly empty one.
    for choice in (_even(chunks, total, by_sentence=True), _even(chunks, total, by_sentence=False), cuts):
        parts = [part(choice[index], choice[index + 1], f"{index + 1}/{total}") for index in range(total)]
        if len(set(choice)) == len(choice) and all(map(fits, parts)):
            return parts
    return []


def _flowing(fields: Map) -> list[str]:
    """The long fields, with the text first and the flavour last. A column with a role counts once."""
    found: dict[object, str] = {}
    for name in sorted(fields, key=lambda name: (name != "text", name != "flavor")):
        value = fields[name]
        is_long = (
            len(value) > _SHORTEST_TEXT if isinstance(value, str) else isinstance(value, list) and len(str(value)) > 100
        )
        is_name = name != "text" and fields.spots.get(name) == fields.spots.get("name")
        if is_long and name not in (*BUILT_IN, "type", "art") and not is_name and not IMAGE_NAME.fullmatch(str(value)):
            found.setdefault(fields.spots.get(name, name), name)
    return sorted(found.values(), key=lambda name: name == "flavor")


def _chunks(name: str, value: str | list[str | Map]) -> Iterator[_Chunk]:
    for item, text in enumerate(value if isinstance(value, list) else [value]):
        if not isinstance(text, str):
            yield _Chunk(name, item, text)
            continue
        phrase, styles = "", ""
        for word in _WORD.findall(text.coded if isinstance(text, StyledText) else text):
            phrase += word
            in_emphasis = phrase.count("**") % 2 or phrase.replace("**", "").count("*") % 2
            if not in_emphasis or len(phrase) > _LONGEST_EMPHASIS:
                yield _Chunk(name, item, phrase, styles)
                phrase, styles = "", _still_open(styles + phrase)
        if phrase:
            yield _Chunk(name, item, phrase, styles)


def _still_open(coded: str) -> str:
    return "".join(code for style, code in OPENS.items() if coded.rfind(code) > coded.rfind(CLOSES[style]))


def _even(chunks: list[_Chunk], total: int, by_sentence: bool) -> list[int]:
    lengths = list(accumulate(len(str(chunk.value)) for chunk in chunks))
    ends = [
        index + 1
        for index, chunk in enumerate(chunks[:-1])
        if not by_sentence or chunk[:2] != chunks[index + 1][:2] or _SENTENCE_END.search(str(chunk.value))
    ]
    goals = (lengths[-1] * share / total for share in range(1, total))
    return [0, *(min(ends, key=lambda end: abs(lengths[end - 1] - goal), default=0) for goal in goals), len(chunks)]


def _with_only(fields: Map, flowing: list[str], chunks: list[_Chunk], number: str) -> Map:
    shares: dict[str, list[str | Map]] = {name: [] for name in flowing}
    for (name, _), group in groupby(chunks, key=lambda chunk: chunk[:2]):
        first, *rest = group
        if isinstance(first.value, str):
            text = (first.before + "".join(str(chunk.value) for chunk in (first, *rest))).strip()
            shares[name].append(from_coded(text + "".join(CLOSES[s] for s in OPENS if OPENS[s] in _still_open(text))))
        else:
            shares[name].append(first.value)
    result = fields.without()
    for name, items in shares.items():
        value: object = items[0] if items else ""
        if isinstance(fields[name], list):
            value = listed = Seq(fields.place(name))
            listed += items
            listed.spots = [listed.at[1:3]] * len(items)
        twins = [
            key
            for key, spot in fields.spots.items()
            if spot == fields.spots.get(name) and fields.get(key) == fields[name]
        ]
        result.update(dict.fromkeys((name, *twins), value))
    # On a card that is called by its text, the two must stay the same.
    for key in [key for key in result if result[key] is result["name"]]:
        name = result[key]
        result[key] = from_coded(f"{name.coded if isinstance(name, StyledText) else name} {number}")
    return result
