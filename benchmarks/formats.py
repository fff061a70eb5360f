"""Recognisers' real files against what each means, and the cost of reading them in a request.

python -m benchmarks.formats DATA, where DATA holds formats/ and hwu64/ with its raw/ lattices.
Needs Mosquitto.
"""

import argparse
import asyncio
import gzip
import json
import time
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import msgspec
from rapidfuzz.distance import Levenshtein

from rigs.rig import Mosquitto, Sender, WorkerProcess
from slu_stream.cli.inputs import Converter, as_requests
from slu_stream.errors import InputError
from slu_stream.files import read_bytes, read_text
from slu_stream.lattice import best_paths, posteriors
from slu_stream.lattice.formats.labels import read_word_table
from slu_stream.lattice.formats.request_data import MAX_DATA_BYTES, MAX_DATA_ITEMS
from slu_stream.lattice.wire import WireLattice
from slu_stream.messages import decode
from slu_stream.words.normalise import normalise

LATTICES = (".slf", ".lat", ".plf", ".json", ".gz")


def converted(file, words=None, scale=None):
    """The lattices that a worker gets from `convert`'s output, by id."""
    found = Converter(None, words, scale).utterances(file, read_bytes(file))
    requests = [request for name, utterance in found for request in as_requests(file, name, utterance)]
    return {request["id"]: decode(msgspec.json.encode(request))[0].lattice for request in requests}


def best(lattice):
    return list(best_paths(lattice, 1)[0].words)


def error_rate(references, hypotheses):
    errors = sum(Levenshtein.distance(a, b) for a, b in zip(references, hypotheses, strict=True))
    return f"{100 * errors / max(1, sum(map(len, references))):.1f}%"


def rows(file, separator=None):
    return [line.split(separator) for line in read_text(file).splitlines()]


def kaldi_lists(folder):
    expected = defaultdict(list)
    for key, text, graph, acoustic in rows(folder / "kaldi/expected.nbest.tsv", "\t"):
        expected[key.split("-")[0]].append((text.strip(), float(graph) + 0.1 * float(acoustic)))
    patterns = (
        "kaldi/compact.*",
        "kaldi/*wordlevel*",
        "openfst/*fst.ark.txt",
        "openfst/utt2*",
        "htk-slf/kaldi*",
    )
    for file in (file for pattern in patterns for file in sorted(folder.glob(pattern))):
        same = count = gap = 0
        for name, lattice in converted(file, folder / "kaldi/words.txt", 0.1).items():
            wanted = expected[name.split(".")[0]]
            found = best_paths(lattice, len(wanted))
            for (text, cost), path in zip(wanted, found, strict=True):
                same, count = same + (path.text == text), count + 1
                gap = max(gap, abs(path.cost - found[0].cost - cost + wanted[0][1]))
        print(f"{file.name}: {same} of {count} in Kaldi's n-best order, costs within {gap:.4f}")
    lattices = converted(folder / "kaldi/lattice.statelevel.txt", folder / "kaldi/words.txt", 0.1)
    same = sum(" ".join(best(lattice)) == expected[name][0][0] for name, lattice in lattices.items())
    print(f"lattice.statelevel.txt: {same} of {len(lattices)} best paths are Kaldi's")


