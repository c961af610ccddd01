PYTHON ?= python3
BIN := .venv/bin
# Many containers set this, and then each worker process compiles the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo run test bench

demo: .venv/has-demo
	@$(BIN)/scarbook demo

run: .venv/has-bot
	@$(BIN)/scarbook run

test: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -q -n auto --dist worksteal

bench: .venv/has-dev .venv-d20/has-d20
	$(BIN)/python -m tests.bench $(ONLY)

.venv-d20/has-d20:
	$(PYTHON) -m venv .venv-d20
	.venv-d20/bin/pip install --quiet --disable-pip-version-check d20==1.1.2
	@touch $@

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/has-bot: EXTRAS :=
.venv/has-demo: EXTRAS := [demo]
.venv/has-dev: EXTRAS := [demo,dev]
.venv/has-%: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.$(EXTRAS)'
	@touch $@
