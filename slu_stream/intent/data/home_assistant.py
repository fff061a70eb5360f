"""Home Assistant's own templates, from its intents package, with lists made of a user's home file."""

import logging
import re
from collections import Counter
from difflib import get_close_matches
from pathlib import Path

from home_assistant_intents import get_intents, get_languages

from slu_stream.errors import InputError
from slu_stream.intent.data.documents import Node, read_document
from slu_stream.intent.data.hassil_lists import PACKAGE
from slu_stream.intent.data.value_lists import read_language
from slu_stream.words.languages import base_language
from slu_stream.words.normalise import normalise

log = logging.getLogger(__name__)

VERSION = 1

_SYNTAX = re.compile(r"[][(){}<>|;\\]")


def home_assistant_documents(path: Path, language: str | None) -> list[Node]:
    """The templates and the home's lists, as hassil documents."""
    home = read_document(path)
    home.check_version(VERSION)
    home.only("version", "language", "areas", "floors", "names")
    language = language or home_language(path)
    named = [
        (node, {"domain": _domain(domain)})
        for domain, nodes in home.get("names").mapping().items()
        for node in _listed(nodes)
    ]
    lists = {
        "area": _values([(node, {}) for node in _listed(home.get("areas"))]),
        "floor": _values([(node, {}) for node in _listed(home.get("floors"))]),
        "name": _values(named),
    }
    if not any(lists.values()):
        raise home.fault("expected `names`, `areas` or `floors`")
    templates = _templates(language or "en")
    _check_domains(home.get("names"), templates)
    own = {name: Node(values, home.place) for name, values in lists.items()}
    if base_language(language or "en") == "en":
        own["timer_command"] = _delayed_commands(lists["name"])
    return [templates, Node({"lists": Node(own, home.place)}, home.place)]


def home_language(path: Path) -> str | None:
    stated = read_document(path).get("language")
    return read_language(stated) if stated.content else None


def _templates(language: str) -> Node:
    known = {code.lower(): code for code in get_languages()}
    code = known.get(language.lower().replace("_", "-")) or known.get(base_language(language))
    if code is None:
        raise InputError(f"{PACKAGE} has no language {language!r}; it has {', '.join(known.values())}")
    document = get_intents(code) or {}
    return Node.of({key: value for key, value in document.items() if key != "responses"}, PACKAGE)


def _listed(node: Node) -> list[Node]:
    if isinstance(node.content, str) and not node.quoted and re.search("[,;]", node.content):
        raise node.fault("put several names in brackets, as in [Kitchen, Hall], or one name in quotes")
    return node.items()


def _values(things: list[tuple[Node, dict[str, str]]]) -> list[Node]:
    """An alias stands for its name, unless that name is shared and only the alias tells the things apart."""
    things = [
        (node if isinstance(node.content, dict) else Node({"name": node}, node.place), context)
        for node, context in things
    ]
    counts = Counter(node.need("name").text().strip().lower() for node, _ in things)
    values = []
    for node, context in things:
        node.only("name", "aliases", *(["device_class"] if context else []))
        if node.get("device_class").content:
            context = context | {"device_class": node.get("device_class").text()}
        name = node.get("name").text().strip()
        for spoken in (node.get("name"), *_listed(node.get("aliases"))):
            heard = _SYNTAX.sub(" ", spoken.text())  # a name is text, never a template
            if not normalise(heard):
                log.warning("%s: %r is left out: it has no words to say", spoken.place, spoken.text())
                continue
            value = name if counts[name.lower()] == 1 else spoken.text().strip()
            values.append(Node.of({"in": heard, "out": value, "context": context}, spoken.place))
    return values


def _delayed_commands(names: list[Node]) -> Node:
    """Examples for the wildcard of "... in five minutes", or the network would act at once."""
    examples = [
        f"(turn on|turn off|open|close|start|stop) the {name.get('in').text().lower()}" for name in names[:50]
    ]
    return Node.of({"wildcard": True, "values": [*examples, "(turn on|turn off) the (lights|fan)"]}, PACKAGE)


def _check_domains(names: Node, templates: Node) -> None:
    """A slip such as `lights` would leave every name under it unusable."""
    known = {
        domain.text()
        for intent in templates.get("intents").mapping().values()
        for block in intent.get("data").items()
        for node in [block.get("requires_context").get("domain")]
        for domain in (node.get("value") if isinstance(node.content, dict) else node).items()
    }

    for written, node in names.mapping().items():
        if (domain := _domain(written)) in known:
            continue
        if meant := known & {domain.removesuffix("s"), domain.removesuffix("es")}:
            raise node.fault(f"`{written}` is not a domain; Home Assistant calls it `{meant.pop()}`")
        hint = "".join(f"; did you mean `{each}`?" for each in get_close_matches(domain, known, 1))
        log.warning("%s: no sentence is meant for the domain `%s`%s", node.place, written, hint)


def _domain(written: str) -> str:
    return "_".join(written.lower().split())
