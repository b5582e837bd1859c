"""Work says which step it is at, and whoever watches shows that once the work has taken a while."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from time import monotonic
from typing import TypeVar

T = TypeVar("T")
PATIENCE_SECONDS = 1
_LOOK_SECONDS = 0.1


class Step:
    def __init__(self, label: str, total: int = 0) -> None:
        self.label, self.done, self.total, self.since = label, 0, total, monotonic()

    def __str__(self) -> str:
        return f"{self.label}: {self.done:,} of {self.total:,}" if self.total > 1 else f"{self.label}…"


class Work:
    """One thread's steps, each inside the one before. Any other thread may look at them."""

    def __init__(self) -> None:
        self.restart()

    def restart(self) -> None:
        self.since, self.steps = monotonic(), list[Step]()

    @property
    def slow_step(self) -> Step | None:
        """The innermost that has lasted long enough to read. None while the work is young, and between steps."""
        now, steps = monotonic(), self.steps.copy()
        if not steps or now - self.since < PATIENCE_SECONDS:
            return None
        return next((step for step in reversed(steps) if now - step.since >= _LOOK_SECONDS), steps[0])


_work: ContextVar[Work | None] = ContextVar("work", default=None)


@contextmanager
def doing(label: str, total: int = 0) -> Iterator[Step]:
    work, step = _work.get(), Step(label, total)
    steps = work.steps if work else []
    depth = len(steps)
    steps.append(step)
    try:
        yield step
    finally:
        if step in steps:  # With it goes any loop inside it that an error has left.
            del steps[depth:]


def counting(label: str, items: Sequence[T]) -> Iterator[T]:
    with doing(label, len(items)) as step:
        for item in items:
            yield item
            step.done += 1


@contextmanager
def watched(work: Work) -> Iterator[None]:
    """This thread's steps go into `work`."""
    before = _work.set(work)
    try:
        yield
    finally:
        _work.reset(before)


@contextmanager
def often(look: Callable[[], None]) -> Iterator[None]:
    """Calls it from another thread, since a single step may take long."""
    over = threading.Event()

    def keep_looking() -> None:
        while not over.wait(_LOOK_SECONDS):
            look()

    thread = threading.Thread(target=keep_looking, daemon=True)
    thread.start()
    try:
        yield
    finally:
        over.set()
        thread.join()
