"""Knowing when not to answer: the probability that a reading is right."""
