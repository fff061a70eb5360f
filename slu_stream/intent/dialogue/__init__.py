"""Sentences that are more, or less, than one command. Each is made into plain ones for the classifier."""
