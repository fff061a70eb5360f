"""Which questions the home reader leaves to the graphs.

Its parser has no tags for ranks, comparisons or rooms as answers, so it would answer as if they were unsaid.
"""

import re
from collections.abc import Sequence

from slu_stream.home.dialogue import OFF_TOPIC, Outcome
from slu_stream.home.linking.index import NameIndex
from slu_stream.home.linking.resolver import AMBIGUOUS, UNABLE, UNCONFIRMED, UNKNOWN_DEVICE
from slu_stream.home.linking.terms import terms_of
from slu_stream.home.parsing.clause import Clause
from slu_stream.home.parsing.labels import OPERATIONS, QUESTIONS, Action, Aspect, Mark, Tag
from slu_stream.home.planning.questions import is_denied
from slu_stream.home.tense import is_not_about_now
from slu_stream.intent.rejection import LOW_CONFIDENCE
from slu_stream.words.names import with_digits

REFERRED = "referred"
"""The reason for such a refusal. It never leaves the interpreter."""

_NAME = "_"  # stands for each word of a device's name: a "Bottle warmer" compares nothing
_LEAD_IN = re.compile(
    r"((hey|hi|ok|okay|so|and|um|uh|er|please|just|quick question|right now|upstairs|downstairs) )*"
    r"(?P<asks>((can|could|would) you (please )?)?"
    r"(tell me|let me know|check|do you know|i wonder|i('d| would) like to know|any idea) ((if|whether) )?)?"
)
_SURVEY = r"((in|on) )?(which|how many) |what (\w+ ){0,2}\w+s (are|have|do) "
_OPENING = re.compile(
    rf"{_SURVEY}|(what|how)(?! about| i\b| we\b| if)('s|s)? |(where|who|when|why)('s|s)? "
    r"|(is|are|was|were|does|did|has)(n't)? (?!you )|(do|have) (we|i|any) |(list|name|count) (all|the|every) "
)
_BIDDING = re.compile(
    r"\b(turn|make|put|dim|brighten|raise|increase|decrease|play|possible|chance"
    r"|(to|you|and|then|so|please) (set|switch|open|close|shut|lock|unlock|lower|start|stop))\b"
)
_MORE = r"\b((warm|hott|cold|cool|bright|dimm|dark|loud|quiet|high|low|fast|slow|damp|dri|few)er|more|less)\b"
_PLACES = r"((bed|bath)?rooms?|floors?|areas?|storeys?)"
_AFTER_A_PLACE = r"( (is|are|ha\w+|do\w*|\w+n't|still|\w+stairs|in|on)\b|$)"  # not "which floor lamp"
_UNHEEDED = re.compile(
    "|".join(
        (
            r"\b(?!(gu|n|r|w|t|b|ch|for|lat|requ|inter|sugg|hon|harv)est\b)[a-z]+est\b",
            r"\b(most(?! recent)|least|fewest|than|average|the (mean|maximum|minimum)|same)\b",
            r"^(?!how many).*\b(total|altogether|combined)\b",
            rf"^(which|what|where).*{_MORE}(?! (level|floor))|{_MORE}.* or (?!not)",
            r"\b(above|below|over|under|between|exceeds?|exceeding) (minus )?-?\d",
            r"\d \w* ?or (more|less|above|below)",
            rf"\b(which|what|how many)( of the| other| \d+)? {_PLACES}{_AFTER_A_PLACE}",
            r"^(is|are|do|does)( there)? (any|a)( of the)? rooms?\b",
        )
    )
)
_NEGATION = re.compile(r"(which|what|how many|who|(is|are)( there)? any).*(\b(not|without|no) \w|n't )")
_IN_A_PLACE = re.compile(r"(is|are) (?!it |there |any|some|every|all ).* (in .*|\w+stairs)")
_ROAMING = frozenset({"person", "device_tracker", "vacuum", "lawn_mower", "sensor"})
_LOOKING = QUESTIONS | {Action.WEATHER}
_MISTAKABLE = OPERATIONS | {Action.WISH_UP, Action.WISH_DOWN, Action.MENTION}
_UNREAD = frozenset({OFF_TOPIC, LOW_CONFIDENCE, UNKNOWN_DEVICE, UNABLE, "missing slot: name"})


def is_beyond(words: Sequence[str], outcome: Outcome, index: NameIndex) -> bool:
    """Whether this is a question, and the outcome rests on passing over some of its words."""
    clauses, objection = outcome.memory.clauses, outcome.objection
    if objection and objection.reason == OFF_TOPIC:
        return False  # nothing was made of it
    marks = index.marks(words)
    masked = [
        _NAME if mark in (Mark.DEVICE, Mark.ROUTINE) else w for w, mark in zip(words, marks, strict=True)
    ]
    text, is_asked = _question(masked)
    if not (clauses and all(clause.action in _LOOKING for clause in clauses)):
        if not is_asked or _has_an_errand(clauses, text):
            return False
        if clauses and re.match(_SURVEY, text):  # "which is cooler" does not turn anything down
            return True
    if text.startswith("where"):
        entities = outcome.plan.entities if outcome.plan else ()
        if entities and all(entity.domain not in _ROAMING for entity in entities):
            return True
    if _NEGATION.match(text) and not (outcome.plan and all(map(is_denied, clauses))):
        return True
    if _UNHEEDED.search(text) or is_not_about_now(text):
        return True
    return _asks_if_there(text, clauses) or _has_either_place(text, index)


def deserves_a_try(text: str, reason: str) -> bool:
    """Whether a sentence that the reader refused is a question, which a graph may yet answer."""
    question, is_asked = _question(text.lower().split())
    if reason in (AMBIGUOUS, UNCONFIRMED):  # for one device, the question back is the better reply
        return bool(re.match(_SURVEY, question))
    return reason in _UNREAD and (is_asked or (reason == OFF_TOPIC and bool(_UNHEEDED.search(question))))


def _question(words: Sequence[str]) -> tuple[str, bool]:
    """The words after any lead-in, with numbers as digits, and whether they are put as a question."""
    text = " ".join(with_digits(words, "en"))
    lead_in = _LEAD_IN.match(text)
    assert lead_in
    text = text[lead_in.end() :]
    return text, bool(lead_in["asks"] or _OPENING.match(text))


def _has_an_errand(clauses: Sequence[Clause], text: str) -> bool:
    """Whether something is to be done, though it opens as a question does."""
    if any(clause.chosen or clause.action not in _LOOKING | _MISTAKABLE for clause in clauses):
        return True
    return any(clause.action in OPERATIONS for clause in clauses[1:]) or bool(_BIDDING.search(text))


def _asks_if_there(text: str, clauses: Sequence[Clause]) -> bool:
    """As "is the printer upstairs", to which the reader would give the printer's state."""
    is_bare = all(clause.aspect == Aspect.NONE and not clause.has(Tag.STATE) for clause in clauses)
    return bool(clauses and is_bare and _IN_A_PLACE.fullmatch(text))


def _has_either_place(text: str, index: NameIndex) -> bool:
    before, _, after = text.rpartition(" or ")
    terms = terms_of(after.split())
    return bool(before.startswith("is ") and " any" not in before and terms and index.is_place(terms))
