"""What to say when a command is not carried out."""

from slu_wyoming.phrasebook import Phrasebook

_FOR_REASON = {
    "nothing was said": "Sorry, I didn't hear anything.",
    "negated": "All right, I haven't changed anything.",
    "more than one command": "Sorry, please give me one command at a time.",
    "correction": "Sorry, please say the whole command again.",
    "condition": "Sorry, I can't wait for something to happen.",
    "delay": "Sorry, I can only do that right now.",
    "time": "Sorry, I can only do that right now.",
    "relative amount": "Sorry, please tell me what to set it to.",
}
_FOR_SLOTS = {
    "which room": ("area", "room"),
    "which floor": ("floor",),
    "which device": ("name", "domain", "device_class"),
    "for how long": ("duration", "hours", "minutes", "seconds"),
    "which timer": ("start_hours", "start_minutes", "start_seconds"),
    "how bright": ("brightness",),
    "how loud": ("volume", "volume_level", "volume_step"),
    "how fast": ("percentage",),
    "what to play": ("search_query",),
}
_FOR_SLOT = {slot: words for words, slots in _FOR_SLOTS.items() for slot in slots}


def apologise(reason: str, phrasebook: Phrasebook) -> str:
    """`reason` is that of a rejected result. Outside English, the words are Home Assistant's."""
    if phrasebook.language != "en":
        return phrasebook.not_understood
    kind, _, slots = reason.partition(": ")
    wanted = " and ".join(
        dict.fromkeys(_FOR_SLOT.get(slot, f"the {slot.replace('_', ' ')}") for slot in slots.split(", "))
    )
    if kind == "missing slot":
        return f"Please say that again, and tell me {wanted}."
    if kind == "doubtful slot":
        return f"Sorry, I'm not sure {wanted if wanted.startswith('which') else 'I heard that right'}."
    return _FOR_REASON.get(reason, phrasebook.not_understood)
