"""Shows a folder's next state all at once while its files are replaced one by one."""

import ctypes
import os
import shutil
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

_HERE = -100  # AT_FDCWD
_EXCHANGE = 2  # RENAME_EXCHANGE on Linux, and RENAME_SWAP on macOS


def exchange(one: Path, other: Path) -> bool:
    """Swaps two folders in one step. False where the system or the disk cannot."""
    library, names = None if sys.platform == "win32" else ctypes.CDLL(None), (bytes(one), bytes(other))
    if swap := getattr(library, "renameat2", None):
        return swap(_HERE, names[0], _HERE, names[1], _EXCHANGE) == 0
    swap = getattr(library, "renamex_np", None)
    return swap is not None and swap(*names, _EXCHANGE) == 0


def _spare(folder: Path) -> Path:
    return folder.with_name(f".{folder.name}.kitgen")


def discard_spare(folder: Path) -> None:
    """It holds only links to files that are in the folder too, or that have been replaced there."""
    shutil.rmtree(_spare(folder), ignore_errors=True)


@contextmanager
def standing_in(folder: Path, new: Mapping[str, Path]) -> Iterator[Path]:
    """Puts a linked copy that has the `new` files in the folder's place, and yields where the real one now is.

    The real one comes back afterwards, so a terminal or file window that is open in it stays there.
    """
    folder = folder.resolve()
    spare, identity = _spare(folder), folder.stat()
    try:
        try:
            shutil.copytree(folder, spare, symlinks=True, copy_function=os.link)
            for name, path in new.items():
                (spare / name).unlink(missing_ok=True)
                (spare / name).hardlink_to(path)
            swapped = exchange(folder, spare)
        except OSError:
            swapped = False
        yield spare if swapped else folder
    finally:
        if not os.path.samestat(folder.stat(), identity):
            exchange(folder, spare)
        discard_spare(folder)
