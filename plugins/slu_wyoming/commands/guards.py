"""A trained model's command as an order, if it is safe to send. The home's own reader needs none of this."""

from collections.abc import Collection

from slu_stream import Command, Result
from slu_wyoming import starter
from slu_wyoming.apologies import apologise
from slu_wyoming.combinations import Slots, missing_slots
from slu_wyoming.commands.orders import Order, RefusalError
from slu_wyoming.phrasebook import Phrasebook

_BEYOND_THE_STARTER = "The starter model can't do that in Home Assistant. Please train a model for your home."


class IncompleteError(RefusalError):
    """The command was not understood well enough. The message is in the phrasebook's language."""


def guarded(
    command: Command,
    result: Result,
    *,
    text: str,
    room: str | None,
    intents: Collection[str],
    phrasebook: Phrasebook,
    templates: bool,
) -> Order:
    """`intents` are those of the model. Raises RefusalError."""
    intent = command.intent
    slots: Slots = {slot.name: slot.value for slot in command.slots}
    if any(slots[slot.name] != slot.value for slot in command.slots):  # Home Assistant keeps only the last
        raise IncompleteError(apologise("more than one command", phrasebook))
    if starter.is_starter(intents):
        if not (translated := starter.translate(intent, slots, result.text, room)):
            raise RefusalError(_BEYOND_THE_STARTER)
        intent, slots = translated
    missing = missing_slots(intent, slots, whole_house=False)
    if missing and phrasebook.means_whole_house(intent, text):
        missing = missing_slots(intent, slots, whole_house=True)
    if missing:
        raise IncompleteError(apologise(f"missing slot: {', '.join(missing)}", phrasebook))
    return Order(intent, slots, command.delay, phrasebook.reply(intent, slots, result, templates=templates))
