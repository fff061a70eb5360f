"""What aligned examples show of words: which stand for terms, which for operators, and which for nothing."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

from slu_stream.qa.english import FUNCTION_TAGS, is_graded, lemmas, likely_tags
from slu_stream.qa.induction.alignment import Pair, is_operator
from slu_stream.qa.linking.lexicon import LINKED, STRONG, Lexicon, Strengths, label_key
from slu_stream.qa.syntax.tokens import Token

_MOSTLY = 0.7
_MANY_PREDICATES = 4
_MANY_GRAPHS = 3
_LEAST_SHARE = 0.08  # of a word's uses, for it to count as an operator's
_CONTENT, _FUNCTION = 0.9, 0.5  # the most that training makes of a link
_DOUBT, _GENERAL_DOUBT = 0.6, 2.2  # uses without the link that are assumed, on one's own graph and on others
_GRADED_CHANCE = 0.1


def term_words(pairs: Sequence[Pair], lexicon: Lexicon, general: bool) -> dict[str, Strengths]:
    """For each label, the lemmas that stood for it. What is to carry to other graphs needs more evidence."""
    linked: Counter[tuple[str, str]] = Counter()
    chances: dict[tuple[str, str], float] = defaultdict(float)
    for pair in pairs:
        pieces = pair.all_pieces()
        said = [token.text if token.tag else lemmas(token.text)[0] for token in pair.tokens]
        for at, word in enumerate(said):
            # "Largest population" is little evidence that "largest" alone would not mean population.
            for term in {piece.term for piece in pieces}:
                is_mine = any(at in piece.anchors for piece in pieces if piece.term == term)
                is_plain = is_mine or not is_graded(pair.tokens[at].text)
                chances[word, term] += 1.0 if is_plain else _GRADED_CHANCE
        linked.update((said[at], piece.term) for piece in pieces if piece.term for at in piece.anchors)
    terms: dict[str, Strengths] = defaultdict(dict)
    for (word, iri), count in linked.items():
        is_function = word in FUNCTION_TAGS and word not in ("where", "when", "much")
        share = count / (chances[word, iri] + (_GENERAL_DOUBT if general else _DOUBT))
        strength = (_FUNCTION if is_function else _CONTENT) * share
        # A word of some label there says nothing of how other graphs' labels are spoken of.
        is_local = general and not is_function and lexicon.is_schema_word(word)
        if strength >= LINKED and iri in lexicon.terms and not is_local:
            terms[label_key(lexicon.terms[iri])][word] = round(strength, 2)
    return dict(terms)


def operator_words(pairs: Sequence[Pair]) -> dict[str, Strengths]:
    """For each word, the share of its uses in aligned pairs in which it expresses each operator."""
    uses = Counter(token.text for pair in pairs for token in pair.tokens)
    linked = Counter(
        (pair.tokens[at].text, piece.label)
        for pair in pairs
        for piece in filter(is_operator, pair.all_pieces())
        for at in piece.anchors
    )
    words: dict[str, Strengths] = defaultdict(dict)
    for (word, operator), count in linked.items():
        if (share := count / (uses[word] + 1)) >= (
            _LEAST_SHARE / 3 if word in FUNCTION_TAGS else _LEAST_SHARE
        ):
            words[word][operator] = round(share, 2)
    return dict(words)


def fillers(corpora: Iterable[tuple[Sequence[Pair], Lexicon, bool]]) -> set[str]:
    """Words that mostly express nothing ("please"), or any predicate that they stand before ("located")."""
    uses: Counter[str] = Counter()
    idle: Counter[str] = Counter()
    graphs: Counter[str] = Counter()
    predicates: dict[str, set[str]] = defaultdict(set)
    for pairs, lexicon, general in corpora:
        here: Counter[str] = Counter()
        for pair in pairs:
            anchored = {at: piece for piece in pair.all_pieces() for at in piece.anchors}
            for at, (token, following) in enumerate(pairwise([*pair.tokens, Token("")])):
                if token.tag or token.text in FUNCTION_TAGS:
                    continue
                if lexicon.strength(token.text) < STRONG or not general:
                    uses[token.text] += 1
                if at not in anchored and lexicon.strength(token.text) < STRONG:
                    here[token.text] += 1
                if at in anchored and anchored[at].label == "join" and following.text in ("in", "to"):
                    predicates[token.text].add(anchored[at].term)
        idle += here
        graphs.update(dict.fromkeys(here, 1 if general else _MANY_GRAPHS))
    light = {word for word, terms in predicates.items() if len(terms) >= _MANY_PREDICATES}
    common = {
        word for word, count in idle.items() if count >= _MOSTLY * uses[word] and graphs[word] >= _MANY_GRAPHS
    }
    return {word for word in light if likely_tags(word).get("NN", 0) < _MOSTLY} | {
        w for w in common if not is_graded(w)
    }
