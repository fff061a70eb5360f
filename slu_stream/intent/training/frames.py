"""A model's schema, read off its corpus."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from slu_stream.intent.data.corpus import Corpus, Example
from slu_stream.intent.roles.tagger import Tagger
from slu_stream.intent.roles.wording import ANY_WORDING, Wording, learn_wording, tell_apart
from slu_stream.intent.schema import Frame, Schema

# Fewer written examples than this can all share a slot by chance.
_ENOUGH_TO_REQUIRE = 3


def frame_key(example: Example) -> tuple[str, str]:
    """Equal for the examples of one frame, and ordered by intent."""
    return example.intent, repr(example.fixed)


def masked(example: Example) -> list[str]:
    """The words, with `_`, which is in no normalised word, for each one of a slot."""
    inside = {place for span in example.spans for place in range(span.start, span.end)}
    return ["_" if place in inside else word for place, word in enumerate(example.words)]


def infer_wordings(corpus: Corpus, tagger: Tagger, with_slots: bool) -> dict[str, Wording]:
    groups = defaultdict(list)
    for example in corpus.examples:
        groups[example.intent].append(example)
    if not with_slots:  # a bare classifier is not meant to carry any word
        return dict.fromkeys(groups, ANY_WORDING)
    return tell_apart(
        {
            intent: learn_wording(
                examples, corpus.automaton.words_of(intent) if corpus.automaton else (), tagger
            )
            for intent, examples in sorted(groups.items())
        }
    )


def infer_schema(corpus: Corpus, with_slots: bool) -> Schema:
    """Frames are in the order of their keys."""
    groups = defaultdict(list)
    for example in corpus.examples:
        groups[frame_key(example)].append(example)
    ordered = [groups[key] for key in sorted(groups)]
    if not with_slots:
        return Schema(
            [Frame(group[0].intent, dict(group[0].fixed)) for group in ordered],
            language=corpus.language,
        )

    slot_lists: dict[str, dict[str, list[str]]] = defaultdict(dict)
    for (intent, slot), names in corpus.slot_lists.items():
        slot_lists[intent][slot] = list(names)
    required = {intent: list(slots) for intent, slots in corpus.required.items()}
    return Schema(
        [_frame(group) for group in ordered],
        corpus.lists,
        dict(slot_lists),
        required,
        corpus.language,
        corpus.automaton,
    )


def _frame(examples: list[Example]) -> Frame:
    counts = [(Counter(span.name for span in each.spans), each.sampled) for each in examples if each.words]
    # Templates list every way to say a command. Written examples only show which slots never lack.
    complete = {frozenset(count) for count, sampled in counts if sampled}
    if written := [frozenset(count) for count, sampled in counts if not sampled]:
        enough = complete or len(written) >= _ENOUGH_TO_REQUIRE
        complete.add(frozenset.intersection(*written) if enough else frozenset())
    return Frame(
        intent=examples[0].intent,
        fixed=dict(examples[0].fixed),
        slots=sorted({name for count, _ in counts for name in count}),
        complete=_smallest(complete),
        repeatable=sorted({name for count, _ in counts for name, times in count.items() if times > 1}),
    )


def _smallest(sets: Iterable[frozenset[str]]) -> list[list[str]]:
    candidates = list(sets)
    return sorted(sorted(each) for each in candidates if not any(other < each for other in candidates))