def kaldi_posteriors(folder):
    words = folder / "kaldi/words.txt"
    table, expected = read_word_table(read_text(words)), defaultdict(list)
    for key, _, _, share, word, _ in rows(folder / "kaldi/expected.arc-post.txt", "\t"):
        expected[key] += [(table[int(word)], float(share))] if int(word) else []
    gaps = []
    for name, lattice in converted(folder / "kaldi/compact.aligned.txt", words, 0.1).items():
        found = sorted(
            arc for arc in zip(lattice.words, posteriors(lattice), strict=True) if arc[0] and arc[1] > 1e-4
        )
        pairs = zip(found, sorted(expected[name]), strict=True)
        gaps += [abs(ours[1] - theirs[1]) if ours[0] == theirs[0] else 1.0 for ours, theirs in pairs]
    print(f"compact.aligned.txt: {len(gaps)} arc posteriors within {max(gaps):.5f} of Kaldi's")

    timed = defaultdict(list)
    for key, _, _, _, word, confidence in rows(folder / "kaldi-sausage/ctm-conf.txt"):
        timed[key].append((word, float(confidence)))
    same, gaps = 0, []
    for name, lattice in converted(folder / "kaldi-sausage/sausages.txt", words).items():
        same += best(lattice) == [word for word, _ in timed[name]]
        bins = defaultdict(list)
        for source, word, share in zip(lattice.sources, lattice.words, posteriors(lattice), strict=True):
            bins[source].append((share, word))
        shares = [share for share, word in map(max, bins.values()) if word]
        gaps += [abs(share - theirs) for share, (_, theirs) in zip(shares, timed[name], strict=True)]
    print(f"sausages.txt: {same} of {len(timed)} MBR transcripts, confidences within {max(gaps):.4f}")


def fisher(folder):
    found = list(map(best, converted(folder / "plf/fisher_dev.head200.plf").values()))
    wanted = [normalise(line) for line in read_text(folder / "plf/fisher_dev.head200.1best.txt").splitlines()]
    same = sum(a == b for a, b in zip(found, wanted, strict=True))
    print(f"fisher_dev: {same} of {len(wanted)} best paths are the corpus's own")


def own_transcript(document):
    """The vendor's top transcript, found without the parsers."""
    match document:
        case list():
            return " ".join(map(own_transcript, document))
        case {"results": {"segments": pieces} | {"channels": pieces}} | {"results": list(pieces)}:
            return " ".join(
                each["alternatives"][0]["transcript"] for each in pieces if each.get("final", True)
            )
        case {"results": {"transcripts": [{"transcript": text}]}} | {"text": text}:
            return text
        case {"combinedRecognizedPhrases": [{"lexical": text}]} | {"NBest": [{"Lexical": text}, *_]}:
            return text
        case {"alternatives": [{"text": text}, *_]}:
            return text
    return ""


def vendors(folder):
    for file in sorted(folder.glob("*/*.json")):
        wanted = normalise(own_transcript(json.loads(read_text(file))))
        (found,) = map(best, converted(file).values())
        print(
            f"{file.parent.name}/{file.name}: {error_rate([wanted], [found])} of {len(wanted)} words differ"
        )


def other_files(folder):
    files = [*folder.glob("*/*defaults*"), *(file for file in folder.glob("*/*") if file.suffix in LATTICES)]
    for file in sorted(file for file in files if file.suffix != ".json"):
        try:
            lattices = list(converted(file, folder / "kaldi/words.txt", None).values())
            print(f"{file.name}: {len(lattices)} converted; the first: {' '.join(best(lattices[0]))}")
        except InputError as error:
            print(str(error).removeprefix(f"{file.parent}/"))


def pocketsphinx(folder):
    with gzip.open(folder / "dev.jsonl.gz") as lines:
        corpus = {row["id"]: row for row in map(json.loads, lines)}
    files = sorted((folder / "raw").glob("*.slf.gz"))
    said = [corpus[file.name.split(".")[0]] for file in files]
    readings = {
        "as converted": [lattice for file in files for lattice in converted(file).values()],
        "by p= alone": [lattice for file in files for lattice in converted(file, scale=1 / 20).values()],
        "rescored with the decoder's trigram": [WireLattice(**row["lattice"]).build() for row in said],
    }
    for name, lattices in readings.items():
        rate = error_rate([normalise(row["transcript"]) for row in said], list(map(best, lattices)))
        print(f"{len(files)} PocketSphinx lattices {name}: WER {rate}, {median(map(len, lattices)):.0f} arcs")
    times = [decoding({"data": read_text(file)})[0] for file in files]
    print(f"as the data of a request: median {median(times):.1f} ms, at most {max(times):.0f} ms")


