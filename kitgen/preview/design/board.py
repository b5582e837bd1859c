"""One layout as the page shows it at one moment: its tree, a sample drawn with it, and what the inspector offers."""

import base64
from functools import cached_property
from typing import Any

from kitgen import color
from kitgen.diagnostics import Invalid, Problem
from kitgen.draw.frame import Frame
from kitgen.draw.layout.face_builder import FaceBuilder
from kitgen.draw.text.families import BUILT_IN_FAMILIES
from kitgen.preview.design.draft import Draft
from kitgen.preview.design.layers import Layers
from kitgen.preview.design.sketch import Sketch, problems_of, sketch
from kitgen.preview.design.subjects import GROUPS, Shelf, Subject
from kitgen.preview.design.tree import Node, tree_of, users_of
from kitgen.preview.design.troubles import troubles
from kitgen.preview.snapshot.game import BLEED, image
from kitgen.read.source.values import as_text, fold

_WIDEST = 2400
Data = dict[str, Any]


class Board:
    """A layout that the game no longer has gives way to its first. A part is shown inside what uses it."""

    def __init__(self, shelf: Shelf, draft: Draft, faces: FaceBuilder, layout: str | None, sample: int | None) -> None:
        self.shelf, self.draft, self.faces, self.part = shelf, draft, faces, ""
        listed = sorted(shelf.subjects.values(), key=lambda one: (GROUPS.index(one.group), not one.layout))
        self.subjects = [one for one in listed if not one.layout or draft.get((one.layout,)) is not None]
        if not self.subjects:
            raise Invalid("there is nothing to design yet", "add some cards to the game", "empty")
        self.subject = next((one for one in self.subjects if one.layout == layout), self.subjects[0])
        if self.subject.group == "Parts" and (host := self._host(self.subject.layout)):
            self.part, self.subject, sample = self.subject.layout, host, None
        is_known = sample is not None and 0 <= sample < len(self.subject.samples) and layout == self.subject.layout
        self.sample = sample if sample is not None and is_known else self._fullest()

    def _fullest(self) -> int:
        """The sample to start with, which should show every element."""
        hardest = self.shelf.hardest(self.subject.layout)
        return next((index for index, why in hardest.items() if "Most figures" in why), next(iter(hardest)))

    def _host(self, part: str) -> Subject | None:
        users, reached = users_of(self.draft), [part]
        for name in reached:
            reached += [user for user in users[name] if user not in reached]
        hosts = (one for one in self.subjects if one.layout in reached[1:])
        return next((one for one in hosts if one.group != "Parts" or not users[one.layout]), None)

    @cached_property
    def tree(self) -> Node:
        return tree_of(self.draft, self.subject.layout)

    @cached_property
    def sketch(self) -> Sketch:
        return sketch(self.shelf.plan, self.faces, self.subject.samples[self.sample], self.tree)

    def view(self, room: tuple[int, int]) -> Data:
        """`room` is the most pixels that the picture may take, across and down."""
        subject, game = self.subject, self.shelf.game
        data: Data = {
            "stamp": self.draft.stamp,
            "subjects": [{"layout": one.layout, "title": one.title, "group": one.group} for one in self.subjects],
            "layout": subject.layout,
            "group": subject.group,
            "types": subject.types if subject.layout and len(subject.types) > 1 else [],
            "sample": self.sample,
            "samples": len(subject.samples),
            "name": subject.samples[self.sample].name,
            "file": (self.draft.file_of((subject.layout,)) or self.draft.layout_files[0]).name,
        }
        if not subject.layout:
            return data
        frame, bleed = self.sketch.frame, BLEED * (subject.group in ("Cards", "Backs"))
        width = min(room[0], room[1] * (frame.width + 2 * bleed) / (frame.height + 2 * bleed))
        png = image(frame, max(min(round(width), _WIDEST), 50), bool(bleed))
        design = subject.samples[self.sample].design(self.faces)[0]
        columns = self.shelf.columns(subject.layout) if "card" in design.variables else []
        return data | {
            "picture": f"data:image/png;base64,{base64.b64encode(png).decode()}",
            "width": frame.width,
            "height": frame.height,
            "bleed": bleed,
            "shape": self.sketch.cut,
            "part": self.part,
            "root": Layers(self.draft, self.shelf, self.sketch, subject.layout).of(self.tree),
            "columns": [one._asdict() | {"used": ("card", one.field) in design.layout.reads} for one in columns],
            "palettes": self._palettes(),
            "fonts": list(dict.fromkeys((*BUILT_IN_FAMILIES, *game.fonts))),
        }

    def _palettes(self) -> Data:
        """The colours for the values of a column, by their table. Those of the colour column have none."""
        game = self.shelf.game
        tables = {name: table for name, table in game.values.items() if isinstance(table, dict)}
        found = {
            name: {key: color.find(as_text(paint)) for key, paint in table.items()} for name, table in tables.items()
        }
        values = next((one.values for one in self.shelf.columns(self.subject.layout) if one.color_field == "color"), [])
        own = {value: game.colors[fold(value)] for value in values if fold(value) in game.colors}
        return {name: table for name, table in found.items() if all(table.values())} | {"": own}

    def strip(self, known: list[Problem]) -> tuple[Data, list[Frame]]:
        """The hardest samples with their frames, and the problems. `known` are those of the whole game."""
        shown, frames, problems = [], [], list[Problem]()
        hardest = self.shelf.hardest(self.subject.layout)
        for index in dict.fromkeys((self.sample, *hardest)):
            sample = self.subject.samples[index]
            one = self.sketch if index == self.sample else sketch(self.shelf.plan, self.faces, sample)
            problems += problems_of(one, self.shelf.game)
            frames.append(one.frame)
            size = {"width": one.frame.width, "height": one.frame.height}
            shown.append(
                {"index": index, "name": sample.name, "why": hardest.get(index), "key": one.frame.digest} | size
            )
        order = list(hardest)
        samples = sorted((one for one in shown if one["why"] is not None), key=lambda one: order.index(one["index"]))  # type: ignore[arg-type]
        found = troubles((*problems, *self.faces.problems, *known), self.tree, self.subject)
        return {"layout": self.subject.layout, "samples": samples, "problems": found}, frames
