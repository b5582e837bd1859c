"""What the public functions return."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from kitgen.diagnostics import Problem, has_errors
from kitgen.game.rules.verdict import Verdict

JSON_VERSION = 1


@dataclass(frozen=True)
class CheckResult:
    """`problems` holds the errors and warnings; `notes` say how the files were read."""

    problems: tuple[Problem, ...]
    notes: tuple[Problem, ...] = ()

    @property
    def ok(self) -> bool:
        return not has_errors(self.problems)

    def to_json(self) -> dict[str, Any]:
        problems, notes = ([problem.to_json() for problem in group] for group in (self.problems, self.notes))
        further = suggested_arguments((*self.notes, *self.problems))
        return {"version": JSON_VERSION, "problems": problems, "notes": notes, "try": further}


@dataclass(frozen=True, kw_only=True)
class Validation(CheckResult):
    """`problems` are the game's own; each deck's are in its verdict."""

    decks: tuple[Verdict, ...]

    @property
    def ok(self) -> bool:
        return super().ok and all(deck.legal for deck in self.decks)

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {"decks": [deck.to_json() for deck in self.decks]}


@dataclass(frozen=True)
class BuiltFile:
    """`pieces` counts the fronts in it."""

    path: Path
    pages: int
    pieces: int


@dataclass(frozen=True, kw_only=True)
class BuildResult(CheckResult):
    """`files` is empty where `changed` was asked for and nothing has changed. The rest is how they are printed."""

    game: str
    folder: Path
    files: tuple[BuiltFile, ...]
    backs: str = "none"
    flip: str = "long"
    paper: str = "a4"

    def to_json(self) -> dict[str, Any]:
        files = [{"path": str(file.path), "pages": file.pages, "pieces": file.pieces} for file in self.files]
        return super().to_json() | {"game": self.game, "folder": str(self.folder), "files": files}


def suggested_arguments(problems: Iterable[Problem]) -> list[str]:
    """The further arguments that these problems ask for."""
    return [argument for options in dict.fromkeys(problem.options for problem in problems) for argument in options]


def sort_out(problems: Iterable[Problem], strict: bool = False) -> tuple[tuple[Problem, ...], tuple[Problem, ...]]:
    """The errors and warnings, and the notes."""
    found = [replace(p, level="error") if strict and p.level == "warning" else p for p in problems]
    return tuple(p for p in found if p.level != "note"), tuple(p for p in found if p.level == "note")
