"""Places in files, the problems found there, and the wording that they share."""

from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

Level = Literal["error", "warning", "note"]
# Faults that leave something to print, which `--force` marks and prints.
MISPRINTS = (
    "misfit", "outside", "glyph", "unclear-rule",
    "hidden-text", "no-bleed", "qr", "svg", "misspelt-field", "unprinted-text",
    "unknown-name", "as-typed", "embedded-file", "long-row", "misspelt-value", "damaged-font",
)  # fmt: skip
FORCEABLE = (*MISPRINTS, "deck-rule", "pool-rule")
MOST_ERRORS = 1_000


class Place(NamedTuple):
    """Lines and columns count from 1; 0 is unknown. `cell` is the spot in a spreadsheet's or Word file's terms."""

    file: str
    line: int = 0
    column: int = 0
    cell: str = ""

    def __str__(self) -> str:
        numbers = "".join(f":{n}" for n in (self.line, self.column) if n)
        return self.file + numbers + (f" ({self.cell})" if self.cell else "")


@dataclass(frozen=True)
class Problem:
    """`options` are the further arguments that would settle it, for the command that kitgen suggests."""

    level: Level
    code: str
    message: str
    place: Place | None = None
    hint: str = ""
    card: str | None = None
    related: tuple[tuple[Place, str], ...] = ()
    count: int = 1
    options: tuple[str, ...] = ()

    def __str__(self) -> str:
        where = f"{self.place}: " if self.place else ""
        times = f" ({self.count} times)" if self.count > 1 else ""
        lines = [f"{where}{self.level}: {self.message}{times}"]
        lines += [f"  {place}: {text}" for place, text in self.related]
        if self.hint:
            lines.append(f"  hint: {self.hint}")
        return "\n".join(lines)

    def to_json(self) -> dict[str, Any]:
        place = self.place or Place("")
        return {
            "level": self.level,
            "code": self.code,
            "message": self.message,
            "file": place.file or None,
            "line": place.line or None,
            "column": place.column or None,
            "cell": place.cell or None,
            "card": self.card,
            "hint": self.hint or None,
            "count": self.count,
            "related": [{"file": p.file, "line": p.line or None, "message": t} for p, t in self.related],
        }


class Fault(NamedTuple):
    """A problem found by code that does not know whose text or box it has. `message` has `{}` for that owner.

    Faults with one `same` are one problem. `layout_hint` is a way out for those who can edit the layout.
    """

    level: Level
    code: str
    message: str
    hint: str
    same: str = ""
    layout_hint: str = ""

    def at(self, place: Place | None, owner: str) -> Problem:
        hint = ", or ".join(filter(None, (self.hint, self.layout_hint)))
        return Problem(self.level, self.code, owner.join(self.message.rsplit("{}", 1)), place, hint)


class KitgenError(Exception):
    """The game or a deck has errors. `problems` holds them all, with the warnings."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class UsageError(KitgenError):
    """The request is wrong: an unknown game or option, or a file that is not there."""


class Overwhelmed(KitgenError):
    """A file with so many errors that reading on would only waste time."""


class Invalid(Exception):
    """A bad value, raised by code that does not know where the value stands."""

    def __init__(self, message: str, hint: str = "", code: str = "bad-value") -> None:
        super().__init__(message)
        self.message, self.hint, self.code = message, hint, code

    def at(self, place: Place | None, card: str | None = None) -> Problem:
        return Problem("error", self.code, self.message, place, self.hint, card)


def failure(code: str, message: str, place: Place | None = None, hint: str = "") -> KitgenError:
    return KitgenError(Problem("error", code, message, place, hint))


def misuse(message: str, hint: str = "") -> UsageError:
    return UsageError(Problem("error", "usage", message, None, hint))


class Problems:
    """Collects the problems of one run; a repeated one is kept once, with its count."""

    def __init__(self) -> None:
        self._found: dict[Hashable, Problem] = {}
        self._errors = 0

    def __iter__(self) -> Iterator[Problem]:
        return iter(self._found.values())

    def add(self, problem: Problem, same: Hashable = None) -> None:
        """Problems with an equal `same` count as repeats even where their words or places differ."""
        key = (problem.code, same or (problem.message, problem.place))
        first = self._found.get(key)
        self._found[key] = replace(first, count=first.count + problem.count) if first else problem
        if first is None and problem.level == "error" and problem.code not in FORCEABLE:
            self._errors += 1
            if self._errors == MOST_ERRORS:
                message = f"kitgen stops at the limit of {MOST_ERRORS:,} errors"
                raise Overwhelmed(*self, Problem("error", "limit", message, problem.place, "fix these, and try again"))

    def extend(self, problems: Iterable[Problem]) -> None:
        for problem in problems:
            self.add(problem)

    def error(self, code: str, message: str, place: Place | None, hint: str = "", **more: Any) -> None:
        self.add(Problem("error", code, message, place, hint, **more))

    def warn(self, code: str, message: str, place: Place | None, hint: str = "", **more: Any) -> None:
        self.add(Problem("warning", code, message, place, hint, **more))

    def note(self, code: str, message: str, place: Place | None, hint: str = "") -> None:
        self.add(Problem("note", code, message, place, hint))

    @contextmanager
    def catching(self, place: Place | None = None, card: str | None = None) -> Iterator[None]:
        """Records what the block raises, so that the run goes on to find the other problems."""
        try:
            yield
        except Invalid as invalid:
            self.add(invalid.at(place, card))
        except (UsageError, Overwhelmed):
            raise
        except KitgenError as error:
            self.extend(error.problems)

    @contextmanager
    def gathering(self) -> Iterator[None]:
        """Around a whole run: whatever ends it early joins the problems."""
        try:
            with self.catching():
                yield
        except Overwhelmed as error:
            known = set(self)
            self._found |= {problem: problem for problem in error.problems if problem not in known}


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.level == "error" for problem in problems)


def closest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """`cutoff` is the share of their letters that both must have in the same order, in any letter case."""
    from rapidfuzz import fuzz, process

    names = sorted(known, key=str.lower, reverse=True)  # So that a tie always ends the same way.
    found = process.extractOne(word[:100], names, scorer=fuzz.ratio, processor=str.lower, score_cutoff=100 * cutoff)
    return found[0] if found else None


def suggest(word: str, known: Iterable[str]) -> str:
    """A hint for a misspelt word: the nearest known one, or else the choices."""
    names = list(known)
    if near := closest(word, names, 0.55):
        return f'did you mean "{near}"?'
    return f"use one of: {listing(names, 'or', 20)}" if names else ""


def listing(items: Iterable[object], last: str = "and", most: int = 8) -> str:
    words = [str(item) for item in items]
    if len(words) > most:
        words = [*words[: most - 1], f"{len(words) - most + 1} more"]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(number: float, noun: str, plural: str = "") -> str:
    return f"{number:,g} {noun if number == 1 else plural or noun + 's'}"


def quoted(text: object, most: int = 60) -> str:
    words = " ".join(str(text).split())
    return f'"{words[: most - 1]}…"' if len(words) > most else f'"{words}"'
