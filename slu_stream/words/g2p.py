"""A guess at how an English word sounds, for the names that the pronunciation table lacks."""

import re

# One character a phoneme, by ARPAbet name.
PHONEMES = {name: name.lower() for name in "BDFGKLMNPRSTVWYZ"} | {
    "CH": "C", "DH": "D", "HH": "h", "JH": "j", "NG": "N", "SH": "S", "TH": "T", "ZH": "Z",
    "AA": "a", "AE": "A", "AH": "@", "AO": "o", "AW": "W", "AY": "I", "EH": "e", "ER": "R",
    "EY": "E", "IH": "i", "IY": "Y", "OW": "O", "OY": "Q", "UH": "U", "UW": "u",
}  # fmt: skip

_CONSONANT = "[bcdfgj-np-tvz]"
_SILENT_E = f"(?={_CONSONANT}e[sd]?$|{_CONSONANT}ing$)"
_LATE = "(?<=...)"  # past the first syllable, where vowels are mostly weak

# At each letter the first rule that matches wins. A letter with no rule stands for itself.
_RULES = [
    ("tion", "S@n"), ("sion", "Z@n"), ("ture", "CR"), ("[ct]ious", "S@s"), ("ous$", "@s"),
    ("tch", "C"), ("sch", "S"), ("ch(?=[rl])", "k"), ("ch", "C"), ("sh", "S"), ("zh", "Z"), ("th", "T"),
    ("ph", "f"), ("wh", "w"), ("^wr", "r"), ("^[kg]n", "n"), ("^ps", "s"), ("mb$", "m"), ("dg", "j"),
    ("eigh", "E"), ("igh", "I"), ("[ao]ugh", "o"), ("gh", "g"), ("ng(?![eiy])", "N"), ("n(?=k)", "N"),
    ("ck", "k"), ("s?c(?=[eiy])", "s"), ("que$", "k"), ("qu", "kw"), ("[cq]", "k"), ("^x", "z"), ("x", "ks"),
    ("gg", "g"), ("g(?=e$|es$|ed$|en|y|i[ao])", "j"), ("(?<=[^aeiou])le$", "@l"),
    ("(?<=[td])ed$", "id"), (f"{_LATE}ed$", "d"), ("(?<=[sxzhcg])es$", "iz"), (f"{_LATE}es$", "z"),
    ("ss", "s"), ("(?<=[bdglmnrvwye])s$", "z"), ("(?<=[aeioubdgkr])h(?![aeiouy])", ""), ("(?<=[bdk])h", ""),
    ("e[ea]", "Y"), ("ie", "Y"), ("ey$", "Y"), ("[ae]y|ai", "E"), ("ei", "I"), ("oo|e[wu]|ue$", "u"),
    ("oa|oe$|ow$", "O"), ("o[uw]", "W"), ("o[iy]", "Q"), ("a[uw]", "o"), ("i(?=[aou])", "Y"),
    ("[eiu]r(?![aeiouyr])", "R"), (f"{_LATE}[aeo]r(?!r)", "R"), ("a(?=r)", "a"), ("o(?=r)", "o"),
    (f"a{_SILENT_E}", "E"), (f"[iy]{_SILENT_E}", "I"), (f"o{_SILENT_E}", "O"), (f"u{_SILENT_E}", "u"),
    (f"{_LATE}e$", ""), ("a$", "@"), ("[eiy]$", "Y"), ("o$", "O"), ("u$", "u"), ("y(?![aeiou])", "i"),
    (f"{_LATE}[aeou](?=[lmnst]s?$|n[td]$)", "@"), (f"a(?={_CONSONANT}[aio])", "a"), (f"{_LATE}a", "@"),
    ("a", "A"), (f"o(?={_CONSONANT}[aeiou])", "O"), ("o", "a"), (f"u(?={_CONSONANT}[aeiou])", "u"),
    ("u", "@"),
]  # fmt: skip
_PATTERN = re.compile("|".join(f"(?:{letters})()" for letters, _ in _RULES))  # the group names the rule
_DOUBLED = re.compile(r"(.)\1+")


def guess_sounds(word: str) -> str:
    """Phonemes for a lower-case word without accents. Letters of other scripts stand for themselves."""
    return without_doubles(_PATTERN.sub(lambda match: _RULES[(match.lastindex or 0) - 1][1], word))


def without_doubles(sounds: str) -> str:
    """A sound that is written twice is said once, within a word and across a gap ("gas station")."""
    return _DOUBLED.sub(r"\1", sounds)
