"""Tries a sentence without what was said in passing: "[it's raining,] shut the skylight[, would you]"."""

from slu_stream.intent.decision import Decision
from slu_stream.intent.dialogue.clause import Clause, Sentence
from slu_stream.intent.roles.wording import PREDICATES, QUALIFIERS, SUBJECTS


def without_asides(sentence: Sentence, decision: Decision, is_accepted: bool) -> Clause | None:
    """The network takes an aside for chatter or for a slot's value, and a wildcard swallows it."""
    found, evidence = decision.hypothesis, decision.evidence
    ends_in_text = any(each.is_text and each.end == len(found.words) for each in found.filled)
    is_qualified = bool(evidence.dropped(QUALIFIERS))
    if is_qualified or (is_accepted and not ends_in_text):
        return None
    kept = sentence.essentials(range(len(sentence.words)))
    if len(kept) == len(sentence.words) or not sentence.has(kept, PREDICATES | SUBJECTS):
        return None
    clause = next(iter(sentence.accepted([kept])), None)
    return clause if clause and (not is_accepted or clause.command.intent == found.intent) else None
