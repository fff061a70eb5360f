"""What the private routes give: a tried sentence, and the kept utterances. It runs on HTTP threads."""

from collections.abc import Callable
from dataclasses import replace
from http import HTTPStatus
from typing import Any

import msgspec

from slu_stream.daemon.monitor.access import RefusalError
from slu_stream.daemon.monitor.utterances import Utterance
from slu_stream.explanation.reasons import advice_for
from slu_stream.explanation.rows import corpus_row
from slu_stream.lattice import Lattice
from slu_stream.lattice.picture import Reading, draw
from slu_stream.messages import Request, decode, encode
from slu_stream.payloads import pack
from slu_stream.results import Result

_MOST_LISTED = 100
_LONGEST_LISTED = 300  # characters
_LONGEST_DRAWN = 60  # words

Rehearse = Callable[[Request], Result]


def try_request(body: bytes, rehearse: Rehearse) -> dict[str, Any]:
    """`body` is a request in JSON, whose `id` may be left out."""
    try:
        payload = pack(msgspec.json.decode(body, type=dict[str, Any]))
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise RefusalError(HTTPStatus.BAD_REQUEST, f"expected a request in JSON: {error}") from error
    request = payload if isinstance(payload, Result) else decode(payload)[0]
    if isinstance(request, Result):
        raise RefusalError(HTTPStatus.BAD_REQUEST, request.error.message if request.error else "")
    return explained(request, rehearse)


def explained(request: Request, rehearse: Rehearse) -> dict[str, Any]:
    """By the model that is serving now."""
    result = rehearse(replace(request, explain=True))
    if result.error:
        status = (
            HTTPStatus.BAD_REQUEST if result.error.code == "bad_request" else HTTPStatus.SERVICE_UNAVAILABLE
        )
        raise RefusalError(status, result.error.message)
    return {
        "result": msgspec.Raw(encode(result, "json")),
        "advice": advice_for(result.reason),
        "picture": _picture(request.lattice, result),
    }


def listing(utterances: list[Utterance]) -> dict[str, Any]:
    rows = [
        {
            "number": each.number,
            "time": each.time,
            "site": each.site[:_LONGEST_LISTED],
            "text": each.result.text[:_LONGEST_LISTED],
            "outcome": _outcome(each.result)[:_LONGEST_LISTED],
            "confidence": each.result.confidence,
            "miss": each.is_miss,
        }
        for each in utterances[:_MOST_LISTED]
    ]
    return {"count": len(utterances), "utterances": rows}


def corpus(utterances: list[Utterance]) -> bytes:
    """JSON Lines, oldest first."""
    rows = (corpus_row(each.request.lattice, each.result) for each in reversed(utterances))
    return msgspec.json.Encoder().encode_lines(filter(None, rows))


def _outcome(result: Result) -> str:
    if result.reason:
        return f"rejected: {result.reason}"
    if result.answer:
        return f"{result.answer.status}: {result.answer.speech}"
    return f"{result.intent}" + "".join(f", {slot.name} = {slot.value}" for slot in result.slots)


def _picture(lattice: Lattice, result: Result) -> str | None:
    """SVG, unless there is nothing to draw or too much."""
    if not result.explanation:
        return None
    guess, chosen = result.explanation.paths[0], result.text.split()
    if not 0 < max(len(guess.text.split()), len(chosen)) <= _LONGEST_DRAWN:
        return None
    readings = Reading(guess.text.split(), f"{guess.share:.0%}"), Reading(chosen, result.intent or "rejected")
    return draw(lattice, "What was heard", *readings)
