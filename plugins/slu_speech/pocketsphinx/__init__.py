"""PocketSphinx, which needs no download."""
