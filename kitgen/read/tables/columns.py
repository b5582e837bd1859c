"""What a column's header says of it, by the words in templates/reading.yaml."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from kitgen.bundled import word_lists
from kitgen.read.source.values import field_name, fold

_WORDS = word_lists("reading")
ROLES: dict[str, list[str]] = {role: listed.split() for role, listed in _WORDS["roles"].items()}
ROW_WORDS: dict[str, str] = _WORDS["row_words"]
# Without their spaces, so that `effectText` is `Effect Text`.
_RANKS = {word.replace("_", ""): (rank, role) for role, usual in ROLES.items() for rank, word in enumerate(usual)}
_ROLE_OF = {word.replace("_", ""): "copies" for word in _WORDS["counts"].split()}
_ROLE_OF |= {word: role for word, (_, role) in _RANKS.items()}


@cache
def words(name: str) -> frozenset[str]:
    return frozenset(_WORDS[name].split())


@lru_cache(4096)
def words_in(header: str) -> tuple[str, ...]:
    return tuple(field_name(re.sub("(?<=[a-z])(?=[A-Z])", "_", header)).split("_"))


def role_of(header: str) -> str | None:
    return _ROLE_OF.get(field_name(header).replace("_", ""))


def is_name(header: str) -> bool:
    parts = set(words_in(header))
    return role_of(header) == "name" or bool(parts & words("name_parts") and not parts & words("not_names"))


def is_usual(header: str) -> bool:
    return len(header) < 60 and bool(role_of(header) or field_name(header) in words("headers") | words("prompts"))


def is_no(cell: str) -> bool:
    return not cell or fold(cell) in words("noes")


def find_roles(fields: Iterable[str]) -> dict[str, str]:
    """The field that plays each role."""
    ranked = sorted((*_RANKS[bare], field) for field in fields if (bare := field.replace("_", "")) in _RANKS)
    return {role: field for _, role, field in reversed(ranked)}