def decoding(lattice):
    """Milliseconds of processor time that decoding a request takes, and what became of it."""
    payload, times = msgspec.msgpack.encode({"id": "", "lattice": lattice}), []
    for _ in range(3):
        began = time.process_time()
        request, _ = decode(payload)
        times.append(1000 * (time.process_time() - began))
    return min(times), request.error.message[:70] if hasattr(request, "error") else "accepted"


def worst_lattices():
    """Each as large as the limits allow, with no word repeated, and some that are past them."""
    count = MAX_DATA_ITEMS - 10
    links = "".join(f"J={n} S={n // 1000} E={n // 1000 + 1} W=w{n} a=-1 l=-1\n" for n in range(count))
    ladder = "".join(
        f"J={n} S={n // 40} E={min(n // 40 + 1 + n % 5, count // 40 + 1)} W={'ab'[n % 2]} p={n % 89 + 1}e-3\n"
        for n in range(count)
    )
    cases = {
        "kaldi": "u\n" + "".join(f"{n} {n + 1} w{n} 1,1,\n" for n in range(count)) + f"{count}\n",
        "slf": links,
        "slf that resists merging": "# Lattice generated by PocketSphinx\n" + ladder,
        "slf of one line": "J=0 " + "a=1 " * (MAX_DATA_BYTES // 4 - 1),
        "plf": "((" + "".join(f"('w{n}',-1,1)," for n in range(count)) + "))",
        "sausage": "u [ " + "".join(f"w{n} 1 " for n in range(count)) + "]",
        "sausage of 1 MiB": "u " + "[ w 1 ] " * (MAX_DATA_BYTES // 8 - 1),
        "vosk words": json.dumps({"result": [{"word": f"w{n}", "conf": 0.9} for n in range(4990)]}),
        "vosk log": '{"text": "a b c"}' * 4990,
        "vosk text": json.dumps({"text": " ".join(f"w{n}" for n in range(count))}),
        "vosk text of 1 MiB": json.dumps({"text": "a " * (MAX_DATA_BYTES // 2 - 20)}),
        "vosk list": json.dumps({"alternatives": [{"text": f"w{n} " * 19} for n in range(1000)]}),
        "past the size limit": links * 4,
    }
    lattices = {name: {"data": data} for name, data in cases.items()}
    lattices["50,000 plain arcs"] = {"arcs": [[n // 5, n // 5 + 1, f"w{n}", 1] for n in range(50_000)]}
    return lattices


async def bystanders(folder, lattice):
    """How long small requests take while a worker is also given this one, five times."""
    large = [msgspec.msgpack.encode({"id": f"large {n}", "lattice": lattice}) for n in range(5)]
    with (
        Mosquitto(folder) as broker,
        WorkerProcess(folder, broker=broker.url, question_intents="none") as worker,
    ):
        await worker.ready()
        async with Sender(broker.port) as sender:
            for number in range(500):
                if number % 100 == 10:
                    sender.send(large.pop(), site="other")
                sender.send({"id": str(number), "text": "turn on the lights"})
                await asyncio.sleep(0.01)
            await sender.settle()
    times = [1000 * (sender.results[name][0].at - at) for name, at in sender.sent_at.items()]
    print(f"small requests beside the worst: median {median(times):.1f} ms, at most {max(times):.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    for check in (kaldi_lists, kaldi_posteriors, fisher, vendors, other_files):
        check(data / "formats")
    pocketsphinx(data / "hwu64")
    lattices = worst_lattices()
    for name, lattice in lattices.items():
        print("{}: {:.0f} ms, {}".format(name, *decoding(lattice)))
    with TemporaryDirectory() as folder:
        asyncio.run(bystanders(Path(folder), lattices["slf"]))


if __name__ == "__main__":
    main()
