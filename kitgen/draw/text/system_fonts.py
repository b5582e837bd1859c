"""Finds a font on this computer for a character that no other font has."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

import uharfbuzz as hb

from kitgen.bundled import word_lists
from kitgen.diagnostics import Invalid
from kitgen.draw.text import font_files
from kitgen.draw.text.families import Family, Member
from kitgen.draw.text.fonts import REGULAR, Design, Font

_FOLDERS = (
    "/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts",
    "/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts",
    "$WINDIR/Fonts", "$LOCALAPPDATA/Microsoft/Windows/Fonts",
)  # fmt: skip


@cache
def _files() -> list[Path]:
    preferred, styles = (word_lists("font-names")[kind] for kind in ("preferred", "styles"))

    def rank(path: Path) -> tuple[bool, int, str]:
        name = path.name.lower()
        place = next((i for i, start in enumerate(preferred) if name.startswith(start)), len(preferred))
        return any(word in name for word in styles), place, name

    def files() -> Iterator[Path]:
        for folder in _FOLDERS:
            for parent, _, names in os.walk(os.path.expanduser(os.path.expandvars(folder))):  # noqa: PTH111
                yield from (Path(parent, name) for name in names if name.lower().endswith(font_files.SUFFIXES))

    return sorted((path for path in files() if "lastresort" not in path.name.lower()), key=rank)


@cache
def _designs(path: Path) -> list[Design]:
    """A font that the user never asked for is simply passed over if it cannot be used."""
    read = cache(lambda: font_files.unpacked(path.read_bytes()))
    with suppress(Invalid, OSError, hb.HarfBuzzError):
        blob = hb.Blob(read()) if "woff" in path.suffix.lower() else hb.Blob.from_file_path(path)
        usable = (face for face in font_files.faces(blob) if font_files.has_outlines(face))
        return [
            Design(f, read, path) for f in usable if not (font_files.is_coloured(f) or font_files.forbids_embedding(f))
        ]
    return []


@cache
def _is_sound(design: Design) -> bool:
    with suppress(Invalid, OSError):
        font_files.check(design.face, design.read())
        return True
    return False


@cache
def _family(design: Design) -> Family:
    """With its other weights and slants, which lie in files that start as its family's name does."""
    start = "".join(design.name.lower().split())[:4]
    near = (path for path in _files() if path.name.lower().startswith(start))
    kin = [design, *(other for path in near for other in _designs(path) if other.name == design.name)]
    return Family(tuple(Member(d.weights or (d.weight, d.weight), d.is_italic, d) for d in kin))


@cache
def system_font_for(character: str, weight: float = REGULAR, italic: bool = False) -> Font | None:
    designs = (design for path in _files() for design in _designs(path))
    design = next((design for design in designs if design.has(character) and _is_sound(design)), None)
    if design is None:
        return None
    styled = _family(design).font(weight, italic)
    return styled if styled.has(character) and _is_sound(styled.design) else design.font(weight, italic)
