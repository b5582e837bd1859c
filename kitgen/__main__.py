"""Starts the command line, for `kitgen` and for `python -m kitgen`."""

import gc
import sys


def start() -> None:
    gc.disable()  # Collecting would slow the imports too.
    try:
        from kitgen.cli import run

        run()
    except KeyboardInterrupt:  # While the imports ran. Later, the command line takes it itself.
        print("\nStopped.", file=sys.stderr)
        sys.exit(130)


if __name__ == "__main__":
    start()
