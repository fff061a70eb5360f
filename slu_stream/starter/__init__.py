"""The model, grammar and graph that work out of the box, with what they are made from."""

from pathlib import Path

_FOLDER = Path(__file__).parent

MODEL = _FOLDER / "intent.model"
SENTENCES = _FOLDER / "sentences.yaml"
QUESTION_SENTENCES = _FOLDER / "questions.yaml"
GRAMMAR = _FOLDER / "questions.grammar"
GRAPH = _FOLDER / "countries.ttl"
LATTICES = _FOLDER / "spoken.jsonl"
