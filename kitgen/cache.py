"""Keeps the results of slow work in the user's cache folder. Losing any of it only costs time."""

import atexit
import hashlib
import os
import re
import shutil
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

MOST_BYTES = 1_000_000_000
_OURS = re.compile(r"[0-9a-f]{32}(\.\w+)?")
# Where the cache folder cannot be written, a temporary one serves until the program ends.
_SPARE: dict[Path, Path] = {}


def key(*parts: object) -> str:
    """Names a result by all that it depends on, which always includes kitgen's own code."""
    return hashlib.blake2s(ascii((_code(), parts)).encode(), digest_size=16).hexdigest()


def stamp(path: Path | str) -> tuple[int, ...]:
    """Changes when the file does. Empty where there is no such file."""
    try:
        status = os.stat(path)  # noqa: PTH116 (making a Path takes longer than this)
    except OSError:
        return ()
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino


def load(name: str) -> bytes | None:
    """None for a result that is missing or damaged."""
    for folder in _folders():
        with suppress(OSError):
            stored = (folder / name).read_bytes()
            data = stored[4:]
            if stored[:4] == _checksum(name, data):
                with suppress(OSError):
                    os.utime(folder / name)  # `trim` removes what has gone unused for longest.
                return data
    return None


def store(name: str, data: bytes) -> None:
    folder = _folder()
    with suppress(OSError):
        _write(folder, name, data)
        return
    with suppress(OSError):
        if folder not in _SPARE:
            spare = tempfile.mkdtemp(prefix="kitgen-")
            atexit.register(shutil.rmtree, spare, ignore_errors=True)
            _SPARE.setdefault(folder, Path(spare))
        _write(_SPARE[folder], name, data)


def trim() -> None:
    """Brings the cache back under its size limit. It touches no file that kitgen did not name."""
    for folder in _folders():
        with suppress(OSError):
            room = MOST_BYTES
            for _, size, path in sorted(_entries(folder), reverse=True):
                room -= size
                if room < 0:
                    with suppress(OSError):
                        Path(path).unlink()


def _entries(folder: Path) -> Iterator[tuple[int, int, str]]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if _OURS.fullmatch(entry.name):
                with suppress(OSError):  # Another build may be trimming too.
                    status = entry.stat()
                    yield status.st_mtime_ns, max(status.st_size, 4096), entry.path  # A small file takes a whole block.


def _write(folder: Path, name: str, data: bytes) -> None:
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    aside = folder / f"{name}.{os.urandom(4).hex()}"
    try:
        aside.write_bytes(_checksum(name, data) + data)
        aside.replace(folder / name)
    finally:
        aside.unlink(missing_ok=True)


def _checksum(name: str, data: bytes) -> bytes:
    return zlib.crc32(data, zlib.crc32(name.encode())).to_bytes(4)


def _folders() -> list[Path]:
    folder = _folder()
    return [folder, _SPARE[folder]] if folder in _SPARE else [folder]


def _folder() -> Path:
    return Path(os.environ.get("KITGEN_CACHE_DIR") or _usual_folder(), "pictures")


@cache
def _usual_folder() -> str:
    import platformdirs

    return platformdirs.user_cache_dir("kitgen", appauthor=False)


@cache
def _code() -> str:
    files = (f"{at}/{name}" for at, _, names in os.walk(Path(__file__).parent) for name in names if name[-3:] == ".py")
    stamps = sorted(map(stamp, files))
    return hashlib.blake2s(ascii(stamps).encode()).hexdigest()
