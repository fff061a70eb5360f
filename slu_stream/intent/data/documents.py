"""YAML in which every value knows its line, and is read as the type that its place calls for.

So `on` and `no` stay words, as they must in a list of things that people say.
"""

import math
import re
from dataclasses import dataclass
from pathlib import Path

import yaml

from slu_stream.errors import InputError, TooLargeError
from slu_stream.files import read_text
from slu_stream.intent.data.flaws import Flaws
from slu_stream.results import Value

MAX_DEPTH = 40
MAX_NODES = 2_000_000  # with each alias counted at its full size

SNIPS_REFUSAL = (
    "this is a Snips dataset, which is not read; write its utterances as JSON Lines, "
    'one {"intent": ..., "transcript": ...} a line'
)

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NUMBER = re.compile(r"[-+]?(0|[1-9]\d{0,17})(\.\d{1,18})?")


@dataclass(slots=True)
class Node:
    content: "str | list[Node] | dict[str, Node] | None"
    place: str
    quoted: bool = False
    size: int = 1

    @classmethod
    def of(cls, data: object, place: str) -> "Node":
        """From what JSON holds."""
        if isinstance(data, dict):
            return cls({key: cls.of(value, place) for key, value in data.items()}, place)
        if isinstance(data, list):
            return cls([cls.of(item, place) for item in data], place)
        return cls(None if data is None else str(data), place, quoted=isinstance(data, str))

    @classmethod
    def around(cls, inner: "Node", *keys: str) -> "Node":
        """`inner` under the keys, outermost first."""
        for key in reversed(keys):
            inner = cls({key: inner}, inner.place)
        return inner

    def fault(self, cause: str) -> InputError:
        return InputError(f"{self.place}: {cause}")

    def mapping(self) -> "dict[str, Node]":
        if not isinstance(self.content, dict | None):
            raise self.fault("expected `name: value` pairs here")
        return self.content or {}

    def items(self) -> "list[Node]":
        """The entries of a list. A lone value counts as a list of one."""
        if isinstance(self.content, dict):
            raise self.fault("expected a list here, each entry after a `-`")
        entries = self.content if isinstance(self.content, list) else [self]
        return [entry for entry in entries if entry.content is not None]

    def get(self, key: str) -> "Node":
        """The value under `key`, or an empty one."""
        return self.mapping().get(key) or Node(None, self.place)

    def need(self, key: str) -> "Node":
        if key not in self.mapping():
            raise self.fault(f"`{key}` is missing")
        return self.get(key)

    def only(self, *keys: str) -> None:
        """Refuses other keys, where a misspelt one would quietly change the meaning."""
        for key, value in self.mapping().items():
            if key not in keys:
                raise value.fault(f"unknown key `{key}`; expected one of {', '.join(keys)}")

    def check_version(self, newest: int) -> None:
        version = self.get("version")
        if version.number(newest) > newest:
            raise version.fault(
                f"format version {version.text()} needs a newer slu-stream; this one reads {newest}"
            )

    def text(self) -> str:
        if not isinstance(self.content, str):
            hint = "" if self.content is None else "; quote it if it starts with [ or { or has a colon"
            raise self.fault(f"expected text here{hint}")
        return self.content

    def value(self) -> Value:
        text = self.text()
        if not self.quoted and text.lower() in ("true", "false"):
            return text.lower() == "true"
        if not self.quoted and _NUMBER.fullmatch(text):
            return float(text) if "." in text else int(text)
        return text

    def number(self, default: float | None = None) -> float:
        if self.content is None and default is not None:
            return default
        try:
            number = float(self.text())
        except ValueError:
            number = math.nan
        if not abs(number) < 1e15:
            raise self.fault("expected a number here, such as 20 or 0.5")
        return number

    def flag(self, default: bool) -> bool:
        word = str(default).lower() if self.content is None else self.text().lower()
        if word not in ("true", "yes", "on", "false", "no", "off"):
            raise self.fault("expected true or false here")
        return word in ("true", "yes", "on")


def read_document(path: Path, flaws: Flaws | None = None) -> Node:
    """With `flaws`, the last of a repeated key counts, as it does for PyYAML."""
    text = read_text(path)
    builder = _Builder(flaws)
    try:
        for event in yaml.parse(text, _LOADER):
            builder.take(event, f"{path}:{event.start_mark.line + 1 if event.start_mark else 1}")
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        cause = error.problem
        if re.match(r" *\t", "".join(text.split("\n")[line : line + 1])):
            cause = "indent with spaces, not tabs"
        elif error.context_mark and error.context_mark.line != line:
            cause = f"{cause} ({error.context} from line {error.context_mark.line + 1})"
        raise InputError(f"{path}:{line + 1}: bad YAML: {cause}") from error
    except yaml.YAMLError as error:
        raise InputError(f"{path}: bad YAML: {str(error).splitlines()[0]}") from error
    documents = [node for node in builder.documents if node.content is not None]
    for document in documents:
        if isinstance(document.content, dict) and document.get("type").content in ("intent", "entity"):
            raise document.fault(SNIPS_REFUSAL)
    if len(documents) > 1:
        raise documents[1].fault("a second YAML document starts here; put it in a file of its own")
    return documents[0] if documents else Node(None, f"{path}:1")


class _Builder:
    """Nodes from parser events, without recursion."""

    def __init__(self, flaws: Flaws | None) -> None:
        self._flaws = flaws
        self.documents: list[Node] = []
        self._open: list[tuple[yaml.CollectionStartEvent, str, list[Node]]] = []
        self._anchors: dict[str | None, Node] = {}

    def take(self, event: yaml.Event, place: str) -> None:
        if isinstance(event, yaml.CollectionStartEvent):
            if len(self._open) == MAX_DEPTH:
                raise TooLargeError(f"{place}: nested more than {MAX_DEPTH} deep")
            self._open.append((event, place, []))
        elif isinstance(event, yaml.CollectionEndEvent):
            start, place, children = self._open.pop()
            size = 1 + sum(child.size for child in children)
            if size > MAX_NODES:
                raise TooLargeError(f"{place}: more than {MAX_NODES:,} values")
            content = _pairs(children, self._flaws) if isinstance(start, yaml.MappingStartEvent) else children
            self._add(Node(content, place, size=size), start.anchor)
        elif isinstance(event, yaml.ScalarEvent):
            if (event.tag or "").startswith("!"):
                raise InputError(f"{place}: the tag {event.tag} is not supported")
            empty = not event.style and event.value in ("", "~", "null")
            self._add(Node(None if empty else event.value, place, bool(event.style)), event.anchor)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise InputError(f"{place}: *{event.anchor} is not defined above")
            self._add(self._anchors[event.anchor], None)

    def _add(self, node: Node, anchor: str | None) -> None:
        self._anchors[anchor] = node
        (self._open[-1][2] if self._open else self.documents).append(node)


def _pairs(children: list[Node], flaws: Flaws | None) -> dict[str, Node]:
    pairs: dict[str, Node] = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        if key.text() in pairs:
            fault = key.fault(f"`{key.text()}` appears twice")
            if flaws is None:
                raise fault
            flaws.skip(fault, "the earlier one")
        pairs[key.text()] = value
    if merged := pairs.pop("<<", None):
        for other in merged.content if isinstance(merged.content, list) else [merged]:
            pairs = other.mapping() | pairs
    return pairs
