"""What the preview answers with or without a game: the page's files, its news, and Start."""

import threading
from pathlib import Path

from kitgen.preview.exchange import Answer, Request, Table, answer_from, as_json
from kitgen.preview.start.routes import start_routes
from kitgen.preview.visits import Visit, Visits

# The page hears at least this often, so that it can tell a server that hangs from a game that has not changed.
_PULSE_SECONDS = 1
# A browser opens six connections to a host for all its tabs together. Tabs beyond these few are told to ask again.
_MOST_WAITING = 2
_PAGE = Path(__file__).with_name("page")
_KINDS = {"html": "text/html", "css": "text/css", "js": "text/javascript"}


class Front:
    def __init__(self, visits: Visits) -> None:
        self.visits = visits
        self._waiting = threading.Semaphore(_MOST_WAITING)
        self._table: Table = {
            ("GET", r"/(?:((?:[a-z]+/)?[a-z_]+)\.(css|js))?"): _file,
            ("GET", r"/news"): self._news,
            **start_routes(visits),
        }

    def answer(self, request: Request, visit: Visit) -> Answer:
        """`visit` is the one whose token the request was checked against."""
        with self.visits.working():
            answer = answer_from(self._table, request)
            return visit.routes.answer(request) if answer.body is None and visit.routes else answer

    def _news(self, request: Request) -> Answer:
        """The state if it is not the one that the page has; or else whether the server `waited` for one."""
        visit = self.visits.now
        seen = (request.number("seen") or 0) if request.text("run") == visit.run else 0
        may_wait = self._waiting.acquire(blocking=False)
        try:
            state = visit.state(seen, _PULSE_SECONDS if may_wait else 0)
        finally:
            if may_wait:
                self._waiting.release()
        pulse = {"behind": bool(visit.live and visit.live.is_behind), "doing": self.visits.doing}
        if state["tick"] == seen:
            return as_json(pulse | {"waited": may_wait})
        return as_json(
            state
            | pulse
            | {"run": visit.run, "token": visit.token, "game": visit.name, "by_icon": not self.visits.command}
        )


def _file(request: Request, name: str | None, ending: str | None) -> Answer:
    path = _PAGE / (f"{name}.{ending}" if name else "page.html")
    return Answer(path.read_bytes() if path.is_file() else None, f"{_KINDS[ending or 'html']}; charset=utf-8")
