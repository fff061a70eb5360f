"""The worker's side of the bus against real brokers, with an engine that understands everything at once."""

import asyncio
import ssl
import time
from contextlib import asynccontextmanager

import pytest

from benchmarks.faults import frozen, stalled, unplugged
from benchmarks.traffic import outcome
from rigs.cable import Cable, websocket_front
from rigs.rig import Mosquitto, Sender, until
from slu_stream.daemon.bus.session import BusSession
from slu_stream.daemon.bus.topics import Topics
from slu_stream.daemon.client import open_client
from slu_stream.daemon.delivery.freshness import Freshness
from slu_stream.daemon.delivery.journal import Journal
from slu_stream.daemon.delivery.relay import Relay
from slu_stream.daemon.monitor.metrics import Metrics
from slu_stream.daemon.plugins.connection import PluginConnection
from slu_stream.daemon.settings import Settings
from slu_stream.errors import BusError
from slu_stream.results import Result, Vocabulary
from tests.daemon.parts import running, value
from tests.programs import need

MAX_AGE = 1.0


class Parrot:
    """A session with its engine. It holds on to questions, and to everything while `held` is a list."""

    model_id = "m"

    def __init__(self, settings):
        journal, self.metrics, self.held = Journal.open(None, settings.identity), Metrics(""), None
        self.relay = Relay(
            Topics(settings.prefix), self, Freshness(settings.max_age, journal), journal, self.metrics
        )
        self.session = BusSession(
            settings, self.relay, self.metrics, dict, lambda: Vocabulary("en", ("lamp",))
        )

    def submit(self, job):
        if job.request.id == "question":
            job.on_slow()
        elif self.held is None:
            job.done(Result(id=job.request.id, status="ok", context=job.request.context))
        else:
            self.held.append(job)

    def release(self):
        held, self.held = self.held, None
        for job in held:
            self.submit(job)

    async def ready(self):
        await until(lambda: self.session.problem is None)

    async def complains(self, text):
        await until(lambda: text in (self.session.problem or ""))


@pytest.fixture
def serving(tmp_path):
    @asynccontextmanager
    async def serve(url, *, ready=True, **settings):
        parrot = Parrot(Settings(broker=url, **{"client_id": tmp_path.name, **settings}))
        async with running(parrot.session.run()):
            if ready:
                await parrot.ready()
            yield parrot

    return serve


def command(name, **more):
    return {"id": name, "text": "lights on", **more}


async def outcomes(sender, names):
    return {outcome((await sender.heard(name)).body) for name in names}


@asynccontextmanager
async def worker_frozen():
    yield
    time.sleep(0.3 + MAX_AGE)  # noqa: ASYNC251 - with the whole loop


@asynccontextmanager
async def inference_stuck(parrot):
    parrot.held = []
    yield
    parrot.release()


@pytest.mark.parametrize(
    ("fault", "protocol"),
    [
        ("worker", "5"),
        ("broker", "5"),
        ("cut", "3.1.1"),
        *(pytest.param(*each, marks=pytest.mark.slow) for each in [("link", "3.1.1"), ("inference", "5")]),
    ],
)
async def test_what_waited_through_a_stall_expires_and_what_comes_after_it_is_served(
    broker, serving, fault, protocol
):
    names = [str(number) for number in range(60)]
    async with (
        Sender(broker.port) as sender,
        Cable(broker.port) as cable,
        serving(cable.url, max_age=MAX_AGE, protocol=protocol, queue_size=10) as parrot,
    ):
        stall = {
            "worker": worker_frozen,
            "broker": lambda: frozen(broker),
            "link": lambda: stalled(cable, cable.inward, cable.outward),
            "cut": lambda: unplugged(cable),
            "inference": lambda: inference_stuck(parrot),
        }
        async with stall[fault]():
            for name in names:
                sender.send(command(name, sent_at=1e17) if name == "0" else command(name))
            if fault != "worker":
                await asyncio.sleep(0.3 + MAX_AGE)
                assert parrot.session.problem
        assert await outcomes(sender, names) == {"expired"}
        await parrot.ready()
        assert "ok" in [(await sender.ask("lights on"))["status"] for _ in range(3)]


@pytest.mark.slow
async def test_results_that_wait_for_the_brokers_window_expire_there(tmp_path, serving):
    with Mosquitto(tmp_path, "allow_anonymous true\nmax_inflight_messages 2", need("mosquitto")) as broker:
        async with Sender(broker.port, version_5=True) as sender, serving(broker.url, max_age=60) as parrot:
            parrot.held = []
            end = time.time() + 1.5
            for name in "abcde":
                sender.send(command(name, sent_at=end - 60))
            await until(lambda: len(parrot.held) == 5)
            async with frozen(broker):
                parrot.release()
                await asyncio.sleep(end + 0.05 - time.time())
            assert await outcomes(sender, "cde") == {"expired"}


