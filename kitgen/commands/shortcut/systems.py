"""Makes and removes the icon, in each system's own way."""

import base64
import os
import plistlib
import re
import shlex
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import platformdirs

from kitgen.commands.calibrate import user_folder
from kitgen.commands.shortcut.icon import icon_as
from kitgen.diagnostics import failure
from kitgen.read.source.safe_write import write_whole, writing

# With -P, no file in the folder where it happens to start is taken for a module.
_ARGUMENTS = ("-P", "-m", "kitgen", "preview", "--start")
_ABOUT = "Printable playtest kits for card games"
# Paths come through the environment, where they need no quoting. Windows says where its desktop and menu are.
_POWERSHELL = """
$ErrorActionPreference = 'Stop'
foreach ($place in 'Desktop', 'Programs') {
  $path = Join-Path ([Environment]::GetFolderPath($place)) 'kitgen.lnk'
  if ($env:SHORTCUT_PROGRAM) {
    $link = (New-Object -ComObject WScript.Shell).CreateShortcut($path)
    $link.TargetPath = $env:SHORTCUT_PROGRAM
    $link.Arguments = $env:SHORTCUT_ARGUMENTS
    $link.IconLocation = $env:SHORTCUT_ICON + ',0'
    $link.Description = $env:SHORTCUT_ABOUT
    $link.Save()
  } elseif (Test-Path -LiteralPath $path) { Remove-Item -LiteralPath $path } else { continue }
  [Convert]::ToBase64String([Text.Encoding]::UTF8.GetBytes($path))
}
"""


def set_shortcut(wanted: bool, system: str = sys.platform) -> list[Path]:
    """Returns the icons that it has made, or else removed."""
    return {"win32": _windows, "darwin": _macos}.get(system, _linux)(wanted)


def _put(path: Path, data: bytes | None, runs: bool = False) -> bool:
    """None removes the file. Returns whether there was anything to do."""
    with writing(path):
        if data is None:
            was_there = os.path.lexists(path)
            path.unlink(missing_ok=True)
            return was_there
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, data)
        if runs:
            path.chmod(0o755)
    return True


def _linux(wanted: bool) -> list[Path]:
    icon, desktop = user_folder().absolute() / "kitgen.png", platformdirs.user_desktop_path()
    _put(icon, icon_as("PNG") if wanted else None)
    keys = {
        "Type": "Application", "Name": "kitgen", "Comment": _ABOUT, "Icon": str(icon), "Terminal": "false",
        "Exec": " ".join((_exec_word(sys.executable), *_ARGUMENTS)), "Categories": "Graphics;Publishing;",
    }  # fmt: skip
    lines = (f"{key}={value}".replace("\\", r"\\").replace("\n", r"\n") for key, value in keys.items())
    entry = os.fsencode("\n".join(("[Desktop Entry]", *lines, "")))
    has_desktop = desktop.is_dir() and desktop != Path.home()
    folders = [*[desktop] * has_desktop, platformdirs.user_data_path() / "applications"]
    return [path for one in folders if _put(path := one / "kitgen.desktop", entry if wanted else None, runs=True)]


def _exec_word(word: str) -> str:
    """Quoted as the Desktop Entry Specification says."""
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", word).replace("%", "%%") + '"'


def _macos(wanted: bool) -> list[Path]:
    app, link = Path.home() / "Applications" / "kitgen.app", Path.home() / "Desktop" / "kitgen.app"
    info = {
        "CFBundleName": "kitgen", "CFBundleIdentifier": "local.kitgen.start", "CFBundlePackageType": "APPL",
        "CFBundleExecutable": "kitgen", "CFBundleIconFile": "kitgen.icns", "LSUIElement": True,
        # A script names no processor, and macOS would take it for Intel's.
        "LSArchitecturePriority": ["arm64", "x86_64"],
    }  # fmt: skip
    # It ends at once, since macOS does not start an application that is still running.
    script = f"#!/bin/sh\nnohup {shlex.join((sys.executable, *_ARGUMENTS))} >/dev/null 2>&1 &\n"
    files = {
        app / "Contents" / "Info.plist": plistlib.dumps(info),
        app / "Contents" / "MacOS" / "kitgen": os.fsencode(script),
        app / "Contents" / "Resources" / "kitgen.icns": icon_as("ICNS") if wanted else b"",
    }
    changed = [_put(path, data if wanted else None, runs=not path.suffix) for path, data in files.items()]
    done = [app] * any(changed)
    with suppress(OSError):  # The desktop may be closed to the terminal.
        if wanted and not os.path.lexists(link):
            link.symlink_to(app)
        if link.readlink() == app:
            if not wanted:
                link.unlink()
            done.insert(0, link)
    for folder in () if wanted else (*(path.parent for path in reversed(files)), app):
        with suppress(OSError):
            folder.rmdir()
    return done


def _windows(wanted: bool) -> list[Path]:
    icon, windowless = user_folder().absolute() / "kitgen.ico", Path(sys.executable).with_name("pythonw.exe")
    _put(icon, icon_as("ICO") if wanted else None)
    program = str(windowless) if windowless.is_file() else sys.executable
    values = {"PROGRAM": program * wanted, "ARGUMENTS": " ".join(_ARGUMENTS), "ICON": str(icon), "ABOUT": _ABOUT}
    shell = Path(os.environ.get("SYSTEMROOT", "C:/Windows"), "System32/WindowsPowerShell/v1.0/powershell.exe")
    script = base64.b64encode(_POWERSHELL.encode("utf-16-le")).decode()
    given = {f"SHORTCUT_{name}": value for name, value in values.items()}
    try:
        answer = subprocess.run(
            [shell, "-NoProfile", "-NonInteractive", "-EncodedCommand", script], capture_output=True, check=True,
            stdin=subprocess.DEVNULL, timeout=60, env=os.environ | given,
        )  # fmt: skip
        return [Path(base64.b64decode(line).decode()) for line in answer.stdout.split()]
    except (OSError, ValueError, subprocess.SubprocessError):
        making = f'right-click the desktop, choose New > Shortcut, and give it: "{program}" {values["ARGUMENTS"]}'
        hint = making if wanted else "delete kitgen from the desktop and the Start menu"
        raise failure("shortcut", "Windows did not let kitgen change its shortcut", None, hint) from None
