PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
READY := $(VENV)/.ready
COLAB := $(VENV)/colab
NEWEST := $(VENV)/newest
LOWEST := $(VENV)/lowest
PYTEST := $(BIN)/python -m pytest -n auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder

.PHONY: lab site test-site test test-all test-slow test-installed test-colab test-newest test-lowest test-windows lint transcripts notebooks messages lock chromium xvfb

lab: $(READY)  ## Open the course in JupyterLab
	PATH="$(abspath $(BIN)):$$PATH" JUPYTER_CONFIG_PATH="$(abspath binder)" jupyter lab $(if $(filter 0,$(shell id -u)),--allow-root) notebooks/start_here.ipynb

test: $(READY)  ## Run the quick tests. On another Python: make test PYTHON=python3.13 VENV=../venv313
	$(PYTEST) -m "not slow"

test-all: test test-slow  ## Run every test
	$(MAKE) --jobs=2 --output-sync test-site test-newest test-installed test-lowest test-colab  # each keeps about one core busy
	$(MAKE) test-windows

test-slow: $(READY) chromium xvfb  ## Run the tests in a browser and under stock nbgrader, the transcripts and the benchmarks
	$(PYTEST) -m slow

test-installed: $(READY)  ## Install from a wheel and from git, and use the result as an ordinary user
	$(BIN)/python -m pytest tests/installed

test-colab: $(COLAB)/.ready  ## Run the library's tests with the packages that Colab has
	$(COLAB)/bin/python -m pytest --disable-warnings tests/notebook tests/widgets

test-newest: $(NEWEST)/.ready  ## Run the judge's tests on the newest Python that we claim
	$(NEWEST)/bin/python -m pytest -m "not slow" tests/running tests/judging tests/mending tests/test_values.py tests/scores/test_same_mark.py

test-lowest: $(LOWEST)/.ready  ## Run the commands and boards with the lowest version of each dependency
	$(LOWEST)/bin/python -m pytest --disable-warnings -m "not slow" tests/commands/test_week.py tests/scores/test_same_mark.py tests/scores/test_marked_by_hand.py tests/sandbox/test_watchdog.py tests/widgets tests/languages/test_own_messages.py

test-windows: $(READY) chromium  ## Run a Windows Python under Wine, and compare its scores with this one's
	bash tests/windows/prepare.sh $(VENV)/windows $(BIN)
	WINEPREFIX="$(abspath $(VENV))/windows/prefix" $(BIN)/python -m pytest -n 2 --dist loadgroup --timeout 900 tests/windows

site: $(READY)  ## Build site/, the course as static files that need no server
	$(BIN)/hangman-course site --out site

test-site: site chromium  ## Build the site, and test it in Chromium
	$(BIN)/python -m pytest tests/site

lint: $(READY)  ## Check style, types and the direction of imports
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

transcripts: $(READY)  ## Store anew all that the judge says of the programs in tests/learners/
	PYTHONHASHSEED=0 $(BIN)/python -m tests.transcripts.recording tests/transcripts

notebooks: $(READY)  ## Rebuild notebooks/ from the lessons in hangman_lib/course/
	$(BIN)/python scripts/notebooks.py

messages: $(READY)  ## Collect the messages for translators, and compile each language in hangman_lib/locale/
	$(BIN)/python scripts/messages.py

lock: $(READY)  ## Rebuild requirements.txt from pyproject.toml
	printf '# Made by `make lock` from pyproject.toml.\n-e .\n' > requirements.new
	$(BIN)/uv pip compile -q pyproject.toml --all-extras --universal --python-version 3.11 --no-header --no-annotate >> requirements.new
	mv requirements.new requirements.txt

# The browser tests need Chromium on PATH. Without it they are skipped, except in CI, where they fail.
chromium:
	@command -v chromium || command -v chromium-browser || command -v google-chrome \
		|| { [ "$$(id -u)" = 0 ] && apt-get update -qq && apt-get install -y -qq chromium; } \
		|| echo "Chromium is not on PATH: install it to run the browser tests."

# Real turtle windows are compared with ours on a screen that nobody sees.
xvfb:
	@command -v xvfb-run || { [ "$$(id -u)" = 0 ] && apt-get update -qq && apt-get install -y -qq xvfb xauth; } \
		|| echo "xvfb is not installed: install it to compare the turtle with Tk's."

$(READY): requirements.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or newer is needed: make PYTHON=python3.12 ...")'
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install -q -r requirements.txt
	$(BIN)/python -m compileall -q hangman_lib autograder
	touch $@

# uv keeps the versions that its output file already holds, so this is the lock wherever Colab's pins allow.
$(COLAB)/.ready: $(READY) pyproject.toml
	$(BIN)/uv venv -q --clear --python $(BIN)/python $(COLAB)
	grep == requirements.txt > $(COLAB)/pins.txt
	$(BIN)/uv pip compile -q --system-certs --python $(COLAB) pyproject.toml --group colab -o $(COLAB)/pins.txt
	$(BIN)/uv pip install -q --system-certs --compile-bytecode --python $(COLAB) -r $(COLAB)/pins.txt -e .
	touch $@

$(NEWEST)/.ready: $(READY)
	micromamba create -q -y -r $(abspath $(VENV))/mamba -p $(abspath $(VENV))/python-newest -c conda-forge python=3.14 > /dev/null
	$(BIN)/uv venv -q --clear --python $(VENV)/python-newest/bin/python $(NEWEST)
	$(BIN)/uv pip install -q --system-certs --compile-bytecode --python $(NEWEST) -r requirements.txt
	touch $@

$(LOWEST)/.ready: $(READY) pyproject.toml
	$(BIN)/uv venv -q --clear --python $(BIN)/python $(LOWEST)
	$(BIN)/uv pip install -q --system-certs --compile-bytecode --python $(LOWEST) --resolution lowest-direct --group tools -e '.[course]'
	touch $@
