"""What every store offers, and the RDF terms that it returns."""

from typing import NamedTuple, Protocol, TypeAlias

from slu_stream.errors import InputError
from slu_stream.qa.store.vocabulary import XSD


class Literal(NamedTuple):
    text: str
    datatype: str = ""
    """Empty for a plain or language-tagged string."""
    language: str = ""


Node: TypeAlias = str | Literal
"""An IRI, a blank node (`_:name`) or a literal."""
Row: TypeAlias = tuple[Node | None, ...]
Triple: TypeAlias = tuple[str, str, Node]


class StoreUnavailableError(InputError):
    """The store gave no complete answer in time. Asking again later may work."""


class RowCapError(StoreUnavailableError):
    """The server cut the rows off at its own limit."""


class Store(Protocol):
    def query(self, sparql: str, timeout: float) -> list[Row]:
        """The rows of a SELECT, or the one boolean of an ASK as a row."""

    def close(self) -> None: ...


def ask_result(truth: bool) -> list[Row]:
    return [(Literal("true" if truth else "false", XSD + "boolean"),)]
