"""Intents and slots from lattices."""
