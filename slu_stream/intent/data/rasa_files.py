"""Rasa's nlu.yml: examples with entities, synonyms and lookup tables."""

from collections.abc import Iterator, Sequence

from slu_stream.files import blamed_on
from slu_stream.intent.data.corpus import Entry, ValueList
from slu_stream.intent.data.documents import Node
from slu_stream.intent.data.markup import read_markup
from slu_stream.intent.data.material import Material
from slu_stream.intent.data.value_lists import ListSource, spoken_forms
from slu_stream.words.normalise import normalise


def add_rasa(documents: Sequence[Node], material: Material) -> None:
    synonyms: dict[str, str] = {}
    lookups: dict[str, list[Entry]] = {}
    for item in (item for document in documents for item in document.get("nlu").items()):
        keys = item.mapping()
        if "intent" in keys:
            for place, text in _examples(item):
                with blamed_on(place):
                    pieces = read_markup(text)
                material.add_sentence(place, item.get("intent").text(), pieces)
        elif "synonym" in keys:
            value = item.get("synonym").text()
            for text in (value, *(text for _, text in _examples(item))):
                synonyms |= dict.fromkeys(spoken_forms(text, material.language), value)
        elif "lookup" in keys:
            lookups.setdefault(item.get("lookup").text(), []).extend(
                Entry(phrase, text)
                for _, text in _examples(item)
                for phrase in spoken_forms(text, material.language)
            )
        elif "regex" not in keys:
            raise item.fault("expected `intent`, `synonym`, `lookup` or `regex`")

    for name, marked in material.marked.items():
        listed = lookups.get(name, [])
        # A synonym names no entity: it belongs to those that hold its value or one of its phrases.
        held = {
            synonyms.get(phrase)
            for entry in (*marked, *listed)
            for phrase in (entry.phrase, " ".join(normalise(str(entry.value))))
        }
        entries = [Entry(phrase, value) for phrase, value in synonyms.items() if value in held] + listed
        if entries:
            material.lists.setdefault(name, ListSource(ValueList("values", closed=False))).entries += entries


def _examples(item: Node) -> Iterator[tuple[str, str]]:
    examples = item.need("examples")
    if not isinstance(examples.content, str):
        for example in examples.items():
            yield (
                example.place,
                (example.need("text") if isinstance(example.content, dict) else example).text(),
            )
        return
    path, _, first = examples.place.rpartition(":")
    for number, line in enumerate(map(str.strip, examples.content.split("\n")), int(first) + 1):
        if line.startswith("-"):
            yield f"{path}:{number}", line[1:].strip()
        elif line and not line.startswith("#"):
            raise Node(None, f"{path}:{number}").fault("each example starts with `- `")
