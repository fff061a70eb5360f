"""From a lattice to one command, in four steps: encode, decode, fuse, reject."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

from slu_stream.intent.decision import MAX_ALTERNATIVES, Decision
from slu_stream.intent.fusion import Fused, confidence, fuse, named_scores
from slu_stream.intent.grammar.contexts import Contexts
from slu_stream.intent.grammar.decoder import NO_SEARCH, GrammarDecoder, Search
from slu_stream.intent.hypothesis import Hypothesis, Situation
from slu_stream.intent.model import Model
from slu_stream.intent.network.decoder import NetworkDecoder
from slu_stream.intent.network.encoder import MAX_BATCH, Encoder, Encoding
from slu_stream.intent.rejection import SUREST, Evidence
from slu_stream.intent.roles.accounting import Accountant, Audit
from slu_stream.intent.roles.migration import wordings_of
from slu_stream.intent.roles.tagger import Tagged, Tagger
from slu_stream.intent.roles.tagging import open_tagger
from slu_stream.intent.schema import Speech
from slu_stream.intent.sharing import parts, together
from slu_stream.intent.slots import SlotResolver
from slu_stream.intent.transcript import Transcript
from slu_stream.lattice import Lattice, Writing, from_nbest
from slu_stream.results import Alternative, Slot
from slu_stream.words.languages import Words, language_of

_MAX_WRITTEN = 16  # slots; finding each in the original may read the whole text
# The least arcs for a thread. Without a grammar search most work holds the GIL, and sharing it gains little.
_LEAST_ARCS, _LEAST_ARCS_WITHOUT_GRAMMAR = 256, 4096
_CARD_BATCH = 128  # lattices, each swept both ways: enough to fill a large card


class Classifier:
    """For one thread at a time. The words of the `questions` intents are for the graph to account for."""

    def __init__(self, model: Model, device: str = "cpu", questions: Collection[str] = ()) -> None:
        schema, config = model.schema, model.config
        self.model, self.questions = model, questions
        self.encoder = Encoder(model, device)
        self.resolver, self.contexts = SlotResolver(schema), Contexts(schema)
        self.tagger = open_tagger(model.tagger, schema.language)
        self.wordings = wordings_of(schema, self.tagger)
        self._network = NetworkDecoder(schema, self.resolver, config)
        self._grammar = model.graph and GrammarDecoder(schema, model.graph, self.resolver, config)
        self._least_arcs = _LEAST_ARCS if self._grammar else _LEAST_ARCS_WITHOUT_GRAMMAR
        self._accountant = Accountant(self.wordings, self.tagger, schema.language, config)

    def classify(self, lattices: Sequence[Lattice], situations: Sequence[Situation] = ()) -> list[Decision]:
        """A decision for each lattice, in its situation if one is given."""
        situations = situations or [Situation()] * len(lattices)
        shares = list(parts(list(map(len, lattices)), self._least_arcs, MAX_BATCH))
        if len(shares) < 2 and len(lattices) <= _CARD_BATCH:
            return self._classify(lattices, situations) if lattices else []
        if self.encoder.backend.device != "cpu":
            return together(self._after_card(lattices, situations))
        return together(partial(self._classify, lattices[share], situations[share]) for share in shares)

    def decide(self, encodings: Sequence[Encoding], lattices: Sequence[Lattice]) -> list[Decision]:
        """All that follows the network. The `lattices` are as they came, before any pruning."""
        schema, config = self.model.schema, self.model.config
        searches = self._grammar.decode(encodings) if self._grammar else [NO_SEARCH] * len(encodings)
        fusions = [
            fuse(schema, *each, config)
            for each in zip(encodings, self._network.decode(encodings), searches, strict=True)
        ]
        transcripts = [Transcript(each.lattice) for each in encodings]
        tagger = Tagged(self.tagger, chain.from_iterable(map(self._to_be_tagged, fusions, transcripts)))
        return list(map(partial(self._judge, tagger), lattices, encodings, searches, fusions, transcripts))

    def _classify(self, lattices: Sequence[Lattice], situations: Sequence[Situation]) -> list[Decision]:
        return self.decide(self.encoder.encode(lattices, situations), lattices)

    def _after_card(
        self, lattices: Sequence[Lattice], situations: Sequence[Situation]
    ) -> Iterator[Callable[[], list[Decision]]]:
        """This thread feeds the card, while others search what it has finished."""
        for first in range(0, len(lattices), _CARD_BATCH):
            own = lattices[first : first + _CARD_BATCH]
            encodings = self.encoder.encode(own, situations[first : first + _CARD_BATCH])
            for share in parts(list(map(len, own)), self._least_arcs, MAX_BATCH):
                yield partial(self.decide, encodings[share], own[share])

    def _to_be_tagged(self, fused: Fused, transcript: Transcript) -> tuple[Words, ...]:
        """The sentences whose roles the audit will probably ask for."""
        winner = fused.hypothesis
        if winner.intent in self.questions or (winner.words == transcript.words and winner.is_literal):
            return ()
        return (transcript.words,) if winner.is_literal else (transcript.words, winner.words)

    def _judge(
        self,
        tagger: Tagger,
        lattice: Lattice,
        encoding: Encoding,
        by_grammar: Search,
        fused: Fused,
        transcript: Transcript,
    ) -> Decision:
        schema, config, situation = self.model.schema, self.model.config, encoding.situation
        winner, favourite, audit = fused.hypothesis, schema.intents[encoding.favourite], Audit([])
        if winner.intent not in self.questions:
            on_best = [each.intent for each in by_grammar.hypotheses if each.words == transcript.words]
            is_overruled = not situation.allows(on_best[0] if on_best else favourite)
            audit = self._accountant.audit(winner, transcript, tagger, is_overruled)
        if audit.idle:
            winner = replace(winner, filled=[each for each in winner.filled if each not in audit.idle])
            fused = replace(fused, hypothesis=winner)
        scores = named_scores(schema, encoding, fused, transcript, audit)
        sureness = min(round(confidence(scores, config), 4), SUREST) if fused.intents else 0.0

        evidence = Evidence(
            fused,
            audit,
            encoding.speech,
            favourite,
            [] if winner.by_grammar else self.contexts.misfits(winner),
            _unlisted(by_grammar, winner.intent),
            sureness,
            situation,
            language_of(schema.language),
            config,
        )
        is_chatter = not winner.by_grammar and encoding.speech[Speech.OFF_TOPIC] > 0.5
        slots = [] if is_chatter or not winner.words else _slots(winner, lattice, situation)
        return Decision(_alternatives(fused, sureness), slots, scores, evidence, transcript, tagger)

    def warm(self) -> None:
        """Run every compiled loop once, so that no request waits for one to load."""
        lattice = from_nbest([("warm up", 0.0), ("warm it up", -1.0), ("far behind", -99.0)])
        self.classify([lattice])
        self.tagger.probabilities(["warm"])


def _unlisted(search: Search, intent: str) -> dict[str, str]:
    filled = (each for found in search.hypotheses[::-1] if found.intent == intent for each in found.filled)
    return {word: each.slot for each in filled if each.value is None for word in each.words}


def _slots(winner: Hypothesis, lattice: Lattice, situation: Situation) -> list[Slot]:
    has_text = any(each.is_text or each.value is None for each in winner.filled)
    written = Writing(lattice).of if has_text and len(winner.filled) <= _MAX_WRITTEN else " ".join
    spoken = [
        Slot(
            each.slot,
            written(each.words) if each.is_text or each.value is None else each.value,
            " ".join(each.words),
            round(min(each.support, 1.0), 4),
        )
        for each in winner.filled
        if each.slot
    ]
    unspoken = winner.unspoken(situation).items()
    return spoken + [Slot(name, value, "", 1.0) for name, value in unspoken if value is not None]


def _alternatives(fused: Fused, sureness: float) -> list[Alternative]:
    """The others have their intents' shares, of what the winner's confidence leaves."""
    winner = fused.hypothesis.intent
    others = sorted(fused.intents.keys() - {winner}, key=lambda name: (-fused.intents[name], name))
    most = min(sureness, 1 - sureness)
    ranked = [
        (winner, sureness),
        *((name, min(fused.intents[name], most)) for name in others[:MAX_ALTERNATIVES]),
    ]
    return [Alternative(name, round(share, 4)) for name, share in ranked[:MAX_ALTERNATIVES] if fused.intents]
