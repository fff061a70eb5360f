"""A home opened as a graph that follows its states."""

import math
from collections.abc import Iterable

from slu_stream.home.graph.devices import Facts, facts_of
from slu_stream.home.graph.ontology import PREFIXES, iri_of
from slu_stream.home.graph.places import places_of
from slu_stream.home.graph.store import ChangingStore
from slu_stream.home.graph.triples import all_facts, possible, stated, structure
from slu_stream.home.home import Home
from slu_stream.qa.graph.graph import CACHED_ROWS, Graph
from slu_stream.qa.graph.survey import survey
from slu_stream.qa.store.base import Triple
from slu_stream.qa.store.cache import RowCache
from slu_stream.qa.store.options import StoreOptions


class HomeGraph(Graph):
    """Its schema has every state that a thing can be in, so "which windows are open" can be "none"."""

    def __init__(self, home: Home) -> None:
        self.home, self._places = home, places_of(home)
        self._facts = all_facts(home, self._places.values())
        self._surveyed = {iri: set(own) for iri, own in self._facts.items()}
        self._device_classes = {entity.id: entity.device_class for entity in home.entities.values()}
        fixed = list(structure(home, self._places, self._facts))
        now, ever = (
            [triple for iri, own in self._facts.items() for triple in spell(iri, own)]
            for spell in (stated, possible)
        )
        self._changing, options = ChangingStore(fixed + now), StoreOptions()
        super().__init__(self._changing, survey(fixed + ever, options.language), PREFIXES, options)

    def refresh(self, entity_ids: Iterable[str]) -> bool:
        """Takes these entities' states from the home. False if one has outgrown the schema: open it anew."""
        changed: dict[str, Facts] = {}
        for entity in map(self.home.entities.__getitem__, entity_ids):
            iri, facts = iri_of(entity), facts_of(entity, self.home.temperature_unit)
            is_other = entity.device_class not in ("", self._device_classes[entity.id])
            if is_other or not facts.keys() <= self._surveyed[iri]:
                return False
            if facts != self._facts[iri]:
                changed[iri] = facts
        if not changed:
            return True
        facts_now = self._facts | changed
        for place in self._places.values():
            if not changed.keys().isdisjoint(place.sources):
                facts_now[place.iri] = changed[place.iri] = place.facts(facts_now)
        before: set[Triple] = set()
        after: set[Triple] = set()
        for iri, new in changed.items():
            old = self._facts[iri]
            before.update(stated(iri, dict(old.items() - new.items())))
            after.update(stated(iri, dict(new.items() - old.items())))
        self._changing.change(before, after)
        self._facts, self._cache = facts_now, RowCache(CACHED_ROWS, math.inf)
        return True
