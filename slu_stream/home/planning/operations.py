"""Plans for the clauses that operate devices."""

from dataclasses import replace
from functools import cache

from slu_stream.home import speech
from slu_stream.home.home import Entity, Home
from slu_stream.home.linking.resolver import UNABLE, UNCONFIRMED, Resolver, Test
from slu_stream.home.linking.terms import related, terms_of
from slu_stream.home.parsing.clause import Clause
from slu_stream.home.parsing.labels import LEVELS, Action, Aspect, Tag
from slu_stream.home.planning.amounts import Setting, read_seconds, read_setting
from slu_stream.home.planning.entrances import is_entrance, is_vague, lets_in
from slu_stream.home.planning.levels import Adjustment
from slu_stream.home.planning.orders import ONLY_WHILE_PLAYING, Can, Order, OrderFor, plain_order
from slu_stream.home.planning.plan import Plan
from slu_stream.home.planning.search import is_about_music, search_for
from slu_stream.home.planning.steps import steps_for, wordings_for
from slu_stream.home.speech import Objection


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
    order_for: OrderFor = cache(_orders(clause, setting, home))
    if clause.action in (Action.CLEAN, Action.MOW):
        clause, order_for, overreaches = _ground(clause, resolver, order_for)
        only_offer |= overreaches
    search = search_for(clause, setting, resolver, order_for)
    found = resolver.find(clause, search)
    entities = _ready(found.entities, clause, home, order_for)
    orders = {entity: order for entity in entities if (order := order_for(entity))}
    if clause.action == Action.PLAY:
        orders = {entity: replace(order, slots={"search_query": text}) for entity, order in orders.items()}
    delay = read_seconds(clause.words(Tag.DELAY)) if clause.has(Tag.DELAY) else None
    wordings = list(wordings_for(orders, home))
    later = f" in {speech.duration(delay)}" if delay else ""
    offer = f"Do you want me to {speech.listed(wordings)}{later}?"
    is_risky = any(lets_in(order, entity) for entity, order in orders.items())
    if not clause.chosen and (
        only_offer or found.is_guess or (is_risky and (delay or is_vague(clause, found, resolver)))
    ):
        raise Objection(UNCONFIRMED, offer, entities)
    said = (
        f"I'll {speech.listed(wordings)}{later}"
        if delay
        else speech.listed([*map(speech.in_the_past, wordings)])
    )
    if clause.action == Action.PLAY and not delay:
        said = f"playing {text} on {speech.all_named(entities, home)}"
    steps = [step._replace(delay=delay) for step in steps_for(orders, home)]
    return Plan(steps, speech.sentence(said), entities, offer=offer if is_risky else None)


def _as_meant(clause: Clause, setting: Setting) -> Clause:
    """One action for wordings that mean the same: "on at half" sets, and "the music off" pauses."""
    if clause.has(Tag.DURATION):
        raise Objection("time", "Sorry, I can't do that for a length of time.")
    if clause.action != Action.PLAY:  # nothing else takes free text, so the device must account for it
        clause = clause.but(
            tagged=tuple((word, Tag.THING if tag == Tag.TEXT else tag) for word, tag in clause.tagged)
        )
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
    elif is_about_music(clause):
        action = {Action.ON: Action.RESUME, Action.OFF: Action.STOP}.get(action, action)
    if action == Action.SET and not has_level and not setting.words:
        raise Objection("missing slot: value", "To what?", awaits=True)
    if action not in LEVELS and (setting.step or (has_level and action not in (Action.OPEN, Action.CLOSE))):
        raise Objection("unknown word", "Sorry, I can't do that with an amount.")
    return clause.but(action=action)


def _orders(clause: Clause, setting: Setting, home: Home) -> OrderFor:
    if clause.action in LEVELS:
        return Adjustment(clause.action, clause.aspect, setting, home.temperature_unit).order

    names_a_light = any("light" in related(term.text) for term in terms_of(clause.words(Tag.THING)))

    def order(entity: Entity) -> Order | None:
        own = plain_order(clause.action, entity)
        # One may "open the light" or "lock the garage", but not lock a blind.
        if (
            own
            and own.is_stretch
            and not (is_entrance(entity) or (entity.domain == "light" and names_a_light))
        ):
            return None
        return own

    return order


def _ground(clause: Clause, resolver: Resolver, order_for: OrderFor) -> tuple[Clause, OrderFor, bool]:
    """In "vacuum the kitchen" the place tells what to clean, not which cleaner.

    The flag is for a cleaner that would do its whole round instead.
    """
    index = resolver.index
    words = clause.words(Tag.THING)
    ground, _ = index.split(words)
    if any(match.is_whole for match in index.matches(terms_of(words)) if order_for(match.entity)):
        return clause, order_for, False
    if clause.action == Action.MOW:
        return clause.without(Tag.THING, Tag.HERE, Tag.HOUSE), order_for, False
    matches = index.matches(terms_of(ground))
    top = max((match.place_strength for match in matches), default=0)
    areas = {match.entity.area for match in matches if match.by_area and match.place_strength == top}
    areas |= {resolver.room.id} if clause.has(Tag.HERE) and resolver.room else set()
    clause = clause.without(Tag.HERE, Tag.HOUSE, Tag.ALL)
    if not areas:
        return clause, order_for, False

    def clean_area(entity: Entity) -> Order | None:
        if entity.domain != "vacuum" or len(areas) > 1 or not entity.supports(Can.CLEAN_AREA):
            return None
        area = index.home.areas[str(*areas)]
        wording = f"send {{}} to {speech.place(area.name)}"
        return Order("HassVacuumCleanArea", wording, {"area": area.id})

    rest = clause.but(tagged=tuple(pair for pair in clause.tagged if pair[0] not in ground))
    if any(map(clean_area, index.home.entities.values())):
        return rest, clean_area, False
    if any(order_for(match.entity) for match in matches):
        return clause, order_for, False
    return rest, order_for, True


def _ready(entities: list[Entity], clause: Clause, home: Home, order_for: OrderFor) -> list[Entity]:
    """Those whose state lets them obey."""

    def keep(entities: list[Entity], test: Test, otherwise: str) -> list[Entity]:
        if kept := list(filter(test, entities)):
            return kept
        subject = speech.all_named(entities, home)
        raise Objection(UNABLE, speech.sentence(f"{subject} {speech.is_or_are(entities)} {otherwise}"))

    def can_halt(entity: Entity) -> bool:
        return (
            entity.state in ("playing", "unknown")
            or getattr(order_for(entity), "intent", "") not in ONLY_WHILE_PLAYING
        )

    entities = keep(
        keep(entities, lambda entity: entity.state != "unavailable", "unavailable"), can_halt, "not playing"
    )
    if clause.action in (Action.RAISE, Action.LOWER) and not clause.has(Tag.VALUE):
        lit = [entity for entity in entities if entity.domain not in ("light", "fan") or entity.state == "on"]
        return lit or keep(entities, lambda _: clause.action == Action.RAISE, "off")
    if clause.action in (Action.OPEN, Action.CLOSE, Action.LOCK):
        own = [entity for entity in entities if not getattr(order_for(entity), "is_stretch", True)]
        return entities if clause.has(Tag.AND) else own or entities
    return entities
