"""The HTTP server. Threads serve it, so a slow client costs the event loop nothing."""

import asyncio
import logging
import socket
import socketserver
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qsl, urlsplit

from slu_stream.daemon.bus.address import join_address, split_address
from slu_stream.daemon.monitor.access import Access, RefusalError
from slu_stream.daemon.monitor.routes import Monitored, Reply, Routes, is_private
from slu_stream.errors import InputError

log = logging.getLogger(__name__)

MAX_BODY_BYTES = 64 * 1024
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; img-src data:; base-uri 'none'; form-action 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_HEADERS_BY_STATUS = {
    HTTPStatus.UNAUTHORIZED: {"WWW-Authenticate": "Bearer"},
    HTTPStatus.TOO_MANY_REQUESTS: {"Retry-After": "1"},
}


class _Server(socketserver.ThreadingTCPServer):
    allow_reuse_address = daemon_threads = True
    request_queue_size = 64
    timeout = 0
    routes: Routes
    access: Access

    def __init__(self, host: str, port: int) -> None:
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        super().__init__((host, port), _Handler)

    def handle_error(self, request: object, client_address: object) -> None:
        """A client that hangs up is not worth a traceback."""


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    timeout = 10

    def do_GET(self) -> None:
        try:
            reply = self._reply()
        except RefusalError as refusal:
            reply = Reply(f"{refusal}\n".encode(errors="replace"), status=refusal.status)
        except OSError:
            raise
        except Exception:
            log.exception("an HTTP route failed")
            reply = Reply(b"the worker failed; see its log\n", status=HTTPStatus.INTERNAL_SERVER_ERROR)
        self.send_response(reply.status)
        self.send_header("Content-Type", f"{reply.content_type}; charset=utf-8")
        self.send_header("Content-Length", str(len(reply.body)))
        for name, value in (_HEADERS | _HEADERS_BY_STATUS.get(reply.status, {})).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(reply.body)

    do_HEAD = do_POST = do_DELETE = do_GET  # noqa: N815 - the names that http.server calls

    def _reply(self) -> Reply:
        try:
            url = urlsplit(self.path)
        except ValueError as error:
            raise RefusalError(HTTPStatus.BAD_REQUEST, "not a path") from error
        method, query = "GET" if self.command == "HEAD" else self.command, dict(parse_qsl(url.query))
        if not is_private(url.path):
            return self.server.routes.public(method, url.path, query)
        self.server.access.admit(self.headers)
        return self.server.routes.private(method, url.path, query, self._body() if method == "POST" else b"")

    def _body(self) -> bytes:
        length = str(self.headers.get("Content-Length", ""))
        if self.headers.get_content_type() != "application/json":  # which no other site's form can send
            raise RefusalError(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "Content-Type must be application/json")
        if not (length.isascii() and length.isdecimal()):
            raise RefusalError(HTTPStatus.LENGTH_REQUIRED, "Content-Length must be given")
        if float(length) > MAX_BODY_BYTES:
            raise RefusalError(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"the limit is {MAX_BODY_BYTES:,} bytes")
        return self.rfile.read(int(float(length)))

    def version_string(self) -> str:
        return "slu-stream"

    def log_message(self, format: str, *args: object) -> None:  # noqa: A002
        """Scrapes and probes would drown the log."""


@contextmanager
def http_routes(
    address: str, subject: Monitored, token: str | None = None, hosts: Iterable[str] = ()
) -> Iterator[str]:
    """Serve on HOST:PORT and yield the URL. Port 0 takes a free one."""
    host, port = split_address(address, "--http")
    try:
        server = _Server(host, port)
    except OSError as error:
        raise InputError(f"--http: cannot listen on {address}: {error.strerror}") from error
    with server:
        server.routes, server.access = Routes(subject), Access(str(server.server_address[0]), token, hosts)
        loop = asyncio.get_running_loop()
        loop.add_reader(server, server.handle_request)
        try:
            yield f"http://{join_address(host, server.server_address[1])}"
        finally:
            loop.remove_reader(server)
