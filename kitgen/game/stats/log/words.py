"""The word lists of `templates/log-words.yaml`."""

from functools import cache
from typing import Any

from kitgen.read.yaml.file import read_template


@cache
def _lists() -> Any:
    return read_template("log-words.yaml")


@cache
def listed(kind: str) -> tuple[str, ...]:
    return tuple(_lists()[kind].split())


def headers() -> dict[str, list[str]]:
    return {column: words.split() for column, words in _lists()["columns"].items()}


@cache
def ordinals() -> dict[str, int]:
    return {word: seat for seat, words in enumerate(_lists()["ordinals"], 1) for word in words.split()}
