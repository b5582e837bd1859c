"""Finds, measures and checks a game's images."""

import hashlib
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from kitgen import cache, limits
from kitgen.diagnostics import Invalid, KitgenError, Problems, has_errors, quoted
from kitgen.draw.frame import Frame, Image, Picture, Placed
from kitgen.draw.pictures.cache import Reading, recall, remember
from kitgen.game.model.game import Asset
from kitgen.read.source.files import Folder, read_bytes, shown

_SUFFIXES = ("", ".png", ".jpg", ".jpeg", ".webp", ".svg")
# Some drives give times to the nearest two seconds, so a younger file could change again and look the same.
_SETTLED_NANOSECONDS = 2_500_000_000
# By digest and edition. Damage is found only when a picture is decoded, which is after the layout.
Unusable = dict[tuple[str, str], Invalid]


@dataclass
class Pictures:
    """`fonts` are the game's, for the text in its drawings, and `embedded` the pictures in its workbooks.

    `opened` holds every picture that was handed out, and `fresh` counts those that the cache did not know.
    """

    folder: Folder
    problems: Problems
    fonts: Mapping[str, Asset] = field(default_factory=dict)
    embedded: Mapping[str, bytes] = field(default_factory=dict)
    unusable: Unusable = field(default_factory=dict)
    opened: list[Picture] = field(default_factory=list)
    fresh: int = 0
    _misdrawn: set[str] = field(default_factory=set)
    _found: dict[str, Picture | Invalid | None] = field(default_factory=dict)

    @property
    def asked_for(self) -> list[str]:
        return list(self._found)

    def find(self, name: str) -> Picture | None:
        """None where there is no such file, or only an address; the ending may be left off."""
        if name not in self._found:
            try:
                self._found[name] = self._open(name)
            except Invalid as invalid:
                self._found[name] = invalid
        found = self._found[name]
        if isinstance(found, Invalid):
            raise Invalid(found.message, found.hint, found.code)
        return found

    def _open(self, name: str) -> Picture | None:
        if name in self.embedded:
            return self.from_bytes(self.embedded[name], name) if self.embedded[name] else None
        path = None if re.match(r"https?://", name) else self.folder.find(*(name + end for end in _SUFFIXES))
        return self._checked(path, None) if path else None

    def hint(self, name: str) -> str:
        """For a picture that `find` did not find."""
        if name in self.embedded:
            return "the workbook only links to it, and kitgen fetches nothing; insert the picture itself"
        if re.search(r"(^|/)\.\w+$", name):
            return 'its name is blank here; to leave the picture out, give it an if, as in if: "{{ card.art }}"'
        with suppress(Invalid):
            if near := self.folder.lookalike(name):
                return f"did you mean {quoted(near)}?"
        return "put the file in the game's folder, and give its path from there"

    def mark_unusable(self, failed: Mapping[Picture, Invalid]) -> bool:
        """Returns whether any of this is new. A layout that is given the same `unusable` will report it."""
        known = len(self.unusable)
        self.unusable.update({(picture.digest, picture.edition): invalid for picture, invalid in failed.items()})
        return len(self.unusable) > known

    def are_misdrawn_in(self, frame: Frame) -> bool:
        """Whether it shows a drawing of which kitgen cannot draw all."""
        return bool(self._misdrawn) and any(
            self.are_misdrawn_in(item.frame) if isinstance(item, Placed) else item.picture.digest in self._misdrawn
            for item in frame.items
            if isinstance(item, Placed | Image)
        )

    def from_bytes(self, data: bytes, name: str) -> Picture:
        """A picture that has no file, such as one inside a document. `name` is what messages call it."""
        limits.enforce(len(data), limits.IMAGE_BYTES, "bytes in an image")
        return self._checked(Path(name), data)

    def _checked(self, path: Path, data: bytes | None) -> Picture:
        try:
            picture, problems = self._read(path, data, effects=True)
            if picture.is_drawing and (picture.digest, picture.edition) in self.unusable:
                picture, problems = self._read(path, data, effects=False)
            if invalid := self.unusable.get((picture.digest, picture.edition)):
                raise Invalid(invalid.message, invalid.hint, invalid.code)
        except Invalid as invalid:
            raise Invalid(f"the image {quoted(path.name)}: {invalid.message}", invalid.hint, invalid.code) from None
        except KitgenError as error:
            first = error.problems[0]
            raise Invalid(f"{first.place}: {first.message}", first.hint, first.code) from None
        self.problems.extend(problems)
        self.opened.append(picture)
        if has_errors(problems):
            self._misdrawn.add(picture.digest)
        return picture

    def _read(self, path: Path, data: bytes | None, effects: bool) -> Reading:
        """A file that has not changed is not read again: its digest alone takes longer than laying out its card."""
        is_svg = path.suffix.lower() == ".svg" if data is None else data.lstrip(b"\xef\xbb\xbf \t\r\n")[:1] == b"<"
        stamp = cache.stamp(path) if data is None else ()
        edition = self._editions[effects] if is_svg else ""
        blank = Picture(path, "", 0, 0, data=None if is_svg else data, stamp=stamp, edition=edition)
        key = cache.key("reading", path.absolute(), stamp or hashlib.blake2s(data or b"").digest(), edition)
        if reading := recall(key, blank, shown(path)):
            return reading
        self.fresh += 1
        settled = not stamp or abs(time.time_ns() - stamp[1]) > _SETTLED_NANOSECONDS
        if data is None:
            data = read_bytes(path, limits.IMAGE_BYTES)
        problems = Problems()
        if is_svg:
            from kitgen.draw.pictures.svg.file import read_svg

            blank = replace(blank, digest=_digest(data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")))
            picture = read_svg(data, blank, self._font_files, problems, effects)
        else:
            from kitgen.draw.pictures.size import upright_size

            width, height = upright_size(data)
            picture = replace(blank, digest=_digest(data), width=width, height=height)
        # A warning or an error may be about the computer's fonts, which the key does not cover.
        if settled and all(problem.level == "note" for problem in problems):
            remember(key, (picture, list(problems)))
        return picture, list(problems)

    @cached_property
    def _font_files(self) -> dict[str, list[Path]]:
        files: dict[str, list[Path]] = {name: [] for name in self.fonts}
        for name, asset in self.fonts.items():
            with Problems().catching():  # Loading the game's fonts reports what is wrong with them.
                files[name] += [self.folder.file(file).absolute() for file in asset.settings.values()]
        return files

    @cached_property
    def _editions(self) -> dict[bool, str]:
        """All that a drawing depends on besides its own file, with and without its effects."""
        fonts = [(name, path, cache.stamp(path)) for name, paths in self._font_files.items() for path in paths]
        return {effects: cache.key(fonts, effects) for effects in (True, False)}


def _digest(data: bytes) -> str:
    return hashlib.blake2s(data, digest_size=8).hexdigest()
