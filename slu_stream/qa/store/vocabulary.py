"""The standard RDF vocabularies that say what things are called and how values are typed."""

import re
from urllib.parse import unquote

RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
RDFS = "http://www.w3.org/2000/01/rdf-schema#"
OWL = "http://www.w3.org/2002/07/owl#"
XSD = "http://www.w3.org/2001/XMLSchema#"
SKOS = "http://www.w3.org/2004/02/skos/core#"
SHACL = "http://www.w3.org/ns/shacl#"
PREFIXES = {"rdf": RDF, "rdfs": RDFS, "owl": OWL, "xsd": XSD, "skos": SKOS}

SCHEMA_NAMESPACES = (RDF, RDFS, OWL, SHACL)
"""Terms here describe a graph's own vocabulary; nobody asks about them."""
SERVER_NAMESPACES = ("http://www.openlinksw.com/", "http://www.w3.org/ns/sparql-service-description#")
"""What servers say about themselves."""
SUBCLASS_OF = RDFS + "subClassOf"
EQUIVALENT_CLASS = OWL + "equivalentClass"
ANY_THING = (OWL + "NamedIndividual", OWL + "Thing", RDFS + "Resource")
"""Classes that say nothing of their members."""
DEFINING = frozenset(
    (
        *(RDFS + name for name in ("domain", "range", "subPropertyOf")),
        *(OWL + name for name in ("inverseOf", "equivalentProperty", "disjointWith", "onProperty")),
        *(OWL + name for name in ("deprecated", "imports", "versionInfo")),
    )
)
"""Only an ontology or its terms are the subject of these."""
BLANK = "urn:slu-stream:blank:"
"""A file's blank nodes get IRIs that start so, which lets a query name them."""

LABELS = (
    SKOS + "prefLabel",
    RDFS + "label",
    "http://schema.org/name",
    "https://schema.org/name",
    "http://xmlns.com/foaf/0.1/name",
    "http://www.geonames.org/ontology#name",
    "http://www.w3.org/2006/vcard/ns#fn",
    "http://purl.org/dc/terms/title",
    "http://purl.org/dc/elements/1.1/title",
)
"""In order of preference."""
ALIASES = (
    SKOS + "altLabel",
    SKOS + "hiddenLabel",
    "http://schema.org/alternateName",
    "https://schema.org/alternateName",
    "http://xmlns.com/foaf/0.1/nick",
    "http://www.geonames.org/ontology#alternateName",
    "http://purl.org/dc/terms/alternative",
)
# A graph's own predicates for the same jobs, known by their local names.
OWN_LABEL = re.compile(r"(has )?(full )?(name|label|title)", re.IGNORECASE)
OWN_ALIAS = re.compile(r"(has )?(alias|aka|also known as|nick ?name|alt(ernat\w+)? name)", re.IGNORECASE)

STRINGS = (XSD + "string", RDF + "langString")
INTEGERS = frozenset(
    XSD + name
    for name in (
        *("integer", "long", "int", "short", "byte"),
        *("unsignedLong", "unsignedInt", "unsignedShort", "unsignedByte"),
        *("positiveInteger", "negativeInteger", "nonPositiveInteger", "nonNegativeInteger"),
    )
)
NUMBERS = INTEGERS | {XSD + "decimal", XSD + "double", XSD + "float"}
DATES = frozenset(XSD + name for name in ("date", "dateTime", "dateTimeStamp", "gYear", "gYearMonth"))

_WORD_BREAK = re.compile(r"[_\s-]+|(?<=[a-z])(?=[A-Z0-9])|(?<=[A-Z])(?=[A-Z][a-z])")


def language_rank(tag: str, language: str) -> int:
    """0 for the wanted language in any region, 1 for none in particular, 2 for another."""
    primary = tag.partition("-")[0].lower()
    return 0 if primary == language.partition("-")[0].lower() else 1 if primary in ("", "mul") else 2


def is_blank(iri: str) -> bool:
    """Whether the node is blank, or has an IRI that only stands in for that."""
    return iri.startswith(("_:", BLANK)) or "/.well-known/genid/" in iri


def local_name(iri: str) -> str:
    """The words at the end of an IRI: `.../birthPlace` gives "birth Place"."""
    last = re.split(r"[/#:]", iri.rstrip("/#"))[-1]
    return _WORD_BREAK.sub(" ", unquote(last)).strip()
