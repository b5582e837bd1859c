"""What every edit of a layout needs: its elements by id, made the game's own, and their keys written."""

from collections.abc import Iterator
from typing import Any

from kitgen.draw.layout.props import CONTAINERS
from kitgen.game.model.cards import Pool
from kitgen.preview.design.columns import Column
from kitgen.preview.design.draft import Address, Draft
from kitgen.preview.design.sketch import Sketch
from kitgen.preview.design.subjects import Shelf
from kitgen.preview.design.tree import KINDS, Id, Node, tree_of, users_of


def rounded(length: float) -> str:
    return f"{round(length, 2) + 0.0:g}"


class Editor:
    """`sketch` shows the layout before the edit, as the designer saw it."""

    def __init__(self, draft: Draft, layout: str, shelf: Shelf, sketch: Sketch) -> None:
        self.draft, self.layout, self.shelf, self.sketch = draft, layout, shelf, sketch

    @property
    def pool(self) -> Pool:
        return self.shelf.pool(self.layout)

    @property
    def columns(self) -> list[Column]:
        return self.shelf.columns(self.layout)

    def node(self, id: Id) -> Node:
        return tree_of(self.draft, self.layout).at(id)

    def own(self, id: Id, with_children: bool = False, alone: bool = False) -> Node:
        """The element, once each built-in layout on the way to it is copied; if `alone`, each shared one too."""
        draft = self.draft
        if not draft.file_of((self.layout,)):
            draft.define((self.layout,), draft.get((self.layout,)))
        for depth in range(len(id) + with_children):
            for address in self._uses(self.node(id[:depth]).address):
                used = draft.get((*address, "use"))
                if not draft.file_of((used,)) or (alone and self.is_shared(used)):
                    name = draft.free_name(f"{self.layout}-{used}")
                    draft.define((name,), draft.get((used,)), self.layout)
                    draft.put((*address, "use"), name)
        return self.node(id)

    def is_shared(self, layout: str) -> bool:
        subject = self.shelf.subjects.get(layout)
        return users_of(self.draft)[layout].total() + bool(subject and subject.group != "Parts") > 1

    def _uses(self, address: Address) -> Iterator[Address]:
        """Each element that hands on to another layout for its content. Its `use` may be changed meanwhile."""
        while "use" in (entries := self.draft.get(address) or {}) and not any(kind in entries for kind in KINDS):
            yield address
            address = (self.draft.get((*address, "use")),)

    def write(self, address: Address, values: dict[str, Any]) -> None:
        """None removes a key. A new one stands before the elements inside, where a reader looks for it."""
        entries = self.draft.get(address)
        is_simple = isinstance(entries, dict) and (values.keys() <= entries.keys() or not entries.keys() & CONTAINERS)
        if is_simple and (kept := {key: value for key, value in (entries | values).items() if value is not None}):
            return self.draft.put(address, kept)  # In one step, since each reads the whole file.
        for key, value in sorted(values.items(), key=lambda entry: entry[1] is None):
            if value is None:
                self.draft.delete((*address, key))
            else:
                entries = self.draft.get(address) or {}
                at = next((index for index, name in enumerate(entries) if name in CONTAINERS), None)
                self.draft.put((*address, key), value, at)
        return None
