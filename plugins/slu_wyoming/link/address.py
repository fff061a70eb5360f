"""Home Assistant's address and token, from the way that people type them.

No message repeats what was typed: the one may have been pasted in place of the other.
"""

import re
from typing import NamedTuple
from urllib.parse import urlsplit

from slu_stream import InputError

_DEFAULT_PORT = 8123
_SUPERVISOR_PATH = "/core"
_SCHEMES = {"http": "http", "ws": "http", "https": "https", "wss": "https"}
_HOST = re.compile(r"[\w-]{1,63}(\.[\w-]{1,63})*\.?|[0-9a-f:.]+(%\w+)?")
_EXAMPLE = "home_assistant: expected an address such as http://homeassistant.local:8123"


class Address(NamedTuple):
    url: str  # without a slash at its end

    @property
    def is_secure(self) -> bool:
        return self.url.startswith("https:")

    @property
    def websocket(self) -> str:
        through_supervisor = urlsplit(self.url).path == _SUPERVISOR_PATH
        return (
            "ws" + self.url.removeprefix("http") + ("/websocket" if through_supervisor else "/api/websocket")
        )


def read_address(typed: str) -> Address:
    """A bare host has Home Assistant's usual port. An address copied from a browser loses its page."""
    typed = typed.strip()
    is_bare = "://" not in typed
    try:
        parts = urlsplit(f"http://{typed}" if is_bare else typed)
        host, port = parts.hostname or "", parts.port
    except ValueError:
        raise InputError(_EXAMPLE) from None
    if parts.scheme not in _SCHEMES or not _HOST.fullmatch(host):
        raise InputError(_EXAMPLE)
    if "@" in parts.netloc:
        raise InputError("home_assistant: leave the user and password out; the token is the login")
    path = _SUPERVISOR_PATH if f"{parts.path}/".startswith(f"{_SUPERVISOR_PATH}/") else ""
    if port is None and is_bare and not path:
        port = _DEFAULT_PORT
    place = (f"[{host}]" if ":" in host else host) + (f":{port}" if port else "")
    return Address(f"{_SCHEMES[parts.scheme]}://{place}{path}")


def read_token(typed: str) -> str:
    token = typed.strip().removeprefix("Bearer ").strip()
    if not re.fullmatch(r"[!-~]+", token):
        raise InputError("token: expected a long-lived access token, on one line and without spaces")
    return token
