"""The command line. Each command imports what it needs when it runs, since nbgrader takes seconds to load."""

import sys

import typer

from autograder.commands import building, checking, grades, handing_out, late_work, results, setting_up
from autograder.course.errors import CourseError

app = typer.Typer(
    help="Run the Hangman course.", no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False
)
for command in (
    *(setting_up.init, setting_up.demo, building.build, handing_out.release, late_work.due, late_work.extend),
    *(grades.grade, results.export, results.report, checking.check, handing_out.gradescope, handing_out.links),
):
    app.command()(command)


def run() -> None:
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        app(prog_name="hangman-course")
    except (CourseError, OSError) as error:
        sys.exit(f"hangman-course: {error}")
