"""A home as RDF triples."""

from collections.abc import Iterable, Iterator

from slu_stream.home.graph import ontology
from slu_stream.home.graph.devices import Facts, classes_of, facts_of
from slu_stream.home.graph.ontology import HOUSE, IN, LOCATION, NAMESPACE, iri_of
from slu_stream.home.graph.places import Place, places_of, with_article
from slu_stream.home.home import Entity, Home
from slu_stream.qa.forms import TYPE
from slu_stream.qa.store.base import Literal, Triple
from slu_stream.qa.store.vocabulary import RDFS, SKOS, SUBCLASS_OF, XSD

_TRUTHS = {True: Literal("true", XSD + "boolean"), False: Literal("false", XSD + "boolean")}
_CLASS_NAMES = {name.casefold() for _, names in ontology.CLASSES.values() for name in names.split(", ")}


def triples(home: Home) -> list[Triple]:
    """All that is so just now."""
    places = places_of(home)
    facts = all_facts(home, places.values())
    return [*structure(home, places, facts), *(t for iri, own in facts.items() for t in stated(iri, own))]


def all_facts(home: Home, places: Iterable[Place]) -> dict[str, Facts]:
    """What changes, by the IRI of each entity and place."""
    facts = {iri_of(entity): facts_of(entity, home.temperature_unit) for entity in home.entities.values()}
    for place in places:
        facts[place.iri] = place.facts(facts)
    return facts


def stated(iri: str, facts: Facts) -> Iterator[Triple]:
    for name, value in facts.items():
        if isinstance(value, bool):
            yield iri, NAMESPACE + name, _TRUTHS[value]
        elif value is not None:
            text = f"{value:.2f}".rstrip("0").removesuffix(".")
            yield iri, NAMESPACE + name, Literal(text, XSD + ("decimal" if "." in text else "integer"))
    if facts.get("home"):
        yield iri, IN, HOUSE


def possible(iri: str, facts: Facts) -> Iterator[Triple]:
    """A triple of each sort that the thing can have, whatever its state."""
    return stated(iri, {name: name in ontology.STATES or 0 for name in facts})


def structure(home: Home, places: dict[str, Place], facts: dict[str, Facts]) -> Iterator[Triple]:
    """What does not change with states: names, classes and places."""
    classes: set[str] = set()
    for place in places.values():
        classes.update(place.classes)
        yield from _thing(place.iri, place.names, place.classes, place.within)
    for entity in home.entities.values():
        own, area = classes_of(entity), home.area_of(entity)
        classes.update(own)
        within = [iri_of(area), *places[iri_of(area)].within] if area else [HOUSE]
        yield from _thing(iri_of(entity), names_of(entity, home), own, [] if own == ["Person"] else within)
    yield from _classes(classes)
    used = {name for own in facts.values() for name in own} | ontology.LINKS.keys()
    for name, names in (ontology.STATES | ontology.MEASURES | ontology.LINKS).items():
        if name in used and (name != "location" or home.areas):
            yield from _names(NAMESPACE + name, names.split(", "))


def names_of(entity: Entity, home: Home) -> list[str]:
    """The label first. It has the room in it where the name alone would not tell two entities apart."""
    if entity.domain == "person":
        return entity.names
    if not (home.is_shared(entity) and (area := home.area_of(entity))):
        return [*with_article(entity.name), *entity.aliases]
    first = entity.name.partition(" ")[0]
    label = f"{area.name} {entity.name[:1].lower() + entity.name[1:] if first.istitle() else entity.name}"
    return [*with_article(label), *(name for name in entity.names if name.casefold() not in _CLASS_NAMES)]


def _thing(iri: str, names: list[str], classes: list[str], within: list[str]) -> Iterator[Triple]:
    yield from _names(iri, names)
    yield from ((iri, TYPE.iri, NAMESPACE + name) for name in classes)
    yield from ((iri, IN, holder) for holder in within)
    if within and within[0] != HOUSE:
        yield iri, LOCATION, within[0]


def _classes(stated_classes: set[str]) -> Iterator[Triple]:
    present = set()
    for name in stated_classes:
        while name:
            present.add(name)
            name = ontology.CLASSES[name][0]
    for name in sorted(present):
        parent, names = ontology.CLASSES[name]
        lacking = (
            each for each, other in ontology.STAND_INS.items() if other == name and each not in present
        )
        spelt = ", ".join([names, *(ontology.CLASSES[each][1] for each in lacking)])
        yield from _names(NAMESPACE + name, spelt.split(", "))
        if parent:
            yield NAMESPACE + name, SUBCLASS_OF, NAMESPACE + parent


def _names(iri: str, names: list[str]) -> Iterator[Triple]:
    label, *aliases = dict.fromkeys(names)
    yield iri, RDFS + "label", Literal(label)
    yield from ((iri, SKOS + "altLabel", Literal(alias)) for alias in aliases)
