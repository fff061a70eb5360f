PYTHON ?= python3
BIN := .venv/bin

.PHONY: setup demo test test-slow lint gpu starter

setup: .venv/installed

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@

demo: setup
	$(BIN)/slu-stream demo

test: setup
	$(BIN)/pytest

# Real Whisper models, which it downloads; a real Home Assistant, where .ci/install-home-assistant has run;
# and the longest runs of restarts and swaps.
test-slow: setup
	$(BIN)/pytest -m slow

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# Uses the torch and Triton that $(PYTHON) already has: on a GPU machine, those built for its card.
gpu:
	$(PYTHON) -m benchmarks.gpu

# The graph, the models and the grammar. The word vectors carry over from the model that is there.
# DATA is the benchmarks' folder, for the training parts of HWU64, CLINC150, Spider and WebQuestions.
starter: setup
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[starter]'
	$(BIN)/python -m tools.build_countries
	$(BIN)/python -m tools.roles $(DATA)
	$(BIN)/python -m tools.build_starter $(DATA)
	$(BIN)/python -m tools.build_grammar $(DATA)
