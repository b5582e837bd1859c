"""A problem in the words of the page, which has controls where the terminal has flags and commands."""

import re
from dataclasses import replace
from functools import cache, lru_cache

from kitgen.diagnostics import Problem
from kitgen.read.yaml.file import read_template

_FOR_THE_TERMINAL = r"(?<![\w\"-])--[a-z]|\bkitgen (?:build|calibrate|check|icons|new|printed|pull|validate)\b"


@cache
def _rewordings() -> list[tuple[re.Pattern[str], str]]:
    entries = read_template("page-hints.yaml")
    return [(re.compile(typed), shown) for typed, shown in entries.items()]


def for_the_page(problem: Problem) -> Problem:
    """Advice that only a terminal can follow is left out."""
    message = _reworded(problem.message) if re.search(_FOR_THE_TERMINAL, problem.message) else problem.message
    hint = problem.hint and _reworded(problem.hint)
    advice = (part for part in hint.split("; ") if not re.search(_FOR_THE_TERMINAL, part))
    return replace(problem, message=message, hint="; ".join(advice))


@lru_cache(1000)
def _reworded(text: str) -> str:
    for typed, shown in _rewordings():
        text = typed.sub(shown, text)
    return text
