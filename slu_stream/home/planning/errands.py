"""Plans for the clauses that operate no device: timers, lists, announcements and the clock."""

from slu_stream.home import speech
from slu_stream.home.home import Entity
from slu_stream.home.linking.resolver import UNCONFIRMED, Resolver, Search
from slu_stream.home.linking.terms import Term, related, terms_in, terms_of
from slu_stream.home.parsing.clause import Clause
from slu_stream.home.parsing.labels import Action, Tag
from slu_stream.home.planning.amounts import read_seconds
from slu_stream.home.planning.plan import Plan, Step
from slu_stream.home.speech import Objection
from slu_stream.results import Value

TIMERS = {
    Action.TIMER_START: "HassStartTimer",
    Action.TIMER_CANCEL: "HassCancelTimer",
    Action.TIMER_PAUSE: "HassPauseTimer",
    Action.TIMER_RESUME: "HassUnpauseTimer",
    Action.TIMER_ADD: "HassIncreaseTimer",
    Action.TIMER_SUBTRACT: "HassDecreaseTimer",
    Action.TIMER_STATUS: "HassTimerStatus",
}
LISTS = {
    Action.LIST_ADD: "HassListAddItem",
    Action.LIST_REMOVE: "HassListCompleteItem",
    Action.LIST_READ: "ListItems",
}
PLAIN = {
    Action.TIME: "HassGetCurrentTime",
    Action.DATE: "HassGetCurrentDate",
    Action.NEVERMIND: "HassNevermind",
}


def timer(clause: Clause, name: str) -> Plan:
    """Raises Objection."""
    if clause.action == Action.TIMER_CANCEL and clause.has(Tag.ALL):
        return Plan([Step("HassCancelAllTimers", {})])
    slots: dict[str, Value] = {"name": name} if name else {}
    spans = clause.spans(Tag.DURATION) + clause.spans(Tag.DELAY)
    if clause.action == Action.TIMER_START:
        slots |= _clock(read_seconds(tuple(word for span in spans for word in span)))
    elif clause.action in (Action.TIMER_ADD, Action.TIMER_SUBTRACT):
        # In "add two minutes to the ten minute timer", the one before "timer" picks it.
        text = " ".join(word for word, _ in clause.tagged)
        picking = [span for span in spans if spans[1:] and f"{' '.join(span)} timer" in text][:1]
        change = next((span for span in spans if span not in picking), spans[0] if spans else ())
        slots |= _clock(read_seconds(change)) | (
            _clock(read_seconds(picking[0]), "start_") if picking else {}
        )
    elif spans:
        slots |= _clock(read_seconds(spans[0]), "start_")
    return Plan([Step(TIMERS[clause.action], slots)])


def _clock(seconds: int, prefix: str = "") -> dict[str, Value]:
    """Whole units, as Home Assistant would cut 1.5 hours to one."""
    counts = {"hours": seconds // 3600, "minutes": seconds // 60 % 60, "seconds": seconds % 60}
    return {prefix + unit: count for unit, count in counts.items() if count}


def listing(clause: Clause, resolver: Resolver, items: list[str]) -> Plan:
    """Raises Objection."""
    intent, home = LISTS[clause.action], resolver.index.home
    lists = [entity for entity in home.entities.values() if entity.domain == "todo"]
    is_unnamed = not clause.chosen and terms_of(clause.words(Tag.THING)) in ([], [Term("list")])
    if clause.action == Action.LIST_REMOVE and is_unnamed and items and lists[1:]:
        # Only the host can look up which list has the item.
        usual = max(lists, key=lambda each: (each in resolver.referents, _is_for_shopping(each)))
        steps = [Step(intent, {"name": usual.id, "item": item, "any_list": True}) for item in items]
        return Plan(steps, speech.sentence(f"ticked off {speech.listed(items)}"))
    preferences = [resolver.referents.__contains__, _is_for_shopping]
    search = Search(lists.__contains__, Term("@todo"), after_room=preferences)
    found = resolver.find(clause.without(Tag.ALL, Tag.HERE, Tag.HOUSE), search)
    entity, name = found.entities[0], speech.named(found.entities[0], home)
    if found.is_guess:
        raise Objection(UNCONFIRMED, f"Do you mean {name}?", [entity])
    if clause.action == Action.LIST_READ:
        return Plan([Step(intent, {"name": entity.id})], entities=[entity])
    if not items:
        raise Objection("missing slot: item", "Which item?", awaits=True)
    wording = "added {} to {}" if clause.action == Action.LIST_ADD else "ticked {} off {}"
    steps = [Step(intent, {"name": entity.id, "item": item}) for item in items]
    return Plan(steps, speech.sentence(wording.format(speech.listed(items), name)), [entity])


def _is_for_shopping(entity: Entity) -> bool:
    return any("shopping" in related(term.text) for term in terms_in(entity.name))


def broadcast(message: str) -> Plan:
    if not message:
        raise Objection("missing slot: message", "Sorry, what should I announce?")
    return Plan([Step("HassBroadcast", {"message": message})], "Done.")
