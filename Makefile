# The first Python that is new enough. It is looked for outside this folder too, because pyenv obeys
# .python-version, which is there for Heroku, and fails when that version is not installed.
PYTHON ?= $(shell for name in python3 python3.14 python3.13 python3.12 python3.11; do \
	for place in . /; do \
		(cd $$place && $$name -c '$(SAY_WHERE)') 2>/dev/null && exit; \
	done; done)
SAY_WHERE := import ensurepip, sys; assert sys.version_info >= (3, 11); print(sys.executable)
BIN := .venv/bin
# The compiled engine has a folder of its own, so that it never hides an edit to the source.
COMPILED := .venv/compiled
TESTS ?= tests/rules tests/narration tests/classic tests/estimates tests/test_simulate.py

.PHONY: run test test-all test-compiled lint bench translations

run: .venv/.run
	@echo "The tavern opens at http://127.0.0.1:$${PORT:-8000}"
	exec $(BIN)/$(shell sed -n 's/^web: //p' Procfile)

test: .venv/.test
	$(BIN)/python -m pytest -n auto -m quick

test-all: .venv/.test
	$(BIN)/python -m pytest -n auto

test-compiled: export PYTHONPATH := $(COMPILED):.
test-compiled: .venv/.test $(COMPILED)/app
	$(BIN)/python -P -c 'from tests.compiled import is_compiled; assert is_compiled()'
	$(BIN)/python -P -m pytest -n auto -o pythonpath= -m "not postgresql" $(TESTS)

lint: .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

# Without a C compiler, the compiled rows are left out.
bench: .venv/.bench
	-$(if $(filter-out rules,$(PART)),,$(MAKE) $(COMPILED)/app)
	$(BIN)/python -m tests.bench $(PART)

# Adds newly marked strings to the catalogues, and compiles what has been translated.
translations: .venv/.run
	$(BIN)/pybabel -q extract -F pyproject.toml --no-location -o .venv/messages.pot .
	$(BIN)/pybabel -q update -i .venv/messages.pot -d app/translations \
		--no-fuzzy-matching --ignore-obsolete --ignore-pot-creation-date
	$(BIN)/pybabel compile -d app/translations --statistics

$(COMPILED)/app: pyproject.toml $(shell find app templates static -type f ! -name '*.pyc') | .venv/.lint
	rm -rf $(COMPILED)
	PYTHONPATH= HATCH_BUILD_HOOKS_ENABLE=1 $(BIN)/python -m build --outdir $(COMPILED)/dist >/dev/null
	$(BIN)/python -m pip install --quiet --no-deps --target $(COMPILED) $(COMPILED)/dist/*.whl
	@touch $@

$(BIN)/python:
	"$(or $(PYTHON),$(error Python 3.11 or later is needed with its venv module))" -m venv .venv

.venv/.run: requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r requirements.txt
	@touch $@

.venv/.test .venv/.lint .venv/.bench: .venv/.%: pyproject.toml .venv/.run
	$(BIN)/python -m pip install --quiet -c requirements.txt -e '.[$*]'
	@touch $@
