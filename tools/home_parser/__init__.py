"""Builds the English parser of home commands."""
