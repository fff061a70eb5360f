"""The CPU time of the costliest legal requests, with a home of 1,000 entities.

python -m benchmarks.homes.costly
"""

import time
from itertools import cycle, islice
from random import Random
from string import ascii_lowercase

from benchmarks.homes.mansion import mansion
from benchmarks.homes.offline import home_of
from slu_stream.home.reader import HomeReader
from slu_stream.messages import Request, decode, encode
from slu_stream.payloads import pack
from slu_stream.pipeline import Interpreter

CHARACTERS = 40_000  # of one text
# Words, and arcs for each. The parser reads 128 word pieces; a request has 2,000 words and 50,000 arcs.
SHAPES = ((12, 25), (12, 4000), (40, 25), (110, 25), (110, 450), (2000, 25))
PHRASES = {
    "a command": "turn on the amber lamp in the north kitchen and",
    "every light": "turn off all the lights in the house except the north hall and",
    "things": "lamp and north fan and south blind and",
    "near names": "amper lamb and bamboos lanterm and",
    "numbers": "one hundred and twenty",
    "digits": "one two",
    "a question": "which room is warmer than",
    "chatter": "i was walking home the other day",
}


def said(phrase, count, opening=""):
    text = " ".join(islice([*opening.split(), *islice(cycle(phrase.split()), count)], count))
    return text if len(text) <= CHARACTERS else text[:CHARACTERS].rpartition(" ")[0]


def sausage(words, rivals, width):
    """Each word with `width - 1` others beside it, which are nearly as likely."""
    others = cycle(rivals)
    return [
        [at, at + 1, next(others) if rank else word, rank * 0.01]
        for at, word in enumerate(words)
        for rank in range(width)
    ]


def requests(home):
    rng = Random(0)

    def noise(letters, count):
        return " ".join("".join(rng.choices(ascii_lowercase, k=letters)) for _ in range(count))

    for count, width in SHAPES:
        phrases = PHRASES | {f"words of {size} letters": noise(size, count) for size in (4, 19, 200)}
        for name, phrase in phrases.items():
            for opening in ("turn on the", "is the"):
                text = said(phrase, count, opening)
                yield f"{name}, as text", {"text": text}
                yield (
                    f"{name}, as {count * width:,} arcs",
                    {"lattice": {"arcs": sausage(text.split(), phrase.split(), width)}},
                )
    everything = list(home.entities)
    for name, phrase in (PHRASES | {"words of 200 letters": noise(200, 256)}).items():
        tagged = [[word, "and" if word == "and" else "thing"] for word in said(phrase, 256).split()]
        memory = {
            "entities": everything,
            "options": everything,
            "clauses": [{"action": "on", "tagged": tagged}] * 8,
        }
        for asked in ("", "unconfirmed", "ambiguous"):
            for text in ("yes", "and the lamps too", "turn them off"):
                yield f"{name}, in the memory", {"text": text, "memory": memory | {"asked": asked}}


def serve(interpreter, fields):
    """The seconds for understanding, and for decoding before it. None for a request past the limits."""
    payload = pack({"supports": ["commands", "delay"], "memory": {}} | fields)
    began = time.process_time()
    request, encoding = decode(payload)
    decoded = time.process_time()
    if not isinstance(request, Request):
        return None
    [result] = interpreter.interpret([request])
    interpreter.needs_answer(request, result)
    encode(result, encoding)
    return time.process_time() - decoded, decoded - began


def main():
    interpreter, home = Interpreter(device="cpu"), home_of(mansion(0).plan)
    interpreter.home, worst = HomeReader(home), {}
    for name, fields in requests(home):
        if seconds := serve(interpreter, fields):
            worst[name] = max(worst.get(name, ()), seconds)
    print("| Request | Understanding, ms | Decoding before it, ms |\n|---|---|---|")
    for name in sorted(worst, key=worst.get, reverse=True):
        print(f"| {name} | {1000 * worst[name][0]:.0f} | {1000 * worst[name][1]:.0f} |")


if __name__ == "__main__":
    main()
