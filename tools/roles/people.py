"""People's sentences from the training parts of hwu64 and clinc, labelled only as far as is safe.

A word is held to be no qualifier until a cue for one is met, and only a function word may be a filler.
"""

import gzip
import json
import re
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from slu_stream.words.normalise import normalise
from tools.roles.labels import ANY, FILLER, OPEN_CLASS, Labelled, label


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_FUNCTION_WORDS = _words(
    "a an the my our your his her their its this that these those some any all every each me us it them you "
    "i we to of in for with from at into onto about as please now here there is are be am was do does can "
    "could would will have has been thanks olly alexa just again i'm i'd it's by"
)
_LIGHT_WORDS = _words(
    "turn switch put set make get give change adjust bring take let want need like know help go going right "
    "back bit little slightly hey ok okay thank really so tell on off up down out over one kindly let's try "
    "should may might did had were i've i'll him something anything everything way lot google siri pda "
    "yourself myself id im through across during under near"
)
_CUES = _words(
    "if when whenever unless once until till while after before because since so but except without not no "
    "don't dont never can't cannot won't didn't isn't doesn't or whether that what what's how where who "
    "which why remind reminder said sorry actually instead than i i'm i've it's is are was were by then "
    "also more less stop"
)
_TEXT_CUES = _words(
    "play listen hear add put remove delete erase take cross tell say saying said text message email mail "
    "send reply tweet post announce note remind reminder search google look define spell translate called "
    "named titled song complaint complain include"
)
_TIME_WORDS = _words(
    "today today's tomorrow tomorrow's tonight yesterday morning afternoon evening night week weeks weekend "
    "month months year years day days hour hours minute minutes second seconds monday tuesday wednesday "
    "thursday friday saturday sunday am pm o'clock noon midnight later soon daily recently ago january "
    "february march april may june july august september october november december lately week's"
)
_TIME_LEADS = _words(
    "at on in for by from to the this next last every of a an and half past until around coming one two "
    "three four five six seven eight nine ten eleven twelve fifteen twenty thirty forty few couple"
)
_WH_WORDS = _words("what what's whats when when's where where's who who's how how's which")
_AUXILIARIES = _words("is are was were do does did has am should why")
_POLITE = re.compile(
    r"((hey|ok|okay|olly|alexa|please|kindly|(can|could|would|will) you|let's|go ahead and"
    r"|(i want|i need|i'd like|i would like)( you)? to) )*"
)

_COMMAND = label("ACTION/START/STOP/RAISE/LOWER/THING/NUMBER/TEXT")
_WHEN = label("TIME/DELAY/NUMBER/RELATIVE")
_SLOT_LABELS = {
    **dict.fromkeys(["date", "time", "timeofday", "general_frequency"], _WHEN),
    **dict.fromkeys(["device_type", "house_place", "color_type"], label("THING")),
    "change_amount": label("FILLER/NUMBER/RELATIVE/RAISE/LOWER"),
}
_SLOT_RULES = {
    "corpus_thing": "device_type house_place business_type event_name transport_type app_name",
    "corpus_person": "person",
    "corpus_food": "food_type ingredient drink_type",
    "corpus_place": "place_name",
    "corpus_title": "song_name artist_name playlist_name podcast_name audiobook_name music_genre movie_name",
}
# Intents whose sentences may end in a message, which would swallow a qualifier put after it.
_OPEN_ENDED = re.compile(r"email|social|general|calendar_set|text|translat|remind|spelling|oos|name|qa_")


@dataclass
class People:
    sentences: list[list[Labelled]] = field(default_factory=list)
    # For the grammar: slot values, questions, and bare commands that hold no qualifier.
    phrases: dict[str, list[list[Labelled]]] = field(default_factory=lambda: defaultdict(list))


