"""Questions about homes, with logical forms, for the starter's grammar. Model-written and model-labelled."""

from tools.home_questions.filling import examples, unanswerable

__all__ = ["examples", "unanswerable"]
