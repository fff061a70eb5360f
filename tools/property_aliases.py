"""Rebuilds the words for predicates from Wikidata's properties: `python -m tools.property_aliases FILE`.

FILE is JSON Lines of `label`, `aliases`, `datatype` and `uses`.
"""

import gzip
import json
import sys
from collections import Counter, defaultdict
from pathlib import Path

from slu_stream.qa.english import FUNCTION_TAGS, is_ordinary, lemmas
from slu_stream.qa.linking.aliases import ALIASES, name_key
from slu_stream.words.normalise import plain_words

SPOKEN_OF = {"WikibaseItem", "Quantity", "Time", "String", "Monolingualtext"}
LEAST_USES = 300
LONGEST = 3  # content words of a name
# How well a word stands for the label: as an alias of its own, and as part of one; more for each further one.
WHOLE, PART, FURTHER, MOST = 0.72, 0.36, 0.1, 0.78
FOR_AN_ALIAS = 0.8  # where the graph's label is only an alias of the property
VAGUE = 25  # a word in the names of so many properties says nothing of any


def names(row: dict) -> list[list[str]]:
    """The content words of each. "Son of" is left out beside "father": the bare noun points the other way."""
    label, *aliases = (plain_words(name.partition("(")[0]) for name in (row["label"], *row["aliases"]))
    kept = [alias for alias in aliases if (alias[-1:] == ["of"]) == (label[-1:] == ["of"])]
    return [[word for word in name if word not in FUNCTION_TAGS] for name in (label, *kept)]


def strengths(spelt: list[list[str]], spread: Counter) -> dict[str, float]:
    found: dict[str, float] = {}
    for words in sorted((words for words in spelt if len(words) <= LONGEST), key=len):
        for lemma in {lemmas(word)[0] for word in words if is_ordinary(word, rare=True)}:
            if words[1:] and spread[lemma] >= VAGUE:
                continue
            first = WHOLE if len(words) == 1 else PART
            found[lemma] = min(found[lemma] + FURTHER, MOST) if lemma in found else first
    return found


def main() -> None:
    rows = map(json.loads, Path(sys.argv[1]).read_text().splitlines())
    rows = [row for row in rows if row["datatype"] in SPOKEN_OF and row["uses"] >= LEAST_USES]
    properties = [names(row) for row in sorted(rows, key=lambda row: -row["uses"])]
    spread = Counter(
        lemma for spelt in properties for lemma in {lemmas(w)[0] for words in spelt for w in words}
    )
    table: dict[str, dict[str, float]] = defaultdict(dict)
    # A name goes to the property that has it for a label, or else to the commonest that has it for an alias.
    for share, places in ((1.0, slice(1)), (FOR_AN_ALIAS, slice(1, None))):
        for spelt in properties:
            for words in spelt[places]:
                if words and (share == 1 or len(words) <= LONGEST) and not table[key := name_key(words)]:
                    found = strengths(spelt, spread).items()
                    table[key] = {lemma: share * s for lemma, s in found if lemma not in key.split()}
    written = {
        key: text
        for key, found in sorted(table.items())
        if (text := " ".join(f"{lemma}:{round(100 * s)}" for lemma, s in sorted(found.items()) if s >= 0.3))
    }
    ALIASES.write_bytes(gzip.compress(json.dumps(written, separators=(",", ":")).encode(), mtime=0))


if __name__ == "__main__":
    main()
