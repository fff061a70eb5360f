"""Wikidata's RDF: its own words for a class and a subclass, and the bookkeeping around its facts."""

import re

WD = "http://www.wikidata.org/entity/"
WDT = "http://www.wikidata.org/prop/direct/"
WIKIBASE = "http://wikiba.se/ontology#"
PREFIXES = {"wd": WD, "wdt": WDT}

INSTANCE_OF = WDT + "P31"
SUBCLASS_OF = WDT + "P279"
DIRECT_CLAIM = WIKIBASE + "directClaim"
"""Leads from a property's entity, which has the names, to the predicate that facts use."""

_PROPERTIES = "http://www.wikidata.org/prop/"
_RECORDS = (
    WIKIBASE,
    _PROPERTIES + "novalue/",
    WD + "statement/",
    "http://www.wikidata.org/value/",
    "http://www.wikidata.org/reference/",
    "http://www.wikidata.org/wiki/Special:EntityData/",
    "https://www.wikidata.org/wiki/Special:EntityData/",
)
_ABOUT_THE_PAGE = frozenset(
    f"http://schema.org/{name}" for name in ("version", "dateModified", "description")
)
_ID = re.compile(re.escape(WD) + r"[A-Z][0-9]+")
_ARTICLE = re.compile(r"https://[a-z0-9.-]+\.wik[a-z]+\.org/wiki/")


def is_bookkeeping(predicate: str) -> bool:
    """Whether the predicate leads to or from a statement node, or is Wikibase's own."""
    return predicate.startswith((_PROPERTIES, WIKIBASE)) and not (
        predicate.startswith(WDT) or predicate == DIRECT_CLAIM
    )


def is_record(iri: str) -> bool:
    """Whether the node is a statement, a value, a reference or the like."""
    return iri.startswith(_RECORDS)


def is_about_the_page(subject: str, predicate: str) -> bool:
    return predicate in _ABOUT_THE_PAGE and subject.startswith(WD)


def is_sitelink(article: str, topic: str) -> bool:
    """Whether these, joined by schema:about, are an encyclopedia's page and the item that it is named for."""
    return topic.startswith(WD) and _ARTICLE.match(article) is not None


def is_id(iri: str) -> bool:
    """Whether the IRI ends in a number such as Q42, which says nothing of the thing."""
    return _ID.fullmatch(iri) is not None
