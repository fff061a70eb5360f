"""Inducing a transducer from questions and their logical forms (Martinez-Gomez and Miyao)."""
