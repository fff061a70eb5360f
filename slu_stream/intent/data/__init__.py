"""Training input: corpora and the sentence files that users already own, read into one form."""
