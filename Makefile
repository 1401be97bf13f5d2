# Each target sets up its own environment in .venv, and needs only Python 3.11 or later.
PYTHON ?= python3
BENCH ?= roadwar
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PYTEST := $(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist loadfile

.PHONY: site test quick lint bench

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

.venv/.camp: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/.test .venv/.lint .venv/.bench: .venv/.%: .venv/.camp
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	touch $@
