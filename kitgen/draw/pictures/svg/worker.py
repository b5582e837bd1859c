"""The program that runs resvg for `raster.py`: it answers each request on its input with a PNG, or with None."""

import os
import pickle
import signal
import sys


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for kitgen, which then ends this program.
    requests, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.path[:], most_bytes = pickle.load(requests)
    if sys.platform == "linux":
        import resource

        if resource.getrlimit(resource.RLIMIT_AS)[1] == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_AS, (most_bytes, most_bytes))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    import resvg_py

    answer: bytes | None = b""  # The first answer says that the program is ready.
    while True:
        pickle.dump(answer, answers)
        answers.flush()
        try:
            source, options, seconds = pickle.load(requests)
        except EOFError:
            os._exit(0)
        if sys.platform != "win32":  # Ends this program. It counts only its own work, so a busy computer is no matter.
            signal.setitimer(signal.ITIMER_PROF, seconds)
        try:
            answer = resvg_py.svg_to_bytes(source, **options)
        except ValueError:
            answer = None


if __name__ == "__main__":
    serve()
