"""Announces the server by zeroconf, so that Home Assistant offers it without being given an address."""

import asyncio
import hashlib
import logging
import os
import re
import socket
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from ipaddress import IPv4Address, IPv6Address, ip_address
from pathlib import Path
from typing import NamedTuple

import ifaddr
from zeroconf import ServiceInfo
from zeroconf.asyncio import AsyncZeroconf

SERVICE_TYPE = "_wyoming._tcp.local."
RECHECK_SECONDS = 30.0  # a lease may come late, or change

# Home Assistant tries just one of the addresses, and other machines cannot reach these interfaces.
_VIRTUAL = re.compile(r"docker|br-[0-9a-f]{12}|veth|virbr|lx[cd]br|podman|cni|hassio|tailscale|tun|wg|zt")
_MACHINE_ID = Path("/etc/machine-id")

_log = logging.getLogger(__name__)

_Address = IPv4Address | IPv6Address


class _Reach(NamedTuple):
    addresses: tuple[str, ...]  # where the server can be reached
    interfaces: tuple[str, ...]  # where to say so, each named by an address


@asynccontextmanager
async def announced(host: str, port: int) -> AsyncIterator[None]:
    """Announces, in the background, a server that is listening on `host`. A failure is only logged."""
    if "SUPERVISOR_TOKEN" in os.environ:  # the Supervisor announces an add-on; it would be offered twice
        yield
        return
    task = asyncio.create_task(_keep_announced(host, port))
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])


async def _keep_announced(host: str, port: int) -> None:
    last_failure = None
    while True:
        try:
            listening = await _beyond_loopback(host)
            if not listening:
                return
            await _announce_until_moved(listening, port)
            last_failure = None
        except Exception as error:
            if (failure := str(error) or type(error).__name__) != last_failure:
                _log.warning("not announced by zeroconf, so give Home Assistant the address: %s", failure)
            last_failure = failure
            await asyncio.sleep(RECHECK_SECONDS)


async def _beyond_loopback(host: str) -> set[_Address]:
    found = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
    addresses = {ip_address(str(endpoint[0]).partition("%")[0]) for *_, endpoint in found}
    return {address for address in addresses if not address.is_loopback}


async def _announce_until_moved(listening: set[_Address], port: int) -> None:
    reach = _reach(listening)
    if not reach.addresses:
        raise OSError("no network interface has an address at which the server listens")
    service = ServiceInfo(
        SERVICE_TYPE,
        f"{_name(port)}.{SERVICE_TYPE}",
        port=port,
        parsed_addresses=list(reach.addresses),
        server=f"slu-stream-{_digest(*reach.addresses, str(port))}.local.",  # the machine's own is Avahi's
    )
    async with AsyncZeroconf(list(reach.interfaces)) as zeroconf:  # closing it withdraws the service
        await (await zeroconf.async_register_service(service, allow_name_change=True))
        _log.info("announced by zeroconf at %s, port %d", ", ".join(reach.addresses), port)
        while True:
            await asyncio.sleep(RECHECK_SECONDS)
            if _reach(listening) != reach:
                return


def _reach(listening: set[_Address]) -> _Reach:
    """asyncio's `::` takes no IPv4, so each wildcard stands for its own family alone."""
    families = {address.version for address in listening if address.is_unspecified}
    real: dict[_Address, _Address] = {}  # each address, with the one from which it is announced
    virtual: dict[_Address, _Address] = {}
    for adapter in ifaddr.get_adapters():
        own = [ip_address(ip.ip if isinstance(ip.ip, str) else ip.ip[0]) for ip in adapter.ips]
        for address in own:
            sender = min(own, key=lambda other: other.version)  # Home Assistant may not browse by IPv6
            if address in listening:
                real[address] = sender
            elif address.version in families and not (address.is_loopback or address.is_link_local):
                (virtual if _VIRTUAL.match(adapter.name) else real)[address] = sender
    chosen = real or virtual
    return _Reach(_in_order(chosen), _in_order(chosen.values()))


def _in_order(addresses: Iterable[_Address]) -> tuple[str, ...]:
    return tuple(sorted({str(address) for address in addresses}))


def _name(port: int) -> str:
    """Home Assistant knows the service by this, so it outlasts a restart and a change of address."""
    machine = ""
    with suppress(OSError, UnicodeError):
        machine = _MACHINE_ID.read_text().strip()
    hostname = socket.gethostname().partition(".")[0]
    label = re.sub(r"[^A-Za-z0-9]+", "-", hostname)[:32]
    return f"slu-stream-{label}-{_digest(machine, hostname, str(port))}"


def _digest(*parts: str) -> str:
    return hashlib.sha256(" ".join(("slu-stream", *parts)).encode()).hexdigest()[:8]
