"""The last step: every reason to reject a sentence, in one table. The first that holds is given."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from functools import partial

from slu_stream.intent.config import DecodingConfig
from slu_stream.intent.fusion import Fused
from slu_stream.intent.hypothesis import Hypothesis, Situation
from slu_stream.intent.roles.accounting import Audit
from slu_stream.intent.roles.role import Role
from slu_stream.intent.roles.wording import CONTENT, DIRECTIONS
from slu_stream.intent.schema import Speech
from slu_stream.words.languages import Language

SUREST = 0.9999  # so that a threshold of 1 accepts nothing

LOW_CONFIDENCE = "low confidence"
TWO_COMMANDS = "more than one command"
MISSING_SLOT = "missing slot"
NOT_ALLOWED = "not an allowed intent"


@dataclass(slots=True)
class Evidence:
    """All that the earlier steps found out about an utterance."""

    fused: Fused
    audit: Audit
    speech: list[float]  # the network's probability of each kind
    favourite: str  # the network's likeliest intent, allowed or not
    misfits: list[str]  # slots whose values do not suit the wording
    unlisted: dict[str, str]  # words that the grammar would take for a value that a slot lacks, and that slot
    confidence: float
    situation: Situation
    language: Language
    config: DecodingConfig
    winner: Hypothesis = field(init=False)
    dropped_roles: list[Role] = field(init=False)

    def __post_init__(self) -> None:
        self.winner = self.fused.hypothesis
        self.dropped_roles = [each.role for each in self.audit.strays if each.weight > self.config.stray]

    def dropped(self, roles: Collection[Role]) -> list[str]:
        """The words in these roles that were probably said, and that the command does not carry."""
        return [
            each.word for each in self.audit.strays if each.weight > self.config.stray and each.role in roles
        ]


# A rule gives whether it holds, or else the names of the slots for which it does.
Rule = Callable[[Evidence, float], bool | Collection[str]]


def _is_empty(case: Evidence, _: float) -> bool:
    return not case.winner.words


def _none_allowed(case: Evidence, threshold: float) -> bool:
    outdone = not case.winner.by_grammar and not case.situation.allows(case.favourite)
    return not case.fused.intents or (outdone and case.confidence < threshold)


def _sounds_like(kind: Speech, case: Evidence, _: float) -> bool:
    """The network's own judgement, which a matched template overrules."""
    doubts = case.speech[Speech.COMMAND] < 0.5 and not case.winner.by_grammar
    return doubts and case.speech[kind] == max(case.speech[1:])


def _text_hides(kind: Speech, case: Evidence, _: float) -> bool:
    """Free text would swallow a "not" or a second command."""
    if case.speech[kind] <= case.config.suspect:
        return False
    signs = case.language.negators if kind == Speech.NEGATED else case.language.conjunctions
    texts = (each.words for each in case.winner.filled if not each.is_closed and case.winner.by_grammar)
    return any(not signs.isdisjoint(each) for each in texts)


def _drops(*roles: Role) -> Rule:
    own = frozenset(roles)
    return lambda case, _: not own.isdisjoint(case.dropped_roles)


def _repeats_slot(case: Evidence, _: float) -> bool:
    if case.winner.by_grammar or len(case.winner.filled) < 2:
        return False
    pairs = {
        (each.slot, each.value) for each in case.winner.filled if each.is_closed and each.value is not None
    }
    counts = Counter(slot for slot, _ in pairs if slot not in case.winner.repeatable)
    return any(count > 1 for count in counts.values())


def _doubtful_slots(case: Evidence, threshold: float) -> list[str]:
    def slots() -> Iterator[str]:
        winner, config = case.winner, case.config
        for each in winner.filled:
            least = config.sure_value if each.is_closed else config.sure_text * (each.slot in winner.required)
            is_pronoun = each.is_text and case.language.pronouns.issuperset(each.words)
            if each.value is None or is_pronoun or (each.support < least and not winner.by_grammar):
                yield each.slot
        yield from (*winner.lost, *case.misfits)
        yield from (case.unlisted[word] for word in case.dropped(CONTENT) if word in case.unlisted)
        if case.fused.contested and case.confidence < threshold:
            yield case.fused.contested

    return list(filter(None, slots()))[:1]


def _is_unlikely(case: Evidence, threshold: float) -> bool:
    """So unlikely that the faults of this one reading would say little."""
    return max(case.fused.intents.values()) < threshold / 2 and case.confidence < threshold


RULES: list[tuple[str, Rule]] = [
    ("nothing was said", _is_empty),
    (NOT_ALLOWED, _none_allowed),
    # It is not one command.
    ("off topic", partial(_sounds_like, Speech.OFF_TOPIC)),
    ("correction", _drops(Role.CORRECTION)),
    ("negated", partial(_sounds_like, Speech.NEGATED)),
    ("negated", _drops(Role.NEGATION, Role.EXCEPTION)),
    ("negated", partial(_text_hides, Speech.NEGATED)),
    ("off topic", _drops(Role.POLAR)),
    ("question", _drops(Role.QUESTION)),
    ("reported speech", _drops(Role.REPORT)),
    ("condition", _drops(Role.CONDITION)),
    (TWO_COMMANDS, partial(_sounds_like, Speech.COMPOUND)),
    (TWO_COMMANDS, _drops(Role.JOINER, Role.ALTERNATIVE)),
    (TWO_COMMANDS, partial(_text_hides, Speech.COMPOUND)),
    (TWO_COMMANDS, _repeats_slot),
    # The command would drop part of what was said.
    ("delay", _drops(Role.DELAY)),
    ("time", _drops(Role.TIME)),
    ("relative amount", _drops(Role.RELATIVE)),
    (LOW_CONFIDENCE, _is_unlikely),
    ("doubtful slot", _doubtful_slots),
    ("opposite verb", _drops(*DIRECTIONS)),
    ("unknown word", _drops(*CONTENT)),
    # It may be right, but that is not enough to act on.
    ("incomplete", lambda case, _: case.audit.lacks_part),
    (LOW_CONFIDENCE, lambda case, threshold: case.confidence < threshold),
    (MISSING_SLOT, lambda case, _: case.winner.missing(case.situation)),
]


def reason_to_reject(case: Evidence, threshold: float) -> str | None:
    for reason, rule in RULES:
        if found := rule(case, threshold):
            return reason if isinstance(found, bool) else naming(reason, found)
    return None


def naming(reason: str, slots: Collection[str]) -> str:
    return f"{reason}: {', '.join(slots)}"
