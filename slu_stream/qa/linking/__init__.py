"""Linking words to a graph's things, classes and predicates."""
