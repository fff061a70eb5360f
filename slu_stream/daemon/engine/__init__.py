"""Queueing, micro-batching and the question queue. Knows no bus."""
