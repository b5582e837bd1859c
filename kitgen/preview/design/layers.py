"""A layout's elements as plain data for the page: their names, places and choices."""

import re
from collections import Counter
from typing import Any

from kitgen.draw.layout.props import LEAVES, PROP_KEYS, TYPE_KEYS
from kitgen.preview.design.choices import choice_of, without_guard
from kitgen.preview.design.controls import control_of, control_of_argument, words
from kitgen.preview.design.draft import Draft
from kitgen.preview.design.sketch import Sketch
from kitgen.preview.design.styling import repeat_of
from kitgen.preview.design.subjects import Shelf
from kitgen.preview.design.tree import Given, Id, Node, users_of
from kitgen.read.source.values import as_list, as_text
from kitgen.read.template.expression import is_template

_LONGEST_LABEL = 40


def written(id: Id) -> str:
    return ".".join(("0", *map(str, id)))


def read_id(text: str) -> Id:
    return tuple(map(int, text.split(".")[1:]))


def _is_one_thing(node: Node) -> bool:
    """A part that is told all that it shows, such as a badge."""
    contents = (as_text(inner.value(inner.kind)) for inner in node.all() if inner.kind in LEAVES)
    return bool(node.uses and node.arguments) and not any("card." in content for content in contents)


class Layers:
    def __init__(self, draft: Draft, shelf: Shelf, sketch: Sketch, layout: str) -> None:
        self.draft, self.shelf, self.sketch, self.layout = draft, shelf, sketch, layout
        self.users = users_of(draft)
        self.labels = {name: one.label for one in shelf.columns(layout) for name in (one.color_field, one.field)}

    def of(self, node: Node, shared: list[str] | None = None) -> dict[str, Any]:
        """`shared` names all that a change to it would change, where that is more than this one place."""
        entries, box = self.draft.get(node.address), self.sketch.boxes.get(node.id)
        repeat = repeat_of(entries)[1]
        condition = without_guard(as_text(entries.get("if") if isinstance(entries, dict) else ""), as_text(repeat))
        keys = {
            key: self._choice(node, given, control_of(key))
            for key, given in node.keys.items()
            if key in PROP_KEYS or key == node.kind in LEAVES
        }
        steps = {"if": condition, "for": repeat}
        keys |= {key: choice_of(value, key) | {"own": True} for key, value in steps.items() if value}
        keys |= {
            f"with.{name}": self._choice(node, given, control) | {"control": control}
            for name, given in node.arguments.items()
            if not isinstance(given.value, dict) and (control := control_of_argument(name, given.value))
        }
        now = (
            box.style.keys | {key: getattr(box.props, key, None) for key in PROP_KEYS.keys() - TYPE_KEYS} if box else {}
        )
        inner = self._sharers(node) or shared
        return {
            "id": written(node.id),
            "label": self._label(node),
            "kind": node.kind,
            "uses": node.uses,
            "whole": bool(node.id) and _is_one_thing(node),
            "line": f"{node.place.file}, line {node.place.line}" if self.draft.file_of(node.address) else "",
            "shared": shared,
            "spots": [spot._asdict() for spot in self.sketch.spots.get(node.id, ())],
            "keys": keys,
            "now": {key: value for key, value in now.items() if isinstance(value, str | int | float)},
            "children": [self.of(child, inner) for child in node.children],
        }

    def _choice(self, node: Node, given: Given, control: str) -> dict[str, Any]:
        """`from` is the game's style or part that the value stands in."""
        is_own = given.address == node.address
        source = not is_own and self.draft.file_of(given.address) and str(given.address[-1])
        value = given.value
        if control == "points" and isinstance(value, list):  # As they are typed into one field.
            value = ", ".join(" ".join(map(as_text, as_list(point))) for point in value)
        return choice_of(value, control) | {"own": is_own, "from": source or None}

    def _sharers(self, node: Node) -> list[str] | None:
        if not node.children or node.items[:-1] == node.address:
            return None
        for part in node.uses:
            places = self._places(part, ())
            if self.draft.file_of((part,)) and places.total() > 1:
                return [f"{name} ({count} times)" if count > 1 else name for name, count in places.items()]
        return None

    def _places(self, part: str, trail: tuple[str, ...]) -> Counter[str]:
        """How often each card, back or piece draws it."""
        subject = self.shelf.subjects.get(part)
        is_drawn = subject and (subject.group != "Parts" or not self.users[part])
        found = Counter([subject.title] if subject and is_drawn else [])
        for user, times in self.users[part].items() if part not in trail else ():
            found.update({name: n * times for name, n in self._places(user, (*trail, part)).items()})
        return found

    def _label(self, node: Node) -> str:
        if not node.id:
            group = self.shelf.subjects[self.layout].group
            return {"Cards": "Whole card", "Backs": "Whole back", "Tokens": "Whole token"}.get(group, "All of it")
        if (name := as_text(node.value("name"))) and not is_template(name):
            return name[:_LONGEST_LABEL]
        content = as_text(node.value(node.kind)) if node.kind in LEAVES else ""
        passed = [as_text(given.value) for given in node.arguments.values() if given.address == node.address]
        fields = re.findall(r"\bcard\.(\w+)", " ".join([content, *passed * bool(node.uses)]))
        field = next((name for name in fields if name in self.labels and (content or name != "color")), None)
        if field and (node.kind in LEAVES or node.arguments.keys() & {"value", "number"}):
            return self.labels[field]
        if used := as_text(node.value("use") and (node.uses or [node.value("use")])[0]):
            original = used.removeprefix(f"{self.layout}-")  # Of a copy that was made for this layout.
            return (used if self.draft.is_free(original) else original).replace("-", " ").replace("_", " ").capitalize()
        if variable := re.fullmatch(r"\{\{ (?:\w+\.)*([a-z_]{2,})(?: \| \w+)* \}\}", content):
            return variable[1].replace("_", " ").capitalize()
        choice = choice_of(content, "text")
        if node.kind not in ("footer", "line") and content and choice["is"] == "fixed":
            text = choice["value"].rpartition("/")[2] if node.kind == "image" else choice["value"]
            return text.replace("_", " ").capitalize() if node.kind == "icon" else text[:_LONGEST_LABEL]
        shape = as_text(node.value("shape")) if not node.kind else ""
        if shape.isalpha() and shape != "rect":
            return shape.capitalize()
        return words()["kinds"].get(node.kind) or node.kind.capitalize()
