"""The third step: the two decoders' hypotheses become one command, with one confidence.

    P(h)       ∝ exp(-cost(h)), over the grammar's hypotheses and U, "no template explains it"
    share(m)   = Σ P(h) over the hypotheses that mean m  +  P(U) · P_network(m)
    confidence = sigmoid(Σ calibration[name] · scores[name])

The meaning with the largest share wins, unless P(U) is larger still, and then the network's does.
The confidence is the probability that the whole command is right: its intent and every slot.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from slu_stream.intent.config import DecodingConfig
from slu_stream.intent.grammar.decoder import Search
from slu_stream.intent.hypothesis import Hypothesis, Situation
from slu_stream.intent.network.encoder import Encoding
from slu_stream.intent.roles.accounting import Audit
from slu_stream.intent.schema import Schema, Speech
from slu_stream.intent.transcript import Transcript
from slu_stream.results import Value
from slu_stream.words.languages import Words, language_of
from slu_stream.words.sounds import UNSEEN_RARITY, log_frequency

_NEGLIGIBLE = 0.02
_TINY = 1e-6
_UNDER_EVEN = -0.1  # log odds
_SATURATED = 4.0  # log odds beyond which a share says little more


@dataclass(slots=True)
class Meaning:
    hypothesis: Hypothesis  # the best that has it
    facts: frozenset[tuple[str, Value | None]]
    share: float


@dataclass(frozen=True, slots=True)
class Fused:
    hypothesis: Hypothesis
    share: float
    intents: dict[str, float]  # the shares of the likeliest allowed intents
    is_agreed: bool = False  # both decoders have this meaning
    contested: str | None = None  # a slot in which the runner-up differs
    rivalry: float = 0.0  # the runner-up's share, over the winner's
    meanings: Sequence[Meaning] = ()  # all that competed, for explanations


def fuse(
    schema: Schema,
    encoding: Encoding,
    own: Hypothesis,
    search: Search,
    config: DecodingConfig,
) -> Fused:
    """`own` is the network's hypothesis."""
    situation = encoding.situation
    priors = _network_shares(schema, encoding, search, config)
    own_meaning = own.intent, own.facts(situation)
    meanings = _pool(search, situation, own_meaning, config.excluded)
    rest = max(1 - sum(each.share for each in meanings.values()), 0.0)
    intents = {name: rest * share for name, share in priors.items()}
    for each in meanings.values():
        intents[each.hypothesis.intent] += each.share
    own_share = rest * priors.get(own.intent, 0.0)
    if seconded := meanings.get(own_meaning):
        seconded.share, rest = seconded.share + own_share, rest - own_share
    ranked = sorted(meanings.values(), key=lambda each: -each.share)
    competing = ranked if seconded else [*ranked, Meaning(own, own_meaning[1], own_share)]
    if not ranked or ranked[0].share < rest:
        share = seconded.share if seconded else own_share
        return Fused(own, share, intents, seconded is not None, meanings=competing)

    best, *rivals = ranked
    filled = [
        replace(each, support=sum(other.share for other in ranked if (each.slot, each.value) in other.facts))
        for each in best.hypothesis.filled
    ]
    contested = None
    if rivals and rivals[0].hypothesis.intent == best.hypothesis.intent and rivals[0].share > _NEGLIGIBLE:
        contested = min(name for name, _ in best.facts ^ rivals[0].facts)
    rivalry = rivals[0].share / best.share if rivals else 0.0
    winner = replace(best.hypothesis, filled=filled)
    return Fused(winner, best.share, intents, best is seconded, contested, rivalry, competing)


