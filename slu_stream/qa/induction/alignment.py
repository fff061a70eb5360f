"""Which words express which pieces of a logical form, by competitive linking (Melamed 2000)."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from slu_stream.qa.english import FUNCTION_TAGS, can_relate, is_graded, lemmas
from slu_stream.qa.forms import Join, Number, Text
from slu_stream.qa.induction.targets import CLASS, NAME, Piece
from slu_stream.qa.linking.lexicon import LINKED, STRONG, Lexicon
from slu_stream.qa.syntax.tokens import Token
from slu_stream.qa.transducer.features import POLARITIES
from slu_stream.words.normalise import plain_words

_SECOND_WORD = 0.5  # the evidence needed to give a piece one more word
_TWO_WORDS = {("how", "many"), ("at", "least"), ("at", "most")}
_AKIN = 0.7
_FAINT = 0.1  # enough for an operator, which some word must express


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
                {piece.label for piece in pair.all_pieces() if is_operator(piece)},
            )
            for pair in pairs
        ],
        discount=1 + len(pairs) / 4000,  # so many meetings with an operator are chance
    )


def names_token(piece: Piece, token: Token) -> bool:
    match piece.constant:
        case Number(value):
            return token.number == value and token.until is None
        case Join(_, Text(label)):
            return bool(token.mentions) and plain_words(label) == token.text.split()
    return any(piece.constant in mention.meanings for mention in token.mentions)


def align(pairs: Sequence[Pair], lexicon: Lexicon, operators: Cooccurrence) -> None:
    """Anchors the pieces of one graph's examples."""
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
        _link(
            [(1.0, p, at) for p in pieces for at in words if p.constant in lexicon.definitions((words[at],))]
        )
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


def _link_operators(
    pieces: list[Piece], words: dict[int, str], lexicon: Lexicon, operators: Cooccurrence
) -> None:
    def evidence(word: str, label: str) -> float:
        # "Maximum" may pick the thing as well as give the value.
        seen = max(
            operators(word, label),
            _AKIN * operators(word, label.removeprefix("arg")),
            lexicon.operators(word).get(label, 0.0),
            0.0,
        )
        if is_graded(word):
            return seen + 0.6 if label in POLARITIES else _FAINT * (label == "than")
        if word in FUNCTION_TAGS:
            can_operate = (
                FUNCTION_TAGS[word] in ("IN", "THAN", "NOT", "MANY") or word == "no" or word == label
            )
            return seen * can_operate
        return seen * (
            0.4 if any(lexicon.links(word).get(piece.term, 0.0) >= 0.7 for piece in pieces) else 0.9
        )

    operating = [piece for piece in pieces if is_operator(piece)]
    # One word may be several operators at once, as "over" is both `gt` and `than`.
    for label in {piece.label for piece in operating}:
        _link(
            [
                (evidence(word, label), piece, at)
                for piece in operating
                if piece.label == label
                for at, word in words.items()
            ],
            _FAINT,
        )
    taken = {at for piece in operating for at in piece.anchors}
    for piece in operating:
        for at in [at - 1 for at in piece.anchors if at - 1 in words and at - 1 not in taken]:
            if (words[at], words[at + 1]) in _TWO_WORDS:
                piece.anchors[at] = LINKED


def is_operator(piece: Piece) -> bool:
    return not piece.term and piece.label not in (NAME, "exists", "and", "any")


def _term_evidence(word: str, piece: Piece, lexicon: Lexicon, terms: Cooccurrence) -> float:
    known, seen = lexicon.links(word).get(piece.term, 0.0), terms(lemmas(word)[0], piece.term)
    if word in FUNCTION_TAGS:
        can_link = can_relate(word) and word not in ("of", "who", "whom") and piece.label != CLASS
        return min(max(known, seen), 0.31 + 0.1 * seen) if can_link else 0.0
    if piece.label == "by" and is_graded(word):
        known = max(known, LINKED + 0.02)  # failing a better word, "largest" itself says which measure
    if piece.label == CLASS and lexicon.strength(word) >= STRONG > known:
        return 0.0  # the word is another term's
    return (
        max(known, 0.8 * seen)
        + 0.1 * min(known, max(seen, 0.0))
        + 0.11 * (piece.label == CLASS and known == 1)
    )


def _link(options: list[tuple[float, Piece, int]], least: float = LINKED) -> set[int]:
    """Gives each piece one word, the strongest pairs first. Returns the words that were taken."""
    options.sort(key=lambda option: -option[0])
    taken: set[int] = set()
    for score, piece, at in options:
        if score >= least and not piece.anchors and at not in taken:
            piece.anchors[at] = min(score, 1.0)
            taken.add(at)
    return taken
