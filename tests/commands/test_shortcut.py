"""The icon of each system, as far as it can be tried on Linux."""

import base64
import json
import plistlib
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest
from PIL import Image

from kitgen.commands.shortcut.systems import set_shortcut
from kitgen.preview.running import only_one
from kitgen.preview.server import Preview
from tests.preview.test_server import post
from tests.support import ROOT, run, write

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it would change this user's desktop")
ARGUMENTS = "-P -m kitgen preview --start"


def script(name, text):
    (path := write(name, f"#!/bin/sh\n{text}\n")).chmod(0o755)
    return str(path.absolute())


def lines_in(name, count=1):
    """Once another process has written them."""
    for _ in range(1200):
        if Path(name).exists() and (text := Path(name).read_text()).count("\n") >= count:
            return text.splitlines()
        time.sleep(0.05)
    raise AssertionError(f"{name} was not written")


@pytest.fixture
def odd_python(monkeypatch):
    monkeypatch.setattr(sys, "executable", script("""it's "a" $x \\ é/python""", f'echo "$@" > {Path.cwd()}/called'))


@pytest.mark.skipif(not (shutil.which("gio") and shutil.which("desktop-file-validate")), reason="no desktop tools")
def test_linux(home, odd_python):
    assert "--remove" in run("shortcut").output
    entries = [home / "Desktop/kitgen.desktop", home / ".local/share/applications/kitgen.desktop"]
    assert subprocess.run(["desktop-file-validate", *entries], capture_output=True, check=True).stdout == b""
    subprocess.run(["gio", "launch", entries[0]], check=True)
    assert lines_in("called") == [ARGUMENTS] and Image.open("settings/kitgen.png").size == (256, 256)
    assert run("shortcut", "--remove").output.count("Removed") == 2
    assert not [path for path in home.rglob("*") if path.is_file()]


def test_macos(home, odd_python):
    set_shortcut(True, "darwin")
    link, app = set_shortcut(True, "darwin")
    info = plistlib.loads((link / "Contents/Info.plist").read_bytes())
    assert Image.open(app / "Contents/Resources" / info["CFBundleIconFile"]).format == "ICNS"
    subprocess.run([app / "Contents/MacOS" / info["CFBundleExecutable"]], check=True)
    assert lines_in("called") == [ARGUMENTS]
    assert set_shortcut(False, "darwin") == [link, app] and not list(home.rglob("kitgen*"))


def test_windows_is_asked_for_a_program_without_a_window(monkeypatch):
    made = "C:\\Users\\Zoë\\Desktop\\kitgen.lnk"
    asking = 'echo "$SHORTCUT_PROGRAM $SHORTCUT_ARGUMENTS" > asked'
    script(
        "win/System32/WindowsPowerShell/v1.0/powershell.exe",
        f"{asking}; echo {base64.b64encode(made.encode()).decode()}",
    )
    monkeypatch.setenv("SYSTEMROOT", "win")
    monkeypatch.setattr(sys, "executable", str(write("Scripts/pythonw.exe", "").with_name("python.exe")))
    assert set_shortcut(True, "win32") == [Path(made)]
    assert lines_in("asked") == [f"Scripts/pythonw.exe {ARGUMENTS}"]
    assert {(16, 16), (256, 256)} <= Image.open("settings/kitgen.ico").info["sizes"]


def test_two_clicks_with_no_terminal_share_one_preview_which_the_page_can_quit(home, monkeypatch):
    monkeypatch.setenv("BROWSER", script("browser", f'echo "$1" >> {Path.cwd()}/opened'))
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    code = "import sys; sys.stdin = sys.stdout = sys.stderr = None; from kitgen.__main__ import start; start()"
    clicks = [subprocess.Popen([sys.executable, "-c", code, "preview", "--start", "--port", "0"]) for _ in range(2)]
    try:
        first, second = sorted(lines_in("opened", 2))
        assert second == f"{first}#start"
        server = SimpleNamespace(port=int(first.strip("/").rpartition(":")[2]))
        assert post(server, "/start/new", json.dumps({"sample": "starter", "title": "Fen"}))[0] == 200
        assert (home / "Documents/fen/game.yaml").is_file()
        post(server, "/start/quit")
        assert [click.wait(60) for click in clicks] == [0, 0]
    finally:
        for click in clicks:
            click.kill()


def test_whatever_has_the_port_of_an_old_note_is_not_spoken_to():
    with socket.create_server(("127.0.0.1", 0)) as other:
        write("settings/running.txt", str(port := other.getsockname()[1]))
        with only_one(lambda: Preview(None, {}, port)) as first, only_one(lambda: None) as second:
            assert second == first.port != port
        other.setblocking(False)
        with pytest.raises(BlockingIOError):
            other.accept()
