"""From words to ranked logical forms: tokens, forests, derivations, and features of the whole."""

import copy
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, Self

from slu_stream.qa.english import FUNCTION_TAGS, is_ordinary
from slu_stream.qa.forms import About, Entity, Form, Text, canonical
from slu_stream.qa.grammar import Grammar
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.linking.entities import EntityLinker, Mention
from slu_stream.qa.linking.lexicon import GOOD, STRONG, Lexicon, Wording
from slu_stream.qa.linking.user_words import UserWords
from slu_stream.qa.question import Question
from slu_stream.qa.readings import Outliner, Reading
from slu_stream.qa.syntax.parser import ChartParser, Forest, Parser
from slu_stream.qa.syntax.tokens import Token, expanded, segmentations, with_exceptions
from slu_stream.qa.transducer.algebra import Algebra
from slu_stream.qa.transducer.bridges import Bridges
from slu_stream.qa.transducer.decoder import Beam, Decoder
from slu_stream.qa.transducer.features import Scorer, Weights
from slu_stream.qa.transducer.meanings import Meaning
from slu_stream.qa.transducer.rewrites import rewrites
from slu_stream.qa.transducer.rules import RuleIndex, read_rule
from slu_stream.qa.transducer.terminals import Transducer
from slu_stream.words.normalise import plain_words
from slu_stream.words.vectors import WordVectors

MAX_WORDS = 40
"""A longer question is not read."""
BREADTHS = (1.7, 1.2, 1.0)
"""How wide a forest each way of cutting a question into tokens gets, likeliest first."""
BEAM = Beam(size=8, margin=5.0)
_LONGEST_LABEL = 6
_SHORT_WORD = 3  # letters, as "fc" and "ltd" have


class Analysis(NamedTuple):
    question: Question
    forest: Forest
    rank: int
    """Of its tokens among the ways to cut the question."""


