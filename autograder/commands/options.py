"""Arguments that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

from hangman_lib.catalogue import ASSIGNMENTS

AssignmentName = Annotated[
    str, typer.Argument(metavar="ASSIGNMENT", help=f"{', '.join(ASSIGNMENTS)}, or one of your own.")
]
AssignmentNames = Annotated[list[str] | None, typer.Argument(metavar="[ASSIGNMENT]...", help="Default: all.")]
OneAssignment = Annotated[str | None, typer.Argument(metavar="[ASSIGNMENT]", help="Leave it out with --all.")]
StudentId = Annotated[str, typer.Argument(metavar="STUDENT", help="The student's id, as the export has it.")]
CourseFolder = Annotated[Path, typer.Option("--course", metavar="DIR", help="The course's folder.")]
OutFile = Annotated[Path | None, typer.Option("--out", metavar="FILE", dir_okay=False, help="Where to write.")]
LmsZone = Annotated[
    str | None,
    typer.Option("--lms-timezone", metavar="ZONE", help="The zone of the times in downloads, if not the deadline's."),
]
