"""Problems as the preview shows them: each with the tiles that it is about, and the lines of its file."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

from kitgen.diagnostics import Invalid, KitgenError, Place, Problem, Problems
from kitgen.game.model.cards import Card
from kitgen.game.model.catalogue import english
from kitgen.game.rules.verdict import Verdict
from kitgen.make.kit.judgement import Judgement
from kitgen.preview.snapshot.hints import for_the_page
from kitgen.preview.snapshot.tiles import Shown
from kitgen.read.office.kinds import DOCUMENT_SUFFIXES
from kitgen.read.source.files import Folder, is_file, read_text

# A problem's own JSON, and the keys that are added here.
Message = dict[str, object]
_MOST_EXCERPTS = 100
_LARGEST_FILE = 2_000_000
_LINES_AROUND = 2
_LONGEST_LINE = 300
_DOCUMENTS = {"rules": "rulebook", "reference": "reference"}


def message(problem: Problem) -> Message:
    """`place` is as a person looks for it: in a workbook, by sheet and column."""
    related = [
        {"file": place.file, "line": place.line or None, "message": text, "place": _told(place)}
        for place, text in problem.related
    ]
    return for_the_page(problem).to_json() | {"place": _told(problem.place), "related": related}


def _told(place: Place | None) -> str:
    if place and place.cell:
        return f"{place.file}, {place.cell}"
    return str(place or "")


def messages(
    problems: Sequence[Problem], sections: Mapping[str, list[Shown]], judgement: Judgement, folder: Folder
) -> list[Message]:
    """`tiles` has the ids of those at fault. A problem with no such tile may still have a `deck` or a `section`.

    `list` is the deck list that it is in, as the Decks view knows it.
    """
    index = _Index([one for section in sections.values() for one in section], judgement)
    lines = cache(lambda file: _lines(file, folder))
    found = []
    for number, problem in enumerate(problems):
        place = problem.place or Place("")
        name = Path(place.file).name.lower().removeprefix(folder.prefix.lower())
        document = _DOCUMENTS.get(name.partition(".")[0]) if name.endswith(DOCUMENT_SUFFIXES) else None
        has_excerpt = place.line and not place.cell and number < _MOST_EXCERPTS
        listed = next((deck.path for deck in index.decks if deck.path and deck.is_at(place)), None)
        more = {
            "list": listed and Path(os.path.relpath(listed, folder.path.absolute())).as_posix(),
            "tiles": [one.tile["id"] for one in index.at_fault(problem)],
            "deck": next((deck.name for deck in judgement.decks if deck.is_at(place)), None),
            "section": document and english()(document),
            "excerpt": _excerpt(lines(place.file), place.line) if has_excerpt else [],
        }
        found.append(message(problem) | more)
    return found


class _Index:
    def __init__(self, shown: Iterable[Shown], judgement: Judgement) -> None:
        self.verdicts = judgement.verdicts
        self.decks = dict.fromkeys((*judgement.decks, *self.verdicts))
        self.by_name: dict[str, list[Shown]] = {}
        self.cards: dict[Card, list[Shown]] = {}
        for one in shown:
            self.by_name.setdefault(one.tile["name"], []).append(one)
            if one.card:
                self.cards.setdefault(one.card, []).append(one)

    def at_fault(self, problem: Problem) -> list[Shown]:
        """A name is not enough: a card may be in several decks, and two cards or pieces may share a name."""
        if decks := [deck for deck in self.decks if deck.is_at(problem.place)]:
            names = _broken_by(problem, self.verdicts[decks[0]]) if decks[0] in self.verdicts else ()
            named = (one for name in dict.fromkeys(names) for one in self.by_name.get(name, ()))
            return [one for one in named if one.deck in decks]
        namesakes = self.by_name.get(problem.card or "", [])
        for place in filter(None, (problem.place, *(place for place, _ in problem.related))):
            cards = [one.card for one in namesakes if one.card and one.card.place.file == place.file]
            if cards and place.line:
                return self.cards[max(cards, key=lambda card: _nearness(card, place))]
        return [one for one in namesakes if not one.card] or namesakes


def _nearness(card: Card, place: Place) -> tuple[bool, bool, tuple[int, int]]:
    start = card.place.line, card.place.column
    is_own = place == card.place or any(card.fields.place(key) == place for key in card.fields)
    return is_own, start <= (place.line, place.column), start


def _broken_by(problem: Problem, verdict: Verdict) -> Iterator[str]:
    """A long verdict is told with one problem for each rule, which then stands for all its cards."""
    alike = [finding for finding in verdict.findings if finding.problem.place == problem.place]
    exact = [finding for finding in alike if finding.problem.message == problem.message]
    rules = {finding.rule for finding in alike if problem.message.startswith(finding.problem.message)}
    for finding in exact or [finding for finding in verdict.findings if finding.rule in rules]:
        yield from finding.cards


def _lines(file: str, folder: Folder) -> list[str]:
    """Nothing of a file that is outside the game's folders, or is no text."""
    with suppress(Invalid, KitgenError):
        if is_file(path := folder.locate(Path(file).absolute().as_posix())):
            return read_text(path, Problems(), limit=_LARGEST_FILE).split("\n")
    return []


def _excerpt(lines: list[str], line: int) -> list[tuple[int, str]]:
    numbers = range(max(line - _LINES_AROUND, 1), min(line + _LINES_AROUND, len(lines)) + 1)
    return [(number, lines[number - 1][:_LONGEST_LINE]) for number in numbers]
