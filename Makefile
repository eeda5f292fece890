PYTHON ?= python3
BIN := .venv/bin
# The first install makes .venv. Each extra is installed again when the pins change.
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable

.PHONY: run test lint soak bench

run: .venv/try.installed
	@$(BIN)/pesthouse run --or-try

# Tests start many processes. Where PYTHONDONTWRITEBYTECODE is set, each would compile the bot again.
test: .venv/test.installed
	$(BIN)/python -m compileall -q bot db render rules
	$(BIN)/pytest --quiet --numprocesses auto --maxprocesses 4 --dist loadgroup

lint: .venv/lint.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

soak: .venv/test.installed
	$(BIN)/python -m tests.loopback.soak
	MONKEY_SEEDS=40 MONKEY_STEPS=600 $(BIN)/pytest --quiet --numprocesses auto tests/bot/monkey

bench: .venv/bench.installed
	$(BIN)/python -m tests.benchmarks
	$(BIN)/python -m tests.benchmarks storage memory --rate 12

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Pesthouse needs Python 3.11 or later. Name one with: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/%.installed: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing Pesthouse into .venv. This takes a minute or two."
	@$(INSTALL) ".[$*]"
	@touch $@
