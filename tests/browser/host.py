"""A file host that behaves like GitHub Pages, and can be told to misbehave."""

import gzip
import threading
import zlib
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from game.site.serve import content_type

PATH = "/memory-match/"
COMPRESSED = (".html", ".js", ".mjs", ".json", ".svg", ".txt", ".wasm", ".webmanifest", ".css")
compress = cache(lambda body: gzip.compress(body, 6))


class Host(ThreadingHTTPServer):
    """Serves `files` under a sub-path. `faults` maps part of a file's name to a Handler method."""

    request_queue_size = 64

    def __init__(self, files, compress=False):
        super().__init__(("127.0.0.1", 0), Handler)
        self.files, self.compress = files, compress
        self.faults = {}
        self.requests = []  # (name, bytes sent)
        self.release = threading.Event()  # lets stalled files through
        self.gone = False
        self.moved_to = None
        self.url = f"http://127.0.0.1:{self.server_port}{PATH}"
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self.gone = True
        self.release.set()
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self):
        self.name = urlsplit(self.path).path.removeprefix(PATH) or "index.html"
        faults = [fault for part, fault in self.server.faults.items() if part in self.name]
        if self.server.gone:  # on a connection that was kept alive
            self.close_connection = True
        elif self.path == "/favicon.ico":  # which browsers ask for beside a text file
            self.send_response(204)
            self.end_headers()
        elif self.server.moved_to:
            self.redirect(301, self.server.moved_to + self.path.removeprefix(PATH))
        elif self.name not in self.server.files:
            self.missing(b"")
        else:
            getattr(self, faults[0] if faults else "whole")(self.server.files[self.name])

    def whole(self, body):
        self.wfile.write(self.begin(body))

    def missing(self, _):
        self.send_error(404)

    def unavailable(self, _):
        self.send_error(503)

    def back_soon(self, _):
        """Sends every visitor to one page on the same host."""
        if self.name == "soon.html":
            self.as_html(b"")
        else:
            self.redirect(302, PATH + "soon.html")

    def redirect(self, status, address):
        self.send_response(status)
        self.send_header("Location", address)
        self.send_header("Content-Length", "0")
        self.end_headers()

    def scrambled(self, body):
        """Of the right length, with wrong bytes in the middle."""
        middle = len(body) // 2
        self.whole(body[:middle] + b"\xff" * 64 + body[middle + 64 :])

    def cut_short(self, body):
        """A broken upload: the response itself is complete, and so it is cached."""
        self.whole(body[: len(body) // 2])

    def dropped(self, body):
        self.wfile.write(self.begin(body)[: len(body) // 2])
        self.close_connection = True

    def as_html(self, _):
        """What a login wall or a catch-all route sends."""
        self.wfile.write(self.begin(b"<!doctype html><p>Please sign in", "text/html"))

    def mislabelled(self, body):
        self.wfile.write(self.begin(body, "text/plain"))

    def stalled(self, body):
        body = self.begin(body)
        self.wfile.write(body[: len(body) // 2])
        self.server.release.wait(60)
        self.wfile.write(body[len(body) // 2 :])

    def trickled(self, body):
        body = self.begin(body)
        sent = 0
        while not self.server.release.wait(0.02) and sent < len(body) // 2:
            sent += self.wfile.write(body[sent : sent + 2000])
        self.wfile.write(body[sent:])

    def begin(self, body, kind=None):
        tag = f'"{zlib.crc32(body)}"'
        unchanged = self.headers["If-None-Match"] == tag
        self.send_response(304 if unchanged else 200)
        if unchanged:
            body = b""
        else:
            if self.server.compress and self.name.endswith(COMPRESSED):
                body = compress(body)
                self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Type", kind or content_type(self.name.replace(".mjs", ".js")))
            self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.send_header("Vary", "Accept-Encoding")
        self.send_header("ETag", tag)
        self.end_headers()
        self.server.requests.append((self.name, len(body)))
        return body

    def log_message(self, *_):
        pass
