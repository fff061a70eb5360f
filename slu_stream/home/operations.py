"""Plans for the clauses that operate devices."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial

from slu_stream.home import speech
from slu_stream.home.amounts import Setting, read_seconds, read_setting
from slu_stream.home.clause import Clause
from slu_stream.home.home import Entity, Home
from slu_stream.home.labels import Action, Aspect, Tag
from slu_stream.home.levels import Adjustment
from slu_stream.home.orders import ONLY_WHILE_PLAYING, Can, Order, is_entrance, lets_in, plain_order
from slu_stream.home.plan import Plan, Step
from slu_stream.home.resolver import UNABLE, Found, Resolver, Search, Test
from slu_stream.home.speech import Objection
from slu_stream.home.terms import Term, related, terms_of
from slu_stream.results import Value

UNCONFIRMED = "unconfirmed"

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
_LEVELS = (Action.SET, Action.RAISE, Action.LOWER)
# Intents that Home Assistant can apply to a whole area or floor.
_COLLECTIVE_INTENTS = frozenset({"HassTurnOn", "HassTurnOff", "HassLightSet"})


def operate(clause: Clause, resolver: Resolver, text: str, *, only_offer: bool = False) -> Plan:
    """`text` is the clause's free text as it was written. Raises Objection."""
    home, setting = resolver.index.home, read_setting(clause)
    clause = _as_meant(clause, setting)
    if (
        clause.action == Action.SET
        and clause.has(Tag.PRONOUN)
        and not clause.has(Tag.THING)
        and resolver.referents
    ):
        clause = clause.but(aspect=Aspect.NONE)  # "too dark, put them at half" may be about blinds
    order_for = cache(_orders(clause, setting, home))
    if clause.action in (Action.CLEAN, Action.MOW):
        clause, order_for = _ground(clause, resolver, order_for)
    search = _search(clause, setting, resolver, order_for)
    found = resolver.find(clause, search)
    entities = _ready(found.entities, clause, home, order_for)
    orders = {entity: order for entity in entities if (order := order_for(entity))}
    if clause.action == Action.PLAY:
        orders = {entity: replace(order, slots={"search_query": text}) for entity, order in orders.items()}
    delay = read_seconds(clause.words(Tag.DELAY)) if clause.has(Tag.DELAY) else None
    wordings = list(_wordings(orders, home))
    later = f" in {speech.duration(delay)}" if delay else ""
    offer = f"Do you want me to {speech.listed(wordings)}{later}?"
    is_risky = any(lets_in(order, entity) for entity, order in orders.items())
    if not clause.chosen and (
        only_offer or found.is_guess or (is_risky and _is_vague(clause, found, resolver))
    ):
        raise Objection(UNCONFIRMED, offer, entities)
    said = (
        f"I'll {speech.listed(wordings)}{later}"
        if delay
        else speech.listed([*map(speech.in_the_past, wordings)])
    )
    if clause.action == Action.PLAY and not delay:
        said = f"playing {text} on {speech.all_named(entities, home)}"
    steps = [step._replace(delay=delay) for step in _steps(orders, home)]
    return Plan(
        steps, speech.sentence(said), entities, offer=offer if is_risky and not clause.chosen else None
    )


def _as_meant(clause: Clause, setting: Setting) -> Clause:
    """One action for wordings that mean the same: "on at half" sets, and "the music off" pauses."""
    action, has_level = clause.action, setting.level or setting.colour or setting.kelvin
    if action == Action.PLAY and not clause.has(Tag.TEXT):
        action = Action.RESUME
    elif action in (Action.OPEN, Action.CLOSE) and (setting.step or setting.notches):
        return clause.but(
            action=Action.RAISE if action == Action.OPEN else Action.LOWER, aspect=Aspect.POSITION
        )
    elif action in (Action.ON, Action.OPEN, Action.CLOSE) and clause.has(Tag.VALUE):
        if not (setting.level and setting.level.value == 100 and action != Action.ON):
            action = Action.SET
    elif _is_about_music(clause):
        action = {Action.ON: Action.RESUME, Action.OFF: Action.STOP}.get(action, action)
    if action == Action.SET and not has_level and not setting.words:
        raise Objection("missing slot: value", "To what?", awaits=True)
    if action not in _LEVELS and (setting.step or (has_level and action not in (Action.OPEN, Action.CLOSE))):
        raise Objection("unknown word", "Sorry, I can't do that with an amount.")
    return clause.but(action=action)


