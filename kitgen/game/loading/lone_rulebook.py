"""A rulebook that is printed without a game: the little that the file itself can set."""

from pathlib import Path

from kitgen.diagnostics import Place, Problems
from kitgen.languages import language_tag
from kitgen.read.office.kinds import is_office
from kitgen.read.source.files import is_file, read_bytes, read_text, shown
from kitgen.read.source.values import Map, as_text
from kitgen.read.yaml.front_matter import split_front_matter

# The usual names in front matter, with the key of `game.yaml` that each stands for.
LONE_SETTINGS = {
    "title": "title", "subtitle": "subtitle", "description": "subtitle", "author": "credit", "authors": "credit",
    "credit": "credit", "version": "version", "lang": "language", "language": "language",
}  # fmt: skip


def is_rulebook(path: Path) -> bool:
    """A Markdown file is one, unless it is nothing but a table, which is a table of cards."""
    if is_office(path):
        return is_file(path)
    if path.suffix.lower() not in (".md", ".markdown") or not is_file(path):
        return False
    lines = [line for line in read_bytes(path).splitlines() if line.strip(b" \t\0")]
    return len(lines) < 2 or not all(b"|" in line for line in lines)


def rulebook_settings(path: Path) -> Map:
    """As if from a `game.yaml`. What is wrong with the file's text is reported when it is printed."""
    settings = Map(Place(shown(path)))
    if is_office(path):
        return settings
    found, _ = split_front_matter(read_text(path, Problems()), shown(path))
    for name, value in found.items():
        key, text = LONE_SETTINGS.get(name.lower()), str(as_text(value))
        if key and text and key not in settings and (key != "language" or language_tag(text)):
            settings[key], settings.spots[key] = text, found.spots[name]
    return settings
