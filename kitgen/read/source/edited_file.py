"""A text file of the designer's that kitgen changes: in its own encoding, and never over a newer change."""

import os
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from kitgen.diagnostics import KitgenError, Place, Problems, failure
from kitgen.read.source.encoding import decode, encoding_of
from kitgen.read.source.files import read_bytes, shown
from kitgen.read.source.safe_write import drafted

_MARK = "\ufeff"
# The mark of UTF-32 starts with that of UTF-16, so it comes first.
_MARKED = ("utf-8", "utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
# Two requests of the page must not both find the file unchanged.
_SAVING = threading.Lock()


@dataclass(frozen=True)
class EditedFile:
    """`text` has the file's own line ends, and no byte order mark. `encoding` is one that the user named."""

    path: Path
    text: str
    encoding: str | None
    _data: bytes | None = field(repr=False)

    @classmethod
    def read(cls, path: Path, encoding: str | None = None) -> "EditedFile":
        """A missing file has an empty text."""
        if data := _on_disk(path):
            decode(data, shown(path), Problems(), encoding)  # For its errors.
        return cls(path, _text(data or b"", encoding), encoding, data)

    @property
    def exists(self) -> bool:
        return self._data is not None

    def can_hold(self, text: str) -> bool:
        """Whether it would keep its encoding."""
        mark, name = _spelling(self._data or b"", self.encoding)
        return not self._data or self._encoded(text) == (mark + text).encode(name, "replace")

    def save(self, text: str, for_spreadsheets: bool = False) -> "EditedFile":
        """The file as it is afterwards. It becomes UTF-8 if the text would not read back in its own encoding.

        A new file `for_spreadsheets` gets a byte order mark, without which Excel does not take it for UTF-8.
        """
        text = text.removeprefix(_MARK)
        if self.exists and text == self.text:
            self._check_unchanged()
            return self
        data = (_MARK + text).encode() if for_spreadsheets and not self._data else self._encoded(text)
        return self.restore(EditedFile(self.path, text, self.encoding, data))

    def restore(self, other: "EditedFile") -> "EditedFile":
        """Makes it the `other` state of this file, byte for byte. That may be one in which it does not exist."""
        data, target = other._data, Path(os.path.realpath(self.path))
        if not target.is_relative_to(os.path.realpath(self.path.parent)):
            hint = "put a copy of the file in place of the link"
            raise self._refusal("this is a link to a file outside its folder", hint, "outside-folder")
        try:
            if target.exists() and not os.access(target, os.W_OK):
                raise self._refusal("this file is read-only", "allow changes to it, and try again")
            target.parent.mkdir(parents=True, exist_ok=True)
            with _SAVING, drafted(target, data or b"") as draft:
                self._check_unchanged()
                target.unlink(missing_ok=True) if data is None else draft.replace(target)
        except OSError as error:
            hint = "close it in other programs, and check that you may write there and that the disk has room"
            raise self._refusal(f"cannot write this file: {error.strerror or error}", hint) from None
        return other

    def _encoded(self, text: str) -> bytes:
        for mark, name in (_spelling(self._data or b"", self.encoding), ("", "utf-8"), (_MARK, "utf-8")):
            with suppress(UnicodeError):
                if _text(data := (mark + text).encode(name), self.encoding) == text:
                    return data
        raise self._refusal("the new text holds a broken character", "type it again", "encoding")

    def _check_unchanged(self) -> None:
        if (now := _on_disk(self.path)) != self._data:
            what = "removed" if now is None else "changed" if self.exists else "made"
            message = f"this file was {what} by something else since kitgen looked at it"
            raise self._refusal(message, "try again, so that both changes are kept", "changed")

    def _refusal(self, reason: str, hint: str, code: str = "write") -> KitgenError:
        return failure(code, f"{reason}; nothing was saved", Place(shown(self.path)), hint)


def _on_disk(path: Path) -> bytes | None:
    return read_bytes(path) if os.path.exists(path) else None  # noqa: PTH110 (Path.exists can raise.)


def _spelling(data: bytes, named: str | None) -> tuple[str, str]:
    """The byte order mark, if any, and the encoding."""
    if marked := next((name for name in _MARKED if data.startswith(_MARK.encode(name))), None):
        return _MARK, marked
    return "", named or "utf-8" if data.isascii() else encoding_of(data, named)


def _text(data: bytes, named: str | None) -> str:
    return data.decode(_spelling(data, named)[1]).removeprefix(_MARK)
