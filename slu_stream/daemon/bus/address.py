"""Where a broker is, and how to prove who we are to it."""

import ssl
from dataclasses import dataclass, field
from urllib.parse import unquote, urlsplit

from slu_stream.daemon.settings import Settings, reveal
from slu_stream.errors import InputError

_PORTS = {"mqtt": 1883, "tcp": 1883, "mqtts": 8883, "ssl": 8883}


@dataclass(frozen=True, slots=True)
class Broker:
    host: str
    port: int
    tls: ssl.SSLContext | None = None
    username: str | None = None
    password: str | None = field(default=None, repr=False)

    def __str__(self) -> str:
        return f"{'mqtts' if self.tls else 'mqtt'}://{join_address(self.host, self.port)}"


def find_broker(settings: Settings) -> Broker:
    """The broker that the settings name, with passwords and certificates as they are on disk now."""
    url = settings.broker or settings.embedded_broker
    try:
        parts = urlsplit(url if "://" in url else f"mqtt://{url}")
        host, port = parts.hostname, parts.port or _PORTS[parts.scheme]
        if not host or parts.scheme not in _PORTS:
            raise ValueError
    except (ValueError, KeyError):  # the URL may hold a password, so it is not repeated
        raise InputError("--broker: expected mqtt://HOST:PORT or mqtts://HOST:PORT") from None
    secure = _PORTS[parts.scheme] == _PORTS["mqtts"]
    if not secure and (settings.tls_ca or settings.tls_certificate):
        raise InputError("--broker: TLS files are set, so the URL must start with mqtts://")
    username = settings.username or unquote(parts.username or "") or None
    password = reveal(settings.password, settings.password_file) or unquote(parts.password or "") or None
    if password and not username:
        raise InputError("a broker password is set, but no username")
    return Broker(host, port, _tls_context(settings) if secure else None, username, password)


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
    if settings.tls_certificate:
        try:  # an empty passphrase, or OpenSSL would ask for one on the terminal
            context.load_cert_chain(settings.tls_certificate, settings.tls_key, password="")
        except OSError as error:
            files = f"{settings.tls_certificate}, {settings.tls_key or 'no tls_key'}"
            raise InputError(f"{files}: not a certificate and its plain key: {error.strerror}") from error
    return context
