"""Training in the background, for another language and for custom sentences."""
