"""Runs a whole process, and measures it. Needs Linux or macOS."""

import os
import subprocess
import sys
import time
from typing import NamedTuple

TYPST = [sys.executable, "-c", "import sys, typst; typst.compile(sys.argv[1], output=sys.argv[2])"]
KITGEN = [sys.executable, "-m", "kitgen"]


class Run(NamedTuple):
    """Times are in seconds, and the peak of memory in MB."""

    cpu: float
    memory: float
    wall: float


def measure(command, **environment):
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, env=os.environ | environment)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {command[:5]}")
    memory = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    return Run(usage.ru_utime + usage.ru_stime, memory, time.perf_counter() - start)
