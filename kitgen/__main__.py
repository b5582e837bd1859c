"""Starts the command line, for `kitgen` and for `python -m kitgen`."""

import gc
import os
import sys


def start() -> None:
    gc.disable()  # Collecting would slow the imports too.
    if not (sys.stdout and sys.stderr):  # Windows gives none to a program without a terminal.
        nowhere = open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123, SIM115 (it lasts as long as the program)
        sys.stdout, sys.stderr = sys.stdout or nowhere, sys.stderr or nowhere
    try:
        from kitgen.cli import run

        run()
    except KeyboardInterrupt:  # While the imports ran. Later, the command line takes it itself.
        print("\nStopped.", file=sys.stderr)
        sys.exit(130)


if __name__ == "__main__":
    start()
