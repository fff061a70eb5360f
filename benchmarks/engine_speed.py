"""The engine in one process and on one thread, beside torch, MiniLM and hassil.

python -m benchmarks.engine_speed DATA_FOLDER --model FILE
"""

import argparse
import gc
import time
import tracemalloc
from dataclasses import replace
from pathlib import Path

import msgspec
import torch

from benchmarks.text_classifiers import MINILM
from slu_stream.files import read_rows
from slu_stream.intent.classifier import Classifier
from slu_stream.intent.data.reading import read_held_out
from slu_stream.intent.evaluation import evaluate
from slu_stream.intent.network.backends.depthwise import DepthwiseBackend
from slu_stream.lattice import best_paths, prune
from slu_stream.messages import decode, encode
from slu_stream.pipeline import Interpreter


def microseconds(work, items, count=None):
    """This thread's CPU time for each of `count` things, in the better of two passes. The first warms up."""
    passes = []
    for _ in range(2):
        began = time.thread_time()
        for item in items:
            work(item)
        passes.append(time.thread_time() - began)
    return 1e6 * min(passes) / (count or len(items))


def batches(items, size):
    return [items[first : first + size] for first in range(0, len(items), size)]


def compare(title, ours, theirs):
    print(f"{title}: {ours:.0f} us against {theirs:.0f} us, {theirs / ours:.1f} times faster")


def minilm_classifier(intents):
    """Fine-tuning changes the weights and not the time, so the pretrained encoder stands in."""
    from transformers import AutoModel, AutoTokenizer

    tokenizer, encoder = AutoTokenizer.from_pretrained(MINILM), AutoModel.from_pretrained(MINILM).eval()
    head = torch.nn.Linear(encoder.config.hidden_size, intents)

    @torch.inference_mode()
    def classify(text):
        return int(head(encoder(**tokenizer(text, return_tensors="pt")).last_hidden_state.mean(1)).argmax())

    return classify


def hassil_recogniser():
    from hassil import Intents, TextSlotList, recognize_best
    from home_assistant_intents import get_intents

    intents = Intents.from_dict(get_intents("en"))
    lists = {
        "name": TextSlotList.from_tuples([("desk lamp", "lamp", {"domain": "light"})]),
        "area": TextSlotList.from_strings(["kitchen", "bedroom", "living room"]),
        "floor": TextSlotList.from_strings(["upstairs"]),
    }
    return lambda text: getattr(recognize_best(text, intents, slot_lists=lists), "text_chunks_matched", None)


def chained(lattices):
    """One request whose lattice is these, end to end."""
    arcs, first = [], 0
    for lattice in lattices:
        arcs += [(first + source, first + target, *rest) for source, target, *rest in lattice.arcs()]
        first += lattice.state_count - 1
    return msgspec.msgpack.encode({"id": "", "lattice": {"arcs": arcs}})


def peak_bytes(work, items):
    peaks = []
    for item in items:
        tracemalloc.start()
        work(item)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    return sum(peaks) / len(peaks)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--model", type=Path, required=True)
    options = parser.parse_args()
    torch.set_num_threads(1)
    interpreter = Interpreter(options.model, device="cpu")
    model, fused = interpreter.classifier.model, interpreter.classifier.encoder.backend
    rows = [row for _, row in read_rows(options.data / "hwu64" / "test.jsonl.gz", dict)]
    payloads = [msgspec.msgpack.encode({"id": row["id"], "lattice": row["lattice"]}) for row in rows]
    requests = [decode(payload)[0] for payload in payloads]
    limits = model.architecture.max_arcs, model.architecture.beam
    pruned = [prune(request.lattice, *limits) for request in requests]
    peers = {"MiniLM": minilm_classifier(len(model.schema.intents)), "hassil": hassil_recogniser()}
    gc.freeze()

    network = {}
    for size in (1, 64):
        work = batches(pruned[:: 3 if size == 1 else 1], size)
        count = sum(map(len, work))
        network[size] = microseconds(fused.run, work, count)
        compare(
            f"network, batch of {size}",
            network[size],
            microseconds(DepthwiseBackend(model, "cpu").run, work, count),
        )

    def serve(payload):
        request, encoding = decode(payload)
        return encode(interpreter.interpret([request])[0], encoding)

    ours = microseconds(serve, payloads)
    guesses = [
        msgspec.msgpack.encode({"text": best_paths(each.lattice, 1)[0].text}) for each in requests[::10]
    ]
    for name, peer in peers.items():
        theirs = microseconds(
            lambda data, peer=peer: msgspec.msgpack.encode(peer(msgspec.msgpack.decode(data)["text"])),
            guesses,
        )
        compare(f"bytes to bytes, {name} on the 1-best", ours, theirs)

    stages = {
        "decode": microseconds(decode, payloads),
        "prune": microseconds(lambda request: prune(request.lattice, *limits), requests),
        "network": network[1],
        "encode": microseconds(lambda result: encode(result, "msgpack"), interpreter.interpret(requests)),
    }
    stages["the rest"] = ours - sum(stages.values())
    print("by stage:", ", ".join(f"{name} {spent:.0f} us" for name, spent in stages.items()))

    for length in (1, 10, 100):
        work = [chained(group) for group in batches([request.lattice for request in requests[:1000]], length)]
        spent, peak = microseconds(serve, work), peak_bytes(serve, work)
        print(f"{length} lattices end to end: {spent:.0f} us, {peak / 1024:.0f} KiB")

    dev = read_held_out(options.data / "hwu64" / "dev.jsonl.gz")
    for arcs, beam in ((48, limits[1]), (96, limits[1]), limits, (10_000, 100.0)):
        other = replace(model, architecture=replace(model.architecture, max_arcs=arcs, beam=beam))
        print(f"dev intent errors at {arcs} arcs: {evaluate(Classifier(other), dev).error_rate:.1%}")


if __name__ == "__main__":
    main()
