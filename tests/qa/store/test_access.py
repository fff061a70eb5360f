"""An endpoint behind a private authority and a token, from each place that can open one."""

import json
import ssl
import subprocess
import time

import pytest
from typer.testing import CliRunner

from slu_stream import Engine, InputError
from slu_stream.cli.main import app
from slu_stream.daemon.settings import load_settings
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.store.options import StoreOptions
from tests.programs import need
from tests.qa.graph.cases import LIBRARY
from tests.qa.store.servers import StandIn

QUESTION = {"id": "a", "text": "how many novels are there"}


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=store"
    request += " -addext subjectAltName=IP:127.0.0.1 -keyout store.key -out ca.pem"
    subprocess.run([need("openssl"), *request.split()], cwd=tmp_path, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "ca.pem", tmp_path / "store.key")
    with StandIn(LIBRARY.read_bytes(), tls) as server:
        yield server


def tokens(server):
    return {request.headers["Authorization"] for request in server.requests}


def test_the_setting_makes_a_private_authority_trusted(server, tmp_path):
    with pytest.raises(InputError, match=r"not trusted.*store_tls_ca"):
        Graph.open(server.url)
    settings = load_settings(environment={"SLU_STORE_TLS_CA": str(tmp_path / "ca.pem")})
    Graph.open(server.url, settings.store_options()).close()


@pytest.mark.parametrize(("name", "cause"), [("none.pem", "No such file"), ("store.key", "not certificates")])
def test_a_bad_file_of_authorities_is_named(server, tmp_path, name, cause):
    with pytest.raises(InputError, match=f"{name}: {cause}"):
        Graph.open(server.url, StoreOptions(tls_ca=str(tmp_path / name)))


def test_engine(server, tmp_path):
    access = {"store_token": "sesame", "store_tls_ca": tmp_path / "ca.pem"}
    engine = Engine(kb=server.url, question_intents=["*"], store_deadline=0.2, **access)
    server.faults.append(lambda request: time.sleep(1) or request.reply())
    assert engine.understand(QUESTION).answer.status == "unavailable"
    assert tokens(server) == {"Bearer sesame"}
    with pytest.raises(InputError, match="store_deadline"):
        Engine(store_deadline=0)


def test_predict(server, tmp_path):
    (tmp_path / "token").write_text("sesame\n")
    (tmp_path / "in.jsonl").write_text(json.dumps(QUESTION))
    flags = ["--kb", server.url, "--question-intents", "*", "--store-deadline", 30]
    flags += ["--store-token-file", tmp_path / "token", "--store-tls-ca", tmp_path / "ca.pem"]
    result = CliRunner().invoke(app, ["predict", *map(str, [tmp_path / "in.jsonl", *flags])])
    assert json.loads(result.stdout)["answer"]["values"] == [2]
    assert tokens(server) == {"Bearer sesame"}
