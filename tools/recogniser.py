"""Real lattices of written sentences: flite speaks them and PocketSphinx listens."""

import math
import re
import subprocess
import wave
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from pocketsphinx import Decoder, NGramModel, get_model_path

from slu_stream.lattice import Lattice, from_arcs, prune
from slu_stream.lattice.weights import pushed_costs

LANGUAGE_WEIGHT = 9.5  # PocketSphinx's own
INSERTION_COST = -math.log(0.65) / LANGUAGE_WEIGHT
BEAM = 8.0
MAX_ARCS = 250
LOG_BASE = math.log(1.0001)

Arc = tuple[int, int, str, float]


class Recogniser:
    def __init__(self) -> None:
        self._decoder = Decoder(loglevel="FATAL")
        self._language_model = NGramModel.readfile(get_model_path("en-us/en-us.lm.bin"))

    def hear(self, text: str, voice: str) -> dict[str, list]:
        """The `lattice` of a request."""
        with TemporaryDirectory() as folder:
            speech, written = Path(folder, "speech.wav"), Path(folder, "lattice.slf")
            subprocess.run(["flite", "-voice", voice, "-t", text, "-o", speech], check=True)
            with wave.open(str(speech)) as audio:
                self._decoder.start_utt()
                self._decoder.process_raw(audio.readframes(audio.getnframes()), full_utt=True)
                self._decoder.end_utt()
            self._decoder.hyp()
            self._decoder.get_lattice().write_htk(str(written))
            lattice = prune(self._rescore(written.read_text()), 4000, BEAM)
        return _merge_endings(prune(_determinise(lattice), MAX_ARCS, BEAM))

    def _rescore(self, slf: str) -> Lattice:
        """The file has acoustic scores alone. Splitting states by their last two words adds the trigram's."""
        words = {int(node): word for node, word in re.findall(r"^I=(\d+)\s.*?W=(\S+)", slf, re.M)}
        links = defaultdict(list)
        for source, target, score in re.findall(r"^J=\d+\s+S=(\d+)\s+E=(\d+)\s+a=(\S+)", slf, re.M):
            links[int(source)].append((int(target), -float(score) / LANGUAGE_WEIGHT))
        start, end = (int(re.findall(rf"^{name}=(\d+)", slf, re.M)[0]) for name in ("start", "end"))

        states = [(start, ("<s>",))]
        numbers = {states[0]: 0}
        arcs, finals = [], []
        for number, (node, history) in enumerate(states):
            if node == end:
                finals.append((number, self._cost("</s>", history)))
            for target, cost in links[node]:
                word = words[target] if words[target][0].isalpha() else ""
                state = (target, (word, history[0]) if word else history)
                if numbers.setdefault(state, len(states)) == len(states):
                    states.append(state)
                arcs.append((number, numbers[state], word, cost + self._cost(word, history)))
        return from_arcs(_within_beam(arcs, finals), finals)

    def _cost(self, word: str, history: tuple[str, ...]) -> float:
        return INSERTION_COST - LOG_BASE * self._language_model.prob([word, *history]) if word else 0.0


def _within_beam(arcs: list[Arc], finals: list[tuple[int, float]]) -> list[Arc]:
    """Before pruning, the split lattice is larger than `from_arcs` allows."""
    before, after = defaultdict(lambda: math.inf, {0: 0.0}), defaultdict(lambda: math.inf, finals)
    changed = True
    while changed:
        changed = False
        for (source, target, _, cost), (back, front, _, price) in zip(arcs, reversed(arcs), strict=True):
            if before[source] + cost < before[target]:
                before[target], changed = before[source] + cost, True
            if after[front] + price < after[back]:
                after[back], changed = after[front] + price, True
    return [arc for arc in arcs if before[arc[0]] + arc[3] + after[arc[1]] <= after[0] + BEAM]


def _determinise(lattice: Lattice) -> Lattice:
    """One path for each word sequence, at the cost of its best timing."""
    leaving = defaultdict(list)
    for source, target, word, cost in lattice.arcs():
        leaving[source].append((target, word, cost))

    subsets = [((0, 0.0),)]
    numbers = {subsets[0]: 0}
    arcs, finals = [], []
    for number, subset in enumerate(subsets):
        onward: dict[str, dict[int, float]] = defaultdict(dict, {"": dict(subset)})
        for state in range(subset[0][0], lattice.state_count):  # in order, so silences are followed too
            for target, word, cost in leaving[state] if state in onward[""] else ():
                onward[word][target] = min(onward[word].get(target, math.inf), onward[""][state] + cost)
        if (ending := onward.pop("").get(lattice.state_count - 1)) is not None:
            finals.append((number, ending))
        for word, costs in onward.items():
            least = min(costs.values())
            following = tuple(sorted((state, round(cost - least, 2)) for state, cost in costs.items()))
            if numbers.setdefault(following, len(subsets)) == len(subsets):
                subsets.append(following)
            arcs.append((number, numbers[following], word, least))
    return from_arcs(arcs, finals)


def _merge_endings(lattice: Lattice) -> dict[str, list]:
    """Joins states from which the same words follow at about the same costs."""
    leaving = defaultdict(list)
    for (source, target, word, _), cost in zip(lattice.arcs(), pushed_costs(lattice).tolist(), strict=True):
        leaving[source].append((target, word, cost))
    same: dict[int, int] = {}
    firsts: dict[tuple, int] = {}
    for state in reversed(range(lattice.state_count)):
        future = tuple(sorted((same[target], word, round(cost, 1)) for target, word, cost in leaving[state]))
        only_silence = len(future) == 1 and not future[0][1]
        same[state] = future[0][0] if only_silence else firsts.setdefault(future, state)
    numbers = {state: number for number, state in enumerate(sorted(firsts.values()))}
    arcs = [
        [number, numbers[same[target]], word, round(abs(cost), 3)]
        for state, number in numbers.items()
        for target, word, cost in leaving[state]
    ]
    return {"arcs": arcs, "finals": [[len(numbers) - 1, 0.0]]}
