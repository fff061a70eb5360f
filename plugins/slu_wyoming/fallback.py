"""Handing a sentence that we cannot read to another conversation agent."""

import logging
import secrets
from typing import Any, NamedTuple

import msgspec

from slu_stream import Result
from slu_wyoming.commands.orders import Speaker
from slu_wyoming.link.connection import Connection, LinkError

REPLY_SECONDS = 60.0  # a language model on a small machine is slow
MAX_AT_ONCE = 8  # this also ends a loop through agents that do not pass our conversation id on

_UNREAD = frozenset({"off topic", "low confidence", "unknown word"})

_log = logging.getLogger(__name__)


class Reply(NamedTuple):
    speech: str
    conversation_id: str
    expects_reply: bool


class _Response(msgspec.Struct):
    response_type: str
    speech: dict[str, dict[str, Any]] = {}


class _Processed(msgspec.Struct):
    response: _Response
    conversation_id: str | None = None
    continue_conversation: bool = False


def is_for_fallback(result: Result, *, was_asked: bool) -> bool:
    """`was_asked` if that agent's last turn was a question, which it is then for it to drop."""
    if result.answer:
        return result.answer.status == "unknown" and result.intent != "HassGetState"
    if result.intent == "HassNevermind":
        return was_asked
    return (result.reason or "").partition(":")[0] in _UNREAD


class Fallback:
    def __init__(self, agent_id: str) -> None:
        self._agent_id = agent_id
        # Home Assistant keeps a conversation id that is no ULID, so we know a sentence that comes back.
        self._mark = f"slu-stream-{secrets.token_hex(4)}-"
        self._in_hand = 0

    def is_echo(self, conversation_id: object) -> bool:
        if is_ours := isinstance(conversation_id, str) and conversation_id.startswith(self._mark):
            _log.error("fallback: %s leads back to this worker; name another agent", self._agent_id)
        return is_ours

    async def ask(
        self, text: str, conversation_id: str | None, speaker: Speaker, connection: Connection
    ) -> Reply | None:
        """None if it could not help. Its errors are raw, and so are not passed on."""
        if self._in_hand >= MAX_AT_ONCE:
            return None
        conversation_id = conversation_id or self._mark + secrets.token_hex(8)
        self._in_hand += 1
        try:
            processed = await connection.call(
                "conversation/process",
                _Processed,
                patience=REPLY_SECONDS,
                text=text,
                agent_id=self._agent_id,
                conversation_id=conversation_id,
                **speaker.fields,
            )
        except LinkError as error:
            _log.warning(
                "fallback: no reply from %s; is that an agent's entity id? %s", self._agent_id, error
            )
            return None
        finally:
            self._in_hand -= 1
        if processed.response.response_type == "error":
            return None
        speech = str(processed.response.speech.get("plain", {}).get("speech", ""))
        return Reply(speech, processed.conversation_id or conversation_id, processed.continue_conversation)
