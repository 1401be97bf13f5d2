"""A web server for this computer alone. It holds the site in memory, and never reads a file."""

import contextlib
import mimetypes
import secrets
import socketserver
import sys
from collections.abc import Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import quote, unquote

LOOPBACK = "127.0.0.1"

# The system's own table lacks some of these, and on Windows any program can change it.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".wasm": "application/wasm",
    ".csv": "text/csv; charset=utf-8",
    ".ics": "text/calendar; charset=utf-8",
    ".xml": "application/xml",
    ".webp": "image/webp",
}

_VERSION = "camp-version"
_RELOADER = """<script>
setInterval(async () => {
  const version = await fetch("/%s").then((answer) => answer.text(), () => null);
  const isWriting = /[/]desk[/]|[/](play|story)[.]html/.test(location.pathname);
  if (version && version !== "%s" && !isWriting) location.reload();
}, 400);
</script></body>"""


class Preview(socketserver.ThreadingTCPServer):
    daemon_threads = True
    allow_reuse_address = sys.platform != "win32"  # where it would share a port that is in use

    def __init__(self, port: int, files: Mapping[str, bytes]) -> None:
        super().__init__((LOOPBACK, port), _Handler)
        self.show(files)

    def show(self, files: Mapping[str, bytes]) -> None:
        """Serve these files from now on. Open pages notice, and load themselves again."""
        self.site = files, secrets.token_hex(8)

    @property
    def address(self) -> str:
        return f"http://{LOOPBACK}:{self.server_address[1]}/"


class _Handler(BaseHTTPRequestHandler):
    server: Preview

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # a browser hangs up on a page that it has left
            super().handle()

    def do_GET(self) -> None:
        files, version = self.server.site
        path = unquote(self.path.partition("?")[0]).removeprefix("/")
        if not path or path.endswith("/"):
            path += "index.html"
        # Another site's page could reach this port through a name of its own.
        if self.headers.get("Host", "").lower().partition(":")[0] not in (LOOPBACK, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN, explain=f"Open {self.server.address}")
        elif path == _VERSION:
            self._send(HTTPStatus.OK, "Content-Type", "text/plain", version.encode())
        elif path in files:
            kind = _TYPES.get(PurePosixPath(path).suffix) or mimetypes.guess_type(path)[0]
            content = files[path]
            if path.endswith(".html"):
                content = content.replace(b"</body>", (_RELOADER % (_VERSION, version)).encode())
            self._send(HTTPStatus.OK, "Content-Type", kind or "text/plain", content)
        elif f"{path}/index.html" in files:
            self._send(HTTPStatus.FOUND, "Location", f"/{quote(path)}/", b"")
        else:
            self.send_error(HTTPStatus.NOT_FOUND, explain="The site has no such page")

    do_HEAD = do_GET  # noqa: N815

    def log_message(self, format: str, *args: Any) -> None:
        """Log nothing, as the terminal is for the build's problems."""

    def _send(self, status: HTTPStatus, header: str, value: str, content: bytes) -> None:
        self.send_response(status)
        self.send_header(header, value)
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)
