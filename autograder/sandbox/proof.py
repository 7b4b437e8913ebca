"""Tries the sandbox on a right answer before any student meets it, since a protection can be there and yet not work."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from autograder.course.errors import CourseError
from autograder.sandbox.confinement import LANDLOCK, SECCOMP
from autograder.sandbox.launcher import Launcher
from autograder.sandbox.remote import confined
from hangman_lib.running.cases import Case, NoMarks
from hangman_lib.source.code import Code
from hangman_lib.source.code_file import CodeFile
from hangman_lib.source.needs import Supplies, program_for

# It writes a file, and imports a module that no child has loaded, which has to be read from disk.
RIGHT_ANSWER = """
def repeat(times):
    import colorsys
    open("typed.txt", "w").write(input("?"))
    print(open("typed.txt").read() * times, colorsys.ONE_THIRD > 0)
"""
STRONGEST_FIRST = ((LANDLOCK, SECCOMP), (LANDLOCK,), (SECCOMP,), ())


def proven_launcher(secrets: Sequence[Path] = ()) -> Launcher:
    """Return a launcher with the strongest protection under which a right answer works."""
    tried: list[str] = []
    for kernel in STRONGEST_FIRST:
        launcher = Launcher(secrets, kernel)
        if _runs_a_right_answer(launcher):
            launcher.broken = [name for name in STRONGEST_FIRST[0] if name in tried and name not in launcher.protection]
            return launcher
        tried += launcher.protection or kernel
        launcher.close()
    raise CourseError(
        "Not even a right answer runs in the process that is meant for students' code, so nothing was graded. "
        "See that this Python may start other processes, has 512 MB for each, and can write in the temporary folder."
    )


def _runs_a_right_answer(launcher: Launcher) -> bool:
    code = Code(CodeFile("proof.py", (RIGHT_ANSWER,)))
    with suppress(NoMarks, CourseError, OSError), confined(launcher) as start:
        subject = start(program_for("repeat", code.statements, code, Supplies()))
        return subject.run(Case.game((2,), ["a"])).screens == ("?", "aa True\n")
    return False
