"""Acknowledgements in arrival order, as MQTT demands, whatever the order of the results."""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

_REMEMBERED = 4096  # of the acknowledgements sent, which a cut may keep from the broker


@dataclass(slots=True)
class Receipt:
    packet_id: int
    fingerprint: int
    dated: float
    settled: bool = False
    slow: bool = False


class AckWindow:
    """The acknowledgements that are owed.

    The broker stops sending when its window is full. So that a slow question at the front cannot hold up
    the commands behind it, it is acknowledged before its result once half of the window is taken. The
    window is as large as we were told, or as the most that the broker has been seen to send.
    """

    def __init__(self, on_early: Callable[[], None]) -> None:
        self._on_early = on_early
        self._acknowledge: Callable[[int], None] | None = None
        self._crowded = 1
        self._peak = 0  # the most that were owed since `was_crowded`
        self._owed: deque[Receipt] = deque()
        self._sent: deque[Receipt] = deque(maxlen=_REMEMBERED)
        self._earlier: dict[int, Receipt] = {}

    @property
    def oldest_owed(self) -> float:
        """The date that was given for the first message in line."""
        return self._owed[0].dated if self._owed else math.inf

    def was_crowded(self) -> bool:
        """Whether half of the window has been taken since the last call."""
        peak, self._peak = self._peak, len(self._owed)
        return peak >= self._crowded

    def open(self, size: int, acknowledge: Callable[[int], None]) -> None:
        self._acknowledge, self._crowded = acknowledge, max(1, size // 2)

    def close(self) -> None:
        """An acknowledgement is good only on the connection that brought its message."""
        self._acknowledge = None
        self._earlier.update((receipt.packet_id, receipt) for receipt in (*self._sent, *self._owed))
        self._sent.clear()
        self._owed.clear()

    def owe(self, packet_id: int, fingerprint: int = 0, dated: float = math.inf) -> Receipt:
        self._earlier.pop(packet_id, None)
        self._add(receipt := Receipt(packet_id, fingerprint, dated))
        return receipt

    def reclaim(self, packet_id: int, fingerprint: int) -> bool:
        """Whether we took this redelivered message on an earlier connection. If so it is owed again."""
        receipt = self._earlier.pop(packet_id, None)
        if receipt is None or receipt.fingerprint != fingerprint:
            return False
        self._add(receipt)
        return True

    def settle(self, receipt: Receipt) -> None:
        receipt.settled = True
        self._release()

    def mark_slow(self, receipt: Receipt) -> None:
        receipt.slow = True
        self._release()

    def _add(self, receipt: Receipt) -> None:
        self._owed.append(receipt)
        if len(self._owed) > self._peak:
            self._peak = len(self._owed)
            self._crowded = max(self._crowded, self._peak // 2)
        self._release()

    def _release(self) -> None:
        owed, acknowledge = self._owed, self._acknowledge
        while acknowledge and owed and (owed[0].settled or (owed[0].slow and len(owed) >= self._crowded)):
            self._sent.append(receipt := owed.popleft())
            if not receipt.settled:
                self._on_early()
            acknowledge(receipt.packet_id)