def _is_about_music(clause: Clause) -> bool:
    return any(term.text in related("music") for term in terms_of(clause.words(Tag.THING)))


def _orders(clause: Clause, setting: Setting, home: Home) -> Callable[[Entity], Order | None]:
    if clause.action in _LEVELS:
        return Adjustment(clause.action, clause.aspect, setting, home.temperature_unit).order

    def order(entity: Entity) -> Order | None:
        is_idle_verb = clause.action == Action.LOCK and not is_entrance(entity)  # one cannot lock a blind
        return None if is_idle_verb else plain_order(clause.action, entity)

    return order


def _ground(
    clause: Clause, resolver: Resolver, order_for: Callable[[Entity], Order | None]
) -> tuple[Clause, Callable[[Entity], Order | None]]:
    """In "vacuum the kitchen" the place tells what to clean, not which cleaner."""
    index = resolver.index
    words = clause.words(Tag.THING)
    ground, _ = index.split(words)
    if any(match.is_whole for match in index.matches(terms_of(words)) if order_for(match.entity)):
        return clause, order_for
    if clause.action == Action.MOW:
        return clause.without(Tag.THING, Tag.HERE, Tag.HOUSE), order_for
    matches = index.matches(terms_of(ground))
    top = max((match.place_strength for match in matches), default=0)
    areas = {match.entity.area for match in matches if match.by_area and match.place_strength == top}
    areas |= {resolver.room.id} if clause.has(Tag.HERE) and resolver.room else set()
    clause = clause.without(Tag.HERE, Tag.HOUSE, Tag.ALL)
    if not areas:
        return clause, order_for

    def clean_area(entity: Entity) -> Order | None:
        if entity.domain != "vacuum" or len(areas) > 1 or not entity.supports(Can.CLEAN_AREA):
            return None
        area = index.home.areas[str(*areas)]
        wording = f"send {{}} to {speech.place(area.name)}"
        return Order("HassVacuumCleanArea", wording, {"area": area.id})

    rest = clause.but(tagged=tuple(pair for pair in clause.tagged if pair[0] not in ground))
    if any(map(clean_area, index.home.entities.values())):
        return rest, clean_area
    return rest, order_for


def _search(
    clause: Clause, setting: Setting, resolver: Resolver, order_for: Callable[[Entity], Order | None]
) -> Search:
    action, home, room = clause.action, resolver.index.home, resolver.room
    implied = _IMPLIED_BY_ACTION.get(action) or _IMPLIED_BY_ASPECT.get(clause.aspect)
    if not implied and action in _LEVELS:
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
    is_music = _is_about_music(clause)
    no_screen: list[Test] = [lambda entity: entity.device_class != "tv"] * (is_music or action == Action.PLAY)
    before: list[Test] = []
    if action != Action.PLAY and (is_music or not clause.has(Tag.THING)):
        before = no_screen if is_music and action == Action.RESUME else [busy, *no_screen]
    # Which of a lock and a garage "open the door" means is for the speaker to say.
    own_verb = [is_own_verb] * (action != Action.OPEN)
    after = [*own_verb, *no_screen, busy, is_thermostat, is_on_this_floor]
    sweeps = action == Action.LOCK and not clause.has(Tag.HERE)
    return Search(lambda entity: order_for(entity) is not None, implied, before, after, sweeps)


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


