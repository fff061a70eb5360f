"""Timers are run through Home Assistant's API, as only that tells us how they failed."""

from typing import Any

import msgspec

from slu_wyoming.commands.orders import Order, RefusalError, Speaker
from slu_wyoming.link.connection import CommandError, Connection, LinkError

INTENTS = frozenset(
    f"Hass{name}"
    for name in (
        *("StartTimer", "CancelTimer", "CancelAllTimers", "IncreaseTimer", "DecreaseTimer"),
        *("PauseTimer", "UnpauseTimer", "TimerStatus"),
    )
)
_WANTED = {"HassPauseTimer": "running ", "HassUnpauseTimer": "paused "}
_PICKING_SLOTS = frozenset({"name", "area", "start_hours", "start_minutes", "start_seconds"})


class _Outcome(msgspec.Struct):
    response_type: str
    speech: dict[str, dict[str, Any]] = {}
    speech_slots: dict[str, Any] = {}

    @property
    def text(self) -> str:
        return str(self.speech.get("plain", {}).get("speech", ""))


def is_plain_timer(order: Order) -> bool:
    """A timer with a command operates devices, and that is never done with the token."""
    return order.intent in INTENTS and "conversation_command" not in order.slots


async def run_timer(order: Order, speaker: Speaker, connection: Connection) -> str:
    """What to say. Raises RefusalError."""
    body = {"name": order.intent, "data": dict(order.slots), "assistant": "conversation", **speaker.fields}
    try:
        outcome = await connection.fetch("intent/handle", _Outcome, body)
    except CommandError as error:
        raise RefusalError("Sorry, I couldn't do that with the timer.", "handle_error") from error
    except LinkError as error:  # it may have been done, so it is not sent again
        raise RefusalError("Sorry, Home Assistant didn't answer about the timer.", "handle_error") from error
    if outcome.response_type == "error":
        raise _refusal(order, speaker, outcome.text.casefold())
    if outcome.text or not order.reply:
        return outcome.text
    variables = {"slots": {**order.slots, **outcome.speech_slots}}
    try:
        speech = await connection.fetch_text("template", {"template": order.reply, "variables": variables})
    except LinkError:
        return ""
    return " ".join(speech.split())


def _refusal(order: Order, speaker: Speaker, cause: str) -> RefusalError:
    if "does not support" in cause:
        where = (
            "this device can't run timers" if speaker.device_id else "timers only work on a voice satellite"
        )
        return RefusalError(f"Sorry, {where}.", "no_timer_support")
    if "multiple" in cause:
        speech = "There is more than one timer. Please say that again, with its name or its length."
        return RefusalError(speech, "multiple_timers_matched")
    if "not found" in cause:
        such = "" if _PICKING_SLOTS.isdisjoint(order.slots) else "such "
        return RefusalError(f"There is no {such}{_WANTED.get(order.intent, '')}timer.", "timer_not_found")
    return RefusalError("Sorry, I couldn't do that with the timer.", "handle_error")
