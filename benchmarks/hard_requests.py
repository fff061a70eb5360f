"""The slowest legal requests that we can build: CPU time from bytes to bytes, with cold caches.

python -m benchmarks.hard_requests [--model FILE]
"""

import argparse
import gc
import random
import string
import time
from itertools import chain
from pathlib import Path

from slu_stream.lattice import build
from slu_stream.messages import Request, decode, encode
from slu_stream.payloads import dumps
from slu_stream.pipeline import Interpreter

COMMANDS = [
    "set the kitchen lights to twenty percent and play some jazz",
    "wake me up at 6:45 on monday's date at 21°c",
    "add milk eggs and bread to the shopping list in the bedroom",
]
DIALOGUE = {"supports": ["commands", "delay"], "previous": {"intent": "lights_on", "slots": []}}


def requests(rng):
    def made_up(letters):
        return "".join(rng.choices(string.ascii_lowercase, k=letters))

    def path(words):
        return {"lattice": {"arcs": [[at, at + 1, word, 0] for at, word in enumerate(words)]}}

    def sausage(length, breadth, word):
        arcs = [[at, at + 1, word(), rng.random()] for at in range(length) for _ in range(breadth)]
        return {"lattice": {"arcs": arcs}}

    most, known = build.MAX_TEXT_WORDS, " ".join(COMMANDS).split()
    for number, command in enumerate(COMMANDS, 1):
        for count in (80, 450, most * 3 // 4):
            yield (
                f"command {number}, over {count} words",
                {"text": " ".join((command.split() * most)[:count])},
            )
        yield f"command {number}, as the longest path", path((command.split() * most)[: most * 3 // 4])
    for count, letters in ((most, 19), (most // 10, 199), (450, 4), (18, 199)):
        for opening in ("play", "turn on the light in the", "add"):
            words = [*opening.split(), *(made_up(letters) for _ in range(count - 6))]
            yield f"{opening}, and {count} words of {letters} letters", path(words)
    for alphabet in ("Abcdefg", "Éßñøабв"):
        words = ["add", *("".join(rng.choices(alphabet, k=18)) for _ in range(most - 1))]
        yield f"the longest text, of the letters {alphabet}", {"text": " ".join(words)}
    marked = [f"{made_up(3)}'É{rng.randrange(9)}" for _ in range(build.MAX_VOCABULARY // 6)]
    yield "many new words with marks", sausage(70, build.MAX_ARCS // 70, lambda: rng.choice(marked))
    yield "numbers", path(["set", "a", "timer", "for", *(str(rng.randrange(999)) for _ in range(most - 4))])
    new = [made_up(5) for _ in range(build.MAX_VOCABULARY // 5)]
    for length in (8, 70, most // 2):
        breadth = build.MAX_ARCS // length * 3 // 4
        yield f"{length} by {breadth} known words", sausage(length, breadth, lambda: rng.choice(known))
        yield (
            f"{length} by {build.MAX_ARCS // length} new words",
            sausage(length, build.MAX_ARCS // length, lambda: rng.choice(new)),
        )
    yield "long rival words", sausage(8, 60, lambda: made_up(199))
    for count, length in ((1000, 60), (40, 1500)):
        texts = [" ".join(["play", *rng.choices(known[:10], k=length)]) for _ in range(count)]
        yield f"{count} hypotheses of {length} words", {"nbest": texts}


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--model", type=Path)
    interpreter, rows = Interpreter(parser.parse_args().model, device="cpu"), []
    cases = chain([("warming up", {"nbest": COMMANDS})], requests(random.Random(0)))
    payloads = [(name, dumps({"id": "", **fields, **DIALOGUE})) for name, fields in cases]
    gc.collect()
    gc.freeze()  # as a worker does
    for name, payload in payloads:
        began = time.process_time()
        request, encoding = decode(payload)
        assert isinstance(request, Request), (name, request.error)
        decoded = time.process_time()
        encode(interpreter.interpret([request])[0], encoding)
        rows.append((time.process_time() - began, decoded - began, name))
    for seconds, decoding, name in sorted(rows[1:], reverse=True)[:12]:
        print(f"{1000 * seconds:4.0f} ms, of which decoding {1000 * decoding:3.0f}: {name}")


if __name__ == "__main__":
    main()
