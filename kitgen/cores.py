"""Spreads work over the computer's cores, keeping its order and bounding its memory."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from queue import SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future

T = TypeVar("T")
R = TypeVar("R")

# Pixels being worked on at once. Each takes about eight bytes, with its copies.
_PIXELS_AT_ONCE = 24_000_000


def on_every_core(work: Callable[[T], R], items: Iterable[T], pixels: Callable[[T], float]) -> Iterator[R]:
    """Like `map`, on threads: Pillow and zlib let other threads run while they work."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    if cores == 1:
        yield from map(work, items)
        return
    from concurrent.futures import Future

    line: SimpleQueue[tuple[Future[R], T] | None] = SimpleQueue()
    started: deque[tuple[Future[R], float]] = deque()
    threads = 0
    try:
        for item in items:
            size = pixels(item)
            # A few wait in line, so that one slow item does not leave the other cores idle.
            while started and (len(started) >= 4 * cores or size + sum(s for _, s in started) > _PIXELS_AT_ONCE):
                yield started.popleft()[0].result()
            started.append((Future(), size))
            line.put((started[-1][0], item))
            if threads < min(cores, len(started)):
                # Unlike a ThreadPoolExecutor's threads, these do not make Ctrl-C wait for a slow drawing.
                Thread(target=_serve, args=(work, line), daemon=True).start()
                threads += 1
        while started:
            yield started.popleft()[0].result()
    finally:
        for future, _ in started:
            future.cancel()
        for _ in range(threads):
            line.put(None)


def _serve(work: Callable[[T], R], line: "SimpleQueue[tuple[Future[R], T] | None]") -> None:
    for future, item in iter(line.get, None):
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(work(item))
            except BaseException as error:
                future.set_exception(error)
