"""The worker as a process: signals, logs, and systemd's notifications."""

import asyncio
import gc
import os
import signal
import socket
from contextlib import suppress

from slu_stream.daemon.monitor.logs import start_logging
from slu_stream.daemon.settings import Settings
from slu_stream.daemon.swap.memory import keep_large_blocks_apart
from slu_stream.daemon.worker import Worker


def serve(settings: Settings) -> None:
    """Run until SIGTERM or SIGINT. SIGHUP looks for changed files."""
    start_logging(settings.log_format, settings.log_level)
    keep_large_blocks_apart()
    asyncio.run(_serve(settings))


async def _serve(settings: Settings) -> None:
    worker, loop = Worker(settings), asyncio.get_running_loop()

    def stop(number: int) -> None:
        worker.stop()
        loop.remove_signal_handler(number)
        signal.signal(number, signal.SIG_DFL)  # a second signal does not wait

    loop.add_signal_handler(signal.SIGHUP, worker.reload)
    for number in (signal.SIGTERM, signal.SIGINT):
        loop.add_signal_handler(number, stop, number)
    chores = [asyncio.create_task(chore(worker)) for chore in (_freeze_heap, _feed_watchdog)]
    try:
        await worker.run()
    finally:
        for chore in chores:
            chore.cancel()


async def _freeze_heap(worker: Worker) -> None:
    """The collector would otherwise walk every imported module, in the midst of some request."""
    await worker.warm.wait()
    gc.collect()
    gc.freeze()


async def _feed_watchdog(worker: Worker) -> None:
    """Under systemd's WatchdogSec, falling silent gets a stuck worker restarted."""
    address, microseconds = os.environ.get("NOTIFY_SOCKET"), os.environ.get("WATCHDOG_USEC")
    if not (address and microseconds):
        return
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.setblocking(False)
        while True:
            if not worker.liveness_problems():
                with suppress(OSError):
                    systemd.sendto(b"WATCHDOG=1", f"\0{address[1:]}" if address[0] == "@" else address)
            await asyncio.sleep(int(microseconds) / 1e6 / 4)
