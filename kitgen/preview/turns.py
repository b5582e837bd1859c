"""Who may draw. Reading a large game takes a second or more, and a designer who drags an element must not wait."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from time import monotonic, sleep
from typing import TypeVar

from kitgen.progress import counting

T = TypeVar("T")
# After an edit, the next one often follows at once.
_QUIET_SECONDS = 0.5
_LOOK_SECONDS = 0.005


class Turns:
    """`lock` must be held to lay out or draw: fonts and PDFium may each be used by one thread at a time."""

    def __init__(self) -> None:
        self.lock = threading.RLock()
        self._urgent: list[object] = []
        self._quiet_from = 0.0

    @contextmanager
    def first(self) -> Iterator[None]:
        """Holds the lock, which a reading gives up at its next pause."""
        self._urgent.append(ticket := object())
        try:
            with self.lock:
                yield
        finally:
            self._urgent.remove(ticket)

    def expect_more(self, more: bool = True) -> None:
        self._quiet_from = monotonic() + _QUIET_SECONDS * more

    def wait(self) -> None:
        while self._urgent or monotonic() < self._quiet_from:
            sleep(_LOOK_SECONDS)

    def pause(self) -> None:
        """For a reading, which holds the lock once."""
        if self._urgent:
            self.lock.release()
            try:
                self.wait()
            finally:
                self.lock.acquire()

    def with_pauses(self, label: str, items: Sequence[T]) -> Iterator[T]:
        for item in counting(label, items):
            self.pause()
            yield item
