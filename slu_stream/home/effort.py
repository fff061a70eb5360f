"""The work done for one utterance. It is counted and not timed, so that every machine gives one result."""

# In units of about 10 µs.
PER_PIECE = 30  # of a word that is parsed
PER_WORD = 5  # of a parse that is planned
PER_RESPELLING = 30  # word that is looked up by its sound
PER_MATCH = 2  # entity that a description fits
PER_ENTITY = 3  # that a plan is made for

_BUDGET = 10_000


class Effort:
    def __init__(self) -> None:
        self.spent = 0

    @property
    def is_exhausted(self) -> bool:
        """If so, no further path or parse is tried."""
        return self.spent > _BUDGET
