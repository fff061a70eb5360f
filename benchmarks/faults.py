"""QoS 1 requests across kill -9 of the worker, a restart of a persistent Mosquitto, and a cut connection."""

import asyncio
import itertools
import signal

from benchmarks.traffic import numbered, outcome, run, tally
from rigs.rig import Cable, Sender, WorkerProcess, until


async def send_across_faults(folder, broker, requests, **settings):
    """Each fault strikes a worker that is in the midst of a burst, and more is sent during the outage."""
    async with Cable(broker.port) as cable, Sender(broker.port, keep=outcome) as sender:
        with WorkerProcess(folder, broker=cable.url, **settings) as worker:
            faults = {
                "kill -9": (lambda: worker.stop(signal.SIGKILL), worker.start),
                "broker restart": (broker.stop, broker.start),
                "cut": (cable.cut, lambda: None),
            }
            shares = [requests[start::6] for start in range(6)]
            unanswered = {}
            for name, (fail, mend) in faults.items():
                await worker.ready()
                answered = len(sender.results)
                for request in shares.pop():
                    sender.send(request)
                while len(sender.results) == answered:  # noqa: ASYNC110 - the sender has a thread of its own
                    await asyncio.sleep(0.001)
                fail()
                unanswered[name] = len(sender.missing())
                for request in shares.pop():
                    sender.send(request)
                mend()
                await until(lambda: worker.check_running() or worker.metric("slu_broker_connected"), 240)
                await sender.settle()
            return {**tally(sender), "unanswered when each fault struck": unanswered}


async def measure(folder, broker, requests, count, protocol):
    requests = list(itertools.islice(numbered(requests, "r"), count))
    return await send_across_faults(folder, broker, requests, protocol=protocol)


if __name__ == "__main__":
    run(measure, __doc__, count=10_000, protocol="5")
