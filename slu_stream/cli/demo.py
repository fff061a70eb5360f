"""`slu-stream demo`."""

import asyncio
from typing import Any

import typer

from slu_stream import starter
from slu_stream.files import read_rows


def demo() -> None:
    """Show what is understood from real recogniser lattices. Starts a broker and a worker of its own."""
    typer.echo("Starting a broker and a worker. The first start also compiles the CPU kernels.", err=True)
    asyncio.run(_run())


async def _run() -> None:
    from slu_stream.daemon.client import open_client
    from slu_stream.daemon.local import local_worker
    from slu_stream.daemon.settings import Settings
    from slu_stream.lattice import best_paths
    from slu_stream.lattice.wire import WireLattice

    requests = [row for _, row in read_rows(starter.LATTICES, dict)]
    async with local_worker(Settings()) as worker, open_client(worker.settings, site="demo") as client:
        print(
            "Lattices by PocketSphinx from synthetic speech, sent over MQTT. The top guess is sent as well."
        )
        for request in requests:
            lattice = WireLattice(**request["lattice"]).build()
            guess = best_paths(lattice, 1)[0].text
            alone, whole = await client.ask({"text": guess}), await client.ask(request)
            print(f'\nSaid         "{request["context"]["said"]}"')
            print(f'Top guess    "{guess}"')
            if _meaning(alone) != _meaning(whole):
                typer.secho(f"  alone      {_meaning(alone)}", fg="red")
            print(f'Lattice      {len(lattice)} arcs, read as "{whole["text"]}"')
            typer.secho(f"  understood {_meaning(whole)} (confidence {whole['confidence']:.2f})", fg="green")
    print('\nNext: `slu-stream serve`, and in another terminal `slu-stream ask "what time is it"`.')


def _meaning(result: dict[str, Any]) -> str:
    if result["status"] != "ok":
        return f"{result['status']}: {result.get('reason') or result['error']['message']}"
    parts = [result["intent"], *(f"{slot['name']}={slot['value']}" for slot in result["slots"])]
    if "answer" in result:
        parts.append(f'-> "{result["answer"]["speech"]}"')
    return " ".join(parts)
