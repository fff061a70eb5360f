import json
import time

import msgpack
import pytest

from rigs.rig import until
from slu_stream.daemon.bus.packets import LATE, Incoming
from slu_stream.daemon.bus.topics import Topics
from slu_stream.daemon.delivery import relay as relay_module
from slu_stream.daemon.delivery.decoding import MAX_DECODING, SLOW_BYTES
from slu_stream.daemon.delivery.freshness import Freshness
from slu_stream.daemon.delivery.journal import Journal
from slu_stream.daemon.delivery.relay import MOST_SENDS, Relay
from slu_stream.daemon.monitor.metrics import Metrics
from slu_stream.results import Result
from tests.daemon.parts import value


def about(seconds):
    return pytest.approx(seconds, abs=4)


class Link:
    def __init__(self):
        self.sent, self.confirm, self.acknowledged = [], [], []
        self.acknowledge = self.acknowledged.append

    def send(self, message, confirmed):
        self.sent.append(message)
        self.confirm.append(confirmed)

    def last(self):
        return json.loads(self.sent[-1].payload)


class Bench:
    """A relay between a link and an engine, both worked by hand."""

    model_id = "m1"

    def __init__(self, folder):
        self.jobs, self.metrics, self.journal = [], Metrics("0"), Journal(folder)
        self.submit = self.jobs.append
        self.relay = Relay(Topics("slu"), self, Freshness(30, self.journal), self.journal, self.metrics)
        self.relay.freshness.connected(resumed=False, began=time.time())
        self.reconnect()

    def reconnect(self):
        self.relay.detach()
        self.link = Link()
        self.relay.attach(self.link, 100)

    def receive(self, packet_id, payload=None, topic="slu/request/hall", **more):
        payload = payload or json.dumps({"id": str(packet_id), "text": "hello"}).encode()
        self.relay.receive(Incoming(topic, payload, packet_id=packet_id, **more))

    def finish(self, index):
        self.jobs[index].done(Result(id=self.jobs[index].request.id, status="ok"))


@pytest.fixture
def bench(tmp_path):
    return Bench(tmp_path)


def test_a_request_is_acknowledged_only_after_its_result_is_accepted(bench):
    bench.receive(1)
    bench.receive(2)
    bench.finish(1)
    bench.finish(0)
    assert value(bench.metrics, "slu_requests_total", status="ok") == 2
    bench.link.confirm[0](None)
    assert bench.link.acknowledged == []
    assert not bench.relay.idle.is_set()
    bench.link.confirm[1](None)
    assert bench.link.acknowledged == [1, 2]
    assert bench.relay.idle.is_set()


def test_results_outlive_their_connection_but_acknowledgements_do_not(bench):
    for packet_id in (1, 2):
        bench.receive(packet_id)
    bench.finish(0)
    old = bench.link
    bench.relay.detach()
    bench.finish(1)
    bench.reconnect()
    assert [json.loads(message.payload)["id"] for message in bench.link.sent] == ["1", "2"]
    for confirm in bench.link.confirm:
        confirm(None)
    assert old.acknowledged == bench.link.acknowledged == []
    assert value(bench.metrics, "slu_requests_total") == 2
    assert bench.relay.idle.is_set()


def test_a_redelivered_request_that_we_already_took_is_not_served_twice(bench):
    for packet_id in (1, 2, 3):
        bench.receive(packet_id)
    bench.finish(0)
    bench.link.confirm[0](None)  # this acknowledgement is lost with the connection
    bench.reconnect()
    bench.reconnect()
    bench.receive(1, redelivered=True)
    bench.receive(2, redelivered=True)
    bench.receive(3, b'{"id": "another", "text": "hello"}', redelivered=True)
    assert ([job.request.id for job in bench.jobs], bench.link.acknowledged) == (
        ["1", "2", "3", "another"],
        [1],
    )
    for index in (1, 2):
        bench.finish(index)
        bench.link.confirm[-1](None)
    assert bench.link.acknowledged == [1, 2]


def test_a_result_held_through_a_long_outage_is_expired(bench, monkeypatch):
    bench.receive(1)
    bench.relay.detach()
    bench.finish(0)
    monkeypatch.setattr(time, "time", lambda later=time.time() + 31: later)  # noqa: B008
    bench.reconnect()
    assert (bench.link.last()["id"], bench.link.last()["error"]["code"]) == ("1", "expired")


def test_a_result_that_waited_too_long_for_the_connection_goes_out_as_expired(bench):
    bench.receive(1)
    bench.finish(0)
    assert bench.link.sent[0].deadline == bench.jobs[0].deadline
    bench.link.confirm[0](LATE)
    assert (bench.link.last()["error"]["code"], bench.link.sent[1].deadline) == ("expired", float("inf"))
    bench.link.confirm[1](None)
    assert bench.link.acknowledged == [1]


