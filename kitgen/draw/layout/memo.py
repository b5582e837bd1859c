"""Remembers layout work by the values that it read, so that only what differs between cards is done again.

The cost badge of a thousand cards is worked out once for each cost. This is most of kitgen's speed, and it must never
change a result: with `Memo(enabled=False)` the frames and the problems are the same.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar, TypeVarTuple

from kitgen.read.source.translated import original
from kitgen.read.source.values import field_name
from kitgen.read.template.data import Blank
from kitgen.read.template.expression import Read, Scope
from kitgen.styles import StyledText

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

_MOST_RESULTS = 2000
# Work that differs on nearly every card only costs time to remember. So a table gives up once it has
# this many misses, of which each hit forgives a few.
_MOST_MISSES = 300
_MISSES_FORGIVEN_BY_A_HIT = 4
_CONTAINERS = (tuple, dict, list)
_UNDEFINED, _BLANK, _NO_RECORD, _NO_FIELD = (object() for _ in range(4))


@dataclass(slots=True)
class _Table(Generic[T]):
    """Beside each result are the objects that its key names by `id`, so that no other object can get that id."""

    results: dict[Hashable, tuple[T, list[object]]] = field(default_factory=dict)
    misses: int = 0


class Results(Generic[T]):
    """The results of one kind of work, with a table for each element or expression that asks for it."""

    def __init__(self, enabled: bool) -> None:
        self._most_misses = _MOST_MISSES if enabled else 0
        self._tables: dict[Hashable, _Table[T]] = defaultdict(_Table)

    def recall(
        self,
        owner: Hashable,
        reads: tuple[Read, ...],
        scope: Scope,
        also: Hashable,
        work: Callable[[*Ts], T],
        *given: *Ts,
    ) -> T:
        """What `work(*given)` gives. It may depend only on `owner`, on `reads` of `scope`, and on `also`."""
        table = self._tables[owner]
        if table.misses >= self._most_misses:
            return work(*given)
        key, held = _key(reads, scope, also) if reads else (also, [])
        if known := table.results.get(key):
            table.misses -= _MISSES_FORGIVEN_BY_A_HIT
            return known[0]
        table.misses += 1
        result = work(*given)
        if len(table.results) >= _MOST_RESULTS:
            table.results.clear()
        table.results[key] = (result, held)
        return result


class _Forgetful(dict[Hashable, T]):
    def __setitem__(self, key: Hashable, value: T) -> None:
        """Keeps nothing."""


class Memo(NamedTuple):
    enabled: bool = True

    def results(self) -> Results[T]:
        return Results(self.enabled)

    def by_size(self) -> dict[Hashable, T]:
        """For a box to keep what it comes to at each size."""
        return {} if self.enabled else _Forgetful()


def _key(reads: tuple[Read, ...], scope: Scope, also: Hashable) -> tuple[Hashable, list[object]]:
    """Equal only where a template cannot tell the difference, in its result or in its error."""
    key: list[object] = [also]
    held = []
    for variable, name in reads:
        value = scope.get(variable, _UNDEFINED)
        if name is not None:
            if not isinstance(value, dict):
                key.append(_NO_RECORD)
            elif (inner := value.get(name)) is not None or (inner := value.get(field_name(name))) is not None:
                value = inner
            elif name in (known := getattr(value, "known", ())) or field_name(name) in known:
                value = _BLANK
            else:
                key.append(_NO_FIELD)
        kind = type(value)
        if kind is str or kind is int or value is _BLANK:
            key.append(value)
        elif kind is bool or (kind is float and value):
            key.append((kind, value))
        elif kind in _CONTAINERS or (plain := _plain(value)) is None:
            key.append((id(value),))
            held.append(value)
        else:
            key.append(plain)
    return tuple(key), held


def _plain(value: object) -> object:
    """What tells it from others of its kind, unless only its identity does. 7, 7.0 and 007 all print differently."""
    if isinstance(value, (int, float)):
        return type(value), str(value)
    if isinstance(value, Blank):
        return Blank, value.field
    return (StyledText, value.coded, original(value)) if isinstance(value, StyledText) else None
