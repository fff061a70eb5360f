"""The intents of hassil files, the format of Home Assistant, as templates."""

from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches

from hassil.expression import ListReference

from slu_stream.errors import InputError
from slu_stream.intent.data.corpus import ValueList, admitted
from slu_stream.intent.data.documents import Node
from slu_stream.intent.data.fillers import FreeText, Numbers, Phrases
from slu_stream.intent.data.hassil_syntax import Reference, parse_template
from slu_stream.intent.data.material import Material
from slu_stream.intent.data.templates import Filler, Slot, Template, sequence
from slu_stream.intent.data.value_lists import ListSource, read_lists, read_required, read_rules
from slu_stream.intent.grammar.automaton import Conditions, Fixed, Gap

_BLOCK_KEYS = (
    *("sentences", "slots", "lists", "expansion_rules", "requires_context", "excludes_context"),
    *("inferred_domain", "name_domains"),
    *("response", "metadata", "settings", "required_keywords", "example", "speech_to_phrase"),  # not used
)


def add_hassil(documents: Sequence[Node], material: Material) -> None:
    """The files share their rules, lists and skip words, as they do in hassil."""
    rules = read_rules(documents)
    material.lists |= read_lists(documents, rules, material.language)
    material.required |= read_required(documents)
    material.skip_words += [word.text() for each in documents for word in each.get("skip_words").items()]
    fillers: dict[Gap, Filler | None] = {}
    for document in documents:
        for intent, node in document.get("intents").mapping().items():
            material.name_intent(intent, node.place)
            for data in node.need("data").items():
                block = _Block(intent, data, rules, material, fillers)
                for line in data.need("sentences").items():
                    material.add_template(intent, sequence([block.read(line), *block.fixed]), line.place)


class _PlacedError(InputError):
    """Already names the line of the innermost rule at fault."""


class _Block:
    """One entry of an intent's `data`, in which rules, lists and contexts have one meaning."""

    def __init__(
        self,
        intent: str,
        data: Node,
        rules: Mapping[str, Node],
        material: Material,
        fillers: dict[Gap, Filler | None],
    ) -> None:
        data.only(*_BLOCK_KEYS)
        self._material, self._fillers = material, fillers
        self._rules = {**rules, **read_rules([data])}
        self._resolved: dict[str, Template | None] = {}
        self._resolving: set[str] = set()
        self._local_names = {
            name: material.add_list(f"{intent}.{name}", source)
            for name, source in read_lists([data], self._rules, material.language).items()
        }
        self._requires = _conditions(data.get("requires_context").mapping())
        if data.get("name_domains").content:
            self._requires += _conditions({"domain": data.get("name_domains")})
        self._excludes = _conditions(data.get("excludes_context").mapping())
        slots = {"domain": data.get("inferred_domain"), **data.get("slots").mapping()}
        self.fixed = [Fixed(name, value.value()) for name, node in slots.items() for value in node.items()]
        self.fixed += _slots_from_context(data.get("requires_context"), material.lists)

    def read(self, node: Node, depth: int = 0) -> Template | None:
        text = node.text()
        try:
            return parse_template(text, self._resolve, depth)
        except _PlacedError:
            raise
        except InputError as error:
            raise _PlacedError(f"{node.place}: {error}") from error

    def _resolve(self, reference: Reference, depth: int) -> Template | None:
        if isinstance(reference, ListReference):
            return self._slot(reference)
        name = reference.rule_name
        if name not in self._rules:
            raise InputError(f"the rule <{name}> is not defined{_suggest(name, self._rules)}")
        if name in self._resolving:
            raise InputError(f"the rule <{name}> refers to itself")
        if name not in self._resolved:
            self._resolving.add(name)
            self._resolved[name] = self.read(self._rules[name], depth)
            self._resolving.remove(name)
        return self._resolved[name]

    def _slot(self, reference: ListReference) -> Template | None:
        lists = self._material.lists
        name = self._local_names.get(reference.list_name, reference.list_name)
        if inline := reference.get_inline_range():
            low, high, step = inline
            if low > high or not step or high > 1e15:
                raise InputError(f"the range {name} is empty or too large")
            lists[name] = ListSource(
                ValueList("number", low=low, high=high), amounts=Numbers(low, high, step)
            )
        if name not in lists:
            raise InputError(
                f"the list {{{name}}} is not defined{_suggest(name, lists)}; "
                "add it under `lists`, in this file or another that you give"
            )
        keys = lists[name].context_keys  # other keys are for another list, or for the host, to supply
        requires, excludes = (
            tuple(condition for condition in conditions if condition[0] in keys)
            for conditions in (self._requires, self._excludes)
        )
        # A capture, {list:@name}, is spoken but fills no slot.
        gap = Gap("" if reference.is_capture else reference.slot_name, name, requires, excludes)
        if gap not in self._fillers:
            self._fillers[gap] = _filler(lists[name], gap)
        filler = self._fillers[gap]
        return Slot(gap, filler) if filler else None


def _filler(source: ListSource, gap: Gap) -> Filler | None:
    if source.amounts:
        return source.amounts
    phrases = list(admitted(source.entries, gap))
    if source.shape.kind == "text":
        return FreeText(phrases)
    return Phrases(phrases) if phrases else None


def _slots_from_context(requires: Node, lists: Mapping[str, ListSource]) -> Iterator[Fixed]:
    """`area: {slot: true}` copies the context into a slot. The request supplies what no list does."""
    for key, node in requires.mapping().items():
        copy = node.get("slot") if isinstance(node.content, dict) else None
        if copy and copy.content is not None and (name := copy.value()) is not False:
            name = key if name is True else str(name)
            if len(values := node.get("value").items()) == 1:
                yield Fixed(name, values[0].value())
            elif not any(key in source.context_keys for source in lists.values()):
                yield Fixed(name, None)


def _conditions(nodes: Mapping[str, Node]) -> Conditions:
    wanted = {
        key: node.get("value") if isinstance(node.content, dict) else node for key, node in nodes.items()
    }
    return tuple(
        (key, tuple(item.value() for item in node.items())) for key, node in wanted.items() if node.content
    )


def _suggest(name: str, known: Mapping[str, object]) -> str:
    return "".join(f" (did you mean {match}?)" for match in get_close_matches(name, known, 1, 0.75))
