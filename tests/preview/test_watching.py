"""A save reaches the page whether or not the system tells of it."""

import pytest
import watchfiles

from tests.preview.conftest import watching
from tests.support import game, write


def names_after_a_save(source, file, content):
    with watching(source, {}) as server:
        before = server.live.state(0, 0)
        write(file, content)
        return [tile["name"] for tile in server.live.state(before["tick"], 60)["sections"]["Cards"]]


def test_a_lone_file_is_followed():
    assert names_after_a_save(write("cards.csv", "Name\nImp\n"), "cards.csv", "Name\nElf\n") == ["Elf"]


@pytest.mark.parametrize("is_refused", [False, True])
def test_a_drive_that_tells_of_no_change_is_followed_too(monkeypatch, is_refused):
    def deaf(*folders, watch=watchfiles.watch, **options):
        if is_refused:
            raise OSError("OS file watch limit reached")
        return watch(write("elsewhere/file", "").parent, **options)

    monkeypatch.setattr(watchfiles, "watch", deaf)
    assert names_after_a_save(game(), "game/cards.yaml", [{"name": "Elf"}]) == ["Elf"]
