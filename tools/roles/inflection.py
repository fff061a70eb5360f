"""The forms of an English word. A rare wrong spelling does no harm, as words are read in pieces."""

import re

# The verb, its past tense, and its participle where that differs.
_IRREGULAR = """
put/put set/set shut/shut cut/cut quit/quit reset/reset read/read broadcast/broadcast get/got have/had
make/made bring/brought stick/stuck take/took/taken give/gave/given leave/left keep/kept find/found
send/sent buy/bought feed/fed sell/sold break/broke/broken pay/paid hide/hid/hidden hold/held
wake/woke/woken throw/threw/thrown write/wrote/written go/went/gone run/ran/run begin/began/begun
light/lit tell/told say/said see/saw/seen lose/lost be/was/been hear/heard come/came/come
drive/drove/driven ring/rang/rung speed/sped spin/spun fly/flew/flown
"""
_PAST = {forms[0]: (forms[1], forms[-1]) for forms in (verb.split("/") for verb in _IRREGULAR.split())}
_DOUBLES = re.compile(r"[^aeiou]*[aeiou][bdgmnpt]")


def inflect(word: str, form: str) -> str:
    """`form` is "ing", "ed", "en" (the participle), "s" or "own" (the possessive)."""
    if form in ("s", "own"):
        return word + ("s" if form == "s" else "'s")
    if form != "ing" and word in _PAST:
        return _PAST[word][form == "en"]
    if _DOUBLES.fullmatch(word):
        word += word[-1]
    elif word.endswith("e") and word not in ("be", "see"):
        word = word[:-1]
    return word + ("ing" if form == "ing" else "ed")
