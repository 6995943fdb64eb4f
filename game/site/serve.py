"""Serves the site from memory, building it again when a reload finds a source changed."""

import errno
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path, PurePosixPath

from game.site import sources
from game.site.build import build
from game.site.errors import SiteError
from game.site.files import Files

# `mimetypes` is not used, because its answers on Windows depend on the registry.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


def content_type(name: str) -> str:
    return TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")


class _Server(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # On Windows it would share a port that is busy.
    request_queue_size = 64  # The page asks for all of its files at once.

    def __init__(
        self, host: str, port: int, decks: Path | None, title: str, choose_first: bool
    ) -> None:
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        super().__init__((host, port), _Handler)
        self._decks, self._build = (
            decks,
            partial(build, fresh=True, decks=decks, title=title, choose_first=choose_first),
        )
        self.site: Files = {}
        self._built_from: int | None = None
        self._building = threading.Lock()

    def refresh(self) -> None:
        with self._building:
            if (fingerprint := sources.fingerprint(self._decks)) != self._built_from:
                self.site = self._build()
                self._built_from = fingerprint


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def do_GET(self) -> None:
        name = self.path.partition("?")[0].removeprefix("/") or "index.html"
        try:
            if name == "index.html":
                self.server.refresh()
        except SiteError as error:
            print(error, file=sys.stderr)
            self._send(HTTPStatus.INTERNAL_SERVER_ERROR, "error.txt", str(error).encode())
        else:
            if name in self.server.site:
                self._send(HTTPStatus.OK, name, self.server.site[name])
            else:
                self._send(HTTPStatus.NOT_FOUND, "error.txt", b"Not found")

    do_HEAD = do_GET

    def handle(self) -> None:
        with suppress(ConnectionError):  # The tab was closed or reloaded.
            super().handle()

    def _send(self, status: HTTPStatus, name: str, body: bytes) -> None:
        self.send_response(status)
        self.send_header("Content-Type", content_type(name))
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-cache")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """Log nothing."""


def serve(
    host: str, port: int, open_browser: bool, decks: Path | None, title: str, choose_first: bool
) -> None:
    try:
        server = _Server(host, port, decks, title, choose_first)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise SiteError(f"Port {port} is already in use. Choose another with --port.") from None
        raise SiteError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None
    except TypeError:  # This is how `socket` refuses a name that it cannot encode.
        raise SiteError(f"Cannot listen on {host}: it is not a host name.") from None
    with server:
        server.refresh()
        name = "localhost" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
        url = f"http://{name}:{server.server_port}/"
        print(f"{title} is at {url} (Ctrl+C stops it)", flush=True)
        if open_browser:  # This takes a thread, because opening a text browser would block.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.serve_forever()
