"""From a message to its result, and only then its acknowledgement."""

import asyncio
import logging
import math
import time
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from slu_stream.daemon.bus.packets import LATE, Incoming, Link, Outgoing
from slu_stream.daemon.bus.topics import Topics
from slu_stream.daemon.delivery.acks import AckWindow, Receipt
from slu_stream.daemon.delivery.decoding import Decoded, RequestDecoder
from slu_stream.daemon.delivery.freshness import Freshness, deadline
from slu_stream.daemon.delivery.journal import Journal
from slu_stream.daemon.engine.jobs import EXPIRED, Job
from slu_stream.daemon.monitor.metrics import Metrics
from slu_stream.files import content_id
from slu_stream.messages import Encoding, Request, decode, encode
from slu_stream.results import Result

log = logging.getLogger(__name__)

MAX_UNCONFIRMED_BYTES = 32 * 1024 * 1024
MOST_SENDS = 5
_BOOKKEEPING_BYTES = 1024
_FATAL = "this request has brought the worker down before, and is not tried again"


class JobSink(Protocol):
    @property
    def model_id(self) -> str: ...

    def submit(self, job: Job) -> None: ...


@dataclass(slots=True, eq=False)
class _Delivery:
    """A message that is owed a result."""

    arrived: float
    dated: float
    """How early it may have reached the broker."""
    topic: str
    qos: int
    correlation: bytes | None
    receipt: Receipt | None
    expires_at: float
    """By the request's Message Expiry Interval."""
    encoding: Encoding = "json"
    deadline: float = math.inf
    sends: int = 0
    size: int = 0


