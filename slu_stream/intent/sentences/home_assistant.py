"""Home Assistant's own templates, from its intents package, with lists made of a user's home file."""

import re
from collections.abc import Iterator
from pathlib import Path

from home_assistant_intents import get_intents, get_languages

from slu_stream.errors import InputError
from slu_stream.intent.sentences.documents import Node, read_document
from slu_stream.intent.sentences.value_lists import read_language
from slu_stream.words.normalise import normalise
from slu_stream.words.number_words import base_language

VERSION = 1

_PACKAGE = "home-assistant-intents"
_SYNTAX = re.compile(r"[][(){}<>|;\\]")


def home_assistant_documents(path: Path, language: str | None) -> list[Node]:
    """The templates and the home's lists, as hassil documents."""
    home = read_document(path)
    home.check_version(VERSION)
    home.only("version", "language", "areas", "floors", "names")
    if language is None and home.get("language").content:
        language = read_language(home.get("language"))
    lists = {
        "area": [value for node in home.get("areas").items() for value in _values(node, {})],
        "floor": [value for node in home.get("floors").items() for value in _values(node, {})],
        "name": [
            value
            for domain, nodes in home.get("names").mapping().items()
            for node in nodes.items()
            for value in _values(node, {"domain": "_".join(domain.lower().split())})
        ],
    }
    if not any(lists.values()):
        raise home.fault("expected `names`, `areas` or `floors`")
    templates = _templates(language or "en")
    _check_domains(home.get("names"), templates)
    own = Node({name: Node(values, home.place) for name, values in lists.items()}, home.place)
    return [templates, Node({"lists": own}, home.place)]


def _templates(language: str) -> Node:
    known = {code.lower(): code for code in get_languages()}
    code = known.get(language.lower().replace("_", "-")) or known.get(base_language(language))
    if code is None:
        raise InputError(f"{_PACKAGE} has no language {language!r}; it has {', '.join(known.values())}")
    document = get_intents(code) or {}
    return Node.of({key: value for key, value in document.items() if key != "responses"}, _PACKAGE)


def _values(node: Node, context: dict[str, str]) -> Iterator[Node]:
    """Home Assistant looks a name up by what was said, so an alias is a value of its own."""
    names = [node]
    if isinstance(node.content, dict):
        node.only("name", "aliases", *(["device_class"] if context else []))
        names = [node.need("name"), *node.get("aliases").items()]
        if node.get("device_class").content:
            context = context | {"device_class": node.get("device_class").text()}
    for name in names:
        heard = _SYNTAX.sub(" ", name.text())  # a name is text, never a template
        if not normalise(heard):
            raise name.fault(f"the name {name.text()!r} has no words to say")
        yield Node.of({"in": heard, "out": name.text().strip(), "context": context}, name.place)


def _check_domains(names: Node, templates: Node) -> None:
    """A slip such as `lights` would leave every name under it unusable."""
    known = {
        domain.text()
        for intent in templates.get("intents").mapping().values()
        for block in intent.get("data").items()
        for node in [block.get("requires_context").get("domain")]
        for domain in (node.get("value") if isinstance(node.content, dict) else node).items()
    }
    for domain, node in names.mapping().items():
        singular = (domain.lower().removesuffix(ending) for ending in ("s", "es"))
        if domain.lower() not in known and (meant := known.intersection(singular)):
            raise node.fault(f"`{domain}` is not a domain; Home Assistant calls it `{meant.pop()}`")
