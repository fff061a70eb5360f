"""The machine's interfaces are pretended throughout, and the real zeroconf is given only loopback."""

import asyncio
import logging
import socket

import ifaddr
import pytest
from zeroconf import ServiceStateChange
from zeroconf.asyncio import AsyncServiceBrowser, AsyncZeroconf

from slu_wyoming import discovery
from slu_wyoming.discovery import announced

TYPE = "_wyoming._tcp.local."
LOOPBACK = {"lo": ["127.0.0.1", "::1"]}
MACHINE = LOOPBACK | {
    "docker0": ["172.17.0.1"],
    "eth0": ["fe80::1", "2001:db8::1", "192.0.2.1"],
    "wlan0": ["198.51.100.1"],
    "usb0": ["169.254.3.4"],
}


class Network:
    """Stands in for both the interfaces and zeroconf."""

    def __init__(self):
        self.interfaces, self.senders, self.failure = MACHINE, [], None
        self.services, self.open = asyncio.Queue(), 0

    def adapters(self):
        return [
            ifaddr.Adapter(name, name, [ifaddr.IP((ip, 0, 0) if ":" in ip else ip, 24, name) for ip in ips])
            for name, ips in self.interfaces.items()
        ]

    def zeroconf(self, senders):
        self.senders = senders
        return self

    async def __aenter__(self):
        self.open += 1
        return self

    async def __aexit__(self, *_):
        self.open -= 1

    async def async_register_service(self, service, **_):
        if self.failure:
            raise self.failure
        return self.services.put(service)

    async def next(self):
        return await asyncio.wait_for(self.services.get(), 10)


@pytest.fixture(autouse=True)
def network(monkeypatch):
    network = Network()
    monkeypatch.delenv("SUPERVISOR_TOKEN", raising=False)
    monkeypatch.setattr(ifaddr, "get_adapters", network.adapters)
    monkeypatch.setattr(discovery, "AsyncZeroconf", network.zeroconf)
    monkeypatch.setattr(discovery, "RECHECK_SECONDS", 0.005)
    return network


async def test_a_real_browser_finds_the_server_and_sees_it_leave(monkeypatch):
    monkeypatch.setattr(discovery, "AsyncZeroconf", lambda _: AsyncZeroconf(["127.0.0.1"]))
    ours, changes = discovery._name(10600), asyncio.Queue()

    def note(name, state_change, **_):
        if name.startswith(ours) and state_change is not ServiceStateChange.Updated:
            changes.put_nowait((state_change, name))

    async with (
        asyncio.timeout(20),
        AsyncZeroconf(["127.0.0.1"]) as peer,
        AsyncServiceBrowser(peer.zeroconf, TYPE, handlers=[note]),
    ):
        async with announced("192.0.2.1", 10600):
            change, name = await changes.get()
            assert change is ServiceStateChange.Added
            service = await peer.async_get_service_info(TYPE, name)
            assert (service.parsed_addresses(), service.port) == (["192.0.2.1"], 10600)
        assert await changes.get() == (ServiceStateChange.Removed, name)


@pytest.mark.parametrize(
    ("host", "interfaces", "addresses", "senders"),
    [
        ("0.0.0.0", MACHINE, ["192.0.2.1", "198.51.100.1"], ["192.0.2.1", "198.51.100.1"]),
        ("::", MACHINE, ["2001:db8::1"], ["192.0.2.1"]),
        ("::", {"eth0": ["fe80::1", "2001:db8::1"]}, ["2001:db8::1"], ["fe80::1"]),
        ("198.51.100.1", MACHINE, ["198.51.100.1"], ["198.51.100.1"]),
        ("172.17.0.1", MACHINE, ["172.17.0.1"], ["172.17.0.1"]),
        ("0.0.0.0", LOOPBACK | {"wg0": ["192.0.2.9"]}, ["192.0.2.9"], ["192.0.2.9"]),
    ],
)
async def test_only_addresses_that_reach_the_server_are_given(network, host, interfaces, addresses, senders):
    network.interfaces = interfaces
    async with announced(host, 10600):
        assert sorted((await network.next()).parsed_addresses()) == addresses
        assert network.senders == senders
    assert not network.open


@pytest.mark.parametrize("host", ["127.0.0.1", "127.8.0.1", "::1", "localhost"])
async def test_nothing_is_announced_on_loopback(network, host, caplog):
    before = asyncio.all_tasks()
    async with announced(host, 10600), asyncio.timeout(10):
        await asyncio.gather(*asyncio.all_tasks() - before)
    assert not network.senders
    assert not caplog.records


async def test_an_add_on_leaves_it_to_the_supervisor(monkeypatch):
    monkeypatch.setenv("SUPERVISOR_TOKEN", "secret")
    before = asyncio.all_tasks()
    async with announced("0.0.0.0", 10600):
        assert asyncio.all_tasks() == before


async def test_a_new_address_is_announced_under_the_same_name(network):
    async with announced("0.0.0.0", 10600):
        first = await network.next()
        network.interfaces = {"eth0": ["192.0.2.77"]}
        second = await network.next()
        assert (second.name, second.parsed_addresses(), network.open) == (first.name, ["192.0.2.77"], 1)


async def test_names_last_and_differ_by_machine_and_port(network, monkeypatch, tmp_path):
    async def name(hostname, machine, port):
        monkeypatch.setattr(socket, "gethostname", lambda: hostname)
        monkeypatch.setattr(discovery, "_MACHINE_ID", tmp_path / machine)
        async with announced("0.0.0.0", port):
            return (await network.next()).name

    (tmp_path / "one").write_text("1\n")
    (tmp_path / "two").write_text("2\n")
    cases = [("pi", "one", 1), ("pi", "one", 2), ("pi", "two", 1), ("pi", "none", 1), ("kü" * 40, "one", 1)]
    names = [await name(*case) for case in cases]
    assert names == [await name(*case) for case in cases]
    assert len(set(names)) == len(cases)
    assert all(len(name.removesuffix("." + TYPE).encode()) < 60 for name in names)


@pytest.mark.parametrize(
    ("interfaces", "failure", "cause"),
    [(LOOPBACK, None, "no network interface"), (MACHINE, OSError("Address in use"), "Address in use")],
)
async def test_a_failure_is_logged_once_and_outlived(network, caplog, interfaces, failure, cause):
    network.interfaces, network.failure = interfaces, failure
    async with announced("0.0.0.0", 10600):
        await asyncio.sleep(0.05)
        network.interfaces, network.failure = MACHINE, None
        await network.next()
    (warning,) = (record for record in caplog.records if record.levelno >= logging.WARNING)
    assert cause in warning.getMessage()


async def test_the_servers_own_failure_passes_through(network):
    async def serve():
        async with announced("0.0.0.0", 10600):
            await network.next()
            raise LookupError

    with pytest.raises(LookupError):
        await serve()
    assert not network.open
