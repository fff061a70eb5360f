"""One run of the Assist pipeline over Home Assistant's websocket."""

import json
import time
from dataclasses import dataclass, field

SAMPLE_RATE = 16000
BYTES_PER_SECOND = 2 * SAMPLE_RATE
CHUNK_BYTES = 1024  # 32 ms
PATIENCE_SECONDS = 120
_DONE_LISTENING = {"stt-vad-end", "stt-end", "error", "run-end"}


@dataclass(frozen=True)
class Turn:
    heard: str | None  # the text that reached the intent stage
    speech: str
    type: str  # action_done, query_answer or error; pipeline_error if no agent replied
    error: str | None  # the code, such as no_intent_match or stt-no-text-recognized
    conversation_id: str
    events: dict = field(repr=False)  # the pipeline's, by type and in order; each has data and a timestamp
    listens_again: bool = False  # the agent asked something, and the microphone reopens


def run_pipeline(connection, options, audio=None, realtime=False):
    connection.call("assist_pipeline/run", end_stage="intent", **options)
    events = {}
    _collect(connection, events, {"run-start"})
    if audio is not None:
        _speak(connection, events, audio, realtime)
    _collect(connection, events, {"run-end"})
    return _turn(events)


def _speak(connection, events, audio, realtime):
    handler = bytes([events["run-start"]["data"]["runner_data"]["stt_binary_handler_id"]])
    began = time.monotonic()
    for start in range(0, len(audio), CHUNK_BYTES):
        chunk = audio[start : start + CHUNK_BYTES]
        recorded_at = began + (start + len(chunk)) / BYTES_PER_SECOND if realtime else began
        try:
            _collect(connection, events, _DONE_LISTENING, recorded_at - time.monotonic())
        except TimeoutError:
            connection.socket.send(handler + chunk)
        else:
            return
    connection.socket.send(handler)  # an empty chunk ends the stream


def _collect(connection, events, until, seconds=PATIENCE_SECONDS):
    """Adds to `events` until one of the types `until` is there, or raises TimeoutError."""
    end = time.monotonic() + seconds
    while until.isdisjoint(events):
        event = json.loads(connection.socket.recv(max(0, end - time.monotonic())))["event"]
        events[event["type"]] = event


def _turn(events):
    data = {kind: event["data"] for kind, event in events.items()}
    heard = data.get("intent-start", {}).get("intent_input")
    conversation_id = data["run-start"]["conversation_id"]
    if error := data.get("error"):
        return Turn(heard, "", "pipeline_error", error["code"], conversation_id, events)
    output = data["intent-end"]["intent_output"]
    response = output["response"]
    speech = response["speech"].get("plain", {}).get("speech", "")
    kind, code = response["response_type"], response["data"].get("code")
    return Turn(heard, speech, kind, code, conversation_id, events, output["continue_conversation"])
