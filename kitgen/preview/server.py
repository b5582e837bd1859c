"""Serves the preview, and nothing else, to this computer alone."""

import json
import re
import sys
import threading
import time
from collections.abc import Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from typing import Any, Self

from kitgen.diagnostics import KitgenError, failure
from kitgen.preview.live import Live

USUAL_PORT = 8765
_POLL_SECONDS = 0.1
_PATIENCE_SECONDS = 20
_STATIC = {
    "/": ("page.html", "text/html"),
    "/page.css": ("page.css", "text/css"),
    "/page.js": ("page.js", "text/javascript"),
}
_POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'"


class Preview(ThreadingHTTPServer):
    """Serves from entering the `with` block until leaving it. A busy port gives way to any free one."""

    # On Windows this would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 64

    def __init__(self, game: str, options: Mapping[str, Any], port: int | None = None) -> None:
        self.live = Live(game, options)
        for wanted in (USUAL_PORT if port is None else port, 0):
            try:
                super().__init__(("127.0.0.1", wanted), _Handler)
                break
            except OSError as error:
                if not wanted:
                    raise failure(
                        "port",
                        f"cannot listen on this computer: {error.strerror}",
                        None,
                        "check your firewall",
                    ) from None
        self.port = self.server_address[1]
        self.url = f"http://127.0.0.1:{self.port}/"

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # HTTPServer's own would look the host's name up on the network.

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(_POLL_SECONDS,), daemon=True).start()
        return self

    def __exit__(self, *details: object) -> None:
        self.shutdown()
        self.server_close()

    def watch(self) -> None:
        while True:
            time.sleep(_POLL_SECONDS)
            self.live.poll()

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A browser drops requests whenever it scrolls on.
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: Preview

    def do_GET(self) -> None:
        live, port = self.server.live, self.server.port
        # A web page can point its own name at this computer; its Host header gives that away.
        if self.headers.get("Host", "").lower() not in (f"127.0.0.1:{port}", f"localhost:{port}"):
            return self._send(b"This preview answers at 127.0.0.1 only.", status=HTTPStatus.FORBIDDEN)
        try:
            if self.path in _STATIC:
                name, kind = _STATIC[self.path]
                return self._send(Path(__file__).with_name(name).read_bytes(), f"{kind}; charset=utf-8")
            if found := re.fullmatch(r"/state(?:\?seen=(\d{1,9}))?", self.path):
                return self._send(
                    json.dumps(live.state(int(found[1] or 0), _PATIENCE_SECONDS)).encode(), "application/json"
                )
            if found := re.fullmatch(r"/image/(\w{16})-([1-9]\d{1,3})(-bleed)?\.png", self.path):
                return self._send(live.image(found[1], min(int(found[2]), 3000), bool(found[3])), "image/png")
            if found := re.fullmatch(r"/pdf/(\w+)\.pdf", self.path):
                return self._send(live.pdf(found[1]), "application/pdf")
        except KitgenError as error:
            return self._send(f"Fix these first:\n\n{error}".encode(errors="replace"), status=HTTPStatus.CONFLICT)
        return self._send(None)

    def _send(
        self, body: bytes | None, kind: str = "text/plain; charset=utf-8", status: HTTPStatus = HTTPStatus.OK
    ) -> None:
        if body is None:
            body, kind, status = b"Not found.", "text/plain", HTTPStatus.NOT_FOUND
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-store")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.send_header("Cross-Origin-Resource-Policy", "same-origin")
        if kind != "application/pdf":  # Browsers' PDF viewers do not start under such a policy.
            self.send_header("Content-Security-Policy", _POLICY)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not worth a line each."""
