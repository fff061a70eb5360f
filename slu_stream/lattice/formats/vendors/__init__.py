"""The JSON of speech services. Each module reads one message of one vendor into phrases."""
