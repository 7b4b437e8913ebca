"""The `hangman-course` command."""

import atexit
import gc
import sys
from importlib.util import find_spec

EXTRA = ("filelock", "jinja2", "jupytext", "nbgrader", "rapidfuzz", "rich", "typer")


def main() -> None:
    if missing := [package for package in EXTRA if not find_spec(package)]:
        sys.exit(
            f"hangman-course needs the instructor's packages ({', '.join(missing)}). "
            'In the project\'s folder, run: pip install ".[course]"'
        )
    gc.set_threshold(20_000)  # at the usual 700, collecting takes a fifth of the start-up
    from autograder.commands import run

    atexit.register(gc.freeze)  # which spares collecting it all on the way out
    run()


if __name__ == "__main__":
    main()
