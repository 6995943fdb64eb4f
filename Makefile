PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
# These two are taken as typed, and go through the environment, so that a $ or a quotation mark stays.
override TITLE := $(value TITLE)
override DECKS := $(if $(filter undefined,$(origin DECKS)),$(wildcard decks),$(value DECKS))
export TITLE DECKS
OWN := $(if $(DECKS),--decks="$$DECKS") --title="$$TITLE" $(FLAGS)

.PHONY: play site test test-browsers lint bench messages screenshot tools

play: .venv/play
	$(BIN)/memory-match serve --port $(PORT) $(OWN)

site: .venv/play
	$(BIN)/memory-match build $(OWN)

test: .venv/dev
	$(BIN)/python -m tests.browser.chromium
	$(BIN)/pytest -n 2

test-browsers: .venv/dev
	$(if $(DISPLAY),,xvfb-run -a) $(BIN)/pytest tests/other_browsers.py

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/dev
	$(BIN)/python -m tests.browser.chromium
	$(BIN)/python -m benchmarks.startup
	$(BIN)/python -m benchmarks.play
	$(BIN)/python -m benchmarks.decks
	$(BIN)/python -m benchmarks.keeping
	$(BIN)/python -m benchmarks.sounds
	$(BIN)/python -m benchmarks.pictures
	$(BIN)/python -m benchmarks.encodings

messages: .venv/play
	$(BIN)/python -m game.site.translations

screenshot: .venv/dev
	$(BIN)/python -m docs.screenshot

tools:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { echo "Python 3.11 or later is needed, as $(PYTHON)."; exit 1; }
	@command -v node >/dev/null || { echo "node was not found. Install Node.js 18 or later, with npm."; exit 1; }
	@command -v npm >/dev/null || { echo "npm was not found. Install Node.js 18 or later, with npm."; exit 1; }

.venv/play: pyproject.toml | tools
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/dev: .venv/play
	$(BIN)/pip install --quiet --editable '.[dev]'
	@touch $@
