"""The Hermes messages that an intent recogniser writes, each with its topic."""

import re
import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from slu_hermes.hearing import Confidences
from slu_hermes.messages import Message, Query
from slu_hermes.spans import Span, restate
from slu_stream import Result, Slot

Reply = tuple[str, dict[str, Any]]


def to_query(
    query: Query, result: Result, heard: Confidences, lists: Mapping[str, Sequence[str]]
) -> list[Reply]:
    """In the order of publication. `lists` names the value lists of each of the intent's slots."""
    if result.error:
        return to_bad_query(query, f"{result.error.code}: {result.error.message}", query.input)
    if result.intent is None:
        return [_not_recognized(query, query.input)]
    text, words, spans = restate(query.input, result)
    slots = [
        _slot(slot, span, query.input, heard, _entity(result.intent, slot.name, lists.get(slot.name, ())))
        for slot, span in zip(result.slots, spans, strict=True)
    ]
    slots += [
        _described(name, name, value, value, 1.0) for name, value in (query.custom_entities or {}).items()
    ]
    intent = {"intentName": result.intent, "confidenceScore": result.confidence}
    parsed = {"input": text, "intent": intent, "slots": slots, **_echo(query)}
    more = {
        "customData": query.custom_data,
        "asrTokens": [[_token(text, word, heard) for word in words]],
        "asrConfidence": query.asr_confidence,
        "rawInput": query.input,
        "wakewordId": query.wakeword_id,
        "lang": query.lang,
    }
    replies = [("hermes/nlu/intentParsed", parsed), (f"hermes/intent/{result.intent}", parsed | more)]
    return [*replies, _speech(query, result.answer.speech)] if result.answer else replies


def to_bad_query(query: Message, problem: str, text: str = "") -> list[Reply]:
    """The dialogue manager hears no errors, and would wait out its timeout after one alone."""
    return [_error(problem, text, query.site, query.session_id), _not_recognized(query, text)]


def to_train(site: str, train_id: object, problem: str | None) -> Reply:
    if problem:
        return _error(problem, train_id, site, train_id)
    return f"rhasspy/nlu/{site}/trainSuccess", {"id": train_id}


def _echo(query: Message) -> dict[str, Any]:
    return {"id": query.id, "siteId": query.site, "sessionId": query.session_id}


def _not_recognized(query: Message, text: str) -> Reply:
    return "hermes/nlu/intentNotRecognized", {"input": text, **_echo(query), "customData": query.custom_data}


def _error(problem: str, context: object, site: object, session: object) -> Reply:
    return "hermes/error/nlu", {"error": problem, "context": context, "siteId": site, "sessionId": session}


def _speech(query: Query, text: str) -> Reply:
    """A recognised intent leaves its dialogue open, and no skill is going to end a question's."""
    if query.session_id:
        return "hermes/dialogueManager/endSession", {"sessionId": query.session_id, "text": text}
    return "hermes/tts/say", {
        "text": text,
        "siteId": query.site,
        "lang": query.lang,
        "id": secrets.token_hex(16),
    }


def _entity(intent: str, slot: str, lists: Sequence[str]) -> str:
    """Rhasspy names the `$list` that a value came from, and else the slot."""
    if len(lists) != 1 or lists[0] == f"{intent}.{slot}":
        return slot
    # It leaves out a slot program's arguments, and the trainer numbers a list that is converted in two ways.
    return "rhasspy/number" if ".." in lists[0] else re.sub(r",.*|\.\d+$", "", lists[0])


def _slot(slot: Slot, span: Span | None, raw_input: str, heard: Confidences, entity: str) -> dict[str, Any]:
    if span is None:
        return _described(slot.name, entity, slot.value, slot.raw, slot.confidence)
    raw = raw_input[span.raw_start : span.raw_end]
    where = {"start": span.start, "end": span.end, "rawStart": span.raw_start, "rawEnd": span.raw_end}
    confidence = min(slot.confidence, heard.least(span.raw_start, span.raw_end))
    return _described(slot.name, entity, slot.value, raw, confidence) | {"range": where}


def _described(name: str, entity: str, value: object, raw: object, confidence: float) -> dict[str, Any]:
    return {
        "entity": entity,
        "value": {"kind": "Number" if isinstance(value, int | float) else "Unknown", "value": value},
        "slotName": name,
        "rawValue": raw,
        "confidence": confidence,
        "range": None,
    }


def _token(text: str, word: Span, heard: Confidences) -> dict[str, Any]:
    return {
        "value": text[word.start : word.end],
        "confidence": heard.least(word.raw_start, word.raw_end),
        "rangeStart": word.start,
        "rangeEnd": word.end,
        "time": None,
    }
