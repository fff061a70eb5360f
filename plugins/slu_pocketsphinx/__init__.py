"""`slu-stream listen`: speech to PocketSphinx's lattice to the bus."""
