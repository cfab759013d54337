# Everything is installed inside the checkout. Needs only Python 3.11+ and Node 20+.
PYTHON ?= python3
BIN := .venv/bin
CLIENT := src/palazzo/server/client/index.html
SITE := site/index.html
SITE_PARTS := web/site/build
WIRE := web/src/net/wire.ts
WIRE_TYPES = $(BIN)/python scripts/wire_schema.py | web/node_modules/.bin/json2ts \
	--no-additionalProperties --maxItems=-1 --style.printWidth=110 \
	--bannerComment "// Generated from the server's models by \`make types\`. Do not edit."

PACKAGE := $(shell find src/palazzo -name client -prune -o -name __pycache__ -prune -o -type f -print)
KERNELS := $(filter $(addprefix src/palazzo/,bots/%.py rules/%.py sim/%.py world/%.py),$(PACKAGE))
KERNELS := $(filter-out src/palazzo/world/physics/%,$(KERNELS))
# The site needs none of the tests' packages, but two installs may not run at once.
SITE_VENV := .venv/.$(if $(filter test,$(MAKECMDGOALS)),testing,playing)

QUICK_TESTS := tests/rules tests/record tests/surface tests/table/test_wire.py tests/server/test_manual.py

MAKEFLAGS += -j2

.PHONY: play site test quick quick-tests lint types client programs compiled

play: .venv/.playing $(CLIENT)
	$(BIN)/palazzo $(ARGS)

site: $(SITE)

test: $(CLIENT) $(SITE) programs compiled .venv/newest/.installed lint
	npm --prefix web test
	$(BIN)/pytest -n 2 --dist worksteal $(ARGS)

quick: lint quick-tests

quick-tests: .venv/.testing web/node_modules/.installed
	npm --prefix web test
	$(BIN)/pytest -q $(QUICK_TESTS) $(ARGS)

lint: .venv/.testing web/node_modules/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	npm --prefix web run lint
	$(WIRE_TYPES) | diff $(WIRE) - || { echo "$(WIRE) is out of date: run make types"; exit 1; }

types: .venv/.testing web/node_modules/.installed
	$(WIRE_TYPES) > $(WIRE)

client: $(CLIENT)

programs: .venv/.testing
	$(BIN)/python scripts/install_test_programs.py

compiled: .venv/.testing
	$(BIN)/python -m palazzo.warm_up

$(CLIENT): web/node_modules/.installed web/index.html $(wildcard web/*.ts) $(shell find web/src)
	npm --prefix web run build

$(SITE): $(SITE_PARTS)/kernels.wasm $(SITE_PARTS)/packages.zst web/node_modules/.installed \
		web/site/index.html $(wildcard web/*.ts web/site/*.ts) $(shell find web/src web/site/src)
	npm --prefix web/site run build

$(SITE_PARTS)/kernels.wasm: $(SITE_VENV) scripts/build_site/kernels.py $(KERNELS)
	mkdir -p $(@D)
	$(BIN)/python -m scripts.build_site.kernels $@

$(SITE_PARTS)/packages.zst: $(SITE_PARTS)/libraries web/site/node_modules/.installed \
		web/site/pack.mjs scripts/build_site/pack.py $(PACKAGE)
	npm --prefix web/site run pack-python

# An older pip would compare a wheel's least Python with its own, and not with Pyodide's.
$(SITE_PARTS)/libraries: web/site/requirements.txt | $(SITE_VENV)
	rm -rf $@
	$(BIN)/python -m pip install --quiet --target $@ --no-deps --no-compile --only-binary=:all: \
		--platform pyemscripten_2026_0_wasm32 --python-version 3.14 --ignore-requires-python -r $<

%/node_modules/.installed: %/package-lock.json
	@command -v npm >/dev/null || { echo "Building the browser client needs Node.js 20 or newer, with npm."; exit 1; }
	npm --prefix $* ci --include=dev --no-audit --no-fund
	touch $@

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Palazzo Paletti needs Python 3.11 or newer.")'
	$(PYTHON) -m venv .venv

# Unpinned, since a pinned version may have no wheel for a newer Python.
.venv/.playing: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet -e .
	touch $@

.venv/.testing: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -c constraints.txt -e '.[dev]'
	touch $@ .venv/.playing

.venv/newest/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python scripts/install_newest_python.py
	touch $@