def test_a_message_expiry_shortens_a_requests_life_but_never_lengthens_it_and_passes_to_the_result(bench):
    for packet_id, expires_in in enumerate([None, 3600, 5]):
        bench.receive(packet_id, expires_in=expires_in)
        bench.finish(packet_id)
    plain, long, short = (job.deadline for job in bench.jobs)
    assert short < long == plain
    assert [message.expires_in for message in bench.link.sent] == [None, *map(about, (30, 5))]


def test_a_result_that_the_broker_hangs_up_on_is_given_up(bench):
    bench.receive(1)
    bench.finish(0)
    for _ in range(MOST_SENDS):
        assert len(bench.link.sent) == 1
        bench.reconnect()
    assert bench.link.sent == []
    assert value(bench.metrics, "slu_unanswered_total", reason="result_refused") == 1


def test_a_refused_result_does_not_stop_the_rest(bench):
    bench.receive(1)
    bench.finish(0)
    bench.link.confirm[0]("Not authorized")
    assert bench.link.acknowledged == [1]
    assert value(bench.metrics, "slu_unanswered_total", reason="result_refused") == 1


def test_what_gets_no_result_is_still_acknowledged(bench):
    bench.receive(1, retained=True)
    bench.receive(2, topic="old/request/hall")
    bench.receive(3)
    bench.jobs[0].done(None)
    assert (bench.link.sent, bench.link.acknowledged) == ([], [1, 2, 3])


def test_after_closing_arrivals_are_left_to_the_broker(bench):
    bench.relay.close()
    bench.receive(1)
    assert (bench.jobs, bench.link.acknowledged) == ([], [])


def test_an_error_result_names_the_model_in_the_requests_encoding(bench):
    bench.receive(1, msgpack.packb({"id": "x"}), qos=0, correlation=b"c")
    (message,) = bench.link.sent
    result = msgpack.unpackb(message.payload)
    assert (message.topic, message.qos, message.correlation) == ("slu/result/hall", 0, b"c")
    assert (result["id"], result["error"]["code"], result["model"]) == ("x", "bad_request", "m1")


def test_a_forbidden_response_topic_gets_an_error_on_the_usual_one(bench):
    bench.receive(1, response_topic="door/unlock")
    assert (bench.jobs, bench.link.sent[0].topic) == ([], "slu/result/hall")
    assert "must be under slu/" in bench.link.last()["error"]["message"]


def test_only_a_redelivered_request_is_quarantined_and_two_deaths_end_it(bench):
    bench.receive(1)
    assert bench.jobs[0].quarantine is None
    unfinished = []
    for _ in range(2):
        bench.receive(1, redelivered=True)
        unfinished.append(bench.jobs[-1].quarantine())
        unfinished[-1].__enter__()
    bench.receive(1, redelivered=True)
    assert len(bench.jobs) == 3
    assert (bench.link.last()["id"], bench.link.last()["error"]["code"]) == ("1", "internal")


def test_a_decoder_that_raises_gives_a_result(bench, monkeypatch):
    monkeypatch.setattr(relay_module, "decode", lambda _: 1 / 0)
    bench.receive(1)
    assert bench.link.last()["error"]["code"] == "internal"


def test_qos_0_is_dropped_and_counted_while_the_broker_is_far_behind(bench, monkeypatch):
    monkeypatch.setattr(relay_module, "MAX_UNCONFIRMED_BYTES", 10)
    for qos in (0, 0, 1):
        bench.receive(1, b"junk", qos=qos)
    assert [message.qos for message in bench.link.sent] == [0, 1]
    assert value(bench.metrics, "slu_unanswered_total", reason="broker_behind") == 1
    for confirm in list(bench.link.confirm):
        confirm(None)
    bench.receive(1, b"junk", qos=0)
    assert len(bench.link.sent) == 3


def large(request_id):
    return json.dumps({"id": request_id, "text": "hello", "padding": "." * SLOW_BYTES}).encode()


async def test_a_large_request_holds_up_its_own_site_and_no_other(bench):
    bench.receive(1, large("1"))
    bench.receive(2, topic="slu/request/den")
    assert [job.request.id for job in bench.jobs] == ["2"]
    bench.receive(3)
    await until(lambda: len(bench.jobs) == 3)
    assert [job.request.id for job in bench.jobs if job.site == "hall"] == ["1", "3"]


async def test_only_so_many_wait_to_be_decoded_and_a_suspect_is_decoded_alone(bench):
    for number in range(1, 31):
        bench.receive(number, large(str(number)))
        assert number - len(bench.jobs) <= MAX_DECODING
    bench.receive(31, redelivered=True)
    assert [job.request.id for job in bench.jobs] == [str(number) for number in range(1, 32)]


async def test_a_large_request_in_a_backlog_is_as_old_as_the_outage_although_that_ends_meanwhile(bench):
    bench.relay.freshness.horizon -= 1000
    bench.receive(1, large("1"))
    bench.relay.freshness.horizon += 1000
    assert (await until(lambda: bench.jobs))[0].deadline < time.time()
