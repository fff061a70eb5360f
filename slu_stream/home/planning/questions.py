"""Answers to questions on the home's states."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from slu_stream.home import speech
from slu_stream.home.home import Entity, Home
from slu_stream.home.linking.resolver import (
    AMBIGUOUS,
    DEVICES,
    UNABLE,
    UNCONFIRMED,
    UNKNOWN_DEVICE,
    Resolver,
    Search,
    Test,
)
from slu_stream.home.linking.terms import Term, terms_of, thesaurus
from slu_stream.home.parsing.clause import Clause
from slu_stream.home.parsing.labels import Action, Aspect, Tag
from slu_stream.home.planning.plan import Plan, Step
from slu_stream.home.planning.states import has_state, holds, reading, state_of
from slu_stream.home.speech import Objection
from slu_stream.results import Value
from slu_stream.words.normalise import normalise

_IMPLIED = {
    Aspect.TEMPERATURE: ("@sensor.temperature", "@climate", "@weather"),
    Aspect.HUMIDITY: ("@sensor.humidity", "@climate", "@humidifier", "@weather"),
    Aspect.SETTING: ("@climate",),
    Aspect.MEDIA: ("@media_player",),
    Aspect.VOLUME: ("@media_player",),
    Aspect.BRIGHTNESS: ("@light",),
    Aspect.SPEED: ("@fan",),
}
_ANY_DEVICE = frozenset({"device", "appliance", "anything", "everything"})
_AT_REST = frozenset({"off", "closed", "shut", "locked", "lock", "close"})
_OF_A_ROOM = frozenset(
    {"temperature", "temp", "humidity", "sensor", "thermometer", "thermostat", "motion", "air"}
)
_BEFORE_A_STATE = frozenset({"switched", "turned", "been", "currently", "at"})
_MOST_READINGS = 3


def answer(clause: Clause, resolver: Resolver) -> Plan:
    """Raises Objection."""
    states = clause.words(Tag.STATE)
    if clause.action == Action.ASK_VALUE or (clause.action == Action.ASK and not states):
        return _values(clause, resolver)
    word = states[-1] if states else ""
    if all(entity.state == "unknown" for entity in resolver.index.home.entities.values()):
        raise Objection(UNABLE, "Sorry, I can't reach Home Assistant to look that up.")
    try:
        entities = _subjects(clause, resolver, word)
    except Objection as objection:
        if objection.reason not in (UNABLE, UNKNOWN_DEVICE, "missing slot: name"):
            raise
        return _values(clause.but(aspect=Aspect.NONE), resolver)  # "is the washing done": say what it is
    home = resolver.index.home
    yes = [entity for entity in entities if not word or holds(word, entity)]
    no = [entity for entity in entities if word and not holds(word, entity)]
    if is_denied(clause):
        yes, no = no, yes
    values: list[Value] = [entity.name for entity in yes]
    if clause.action == Action.ASK_COUNT:
        said = f"{len(yes)}: {speech.all_named(yes, home)}" if yes else "none"
        return _plan(said, yes, [len(yes)])
    if clause.action == Action.ASK_WHICH:
        return _plan(_statement(yes, home) if yes else "none", yes, values)
    wants_all = clause.action == Action.ASK and (clause.has(Tag.ALL) or word in _AT_REST)
    if yes and not (wants_all and no):
        return _plan(f"yes, {_statement(yes, home)}", yes, [True])
    is_long = len(no) > _MOST_READINGS and not wants_all
    return _plan("no, none" if is_long else f"no, {_statement(no, home)}", no, [False])


def is_denied(clause: Clause) -> bool:
    """Whether it asks for the things that are not in its state: "which doors aren't locked"."""
    denials = [word for word, _ in clause.tagged if word == "not" or word.endswith("n't")]
    if clause.action not in (Action.ASK_WHICH, Action.ASK_COUNT, Action.ASK_ANY) or len(denials) != 1:
        return False
    words = [(word, tag) for word, tag in clause.tagged if word not in _BEFORE_A_STATE]
    return any(word in denials and tag == Tag.STATE for (word, _), (_, tag) in pairwise(words))


def weather(resolver: Resolver) -> Plan:
    """Raises Objection."""
    stations = [entity for entity in resolver.index.home.entities.values() if entity.domain == "weather"]
    if not stations:
        raise Objection("off topic", "Sorry, I have no weather report.")
    temperature = reading(stations[0], Aspect.TEMPERATURE)
    said = speech.listed([*([temperature[1]] if temperature else []), state_of(stations[0])])
    step = Step("HassGetWeather", {"name": stations[0].id})
    return Plan([step], speech.sentence(f"it's {said}"), values=[stations[0].state])


def _plan(said: str, entities: Sequence[Entity], values: list[Value]) -> Plan:
    slots: dict[str, Value] = {"name": entities[0].id} if len(entities) == 1 else {}
    return Plan([Step("HassGetState", slots)], speech.sentence(said), list(entities), values)


def _subjects(clause: Clause, resolver: Resolver, word: str) -> list[Entity]:
    def applies(entity: Entity) -> bool:
        return has_state(entity) and (not word or holds(word, entity) is not None)

    things = [term.text for term in terms_of(clause.words(Tag.THING))]
    kinds = [text for text in things if text not in _ANY_DEVICE]
    is_survey = clause.action != Action.ASK or clause.has(Tag.ALL)
    if (
        (is_survey or kinds != things)
        and not clause.has(Tag.PRONOUN)
        and resolver.index.is_place([*map(Term, kinds)])
    ):
        everyone = list(resolver.index.home.entities.values())
        inside = resolver.among(tuple(kinds), everyone) if kinds else everyone
        here = [
            each
            for each in inside
            if not clause.has(Tag.HERE) or each.area == getattr(resolver.room, "id", "")
        ]
        sensed = ("binary_sensor", "person") if word not in ("on", "off", "running") else ()
        if found := [each for each in here if applies(each) and each.domain in (*DEVICES, *sensed)]:
            return found
    if clause.action != Action.ASK:
        clause = clause.but(tagged=(*clause.tagged, ("any", Tag.ALL)))
    return _any_of(clause, resolver, Search(applies, sweeps=word in ("locked", "unlocked")))


def _any_of(clause: Clause, resolver: Resolver, search: Search) -> list[Entity]:
    """An answer harms nothing, so one that covers each of a few candidates is better than a question back."""
    try:
        found = resolver.find(clause, search)
    except Objection as objection:
        if objection.reason == AMBIGUOUS and len(objection.options) <= 2 * _MOST_READINGS:
            return objection.options
        raise
    if found.is_guess:
        subject = speech.all_named(found.entities, resolver.index.home)
        raise Objection(UNCONFIRMED, f"Do you mean {subject}?", found.entities)
    return found.entities


def _is_ambient(entity: Entity, resolver: Resolver) -> bool:
    """A sensor that is named after a device, as "Freezer temperature" is, tells nothing of its room."""
    _, own = resolver.index.split(normalise(entity.name))
    others = {term.text for term in terms_of(own)} - _OF_A_ROOM
    return entity.domain != "sensor" or others.isdisjoint(thesaurus().devices)


def _values(clause: Clause, resolver: Resolver) -> Plan:
    home, aspect = resolver.index.home, clause.aspect
    thermometers = {area.thermometer for area in home.areas.values()}
    before: list[Test] = [lambda entity: entity.state == "playing"] * (not clause.has(Tag.THING))
    after: list[Test] = [lambda entity: entity.id in thermometers]
    names_a_device = (
        clause.chosen or clause.has(Tag.PRONOUN) or resolver.index.split(clause.words(Tag.THING))[1]
    )

    def can_tell(entity: Entity) -> bool:
        is_apt = (
            names_a_device
            or aspect == Aspect.NONE
            or entity.id in thermometers
            or _is_ambient(entity, resolver)
        )
        return bool(is_apt) and reading(entity, aspect) is not None

    objections = []
    kinds = _IMPLIED.get(aspect, ("",))
    # First a kind that the speaker's room has. A sensor elsewhere may be a freezer's; a thermostat is not.
    tries = [(kind, True) for kind in kinds] + [
        (kind, False) for kind in sorted(kinds, key=lambda kind: "." in kind)
    ]
    for kind, must_be_here in tries:
        search = Search(can_tell, Term(kind) if kind else None, before, after)
        try:
            entities = _any_of(clause, resolver, search)
        except Objection as objection:
            objections.append(objection)
            continue
        is_here = resolver.room and all(entity.area == resolver.room.id for entity in entities)
        if is_here or not must_be_here or clause.has(Tag.THING, Tag.PRONOUN):
            return _readings(entities, aspect, home)
    raise objections[0]


def _readings(entities: list[Entity], aspect: Aspect, home: Home) -> Plan:
    read = {entity: own for entity in entities[: 2 * _MOST_READINGS] if (own := reading(entity, aspect))}
    is_gauge = aspect in (Aspect.TEMPERATURE, Aspect.HUMIDITY)
    parts = [
        f"{speech.named(entity, home)} "
        f"{'reads' if is_gauge and entity.domain != 'sensor' else speech.is_or_are([entity])} {words}"
        for entity, (_, words) in read.items()
    ]
    return _plan(speech.listed(parts), entities, [value for value, _ in read.values()])


def _statement(entities: Sequence[Entity], home: Home) -> str:
    by_state = defaultdict(list)
    for entity in entities:
        by_state[state_of(entity)].append(entity)
    return speech.listed(
        [f"{speech.all_named(own, home)} {speech.is_or_are(own)} {state}" for state, own in by_state.items()]
    )
