"""The starter model's intents as Home Assistant's, so that the first try needs no training."""

from collections.abc import Collection

from slu_wyoming.combinations import Slots, combinations, missing_slots
from slu_wyoming.commands.orders import clock

Command = tuple[str, Slots]

_LIGHT = {"domain": "light"}
_COMMANDS: dict[str, Command] = {
    "lights_on": ("HassTurnOn", _LIGHT),
    "lights_off": ("HassTurnOff", _LIGHT),
    "set_brightness": ("HassLightSet", _LIGHT),
    "set_color": ("HassLightSet", _LIGHT),
    "start_timer": ("HassStartTimer", {}),
    "cancel_timer": ("HassCancelTimer", {}),
    "timer_status": ("HassTimerStatus", {}),
    "volume_up": ("HassSetVolumeRelative", {"volume_step": "up"}),
    "volume_down": ("HassSetVolumeRelative", {"volume_step": "down"}),
    "set_volume": ("HassSetVolume", {}),
    "mute": ("HassMediaPlayerMute", {}),
    "unmute": ("HassMediaPlayerUnmute", {}),
    "pause_media": ("HassMediaPause", {}),
    "resume_media": ("HassMediaUnpause", {}),
    "next_track": ("HassMediaNext", {}),
    "previous_track": ("HassMediaPrevious", {}),
    "set_temperature": ("HassClimateSetTemperature", {}),
    "get_temperature": ("HassClimateGetTemperature", {}),
    "add_to_list": ("HassShoppingListAddItem", {}),
    "remove_from_list": ("HassShoppingListCompleteItem", {}),
    "get_time": ("HassGetCurrentTime", {}),
    "get_date": ("HassGetCurrentDate", {}),
    "get_weather": ("HassGetWeather", {}),
    "never_mind": ("HassNevermind", {}),
}
_WITHOUT_COUNTERPART = frozenset({"change_brightness", "change_temperature", "play_music", "read_list"})

_SLOT_NAMES = {"room": "area", "volume": "volume_level"}
_SLOTS_THAT_GO_WITHOUT_SAYING = {("list", "shopping"), ("day", "today")}
_BEYOND_ONE_ROOM = frozenset({"all", "every", "everywhere", "house", "home"})
_WHITES = {"warm white": 2700, "cool white": 4000}  # kelvin
_COLORS = {"amber": "orange"}  # Home Assistant knows the colours of CSS


def is_starter(intents: Collection[str]) -> bool:
    """True of a model trained on a copy of the starter's sentences, too."""
    return _COMMANDS.keys() <= set(intents)


def translate(intent: str, slots: Slots, text: str, room: str | None) -> Command | None:
    """None if Home Assistant has no intent for all that was asked, such as tomorrow's weather."""
    if intent not in _COMMANDS:
        return None if intent in _WITHOUT_COUNTERPART else (intent, slots)
    name, fixed = _COMMANDS[intent]
    translated = dict(fixed)
    for slot, value in slots.items():
        if slot == "duration":
            translated |= clock(int(value), "" if intent == "start_timer" else "start_")
        elif slot == "amount" and "volume_step" in fixed:
            translated["volume_step"] = int(value) if intent == "volume_up" else -int(value)
        elif slot == "color" and value in _WHITES:
            translated["temperature"] = _WHITES[str(value)]
        elif slot == "color":
            translated[slot] = _COLORS.get(str(value), value)
        elif (slot, value) not in _SLOTS_THAT_GO_WITHOUT_SAYING:
            translated[_SLOT_NAMES.get(slot, slot)] = value
    if not translated.keys() <= {slot for each in combinations(name) for slot in each.slots}:
        return None
    needs_room = "area" in missing_slots(name, translated, whole_house=False)
    if room and needs_room and _BEYOND_ONE_ROOM.isdisjoint(text.split()):
        translated["area"] = room
    return name, translated
