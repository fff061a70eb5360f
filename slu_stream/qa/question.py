"""What the words of a question show before it is read: what it asks for, and which words point where."""

from collections.abc import Sequence

from slu_stream.qa.english import FUNCTION_TAGS, is_graded, lemmas, likely_tags, looks_plural
from slu_stream.qa.linking.lexicon import GOOD, Lexicon
from slu_stream.qa.syntax.tokens import Token

_QUESTION_WORDS = frozenset({"what", "which", "who", "whom", "whose", "where", "when", "how"})
_LATEST_AUXILIARY = 3  # "ok so is ..."


class Question:
    def __init__(self, tokens: Sequence[Token], lexicon: Lexicon) -> None:
        self.tokens = tokens
        self.words = [token.text for token in tokens if not token.tag]
        self.content = [word for word in self.words if word not in FUNCTION_TAGS]
        self.asks = _question_word(self.words)
        self.is_inverted = _is_inverted(self.words)
        self.opening = FUNCTION_TAGS.get(tokens[0].text, "")
        self.focus = _focus(tokens, lexicon)
        """The first run of words that point at terms. Mostly, it says what the answer is."""
        self.is_plural = bool(self.focus) and looks_plural(self.focus[-1])
        self.cues = tuple(dict.fromkeys(_cue(word) for word in self.words if _is_cue(word, lexicon)))
        """The words that mean the same on any graph."""


def _question_word(words: Sequence[str]) -> str:
    for word, following in zip(words, [*words[1:], ""], strict=False):
        if word in _QUESTION_WORDS:
            return f"how {following}" if word == "how" and following in ("many", "much") else word
    return ""


def _is_inverted(words: Sequence[str]) -> bool:
    """Whether an auxiliary or "whether" comes before any question word, as in a yes/no question."""
    for at, word in enumerate(words):
        if word in _QUESTION_WORDS:
            return False
        if words[at + 1 : at + 2] == ["you"] and word != "are":
            continue  # "could you tell me", "do you know"
        if FUNCTION_TAGS.get(word) in ("BE", "DO", "HAVE", "MD") or word in ("if", "whether"):
            return at < _LATEST_AUXILIARY or word in ("if", "whether")
    return False


def _focus(tokens: Sequence[Token], lexicon: Lexicon) -> list[str]:
    """A question word late in the sentence has its own: "ada wrote which books"."""
    texts = [token.text for token in tokens]
    in_place = [
        at for at, text in enumerate(texts[:-1]) if text in ("which", "what") and at >= len(texts) - 3
    ]
    run: list[str] = []
    for token in tokens[in_place[0] if in_place and tokens[in_place[0] - 1].text in FUNCTION_TAGS else 0 :]:
        word = token.text
        is_term = not token.tag and word not in FUNCTION_TAGS and lexicon.strength(word) >= GOOD
        is_term = is_term and not is_graded(word) and not lexicon.is_filler(word)
        if run and (not is_term or looks_plural(run[-1]) or not {"NN", "NNS"} & likely_tags(word).keys()):
            break
        run += [word] * is_term
    return run


def _is_cue(word: str, lexicon: Lexicon) -> bool:
    return word in FUNCTION_TAGS or lexicon.is_filler(word) or bool(lexicon.operators(word))


def _cue(word: str) -> str:
    return word if is_graded(word) else lemmas(word)[0]
