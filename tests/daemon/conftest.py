import os
import subprocess

import pytest

from rigs.rabbitmq import RabbitMQ, installed_rabbitmq
from rigs.rig import Mosquitto
from tests.programs import need


@pytest.fixture(autouse=True)
def _own_settings(monkeypatch, tmp_path):
    for name in [name for name in os.environ if name.startswith("SLU_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))


@pytest.fixture
def mosquitto(tmp_path):
    with Mosquitto(tmp_path, program=need("mosquitto")) as broker:
        yield broker


@pytest.fixture(scope="session")
def rabbitmq(tmp_path_factory):
    """Slow to start, so tests share it, and each gives its worker a client id of its own."""
    need(installed_rabbitmq() or "rabbitmq-server")
    with RabbitMQ(tmp_path_factory.mktemp("rabbitmq")) as broker:
        yield broker


@pytest.fixture(params=["mosquitto", pytest.param("rabbitmq", marks=pytest.mark.slow)])
def broker(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def certificates(tmp_path_factory):
    """A CA, the broker's and a client's certificates from it, and an unrelated CA.

    As in Mosquitto's own recipe, the authorities have no keyUsage.
    """
    folder, openssl = tmp_path_factory.mktemp("certificates"), need("openssl")
    leaf = "-CA ca.crt -CAkey ca.key -addext basicConstraints=CA:FALSE -addext subjectAltName=IP:127.0.0.1"
    for name, extra in {"ca": "", "stranger": "", "broker": leaf, "client": leaf}.items():
        request = f"req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN={name} {extra}"
        command = [openssl, *request.split(), "-keyout", f"{name}.key", "-out", f"{name}.crt"]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return folder