class SemanticParser:
    """One grammar, bound to one graph."""

    def __init__(
        self,
        grammar: Grammar,
        graph: Graph,
        vectors: WordVectors,
        user_words: UserWords | None = None,
        parser: Parser | None = None,
        cache_size: int = 2048,  # small, so that a daemon's memory soon stops growing
        linker: EntityLinker | None = None,
    ) -> None:
        self.graph, self.linker = graph, linker or EntityLinker(graph)
        self.parser, self._cache_size = parser or ChartParser(grammar.treebank), cache_size
        self._user_words = words = user_words or UserWords()
        wording = grammar.wording.plus(Wording(fillers=words.ignored, definitions=words.definitions))
        self.lexicon = Lexicon(graph, wording, vectors, words.terms)
        self.outliner = Outliner(graph, self.lexicon, cache_size)
        self._rewrites = lru_cache(cache_size)(self._variants)
        self._transducer = Transducer(
            _index(tuple(grammar.rules)),
            graph,
            self.lexicon,
            Algebra(graph.schema, graph.catalogue, cache_size),
            Bridges(graph.schema, cache_size),
            Scorer(graph, self.lexicon, as_weights(grammar.weights), cache_size),
        )

    def with_weights(self, weights: Weights) -> Self:
        other, scorer = copy.copy(self), Scorer(self.graph, self.lexicon, weights, self._cache_size)
        other._transducer = self._transducer._replace(scorer=scorer)
        return other

    def tokenise(self, words: Sequence[str]) -> list[tuple[Token, ...]]:
        words, lexicon = self._user_words.with_speaker(with_exceptions(self._expanded(words))), self.lexicon
        found = list(filter(self._is_a_name, self.linker.find(words)))
        # A class or a predicate comes before a thing of its name, unless the question names nothing else.
        sure = [each for each in found if not all(map(lexicon.is_term_word, words[each.start : each.end]))]
        if any(each.how != "part" for each in sure):
            found = [
                each for each in found if each in sure or each.name[1:] or isinstance(each.meanings[0], Text)
            ]
        mentions = [*self._user_words.mentions(words), *found, *self._initials(words)]
        ways = segmentations(words, mentions, lexicon.is_expected, lexicon.is_term_word, len(BREADTHS))
        return ways if words else []

    def analyse(self, words: Sequence[str]) -> list[Analysis]:
        return [
            Analysis(Question(tokens, self.lexicon), self.forest(tokens, BREADTHS[rank]), rank)
            for rank, tokens in enumerate(self.tokenise(words))
        ]

    def forest(self, tokens: Sequence[Token], breadth: float) -> Forest:
        texts = tuple("" if token.tag else token.text for token in tokens)
        phrases = [
            (start, end)
            for start in range(len(texts))
            for end in range(start + 2, min(start + _LONGEST_LABEL, len(texts)) + 1)
            if all(words := texts[start:end])
            and (self.lexicon.spelt_by(words) or self.lexicon.definitions(words))
        ]
        return self.parser.parse(tokens, breadth, phrases)

    def read(
        self,
        analyses: Sequence[Analysis],
        beam: Beam = BEAM,
        allows: Callable[[object], bool] | None = None,
    ) -> list[Reading]:
        """The k best readings, best first, each form once. None of them has been executed."""
        best: dict[Form, Reading] = {}
        scorer = self._transducer.scorer
        for question, forest, rank in analyses:
            cut, seen = scorer.step([(("tokens", str(rank)), 1.0)]), set()
            for score, meaning, trace in Decoder(
                self._transducer, question.tokens, forest, beam, allows
            ).decode():
                for form, made in self._rewrites(meaning):
                    if form not in seen:
                        seen.add(form)
                        whole = scorer.step(self.outliner.features(question, form, made))
                        outline = self.outliner.outline(form)
                        cued = [
                            scorer.cued(question.cues, sign) for sign in {outline.kind, *outline.operators}
                        ]
                        total = score + cut.score + whole.score + sum([step.score for step in cued])
                        if form not in best or total > best[form].score:
                            best[form] = Reading(
                                total, form, question, forest.tree, (trace, cut, whole, *cued)
                            )
        return sorted(best.values(), key=lambda reading: -reading.score)

    def _variants(self, meaning: Meaning) -> list[tuple[Form, tuple[str, ...]]]:
        form = self._transducer.algebra.close(meaning)
        if form is None:
            return []
        if meaning.named and not (meaning.summary or meaning.asked):
            # No question is answered by the name that it has just said, but it may ask who or what that is.
            thing = next((part for part in meaning.parts if isinstance(part, Entity)), None)
            is_plain = thing and not meaning.filters and not self.outliner.outline(form).joins
            return [(About(thing), ())] if thing and is_plain else []
        return [(canonical(variant), made) for variant, made in rewrites(form, self.graph.schema)]

    def _expanded(self, words: Sequence[str]) -> list[str]:
        """A contraction inside a title stays as it is."""
        if (plain := expanded(words)) == list(words):
            return plain
        titles = [each for each in self.linker.find(words) if each.how == "label" and each.name[1:]]
        kept = {at for each in titles for at in range(each.start, each.end)}
        return [
            part for at, word in enumerate(words) for part in ([word] if at in kept else expanded([word]))
        ]

    def _initials(self, words: Sequence[str]) -> Iterator[Mention]:
        """A value of one letter is named by a word that begins so and suits its predicate: "female"."""
        for at, word in enumerate(words):
            for letter in map(Text, (word[0].upper(), word[0])):
                if (holders := self.graph.catalogue.holders(letter)) and not self.lexicon.is_schema_word(
                    word
                ):
                    links = self.lexicon.links(word)
                    if any(links.get(holder.iri, 0.0) >= GOOD for holder in holders):
                        yield Mention(at, at + 1, (word,), (letter,), "alias")

    def _is_a_name(self, mention: Mention) -> bool:
        """Part of a name will do for a person, or where the rest says little, as in "rovers fc"."""
        if mention.how != "part":
            return True
        if not FUNCTION_TAGS.keys().isdisjoint(mention.name):
            return False
        for thing in (thing for thing in mention.meanings if isinstance(thing, Entity)):
            classes = self.graph.schema.classes_of(self.graph.schema.types(thing))
            if not classes or any(iri in self.lexicon.links("who") for iri in classes):
                return not all(self.lexicon.strength(word) >= STRONG for word in mention.name)
            label = plain_words(self.graph.catalogue.label(thing.iri))
            rest = [word for word in label if word not in mention.name]
            if all(len(word) <= _SHORT_WORD or self.lexicon.strength(word) >= STRONG for word in rest):
                return not all(map(is_ordinary, mention.name)) or len(mention.name) > len(rest)
        return not any(map(is_ordinary, mention.name))


def as_weights(written: Mapping[str, float]) -> Weights:
    return {tuple(name.split("\t")): weight for name, weight in written.items()}


@lru_cache(1)  # training binds one grammar to many graphs
def _index(rules: tuple[str, ...]) -> RuleIndex:
    return RuleIndex(map(read_rule, rules))
