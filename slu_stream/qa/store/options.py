"""Settings for opening a graph. Imports no RDF library, so any process may hold them."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True)
class StoreOptions:
    engine: Literal["oxigraph", "rdflib"] = "oxigraph"
    """What evaluates queries on a file."""
    deadline: float = 2.0
    """Seconds for all the queries of one question together."""
    username: str | None = None
    password: str | None = field(default=None, repr=False)
    token: str | None = field(default=None, repr=False)
    """A bearer token, in place of a user name and password."""
    user_agent: str = "slu-stream (spoken question answering)"
    """Public endpoints ask that it holds a way to reach the operator."""
    classes: tuple[str, ...] = ()
    """IRIs of the classes whose members can be named in a question; all when empty."""
    language: str = "en"
    cache_folder: str | None = None
    """Where an endpoint's lexicon is kept; the user's cache folder by default."""
    lexicon_max_age: float = 86_400.0
    """Seconds after which that lexicon is read again, at the next start."""
    tls_ca: str | None = None
    """A PEM file of the authorities to trust for an https endpoint, in place of the usual ones."""
