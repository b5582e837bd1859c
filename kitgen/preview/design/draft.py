"""A game's layout files and settings while an edit is made to them."""

import hashlib
import re
from contextlib import suppress
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Any

from kitgen.diagnostics import Invalid, KitgenError, Place, Problems, quoted
from kitgen.draw.layout.library import Layouts
from kitgen.game.loading.locate import settings_path
from kitgen.game.model.game import Game
from kitgen.preview.saving import inside
from kitgen.read.source.edited_file import EditedFile
from kitgen.read.source.files import shown
from kitgen.read.source.values import Map
from kitgen.read.yaml import edit
from kitgen.read.yaml.file import parse_yaml
from kitgen.read.yaml.steps import KeyPath

# Where something stands in the layouts: a layout's name, or "styles" and a style's, and then the way down.
Address = KeyPath


@lru_cache(maxsize=32)
def _parsed(text: str, file: str) -> Map:
    value = parse_yaml(text, file, Problems())
    return value if isinstance(value, Map) else Map(Place(file))


class Draft:
    """`built_in` has the layouts that the game does not define. Nothing is written until `changes` are saved."""

    def __init__(self, game: Game, built_in: Layouts) -> None:
        self.game, self.built_in = game, built_in
        self.layout_files = game.layout_files or (game.folder.path / game.folder.own("layouts.yaml"),)
        self.settings_file = settings_path(game.source)
        self._files = {path: EditedFile.read(path) for path in (*self.layout_files, self.settings_file)}
        self.texts = {path: file.text for path, file in self._files.items()}
        self._names = {path: shown(path) for path in self._files}
        # Equal for as long as nobody changes any of the files.
        self.stamp = hashlib.blake2s(repr(list(self.texts.values())).encode(), digest_size=8).hexdigest()

    def values(self, path: Path) -> Map:
        return _parsed(self.texts[path], self._names[path])

    @property
    def own(self) -> list[str]:
        return [name for path in self.layout_files for name in self.values(path) if name != "styles"]

    def file_of(self, address: Address) -> Path | None:
        """None for what comes with kitgen."""
        top = address[: 2 if address[0] == "styles" else 1]
        return next((path for path in reversed(self.layout_files) if _at(self.values(path), top) is not None), None)

    def get(self, address: Address) -> Any:
        if path := self.file_of(address):
            return _at(self.values(path), address)
        if address[0] == "styles":
            return _at(self.built_in.style(str(address[1])), address[2:])
        return _at(self.built_in.definition(str(address[0])), address[1:])

    def is_free(self, name: str) -> bool:
        return not (name == "styles" or name in self.built_in or self.file_of((name,)))

    def free_name(self, wanted: str) -> str:
        names = (f"{wanted}-{number}" if number > 1 else wanted for number in count(1))
        return next(filter(self.is_free, names))

    def define(self, address: Address, value: object, beside: str = "") -> None:
        """A new layout or style, in the file of the layout that it belongs `beside`."""
        path = self.file_of((beside,)) or self.layout_files[0]
        text = self.texts[path]
        if len(address) == 1 and text.strip() and text.endswith("\n") and not text.endswith(("\n\n", "\n\r\n")):
            spaced = text + ("\r\n" if text.endswith("\r\n") else "\n")
            self.texts[path] = spaced if _parsed(spaced, "") == self.values(path) else text
        self._apply(path, edit.with_added, address, value)

    def append(self, layouts: str) -> None:
        """Whole layouts as they are typed, with their comments."""
        path = self.layout_files[0]
        old, wanted = self.texts[path], self.values(path) | _parsed(layouts, "")
        ending = "\r\n" if "\r\n" in old else "\n"
        kept = old if self.values(path) else re.sub(r"(?m)^(?:\{\}|# The design .*)\s*", "", old)
        gap = ending * (2 - kept.endswith("\n") - kept.endswith(ending * 2)) if kept.strip() else ""
        self.texts[path] = kept + gap + layouts.replace("\n", ending)
        with suppress(KitgenError):
            if self.values(path) == wanted:
                return
        raise Invalid(f"kitgen cannot add layouts to {path.name}", "start each of its layouts at the start of a line")

    def put(self, address: Address, value: object, at: int | None = None) -> None:
        """A new key stands `at` this position, or else last."""
        if self.get(address) is None:
            self._apply(self._own_file(address), edit.with_added, address, value, at)
        else:
            self._apply(self._own_file(address), edit.with_value, address, value)

    def insert(self, address: Address, index: int, value: object) -> None:
        self._apply(self._own_file(address), edit.with_added, address, value, index)

    def delete(self, address: Address) -> None:
        if self.get(address) is not None:
            self._apply(self._own_file(address), edit.with_deleted, address)

    def move(self, address: Address, to: Address) -> None:
        """As `with_moved`, and also from one file to another."""
        if (path := self._own_file(address)) == self._own_file(to):
            return self._apply(path, edit.with_moved, address, to)
        self.insert(to[:-1], int(to[-1]), self.get(address))
        return self.delete(address)

    def settle(self, path: KeyPath, value: object) -> None:
        """Sets a key of game.yaml."""
        self._apply(self.settings_file, edit.with_value, path, value)

    def setting(self, *path: str) -> Any:
        return _at(self.values(self.settings_file), path)

    @property
    def changes(self) -> list[tuple[EditedFile, str]]:
        changed = [(file, self.texts[path]) for path, file in self._files.items() if self.texts[path] != file.text]
        for file, _ in changed:
            if inside(self.game.folder, file.path).suffix.lower() not in (".yaml", ".yml"):
                raise Invalid(f"{quoted(file.path.name)} is not named as a YAML file", "give it the ending .yaml")
        return changed

    def _own_file(self, address: Address) -> Path:
        if path := self.file_of(address):
            return path
        raise Invalid(f"{quoted(address[0])} comes with kitgen, and cannot be changed", "change a copy of it", "edit")

    def _apply(self, path: Path, change: Any, *given: object) -> None:
        self.texts[path] = change(self.texts[path], *given, file=self._names[path])


def _at(value: Any, path: KeyPath) -> Any:
    for step in path:
        if step not in (value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()):
            return None
        value = value[step]
    return value
