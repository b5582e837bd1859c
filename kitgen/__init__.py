"""Printable playtest kits for card games. The names in `__all__` are the whole public API."""

from kitgen.diagnostics import KitgenError, Place, Problem, UsageError
from kitgen.kit.api import build, check, load, validate
from kitgen.kit.results import BuildResult, BuiltFile, CheckResult, Validation
from kitgen.model.cards import Card
from kitgen.model.game import Game
from kitgen.rules.judge import Verdict

__version__ = "1.0.0"

__all__ = [
    "BuildResult",
    "BuiltFile",
    "Card",
    "CheckResult",
    "Game",
    "KitgenError",
    "Place",
    "Problem",
    "UsageError",
    "Validation",
    "Verdict",
    "build",
    "check",
    "load",
    "validate",
]
