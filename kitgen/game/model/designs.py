"""The names of the built-in designs."""

from typing import NamedTuple

from kitgen.bundled import TEMPLATES, word_lists

DESIGN_FOLDER = TEMPLATES / "designs"


class BuiltInDesign(NamedTuple):
    name: str
    title: str
    description: str


DESIGNS = {name: BuiltInDesign(name, **about) for name, about in word_lists("designs/index").items()}
