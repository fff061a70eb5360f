"""Which words express which pieces of a logical form, by competitive linking (Melamed 2000)."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from slu_stream.qa.forms import Join, Number, Text
from slu_stream.qa.induction.targets import CLASS, NAME, Piece
from slu_stream.qa.lexicon.english import FUNCTION_TAGS, is_graded, lemmas
from slu_stream.qa.lexicon.links import LINKED, Lexicon, Wording, label_key
from slu_stream.qa.syntax.tokens import Token
from slu_stream.qa.transducer.features import POLARITIES
from slu_stream.words.normalise import normalise

_SECOND_WORD = 0.55  # the evidence needed to give a piece one more word
_TWO_WORDS = {("how", "many"), ("at", "least"), ("at", "most")}
_MOSTLY = 0.7
_MANY_PREDICATES = 4


class Pair(NamedTuple):
    tokens: tuple[Token, ...]
    pieces: list[Piece]

    def all_pieces(self) -> list[Piece]:
        return [inner for piece in self.pieces for inner in piece.walk()]


class Cooccurrence:
    """How much likelier a symbol is in a form when a word is in the question, from 0 to 1."""

    def __init__(self, questions: Sequence[tuple[set[str], set[str]]], discount: float = 0.0) -> None:
        self._discount = discount
        self._size = len(questions) + 1
        self._words = Counter(word for words, _ in questions for word in words)
        self._symbols = Counter(symbol for _, symbols in questions for symbol in symbols)
        self._both = Counter(
            (word, symbol) for words, symbols in questions for word in words for symbol in symbols
        )

    def __call__(self, word: str, symbol: str) -> float:
        usual = self._symbols[symbol] / (self._size + 10)
        return ((self._both[word, symbol] - self._discount) / (self._words[word] + 1) - usual) / (1 - usual)


def operator_cooccurrence(pairs: Sequence[Pair]) -> Cooccurrence:
    return Cooccurrence(
        [
            (
                {token.text for token in pair.tokens},
                {piece.label for piece in pair.all_pieces() if _is_operator(piece)},
            )
            for pair in pairs
        ],
        discount=0.6,  # one meeting with an operator is chance
    )


def names_token(piece: Piece, token: Token) -> bool:
    match piece.constant:
        case Number(value):
            return token.number == value
        case Join(_, Text(label)):
            return bool(token.mentions) and normalise(label) == token.text.split()
    return any(piece.constant in mention.meanings for mention in token.mentions)


def align(pairs: Sequence[Pair], lexicon: Lexicon, operators: Cooccurrence) -> Wording:
    """Anchors the pieces of one graph's examples, and returns the wording that this shows."""
    terms = Cooccurrence(
        [
            ({lemmas(token.text)[0] for token in pair.tokens}, {piece.term for piece in pair.all_pieces()})
            for pair in pairs
        ]
    )
    for pair in pairs:
        pieces, tokens = pair.all_pieces(), list(enumerate(pair.tokens))
        _link(
            [
                (1.0, piece, at)
                for piece in pieces
                if piece.constant
                for at, token in tokens
                if names_token(piece, token)
            ]
        )
        words = {at: token.text for at, token in tokens if not token.tag}
        _link_operators(pieces, words, lexicon, operators)
        # "Largest" is an operator and a measure at once; "total" is an operator only.
        spent = {at for piece in pieces for at in piece.anchors if at in words and not is_graded(words[at])}
        options = [
            (_term_evidence(word, piece, lexicon, terms), piece, at)
            for piece in pieces
            if piece.term
            for at, word in words.items()
            if at not in spent
        ]
        taken = _link(options)
        for score, piece, at in options:
            is_near = any(abs(at - other) == 1 for other in piece.anchors)
            is_free = at not in taken and not any(at in other.anchors for other in pieces)
            if score >= _SECOND_WORD and is_free and (is_near or piece.label != CLASS):
                piece.anchors[at] = min(score, 1.0)
    return _wording(pairs, lexicon, operators)


