# Each target installs what it needs into .venv. DATA is the folder with corpus/ and lexicon/.
PYTHON ?= python3
DATA ?= $(or $(COGNOMEN_DATA),../shared)
BIN := .venv/bin
# The version that trained the bundled model.
TORCH ?= torch==2.13.0

.PHONY: demo test lint gate benchmark model

demo: .venv/core
	$(BIN)/cognomen find examples/investigators.txt

test: .venv/dev
	$(BIN)/pytest -q

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

gate: .venv/dev
	$(BIN)/python benchmarks/gate.py $(DATA)

benchmark: .venv/benchmark
	$(BIN)/python benchmarks/run.py $(DATA)

model: .venv/dev
	$(BIN)/python -m cognomen.training.default.rebuild $(DATA) $(or $(VECTORS),$(error set VECTORS to the folder of en_core_web_lg))

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/core: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q -e .
	touch $@

.venv/dev .venv/benchmark: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q $(TORCH) -e '.[$(@F)]'
	touch $@
