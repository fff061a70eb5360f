"""Where triples are kept and queries run: a file in memory, or a SPARQL endpoint."""
