"""Locks, whole-file writes, and a plain message for whatever stops a write."""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from kitgen.diagnostics import Place, failure
from kitgen.read.source.files import shown

_HINTS = {
    errno.ENOSPC: "free some space on the disk, and try again",
    errno.EACCES: "if it is open in a PDF viewer, close it; else check that you may write there",
    errno.EPERM: "if it is open in a PDF viewer, close it; else check that you may write there",
    errno.EBUSY: "close it in the program that has it open",
}
# What network drives without locks answer.
_NO_LOCKS = (errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP, errno.EINVAL)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns a failure to write at or below `path` into a problem."""
    try:
        yield
    except OSError as error:
        hint = _HINTS.get(error.errno or 0, "choose another folder with -o, or move what is in the way")
        message = f"cannot write here: {error.strerror or error}; what was there before is unchanged"
        raise failure("write", message, Place(shown(path)), hint) from None


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Waits for other kitgens. The system lets go of the lock if this one is killed."""
    from filelock import FileLock

    with ExitStack() as stack:
        try:
            # The other kind of lock is a file's mere presence, which could outlast a killed build.
            stack.enter_context(FileLock(path, fallback_to_soft=False))
        except OSError as error:
            if error.errno not in _NO_LOCKS:
                raise
        yield


def write_whole(path: Path, data: bytes) -> None:
    """The file is either as it was or all new, whenever the process or the machine stops."""
    with writing(path), drafted(path, data) as draft:
        draft.replace(path)


@contextmanager
def drafted(path: Path, data: bytes) -> Iterator[Path]:
    """A finished file beside `path`, with its permissions, that can take its place."""
    draft = path.with_name(f".{path.name}.{os.getpid()}-{time.monotonic_ns()}")
    try:
        with draft.open("xb") as file:
            if sys.platform != "win32":  # There the only one is "read-only", which would keep the draft for ever.
                with suppress(OSError):  # The file may be new, and some drives have no permissions.
                    draft.chmod(path.stat().st_mode & 0o777)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        yield draft
    finally:
        draft.unlink(missing_ok=True)
