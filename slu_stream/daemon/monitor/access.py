"""Who may use the routes that show what people said."""

import hmac
import ipaddress
import socket
import threading
import time
from collections.abc import Iterable
from email.message import Message
from http import HTTPStatus
from urllib.parse import urlsplit

from slu_stream.errors import InputError

SHORTEST_TOKEN = 16
_BURST, _PER_SECOND = 20, 5.0
_FORWARDING = ("Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP")
_NO_TOKEN = "beyond loopback this needs a token: give the worker the setting http_token or http_token_file"


class RefusalError(Exception):
    def __init__(self, status: HTTPStatus, message: str) -> None:
        super().__init__(message)
        self.status = status


class Access:
    """`address` is the one that the server has bound, and `hosts` are further names for it."""

    def __init__(self, address: str, token: str | None, hosts: Iterable[str] = ()) -> None:
        if token is not None and not (
            len(token) >= SHORTEST_TOKEN and all("!" <= each <= "~" for each in token)
        ):
            raise InputError(
                f"http_token: expected {SHORTEST_TOKEN} or more ASCII characters, without spaces"
            )
        self._token, self._is_local = token, _is_loopback(address)
        own = socket.gethostname().lower()
        self._names = {"localhost", own, f"{own.partition('.')[0]}.local", *map(str.lower, hosts)}
        self._allowance, self._topped_up, self._lock = float(_BURST), time.monotonic(), threading.Lock()

    def admit(self, headers: Message) -> None:
        """Raises RefusalError. Only an admitted request counts, so no stranger can use up the rate."""
        host = self._check_origin(headers)
        if self._token:
            scheme, _, offered = str(headers.get("Authorization", "")).partition(" ")
            is_right = hmac.compare_digest(offered.strip().encode(errors="replace"), self._token.encode())
            if scheme.lower() != "bearer" or not is_right:
                verdict = "that is not" if scheme.lower() == "bearer" else "this needs"
                raise RefusalError(HTTPStatus.UNAUTHORIZED, f"{verdict} the worker's http_token")
        elif not (self._is_local and _is_loopback(host)) or any(name in headers for name in _FORWARDING):
            raise RefusalError(HTTPStatus.FORBIDDEN, _NO_TOKEN)
        self._spend()

    def _check_origin(self, headers: Message) -> str:
        """The host's name. Any site can point a name of its own at this machine, but not an address."""
        authority = str(headers.get("Host", "")).lower()
        try:
            host = urlsplit(f"//{authority}").hostname or ""
        except ValueError:
            host = ""
        if host not in self._names and _address(host) is None:
            raise RefusalError(HTTPStatus.FORBIDDEN, "this host name is not in the worker's http_hosts")
        origin = str(headers.get("Origin", f"http://{authority}")).lower()
        is_own = headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")
        if not is_own or origin not in (f"http://{authority}", f"https://{authority}"):
            raise RefusalError(HTTPStatus.FORBIDDEN, "only the worker's own page may ask this")
        return host

    def _spend(self) -> None:
        with self._lock:
            now = time.monotonic()
            self._allowance = min(self._allowance + (now - self._topped_up) * _PER_SECOND, _BURST)
            self._topped_up = now
            if self._allowance < 1:
                raise RefusalError(HTTPStatus.TOO_MANY_REQUESTS, f"at most {_PER_SECOND:.0f} a second")
            self._allowance -= 1


def _address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def _is_loopback(host: str) -> bool:
    address = _address(host)
    return address.is_loopback if address else host == "localhost"
