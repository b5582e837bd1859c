"""Lets a second click on the icon find the preview that the first one started."""

import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress

from filelock import FileLock, Timeout

from kitgen.commands.calibrate import user_folder
from kitgen.preview.server import Preview

_PATIENCE_SECONDS = 20


@contextmanager
def only_one(make: Callable[[], Preview]) -> Iterator[Preview | int]:
    """Gives a new server, or else the port of the one that runs.

    A server holds a lock while it listens, and the system lets go of that however the program ends. So its note is
    believed only while the lock is held, and whatever has the port of an old note is never spoken to.
    """
    folder = user_folder()
    note = folder / "running.txt"
    with ExitStack() as serving, ExitStack() as holding:
        port, is_ours = None, False
        with ExitStack() as deciding:  # Of two quick clicks, the second waits here until the first has its note.
            with suppress(OSError):  # Where there are no locks, each click starts a preview of its own.
                folder.mkdir(parents=True, exist_ok=True)
                deciding.enter_context(FileLock(folder / "starting.lock", _PATIENCE_SECONDS, fallback_to_soft=False))
                try:
                    holding.enter_context(FileLock(folder / "running.lock", 0, fallback_to_soft=False))
                except Timeout:
                    port = int(text) if re.fullmatch(rb"[0-9]{1,5}", text := note.read_bytes()) else None
                else:
                    note.unlink(missing_ok=True)
                    is_ours = True
            found = port or serving.enter_context(make())
            if is_ours and isinstance(found, Preview):
                with suppress(OSError):
                    note.write_text(str(found.port), "ascii")
        yield found
