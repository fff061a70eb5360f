"""An invented Rhasspy grammar, matched by fsticuffs and fuzzywuzzy with Rhasspy's default settings."""

import json
import sqlite3
from contextlib import closing
from functools import cached_property
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import networkx
import rhasspyfuzzywuzzy
import rhasspynlu
from rhasspynlu.intent import Recognition
from rhasspynlu.jsgf import Sentence, walk_expression
from rhasspynlu.numbers import number_range_transform, number_to_words, number_transform
from rhasspynlu.slots import get_slot_names, get_slot_replacements

from benchmarks.assistants.assistant import Match

SENTENCES = Path(__file__).with_name("grammar") / "sentences.ini"
LABEL = "__label__"


class Rhasspy:
    def __init__(self) -> None:
        self._graph = _compile(SENTENCES)
        self._starts = {label.removeprefix(LABEL): node for _, node, label in self._graph.edges(0, "olabel")}
        self.intents = sorted(self._starts)
        self.peers = {"fsticuffs": self._fsticuffs, "fuzzywuzzy": self._fuzzywuzzy}
        self.aliases, self.free_text, self.own_words = {}, set(), {}
        self.training = [SENTENCES]
        self.commands = {"dev": 300, "test": 300}

    def draw(self, intent: str, rng: Random) -> tuple[str, dict[str, str]]:
        node, words = self._starts[intent], []
        while onward := list(self._graph.successors(node)):
            node = rng.choice(onward)
            words += self._graph.nodes[node].get("word", "").split()
        return " ".join(words), {}

    def _fsticuffs(self, text: str, implied: dict[str, str]) -> Match | None:
        return _first(rhasspynlu.recognize(text, self._graph, fuzzy=True))

    def _fuzzywuzzy(self, text: str, implied: dict[str, str]) -> Match | None:
        return _first(rhasspyfuzzywuzzy.recognize(text, self._graph, self._examples))

    @cached_property
    def _examples(self) -> str:
        """Every sentence of the grammar, in the database that Rhasspy's training writes."""
        self._folder = TemporaryDirectory()
        path = f"{self._folder.name}/examples.db"
        with closing(sqlite3.connect(path)) as database, database:
            database.execute("CREATE TABLE intents (sentence text, path text)")
            for examples in rhasspyfuzzywuzzy.train(self._graph).values():
                rows = [(sentence, json.dumps(nodes)) for sentence, nodes in examples.items()]
                database.executemany("INSERT INTO intents VALUES (?, ?)", rows)
        return path


def _first(found: list[Recognition]) -> Match | None:
    if not found:
        return None
    best = found[0]
    return Match(
        best.intent.name, {slot.entity: slot.value for slot in best.entities}, best.intent.confidence
    )


def _compile(path: Path) -> networkx.DiGraph:
    """The steps of Rhasspy's training, with the output of its `rhasspy/number` slot program filled in."""
    intents = rhasspynlu.parse_ini(path)
    sentences, replacements = rhasspynlu.ini_jsgf.split_rules(intents)
    replacements |= get_slot_replacements(intents, slots_dirs=[path.with_name("slots")])
    templates = [sentence for group in sentences.values() for sentence in group]
    for template in templates:
        walk_expression(template, number_range_transform, replacements)
        for slot in get_slot_names(template):
            if slot.startswith("rhasspy/number"):
                low, high, step = map(int, slot.split(",")[1:])
                replacements[f"${slot}"] = [_number(n) for n in range(low, high + 1, step)]
        walk_expression(template, number_transform, replacements)
    return rhasspynlu.sentences_to_graph(sentences, replacements=replacements)


def _number(number: int) -> Sentence:
    """Left a string, which its range converts: converted twice, a zero is lost."""
    return Sentence.parse(f"({' '.join(number_to_words(number))}):{number}")
