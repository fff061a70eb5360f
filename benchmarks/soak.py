"""Memory over a long run in which every request brings words, an id and a site never seen before."""

import itertools
import random
import string
from collections import Counter

import psutil

from benchmarks.traffic import numbered, outcome, run, send_at
from rigs.rig import Sender, WorkerProcess


def with_new_words(request, number, chance):
    """One request in 25 is a question about a name that is new."""

    def word():
        return "".join(chance.choices(string.ascii_lowercase, k=chance.randint(5, 10)))

    if number % 25 == 0:
        return {"id": request["id"], "text": f"what is the capital of {word()}"}
    arcs = [list(arc) for arc in request["lattice"]["arcs"]]
    for arc in chance.sample(arcs, min(5, len(arcs))):
        arc[2] = word()
    return {"id": request["id"], "lattice": {**request["lattice"], "arcs": arcs}}


async def measure(folder, broker, requests, minutes, rate):
    chance, outcomes = random.Random(0), Counter()
    stream = (with_new_words(each, number, chance) for number, each in enumerate(numbered(requests, "r")))
    memory = {"worker MB by minute": [], "question process MB by minute": []}
    with WorkerProcess(folder, broker=broker.url) as worker:
        await worker.ready()
        async with Sender(broker.port, keep=outcome) as sender:
            for _ in range(minutes):
                minute = itertools.islice(stream, 60 * rate)
                await send_at(sender, minute, rate, site_of=lambda request: f"site-{request['id']}")
                await sender.settle()
                outcomes.update(heard[0].body for heard in sender.results.values())
                outcomes["lost"] += len(sender.missing())
                for kept in (sender.results, sender.sent_at, sender.latest):
                    kept.clear()
                processes = psutil.Process(worker.process.pid), *worker.children()
                for series, process in zip(memory.values(), processes, strict=True):
                    series.append(round(process.memory_info().rss / 2**20, 1))
        return {
            "outcomes": dict(outcomes),
            "questions": int(worker.metric("slu_questions_total")),
            "question restarts": int(worker.metric("slu_question_restarts_total")),
            **memory,
            "worker CPU seconds": round(worker.cpu_seconds()),
        }


if __name__ == "__main__":
    run(measure, __doc__, minutes=20, rate=20)
