"""The files that come with kitgen, and the lists of words among them."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

_PACKAGE = Path(__file__).resolve().parent
_DATA = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent
CARD_DATA = _DATA / "card_data"
TEMPLATES = _DATA / "templates"


@cache
def word_lists(name: str) -> Any:
    """All of `templates/NAME.yaml`. Every value is text, so `no` is a word like any other."""
    return yaml.load((TEMPLATES / f"{name}.yaml").read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))


def as_pattern(words: str) -> str:
    """A list with spaces between its words, as a regular expression."""
    return f"(?:{'|'.join(words.split())})"
