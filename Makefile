# Each target sets up its own environment in .venv, and needs only Python 3.11 or later.
PYTHON ?= python3
BENCH ?= roadwar
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PYTEST := $(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist loadfile

.PHONY: site test quick lint bench lock

site: .venv/.camp
	$(BIN)/camp build --engine

test: .venv/.test
	$(PYTEST)

quick: .venv/.test
	$(PYTEST) -m "not slow"

lint: .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.test $(if $(filter league,$(BENCH)),.venv/.bench)
	$(BIN)/python -m benchmarks.$(BENCH) $(ARGS)

# What the workflows of a group's repository install. Run it after any change of dependencies.
LOCK := $(BIN)/uv pip compile --quiet --no-config --no-header --no-annotate --generate-hashes \
	--python-version 3.13 --python-platform linux --only-binary :all:
lock: .venv/.test
	echo setuptools | $(LOCK) pyproject.toml - --output-file templates/new/lock.txt.j2
	echo uv | $(LOCK) - --output-file templates/new/uv.txt.j2

.venv/.camp: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/.test .venv/.lint .venv/.bench: .venv/.%: .venv/.camp
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	touch $@
