"""Runs a whole process, and measures it. Needs Linux or macOS."""

import subprocess
import sys
from statistics import median
from typing import NamedTuple

# Linux counts a parent's memory in its child's peak. So each command is started by a small process, which reports.
_STARTER = """import os, sys, time
start = time.perf_counter()
quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet), 0)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss, time.perf_counter() - start)
sys.exit(bool(status))"""


class Run(NamedTuple):
    """Times are in seconds, and the peak of memory in MB."""

    cpu: float
    memory: float
    wall: float


def kitgen(*arguments):
    return _measure("-m", "kitgen", *arguments)


def typst(source, output, **options):
    return _measure("-c", f"import typst; typst.compile({source!r}, output={output!r}, **{options!r})")


def _measure(*arguments):
    report = subprocess.check_output([sys.executable, "-c", _STARTER, sys.executable, *arguments])
    cpu, peak, wall = map(float, report.split())
    return Run(cpu, megabytes(peak), wall)


def megabytes(peak):
    return peak / 1e6 * (1 if sys.platform == "darwin" else 1024)


def medians(rounds, one_round):
    """`one_round` runs some commands in turn, so that a busy spell of the computer meets them all."""
    runs = zip(*(one_round() for _ in range(rounds)), strict=True)
    return [Run(*map(median, zip(*own, strict=True))) for own in runs]
