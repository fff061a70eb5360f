import pytest

from slu_stream.daemon.bus.address import Broker, find_broker, split_address
from slu_stream.daemon.settings import Secret, Settings
from slu_stream.errors import InputError


@pytest.mark.parametrize(
    ("url", "broker"),
    [
        ("host", Broker("host", 1883)),
        ("host:7", Broker("host", 7)),
        ("MQTT://[::1]:7/", Broker("::1", 7)),
        ("tcp://me:p%40ss@host", Broker("host", 1883, None, "me", "p@ss")),
        ("ws://host", Broker("host", 80, websocket_path="/mqtt")),
        ("ws://host:7/a b?token=x%20", Broker("host", 7, websocket_path="/a%20b?token=x%20")),
    ],
)
def test_urls(url, broker):
    assert find_broker(Settings(broker=url)) == broker


def test_tls_checks_the_host_name_and_the_password_is_never_shown():
    broker = find_broker(Settings(broker="mqtts://me@host", password=Secret("hunter2")))
    assert (str(broker), broker.password, broker.tls.check_hostname) == ("mqtts://host:8883", "hunter2", True)
    assert "hunter2" not in repr(broker)
    broker = find_broker(Settings(broker="wss://host/ws?token=hunter2"))
    assert (str(broker), broker.tls.check_hostname) == ("wss://host:443/ws", True)
    assert "hunter2" not in repr(broker)


@pytest.mark.parametrize("url", ["http://me:hunter2@host:1", "mqtt://", "mqtt://host:port", "mqtt://[::1"])
def test_a_bad_url_is_refused_without_being_repeated(url):
    with pytest.raises(
        InputError, match=r"^--broker: expected mqtt://HOST:PORT or mqtts://HOST:PORT, or ws[^@]*$"
    ):
        find_broker(Settings(broker=url))


def test_tls_files_never_go_unused_or_unread(tmp_path):
    (junk := tmp_path / "junk.pem").write_text("junk")
    with pytest.raises(InputError, match="must start with mqtts://"):
        find_broker(Settings(broker="mqtt://host", tls_ca=junk))
    with pytest.raises(InputError, match=r"junk\.pem: no CA certificate"):
        find_broker(Settings(broker="mqtts://host", tls_ca=junk))
    with pytest.raises(InputError, match=r"junk\.pem, no tls_key: not a certificate"):
        find_broker(Settings(broker="mqtts://host", tls_certificate=junk))


def test_an_address_without_a_host_is_loopback():
    assert [split_address(a, "") for a in (":80", "80", "[::]:80")] == [("127.0.0.1", 80)] * 2 + [("::", 80)]
    for address in ("host", "host:70000", "http://host:80"):
        with pytest.raises(InputError, match="--http: expected HOST:PORT"):
            split_address(address, "--http")