class Relay:
    """Outlives connections: a result that one could not carry goes out on the next."""

    def __init__(
        self, topics: Topics, engine: JobSink, freshness: Freshness, journal: Journal, metrics: Metrics
    ) -> None:
        self.topics, self.freshness = topics, freshness
        self.idle = asyncio.Event()
        """Set while nothing is owed."""
        self.idle.set()
        self._engine, self.journal, self._metrics = engine, journal, metrics
        self._link: Link | None = None
        self.window = AckWindow(metrics.early_acks.inc)
        self._decoder = RequestDecoder()
        self._closed = False
        self._in_hand = 0
        self._unconfirmed: dict[_Delivery, Result] = {}
        self._unconfirmed_bytes = 0

    def attach(self, link: Link, window_size: int) -> None:
        self._link = link
        self.window.open(window_size, link.acknowledge)
        for delivery, result in list(self._unconfirmed.items()):
            if delivery.sends < MOST_SENDS:
                self._publish(delivery, result)
            else:  # it may be the very thing that the broker hangs up on
                self._confirmed(delivery, "the connection ended each time that it was sent")

    def detach(self) -> None:
        self._link = None
        self.window.close()

    def close(self) -> None:
        """Take no more. What arrives now stays unacknowledged, for the broker to deliver again."""
        self._closed = True

    def ignore(self, message: Incoming) -> None:
        if message.qos and not self._closed:
            self.window.settle(self.window.owe(message.packet_id))

    def receive(self, message: Incoming) -> None:
        if self._closed:
            return
        site = self.topics.site(message.topic)
        if site is None or message.retained:
            reason = "retained" if message.retained else "foreign_topic"
            log.warning("ignored a request", extra={"topic": message.topic, "reason": reason})
            self._metrics.unanswered(reason)
            self.ignore(message)
            return
        if not message.qos and self._unconfirmed_bytes > MAX_UNCONFIRMED_BYTES:
            self._metrics.unanswered("broker_behind")  # QoS 0 has no flow control to hold it back
            return
        fingerprint = hash((site, message.payload))
        if message.redelivered and self.window.reclaim(message.packet_id, fingerprint):
            return  # its result is on the way, and a second might fire the command twice
        dated = self.freshness.arrival()
        receipt = self.window.owe(message.packet_id, fingerprint, dated) if message.qos else None
        topic, qos = self.topics.result(site), min(message.qos, 1)
        expires_at = math.inf if message.expires_in is None else time.time() + message.expires_in
        delivery = _Delivery(time.perf_counter(), dated, topic, qos, message.correlation, receipt, expires_at)
        self._in_hand += 1
        self.idle.clear()
        self._take(message, site, delivery)

    def _take(self, message: Incoming, site: str, delivery: _Delivery) -> None:
        # A message that comes again may be why we went down, so the journal watches it, by itself.
        suspect = content_id(message.payload) if message.redelivered else None
        work = partial(self._decode, message.payload, suspect)
        route = partial(self._route, message, site, delivery, suspect)
        if suspect:
            self._decoder.finish()
            route(work())
        else:
            self._decoder.submit(site, len(message.payload), work, route)

    def _route(
        self, message: Incoming, site: str, delivery: _Delivery, suspect: str | None, decoded: Decoded
    ) -> None:
        request, delivery.encoding = decoded
        self._metrics.stage("decode", time.perf_counter() - delivery.arrived)
        response_topic = message.response_topic
        if response_topic is not None and self.topics.allows_response(response_topic):
            delivery.topic = response_topic
        elif response_topic is not None:
            why = f"a response topic must be under {self.topics.response_prefix}, but not request/ or status/"
            request = Result.failure("bad_request", why, id=request.id, context=request.context)
        elif isinstance(request, Request) and not request.final:
            delivery.topic = self.topics.partial(site)

        if isinstance(request, Result):
            self._finish(delivery, request)
        elif suspect and self.journal.is_fatal(suspect):
            log.error("refused a request that crashed the worker", extra={"payload_id": suspect})
            self._finish(delivery, Result.failure("internal", _FATAL, id=request.id, context=request.context))
        else:
            by_age = deadline(self.freshness.max_age, delivery.dated, request.sent_at, time.time())
            delivery.deadline = min(by_age, delivery.expires_at)
            job = Job(request, site, len(message.payload), delivery.deadline, partial(self._finish, delivery))
            if delivery.receipt:
                job.on_slow = partial(self.window.mark_slow, delivery.receipt)
            if suspect:
                job.quarantine = partial(self.journal.handling, suspect)
            self._engine.submit(job)

    def _decode(self, payload: bytes, suspect: str | None) -> Decoded:
        try:
            if suspect is None:
                return decode(payload)
            if self.journal.is_fatal(record := f"{suspect}-decoding"):
                return Result.failure("internal", _FATAL), "json"
            with self.journal.handling(record):
                return decode(payload)
        except Exception:  # it would end the connection, and the message would come again
            log.exception("decoding failed")
            return Result.failure("internal", "decoding failed"), "json"

    def _finish(self, delivery: _Delivery, result: Result | None) -> None:
        if result is None:
            self._metrics.unanswered("superseded")
            self._settle(delivery)
            return
        self._unconfirmed[delivery] = result
        self._publish(delivery, result)

    def _publish(self, delivery: _Delivery, result: Result) -> None:
        if self._link is None:
            return
        if result.status != "error" and time.time() > delivery.deadline:
            result = Result.failure("expired", EXPIRED, id=result.id, context=result.context)
        result.model = result.model or self._engine.model_id
        try:
            payload = encode(result, delivery.encoding)
        except (TypeError, ValueError, OverflowError):
            log.exception("encoding failed")
            result = Result.failure("internal", "the result could not be encoded", id=result.id)
            payload = encode(result, delivery.encoding)
        if not delivery.sends:
            self._metrics.count(result, time.perf_counter() - delivery.arrived)
            delivery.size = len(payload) + _BOOKKEEPING_BYTES
            self._unconfirmed_bytes += delivery.size
        delivery.sends += 1
        message = Outgoing(delivery.topic, payload, delivery.qos, correlation=delivery.correlation)
        if result.status != "error":
            message.deadline = delivery.deadline
            if delivery.expires_at < math.inf:  # its sender would rather have no result than a late one
                message.expires_in = max(1, math.ceil(delivery.deadline - time.time()))
        self._link.send(message, partial(self._confirmed, delivery))

    def _confirmed(self, delivery: _Delivery, refusal: str | None) -> None:
        if refusal == LATE:
            delivery.deadline = -math.inf
            self._publish(delivery, self._unconfirmed[delivery])
            return
        if refusal:  # holding the request back would only stop every request behind it
            self._metrics.unanswered("result_refused")
            log.error("the broker refused a result", extra={"topic": delivery.topic, "reason": refusal})
        del self._unconfirmed[delivery]
        self._unconfirmed_bytes -= delivery.size
        self._settle(delivery)

    def _settle(self, delivery: _Delivery) -> None:
        if delivery.receipt:
            self.window.settle(delivery.receipt)
        self._in_hand -= 1
        if not self._in_hand:
            self.idle.set()
