"""A static file server for this machine alone. It gzips, and sends no special headers."""

import gzip
import sys
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

# Not from `mimetypes`, which on Windows repeats whatever the registry says.
_COMPRESSED_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".py": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
_TYPES = _COMPRESSED_TYPES | {".png": "image/png", ".woff2": "font/woff2"}


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64
    cache_control = "no-cache"

    def __init__(self, site: Path, port: int = 0, base: str = "/") -> None:
        super().__init__(("127.0.0.1", port), Handler)
        self.site = site
        self.base = base
        self.url = f"http://127.0.0.1:{self.server_port}{base}"

    def locate(self, path: str) -> Path | None:
        if not path.startswith(self.base):
            return None
        site = self.site.resolve()
        try:
            file = (site / (path.removeprefix(self.base) or "index.html")).resolve()
            return file if file.is_relative_to(site) and file.is_file() else None
        except (OSError, ValueError):
            return None

    def deliver(self, handler: "Handler", body: bytes) -> None:
        handler.wfile.write(body)

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A tab that closes in mid-download is no fault.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class Handler(BaseHTTPRequestHandler):
    server: SiteServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        self.server.deliver(self, self._answer())

    def do_HEAD(self) -> None:
        self._answer()

    def log_message(self, format: str, *args: object) -> None:
        pass

    def _answer(self) -> bytes:
        """Send the headers, and return the body."""
        file = self.server.locate(urlsplit(self.path).path)
        if file is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        stat = file.stat()
        tag = f'W/"{stat.st_mtime_ns:x}-{stat.st_size:x}"'
        unchanged = self.headers["If-None-Match"] == tag
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        self.send_header("ETag", tag)
        self.send_header("Cache-Control", self.server.cache_control)
        body = b""
        if not unchanged:
            if file.suffix in _COMPRESSED_TYPES and "gzip" in self.headers.get(
                "Accept-Encoding", ""
            ):
                body = _gzipped(file.read_bytes())
                self.send_header("Content-Encoding", "gzip")
            else:
                body = file.read_bytes()
            self.send_header("Content-Type", _TYPES.get(file.suffix, "application/octet-stream"))
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return body


@lru_cache(maxsize=128)
def _gzipped(body: bytes) -> bytes:
    return gzip.compress(body, 6)
