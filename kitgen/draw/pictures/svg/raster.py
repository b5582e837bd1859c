"""Draws a vetted SVG with resvg.

resvg runs in programs of its own. Inside this one it would hold up every other thread, and a drawing that runs away
with time or memory could not be stopped.
"""

import atexit
import base64
import io
import os
import pickle
import re
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path

from PIL import Image

from kitgen import limits
from kitgen.diagnostics import Invalid, failure
from kitgen.draw import frame
from kitgen.draw.frame import POINTS_IN_A_PIXEL, FilledPath, Picture, Rect
from kitgen.draw.pictures.decode import decoded, is_jpeg

_EMBEDDED = re.compile(r'(?<= href="data:)image/\w+;base64,([^"]*)')


def drawn(picture: Picture, size: tuple[int, int], color: str | None, recolor: str | None) -> Image.Image:
    """In RGBA. `recolor` only decides which shapes are drawn; it is for the caller to paint them."""
    image = frame.Image(Rect(0, 0, 1, 1), picture, False, False, color, recolor and recolor[:7])
    if outline := image.outline:
        box, body = "1 1", "".join(map(_as_svg, outline))
    else:
        box = f"{picture.width / POINTS_IN_A_PIXEL} {picture.height / POINTS_IN_A_PIXEL}"
        body = _EMBEDDED.sub(_in_srgb, picture.source or "")
    ink = color if color and picture.takes_color else "#000000"
    # Stretched to whole pixels, so that no edge is left half transparent. Images are smoothed as browsers do it, in
    # half the time of resvg's own way.
    source = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}" viewBox="0 0 {box}" '
        f'preserveAspectRatio="none" color="{ink}" style="image-rendering:smooth">{body}</svg>'
    )
    if all(isinstance(font, Path) for font in picture.fonts):
        return _run(source, [str(font) for font in picture.fonts])
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:  # resvg takes fonts only as files.
        files = [font if isinstance(font, Path) else Path(folder, f"{n}.ttf") for n, font in enumerate(picture.fonts)]
        for file, font in zip(files, picture.fonts, strict=True):
            if isinstance(font, bytes):
                file.write_bytes(font)
        return _run(source, [str(file) for file in files])


def _as_svg(path: FilledPath) -> str:
    steps = (
        f"{'C' if len(step) == 6 else 'L' if number else 'M'}{' '.join(map(str, step))}"
        for contour in path.contours
        for number, step in enumerate(contour)
    )
    return f'<path fill="{path.color}" fill-rule="{"evenodd" if path.even_odd else "nonzero"}" d="{"".join(steps)}"/>'


def _in_srgb(embedded: re.Match[str]) -> str:
    """resvg knows nothing of colour profiles, and passes over a damaged image in silence."""
    data, result = base64.b64decode(embedded[1]), io.BytesIO()
    kind = "jpeg" if is_jpeg(data) else "png"
    next(decoded(data, [None])).save(result, kind, quality=95, subsampling=0, compress_level=1, icc_profile=None)
    return f"image/{kind};base64,{base64.b64encode(result.getvalue()).decode()}"


class _Worker:
    def __init__(self) -> None:
        # -P and the path as sent keep the current folder, which may be a stranger's game, from being imported.
        command = [sys.executable, "-P", str(Path(__file__).with_name("worker.py"))]
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
            cwd=Path(__file__).parent, creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )  # fmt: skip
        self.owner = os.getpid()
        _RUNNING.add(self)
        if self.ask(([path for path in sys.path if Path(path).is_absolute()], limits.SVG_MEMORY)) is None:
            raise OSError("it did not start")

    def ask(self, request: object) -> bytes | None:
        """None where resvg refuses, crashes or takes too long."""
        assert self.process.stdin and self.process.stdout
        # Except on Windows, the program times its own work, and this timer is only for one that hangs.
        timer = threading.Timer(limits.SVG_SECONDS * (1 if sys.platform == "win32" else 30), self.process.kill)
        timer.daemon = True
        timer.start()
        answer = None
        try:
            with suppress(OSError, EOFError, ValueError, pickle.UnpicklingError):
                pickle.dump(request, self.process.stdin)
                self.process.stdin.flush()
                answer = pickle.load(self.process.stdout)
        finally:
            timer.cancel()
            if answer is None:
                self.end()
        return answer

    def end(self) -> None:
        _RUNNING.discard(self)
        self.process.kill()
        with suppress(OSError, ValueError), self.process:  # Leaving the block closes its pipes.
            pass


_RUNNING: set[_Worker] = set()
_IDLE: list[_Worker] = []


def _run(source: str, fonts: list[str]) -> Image.Image:
    worker = _idle_worker()
    options = {"dpi": 96, "skip_system_fonts": True, "font_files": [os.path.realpath(font) for font in fonts]}
    png = worker.ask((source, options | {"languages": ["en"]}, limits.SVG_SECONDS))
    if png is None:
        message = f"kitgen cannot draw it within the limit of {limits.SVG_SECONDS} seconds and its share of memory"
        raise Invalid(message, "make it simpler, or save it as a PNG", "bad-art")
    _IDLE.append(worker)
    return Image.open(io.BytesIO(png), formats=("PNG",)).convert("RGBA")


def _idle_worker() -> _Worker:
    with suppress(IndexError):
        while True:
            worker = _IDLE.pop()
            if worker.owner == os.getpid() and worker.process.poll() is None:  # A fork must not share its parent's.
                return worker
    try:
        return _Worker()
    except OSError as error:
        hint = "install kitgen again, or save the SVG as a PNG"
        raise failure("bad-art", f"kitgen cannot run resvg, which draws SVG: {error}", None, hint) from None


def _end_workers() -> None:
    for worker in list(_RUNNING):
        if worker.owner == os.getpid():
            worker.end()


atexit.register(_end_workers)
