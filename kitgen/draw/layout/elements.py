"""A layout's Element, its steps, and the values that it depends on."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from kitgen.diagnostics import Invalid, Place, Problems, quoted
from kitgen.read.source.files import is_built_in
from kitgen.read.source.values import Map, number
from kitgen.read.template.expression import Expression, Read, compile_expression, is_template

CARD_VARIABLES = ("card", "visible")
_ABOUT_THE_CARD = (*CARD_VARIABLES, "stock", "cards", "game", "values")
# A mark counts the size by itself, comes before anything is measured, and kitgen's words are its own.
_NOT_ARGUMENTS = ("piece", "crowded", "words")
# Fields that are not rules text, so that a keyword in them means nothing.
NAMING_FIELDS = frozenset(("name", "id", "type", "flavor", "title", "subtitle", "credit", "label"))
_RANGE = re.compile(r"(.+?) to (.+?)(?: by (.+))?")


class Step(NamedTuple):
    """A `for`, `if` or `with` entry. `given` holds it as it is written."""

    kind: str
    name: str
    value: Any
    place: Place
    given: Map | None = None


class Range(NamedTuple):
    first: Any
    last: Any
    step: Any


@dataclass(eq=False)
class Element:
    """`fixed` holds keys already read, and `filled` those with a template. `written` is its content as typed.

    For revision marks, it knows what the designer gave: `own_keys`, the names of the `built_in_styles` that they chose,
    whether its kind and content are their own, and which `built_in` layout they used for it. A
    built-in design that `is_design` has a place for each of the card's fields.
    """

    place: Place
    kind: str = ""
    content: Any = ""
    written: tuple[str, Place] | None = None
    children: tuple["Element", ...] = ()
    steps: tuple[Step, ...] = ()
    fixed: dict[str, Any] = field(default_factory=dict)
    filled: dict[str, tuple[Any, Place]] = field(default_factory=dict)
    fixed_type: dict[str, Any] = field(default_factory=dict)
    own_keys: frozenset[str] = frozenset()
    built_in_styles: tuple[str, ...] = ()
    has_own_content: bool = False
    built_in: str = ""
    is_design: bool = False
    weight: int = 1
    depth: int = 1

    @cached_property
    def look_reads(self) -> tuple[Read, ...]:
        """What its `filled` keys depend on."""
        return tuple(dict.fromkeys(reads_of(tuple(value for value, _ in self.filled.values()))))

    @cached_property
    def item_reads(self) -> tuple[Read, ...]:
        """What it depends on once its steps have been taken."""
        inner = (read for child in self.children for read in child.reads)
        return tuple(dict.fromkeys((*reads_of(self.content), *self.look_reads, *inner, *self.arguments)))

    @cached_property
    def reads(self) -> tuple[Read, ...]:
        """All that it depends on from outside."""
        return _before(self.steps, self.item_reads)

    @cached_property
    def _built_in_reads(self) -> tuple[Read, ...]:
        if not self.built_in:
            return ()
        looks = tuple(value for key, (value, _) in self.filled.items() if key not in self.own_keys)
        inner = (read for child in self.children for read in child.reads)
        steps = tuple(step for step in self.steps if is_built_in(step.place))
        return tuple(sorted(_before(steps, (*reads_of(self.content), *reads_of(looks), *inner)), key=str))

    @cached_property
    def prints_fields(self) -> bool:
        """Whether the built-in layout that it uses is one that prints the card's fields."""
        return self.is_design and bool(self.built_in)

    @cached_property
    def holds_design(self) -> bool:
        return self.is_design or any(child.holds_design for child in self.children)

    @cached_property
    def prints_all(self) -> bool:
        """Whether it may show any column of a card, through a built-in design or `stock`."""
        return self.holds_design or "stock" in self.variables

    @cached_property
    def arguments(self) -> tuple[Read, ...]:
        """What the built-in layout that it uses takes from the designer, beside any card's fields."""
        left_out = _NOT_ARGUMENTS + _ABOUT_THE_CARD * self.prints_fields
        return tuple(read for read in self._built_in_reads if read[0] not in left_out)

    @cached_property
    def is_designed(self) -> bool:
        """Whether the designer gave anything for it, or for an element inside it."""
        own = self.own_keys or self.built_in_styles or self.has_own_content or self.built_in
        return bool(own) or any(child.is_designed for child in self.children)

    @cached_property
    def shows_card(self) -> bool:
        return self.kind == "card" or any(child.shows_card for child in self.children)

    @cached_property
    def variables(self) -> frozenset[str]:
        return frozenset(variable for variable, _ in self.reads)

    @cached_property
    def repeats(self) -> bool:
        return any(step.kind == "for" for step in self.steps)

    def sources(self, inner: "Element") -> set[tuple[str, ...]]:
        """Where the content of an element inside it comes from, as paths such as ("card", "actions", "text")."""
        paths = self.content_paths if self is inner else set()
        return self.from_outside(paths.union(*(child.sources(inner) for child in self.children)))

    @property
    def content_paths(self) -> set[tuple[str, ...]]:
        return {_path(read) for read in reads_of(self.content)}

    def from_outside(self, paths: set[tuple[str, ...]]) -> set[tuple[str, ...]]:
        """What these paths stood for before its steps."""
        for step in reversed(self.steps) if paths else ():
            named = {path for path in paths if path[0] == step.name}
            paths = paths - named | {_path(read) + path[1:] for path in named for read in reads_of(step.value)}
        return paths

    def steps_to(self, inner: "Element") -> list[Step]:
        """The steps on the way down to an element inside it."""
        below = [step for child in self.children if child.holds(inner) for step in child.steps_to(inner)]
        return [*self.steps, *below]

    def holds(self, inner: "Element") -> bool:
        return self is inner or any(child.holds(inner) for child in self.children)


