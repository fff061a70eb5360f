"""Partial labels: for each word, the set of roles that it may have, as bits."""

from slu_stream.intent.roles.role import Role

# A word and its label. The label is 0 until a rule gives one, and then means a filler.
Labelled = tuple[str, int]


def label(names: str) -> int:
    """The bits of roles named as in "THING/ACTION"."""
    return sum(1 << Role[name] for name in names.split("/"))


FILLER = label("FILLER")
OPEN_CLASS = label("THING/ACTION")
ANY = (1 << len(Role)) - 1
