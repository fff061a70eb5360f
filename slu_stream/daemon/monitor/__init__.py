"""Metrics, logs, probes and the dashboard."""
