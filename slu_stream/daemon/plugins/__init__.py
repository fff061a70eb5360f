"""Plugins inside the worker: finding them, what they are given, and surviving their faults."""
