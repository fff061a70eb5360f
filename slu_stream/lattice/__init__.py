"""Word lattices: the one input type behind the door, and the algorithms on it."""

from slu_stream.lattice.build import from_arcs, from_nbest, from_text, from_words, without_signs
from slu_stream.lattice.paths import Hypothesis, best_paths, prune
from slu_stream.lattice.structure import Lattice
from slu_stream.lattice.weights import posteriors
from slu_stream.lattice.written import Writing, as_written

__all__ = [
    "Hypothesis",
    "Lattice",
    "Writing",
    "as_written",
    "best_paths",
    "from_arcs",
    "from_nbest",
    "from_text",
    "from_words",
    "posteriors",
    "prune",
    "without_signs",
]
