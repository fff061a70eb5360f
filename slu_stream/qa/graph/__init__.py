"""The knowledge graph: its stores, what it can name, and queries on it."""
