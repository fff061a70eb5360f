"""The lists of several hassil files, merged as hassil merges them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from slu_stream.errors import InputError
from slu_stream.intent.data.documents import Node
from slu_stream.intent.data.flaws import Flaws
from slu_stream.intent.data.value_lists import ListSource, read_lists

PACKAGE = "home-assistant-intents"  # the place of every built-in definition

_LIST_KEYS = ("values", "range", "type", "wildcard")
_RANGE_KEYS = ("type", "from", "to", "step", "multiplier", "fractions", "digits", "words", "words_language")
_VALUE_KEYS = ("in", "out", "context", "metadata")


def merged_lists(
    documents: Sequence[Node], rules: Mapping[str, Node], language: str, flaws: Flaws
) -> dict[str, ListSource]:
    """Values add up, and a later range overrides the keys that it has."""
    definitions: dict[str, list[Node]] = {}
    for document in documents:
        for name, node in document.get("lists").mapping().items():
            spelled_out = Node({"values": node}, node.place) if isinstance(node.content, list) else node
            definitions.setdefault(name, []).append(known_keys(spelled_out, _LIST_KEYS, flaws))
    return {
        name: _read(_merge(name, nodes, flaws), rules, language, flaws) for name, nodes in definitions.items()
    }


def known_keys(node: Node, keys: Collection[str], flaws: Flaws) -> Node:
    """The mapping without other keys. hassil ignores them, but a misspelt one changes the meaning."""
    for key, value in node.mapping().items():
        if key not in keys and value.place != PACKAGE:
            flaws.skip(value.fault(f"unknown key `{key}`; expected one of {', '.join(keys)}"), "the key")
    return replace(node, content={key: value for key, value in node.mapping().items() if key in keys})


def _merge(name: str, definitions: list[Node], flaws: Flaws) -> Node:
    """Where the kinds differ, `values` win over a range, and a range over a wildcard."""
    place = definitions[-1].place
    keys = {key: value for node in definitions for key, value in node.mapping().items()}
    kinds: list[str] = [kind for kind in ("values", "range") if kind in keys]
    kinds += ["wildcard"] * ("wildcard" in keys and keys["wildcard"].flag(False))
    if "values" in keys:
        values = [value for node in definitions for value in node.get("values").items()]
        kept = {"values": Node([_value(value, flaws) for value in values], keys["values"].place)}
        if "wildcard" in kinds and _are_examples(definitions):
            kept["wildcard"] = keys["wildcard"]
            kinds.remove("wildcard")
    elif "range" in keys:
        ranges = [known_keys(node.get("range"), _RANGE_KEYS, flaws).mapping() for node in definitions]
        bounds = {key: value for each in ranges for key, value in each.items()}
        kept = {"range": Node(bounds, keys["range"].place), "type": keys.get("type", Node(None, place))}
    else:
        kept = {"type": keys["type"]} if "type" in keys else keys
    if len(kinds) > 1:
        flaws.warn(place, f"the list `{name}` has `{kinds[0]}`, so as in hassil its `{kinds[1]}` is ignored")
    return Node(kept, place)


def _are_examples(definitions: list[Node]) -> bool:
    """Values beside a wildcard are its examples, unless a built-in list is redefined as the other kind."""
    return all(node.place != PACKAGE for node in definitions) or any(
        {"values", "wildcard"} <= node.mapping().keys() for node in definitions
    )


def _value(node: Node, flaws: Flaws) -> Node:
    return known_keys(node, _VALUE_KEYS, flaws) if isinstance(node.content, dict) else node


def _read(node: Node, rules: Mapping[str, Node], language: str, flaws: Flaws) -> ListSource:
    def read(definition: Node) -> ListSource:
        return read_lists([Node.around(definition, "lists", "")], rules, language)[""]

    try:
        return read(node)
    except InputError:
        if "values" not in node.mapping():
            raise
    usable = []
    for value in node.get("values").items():
        with flaws.skipping("the value"):
            read(Node.around(Node([value], value.place), "values"))
            usable.append(value)
    return read(Node(node.mapping() | {"values": Node(usable, node.place)}, node.place))
