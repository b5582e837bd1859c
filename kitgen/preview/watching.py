"""Waits until a game's files may have changed."""

import threading
from collections.abc import Callable, Iterator
from contextlib import suppress

from kitgen.preview.snapshot.files import Watched

# Network and cloud drives may tell of no change, so the files are looked at this often in any case.
_LOOK_ANYWAY_MS = 500


def wakings(watched: Callable[[], Watched], stop: threading.Event) -> Iterator[None]:
    """Yields whenever the files are worth a look. Only their stamps say whether they were saved."""
    from watchfiles import watch

    while not stop.is_set():
        folders = watched().folders()
        # A folder may be gone or hold a name that is not text, and the system may have no more watches to give.
        with suppress(OSError, RuntimeError, ValueError):
            for _ in watch(
                *folders, recursive=watched().is_whole, watch_filter=None, ignore_permission_denied=True,
                step=10, debounce=40, rust_timeout=_LOOK_ANYWAY_MS, yield_on_timeout=True, stop_event=stop,
            ):  # fmt: skip
                yield
                if watched().folders() != folders:
                    break
        if not stop.wait(_LOOK_ANYWAY_MS / 1000 * (watched().folders() == folders)):
            yield
