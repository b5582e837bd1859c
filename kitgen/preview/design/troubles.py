"""Problems as the Design view shows them: each on its element, with the cards that have it."""

from collections.abc import Iterable
from typing import Any

from kitgen.diagnostics import Problem
from kitgen.preview.design.controls import words
from kitgen.preview.design.layers import written
from kitgen.preview.design.subjects import Subject
from kitgen.preview.design.tree import Node
from kitgen.preview.snapshot.hints import for_the_page

_MOST_CARDS = 12


def troubles(problems: Iterable[Problem], tree: Node, subject: Subject) -> list[dict[str, Any]]:
    """One for each element and kind of problem, in the words of the first. `cards` are samples, by their position."""
    samples = {one.name: index for index, one in reversed(list(enumerate(subject.samples)))}
    starts = [(node.place, node) for node in tree.all()]
    exact = dict(reversed(starts))
    found: dict[tuple[str, str], dict[str, Any]] = {}
    for problem in problems:
        places = [place for place in (problem.place, *(place for place, _ in problem.related)) if place]
        if problem.level == "note" or (problem.card and problem.card not in samples):
            continue
        node = next((exact[place] for place in places if place in exact), None)
        # A fault in one key stands after its element's start, on the same line or on one of its own.
        before = [
            (start[1:3], n)
            for place in places[:2]
            for start, n in starts
            if start.file == place.file and start <= place
        ]
        if not node and before and problem.card:
            node = max(before, key=lambda pair: pair[0])[1]
        if not node and not problem.card:
            continue
        id, told = written((node or tree).id), for_the_page(problem)
        hint = words()["hints"].get(problem.code) or told.hint
        first = {"id": id, "level": problem.level, "message": told.message, "hint": hint}
        entry = found.setdefault((id, problem.code), {**first, "cards": {}, "count": 0})
        if problem.card:
            entry["cards"].setdefault(samples[problem.card], problem.card)
        entry["count"] = max(entry["count"], len(entry["cards"]), problem.count)
    ordered = sorted(found.values(), key=lambda entry: entry["level"])
    return [entry | {"cards": list(entry["cards"].items())[:_MOST_CARDS]} for entry in ordered]
