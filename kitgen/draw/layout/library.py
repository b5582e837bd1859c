"""A game's layouts and styles over the built-in ones, compiled to Elements with `style` and `use` merged in."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from kitgen import limits
from kitgen.diagnostics import Invalid, KitgenError, Place, Problems, quoted, suggest
from kitgen.draw.layout.elements import Element, compile_value, read_steps, reads_of
from kitgen.draw.layout.polyline import as_written
from kitgen.draw.layout.props import CONTAINERS, ELEMENT_KEYS, LEAVES, PROP_KEYS, TYPE_KEYS
from kitgen.read.source import keys
from kitgen.read.source.files import BUILT_IN_FOLDER, TEMPLATES, is_built_in, shown
from kitgen.read.source.translated import choose_language
from kitgen.read.source.values import Map, Seq, as_list, field_name
from kitgen.read.yaml.file import parse_yaml, read_yaml


@cache
def _built_in_files() -> list[Map]:
    paths = sorted((TEMPLATES / "layouts").glob("*.yaml"))
    return [parse_yaml(path.read_text("utf-8"), f"{BUILT_IN_FOLDER}/{path.name}", Problems()) for path in paths]


class Layouts:
    """A game's layouts and styles over the built-in ones. Each is compiled when it is first wanted.

    `designed` gives the text of a built-in design for this game, and `design` is the one that its cards have. If
    the game `is_overruled`, that also draws the cards that have layouts of their own.
    """

    def __init__(
        self, files: list[Any], problems: Problems, designed: Callable[[str], str], design: str = "classic",
        is_overruled: bool = False,
    ) -> None:  # fmt: skip
        self.problems, self._designed, self._files, self.is_overruled = problems, designed, files, is_overruled
        self._design = cache(self._read_design)
        # Each name that a design draws, with that design and its own name for the layout.
        self._by_design = {"stock-card": ("classic", "card"), "stock-back": ("classic", "word-back")}
        if design != "classic":
            self._by_design |= {"card": (design, "card"), "back": (design, "back")}
        self.own: set[str] = set()
        self._sources: dict[str, Map] = {}
        self._styles: dict[str, Map] = {}
        self._compiled: dict[str, Element] = {}
        self._open: list[str] = []
        self._used: set[str] = set()
        for file in (*_built_in_files(), *files):
            self._sources |= dict.fromkeys((name for name in file if name != "styles"), file)
            if isinstance(styles := file.get("styles", ""), Map):
                self._styles |= dict.fromkeys(styles, styles)
            elif styles:
                problems.error(
                    "bad-value",
                    "styles: needs names, each with its keys",
                    file.place("styles"),
                    "write title: {bold: true}",
                )
        for file in files:
            for name in self.own.intersection(file):
                problems.error(
                    "duplicate-key", f"two files define the layout {quoted(name)}", file.key_place(name), "rename one"
                )
            self.own |= file.keys() - {"styles"}
        self._by_type = {field_name(name): name for name in self.own}
        for name in sorted(self.own):
            with problems.catching(self.place(name)):
                self.get(name)

    def __contains__(self, name: str) -> bool:
        return name in self._sources or name in self._by_design

    def place(self, name: str) -> Place:
        return self._sources[name].key_place(name)

    def front(self, named: str, card_type: str) -> Element:
        """The layout that a card names; or else the game's own for its type; or else `card`."""
        if self.is_overruled:
            return self.of_design("card")
        return self.get(named or self._by_type.get(field_name(card_type)) or "card")

    def get(self, name: str) -> Element:
        if name not in self._compiled and name in self._by_design and name not in self.own:
            self._compiled[name] = self.of_design(name)
        if name not in self._compiled:
            if name not in self._sources:
                raise Invalid(
                    f"there is no layout {quoted(name)}", suggest(name, sorted(self._sources)), "unknown-layout"
                )
            if name in self._open:
                trail = " → ".join([*self._open[self._open.index(name) :], name])
                raise Invalid(f"the layout {quoted(name)} uses itself: {trail}", "remove one use:", "cycle")
            limits.enforce(len(self._open), limits.NESTING, "levels of nesting")
            self._open.append(name)
            try:
                element = self._compile(self._sources[name][name], self._sources[name].key_place(name))
                if is_built_in(element.place) and not (element.built_in or element.has_own_content):
                    element.built_in = name
                self._compiled[name] = element
            except RecursionError:
                raise limits.exceeded("levels of nesting", limits.NESTING) from None
            finally:
                self._open.pop()
        return self._compiled[name]

    def of_design(self, name: str) -> Element:
        """Whatever layout of that name the game has itself."""
        design, layout = self._by_design.get(name) or self._by_design["stock-card"]
        element = self._design(design).get(layout)
        element.built_in = {"card": "stock-card", "word-back": "stock-back"}[layout] if design == "classic" else design
        element.is_design = layout != "back"
        return element

    def _read_design(self, design: str) -> "Layouts":
        """Its layouts stand apart from the game's, whose names may be the same. They share the game's styles."""
        styles = [file.without(file.keys() - {"styles"}) for file in self._files]
        own = parse_yaml(self._designed(design), f"{BUILT_IN_FOLDER}/{design}", self.problems)
        return Layouts([*styles, own], self.problems, self._designed)

    def given(self, name: str, variables: Collection[str]) -> Element:
        """The layout for a caller that passes these variables, which replace its own `with` defaults."""
        element = self.get(name)
        steps = tuple(step for step in element.steps if step.kind != "with" or step.name not in variables)
        return element if len(steps) == len(element.steps) else replace(element, steps=steps)

    def _compile(self, entries: object, place: Place) -> Element:
        element = Element(place)
        if not isinstance(entries, Map):
            message = f"an element is a set of keys, and this is {keys.describe(entries)}"
            self.problems.error("bad-value", message, place, "write {text: …}, or put a list under column: or row:")
            return element
        for key in entries.keys() - ELEMENT_KEYS.keys():
            hint = suggest(key, ELEMENT_KEYS)
            hint = (
                hint if hint.startswith("did") else "the keys are listed in docs/layouts.md; pass arguments under with:"
            )
            self.problems.error("unknown-key", f"an element has no key {quoted(key)}", entries.key_place(key), hint)
        kinds = [key for key in entries if key in (*CONTAINERS, *LEAVES)]
        if len(kinds) > 1:
            hint = 'make them two elements, each starting with "- ", in a row, column or stack'
            self.problems.error(
                "bad-value", f"this element is both {kinds[0]} and {kinds[1]}", entries.key_place(kinds[1]), hint
            )
        steps = read_steps(entries, self.problems)
        for kind in ["use"] * ("use" in entries) + kinds[:1]:
            with self.problems.catching(entries.place(kind)):
                element = self._fill(element, kind, entries)
        given = {step.name for step in steps if step.kind != "if"}
        element.steps = (*steps, *(step for step in element.steps if step.kind != "with" or step.name not in given))
        with self.problems.catching(entries.place("style")):
            for name, style in self._styles_of(entries, ()):
                self._take_props(element, style)
                if is_built_in(style.at) and not is_built_in(place):
                    element.built_in_styles += (name,)
        self._take_props(element, entries)
        element.weight += sum(child.weight for child in element.children)
        element.depth += max((child.depth for child in element.children), default=0)
        limits.enforce(element.weight, limits.LAYOUT_ELEMENTS, "elements in a layout")
        limits.enforce(element.depth, limits.NESTING, "levels of nesting")
        if "use" in entries and element.kind and isinstance(passed := entries.get("with"), Map):
            self.check_arguments(element, passed, self.definition(str(entries["use"])))
        return element

    def check_arguments(self, element: Element, passed: Map, definition: object) -> None:
        """A misspelt argument would leave its default in force, and print that without a word."""
        defaults = definition.get("with") if isinstance(definition, Map) else None
        taken = set(defaults) if isinstance(defaults, Map) else set()
        taken |= {variable for variable, _ in element.item_reads}
        taken |= {variable for step in element.steps for variable, _ in reads_of(step.value)}
        for name in passed.keys() - taken:
            hint = suggest(name, sorted(taken - {"game", "values", "card", "cards", "piece", "deck", *passed}))
            self.problems.error(
                "unknown-key", f"this layout makes no use of {quoted(name)}", passed.key_place(name), hint
            )

    def definition(self, name: str) -> Any:
        return self._sources[name][name] if name in self._sources else None

    def style(self, name: str) -> Any:
        return self._styles[name][name] if name in self._styles else None

    @property
    def unused(self) -> dict[str, Place]:
        """The game's layouts that no other layout uses."""
        return {name: self.place(name) for name in sorted(self.own - self._used)}

    def _fill(self, element: Element, kind: str, entries: Map) -> Element:
        value = entries[kind]
        if kind == "use":
            used = self.get(keys.TEXT.read(value))
            self._used.add(value)
            copy = replace(used, place=element.place, weight=1, depth=1)
            copy.fixed, copy.filled, copy.fixed_type = dict(used.fixed), dict(used.filled), dict(used.fixed_type)
            return copy
        element.has_own_content = not is_built_in(entries.at)
        if kind in CONTAINERS:
            if not isinstance(value, Seq):
                raise Invalid(f"{kind}: holds a list of elements", 'start each with "- "')
            element.kind, element.content = kind, ""
            element.children = tuple(self._compile(item, value.place(i)) for i, item in enumerate(value))
            for child in element.children:
                child.fixed["in_row"] = kind == "row"
                if kind == "hexes":
                    child.fixed.setdefault("shape", "hexagon")
                if not element.has_own_content:  # How a built-in layout is put together is kitgen's affair.
                    child.built_in = ""
        else:
            text = as_written(value) if kind == "line" else keys.TEXT.read(value)
            element.kind, element.content, element.children = kind, compile_value(text), ()
            element.written = (text.strip(), entries.place(kind))
        return element

    def _styles_of(self, entries: Map, trail: tuple[str, ...]) -> list[tuple[str, Map]]:
        found: list[tuple[str, Map]] = []
        for name in map(keys.TEXT.read, as_list(entries.get("style"))):
            if name not in self._styles:
                raise Invalid(f"there is no style {quoted(name)}", suggest(name, self._styles), "unknown-style")
            if name in trail:
                raise Invalid(f"the style {quoted(name)} uses itself", "remove one style:", "cycle")
            style = self._styles[name][name]
            if not isinstance(style, Map):
                raise Invalid(f"the style {quoted(name)} is not a set of keys", "write title: {bold: true}")
            for key in style.keys() - PROP_KEYS.keys() - {"style"}:
                self.problems.error(
                    "unknown-key", f"a style has no key {quoted(key)}", style.key_place(key), suggest(key, PROP_KEYS)
                )
            limits.enforce(len(trail) + len(found), limits.NESTING, "styles on one element")
            found += [*self._styles_of(style, (*trail, name)), (name, style)]
        return found

    def _take_props(self, element: Element, entries: Map) -> None:
        for key, value in entries.items():
            if key not in PROP_KEYS or value == "":
                continue
            element.own_keys = element.own_keys - {key} if is_built_in(entries.at) else element.own_keys | {key}
            target = element.fixed_type if key in TYPE_KEYS else element.fixed
            try:
                compiled = compile_value(value)
                if compiled is value:
                    target[key] = PROP_KEYS[key].kind.read(value)
                    element.filled.pop(key, None)
                else:
                    element.filled[key] = (compiled, entries.place(key))
            except Invalid as invalid:
                self.problems.error(invalid.code, f"{key}: {invalid.message}", entries.place(key), invalid.hint)


def read_layouts(path: Path, lang: str, problems: Problems) -> Map:
    """A game's layout file, with the texts of one edition."""
    layouts = read_yaml(path, problems) or Map(Place(shown(path)))
    if not isinstance(layouts, Map):
        invalid = Invalid("a layout file holds layouts by name", 'start with "card:"')
        raise KitgenError(invalid.at(Place(shown(path), 1)))
    for layout in layouts.values():
        choose_language(layout, lang)
    return layouts
