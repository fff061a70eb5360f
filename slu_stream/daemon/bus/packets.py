"""Messages as the rest of the worker sees them, whatever the MQTT library and version."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

KEEPALIVE_SECONDS = 10


@dataclass(slots=True)
class Incoming:
    topic: str
    payload: bytes
    qos: int = 1
    packet_id: int = 0
    retained: bool = False
    redelivered: bool = False
    response_topic: str | None = None
    correlation: bytes | None = None
    expires_in: int | None = None


@dataclass(slots=True)
class Outgoing:
    topic: str
    payload: bytes
    qos: int = 1
    retain: bool = False
    correlation: bytes | None = None
    expires_in: int | None = None
    deadline: float = math.inf
    """The Unix time past which it is not sent, but refused as `LATE`."""


@dataclass(frozen=True, slots=True)
class ConnectOptions:
    """What a client says of itself on connecting."""

    client_id: str
    version_5: bool = True
    session_seconds: int = 0
    receive_maximum: int = 65_535
    will: Outgoing | None = None


@dataclass(frozen=True, slots=True)
class Grants:
    """What the broker's CONNACK allows. Under MQTT 3.1.1 it tells only `resumed`."""

    resumed: bool = False
    receive_maximum: int | None = None
    packet_bytes: int = 2**28 - 1
    qos: int = 2
    retain: bool = True
    wildcards: bool = True
    shared: bool = True
    keepalive: int = KEEPALIVE_SECONDS
    session_seconds: int | None = None
    """None: as long as was asked for."""


Confirmed = Callable[[str | None], None]
"""Told None once the broker has a message, or else the reason why it did not get or take it."""

LATE = "its deadline passed before it could be sent"


class Link(Protocol):
    """What delivery needs of a connection."""

    def send(self, message: Outgoing, confirmed: Confirmed) -> None: ...

    def acknowledge(self, packet_id: int) -> None: ...
