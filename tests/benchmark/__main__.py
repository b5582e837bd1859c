"""Times kitgen against Typst, as whole processes run in turn: `python -m tests.benchmark [ROW ...]`."""

import compileall
import os
import platform
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

import kitgen
from tests.benchmark.rows import FURTHER, USUAL

ROWS = USUAL | FURTHER


def report(name):
    """Prints its rows, and yields the work that falls short."""
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        os.environ["KITGEN_CACHE_DIR"] = f"{scratch}/cache"
        for row in ROWS[name]():
            ours, theirs = (getattr(run, row.measure.lower()) for run in (row.ours, row.theirs))
            figures = f"{ours:.2f} s | {row.ours.memory:,.0f} MB | {row.peer} | {theirs:.2f} s | {ours / theirs:.2f}"
            print(f"| {row.work} | {row.measure} | {figures} | {row.reach} |", flush=True)
            if ours / theirs > row.reach or row.ours.memory > row.most_memory:
                yield f"{row.work} ({name})"


def main(names):
    if set(names) - ROWS.keys():
        return f"The rows are: {', '.join(ROWS)}"
    compileall.compile_dir(Path(kitgen.__file__).parent, quiet=1)  # As installing it does.
    print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores\n")
    print("| Work | Measure | Time | Memory | Against | Its time | Ratio | Reach |\n|---|---|--:|--:|---|--:|--:|--:|")
    missed = [work for name in names for work in report(name)]
    print(f"\nMissed: {'; '.join(missed)}" if missed else "\nAll are reached.")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or USUAL))
