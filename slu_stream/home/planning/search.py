"""What an operation looks for: the kind that its verb implies, and the devices that it prefers."""

from functools import partial

from slu_stream.home.home import Entity
from slu_stream.home.linking.resolver import Resolver, Search, Test
from slu_stream.home.linking.terms import Term, related, terms_of
from slu_stream.home.parsing.clause import Clause
from slu_stream.home.parsing.labels import LEVELS, Action, Aspect, Tag
from slu_stream.home.planning.amounts import Setting
from slu_stream.home.planning.orders import OrderFor

_LIGHTS, _PLAYER, _CLIMATE = Term("@light", True), Term("@media_player"), Term("@climate")
_COVERS = Term("@cover", True)
_IMPLIED_BY_ASPECT = {
    Aspect.BRIGHTNESS: _LIGHTS,
    Aspect.COLOUR: _LIGHTS,
    Aspect.TEMPERATURE: _CLIMATE,
    Aspect.VOLUME: _PLAYER,
    Aspect.MEDIA: _PLAYER,
    Aspect.SPEED: Term("@fan"),
    Aspect.POSITION: _COVERS,
    Aspect.HUMIDITY: Term("@humidifier"),
}
_MEDIA = (Action.PAUSE, Action.RESUME, Action.NEXT, Action.PREVIOUS, Action.MUTE, Action.UNMUTE, Action.PLAY)
_IMPLIED_BY_ACTION = dict.fromkeys(_MEDIA, _PLAYER) | {
    Action.LOCK: Term("@lock", True),
    Action.CLEAN: Term("@vacuum"),
    Action.DOCK: Term("@vacuum"),
    Action.MOW: Term("@lawn_mower"),
}
_ROOM_TEMPERATURES = {"°C": (14, 28), "°F": (58, 82)}  # what "set the den to 20" is taken for


def search_for(clause: Clause, setting: Setting, resolver: Resolver, order_for: OrderFor) -> Search:
    action, home, room = clause.action, resolver.index.home, resolver.room
    implied = _IMPLIED_BY_ACTION.get(action) or _IMPLIED_BY_ASPECT.get(clause.aspect)
    if not implied and action in LEVELS:
        implied = _implied_by_amount(clause, setting, resolver)
    if not implied and action == Action.STOP and clause.has(Tag.PRONOUN):
        implied = _PLAYER

    def is_own_verb(entity: Entity) -> bool:
        return not getattr(order_for(entity), "is_stretch", True)

    def is_on_this_floor(entity: Entity) -> bool:
        area = home.area_of(entity)
        return entity.domain == "climate" and bool(room and area and area.floor == room.floor)

    def is_thermostat(entity: Entity) -> bool:
        return entity.domain == "climate" and "thermostat" in entity.name.lower()

    busy = partial(_is_busy, action)
    is_music = is_about_music(clause)
    no_screen: list[Test] = [lambda entity: entity.device_class != "tv"] * (is_music or action == Action.PLAY)
    before: list[Test] = []
    if action != Action.PLAY and (is_music or not clause.has(Tag.THING)):
        before = no_screen if is_music and action == Action.RESUME else [busy, *no_screen]
    # Which of a lock and a garage "open the door" means is for the speaker to say.
    own_verb: list[Test] = [is_own_verb] * (action != Action.OPEN)
    after: list[Test] = [*own_verb, *no_screen, busy, is_thermostat, is_on_this_floor]
    sweeps = action == Action.LOCK and not clause.has(Tag.HERE)
    return Search(
        lambda entity: order_for(entity) is not None, implied, before, after, action in LEVELS, sweeps
    )


def is_about_music(clause: Clause) -> bool:
    return any(term.text in related("music") for term in terms_of(clause.words(Tag.THING)))


def _implied_by_amount(clause: Clause, setting: Setting, resolver: Resolver) -> Term | None:
    amount = setting.level or setting.step
    if setting.colour or setting.kelvin:
        return _LIGHTS
    if amount and amount.unit.startswith("°"):
        return _CLIMATE
    if clause.has(Tag.PRONOUN) and resolver.referents:
        return None
    if not clause.has(Tag.THING, Tag.HERE):
        return None if clause.action == Action.SET else _PLAYER  # "turn it down"
    coolest, warmest = _ROOM_TEMPERATURES.get(resolver.index.home.temperature_unit, (0, 0))
    if setting.level and not setting.level.unit and coolest <= setting.level.value <= warmest:
        return _CLIMATE
    return _LIGHTS if setting.level else None


def _is_busy(action: Action, entity: Entity) -> bool:
    """Whether the entity is doing what makes the action worth asking for."""
    if entity.domain == "media_player":
        if action == Action.UNMUTE:
            return bool(entity.attributes.get("is_volume_muted"))
        return action != Action.ON and entity.state == ("paused" if action == Action.RESUME else "playing")
    is_halting = action in (Action.STOP, Action.DOCK, Action.OFF)
    return is_halting and entity.state in ("cleaning", "mowing", "opening", "closing")
