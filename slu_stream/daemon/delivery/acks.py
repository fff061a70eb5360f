"""Acknowledgements in arrival order, as MQTT demands, whatever the order of the results."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(slots=True)
class Receipt:
    packet_id: int
    settled: bool = False
    slow: bool = False


class AckWindow:
    """The acknowledgements owed on one connection.

    The broker stops sending when `size` are owed. So that a slow question at the front cannot hold up the
    commands behind it, it is acknowledged before its result once half of the window is taken.
    """

    def __init__(self, size: int, acknowledge: Callable[[int], None], on_early: Callable[[], None]) -> None:
        self._crowded = max(1, size // 2)
        self._acknowledge, self._on_early = acknowledge, on_early
        self._owed: deque[Receipt] = deque()

    def owe(self, packet_id: int) -> Receipt:
        self._owed.append(receipt := Receipt(packet_id))
        self._release()
        return receipt

    def settle(self, receipt: Receipt) -> None:
        receipt.settled = True
        self._release()

    def mark_slow(self, receipt: Receipt) -> None:
        receipt.slow = True
        self._release()

    def _release(self) -> None:
        owed = self._owed
        while owed and (owed[0].settled or (owed[0].slow and len(owed) >= self._crowded)):
            receipt = owed.popleft()
            if not receipt.settled:
                self._on_early()
            self._acknowledge(receipt.packet_id)
