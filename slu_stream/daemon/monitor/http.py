"""The read-only HTTP routes. Threads serve them, so a slow client costs the event loop nothing."""

import asyncio
import socket
import socketserver
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import Protocol, TypeVar
from urllib.parse import urlsplit

import msgspec

from slu_stream.daemon.bus.address import join_address, split_address
from slu_stream.daemon.monitor.metrics import Metrics
from slu_stream.errors import InputError

Value = TypeVar("Value")

_DASHBOARD = Path(__file__).with_name("dashboard")
_FILES = {
    "/": ("index.html", "text/html"),
    "/dashboard.css": ("dashboard.css", "text/css"),
    "/dashboard.js": ("dashboard.js", "text/javascript"),
    "/figures.js": ("figures.js", "text/javascript"),
}
_LOOP_PATIENCE = 10.0


class Monitored(Protocol):
    """The worker. Its methods are called on the event loop."""

    metrics: Metrics

    def liveness_problems(self) -> list[str]: ...

    def readiness_problems(self) -> list[str]: ...

    def status(self) -> dict[str, object]: ...


class _Server(socketserver.ThreadingTCPServer):
    allow_reuse_address = daemon_threads = True
    request_queue_size = 64
    timeout = 0

    def __init__(self, host: str, port: int, subject: Monitored) -> None:
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        self.subject, self.loop = subject, asyncio.get_running_loop()
        super().__init__((host, port), _Handler)

    def handle_error(self, request: object, client_address: object) -> None:
        """A client that hangs up is not worth a traceback."""

    def route(self, path: str) -> tuple[int, str, bytes]:
        if path == "/metrics":
            return 200, "text/plain; version=0.0.4", self.subject.metrics.exposition()
        if path in _FILES:
            return 200, _FILES[path][1], (_DASHBOARD / _FILES[path][0]).read_bytes()
        if path == "/status":
            return 200, "application/json", msgspec.json.encode(self._on_loop(self.subject.status))
        if probe := {
            "/healthz": self.subject.liveness_problems,
            "/readyz": self.subject.readiness_problems,
        }.get(path):
            problems = self._on_loop(probe)
            return (
                503 if problems else 200,
                "text/plain",
                "".join(f"{p}\n" for p in problems or ["ok"]).encode(),
            )
        return 404, "text/plain", b"not found\n"

    def _on_loop(self, read: Callable[[], Value]) -> Value:
        async def call() -> Value:
            return read()

        return asyncio.run_coroutine_threadsafe(call(), self.loop).result(_LOOP_PATIENCE)


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    timeout = 10

    def do_GET(self) -> None:
        code, content_type, body = self.server.route(urlsplit(self.path).path)
        self.send_response(code)
        self.send_header("Content-Type", f"{content_type}; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-store")
        self.send_header("Content-Security-Policy", "default-src 'self'; img-src data:")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    do_HEAD = do_GET  # noqa: N815 - the name that http.server calls

    def version_string(self) -> str:
        return "slu-stream"

    def log_message(self, format: str, *args: object) -> None:  # noqa: A002
        """Scrapes and probes would drown the log."""


@contextmanager
def http_routes(address: str, subject: Monitored) -> Iterator[str]:
    """Serve on HOST:PORT and yield the URL. Port 0 takes a free one."""
    host, port = split_address(address, "--http")
    try:
        server = _Server(host, port, subject)
    except OSError as error:
        raise InputError(f"--http: cannot listen on {address}: {error.strerror}") from error
    with server:
        server.loop.add_reader(server, server.handle_request)
        try:
            yield f"http://{join_address(host, server.server_address[1])}"
        finally:
            server.loop.remove_reader(server)
