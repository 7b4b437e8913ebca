"""The command line. Each command imports what it needs when it runs, since nbgrader takes seconds to load."""

import sys

import typer

from autograder.commands import (
    building,
    checking,
    grades,
    handing_out,
    late_work,
    renaming,
    results,
    setting_up,
    students,
)
from autograder.commands.guard import guarded
from autograder.course.errors import CourseError
from autograder.course.nbgraders_own import skip_server_extensions
from hangman_lib.catalogue import COURSE_NAME
from hangman_lib.judging.workshop import TaskError
from hangman_lib.settings import BadSettings

app = typer.Typer(
    help=f"Run the {COURSE_NAME} course.", no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False
)
BEFORE_THE_WEEK = (setting_up.init, setting_up.demo, setting_up.new, setting_up.translate, building.build)
HANDING_OUT = (handing_out.release, handing_out.site, handing_out.gradescope, handing_out.links)
IN_THE_WEEK = (late_work.due, late_work.extend, grades.grade, results.export, results.report, checking.check)
ABOUT_STUDENTS = (students.excuse, students.groups, students.merge, students.drop, students.set_term)
for command in (*BEFORE_THE_WEEK, *HANDING_OUT, *IN_THE_WEEK, *ABOUT_STUDENTS, renaming.rename):
    app.command()(guarded(command))


def run() -> None:
    for stream in (sys.stdout, sys.stderr):
        # On Windows, a pipe would get the old code page, in which most of the world's names are question marks.
        encoding = stream.encoding if stream.isatty() else "utf-8"
        stream.reconfigure(encoding=encoding, errors="replace")  # type: ignore[union-attr]
    skip_server_extensions()
    try:
        app(prog_name="hangman-course")
    except (CourseError, TaskError, BadSettings, OSError) as error:
        sys.exit(f"hangman-course: {error}")