def named_scores(
    schema: Schema, encoding: Encoding, fused: Fused, transcript: Transcript, audit: Audit
) -> dict[str, float]:
    """What the confidence is made of. Models store a weight under each name, so none is ever redefined."""
    winner = fused.hypothesis
    odds = math.log((fused.share + _TINY) / (1 - min(fused.share, 1) + _TINY))
    near = min(max(odds, -_SATURATED), _SATURATED)
    scores = {"bias": 1.0, "share": odds, "near_share": near, **audit.scores()}
    scores["doubt"] = math.log1p(transcript.cost)  # the recogniser's, of its own best path
    if not winner.by_grammar:
        support = sum(math.log(each.support + 0.01) for each in winner.filled)
        return scores | {
            "network": 1.0,
            "network_slots": len(winner.filled),
            "network_text": any(not each.is_closed for each in winner.filled),
            "network_command": math.log(encoding.speech[Speech.COMMAND] + 0.01),
            "network_support": support,
            "network_agreed": fused.is_agreed,
        }

    text = [word for each in winner.filled if each.slot and not each.is_closed for word in each.words]
    return scores | {
        "grammar_size": math.log(len(schema.automaton.states)) if schema.automaton else 0.0,
        "rivalry": fused.rivalry,
        "verbatim": transcript.certainty * (winner.is_exact and winner.words == transcript.words),
        "agreed": fused.is_agreed,
        "strain": math.log1p(winner.strain),
        "intent": math.log(encoding.intents[schema.intent_numbers[winner.intent]] + 0.01),
        "command": math.log(encoding.speech[Speech.COMMAND] + 0.01),
        "text": bool(text),
        "text_edits": winner.edits * bool(text),
        "text_unseen": language_of(schema.language).has_phonemes and any(map(_is_unseen, text)),
        "text_support": sum(math.log(transcript.posterior(word) + 0.01) for word in text),
    }


def confidence(scores: Mapping[str, float], config: DecodingConfig) -> float:
    odds = sum(weight * scores.get(name, 0.0) for name, weight in config.calibration.items())
    if scores.get("rivalry", 0.0) > config.tie:  # whatever else speaks for the winner speaks for its twin
        odds = min(odds, _UNDER_EVEN)
    return (0.5 + 0.5 * math.tanh(odds / 2)) * math.exp(-config.loose_text * scores.get("text_edits", 0.0))


def _is_unseen(word: str) -> bool:
    """A recogniser that invents a word has mostly misheard one."""
    return word.isalpha() and log_frequency(word) <= -UNSEEN_RARITY / 10


def _network_shares(
    schema: Schema, encoding: Encoding, search: Search, config: DecodingConfig
) -> dict[str, float]:
    """Of the allowed intents that either decoder puts forward."""
    situation, names, odds = encoding.situation, schema.intents, encoding.intents
    numbers = [*encoding.shortlist, *[schema.intent_numbers[each.intent] for each in search.hypotheses]]
    scale = encoding.speech[Speech.COMMAND] ** config.command_power
    if situation.intents:
        allowed = [number for number, name in enumerate(names) if situation.allows(name)]
        numbers = [number for number in numbers if number in allowed]
        scale /= config.excluded + (1 - config.excluded) * odds[allowed].sum().item()
    return {names[number]: odds.item(number) * scale for number in numbers}


def _pool(
    search: Search, situation: Situation, own_meaning: object, excluded: float
) -> dict[object, Meaning]:
    """Hypotheses with one meaning add their probability. What is left is for speech that none explains."""
    if not search.hypotheses:
        return {}
    costs = [
        each.cost - math.log(1 if situation.allows(each.intent) else excluded) for each in search.hypotheses
    ]
    costs.append(search.unexplained)
    masses = [math.exp(min(costs) - cost) for cost in costs]

    # Where the very same words fit several templates, the doubt is the grammar's and not the ear's.
    heirs: dict[Words, Hypothesis] = {}
    exact = [each for each in search.hypotheses if each.is_exact and each.is_whole]
    for each in sorted(exact, key=lambda each: _precedence(each, situation, own_meaning)):
        heirs.setdefault(each.words, each)
    meanings: dict[object, Meaning] = {}
    for each, mass in zip(search.hypotheses, masses, strict=False):
        heir = heirs.get(each.words, each)
        heir = heir if each.is_exact or heir.is_literal else each
        if heir.is_whole and situation.allows(heir.intent):
            facts = heir.facts(situation)
            meanings.setdefault((heir.intent, facts), Meaning(heir, facts, 0.0)).share += mass / sum(masses)
    return meanings


def _precedence(hypothesis: Hypothesis, situation: Situation, own_meaning: object) -> tuple[float, ...]:
    """The more that lists pin the words down, the better: the name "kitchen light" before the room."""
    free = [" ".join(each.words) for each in hypothesis.filled if not each.is_closed]
    named = [
        " ".join(each.words) for each in hypothesis.filled if each.is_closed and isinstance(each.value, str)
    ]
    return (
        not situation.allows(hypothesis.intent),
        sum(map(len, free)),
        len(hypothesis.missing(situation)),
        sum(value is None for value in hypothesis.fixed.values()),
        -max(map(len, named), default=0),
        -len(hypothesis.filled),
        bool(free) and (hypothesis.intent, hypothesis.facts(situation)) != own_meaning,  # song, or artist?
        hypothesis.cost,
    )