def _path(read: Read) -> tuple[str, ...]:
    return tuple(filter(None, read))


def _before(steps: tuple[Step, ...], reads: Iterable[Read]) -> tuple[Read, ...]:
    """What must be known before these steps, for `reads` to be known after them."""
    for step in reversed(steps):
        if step.kind == "with" and step.name in CARD_VARIABLES and (other := _variable_of(step.value)):
            reads = [(other if variable == step.name else variable, name) for variable, name in reads]
        else:
            reads = [*(read for read in reads if read[0] != step.name), *reads_of(step.value)]
    return tuple(dict.fromkeys(reads))


def _variable_of(value: object) -> str:
    """That which the card is taken from, as in `card: "{{ visible }}"`. Then just the same fields of it are read."""
    is_lookup = isinstance(value, Expression) and value.is_lookup
    return next((of for of, name in reads_of(value) if is_lookup and not name and of in CARD_VARIABLES), "")


def compile_value(value: Any) -> Any:
    """`value` with each template in it compiled."""
    if is_template(value):
        return compile_expression(value.rstrip("\n"))
    if isinstance(value, list) and any(is_template(item) for item in value):
        return tuple(map(compile_value, value))
    return value


def read_steps(entries: Map, problems: Problems) -> list[Step]:
    steps = []
    for kind in ("for", "if", "with"):
        given = entries.get(kind, "")
        if kind == "if" and given != "":
            with problems.catching(entries.place(kind)):
                if not is_template(given) and str(given).lower() not in ("true", "false"):
                    raise Invalid("an if without {{ }} is always true", f'write if: "{{{{ {str(given)[:40]} }}}}"')
                steps.append(Step(kind, "", compile_value(given), entries.place(kind)))
        elif isinstance(given, Map):
            for name, value in given.items():
                with problems.catching(given.place(name)):
                    compiled = _items(value) if kind == "for" else compile_value(value)
                    steps.append(Step(kind, name, compiled, given.place(name), given))
        elif given != "":
            hint = "write for: {n: 1 to 20}" if kind == "for" else "write with: {name: value}"
            problems.error("bad-value", f"{kind}: needs a name and its value", entries.place(kind), hint)
    return steps


def _items(value: object) -> Any:
    if isinstance(value, str) and (span := _RANGE.fullmatch(value[:500])):
        ends = [part or "1" for part in span.groups()]
        if all(number(end) is not None or (end.startswith("{{") and end.endswith("}}")) for end in ends):
            return Range(*map(compile_value, ends))
    if isinstance(value, str) and not is_template(value):
        raise Invalid(f"{quoted(value)} is not a list or a range", 'write [a, b], 1 to 20, or "{{ card.tags }}"')
    return compile_value(value)


def reads_of(value: object) -> Iterator[Read]:
    if isinstance(value, Expression):
        yield from value.reads
    elif isinstance(value, tuple):
        for item in value:
            yield from reads_of(item)
