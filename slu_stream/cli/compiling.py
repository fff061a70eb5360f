"""`slu-stream compile`. It serves requests, so that it needs no list of the kernels or of their types."""

import asyncio
from typing import Annotated, Any

import typer

from slu_stream import starter
from slu_stream.errors import InputError
from slu_stream.files import read_rows

_PATIENCE = 3600.0  # compiling on an emulated or small machine is slow
_SENTENCES = (
    "turn on the kitchen lights",
    "turn on the kitten nights",
    "turn off the kitchen and bedroom lights in ten minutes",
    "set a timer for five minutes and turn it up",
    "what is the capital of frants",
    "which country in europe has the largest population",
    "the quarterly figures were rather disappointing",
)
_HOME = {
    "areas": [{"id": "kitchen", "name": "Kitchen"}],
    "entities": [{"id": "light.lamp", "name": "Lamp", "area": "kitchen", "state": "off"}],
}


def compile_kernels(
    portable: Annotated[
        bool, typer.Option("--portable", help="For any current processor of this architecture: for an image.")
    ] = False,
) -> None:
    """Compile the CPU kernels now, so that no start has to. Run it as the user who installed slu-stream."""
    from slu_stream import kernel_cache

    if (folder := kernel_cache.writable_folder()) is None:
        raise InputError("compiled kernels cannot be kept anywhere: set NUMBA_CACHE_DIR to a folder")
    if portable:
        kernel_cache.compile_portably()
    typer.echo(f"Compiling what is missing into {folder}.", err=True)
    requests = _requests()
    asyncio.run(_serve(requests))
    _serve_at_home(requests)


def _requests() -> list[dict[str, Any]]:
    """Each form of request, plain and with all that a host can add."""
    plain: list[dict[str, Any]] = [row for _, row in read_rows(starter.LATTICES, dict)]
    plain += [{"nbest": _SENTENCES[:2]}, *({"text": text} for text in _SENTENCES)]
    extras = {"supports": ["commands", "delay"], "previous": {"intent": "lights_on", "slots": []}}
    return [{**request, "id": str(at)} for at, request in enumerate(plain + [r | extras for r in plain])]


async def _serve(requests: list[dict[str, Any]]) -> None:
    from slu_stream.daemon.client import open_client
    from slu_stream.daemon.local import local_worker
    from slu_stream.daemon.settings import Settings

    settings = Settings(device="cpu", max_age=_PATIENCE, store_deadline=_PATIENCE)
    async with local_worker(settings) as worker, open_client(worker.settings) as client:
        alone = [await client.ask(request, _PATIENCE) for request in requests]
        batched = await asyncio.gather(*(client.ask(request, _PATIENCE) for request in requests))
    if errors := [result["error"] for result in (*alone, *batched) if result["status"] == "error"]:
        raise RuntimeError(f"the starter failed on a request: {errors[0]}")


def _serve_at_home(requests: list[dict[str, Any]]) -> None:
    """Only a plugin can give a worker a home, so this is in process."""
    from slu_stream.home.home import Home
    from slu_stream.home.reader import HomeReader
    from slu_stream.messages import Request, decode
    from slu_stream.payloads import pack
    from slu_stream.pipeline import Interpreter

    interpreter = Interpreter(device="cpu")
    interpreter.home = HomeReader(Home.from_mapping(_HOME))
    decoded = [decode(payload)[0] for payload in map(pack, requests) if isinstance(payload, bytes)]
    interpreter.interpret([request for request in decoded if isinstance(request, Request)])
