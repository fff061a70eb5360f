"""`slu-stream bench`: load over the bus, with latency percentiles."""

import json
import sys
from contextlib import AsyncExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from slu_stream.cli.options import ConfigOption, JsonOption, PrefixOption
from slu_stream.errors import InputError

if TYPE_CHECKING:
    from slu_stream.daemon.client import AsyncClient
    from slu_stream.daemon.settings import Settings


def bench(
    file: Annotated[
        Path | None,
        typer.Argument(help="Requests or a corpus, as JSON Lines. Default: the starter's lattices."),
    ] = None,
    rate: Annotated[float, typer.Option(metavar="N", min=0.01, max=1e5, help="Requests a second.")] = 100,
    seconds: Annotated[float, typer.Option(metavar="N", min=0.01, max=86_400, help="How long to send.")] = 10,
    qos: Annotated[int, typer.Option(metavar="0|1", min=0, max=1)] = 1,
    broker: Annotated[
        str | None,
        typer.Option(
            metavar="URL", help="Default: mqtt://127.0.0.1:1883, or failing that a worker of its own."
        ),
    ] = None,
    http: Annotated[
        str | None,
        typer.Option(metavar="HOST:PORT", help="The worker's, for batch sizes. Default: 127.0.0.1:9464."),
    ] = None,
    prefix: PrefixOption = None,
    config: ConfigOption = None,
    as_json: JsonOption = False,
) -> None:
    """Report latency and batch sizes at a fixed rate. It speaks as a site that no host acts on."""
    import asyncio

    from slu_stream import starter
    from slu_stream.daemon.load import apply_load
    from slu_stream.daemon.settings import load_settings

    settings = load_settings(config, broker=broker, http=http, prefix=prefix)
    requests = _read_requests(file or starter.LATTICES)

    async def measure() -> dict[str, Any]:
        async with AsyncExitStack() as stack:
            client, url = await _reach(settings, stack)
            await client.ask(requests[0])
            before = await asyncio.to_thread(_batches, url)
            load = await apply_load(client, requests, rate=rate, seconds=seconds, qos=qos)
            after = await asyncio.to_thread(_batches, url)
        return {
            "sent_a_second": round(load.sent_a_second, 1),
            "served_a_second": round(load.served_a_second, 1),
            "outcomes": dict(load.outcomes),
            "latency_ms": load.latency_ms(),
            "batches": _sizes({key: after[key] - before[key] for key in after if key in before}),
        }

    report = asyncio.run(measure())
    print(json.dumps(report) if as_json else _describe(report))


def _read_requests(path: Path) -> list[dict[str, Any]]:
    """Only the utterances: an old `sent_at` would expire, and ids have to be new."""
    from slu_stream.files import read_rows

    requests = []
    for place, row in read_rows(path, dict[str, Any]):
        if not (
            key := next((key for key in ("lattice", "nbest", "text", "transcript") if row.get(key)), None)
        ):
            raise InputError(f"{place}: needs a `lattice`, `nbest` or `text`")
        requests.append({"text" if key == "transcript" else key: row[key]})
    if not requests:
        raise InputError(f"{path}: no requests")
    return requests


async def _reach(settings: "Settings", stack: AsyncExitStack) -> tuple["AsyncClient", str]:
    """A client, and the URL of the worker's HTTP routes."""
    from slu_stream.daemon.bus.address import join_address, split_address
    from slu_stream.daemon.client import open_client
    from slu_stream.errors import BusError

    url = f"http://{join_address(*split_address(settings.http, '--http'))}"
    try:
        return await stack.enter_async_context(open_client(settings)), url
    except BusError:
        if settings.broker:
            raise
    from slu_stream.daemon.local import local_worker

    print(
        "No broker is running, so a broker and a worker share this process. Expect slow figures.",
        file=sys.stderr,
    )
    worker = await stack.enter_async_context(local_worker(settings))
    return await stack.enter_async_context(open_client(worker.settings)), worker.http_url or url


def _batches(url: str) -> dict[str, float]:
    """The worker's histogram of batch sizes, by bucket; empty when it cannot be had."""
    import httpx
    from prometheus_client.parser import text_string_to_metric_families

    try:
        text = httpx.get(f"{url}/metrics", trust_env=False).raise_for_status().text
        families = [each for each in text_string_to_metric_families(text) if each.name == "slu_batch_size"]
    except (httpx.HTTPError, ValueError):
        return {}
    return {s.labels.get("le", s.name.rpartition("_")[2]): s.value for each in families for s in each.samples}


def _sizes(histogram: dict[str, float]) -> dict[str, Any] | None:
    count, total = histogram.pop("count", 0), histogram.pop("sum", 0)
    if count <= 0:
        return None
    sizes, least, smaller = {}, 1, 0.0
    for bound, within in histogram.items():
        most = "more" if bound == "+Inf" else int(float(bound))
        if within > smaller:
            sizes[f"{least}" if most == least else f"{least} to {most}"] = int(within - smaller)
        least, smaller = most + 1 if isinstance(most, int) else least, within
    return {"mean": round(total / count, 2), "sizes": sizes}


def _describe(report: dict[str, Any]) -> str:
    rows = [
        ("rate", f"{report['sent_a_second']:g} sent and {report['served_a_second']:g} served a second"),
        ("outcomes", ", ".join(f"{count} {name}" for name, count in report["outcomes"].items())),
    ]
    for kind, times in report["latency_ms"].items():
        rows.append((kind, "  ".join(f"{name} {value:.2f}" for name, value in times.items()) + " ms"))
    if batches := report["batches"]:
        sizes = ", ".join(f"{count} of {size}" for size, count in batches["sizes"].items())
        rows.append(("batches", f"mean size {batches['mean']:g}: {sizes}"))
    else:
        rows.append(("batches", "unknown; pass the worker's --http"))
    return "\n".join(f"{name:<11}{value}" for name, value in rows)
