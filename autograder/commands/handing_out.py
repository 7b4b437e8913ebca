"""Commands that make files to give to students or to a service."""

from pathlib import Path
from typing import Annotated

import typer

from autograder.commands.building import up_to_date
from autograder.commands.options import AssignmentName, AssignmentNames, CourseFolder, OutFile
from autograder.course.builds import assignment_named
from autograder.course.folder import RECORD, Course
from autograder.course.storage import write_atomically
from autograder.publishing.links import launch_links
from hangman_lib.catalogue import ASSIGNMENTS


def release(
    assignments: AssignmentNames = None,
    course_folder: CourseFolder = Path(),
    out: OutFile = None,
    package_url: Annotated[
        str | None, typer.Option(metavar="URL", help="For Colab: add a cell that installs the package from here.")
    ] = None,
) -> None:
    """Make one zip for students: the notebooks, hangman_lib, and a page on how to start."""
    from autograder.publishing.release import release_zip

    chosen = [assignment_named(name) for name in dict.fromkeys(assignments or ASSIGNMENTS)]
    course = Course.open(course_folder) if course_folder != Path() or Path(RECORD).exists() else None
    if course:
        with course.locked():
            chosen = [up_to_date(course, each.name, for_students=True) for each in chosen]
    out = out or course_folder / "hangman-course.zip"
    write_atomically(out, release_zip(course, chosen, package_url))
    print(f"Wrote {out}. Give it to your students.")


def gradescope(assignment: AssignmentName, course_folder: CourseFolder = Path(), out: OutFile = None) -> None:
    """Make the zip that Gradescope takes as an assignment's autograder."""
    from autograder.publishing.gradescope import autograder_zip

    course = Course.open(course_folder)
    with course.locked():
        chosen = up_to_date(course, assignment)
    out = out or course_folder / f"{chosen.name}-gradescope.zip"
    write_atomically(out, autograder_zip(course, chosen))
    print(f"Wrote {out}, worth {chosen.max_points:g} points. It holds the hidden cases' seed: keep it from students.")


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
