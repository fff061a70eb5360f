"""TLS, passwords and the example ACL, against Mosquitto."""

import json
import ssl
import subprocess
from contextlib import asynccontextmanager

import msgspec
import pytest

from rigs.rig import ROOT, Mosquitto, Sender, until
from slu_stream.daemon.client import open_client
from slu_stream.daemon.settings import Secret, Settings, load_settings
from slu_stream.daemon.worker import Worker
from slu_stream.errors import BusError
from tests.daemon.parts import COMMAND, running, value
from tests.programs import need

EXAMPLE_ACL = (ROOT / "deploy/mosquitto/acl").read_text()


def secure_broker(folder, certificates, acl=EXAMPLE_ACL):
    """deploy/mosquitto/secure.conf with client certificates switched on. A password is the name reversed."""
    (folder / "acl").write_text(acl)
    (folder / "passwords").write_text("".join(f"{user}:{user[::-1]}\n" for user in ("slu-worker", "hall")))
    subprocess.run([need("mosquitto_passwd"), "-U", folder / "passwords"], check=True, capture_output=True)
    text = (ROOT / "deploy/mosquitto/secure.conf").read_text().replace("listener 8883", "")
    text = text.replace("#cafile", "cafile").replace("#require", "require")
    text = text.replace("/etc/mosquitto/certs", str(certificates)).replace("/etc/mosquitto", str(folder))
    return Mosquitto(folder, text, need("mosquitto"))


def login(broker, certificates, user="slu-worker", /, **changes):
    settings = Settings(
        broker=f"mqtts://127.0.0.1:{broker.port}",
        username=user,
        password=Secret(user[::-1]),
        tls_ca=certificates / "ca.crt",
        tls_certificate=certificates / "client.crt",
        tls_key=certificates / "client.key",
        client_id="worker",
        http="127.0.0.1:0",
    )
    return msgspec.structs.replace(settings, **changes)


@asynccontextmanager
async def started(settings):
    worker = Worker(settings)
    async with running(worker.run()):
        yield worker


async def test_a_wrong_password_is_said_plainly_and_a_mended_file_is_picked_up(
    tmp_path, certificates, caplog
):
    (password := tmp_path / "password").write_text("hunter2\n")
    with secure_broker(tmp_path, certificates) as broker:
        async with started(login(broker, certificates, password_file=password)) as worker:
            await until(lambda: "refused the username or password" in "".join(worker.readiness_problems()))
            assert value(worker.metrics, "slu_ready") == 0
            password.write_text("rekrow-uls\n")
            await until(lambda: not worker.readiness_problems())

            secret = load_settings(None, {"SLU_PASSWORD": "llah"}).password
            satellite = login(broker, certificates, "hall", password=secret)
            async with open_client(satellite, "hall") as client:
                assert (await client.ask({"text": COMMAND}, 120))["status"] == "ok"
                assert "kitchen" in client.vocabulary.phrases
            async with open_client(satellite, "bedroom") as client:
                with pytest.raises(BusError, match="refused the request: Not authorized"):
                    await client.ask({"text": COMMAND}, 120)
    assert "hunter2" not in json.dumps([vars(record) for record in caplog.records], default=str)


async def test_a_subscription_that_the_acl_silently_denies_is_not_ready(tmp_path, certificates):
    with secure_broker(tmp_path, certificates, "user slu-worker\ntopic write slu/#\n") as broker:
        async with started(login(broker, certificates)) as worker:
            await until(lambda: "ACL must let this client read" in "".join(worker.readiness_problems()))
            assert (value(worker.metrics, "slu_broker_connected"), value(worker.metrics, "slu_ready")) == (
                1,
                0,
            )


async def test_without_the_right_to_send_a_marker_a_request_proves_access(tmp_path, certificates):
    acl = EXAMPLE_ACL.replace("readwrite slu/request", "read slu/request")
    files = [certificates / name for name in ("ca.crt", "client.crt", "client.key")]
    with secure_broker(tmp_path, certificates, acl) as broker:
        async with (
            started(login(broker, certificates)) as worker,
            Sender(broker.port, login=("hall", "llah"), tls=files) as sender,
        ):
            await until(lambda: "write slu/request/worker" in "".join(worker.readiness_problems()))
            assert (await sender.ask(COMMAND, site="hall"))["status"] == "ok"
            await until(lambda: not worker.readiness_problems())


async def test_an_authority_without_key_usage_is_trusted_under_python_3_13s_defaults(
    tmp_path, certificates, monkeypatch
):
    def strict(make=ssl.create_default_context, **options):
        context = make(**options)
        context.verify_flags |= ssl.VERIFY_X509_STRICT
        return context

    monkeypatch.setattr(ssl, "create_default_context", strict)
    with secure_broker(tmp_path, certificates) as broker:
        async with open_client(login(broker, certificates)) as client:
            assert not client.lost


async def test_each_fault_of_tls_is_named(tmp_path, certificates):
    with secure_broker(tmp_path, certificates) as broker:
        faults = {
            "certificate verify failed": {"tls_ca": certificates / "stranger.crt"},
            "check the client certificate": {"tls_certificate": None},
            "it may want TLS": {"broker": broker.url, "tls_ca": None, "tls_certificate": None},
            "refused the username or password": {"protocol": "3.1.1", "password": Secret("wrong")},
        }
        for message, changes in faults.items():
            with pytest.raises(BusError, match=message):
                async with open_client(login(broker, certificates, **changes)):
                    pass
