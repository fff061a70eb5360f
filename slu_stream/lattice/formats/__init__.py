"""What recognisers write, read into lattices. The parsers take text and do no I/O."""
