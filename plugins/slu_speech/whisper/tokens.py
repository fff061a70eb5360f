"""Whisper's tokens, from the model's own list of them: many converted models come without a tokenizer."""

import json
import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from tokenizers import decoders, pre_tokenizers

# Brackets, asterisks and notes stay, so that Whisper can write "(music)" instead of inventing words.
_UNSPOKEN = re.compile(r"[\"#<=>@\\^_`{|}~\n\r\t]|--|\.\.")


class Tokens:
    def __init__(self, folder: Path) -> None:
        listed = folder / "vocabulary.json"
        self._names: list[str] = (
            json.loads(listed.read_bytes())
            if listed.exists()
            else (folder / "vocabulary.txt").read_text("utf-8").splitlines()
        )
        self._numbers = {name: number for number, name in enumerate(self._names)}
        self._splitter = pre_tokenizers.ByteLevel(add_prefix_space=False)
        self._joiner = decoders.ByteLevel()
        self._encode_word = lru_cache(4096)(self._merge)
        end = self["endoftext"]
        self.unspoken = [number for number in range(end) if _UNSPOKEN.search(self.decode([number]))]
        """Those that a transcript has no use for: marks, and every special token but the end."""
        self.unspoken += range(end + 1, len(self._names))

    def __contains__(self, special: str) -> bool:
        return f"<|{special}|>" in self._numbers

    def __getitem__(self, special: str) -> int:
        return self._numbers[f"<|{special}|>"]

    def encode(self, text: str) -> list[int]:
        """Text that looks like a special token stays text."""
        return [
            token for word, _ in self._splitter.pre_tokenize_str(text) for token in self._encode_word(word)
        ]

    def decode(self, tokens: Sequence[int]) -> str:
        return str(self._joiner.decode([self._names[token] for token in tokens]))

    def _merge(self, word: str) -> list[int]:
        """Byte-pair encoding, in which a token's number is the rank of the merge that makes it."""
        parts, none = list(word), len(self._names)
        while len(parts) > 1:
            rank, at = min(
                (self._numbers.get(parts[at] + parts[at + 1], none), at) for at in range(len(parts) - 1)
            )
            if rank == none:
                break
            parts[at : at + 2] = [parts[at] + parts[at + 1]]
        return [self._numbers[part] for part in parts]
