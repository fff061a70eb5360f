"""Rasa's training data: examples with entities, synonyms and lookup tables."""

from collections.abc import Iterator, Sequence

from slu_stream.files import blamed_on
from slu_stream.intent.data.corpus import Entry, ValueList
from slu_stream.intent.data.documents import Node
from slu_stream.intent.data.flaws import Flaws
from slu_stream.intent.data.markup import read_markup
from slu_stream.intent.data.material import Material
from slu_stream.intent.data.value_lists import ListSource, spoken_forms
from slu_stream.words.normalise import normalise

_KINDS = ("intent", "synonym", "regex", "lookup")
# Of stories, rules, the domain and the configuration, none of which has sentences.
_OTHER_KEYS = {
    *("stories", "rules", "flows", "test_cases", "entities", "slots", "forms", "actions", "session_config"),
    *("recipe", "pipeline", "policies"),
}


def is_rasa(document: Node) -> bool:
    """A domain has `intents` too, but as a list of names."""
    keys = document.mapping()
    intents = document.get("intents").content
    if "nlu" in keys or isinstance(intents, list):
        return "nlu" in keys or "language" not in keys
    if intents or {"lists", "expansion_rules", "skip_words", "required"} & keys.keys():
        return False
    return bool(_OTHER_KEYS & keys.keys()) or document.get("version").content in ("2.0", "3.0", "3.1")


def add_rasa(documents: Sequence[Node], material: Material, flaws: Flaws) -> None:
    synonyms: dict[str, str] = {}
    lookups: dict[str, list[Entry]] = {}
    for item in (item for document in documents for item in document.get("nlu").items()):
        with flaws.skipping("the entry"):
            kind, name = _heading(item)
            examples = [] if kind == "regex" else list(_examples(item, flaws))
            if kind == "intent":
                _add_intent(name, item.place, examples, material, flaws)
            elif kind == "synonym":
                for text in (name, *(text for _, text in examples)):
                    synonyms |= dict.fromkeys(spoken_forms(text, material.language), name)
            elif kind == "lookup":
                lookups.setdefault(name, []).extend(
                    Entry(phrase, text)
                    for _, text in examples
                    for phrase in spoken_forms(text, material.language)
                )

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


def _heading(item: Node) -> tuple[str, str]:
    """The entry's kind and name."""
    kind = next((kind for kind in _KINDS if kind in item.mapping()), None)
    if kind is None:
        raise item.fault("expected `intent`, `synonym`, `lookup` or `regex`")
    if not item.get(kind).content:
        raise item.fault(f"the {kind} has no name")
    name = item.get(kind).text()
    if not item.get("examples").content:
        raise item.fault(f"the {kind} `{name}` has no examples")
    return kind, name


def _add_intent(
    intent: str, place: str, examples: list[tuple[str, str]], material: Material, flaws: Flaws
) -> None:
    material.name_intent(intent, place, case_matters=True)
    for line, text in examples:
        with flaws.skipping("the example"):
            with blamed_on(line):
                pieces = read_markup(text)
            material.add_sentence(line, intent, pieces)


def _examples(item: Node, flaws: Flaws) -> Iterator[tuple[str, str]]:
    examples = item.get("examples")
    if not isinstance(examples.content, str):
        for example in examples.items():
            with flaws.skipping("the example"):
                text = example.need("text") if isinstance(example.content, dict) else example
                yield example.place, text.text()
        return
    path, _, first = examples.place.rpartition(":")
    for number, line in enumerate(map(str.strip, examples.content.split("\n")), int(first) + 1):
        if line.startswith("-"):
            yield f"{path}:{number}", line[1:].strip()
        elif line and not line.startswith("#"):
            flaws.skip(Node(None, f"{path}:{number}").fault("each example starts with `- `"), "the line")
