# Each target installs what it needs into .venv. DATA is the folder with corpus/ and lexicon/, by default one beside the clone.
PYTHON ?= python3
DATA ?= $(or $(COGNOMEN_DATA),$(patsubst %/corpus,%,$(firstword $(wildcard ../*/corpus))))
export COGNOMEN_DATA := $(DATA)
BIN := .venv/bin
LOWEST := .venv-lowest
SPACY = $(or $(VECTORS),$(error set VECTORS to the folder of en_core_web_lg))
XLM_ROBERTA = $(or $(MULTILINGUAL),$(error set MULTILINGUAL to the folder of FacebookAI/xlm-roberta-base))
MINILM = $(or $(ENCODER),$(error set ENCODER to the folder of sentence-transformers/all-MiniLM-L6-v2))

.PHONY: demo quick test lint lowest gate benchmark model experiments constraints

demo: .venv/core
	$(BIN)/cognomen find examples/investigators.txt

quick: .venv/test
	$(BIN)/pytest -q -m 'not slow' $(addprefix --ignore=tests/,training experiments batch cli/test_papers.py test_spacy_component.py)

test: .venv/dev
	$(BIN)/pytest -q

lint: .venv/dev node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

# The core and serve installs, with every dependency at the lowest version that pyproject.toml allows.
lowest:
	$(PYTHON) -m venv --clear $(LOWEST)
	grep -oE '"[A-Za-z0-9_.-]+>=[0-9.]+"' pyproject.toml | tr -d '"' | sed 's/>=/==/' > $(LOWEST)/pins.txt
	$(LOWEST)/bin/pip install -q -c $(LOWEST)/pins.txt .
	$(LOWEST)/bin/python tests/smoke.py core
	$(LOWEST)/bin/pip install -q -c $(LOWEST)/pins.txt '.[serve]'
	$(LOWEST)/bin/python tests/smoke.py serve

gate: .venv/dev
	$(if $(DATA),$(BIN)/python benchmarks/gate.py $(DATA),@echo "No data folder: the accuracy gate is skipped.")

benchmark: .venv/benchmark
	$(BIN)/python benchmarks/run.py $(DATA)

# The name model goes on from the last of these earlier ones, and all of them teach it.
# The steps' models learn from what it finds.
TEACHERS := runs/teachers/02d152b runs/teachers/2ba2578 runs/teachers/340a558
model: export PYTHONHASHSEED := 0
model: export OMP_NUM_THREADS := 1
model: .venv/dev $(TEACHERS)
	$(BIN)/python -m cognomen.training.default.rebuild $(DATA) $(XLM_ROBERTA) $(TEACHERS)
	$(BIN)/python -m cognomen.training.locator.rebuild $(DATA) $(MINILM)
	$(BIN)/python -m cognomen.training.affiliations $(DATA)
	$(BIN)/python -m cognomen.training.works $(DATA)
	$(BIN)/python -m cognomen.training.rosters $(DATA)
	$(BIN)/python -m cognomen.training.network.rebuild $(DATA)

runs/teachers/%:
	mkdir -p $@
	git archive $*:src/cognomen/data/model | tar -x -C $@

experiments: .venv/dev
	$(BIN)/cognomen reproduce investigators --data $(DATA) -o runs/investigators
	$(BIN)/cognomen reproduce homepages --data $(DATA) -o runs/homepages --budget 7
	$(BIN)/cognomen reproduce newswire --data $(DATA) -o runs/newswire --vectors $(SPACY)

# Pin what .venv now holds. A local version such as torch's +cpu is dropped, so that other builds fit too.
constraints:
	{ echo "# The versions used to develop and train, on Python 3.11. Written by 'make constraints'."; \
	  $(BIN)/pip freeze --exclude-editable | sed 's/+.*//'; } > constraints.txt

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/core: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q -e .
	touch $@

.venv/test .venv/dev .venv/benchmark: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/pip install -q -c constraints.txt -e '.[$(@F)]'
	touch $@

node_modules: package-lock.json
	npm ci --silent
	touch $@
