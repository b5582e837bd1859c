"""Prepares pictures on a spare core while the cards are still being laid out, which keeps only one core busy."""

import warnings
from collections.abc import Callable, Iterable
from contextlib import suppress
from queue import SimpleQueue
from threading import Event, Thread
from typing import TypeVar

from kitgen.diagnostics import KitgenError
from kitgen.draw.frame import Frame, Picture
from kitgen.draw.pictures.prepare import Wanted, bitmap, wanted_by
from kitgen.make.render.pdf import PRINT_DPI

T = TypeVar("T")


def with_head_start(cards: Iterable[T], frame_of: Callable[[T], Frame]) -> list[T]:
    """`list(cards)`. Meanwhile it only fills the cache: a picture that it does not reach is prepared as ever."""
    line, is_over = SimpleQueue[Wanted | None](), Event()

    def work() -> None:
        while (wanted := line.get()) and not is_over.is_set():
            with suppress(KitgenError):  # It is found again, and reported then.
                bitmap(wanted)

    done, seen, thread = list[T](), set[Picture](), Thread(target=work, daemon=True)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="PIL")
        thread.start()
        try:
            for card in cards:
                done.append(card)
                for wanted in wanted_by([frame_of(card)], PRINT_DPI):
                    # A drawing may take very long, and the end of the layout would wait for it.
                    if wanted.picture not in seen and not wanted.picture.is_drawing:
                        seen.add(wanted.picture)
                        line.put(wanted)
        finally:
            is_over.set()
            line.put(None)
            thread.join()
    return done
