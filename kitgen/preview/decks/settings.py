"""game.yaml as it is on the disk now, with its values as they are typed."""

from collections.abc import Mapping
from typing import NamedTuple

from kitgen.diagnostics import Place, Problems
from kitgen.game.loading.locate import settings_path
from kitgen.game.model.game import Game
from kitgen.game.reading.proposal import NEW_FILE
from kitgen.preview.saving import inside
from kitgen.read.source.edited_file import EditedFile
from kitgen.read.source.files import shown
from kitgen.read.source.values import Map
from kitgen.read.yaml.edit import with_changes, with_set
from kitgen.read.yaml.file import parse_yaml
from kitgen.read.yaml.steps import KeyPath


class Settings(NamedTuple):
    file: EditedFile
    values: Map

    @classmethod
    def read(cls, game: Game) -> "Settings":
        file = EditedFile.read(inside(game.folder, settings_path(game.source)))
        return cls(file, values_in(file.text, shown(file.path)))

    def changed(self, changes: Mapping[KeyPath, object]) -> str:
        """Its new text."""
        if not changes:
            return self.file.text
        text, file = self.file.text if self.file.exists else NEW_FILE, shown(self.file.path)
        for path, value in changes.items():
            if path[0] == "formats" and self._is_one_short_line(str(path[1])):
                text = with_set(text, path, value, file=file)
            else:
                text = with_changes(text, {path: value}, file=file)
        return text

    def _is_one_short_line(self, format: str) -> bool:
        """As `{extends: open}` is, which gets lines of its own with its first rule."""
        formats = self.values.get("formats")
        own = formats.get(format) if isinstance(formats, Map) else None
        if not (isinstance(formats, Map) and isinstance(own, Map) and list(own) == ["extends"]):
            return False
        return own.key_place("extends").line == formats.key_place(format).line


def values_in(text: str, file: str) -> Map:
    values = parse_yaml(text.replace("\r\n", "\n"), file, Problems())
    return values if isinstance(values, Map) else Map(Place(file))
