"""Rebuilds the thesaurus from WordNet 3.0: `python -m tools.thesaurus [FOLDER]` (Debian: wordnet-base)."""

import gzip
import json
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from slu_stream.qa.english import THESAURUS
from slu_stream.words.sounds import log_frequency

FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
RAREST = -16.3
MOST_STAND_INS = 40
QUANTITY = 23
SUBJECTS = {18: "person", 15: "place", QUANTITY: "unit", 28: "unit"}  # WordNet's lexicographer files

# How well a word reached by each pointer stands for the word that the pointer leaves.
POINTERS = {"=": 0.9, "@": 0.62, "~": 0.42, "&": 0.5}


class Synset(NamedTuple):
    subject: int
    words: list[str]
    proper: set[str]
    pointers: list[tuple[str, str, int, int]]  # kind, synset, source word, target word (0: all)


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.synsets, self.senses, self.irregular = {}, defaultdict(dict), defaultdict(list)
        self.uses = defaultdict(Counter)
        for part, name in FILES.items():
            for fields in rows(folder / f"data.{name}"):
                self.synsets[part + fields[0]] = read_synset(fields)
            for fields in rows(folder / f"index.{name}"):
                senses = (part + offset for offset in fields[-int(fields[2]) :])
                if common := [sense for sense in senses if fields[0] not in self.synsets[sense].proper]:
                    self.senses[fields[0]][part] = common
            for form, *lemmas in rows(folder / f"{name}.exc"):
                self.irregular[form] += [f"{lemma}:{part}" for lemma in lemmas if is_common(lemma)]
        for key, _, count in rows(folder / "cntlist.rev"):
            lemma, kind = key.split("%")
            self.uses[lemma]["nvara"[int(kind[0]) - 1]] += int(count)

    def weight(self, word: str, synset: str) -> float:
        """1 for a word's first sense, falling with the sense's rank."""
        senses = self.senses[word].get(synset[0], [])
        uses = self.uses[word]
        is_rare_part = 8 * (uses[synset[0]] + 1) < max(
            uses.values(), default=0
        )  # as "capital" is for an adjective
        return (
            max(0.55, 1 - 0.07 * senses.index(synset)) * (1 - 0.4 * is_rare_part) if synset in senses else 0.0
        )

    def neighbours(self, word: str) -> dict[str, float]:
        found = defaultdict(float)

        def add(words: list[str], synset: str, strength: float) -> None:
            for other in words:
                # A compound stands in by its head: "baseball_team" is a team.
                head = other.rpartition("_")[2] if synset[0] == "n" else other
                penalty = 1.0 if head == other else 0.8
                found[head] = max(found[head], strength * penalty * self.weight(other, synset))

        for synset in (synset for senses in self.senses[word].values() for synset in senses[:6]):
            own, entry = self.weight(word, synset), self.synsets[synset]
            add(entry.words, synset, 0.85 * own)
            for kind, target, source_word, target_word in entry.pointers:
                words = self.synsets[target].words
                if kind in "+\\":
                    direct = entry.words[source_word - 1] == word
                    add([words[target_word - 1]], target, (0.9 if direct else 0.72) * own)
                    add(words, target, (0.62 if direct else 0.0) * own)
                elif kind in POINTERS:
                    add(words, target, POINTERS[kind] * own)
        return found

    def pertainyms(self) -> Iterator[tuple[str, str]]:
        """Each proper adjective of one word, with the name that it comes from: "french" and "france"."""
        for key, synset in self.synsets.items():
            for kind, target, source_word, target_word in synset.pointers if key[0] == "a" else ():
                if (
                    kind == "\\"
                    and (word := synset.words[source_word - 1]) in synset.proper
                    and word.isalpha()
                ):
                    yield word, self.synsets[target].words[target_word - 1].replace("_", " ")

    def entry(self, word: str) -> str:
        parts = " ".join(f"{part}{self.uses[word][part] + len(s)}" for part, s in self.senses[word].items())
        files = [self.synsets[sense].subject for sense in self.senses[word].get("n", [])[:2]]
        subject = SUBJECTS.get(files[0], "") if files else ""
        subject = subject or ("unit" if QUANTITY in files else "")  # as the second sense of "foot" is
        near = [(round(100 * s), w) for w, s in self.neighbours(word).items() if s >= 0.35 and w != word]
        best = sorted((pair for pair in near if is_common(pair[1])), reverse=True)[:MOST_STAND_INS]
        return f"{parts}|{subject}|" + " ".join(f"{other}:{strength}" for strength, other in best)


def rows(path: Path) -> list[list[str]]:
    return [line.split() for line in path.read_text().splitlines() if not line.startswith(" ")]


def read_synset(fields: list[str]) -> Synset:
    end = 4 + 2 * int(fields[3], 16)
    words = [word.lower().partition("(")[0] for word in fields[4:end:2]]
    pointers = []
    for at in range(end + 1, end + 1 + 4 * int(fields[end]), 4):
        kind, offset, part, ends = fields[at : at + 4]
        pointers.append((kind, part.replace("s", "a") + offset, int(ends[:2], 16), int(ends[2:], 16)))
    proper = {word.lower() for word in fields[4:end:2] if word[0].isupper()}
    return Synset(int(fields[1]), words, proper, pointers)


@cache
def is_common(word: str) -> bool:
    forms = (word, word + "s", word + "d", word + "ed")
    return word.isalpha() and len(word) > 1 and max(map(log_frequency, forms)) > RAREST


def main() -> None:
    folder = Path(sys.argv[1] if sys.argv[1:] else "/usr/share/wordnet")
    net = WordNet(folder)
    content = {
        "words": {
            word: net.entry(word) for word in sorted(net.senses) if net.senses[word] and is_common(word)
        },
        "irregular": {form: " ".join(of) for form, of in net.irregular.items() if of and form.isalpha()},
    }
    content["pertains"] = dict(reversed(list(net.pertainyms())))
    THESAURUS.write_bytes(gzip.compress(json.dumps(content, separators=(",", ":")).encode(), mtime=0))
    header = [line for line in (folder / "data.adj").read_text().splitlines() if line.startswith(" ")]
    licence = "\n".join(line.strip().partition(" ")[2] for line in header)
    credit = f"{THESAURUS.name} is derived from WordNet 3.0, under this licence:\n\n{licence}\n"
    THESAURUS.with_name("thesaurus.LICENSE").write_text(credit)


if __name__ == "__main__":
    main()
