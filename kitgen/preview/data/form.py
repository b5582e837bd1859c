"""Controls as plain data for the page, each with what it does. So the page can ask only for what it was offered."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from kitgen import limits
from kitgen.bundled import word_lists
from kitgen.diagnostics import Invalid

Control = dict[str, Any]


@cache
def words() -> dict[str, Any]:
    return word_lists("data-view")


class Form:
    """Two controls with one `id` do the same."""

    def __init__(self) -> None:
        self._actions: dict[str, tuple[Control, Callable[[Any], object]]] = {}

    def select(
        self, id: str, label: str, value: str, options: Mapping[str, str], put: Callable[[str], object]
    ) -> Control:
        listed = [*options.items(), *[(value, value)] * (value not in options)]
        return self._add(put, kind="select", id=id, label=label, value=value, options=listed)

    def flag(self, id: str, label: str, value: bool, put: Callable[[bool], object]) -> Control:
        return self._add(put, kind="flag", id=id, label=label, value=value)

    def free(self, kind: str, id: str, label: str, value: str, put: Callable[[str], object]) -> Control:
        """A `text`, `color` or `icon`. It is for `put` to refuse a wrong one."""
        return self._add(put, kind=kind, id=id, label=label, value=value)

    def _add(self, put: Callable[[Any], object], **control: object) -> Control:
        self._actions[str(control["id"])] = (control, put)
        return control

    def put(self, id: str, value: str) -> None:
        control, put = self._actions.get(id, ({}, None))
        if put is None or (control["kind"] == "select" and value not in dict(control["options"])):
            raise Invalid("your files have just changed, and this choice is gone", "look again", "changed")
        limits.enforce(len(value), limits.TEXT_CHARACTERS, "characters in a text")
        put(value == "true" if control["kind"] == "flag" else value.strip())
