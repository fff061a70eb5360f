"""Word tables, and the words that arcs' labels stand for."""

import re
from collections.abc import Iterable

from slu_stream.errors import InputError
from slu_stream.files import LineError
from slu_stream.lattice.formats.parsing import Options, integer, numbered_lines, quoted
from slu_stream.lattice.structure import EPSILON

# Toolkits' own symbols that would pass for words. Normalising removes the rest, such as <s> and [NOISE].
_NOT_A_WORD = re.compile(r"#\d+|#nonterm\S*|sil|sp|!?sent[-_](?:start|end)|\*noevent\*|\u03b5", re.IGNORECASE)


def read_word_table(text: str) -> dict[int, str]:
    """From lines of `word id`, as in Kaldi's words.txt and OpenFst's symbol tables."""
    table: dict[int, str] = {}
    for line, content in numbered_lines(text):
        if fields := content.strip().rsplit(maxsplit=1):
            if len(fields) != 2:
                raise LineError(line, f"expected a word and its id, not {quoted(content.strip())}")
            word, index = fields[0], integer(fields[1], line, "the word's id")
            if table.setdefault(index, word) != word:
                raise LineError(line, f"id {index} is both {quoted(table[index])} and {quoted(word)}")
    if not table:
        raise InputError("the word table is empty")
    return table


def are_ids(utterances: Iterable[Iterable[str]]) -> bool:
    """Whether a file's labels are ids. No one utterance decides: it may be damaged, or may say only "7"."""
    ids: set[str] = set()
    words: set[str] = set()
    for labels in map(set, utterances):
        spelt = {label for label in labels if not label.isdecimal()}
        words |= spelt
        ids |= set() if spelt else labels
    return not words or len(ids) > len(words)


class Words(dict[str, str]):
    """The word of each label, worked out once."""

    def __init__(self, options: Options, *, ids: bool, zero_is_epsilon: bool = True) -> None:
        super().__init__({"0": EPSILON} if ids or zero_is_epsilon else {})
        self._options, self._ids = options, ids

    def of(self, label: str, line: int) -> str:
        if (word := self.get(label)) is None:
            word = self._look_up(label, line) if self._ids else label
            word = self[label] = EPSILON if _NOT_A_WORD.fullmatch(word) else word
        return word

    def _look_up(self, label: str, line: int) -> str:
        index, flag = integer(label, line, "a word id"), self._options.flag("words")
        if self._options.words is None:
            raise LineError(line, f"the words are ids; give the recogniser's words.txt as {flag}")
        if index not in self._options.words:
            raise LineError(line, f"word id {index} is not in {flag}; use the table of the decoding graph")
        return self._options.words[index]
