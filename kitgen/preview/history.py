"""Saves edits, and takes them back. Each tab has its own history, and never undoes another's work."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from kitgen.diagnostics import Invalid, KitgenError
from kitgen.read.source.edited_file import EditedFile

_MOST_STEPS = 500


class Change(NamedTuple):
    before: EditedFile
    after: EditedFile


class Step(NamedTuple):
    """`layout` is the one that was open, and is shown again when the step is undone."""

    changes: list[Change]
    layout: str | None = None


@dataclass
class History:
    done: list[Step] = field(default_factory=list)
    undone: list[Step] = field(default_factory=list)

    def save(self, texts: Sequence[tuple[EditedFile, str]], layout: str | None) -> list[Change]:
        """All of the files, or none."""
        changes: list[Change] = []
        try:
            for file, text in texts:
                changes.append(Change(file, file.save(text)))
        except KitgenError:
            _restore(changes)
            raise
        if changes:
            self.done, self.undone = [*self.done[1 - _MOST_STEPS :], Step(changes, layout)], []
        return changes

    def step(self, back: bool) -> Step:
        source, target = (self.done, self.undone) if back else (self.undone, self.done)
        if not source:
            return Step([])
        changes, layout = source[-1]
        if any(EditedFile.read(after.path) != after for _, after in changes):
            message = f"this cannot be {'undone' if back else 'redone'}, since the file has been changed elsewhere"
            raise Invalid(message, "that change is kept", "changed")
        target.append(Step(_restore(changes), layout))
        return source.pop()


def _restore(changes: Sequence[Change]) -> list[Change]:
    return [Change(after, after.restore(before)) for before, after in changes]
