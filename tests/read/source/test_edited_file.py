import os
import sys
from pathlib import Path

import pytest

from kitgen.diagnostics import KitgenError
from kitgen.read.source.edited_file import EditedFile

PATH = Path("game.yaml")
TEXT = "title: Die Höhle der Bären\r\n# Größe für später\r\na: 1"
not_on_windows = pytest.mark.skipif(sys.platform == "win32", reason="needs links and permissions")


def saved(data, text, encoding=None):
    PATH.write_bytes(data)
    EditedFile.read(PATH, encoding).save(text)
    return PATH.read_bytes()


def test_a_missing_file_is_made_and_can_be_saved_again():
    file = EditedFile.read(Path("layouts/cards.yaml"))
    assert (file.text, file.exists) == ("", False)
    file = file.save("a: 1\n").save("a: é\n")
    assert (file.text, file.exists, file.path.read_bytes()) == ("a: é\n", True, "a: é\n".encode())
    assert list(Path("layouts").iterdir()) == [file.path]


@pytest.mark.parametrize(
    ("mark", "name"),
    [("", "utf-8"), ("", "cp1252"), *(("\ufeff", name) for name in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le"))],
)
def test_the_encoding_and_line_ends_stay(mark, name):
    assert saved((mark + TEXT).encode(name), TEXT + "ü") == (mark + TEXT + "ü").encode(name)
    assert EditedFile.read(PATH).text == TEXT + "ü"


def test_a_named_encoding_stays():
    assert saved("a: Żółw".encode("cp1250"), "a: Żółć", "cp1250") == "a: Żółć".encode("cp1250")


@pytest.mark.parametrize("old", [TEXT.encode("cp1252"), b"a: 1"])
def test_text_that_the_encoding_cannot_hold_makes_it_utf_8(old):
    assert saved(old, TEXT + "中🎲") == (TEXT + "中🎲").encode()


@pytest.mark.parametrize(
    ("before", "after", "word"), [(b"a: 1", b"a: 2", "changed"), (None, b"", "made"), (b"", None, "removed")]
)
def test_a_change_since_reading_is_never_overwritten(before, after, word):
    if before is not None:
        PATH.write_bytes(before)
    file = EditedFile.read(PATH)
    PATH.unlink() if after is None else PATH.write_bytes(after)
    with pytest.raises(KitgenError, match=f"game.yaml: error: this file was {word} by something else"):
        file.save("a: 3")
    assert [path.read_bytes() for path in Path().iterdir()] == ([] if after is None else [after])


def test_what_is_not_text_is_an_error():
    PATH.write_bytes(b"\x89PNG\0\0\0\xff")
    with pytest.raises(KitgenError, match=r"game\.yaml"):
        EditedFile.read(PATH)


def test_a_failed_write_leaves_the_file(monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(KitgenError, match="No space left on device; nothing was saved"):
        saved(b"a: 1", "a: 2")
    assert [path.read_bytes() for path in Path().iterdir()] == [b"a: 1"]


@not_on_windows
def test_permissions_stay():
    PATH.touch(0o600)
    saved(b"a: 1", "a: 2")
    assert PATH.stat().st_mode & 0o777 == 0o600


@not_on_windows
def test_a_link_is_followed_only_inside_its_folder():
    PATH.symlink_to("real.yaml")
    assert saved(b"a: 1", "a: 2") == Path("real.yaml").read_bytes() == b"a: 2"
    Path("game").mkdir()
    for name in ("real.yaml", "new.yaml"):
        Path("game", name).symlink_to(f"../{name}")
        with pytest.raises(KitgenError, match="outside its folder"):
            EditedFile.read(Path("game", name)).save("a: 3")
    assert PATH.read_bytes() == b"a: 2"
    assert not Path("new.yaml").exists()
