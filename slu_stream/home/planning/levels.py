"""Orders that set or change a level: brightness, colour, speed, position, temperature, volume or humidity."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from slu_stream.home import speech
from slu_stream.home.home import Entity
from slu_stream.home.parsing.labels import Action, Aspect
from slu_stream.home.planning.amounts import Setting
from slu_stream.home.planning.orders import Can, Order, plain_order

# What one notch changes, where the speaker gives no number.
_PERCENT_NOTCH, _VOLUME_NOTCH, _HUMIDITY_NOTCH, _KELVIN_NOTCH = 20, 10, 5, 1000
_DEGREE_NOTCH = {"°C": 1, "°F": 2}
_USUAL_KELVIN = 3700
_COLOUR_MODES = frozenset({"hs", "xy", "rgb", "rgbw", "rgbww"})


@dataclass(frozen=True)
class Adjustment:
    action: Action  # SET, RAISE or LOWER
    aspect: Aspect
    setting: Setting
    temperature_unit: str

    def order(self, entity: Entity) -> Order | None:
        """None if the entity has no such level, or the amount does not suit it."""
        aspects, order = _BY_DOMAIN.get(entity.domain, ((), None))
        has_colour = self.setting.colour or self.setting.kelvin
        if (
            not order
            or self.aspect not in (Aspect.NONE, *aspects)
            or (has_colour and entity.domain != "light")
        ):
            return None
        return order(self, entity)

    @property
    def sign(self) -> int:
        return {Action.RAISE: 1, Action.LOWER: -1}.get(self.action, 0)

    def percent(self, now: float | None, notch: float, least: int = 0) -> int | None:
        level, step = self.setting.level, self.setting.step
        if any(amount and amount.unit not in ("", "%") for amount in (level, step)):
            return None
        if level:
            return round(level.value) if 0 <= level.value <= 100 else None
        if now is None or not self.sign:
            return None
        change = step.value if step else notch * max(self.setting.notches, 1)
        return round(min(max(now + self.sign * change, least), 100))


def _light(adjustment: Adjustment, light: Entity) -> Order | None:
    setting, modes = adjustment.setting, set(light.options("supported_color_modes"))
    has_white = not modes.isdisjoint({"color_temp", *_COLOUR_MODES})
    if adjustment.aspect in (Aspect.COLOUR, Aspect.TEMPERATURE) and adjustment.sign and not setting.kelvin:
        cooler = adjustment.sign * (1 if adjustment.aspect == Aspect.COLOUR else -1)
        now = light.number("color_temp_kelvin") or _USUAL_KELVIN
        setting = Setting(kelvin=int(now + cooler * _KELVIN_NOTCH))
    slots: dict[str, str | int | float | bool] = {}
    said = []
    if setting.colour == "white" and modes.isdisjoint(_COLOUR_MODES):
        setting = replace(setting, colour="", kelvin=_USUAL_KELVIN)
    if setting.colour:
        if modes.isdisjoint(_COLOUR_MODES):
            return None
        slots["color"] = setting.colour
        said.append(setting.colour)
    elif setting.kelvin:
        if not has_white:
            return None
        lowest, highest = light.number("min_color_temp_kelvin"), light.number("max_color_temp_kelvin")
        slots["temperature"] = int(min(max(setting.kelvin, lowest or 1500), highest or 9000))
        said.append("warm white" if setting.kelvin < _USUAL_KELVIN else "cool white")
    if setting.level or not slots:
        now = (light.number("brightness") or 255) / 2.55 if light.state == "on" else 0
        percent = adjustment.percent(now, _PERCENT_NOTCH, least=1)
        if percent is None or not modes - {"onoff", "unknown"}:
            return None
        slots["brightness"] = percent
        said.append(f"{percent} percent")
    return Order("HassLightSet", f"set {{}} to {speech.listed(said)}", slots)


def _fan(adjustment: Adjustment, fan: Entity) -> Order | None:
    notch = max(fan.number("percentage_step") or 0, _PERCENT_NOTCH)
    level = adjustment.setting.level
    speeds = round(100 / (fan.number("percentage_step") or 1))
    if level and not level.unit and level.value < 10:  # "speed two" is the second of its speeds
        percent = round(100 * level.value / speeds) if level.value <= speeds <= 10 else None
    else:
        percent = adjustment.percent((fan.number("percentage") or 0) * (fan.state == "on"), notch, least=1)
    if percent is None or not fan.supports(Can.SPEED):
        return None
    return Order("HassFanSetSpeed", f"set {{}} to {percent} percent", {"percentage": percent})


def _cover(adjustment: Adjustment, cover: Entity) -> Order | None:
    setting = adjustment.setting
    to_the_end = setting.level.value in (1, 100) if setting.level else not (setting.step or setting.notches)
    if adjustment.sign and to_the_end and (setting.level or adjustment.aspect != Aspect.POSITION):
        return plain_order(Action.OPEN if adjustment.sign > 0 else Action.CLOSE, cover)
    percent = adjustment.percent(cover.number("current_position"), _PERCENT_NOTCH)
    if percent is None or not cover.supports(Can.POSITION):
        return None
    return Order("HassSetPosition", f"set {{}} to {percent} percent", {"position": percent})


def _climate(adjustment: Adjustment, climate: Entity) -> Order | None:
    setting, unit = adjustment.setting, adjustment.temperature_unit
    if modes := [mode for mode in climate.options("fan_modes") if mode.lower() in setting.words]:
        return Order("HassClimateSetFanMode", "change the fan of {}", {"fan_mode": modes[0]})
    amount, now = setting.level or setting.step, climate.number("temperature")
    if adjustment.aspect == Aspect.SPEED or (amount and amount.unit in ("%", "K")):
        return None
    if setting.level:
        degrees = setting.level.value
        if setting.level.unit in _DEGREE_NOTCH and setting.level.unit != unit:
            degrees = round(degrees * 1.8 + 32 if unit == "°F" else (degrees - 32) / 1.8)
    elif now is not None and adjustment.sign:
        notch = _DEGREE_NOTCH.get(unit, 1) * max(setting.notches, 1)
        degrees = now + adjustment.sign * (setting.step.value if setting.step else notch)
    else:
        return None
    is_in_range = (climate.number("min_temp") or 0) <= degrees <= (climate.number("max_temp") or degrees)
    if not is_in_range or not climate.supports(Can.TARGET_TEMPERATURE):
        return None
    wording = f"set {{}} to {speech.number(degrees)} degrees"
    return Order("HassClimateSetTemperature", wording, {"temperature": degrees})


def _player(adjustment: Adjustment, player: Entity) -> Order | None:
    now = player.number("volume_level")
    percent = adjustment.percent(None if now is None else now * 100, _VOLUME_NOTCH)
    if percent is not None and player.supports(Can.SET_VOLUME):
        return Order(
            "HassSetVolume", f"set the volume of {{}} to {percent} percent", {"volume_level": percent}
        )
    if adjustment.sign and not (adjustment.setting.level or adjustment.setting.step):
        way = "up" if adjustment.sign > 0 else "down"
        order = Order("HassSetVolumeRelative", f"turn {{}} {way}", {"volume_step": way})
        return order if player.supports(Can.STEP_VOLUME) else None
    return None


def _humidifier(adjustment: Adjustment, humidifier: Entity) -> Order | None:
    percent = adjustment.percent(humidifier.number("humidity"), _HUMIDITY_NOTCH)
    least, most = humidifier.number("min_humidity") or 0, humidifier.number("max_humidity") or 100
    if percent is None or not least <= percent <= most:
        return None
    return Order("HassHumidifierSetpoint", f"set {{}} to {percent} percent", {"humidity": percent})


_BY_DOMAIN: dict[str, tuple[tuple[Aspect, ...], Callable[[Adjustment, Entity], Order | None]]] = {
    "light": ((Aspect.BRIGHTNESS, Aspect.COLOUR, Aspect.TEMPERATURE), _light),
    "fan": ((Aspect.SPEED,), _fan),
    "cover": ((Aspect.POSITION,), _cover),
    "valve": ((Aspect.POSITION,), _cover),
    "climate": ((Aspect.TEMPERATURE, Aspect.SPEED, Aspect.SETTING), _climate),
    "media_player": ((Aspect.VOLUME, Aspect.MEDIA), _player),
    "humidifier": ((Aspect.HUMIDITY,), _humidifier),
}
