"""Finds the settings between two `---` lines that some programs put at the top of a Markdown file."""

import re

from kitgen.diagnostics import KitgenError, Place, Problems
from kitgen.read.source.values import Map
from kitgen.read.yaml.file import parse_yaml

# Every line must look like a setting, since a document may also start with a rule and a heading.
_FRONT_MATTER = re.compile(
    r"---[ \t]*\n((?:(?>[\w-][\w -]{0,40}:(?:[ \t].*)?|[ \t#].*|- .*|)\n)*?)(?:---|\.\.\.)[ \t]*$", re.M
)


def split_front_matter(text: str, file: str) -> tuple[Map, str]:
    """The settings, and the text with blank lines in their place, so that each line keeps its number."""
    found, nothing = _FRONT_MATTER.match(text), Map(Place(file))
    if not found or found[1].startswith("\n"):
        return nothing, text
    try:
        settings = parse_yaml(f"\n{found[1]}", file, Problems()) if found[1] else nothing
    except KitgenError:
        return nothing, text
    if not isinstance(settings, Map):
        return nothing, text
    return settings, "\n" * found[0].count("\n") + text[found.end() :]
