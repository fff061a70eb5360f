"""One spelling for each word, whether it was typed, recognised or read from a corpus."""

import re
import unicodedata

_HESITATIONS = frozenset({"uh", "uhh", "uhm", "um", "umm", "erm", "hmm"})

# What recognisers write for silence, noise and pronunciation variants: <sil>, [NOISE], !NULL, to(2).
# The scale of 21°C goes too, since a spoken temperature has none.
_MARKUP = re.compile(
    r"<[^\s<>]{1,30}>|\[[^\s\[\]]{1,30}\]|\+\+\w{1,30}\+\+|(?<=[^\W\d])\(\d\)"
    r"|°[cf]\b|(?<!\S)(?:!null|!enter|!exit|!sent_start|!sent_end|!sil|%hesitation|\*eps\*|\*delete\*)(?!\S)"
)
_DOTTED = re.compile(r"\b[^\W\d](?:\.[^\W\d]\b)+")  # p.m, u.s.a
_THOUSANDS = re.compile(r"(?<![\d.,])\d{1,3}(?:,\d{3})+(?!\d)")

# \w leaves out the combining marks in which many scripts write their vowels.
_MARKS = "".join(chr(code) for code in range(0x300, 0x2000) if unicodedata.category(chr(code))[0] == "M")
_LETTERS = rf"[\w{_MARKS}]++"
# A number stays whole with its sign, point and any letters glued on: "-5", ".5", "1/2", "1.5h".
_NUMBER = r"(?:(?<!\S)-?\.?)?\d++(?:[.,:/]\d++)*+"
_WORD = re.compile(rf"(?:{_NUMBER}(?:{_LETTERS})?|{_LETTERS})(?:'{_LETTERS})*|%")
_LOOKALIKES = str.maketrans({"\u2019": "'", "\u02bc": "'", "\u2212": "-", "_": " "})


def normalise(text: str) -> list[str]:
    """The words of `text`, in lower case, without punctuation or fillers."""
    text = _MARKUP.sub(" ", unicodedata.normalize("NFKC", text).lower()).translate(_LOOKALIKES)
    text = _DOTTED.sub(lambda found: found[0].replace(".", ""), text)
    text = _THOUSANDS.sub(lambda found: found[0].replace(",", ""), text)
    return [word for word in _WORD.findall(text) if word not in _HESITATIONS]
