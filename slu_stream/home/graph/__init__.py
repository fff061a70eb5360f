"""The home as a knowledge graph, for the questions that the home reader cannot plan."""
