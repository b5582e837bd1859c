"""The word lists of `templates/deck-words.yaml`."""

from functools import cache
from typing import Any

from kitgen.diagnostics import Problems
from kitgen.read.source.files import TEMPLATES
from kitgen.read.yaml.file import read_yaml


@cache
def _lists() -> Any:
    return read_yaml(TEMPLATES / "deck-words.yaml", Problems())


@cache
def words(kind: str) -> frozenset[str]:
    return frozenset(_lists()[kind])


@cache
def zones() -> dict[str, str]:
    """Each zone by each of its names."""
    return {word: zone for zone, others in _lists()["zones"].items() for word in (zone, *others)}
