"""Sentences that tempt a wrong action. The files beside this one are model-written and model-labelled."""
