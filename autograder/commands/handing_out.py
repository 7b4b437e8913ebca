"""Commands that make files to give to students or to a service."""

import shlex
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from autograder.commands.building import opened, up_to_date
from autograder.commands.options import AssignmentName, AssignmentNames, CourseFolder, OutFile
from autograder.course.builds import assignment_named, check_name, taught_in
from autograder.course.errors import CourseError
from autograder.course.folder import RECORD, Course
from autograder.course.plain import PlainAssignment
from autograder.course.settings_file import SettingsFile, course_language, course_name
from autograder.course.storage import write_atomically
from autograder.publishing.links import launch_links
from autograder.scores.outline import left_out
from hangman_lib.judging.assignment import Assignment
from hangman_lib.language import speaking
from hangman_lib.source.replies import grade_id, is_question, points_of
from hangman_lib.wording import counted, listed


def release(
    assignments: AssignmentNames = None,
    course_folder: CourseFolder = Path(),
    out: OutFile = None,
    package_url: Annotated[
        str | None, typer.Option(metavar="URL", help="For Colab: add a cell that installs the package from here.")
    ] = None,
) -> None:
    """Make one zip for students: the notebooks, hangman_lib, and a page on how to start."""
    from autograder.publishing.release import folder_name, release_zip

    course, chosen, model_answers = _for_students(assignments, course_folder)
    out = out or course_folder / f"{folder_name(course)}.zip"
    write_atomically(out, release_zip(course, chosen, model_answers, package_url))
    print(f"Wrote {out}. Give it to your students.")


def site(
    assignments: AssignmentNames = None,
    course_folder: CourseFolder = Path(),
    out: Annotated[Path | None, typer.Option("--out", metavar="DIR", help="Where to write.")] = None,
) -> None:
    """Make a static site on which students work with nothing installed. It needs npm."""
    from autograder.publishing.release import students_files
    from autograder.publishing.site import build_site
    from autograder.publishing.withholding import library_files

    course, chosen, model_answers = _for_students(assignments, course_folder)
    out = out or course_folder / "site"
    language = course_language(course)
    tasks = [task for each in chosen for task in each.tasks]
    wanted = {library for task in tasks for library in task.libraries}
    with speaking(language):
        files, package = students_files(course, chosen), library_files(model_answers, language)
        lacking = build_site(files, package, out, course_name(course), wanted)
    for library, reason in lacking.items():
        names = listed([task.name for task in tasks if library in task.libraries])
        print(f"The site has no {library}, as {reason}. So these tasks cannot run there: {names}.")
    print(f"Wrote {out}. To try it: python3 -m http.server --bind 127.0.0.1 --directory {shlex.quote(str(out))}")


def _for_students(names: list[str] | None, folder: Path) -> tuple[Course | None, list[Assignment], bool]:
    """Return the course, if there is one here, its assignments up to date, and whether our answers may go with them."""
    course = Course.open(folder) if folder != Path() or Path(RECORD).exists() else None
    if course and not names:
        for sentence in left_out(course, "the release"):
            print(sentence, file=sys.stderr)
    names = list(dict.fromkeys(names or taught_in(course)))
    if not names:
        raise CourseError("The course has no assignment yet. Start one with `hangman-course new NAME`.")
    for name in names:
        check_name(name, course)
    with course.locked() if course else nullcontext():
        chosen = [up_to_date(course, name, for_students=True) if course else assignment_named(name) for name in names]
    return course, chosen, SettingsFile(course).model_answers if course else False


def gradescope(assignment: AssignmentName, course_folder: CourseFolder = Path(), out: OutFile = None) -> None:
    """Make the zip that Gradescope takes as an assignment's autograder."""
    from autograder.publishing.gradescope import autograder_zip, with_questions

    with opened(course_folder, assignment) as (course, chosen):
        if isinstance(chosen, PlainAssignment):
            raise CourseError(f"{chosen.name} is a plain nbgrader assignment, which only `grade` can mark.")
        out = out or course_folder / f"{chosen.name}-gradescope.zip"
        write_atomically(out, autograder_zip(course, chosen))
    print(f"Wrote {out}, worth {chosen.max_points:g} points. It holds the answers: keep it from students.")
    cells = [cell for notebook in with_questions(course, chosen).values() for cell in notebook["cells"]]
    if questions := [f"{grade_id(cell)} ({counted(points_of(cell), 'point')})" for cell in cells if is_question(cell)]:
        print(
            "Turn on Enable Manual Grading in the assignment's settings, and add the written questions to its outline: "
            f"{', '.join(questions)}. Each answer is shown among the autograder's results."
        )


def links(
    repository_url: Annotated[str, typer.Argument(metavar="REPOSITORY_URL", help="Your public copy of this project.")],
    branch: Annotated[str | None, typer.Option(help="Default: the one in the address, or main.")] = None,
    hub: Annotated[str, typer.Option(metavar="URL", help="Your JupyterHub, for nbgitpuller.")] = "https://YOUR-HUB",
) -> None:
    """Print the Binder, Colab and nbgitpuller links, each with its badge in Markdown."""
    for title, address, badge in launch_links(repository_url, branch, hub):
        print(f"{title}\n  {address}\n  [![{title}]({badge})]({address})\n")
    print(
        "Colab needs the install cell: put the notebooks from `release --package-url` in the repository's notebooks/."
    )
    print("nbgitpuller needs a hub (--hub) on which this package is installed.")