def read_people(data: Path, verbs: set[str]) -> People:
    """`verbs` are the words by which a bare command is known."""
    with gzip.open(data / "hwu64/train.jsonl.gz", "rt") as lines:
        rows = [(row["transcript"], row["intent"], row["slots"]) for row in map(json.loads, lines)]
    with (data / "clinc/train.jsonl").open() as lines:
        rows += [(" ".join(normalise(row["text"])), row["intent"], []) for row in map(json.loads, lines)]
    people = People()
    for text, intent, slots in rows:
        words = text.split()
        start = len(_POLITE.match(text)[0].split())
        if start == len(words):
            continue
        sentence = list(zip(words, _labels(words, start, slots, words[start] in verbs), strict=True))
        people.sentences.append(sentence)
        if words[start] in _WH_WORDS:
            people.phrases["corpus_question"].append(sentence[start:])
        elif words[start] in verbs and not _OPEN_ENDED.search(intent) and _is_bare(sentence[start:]):
            people.phrases["people_command"].append(sentence[start:])
        for slot in slots:
            for rule, names in _SLOT_RULES.items():
                value = slot["value"].split()
                if slot["name"] in names.split() and (rule == "corpus_title" or _is_nouns(value)):
                    people.phrases[rule].append([(word, 0) for word in value])
    return people


def _is_bare(sentence: list[Labelled]) -> bool:
    return len(sentence) < 10 and not any(roles & label("TIME/JOINER") for _, roles in sentence)


def _is_nouns(words: list[str]) -> bool:
    return not set(words) & (_FUNCTION_WORDS | _CUES | _TIME_WORDS | {"and"})


def _labels(words: list[str], start: int, slots: list[dict], imperative: bool) -> list[int]:
    """`start` is the first word after the opening politeness."""
    opening = _opening(words[start:])
    labels = [FILLER] * start + opening
    unsure = not (imperative or opening)
    for word in words[len(labels) :]:
        unsure = unsure or (word in _CUES and not (opening and word in ("i", "is", "are")))
        labels.append(_unsure_label(word) if unsure else _plain_label(word))
    opens_text = next((index for index, word in enumerate(words) if word in _TEXT_CUES), len(words))
    labels[: opens_text + 1] = [roles & ~label("TEXT") for roles in labels[: opens_text + 1]]
    timed = {index for index, word in enumerate(words) if word in _TIME_WORDS or word[0].isdigit()}
    for index in timed:
        labels[index] |= _WHEN
    for slot in slots:
        for index in range(slot["start"], min(slot["end"], len(words))):
            labels[index] = _SLOT_LABELS.get(slot["name"], labels[index] | label("THING"))
            if labels[index] == _WHEN:
                timed.add(index)
    for index in range(len(words) - 2, start - 1, -1):
        if index + 1 in timed and words[index] in _TIME_LEADS:
            labels[index] |= _WHEN
            timed.add(index)
    return labels


def _opening(words: list[str]) -> list[int]:
    """The labels of the words that open a question, if these do."""
    first, second = words[0], " ".join(words[1:2])
    if first in _WH_WORDS and second not in ("about", "i", "you", "we", "the", "come", "if"):
        return [label("QUESTION"), *([_plain_label(second) | label("QUESTION")] if second else [])]
    if first in _AUXILIARIES and second not in ("", "not", "don't", "me", "a", "it", "you"):
        return [label("POLAR"), _plain_label(second) | label("POLAR")]
    if first == "tell" and second == "me":
        return [label("QUESTION/POLAR/ACTION"), label("QUESTION/POLAR/FILLER")]
    return []


def _plain_label(word: str) -> int:
    if word == "and":
        return label("JOINER/TEXT/NUMBER")
    if word in _FUNCTION_WORDS:
        return label("FILLER/TEXT")
    return _COMMAND | FILLER if word in _LIGHT_WORDS else _COMMAND


def _unsure_label(word: str) -> int:
    if word in _FUNCTION_WORDS:
        return ANY & ~OPEN_CLASS
    return ANY if word in _LIGHT_WORDS or word in _CUES else ANY & ~FILLER
