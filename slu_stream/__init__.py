"""Spoken language understanding over recogniser lattices."""
