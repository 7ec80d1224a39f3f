PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/uv pip install --quiet --python $(BIN)/python
COMPILE := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --generate-hashes --no-header --no-annotate

# The server is several processes, and the tests start many: each would compile every import again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: serve install dev test fuzz chaos bench lint lint-web format format-web generate baseline lock

serve: install ## Start the store, the API and the workers. Pass flags as ARGS="--port 9000".
	@exec $(BIN)/gamenight serve $(ARGS)

install: .venv/installed ## Put the gamenight command in .venv/bin.

dev: .venv/installed-dev ## The same, with the tools for tests and checks.

# One more worker than a small machine has cores, since many tests wait for a server.
test: dev ## Run every test. Pass pytest's flags as ARGS.
	$(BIN)/pytest -n 3 --dist worksteal $(ARGS)
	@$(BIN)/python -m tools.browser

fuzz: dev ## A long run of Schemathesis, with a new seed unless you pass FUZZ_SEED.
	export FUZZ_SEED=$${FUZZ_SEED:-$$(date +%s)}; echo "FUZZ_SEED=$$FUZZ_SEED"; \
	FUZZ_EXAMPLES=$${FUZZ_EXAMPLES:-300} $(BIN)/pytest tests/api/test_schemathesis.py $(ARGS)

chaos: dev ## The long fault run.
	$(BIN)/python -m tests.chaos $(ARGS)

bench: dev benchmarks/boardgameio/node_modules/.package-lock.json ## Measure the service beside boardgame.io.
	$(BIN)/python -m benchmarks.server $(ARGS)

lint: dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

lint-web: node_modules/.package-lock.json ## Check the JavaScript and TypeScript. Needs Node.
	npm run --silent lint
	npm run --silent vendor
	git diff --exit-code --stat service/web/vendor

format-web: node_modules/.package-lock.json
	npm run --silent format

format: dev
	$(BIN)/ruff check --fix-only --quiet
	$(BIN)/ruff format --quiet

generate: dev clients/typescript/node_modules/.package-lock.json ## Write openapi.yaml from the app, and the SDKs from it. Needs Node.
	$(BIN)/python -m tools.generate

baseline: ## At a release: keep openapi.yaml as the spec that no later one may break.
	cp openapi.yaml tests/compatibility/openapi.yaml

lock: $(BIN)/uv ## Resolve pyproject.toml into the two lock files.
	$(COMPILE) pyproject.toml --all-extras --group dev -o requirements-dev.lock
	$(COMPILE) pyproject.toml --constraint requirements-dev.lock -o requirements.lock

$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Gamenight needs Python 3.11 or newer: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check uv

.venv/installed: requirements.lock pyproject.toml | $(BIN)/uv
	$(INSTALL) -r requirements.lock
	$(INSTALL) --no-deps -e .
	@touch $@

.venv/installed-dev: requirements-dev.lock .venv/installed
	$(INSTALL) -r requirements-dev.lock
	@touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --silent --ignore-scripts

%/node_modules/.package-lock.json: %/package-lock.json
	cd $* && npm ci --silent --ignore-scripts
