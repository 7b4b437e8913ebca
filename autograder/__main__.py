"""The `hangman-course` command."""

import sys
from importlib.util import find_spec

EXTRA = ("filelock", "jinja2", "jupytext", "nbgrader", "rapidfuzz", "rich", "typer")


def main() -> None:
    if missing := [package for package in EXTRA if not find_spec(package)]:
        sys.exit(
            f"hangman-course needs the instructor's packages ({', '.join(missing)}). "
            'In the project\'s folder, run: pip install ".[course]"'
        )
    from autograder.commands import run

    run()


if __name__ == "__main__":
    main()
