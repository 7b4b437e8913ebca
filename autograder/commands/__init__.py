"""The command line. Each command imports what it needs when it runs, since nbgrader takes seconds to load."""

import sys

import typer

from autograder.commands import checking, grades, setting_up
from autograder.errors import CourseError

app = typer.Typer(
    help="Run the Hangman course.", no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False
)
for command in (setting_up.init, setting_up.demo, checking.check, grades.grade, grades.export):
    app.command()(command)


def run() -> None:
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        app(prog_name="hangman-course")
    except (CourseError, OSError) as error:
        sys.exit(f"hangman-course: {error}")
