"""Where a broker is, and how to prove who we are to it."""

import ssl
import string
from dataclasses import dataclass, field
from urllib.parse import quote, unquote, urlsplit

from slu_stream.daemon.settings import Settings, reveal
from slu_stream.errors import InputError

_PORTS = {"mqtt": 1883, "tcp": 1883, "mqtts": 8883, "ssl": 8883, "ws": 80, "wss": 443}
_SECURE = ("mqtts", "ssl", "wss")
_FORMS = "mqtt://HOST:PORT or mqtts://HOST:PORT, or ws://HOST:PORT/PATH or wss://HOST:PORT/PATH"


@dataclass(frozen=True, slots=True)
class Broker:
    host: str
    port: int
    tls: ssl.SSLContext | None = None
    username: str | None = None
    password: str | None = field(default=None, repr=False)
    websocket_path: str | None = field(default=None, repr=False)
    """With its query, which may hold a token."""

    def __str__(self) -> str:
        scheme = ("ws" if self.websocket_path else "mqtt") + ("s" if self.tls else "")
        return (
            f"{scheme}://{join_address(self.host, self.port)}{(self.websocket_path or '').partition('?')[0]}"
        )


def find_broker(settings: Settings) -> Broker:
    """The broker that the settings name, with passwords and certificates as they are on disk now."""
    url = settings.broker or settings.embedded_broker
    try:
        parts = urlsplit(url if "://" in url else f"mqtt://{url}")
        host, port = parts.hostname, parts.port or _PORTS[parts.scheme]
        if not host or parts.scheme not in _PORTS:
            raise ValueError
    except (ValueError, KeyError):  # the URL may hold a password, so it is not repeated
        raise InputError(f"--broker: expected {_FORMS}") from None
    secure = parts.scheme in _SECURE
    if not secure and (settings.tls_ca or settings.tls_certificate):
        raise InputError("--broker: TLS files are set, so the URL must start with mqtts:// or wss://")
    username = settings.username or unquote(parts.username or "") or None
    password = reveal(settings.password, settings.password_file) or unquote(parts.password or "") or None
    if password and not username:
        raise InputError("a broker password is set, but no username")
    path = (parts.path or "/mqtt") + (f"?{parts.query}" if parts.query else "")
    path = quote(path, safe=string.punctuation)  # it goes into an HTTP request line
    tls = _tls_context(settings) if secure else None
    return Broker(host, port, tls, username, password, path if parts.scheme in ("ws", "wss") else None)


def split_address(address: str, setting: str) -> tuple[str, int]:
    """HOST:PORT to listen on. Without a host it is loopback."""
    host, _, port = address.rpartition(":")
    if not (port.isascii() and port.isdigit()) or int(port) > 65_535 or "/" in host:
        raise InputError(f"{setting}: expected HOST:PORT, not {address!r}")
    return host.strip("[]") or "127.0.0.1", int(port)


def join_address(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def _tls_context(settings: Settings) -> ssl.SSLContext:
    try:
        context = ssl.create_default_context(cafile=settings.tls_ca)
    except OSError as error:
        raise InputError(f"{settings.tls_ca}: no CA certificate: {error.strerror}") from error
    if settings.tls_ca:  # Python 3.13 demands a keyUsage of authorities, which Mosquitto's recipe leaves out
        context.verify_flags &= ~ssl.VERIFY_X509_STRICT
    if settings.tls_certificate:
        try:  # an empty passphrase, or OpenSSL would ask for one on the terminal
            context.load_cert_chain(settings.tls_certificate, settings.tls_key, password="")
        except OSError as error:
            files = f"{settings.tls_certificate}, {settings.tls_key or 'no tls_key'}"
            raise InputError(f"{files}: not a certificate and its plain key: {error.strerror}") from error
    return context
