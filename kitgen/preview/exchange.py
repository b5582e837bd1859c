"""A request of the page, and its answer."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from mmap import mmap
from typing import NamedTuple

from kitgen.diagnostics import misuse


class Request(NamedTuple):
    method: str
    path: str
    query: Mapping[str, Sequence[str]]
    body: bytes = b""

    def text(self, name: str) -> str:
        return self.query.get(name, [""])[-1]

    def number(self, name: str) -> int | None:
        if not re.fullmatch(r"[0-9]{0,9}", text := self.text(name)):
            raise misuse(f"{name} must be a whole number")
        return int(text) if text else None


class Answer(NamedTuple):
    """A `body` of None is not found."""

    body: bytes | mmap | None
    kind: str = "text/plain; charset=utf-8"


# For each method and pattern of a path, what answers it. That is given the request and the pattern's groups.
Table = dict[tuple[str, str], Callable[..., Answer]]


def answer_from(table: Table, request: Request) -> Answer:
    for (method, pattern), route in table.items():
        if method == request.method and (found := re.fullmatch(pattern, request.path, re.ASCII)):
            return route(request, *found.groups())
    return Answer(None)


def as_json(data: object) -> Answer:
    return Answer(json.dumps(data, separators=(",", ":")).encode(), "application/json")
