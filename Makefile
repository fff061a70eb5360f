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

# A process for each core, up to four. A file's tests stay together, since they share servers and models.
# The kernels are compiled first, or the first worker that a test starts would miss its deadline.
test: setup
	$(BIN)/slu-stream compile
	OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(BIN)/pytest -n logical --maxprocesses 4 --dist loadfile

# Real Whisper models, which it downloads; the longest runs of restarts and swaps; and a real Home Assistant
# and the serving install, where .ci/install-home-assistant and .ci/install-serving have run.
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
