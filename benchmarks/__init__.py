"""Measurements behind the figures in the docs. Each takes the data folder as an argument."""
