"""The word lists of `templates/markdown.yaml`."""

from kitgen.diagnostics import Problems
from kitgen.read.source.files import TEMPLATES
from kitgen.read.yaml.file import parse_yaml

_LISTS = parse_yaml((TEMPLATES / "markdown.yaml").read_text("utf-8"), "markdown.yaml", Problems())
WORDS = {name: frozenset(listed.split()) for name, listed in _LISTS["words"].items()}
TAGS = {name: frozenset(listed.split()) for name, listed in _LISTS["tags"].items()}
CALLOUTS = {name: kind for kind, listed in _LISTS["callouts"].items() for name in listed.split()}
