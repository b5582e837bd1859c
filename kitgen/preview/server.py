"""Serves the preview, and nothing else, to this computer alone."""

import math
import re
import secrets
import sys
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from typing import Any, Self
from urllib.parse import parse_qs

from kitgen import limits
from kitgen.diagnostics import KitgenError, failure
from kitgen.preview.exchange import Answer, Request, as_json
from kitgen.preview.front import Front
from kitgen.preview.live import Live
from kitgen.preview.snapshot.hints import for_the_page
from kitgen.preview.snapshot.messages import message
from kitgen.preview.visits import Visit, Visits
from kitgen.preview.watching import wakings

USUAL_PORT = 8765
_REST_SECONDS = 3
_LOOK_SECONDS = 0.5  # On Windows, a wait without end would not hear Ctrl-C.
_POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"


def address(port: int) -> str:
    return f"http://127.0.0.1:{port}/"


class Preview(ThreadingHTTPServer):
    """Serves from entering the `with` block until leaving it. A busy port gives way to any free one.

    With no `game`, the page shows Start. `command` is for the page to say how to start it again.
    `home` stands for the current folder, where that means nothing.
    """

    # On Windows this would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 64

    def __init__(
        self, game: str | None, options: Mapping[str, object], port: int | None = None,
        command: Callable[[str | None, Sequence[str]], str] | None = None, home: Path | None = None,
    ) -> None:  # fmt: skip
        self.visits = Visits(game, options, home or Path.cwd())
        self.front = Front(self.visits)
        for wanted in (USUAL_PORT if port is None else port, 0):
            try:
                super().__init__(("127.0.0.1", wanted), _Handler)
                break
            except OSError as error:
                if not wanted:
                    reason = f"cannot listen on this computer: {error.strerror}"
                    raise failure("port", reason, None, "check your firewall") from None
        self.port = self.server_address[1]
        self.url = address(self.port)
        if command:
            # An open page finds a new server only at the same port.
            same_port = [] if self.port == (USUAL_PORT if port is None else port) else ["--port", str(self.port)]
            self.visits.tell_how_to_start(lambda game: command(game, same_port))

    @property
    def live(self) -> Live:
        """Of the game that is open now."""
        assert self.visits.now.live
        return self.visits.now.live

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # HTTPServer's own would look the host's name up on the network.

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.1,), daemon=True).start()
        return self

    def __exit__(self, *details: object) -> None:
        self.visits.close()
        self.shutdown()
        self.server_close()

    def watch(self, at_rest: Callable[[], object] = lambda: None) -> None:
        """Follows the files until it is closed. `at_rest` is called once whenever the saves have paused."""
        while not self.visits.is_closed:
            visit = self.visits.now
            if visit.live:
                self._follow(visit, visit.live, at_rest)
            else:
                visit.over.wait(_LOOK_SECONDS)

    def _follow(self, visit: Visit, live: Live, at_rest: Callable[[], object]) -> None:
        visit.remember()
        resting_from = time.monotonic() + _REST_SECONDS
        for _ in wakings(lambda: live.snapshot.watched, visit.over):
            if self.visits.is_closed:
                return
            with self.visits.working():
                if live.poll():
                    resting_from = time.monotonic() + _REST_SECONDS
            visit.remember()
            if time.monotonic() > resting_from:
                resting_from = math.inf
                at_rest()

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A browser drops requests whenever it scrolls on.
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: Preview
    timeout = 60

    def do_GET(self) -> None:
        self._answer(b"", self.server.visits.now) if self._is_ours() else self._refuse()

    def do_POST(self) -> None:
        """Another site can neither read the token nor send a header of its own."""
        token = self.headers.get("X-Kitgen-Token", "").encode()
        length = self.headers.get("Content-Length", "0")
        visit = self.server.visits.now
        if not (self._is_ours() and secrets.compare_digest(token, visit.token.encode())):
            return self._refuse()
        if not re.fullmatch(r"[0-9]{1,12}", length):
            return self._send(Answer(b"This request has no length."), HTTPStatus.BAD_REQUEST)
        # Each route refuses what is too long for it. The rest is still taken, or the browser would not show the answer.
        most = limits.UPLOAD_BYTES if re.match(r"/\w+/upload\?", self.path) else limits.DECK_LIST_BYTES
        body = self.rfile.read(min(int(length), most + 1))
        left = int(length) - len(body)
        while left > 0 and (dropped := self.rfile.read(min(left, 65536))):
            left -= len(dropped)
        return self._answer(body, visit)

    def _is_ours(self) -> bool:
        """A web page can point its own name at this computer; its Host header gives that away."""
        hosts = (f"127.0.0.1:{self.server.port}", f"localhost:{self.server.port}")
        host, origin = self.headers.get("Host", "").lower(), self.headers.get("Origin")
        is_foreign = self.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
        is_link = self.command == "GET" and self.headers.get("Sec-Fetch-Dest") == "document"
        return host in hosts and origin in (None, f"http://{host}") and (is_link or not is_foreign)

    def _refuse(self) -> None:
        self._send(Answer(b"This preview answers only its own page, at 127.0.0.1."), HTTPStatus.FORBIDDEN)

    def _answer(self, body: bytes, visit: Visit) -> None:
        path, _, query = self.path.partition("?")
        try:
            answer = self.server.front.answer(Request(self.command, path, parse_qs(query, True), body), visit)
        except KitgenError as error:
            if self.headers.get("Accept") == "application/json":
                answer = as_json({"problems": [message(problem) for problem in error.problems]})
            else:
                told = KitgenError(*map(for_the_page, error.problems))
                answer = Answer(f"Fix these first:\n\n{told}".encode(errors="replace"))
            return self._send(answer, HTTPStatus.CONFLICT)
        return self._send(Answer(b"Not found."), HTTPStatus.NOT_FOUND) if answer.body is None else self._send(answer)

    def _send(self, answer: Answer, status: HTTPStatus = HTTPStatus.OK) -> None:
        body = answer.body or b""
        self.send_response(status)
        self.send_header("Content-Type", answer.kind)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-store")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.send_header("Cross-Origin-Resource-Policy", "same-origin")
        if answer.kind != "application/pdf":  # Browsers' PDF viewers do not start under such a policy.
            self.send_header("Content-Security-Policy", _POLICY)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """Requests are not worth a line each."""
