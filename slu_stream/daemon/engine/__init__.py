"""Queueing, micro-batching and the question lane. Knows no bus."""