@pytest.mark.parametrize("protocol", ["5", "3.1.1"])
async def test_a_retained_request_is_not_served_on_connecting(mosquitto, serving, protocol):
    async with Sender(mosquitto.port) as sender:
        await sender.deliver(command("retained"), retain=True)
        async with serving(mosquitto.url, protocol=protocol):
            await sender.ask("lights on")
            assert sender.missing() == ["retained"]


async def test_what_a_killed_worker_had_not_acknowledged_keeps_its_age(broker, serving):
    async with Sender(broker.port) as sender:
        async with serving(broker.url, max_age=MAX_AGE) as parrot:
            parrot.held = []
            sender.send(command("held"))
            await until(lambda: parrot.held)
            await asyncio.sleep(MAX_AGE)
        async with serving(broker.url, max_age=MAX_AGE):
            assert await outcomes(sender, ["held"]) == {"expired"}


async def test_a_question_that_never_ends_holds_up_no_command(broker, serving):
    async with Sender(broker.port) as sender, serving(broker.url):
        sender.send(command("question"))
        assert {(await sender.ask("lights on"))["status"] for _ in range(30)} == {"ok"}


async def test_dots_in_the_prefix_the_client_id_and_the_site(broker, serving):
    names = {"prefix": "my.home", "client_id": "pi.local"}
    async with (
        open_client(Settings(broker=broker.url, **names), "first.floor") as client,
        serving(broker.url, **names),
    ):
        assert (await client.ask({"text": "lights on"}, 60))["status"] == "ok"
        await until(lambda: client.vocabulary)


async def test_a_kept_session_has_only_the_subscriptions_of_the_present_run(mosquitto, serving, tmp_path):
    async with Sender(mosquitto.port) as sender:
        for run, group in enumerate([None, "a", "b", None, "a"]):
            if run == 4:  # as earlier releases left it
                next(tmp_path.rglob("subscriptions")).unlink()
            async with serving(mosquitto.url, group=group, session_expiry=600) as parrot:
                for _ in range(2):
                    await sender.ask("lights on")
                await parrot.relay.idle.wait()
                await asyncio.sleep(0.02)  # for the acknowledgement to leave
                assert value(parrot.metrics, "slu_requests_total") == 2


async def test_a_broker_that_grants_little_is_served_within_that(tmp_path, serving, caplog):
    limits = "allow_anonymous true\nretain_available false\nmax_qos 0"
    with Mosquitto(tmp_path, limits, need("mosquitto")) as broker:
        async with serving(broker.url) as parrot, open_client(Settings(broker=broker.url)) as client:
            assert (await client.ask({"text": "lights on"}, 60))["status"] == "ok"
            assert value(parrot.metrics, "slu_broker_connections_total") == 1
    reasons = [
        record.reason.partition(":")[0] for record in caplog.records if "grants less" in record.message
    ]
    assert reasons == ["QoS 0 only", "no retained messages"]


@pytest.mark.slow
async def test_rabbitmq_says_how_long_it_keeps_a_session(rabbitmq, serving, caplog):
    async with serving(rabbitmq.url, session_expiry=10**6):
        assert [record.reason.partition(":")[0] for record in caplog.records] == ["a session of 86400 s"]


@pytest.mark.slow
@pytest.mark.parametrize("protocol", ["5", "3.1.1"])
async def test_a_group_on_rabbitmq_is_not_ready_and_says_why(rabbitmq, serving, protocol):
    async with serving(rabbitmq.url, group="g", protocol=protocol, ready=False) as parrot:
        await parrot.complains("shared subscriptions")


async def exchange_over(url, serving, **tls):
    """A large request and its result, and a plugin's message."""
    settings, context = Settings(broker=url, **tls), {"padding": "." * 60_000}
    async with serving(url, **tls) as parrot, open_client(settings) as client:
        assert (await client.ask(command("a", context=context, unread="." * 200_000), 60))[
            "context"
        ] == context
        plugin = PluginConnection("p", settings, Metrics(""))
        heard = asyncio.ensure_future(anext(messages := plugin.subscribe(["t"], [])))
        await asyncio.sleep(0.5)  # long enough for the server to ping
        await until(lambda: not plugin.problem)
        await plugin.publish("t", b"hello")
        assert await heard == ("t", b"hello")
        await messages.aclose()
        assert value(parrot.metrics, "slu_broker_connections_total") == 1


async def test_websockets_with_and_without_tls(mosquitto, serving, certificates):
    async with websocket_front(mosquitto.port) as port:
        await exchange_over(f"ws://127.0.0.1:{port}", serving)
        with pytest.raises(BusError, match=r"ws://127.0.0.1:\d+/wrong: WebSocket handshake"):
            async with open_client(Settings(broker=f"ws://127.0.0.1:{port}/wrong")):
                pass
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(certificates / "broker.crt", certificates / "broker.key")
    async with websocket_front(mosquitto.port, "/a?b=c", tls) as port:
        await exchange_over(f"wss://127.0.0.1:{port}/a?b=c", serving, tls_ca=certificates / "ca.crt")


@pytest.mark.slow
async def test_rabbitmqs_own_websockets(rabbitmq, serving):
    await exchange_over(f"ws://127.0.0.1:{rabbitmq.web_port}/ws", serving)
