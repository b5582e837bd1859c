"""What each address of the preview answers."""

import re
import secrets
import threading
from collections.abc import Callable
from pathlib import Path

from kitgen.preview.data.desk import Desk
from kitgen.preview.data.routes import data_routes
from kitgen.preview.decks.routes import deck_routes
from kitgen.preview.design.routes import design_routes
from kitgen.preview.design.studio import Studio
from kitgen.preview.exchange import Answer, Request, as_json
from kitgen.preview.live import Live
from kitgen.preview.printing.panel import Printer
from kitgen.preview.printing.routes import print_routes

# The page hears at least this often, so that it can tell a server that hangs from a game that has not changed.
_PULSE_SECONDS = 1
# A browser opens six connections to a host for all its tabs together. Tabs beyond these few are told to ask again.
_MOST_WAITING = 2
_WIDEST_IMAGE = 3000
_PAGE = Path(__file__).with_name("page")
_KINDS = {"html": "text/html", "css": "text/css", "js": "text/javascript"}


class Routes:
    """`run` tells this server from the one before it. `token` is known only to pages that may read the state."""

    def __init__(self, live: Live) -> None:
        self.live, self.printer = live, Printer(live)
        self.run, self.token = secrets.token_hex(4), secrets.token_hex(16)
        self._waiting = threading.Semaphore(_MOST_WAITING)
        self._table: dict[tuple[str, str], Callable[..., Answer]] = {
            ("GET", r"/(?:((?:[a-z]+/)?[a-z_]+)\.(css|js))?"): self._file,
            ("GET", r"/news"): self._news,
            ("GET", r"/image/(\w{16})-([1-9]\d{1,3})(-bleed)?\.png"): self._image,
            ("GET", r"/pdf/(\w+)\.pdf"): self._usual_pdf,
            ("GET", r"/print"): self._print,
            ("GET", r"/last/changes\.pdf"): lambda request: Answer(self.printer.last_swap_list(), "application/pdf"),
            ("GET", r"/print/(\w{16})/(\w+)\.pdf"): self._pdf,
            ("GET", r"/print/(\w{16})/(\w+)/([1-9]\d{0,5})-([1-9]\d{1,3})\.png"): self._sheet,
            ("GET", r"/charts"): lambda request: as_json(live.charts()),
            ("POST", r"/printed"): self._printed,
            ("POST", r"/dismiss"): lambda request: as_json(self.printer.dismiss(request.text("pdf"))),
            ("POST", r"/undo"): self._undo,
            **data_routes(Desk(live)),
            **print_routes(live),
            **deck_routes(live),
            **design_routes(Studio(live)),
        }

    def answer(self, request: Request) -> Answer:
        for (method, pattern), route in self._table.items():
            if method == request.method and (found := re.fullmatch(pattern, request.path, re.ASCII)):
                return route(request, *found.groups())
        return Answer(None)

    def _file(self, request: Request, name: str | None, ending: str | None) -> Answer:
        path = _PAGE / (f"{name}.{ending}" if name else "page.html")
        return Answer(path.read_bytes() if path.is_file() else None, f"{_KINDS[ending or 'html']}; charset=utf-8")

    def _news(self, request: Request) -> Answer:
        """The state if it is not the one that the page has; or else whether the server `waited` for one."""
        seen = (request.number("seen") or 0) if request.text("run") == self.run else 0
        may_wait = self._waiting.acquire(blocking=False)
        try:
            state = self.live.state(seen, _PULSE_SECONDS if may_wait else 0)
        finally:
            if may_wait:
                self._waiting.release()
        if state["tick"] == seen:
            return as_json({"waited": may_wait, "behind": self.live.is_behind})
        return as_json(state | {"run": self.run, "token": self.token, "behind": self.live.is_behind})

    def _image(self, request: Request, key: str, width: str, bleed: str | None) -> Answer:
        return Answer(self.live.image(key, min(int(width), _WIDEST_IMAGE), bool(bleed)), "image/png")

    def _usual_pdf(self, request: Request, part: str) -> Answer:
        return Answer(self.printer.usual_pdf(part), "application/pdf")

    def _print(self, request: Request) -> Answer:
        return as_json(self.printer.describe(request.query))

    def _pdf(self, request: Request, job: str, part: str) -> Answer:
        return Answer(self.printer.pdf(job, part), "application/pdf")

    def _sheet(self, request: Request, job: str, part: str, number: str, width: str) -> Answer:
        return Answer(self.printer.page_image(job, part, int(number), min(int(width), _WIDEST_IMAGE)), "image/png")

    def _printed(self, request: Request) -> Answer:
        return as_json(self.printer.record(request.text("pdf")))

    def _undo(self, request: Request) -> Answer:
        return as_json(self.printer.undo(request.text("lang"), request.text("recording")))
