"""Graphs that live behind a SPARQL endpoint."""
