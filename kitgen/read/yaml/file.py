"""Reads YAML and JSON into positioned values, leaving every scalar as typed."""

import json
import re
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from kitgen import limits
from kitgen.diagnostics import Invalid, KitgenError, Place, Problems, failure, quoted
from kitgen.read.source.files import TEMPLATES, read_text, shown
from kitgen.read.source.values import Bracketed, Map, Seq, as_list
from kitgen.read.yaml import hints as yaml_hints
from kitgen.read.yaml.errors import explain, lines_of, runaway_quote

_SURROGATES = re.compile(r"\\\\|\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.I)


def read_yaml(path: Path, problems: Problems, encoding: str | None = None, cuts: dict[Place, str] | None = None) -> Any:
    """A card file passes `cuts`, since its reading settles what a # means. Any other file is read strictly."""
    text, file = read_text(path, problems, encoding), shown(path)
    if path.suffix.lower() == ".json":
        return parse_json(text, file, problems)
    return parse_yaml(text, file, problems, cuts, is_strict=cuts is None)


def read_template(name: str) -> Any:
    """A YAML file that comes with kitgen."""
    return parse_yaml((TEMPLATES / name).read_text("utf-8"), shown(TEMPLATES / name), Problems(), is_strict=True)


def parse_yaml(
    text: str, file: str, problems: Problems, cuts: dict[Place, str] | None = None, is_strict: bool = False
) -> Any:
    """`cuts` is given each unquoted value that has lost a comment or a label, as it is typed."""
    reader = _Reader(text, file, problems, {} if cuts is None else cuts, is_strict)
    try:
        return reader.documents()
    except yaml.YAMLError as error:
        raise KitgenError(explain(error, text, file)) from None
    except Invalid as invalid:
        raise KitgenError(invalid.at(reader.latest)) from None


def parse_json(text: str, file: str, problems: Problems) -> Any:
    """JSON is YAML but for its surrogate pairs and tabs, so the one reader gives it positions too."""
    as_yaml = _SURROGATES.sub(lambda m: m[0] if len(m[0]) == 2 else json.loads(f'"{m[0]}"'), text)
    try:
        return parse_yaml(as_yaml.replace("\t", " "), file, problems)
    except KitgenError as first:
        if first.problems[0].code == "limit":
            raise
        try:
            json.loads(text)
        except json.JSONDecodeError as error:
            place, hint = Place(file, error.lineno, error.colno), "look for a missing comma, quote or bracket"
            raise failure("json", f"this is not valid JSON: {error.msg}", place, hint) from None
        except (RecursionError, ValueError):
            pass
        raise


class _Reader:
    """Builds values from the parser's events, which are faster than its nodes and can be counted."""

    def __init__(self, text: str, file: str, problems: Problems, cuts: dict[Place, str], is_strict: bool) -> None:
        self.text, self.file, self.problems, self.cuts, self.is_strict = text, file, problems, cuts, is_strict
        self.next = yaml_hints.Loader(text).get_event
        self.hashes = yaml_hints.lines_with_hash(text)
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.unused: dict[str, Place] = {}
        self.count = self.aliased = 0
        self.latest = Place(file)

    @cached_property
    def lines(self) -> list[str]:
        return lines_of(self.text)

    def documents(self) -> Any:
        found = []
        while type(event := self.next()) is not yaml.StreamEndEvent:
            if type(event) is yaml.DocumentStartEvent and (value := self.value(self.next(), 0)) != "":
                found.append(value)
        for name, place in self.unused.items():
            self.cuts[place] = f"&{name} {self.cuts.get(place, self.anchors[name][0])}".strip()
            message = f'YAML takes "&{name}" for a label, and drops it from the text'
            hint = f"{self.quoting_hint(place)}; if it is a label that nothing uses, delete it"
            self.problems.error("yaml-label", message, place, hint)
        if len(found) < 2:
            return found[0] if found else ""
        joined = Seq(Place(self.file, 1, 1))
        for item in (item for document in found for item in as_list(document)):
            joined.append(item)
            joined.spots.append(item.at[1:3] if isinstance(item, Map) else (1, 1))
        return joined

    def place(self, event: Any) -> Place:
        mark = event.start_mark
        return Place(self.file, mark.line + 1, mark.column + 1)

    def quoting_hint(self, place: Place) -> str:
        return yaml_hints.quoting_hint(self.lines[min(place.line, len(self.lines)) - 1])

    def value(self, event: Any, depth: int) -> Any:
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self.alias(event, depth)
        before = self.count
        self.count += 1
        if event.tag and event.tag.rpartition(":")[2] not in ("str", "int", "float", "bool", "map", "seq"):
            self.latest = self.place(event)
            raise Invalid("text that starts with ! is read as a tag", self.quoting_hint(self.latest), "yaml")
        result: Any
        if kind is yaml.ScalarEvent:
            result = self.scalar(event)
        else:
            self.latest = self.place(event)
            self.count += 3  # A container takes the memory of several scalars.
            limits.enforce(depth, limits.NESTING, "levels of nesting")
            result = (
                self.mapping(event, depth + 1) if kind is yaml.MappingStartEvent else self.sequence(event, depth + 1)
            )
        if event.anchor:
            height = 0 if kind is yaml.ScalarEvent else _height(result)
            self.anchors[event.anchor] = (result, self.count - before, height)
            if kind is yaml.ScalarEvent and not event.style:
                self.unused[event.anchor] = self.place(event)
        return result

    def scalar(self, event: Any) -> str:
        text: str = event.value
        if event.style:
            if event.style in "|>" and not text.strip():
                yaml_hints.check_empty_block(self.lines[event.start_mark.line], self.place(event))
            if event.start_mark.line != event.end_mark.line and (
                problem := runaway_quote(event, self.lines, self.file)
            ):
                raise KitgenError(problem)
            return text
        if self.hashes and (line := self.hashes.get(event.end_mark.line)):
            yaml_hints.check_cut(line, event.end_mark.column, text, self.place(event), self.problems, self.is_strict)
            if text and (rest := line[event.end_mark.column :]).lstrip().startswith("#"):
                self.cuts[self.place(event)] = text + rest.rstrip()
        return "" if text in ("null", "~") else text

    def alias(self, event: Any, depth: int) -> Any:
        self.latest = self.place(event)
        if event.anchor not in self.anchors:
            message = f'text that starts with * is read as a reference, and "&{event.anchor}" is not complete above'
            raise Invalid(message, self.quoting_hint(self.latest), "yaml")
        value, size, height = self.anchors[event.anchor]
        self.unused.pop(event.anchor, None)
        size += len(value) // 100 if isinstance(value, str) else 0
        self.count += size
        self.aliased += size
        limits.enforce(self.aliased, limits.ALIASED_VALUES, "values repeated through YAML aliases")
        limits.enforce(depth + height, limits.NESTING, "levels of nesting")
        return value

    def sequence(self, start: Any, depth: int) -> Seq:
        event = self.next()
        is_bare = start.flow_style and type(event) is yaml.ScalarEvent and not event.style
        items = Bracketed(self.latest) if is_bare else Seq(self.latest)
        while type(event) is not yaml.SequenceEndEvent:
            items.spots.append((event.start_mark.line + 1, event.start_mark.column + 1))
            items.append(self.value(event, depth))
            if len(items) > limits.CARDS:
                raise limits.exceeded("cards, or items in one list", limits.CARDS)
            if self.count > limits.VALUES:
                raise limits.exceeded("values in a file", limits.VALUES)
            event = self.next()
        if items and type(items[0]) is Map:
            records = [item for item in items if type(item) is Map]
            known = {key for item in records for key in item}
            for item in records:
                item.known = known
        return items

    def mapping(self, start: Any, depth: int) -> Map:
        entries = Map(self.latest)
        merged: list[Any] = []
        while type(key_event := self.next()) is not yaml.MappingEndEvent:
            if type(key_event) is not yaml.ScalarEvent:
                self.latest = entries.at
                raise Invalid("{{ … }} and other brackets need quotes", self.quoting_hint(entries.at), "yaml")
            key, event = key_event.value, self.next()
            if type(event) is yaml.ScalarEvent and not (event.tag or event.anchor):  # The usual case, made short.
                self.count += 1
                value = self.scalar(event)
            else:
                value = self.value(event, depth)
            if key == "<<" and not key_event.style:
                merged += as_list(value)
                continue
            if key in entries:
                self.repeated(entries, key, key_event)
            elif len(entries) > limits.CARDS:
                raise limits.exceeded("cards, or items in one list", limits.CARDS)
            elif start.flow_style and value == "" and not key_event.style:
                self.bare_key(entries, key_event)
            entries[key] = value
            one, two = key_event.start_mark, event.start_mark
            assert one and two
            entries.spots[key] = (one.line + 1, one.column + 1, two.line + 1, two.column + 1)
            if self.count > limits.VALUES:
                raise limits.exceeded("values in a file", limits.VALUES)
        for other in merged:
            if not isinstance(other, Map):
                raise Invalid("<< merges sets of keys only", "point it at an anchor on a set of keys", "yaml")
            for key in (key for key in other if key not in entries):
                entries[key], entries.spots[key] = other[key], other.spots[key]
        return entries

    def repeated(self, entries: Map, key: str, event: object) -> None:
        hint = 'if a new card or part starts between the two, check its indent and its "- "; otherwise remove one'
        related = [(entries.key_place(key), "the first is here")]
        if entries[last := next(reversed(entries))] == "" and last != key:
            related.append((entries.key_place(last), "this has no value, and may be indented too far"))
        self.problems.error(
            "duplicate-key", f"{quoted(key)} is given twice", self.place(event), hint, related=tuple(related)
        )

    def bare_key(self, entries: Map, event: Any) -> None:
        """Reports a key without a colon inside braces, which is text that YAML took apart."""
        if self.text[event.end_mark.index : event.end_mark.index + 20].lstrip().startswith(":"):
            return
        place = self.place(event)
        if re.fullmatch(r"[\w-]+:\S.*", event.value):
            raise KitgenError(
                Invalid("a key needs a space after its colon", event.value.replace(":", ": ", 1), "yaml").at(place)
            )
        if entries:
            message = f"inside {{ }} a comma ends the text, which cuts off {quoted(event.value)}"
            self.problems.error("yaml", message, place, "put the whole text in quotes")
        else:
            message = "text that starts with { is read as a set of keys"
            self.problems.error("yaml", message, place, self.quoting_hint(place))


def _height(value: Any) -> int:
    children = value.values() if isinstance(value, dict) else value
    return 1 + max((_height(child) for child in children if not isinstance(child, str)), default=0)
