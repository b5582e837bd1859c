"""The exports that the page offers, in its words, and the request that its choices stand for."""

from functools import cache
from typing import Any

from kitgen.commands.export import TARGETS, Request, read_grid
from kitgen.diagnostics import Invalid, misuse
from kitgen.make.kit.options import DPI_RANGE, PRESETS, USUAL_DPI
from kitgen.preview.exchange import Request as Asked
from kitgen.read.source import keys
from kitgen.read.yaml.file import read_template

_FOR_ALL = ("dpi", "marks")
_READERS = {
    "dpi": keys.numeric(*DPI_RANGE, whole=True).read,
    "marks": lambda text: text == "true",
    "preset": keys.choice(*PRESETS).read,
    "grid": read_grid,
}


@cache
def _words() -> Any:
    return read_template("export-view.yaml")


def stays(to: str) -> bool:
    return "stays" in _words()["targets"].get(to, ())


def _choice(name: str) -> dict[str, Any]:
    choice = {"name": name, "label": name.replace("_", " ").capitalize(), **_words()["choices"].get(name, {})}
    if name == "preset":
        choice["names"] = {shop: choice["names"].get(shop, shop) for shop in PRESETS}
    usual = Request._field_defaults.get(name)
    return choice | ({"ticked": usual} if isinstance(usual, bool) else {})


def export_offer() -> list[dict[str, object]]:
    """A target or a choice that has no words yet goes by its own name."""
    return [
        {"to": to, "title": to, **_words()["targets"].get(to, {}), "choices": [*map(_choice, target.takes + _FOR_ALL)]}
        for to, target in TARGETS.items()
    ]


def read_request(asked: Asked) -> Request:
    if (to := asked.text("to")) not in TARGETS:
        raise misuse("there is no such export", "choose one again")
    read: dict[str, Any] = {"dpi": USUAL_DPI}
    for name in TARGETS[to].takes + _FOR_ALL:
        try:
            if text := asked.text(name).strip():
                read[name] = _READERS[name](text) if name in _READERS else text
        except Invalid as invalid:
            raise misuse(f"{_choice(name)['label']}: {invalid.message}", invalid.hint) from None
    return Request(to, **read)
