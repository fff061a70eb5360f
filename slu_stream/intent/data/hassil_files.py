"""The intents of hassil files, the format of Home Assistant, as templates."""

from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches

from hassil.expression import ListReference

from slu_stream.errors import InputError
from slu_stream.intent.data.corpus import ValueList, admitted
from slu_stream.intent.data.documents import Node
from slu_stream.intent.data.fillers import FreeText, Numbers, Phrases
from slu_stream.intent.data.flaws import Flaws, MalformedError
from slu_stream.intent.data.hassil_lists import known_keys, merged_lists
from slu_stream.intent.data.hassil_syntax import Reference, parse_template
from slu_stream.intent.data.material import Material
from slu_stream.intent.data.templates import Filler, Slot, Template, has_words, sequence
from slu_stream.intent.data.value_lists import ListSource, read_required, read_rules
from slu_stream.intent.grammar.automaton import Conditions, Fixed, Gap

DOCUMENT_KEYS = (
    *("version", "language", "intents", "lists", "required", "expansion_rules", "skip_words"),
    *("responses", "settings", "data"),  # not used
)
_BLOCK_KEYS = (
    *("sentences", "slots", "lists", "expansion_rules", "requires_context", "excludes_context"),
    *("inferred_domain", "name_domains"),
    *("response", "metadata", "settings", "required_keywords", "example", "speech_to_phrase"),  # not used
)


def add_hassil(documents: Sequence[Node], material: Material, flaws: Flaws) -> None:
    """The files share their rules, lists and skip words, as they do in hassil."""
    documents = [known_keys(document, DOCUMENT_KEYS, flaws) for document in documents]
    rules = read_rules(documents)
    material.lists |= merged_lists(documents, rules, material.language, flaws)
    material.required |= read_required(documents)
    material.skip_words += [word.text() for each in documents for word in each.get("skip_words").items()]
    fillers: dict[Gap, Filler | None] = {}
    for intent, data in _blocks(documents, material, flaws):
        own_rules = {**rules, **read_rules([data])}
        own_lists = merged_lists([data], own_rules, material.language, flaws)
        with flaws.skipping("the block"):
            block = _Block(intent, data, own_rules, own_lists, material, fillers)
            for line in data.get("sentences").items():
                with flaws.skipping("each sentence that needs it"):
                    template = sequence([block.read(line), *block.fixed])
                    if template is not None and not has_words(template):
                        raise line.fault("the template has no words")
                    material.add_template(intent, template, line.place)


def _blocks(documents: Sequence[Node], material: Material, flaws: Flaws) -> Iterator[tuple[str, Node]]:
    for document in documents:
        for intent, node in document.get("intents").mapping().items():
            is_extension = material.has_intent(intent)
            material.name_intent(intent, node.place, case_matters=True)
            blocks = node.get("data") if is_extension else node.need("data")
            known_keys(node, ("data",), flaws)
            for data in blocks.items():
                data.need("sentences")
                yield intent, known_keys(data, _BLOCK_KEYS, flaws)


class _PlacedError(InputError):
    """Already names the line of the innermost rule at fault."""


class _PlacedMalformedError(_PlacedError, MalformedError):
    pass


class _Block:
    """One entry of an intent's `data`, in which rules, lists and contexts have one meaning."""

    def __init__(
        self,
        intent: str,
        data: Node,
        rules: Mapping[str, Node],
        own_lists: Mapping[str, ListSource],
        material: Material,
        fillers: dict[Gap, Filler | None],
    ) -> None:
        self._material, self._fillers = material, fillers
        self._rules = rules
        self._resolved: dict[str, Template | None] = {}
        self._resolving: set[str] = set()
        self._local_names = {
            name: material.add_list(f"{intent}.{name}", source) for name, source in own_lists.items()
        }
        self._requires = _conditions(data.get("requires_context").mapping())
        if data.get("name_domains").content:
            self._requires += _conditions({"domain": data.get("name_domains")})
        self._excludes = _conditions(data.get("excludes_context").mapping())
        slots = {"domain": data.get("inferred_domain"), **data.get("slots").mapping()}
        self.fixed = [Fixed(name, value.value()) for name, node in slots.items() for value in node.items()]
        self.fixed += _slots_from_context(data.get("requires_context"), material.lists)

    def read(self, node: Node, depth: int = 0) -> Template | None:
        if not isinstance(text := node.content, str):
            cause = "expected text here; quote it if it starts with [ or { or has a colon"
            raise _PlacedMalformedError(f"{node.place}: {cause}")
        try:
            return parse_template(text, self._resolve, depth)
        except _PlacedError:
            raise
        except InputError as error:
            placed = _PlacedMalformedError if isinstance(error, MalformedError) else _PlacedError
            raise placed(f"{node.place}: {error}") from error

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
            try:
                self._resolved[name] = self.read(self._rules[name], depth)
            finally:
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
            remedy = "add it under `lists`, in this file or another that you give"
            remedy = "give --home-assistant, or " * (name in ("name", "area", "floor")) + remedy
            raise InputError(f"the list {{{name}}} is not defined{_suggest(name, lists)}; {remedy}")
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
