"""How an intent is put into words, learned from its examples: what else a sentence of it may contain."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from slu_stream.intent.data.corpus import Example
from slu_stream.intent.roles.role import Role
from slu_stream.intent.roles.tagger import Tagger, likeliest_roles
from slu_stream.results import Value

PASSED_OVER = frozenset({Role.FILLER, Role.REMARK})
DIRECTIONS = frozenset({Role.START, Role.STOP, Role.RAISE, Role.LOWER})
PREDICATES = DIRECTIONS | {Role.ACTION}
SUBJECTS = frozenset({Role.THING, Role.NUMBER, Role.TEXT})
CONTENT = SUBJECTS | {Role.ACTION}  # accounted for word by word, whichever of these roles a word has
QUALIFIERS = frozenset(role for role in Role if role >= Role.DELAY)
ENQUIRIES = frozenset({Role.QUESTION, Role.POLAR})
# These undo a command. A template that has one ("I don't need the timer") allows it there and nowhere else.
_UNDOING = frozenset({Role.CONDITION, Role.EXCEPTION, Role.NEGATION, Role.CORRECTION, Role.REPORT})
_OF_AMOUNTS = frozenset({Role.NUMBER, Role.DELAY, Role.RELATIVE})
PARTS = {"subject": SUBJECTS, "predicate": PREDICATES, "content": SUBJECTS | PREDICATES}

# Shares of an intent's examples.
_USUAL = 0.15  # a role that so many have is part of the intent, in any words
_DEFINING = 0.5  # likewise, for an undoing role in templates
_USUAL_DIRECTION = 0.05
_NO_ACCIDENT = 0.02  # a word has a role in so many, and not by a slip of the tagger
_VARIED, _MIN_VARIED = 0.05, 3  # so many have a word of their own in a role: the next sentence may, too
_MANY = 30  # examples; from fewer the network cannot tell a new verb from its opposite
_ALWAYS, _MOSTLY = 0.97, 0.8


class Shape(NamedTuple):
    """A set of slots that examples have, and how they name what they are about."""

    slots: Mapping[str, Value | None]  # with the values of the fixed ones
    topics: list[str]  # commonest first: "lights". The empty one stands for no word beside the slots


@dataclass(frozen=True)
class Wording:
    """Roles go by name. In `by_role`, `{name}` stands for any word of that slot."""

    words: list[str] = field(default_factory=list)  # content words outside slots
    by_role: dict[str, list[str]] = field(default_factory=dict)  # directions and qualifiers
    open_roles: list[str] = field(default_factory=list)  # any word may have these
    claimed: dict[str, list[str]] = field(default_factory=dict)  # but for other intents' own directions
    parts: list[str] = field(default_factory=list)  # those of PARTS that no sentence lacks
    shapes: list[Shape] = field(default_factory=list)
    units: dict[str, list[str]] = field(default_factory=dict)  # by slot: the words that follow its amounts

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> Self:
        return replace(cls(**fields), shapes=[Shape(*shape) for shape in fields["shapes"]])


ANY_WORDING = Wording(open_roles=[role.name for role in Role])


class _Tagged(NamedTuple):
    example: Example
    words: list[str]  # a slot's words are `{name}`
    roles: list[Role]


def placeholder(slot: str) -> str:
    return f"{{{slot}}}"


def learn_wording(examples: Sequence[Example], template_words: Iterable[str], tagger: Tagger) -> Wording:
    """From one intent's examples. `template_words` are all of its templates', which samples may miss."""
    tagged = [_tag(example, tagger) for example in examples if example.words]
    if not tagged:  # it was taught by lattices alone
        return ANY_WORDING
    known = set(template_words)
    uses = Counter(pair for each in tagged for pair in set(zip(each.words, each.roles, strict=True)))
    is_sampled = all(each.example.sampled for each in tagged)
    by_role = defaultdict(list)
    for (word, role), count in sorted(uses.items()):
        is_usual = count >= _NO_ACCIDENT * len(tagged) and not (
            is_sampled and role in _UNDOING and word[0] != "{"
        )
        if role in DIRECTIONS or (role in QUALIFIERS and is_usual):
            by_role[role.name].append(word)
    content = {word for word, role in uses if role in CONTENT | DIRECTIONS and word[0] != "{"}
    # A template's sentence that lacks a part is matched as it is, so there an exception need not be learned.
    always = _MOSTLY if is_sampled else _ALWAYS
    return Wording(
        words=sorted((known - {word for word, _ in uses}) | content),
        by_role=dict(by_role),
        open_roles=sorted(role.name for role in _open_roles(tagged, known, is_sampled)),
        parts=[name for name, roles in PARTS.items() if _share(tagged, roles) >= always],
        shapes=_shapes(tagged),
        units=_units(tagged),
    )


def tell_apart(wordings: Mapping[str, Wording]) -> dict[str, Wording]:
    """A verb that a model gives to other intents is no paraphrase of this one: to pause is not to cancel."""
    verbs = {
        role.name: {word for each in wordings.values() for word in each.by_role.get(role.name, ())}
        for role in DIRECTIONS
    }

    def with_claims(own: Wording) -> Wording:
        roles = [] if Role.ACTION.name in own.open_roles else sorted(verbs.keys() & own.open_roles)
        return replace(own, claimed={role: sorted(verbs[role] - {*own.words}) for role in roles})

    return {intent: with_claims(own) for intent, own in wordings.items()}


def _tag(example: Example, tagger: Tagger) -> _Tagged:
    words, roles = list(example.words), likeliest_roles(tagger, example.words)
    for name, start, end in example.spans:
        words[start:end] = [placeholder(name)] * (end - start)
        roles[start:end] = [role if role in QUALIFIERS else Role.THING for role in roles[start:end]]
    return _Tagged(example, words, roles)


def _share(tagged: list[_Tagged], roles: frozenset[Role]) -> float:
    return sum(not roles.isdisjoint(each.roles) for each in tagged) / len(tagged)


def _open_roles(tagged: list[_Tagged], known: set[str], is_sampled: bool) -> set[Role]:
    roles = {role for role in DIRECTIONS if _share(tagged, frozenset({role})) >= _USUAL_DIRECTION}
    for group in (ENQUIRIES, *(frozenset({role}) for role in QUALIFIERS)):
        outside_slots = sum(
            any(role in group and word[0] != "{" for word, role in zip(each.words, each.roles, strict=True))
            for each in tagged
        )
        least = _DEFINING if is_sampled and group <= _UNDOING else _USUAL
        roles |= group if outside_slots >= least * len(tagged) else set()

    # Good and Turing: the words that were seen only once foretell how often the next sentence has a new one.
    seen = Counter(word for words in {tuple(each.words) for each in tagged} for word in set(words))
    novel: Counter[Role] = Counter()
    for each in tagged:
        novel.update(
            {
                Role.THING if role in SUBJECTS else role
                for word, role in zip(each.words, each.roles, strict=True)
                if seen[word] == 1 and word not in known and word[0] != "{"
            }
        )
    roles |= {role for role, count in novel.items() if count >= max(_VARIED * len(tagged), _MIN_VARIED)}
    roles -= set() if len(tagged) >= _MANY else {Role.ACTION}
    return (roles | SUBJECTS if Role.THING in roles else roles) - PASSED_OVER


def _shapes(tagged: list[_Tagged]) -> list[Shape]:
    groups = defaultdict(list)
    for each in tagged:
        slots = dict.fromkeys(span.name for span in each.example.spans) | dict(each.example.fixed)
        things = {word for word, role in zip(each.words, each.roles, strict=True) if role == Role.THING}
        groups[tuple(sorted(slots.items()))].append(sorted(word for word in things if word[0] != "{") or [""])
    shapes = []
    for pairs, topics in sorted(groups.items(), key=lambda group: -len(group[1])):
        counts = Counter(word for words in topics for word in words).most_common()
        shapes.append(Shape(dict(pairs), [word for word, count in counts if count >= _USUAL * len(topics)]))
    return shapes


def _units(tagged: list[_Tagged]) -> dict[str, list[str]]:
    following: dict[str, Counter[str]] = defaultdict(Counter)
    for each in tagged:
        for name, _, end in each.example.spans:
            is_unit = end < len(each.words) and each.roles[end] in _OF_AMOUNTS and each.words[end][0] != "{"
            following[name][each.words[end] if is_unit else ""] += 1
    units = {
        name: sorted(word for word, count in counts.items() if word and count >= _USUAL * counts.total())
        for name, counts in sorted(following.items())
    }
    return {name: words for name, words in units.items() if words}
