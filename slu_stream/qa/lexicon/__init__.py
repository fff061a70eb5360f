"""Which words can stand for which classes and predicates of a graph."""
