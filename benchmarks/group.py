"""Workers in one group: the spread of the load, a rolling restart, and a member that dies."""

import asyncio
import itertools
import signal
from contextlib import ExitStack

from benchmarks.traffic import numbered, outcome, run, send_at, tally
from rigs.rig import Sender, WorkerProcess, until


async def restart_in_turn(folder, broker, requests, members, rate, **settings):
    with ExitStack() as stack:
        workers = [
            stack.enter_context(WorkerProcess(folder, f"w{number}", broker=broker.url, group="g", **settings))
            for number in range(members)
        ]
        for worker in workers:
            await worker.ready()
        async with Sender(broker.port, keep=outcome) as sender:

            async def burst(label):
                for request in itertools.islice(numbered(requests, label), 600):
                    sender.send(request)
                await sender.settle()

            await burst("spread")
            spread = [int(worker.metric("slu_requests_total")) for worker in workers]

            load = asyncio.create_task(send_at(sender, numbered(requests, "rolling"), rate))
            for worker in workers:
                await asyncio.sleep(0.5)
                await asyncio.to_thread(worker.stop)
                await worker.start().ready()
            load.cancel()
            await sender.settle()
            report = {"spread": spread, **tally(sender)}

            sender.sent_at.clear()
            await until(lambda: sender.latest["slu/status/w0"]["state"] == "online")
            workers[0].stop(signal.SIGKILL)
            await until(lambda: sender.latest["slu/status/w0"]["state"] == "offline")
            await burst("afterwards")
            return {**report, "lost with a dead member": len(sender.missing())}


if __name__ == "__main__":
    run(restart_in_turn, __doc__, members=3, rate=50)