def _ready(
    entities: list[Entity], clause: Clause, home: Home, order_for: Callable[[Entity], Order | None]
) -> list[Entity]:
    """Those whose state lets them obey."""

    def keep(entities: list[Entity], test: Test, otherwise: str) -> list[Entity]:
        if kept := list(filter(test, entities)):
            return kept
        subject = speech.all_named(entities, home)
        raise Objection(UNABLE, speech.sentence(f"{subject} {speech.is_or_are(entities)} {otherwise}"))

    def can_halt(entity: Entity) -> bool:
        return entity.state == "playing" or getattr(order_for(entity), "intent", "") not in ONLY_WHILE_PLAYING

    entities = keep(
        keep(entities, lambda entity: entity.state != "unavailable", "unavailable"), can_halt, "not playing"
    )
    if clause.action in (Action.RAISE, Action.LOWER) and not clause.has(Tag.VALUE):
        lit = [entity for entity in entities if entity.domain not in ("light", "fan") or entity.state == "on"]
        return lit or keep(entities, lambda _: clause.action == Action.RAISE, "off")
    if clause.action in (Action.OPEN, Action.CLOSE, Action.LOCK) and not clause.has(Tag.ALL):
        own = [entity for entity in entities if not getattr(order_for(entity), "is_stretch", True)]
        return entities if clause.has(Tag.AND) else own or entities
    return entities


def _is_vague(clause: Clause, found: Found, resolver: Resolver) -> bool:
    """Whether a way in would be opened on less than its own name, or than "the door" of the speaker's room."""
    if not clause.has(Tag.THING):
        return not clause.has(Tag.PRONOUN) or len(found.entities) > 1
    entrances = list(filter(is_entrance, found.entities))
    if len(entrances) > len(clause.things) and not clause.has(Tag.ALL):
        return True
    terms = [term.text for term in terms_of(clause.words(Tag.THING))]
    is_here = resolver.room and all(entity.area == resolver.room.id for entity in entrances)
    is_far_garage = terms == ["door"] and not is_here and entrances[0].domain == "cover"
    fitting = {match.entity for words in clause.things for match in resolver.index.matches(terms_of(words))}
    is_misheard = (
        len(clause.things) == 1 and "one" not in clause.things[0] and not fitting.issuperset(entrances)
    )
    return is_far_garage or is_misheard


def _whole(entities: list[Entity], home: Home) -> tuple[dict[str, Value], str] | None:
    """The slots and the words for several entities that are all those of their domain in some place."""
    domain, area, floor = entities[0].domain, home.area_of(entities[0]), home.floor_of(entities[0])
    if len(entities) < 2 or domain not in ("light", "fan"):
        return None
    everyone = [each for each in home.entities.values() if each.domain == domain]
    places: list[tuple[dict[str, Value], str, list[Entity]]] = []
    if area:
        own = [each for each in everyone if each.area == area.id]
        places.append(({"area": area.id}, f"the {domain}s in {speech.place(area.name)}", own))
    if floor:
        own = [each for each in everyone if home.floor_of(each) is floor]
        places.append(({"floor": floor.id}, f"the {floor.name} {domain}s", own))
    places.append(({}, f"all the {domain}s", everyone))
    return next(
        (({"domain": domain, **slots}, words) for slots, words, own in places if set(own) == set(entities)),
        None,
    )


def _alike(orders: dict[Entity, Order]) -> Iterator[tuple[Order, list[Entity]]]:
    groups = defaultdict(list)
    for entity, order in orders.items():
        groups[order.wording, entity.domain].append(entity)
    return ((orders[entities[0]], entities) for entities in groups.values())


def _steps(orders: dict[Entity, Order], home: Home) -> Iterator[Step]:
    for order, entities in _alike(orders):
        if order.intent in _COLLECTIVE_INTENTS and (whole := _whole(entities, home)):
            yield Step(order.intent, whole[0] | order.slots)
        else:
            yield from (Step(order.intent, {"name": entity.id, **order.slots}) for entity in entities)


def _wordings(orders: dict[Entity, Order], home: Home) -> Iterator[str]:
    for order, entities in _alike(orders):
        whole = _whole(entities, home)
        yield order.wording.replace("{}", whole[1] if whole else speech.all_named(entities, home), 1)
