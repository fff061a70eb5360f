"""Serving on a CUDA card. docs/gpu.md gives the outline."""
