"""The n-best list of a request, from what OpenVoiceOS hands to a stage."""

import math
from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Any

MAX_HYPOTHESES = 50

_LEAST_CONFIDENCE = 1e-6
_COMPARED_CHARACTERS = 200


def nbest(utterances: Sequence[Any], transcriptions: object) -> list[str] | list[tuple[str, float]]:
    """`utterances` says what may be understood; `transcriptions`, where present, only how likely each is.

    Transformers rewrite and add utterances but leave the transcriptions alone, so each utterance shares
    the score of the transcription that it is most like.
    """
    # Old clients send each utterance as a tuple of its spellings.
    flat = (text for each in utterances for text in (each if isinstance(each, list | tuple) else [each]))
    texts = [*dict.fromkeys(text for text in flat if isinstance(text, str) and text.strip())][:MAX_HYPOTHESES]
    scores = _log_scores(transcriptions)
    if len(set(scores.values())) < 2:  # then only the order tells anything
        return texts
    sources = [_source(text, scores) for text in texts]
    shares = Counter(sources)
    return [(text, scores[each] - math.log(shares[each])) for text, each in zip(texts, sources, strict=True)]


def _log_scores(transcriptions: object) -> dict[str, float]:
    scores: dict[str, float] = {}
    for pair in transcriptions[:MAX_HYPOTHESES] if isinstance(transcriptions, list | tuple) else []:
        match pair:
            case (str() as text, int() | float() as score) if math.isfinite(score):
                scores.setdefault(text, score)
            case _:
                return {}
    if all(0 <= score <= 1 for score in scores.values()):
        return {text: math.log(max(score, _LEAST_CONFIDENCE)) for text, score in scores.items()}
    return scores  # not confidences, so log scores already


def _source(text: str, scores: dict[str, float]) -> str:
    if text in scores:
        return text
    start = text[:_COMPARED_CHARACTERS].lower()
    return max(
        scores, key=lambda each: SequenceMatcher(None, start, each[:_COMPARED_CHARACTERS].lower()).ratio()
    )
