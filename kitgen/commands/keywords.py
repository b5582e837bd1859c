"""The options that the public functions take, each listed once. They are as a person types them."""

import inspect
from collections.abc import Callable, Mapping
from functools import wraps
from typing import ParamSpec, TypedDict, TypeVar, get_args

from kitgen.make.kit.options import Length, Names, Pair, Paths, Progress, Wanted

P = ParamSpec("P")
T = TypeVar("T")


class ReadingKeywords(TypedDict, total=False):
    """How to read the cards. `read_source` checks them."""

    sheet: Names | None
    header_row: int | None
    columns: Mapping[str, str] | None
    skip: Names
    encoding: str | None
    newline: str | None
    allow_paths: Paths
    markup: Names
    overflow: str | None
    design: str | None
    yes: bool


class LoadKeywords(ReadingKeywords, total=False):
    lang: str | None


class BuildKeywords(LoadKeywords, total=False):
    """What to print, and how. `read_options` checks them."""

    only: Names
    decks: Paths
    where: Wanted
    blanks: int
    changed: bool
    force: bool
    strict: bool
    paper: Pair | None
    card_size: Pair | None
    bleed: Length | None
    gap: Length | None
    margin: Length | None
    slips: bool
    ink_saver: bool
    backs: str | None
    flip: str | None
    offset: Pair | None
    sleeves: str | None
    stack: Length | None
    progress: Progress


def spelled_out(function: Callable[P, T]) -> Callable[P, T]:
    """Python itself ignores `**options: Unpack[...]`. With this, `help()` lists them and a misspelt one is refused."""
    signature = inspect.signature(function)
    *named, rest = signature.parameters.values()
    [keywords] = get_args(rest.annotation)
    for name, kind in keywords.__annotations__.items():
        named.append(inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=kind))
    signature = signature.replace(parameters=named)

    @wraps(function)
    def checked(*arguments: P.args, **options: P.kwargs) -> T:
        if unknown := [name for name in options if name not in signature.parameters]:
            raise TypeError(f"{function.__name__}() got an unexpected keyword argument {unknown[0]!r}")
        return function(*arguments, **options)

    checked.__signature__ = signature  # type: ignore[attr-defined]
    return checked
