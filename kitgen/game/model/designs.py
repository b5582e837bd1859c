"""The names of the built-in designs."""

from typing import NamedTuple

from kitgen.diagnostics import Problems
from kitgen.read.source.files import TEMPLATES
from kitgen.read.yaml.file import read_yaml

DESIGN_FOLDER = TEMPLATES / "designs"


class BuiltInDesign(NamedTuple):
    name: str
    title: str
    description: str


DESIGNS = {
    name: BuiltInDesign(name, **about) for name, about in read_yaml(DESIGN_FOLDER / "index.yaml", Problems()).items()
}