def fillers(corpora: Iterable[tuple[Sequence[Pair], Lexicon]]) -> set[str]:
    """Words that mostly express nothing ("please"), or any predicate that they stand before ("located")."""
    uses: Counter[str] = Counter()
    idle: Counter[str] = Counter()
    predicates: dict[str, set[str]] = defaultdict(set)
    for pairs, lexicon in corpora:
        for pair in pairs:
            anchored = {at: piece for piece in pair.all_pieces() for at in piece.anchors}
            for at, (token, following) in enumerate(pairwise([*pair.tokens, Token("")])):
                if not token.tag and token.text not in FUNCTION_TAGS:
                    uses[token.text] += 1
                    idle[token.text] += at not in anchored and lexicon.strength(token.text) < 0.8
                    if at in anchored and anchored[at].label == "join" and following.text in ("in", "to"):
                        predicates[token.text].add(anchored[at].term)
    light = {word for word, terms in predicates.items() if len(terms) >= _MANY_PREDICATES}
    return light | {word for word, count in idle.items() if count >= _MOSTLY * uses[word]}


def _link_operators(
    pieces: list[Piece], words: dict[int, str], lexicon: Lexicon, operators: Cooccurrence
) -> None:
    def evidence(word: str, label: str) -> float:
        seen = max(operators(word, label), lexicon.operators(word).get(label, 0.0))
        if is_graded(word):
            return seen + 0.3 * (label in POLARITIES and seen > 0) - 0.5 * (label not in POLARITIES)
        is_term = any(lexicon.links(word).get(piece.term, 0.0) >= 0.7 for piece in pieces)
        if FUNCTION_TAGS.get(word) == "DT" and word != "no":
            return 0.0
        return seen * (1.0 if word in FUNCTION_TAGS else 0.4 if is_term else 0.9)

    operating = [piece for piece in pieces if _is_operator(piece)]
    # One word may be several operators at once, as "over" is both `gt` and `than`.
    for label in {piece.label for piece in operating}:
        _link(
            [
                (evidence(word, label), piece, at)
                for piece in operating
                if piece.label == label
                for at, word in words.items()
            ]
        )
    taken = {at for piece in operating for at in piece.anchors}
    for piece in operating:
        for at in [at - 1 for at in piece.anchors if at - 1 in words and at - 1 not in taken]:
            if (words[at], words[at + 1]) in _TWO_WORDS:
                piece.anchors[at] = LINKED


def _is_operator(piece: Piece) -> bool:
    return not piece.term and piece.label not in (NAME, "exists", "and")


def _term_evidence(word: str, piece: Piece, lexicon: Lexicon, terms: Cooccurrence) -> float:
    known, seen = lexicon.links(word).get(piece.term, 0.0), terms(lemmas(word)[0], piece.term)
    if word in FUNCTION_TAGS:
        can_relate = FUNCTION_TAGS[word] in ("IN", "HAVE") or word in ("where", "when")
        return min(max(known, seen), 0.31 + 0.1 * seen) if can_relate and piece.label != CLASS else 0.0
    if piece.label == CLASS and lexicon.strength(word) >= 0.8 > known:
        return 0.0  # the word is another term's
    return (
        max(known, 0.8 * seen)
        + 0.1 * min(known, max(seen, 0.0))
        + 0.11 * (piece.label == CLASS and known == 1)
    )


def _link(options: list[tuple[float, Piece, int]]) -> set[int]:
    """Gives each piece one word, the strongest pairs first. Returns the words that were taken."""
    options.sort(key=lambda option: -option[0])
    taken: set[int] = set()
    for score, piece, at in options:
        if score >= LINKED and not piece.anchors and at not in taken:
            piece.anchors[at] = min(score, 1.0)
            taken.add(at)
    return taken


def _wording(pairs: Sequence[Pair], lexicon: Lexicon, operators: Cooccurrence) -> Wording:
    wording = Wording()
    linked: Counter[tuple[str, str]] = Counter()
    together: Counter[tuple[str, str]] = Counter()
    for pair in pairs:
        pieces = pair.all_pieces()
        said = [token.text if token.tag else lemmas(token.text)[0] for token in pair.tokens]
        together.update((word, term) for word in said for term in {piece.term for piece in pieces})
        linked.update((said[at], piece.term) for piece in pieces if piece.term for at in piece.anchors)
        for piece in filter(_is_operator, pieces):
            for word in (pair.tokens[at].text for at in piece.anchors):
                wording.operators.setdefault(word, {})[piece.label] = round(
                    max(operators(word, piece.label), 0.1), 2
                )
    terms: dict[str, dict[str, float]] = defaultdict(dict)
    for (word, iri), count in linked.items():
        is_function = word in FUNCTION_TAGS and word not in ("where", "when")
        strength = (0.5 if is_function else 0.9) * count / (together[word, iri] + 0.6)
        if strength >= LINKED and iri in lexicon.terms:
            terms[label_key(lexicon.terms[iri])][word] = round(strength, 2)
    wording.terms = dict(terms)
    return wording
