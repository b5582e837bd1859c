"""A stand-in for Google Sheets at 127.0.0.1. While it runs, every name leads to it, so no other host can be reached."""

import io
import os
import socket
import ssl
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import TCPServer

import openpyxl
import trustme

LINK = "https://docs.google.com/spreadsheets/d/1AbC_def-GHIjklMNOpqrSTUvwxYZ"
FILES = "doc-0s-4c-sheets.googleusercontent.com"


def workbook(**tabs):
    """Each tab is given as lines of comma-separated cells."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, text in tabs.items():
        sheet = book.create_sheet(name)
        for line in text.splitlines():
            sheet.append(line.split(","))
    book.save(data := io.BytesIO())
    return data.getvalue()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(f"{self.headers['Host']}{self.path}")
        if self.headers["Host"] != FILES:
            return self.send(307, Location=self.server.redirect)
        with suppress(OSError):
            self.server.answer(self) if callable(self.server.answer) else self.send(200, self.server.answer)
        return None

    def send(self, status, body=b"", **headers):
        self.send_response(status)
        for name, value in {"Content_Length": len(body), **headers}.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *details):
        pass


class _Server(ThreadingHTTPServer):
    server_bind = TCPServer.server_bind


@contextmanager
def stand_in(monkeypatch, folder):
    """`answer` is a workbook, or a function of the request. `asked` has the addresses, and `looked_up` the hosts."""
    authority, context, cert = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), folder / "authority.pem"
    authority.issue_cert("docs.google.com", FILES).configure_cert(context)
    authority.cert_pem.write_to_path(cert)
    with _Server(("127.0.0.1", 0), _Handler) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        server.asked, server.looked_up, server.redirect = [], set(), f"https://{FILES}/export/abc"
        server.answer = workbook(Cards="Name,Text\nImp,Bite.")

        def look_up(host, port, *details, **more):
            if host != "127.0.0.1":
                server.looked_up.add((host, port))
                port = server.server_address[1]
            return [(socket.AF_INET, socket.SOCK_STREAM, 0, "", ("127.0.0.1", port))]

        monkeypatch.setattr(socket, "getaddrinfo", look_up)
        monkeypatch.setenv("SSL_CERT_FILE", str(cert))
        for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
            monkeypatch.delenv(name)
        monkeypatch.setenv("no_proxy", "*")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
