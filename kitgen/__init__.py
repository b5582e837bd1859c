"""Printable playtest kits for card games. The names in `__all__` are the whole public API."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kitgen.commands.build import build
    from kitgen.commands.check import check
    from kitgen.commands.load import load
    from kitgen.commands.pull import Pulled, pull
    from kitgen.commands.results import BuildResult, BuiltFile, CheckResult, Validation
    from kitgen.commands.validate import validate
    from kitgen.diagnostics import KitgenError, Place, Problem, UsageError
    from kitgen.game.model.cards import Card
    from kitgen.game.model.game import Game
    from kitgen.game.rules.verdict import Verdict

__version__ = "1.2.0"

__all__ = [
    "BuildResult",
    "BuiltFile",
    "Card",
    "CheckResult",
    "Game",
    "KitgenError",
    "Place",
    "Problem",
    "Pulled",
    "UsageError",
    "Validation",
    "Verdict",
    "build",
    "check",
    "load",
    "pull",
    "validate",
]

# Each name is imported when it is first used. So judging decks never waits for the drawing code, and the command
# line is running, and can take a Ctrl-C, before any slow import starts.
_MODULES = {
    **{name: f"commands.{name}" for name in ("build", "check", "load", "pull", "validate")},
    "Pulled": "commands.pull",
    **dict.fromkeys(("BuildResult", "BuiltFile", "CheckResult", "Validation"), "commands.results"),
    **dict.fromkeys(("KitgenError", "Place", "Problem", "UsageError"), "diagnostics"),
    "Card": "game.model.cards",
    "Game": "game.model.game",
    "Verdict": "game.rules.verdict",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module 'kitgen' has no attribute {name!r}")
    return getattr(import_module(f"kitgen.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
