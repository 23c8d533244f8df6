PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint bench

run: .venv/.run
	@echo "The tavern opens at http://127.0.0.1:$${PORT:-8000}"
	$(BIN)/$(shell sed -n 's/^web: //p' Procfile)

test: .venv/.test
	$(BIN)/python -m pytest -n auto

lint: .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.test
	$(BIN)/python -m tests.bench

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed.")'
	$(PYTHON) -m venv .venv

.venv/.run: requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r requirements.txt
	@touch $@

.venv/.test .venv/.lint: .venv/.%: pyproject.toml .venv/.run
	$(BIN)/python -m pip install --quiet -c requirements.txt -e '.[$*]'
	@touch $@
