"""Descriptions of sounds, which recognisers trained on subtitles write among the words."""

import re

from slu_stream.words.normalise import UNKNOWN, normalise

_DESCRIPTION = re.compile(
    r"""
    [(\uff08] (?![\d\s]*+\)) [^()\uff08\uff09]*+ [)\uff09]      # (dog barks), but not an area code
    | [\[\u3010] [^\[\]\u3010\u3011]*+ [\]\u3011]               # [door slams]
    | (?<![\w*]) \*\*?+ \s*+ [^\W\d] [^*]*+ \*\*?+ (?![\w*])    # *music*, but not the stars of masked words
    | (?<![♪♫]) [♪♫]++ [^♪♫]*+ [♪♫]++                           # the lyrics of a song
    """,
    re.VERBOSE,
)


def without_sounds(text: str) -> str:
    """The text with spaces in their place, so that each word stays where it was. [unk] is no sound."""
    return _DESCRIPTION.sub(_blanked, text)


def _blanked(found: re.Match[str]) -> str:
    return found[0] if normalise(found[0]) == [UNKNOWN] else " " * len(found[0])
