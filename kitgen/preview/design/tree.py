"""A layout as a tree of elements, each of which knows where in the YAML it and its keys stand."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from kitgen import limits
from kitgen.diagnostics import Invalid, Place
from kitgen.draw.layout.props import CONTAINERS, LEAVES, PROP_KEYS
from kitgen.preview.design.draft import Address, Draft
from kitgen.read.source.values import Map, Seq, as_list

KINDS = (*CONTAINERS, *LEAVES)
# The positions on the way down from the whole card. It is the same before and after a shared layout is copied.
Id = tuple[int, ...]


class Given(NamedTuple):
    """A key's value as typed, and the element, used layout or style in which it stands."""

    value: Any
    address: Address


class Node(NamedTuple):
    """`uses` are the layouts that it draws, its own choice first. `arguments` are its `with`, over their defaults."""

    id: Id
    address: Address
    place: Place
    kind: str
    keys: dict[str, Given]
    arguments: dict[str, Given]
    uses: tuple[str, ...]
    children: tuple["Node", ...]

    def value(self, key: str) -> Any:
        return self.keys[key].value if key in self.keys else ""

    @property
    def items(self) -> Address:
        """The list of its children."""
        return (*self.keys[self.kind].address, self.kind)

    def at(self, id: Id) -> "Node":
        if id and not 0 <= id[0] < len(self.children):
            raise Invalid("this element is not there any more", "select it again", "edit")
        return self.children[id[0]].at(id[1:]) if id else self

    def all(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.all()


def tree_of(draft: Draft, layout: str) -> Node:
    file = draft.file_of((layout,))
    place = draft.values(file).key_place(layout) if file else draft.built_in.get(layout).place
    return _node(draft, (), (layout,), draft.get((layout,)), place)


def _node(draft: Draft, id: Id, address: Address, entries: object, place: Place) -> Node:
    limits.enforce(len(id), limits.NESTING, "levels of nesting", "a part cannot be put into itself")
    chain = [(address, entries)] if isinstance(entries, Map) else []
    while chain and len(chain) < limits.NESTING and isinstance(name := chain[-1][1].get("use"), str):
        if not isinstance(used := draft.get((name,)), Map):
            break
        chain.append(((name,), used))
    kind, keys, arguments = "", dict[str, Given](), dict[str, Given]()
    for home, given in reversed(chain):
        for source, styled in (*_styles(draft, given, 0), (home, given)):
            keys |= {key: Given(value, source) for key, value in styled.items() if value != "" or key in KINDS}
        kind = next((key for key in given if key in KINDS), kind)
        if isinstance(passed := given.get("with"), Map):
            arguments |= {name: Given(value, home) for name, value in passed.items()}
    node = Node(id, address, place, kind, keys, arguments, tuple(str(home[0]) for home, _ in chain[1:]), ())
    if kind in CONTAINERS and isinstance(items := node.value(kind), Seq):
        inner = (_node(draft, (*id, i), (*node.items, i), item, items.place(i)) for i, item in enumerate(items))
        return node._replace(children=tuple(inner))
    return node


def _styles(draft: Draft, entries: Map, depth: int) -> Iterator[tuple[Address, dict[str, Any]]]:
    for name in as_list(entries.get("style")) if depth < limits.NESTING else ():
        if isinstance(name, str) and isinstance(style := draft.get(("styles", name)), Map):
            yield from _styles(draft, style, depth + 1)
            yield ("styles", name), {key: value for key, value in style.items() if key in PROP_KEYS}


def users_of(draft: Draft) -> dict[str, Counter[str]]:
    """For each layout, how often each of the game's layouts uses it."""
    users: dict[str, Counter[str]] = defaultdict(Counter)
    for name in draft.own:
        for used in _used_in(draft.get((name,))):
            users[used][name] += 1
    return users


def _used_in(entries: object) -> Iterator[str]:
    if isinstance(entries, dict):
        if isinstance(entries.get("use"), str):
            yield entries["use"]
        for item in (item for kind in CONTAINERS for item in as_list(entries.get(kind))):
            yield from _used_in(item)
