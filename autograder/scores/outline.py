"""What follows from course.toml's list of assignments, for those that are not on it."""

from collections.abc import Iterator

from autograder.course.builds import names_in, taught_in
from autograder.course.folder import Course
from autograder.course.plain import plain_names
from autograder.course.settings_file import NAME
from autograder.course.storage import rows_in
from hangman_lib.catalogue import OURS

WITHOUT_WORK = "select name from assignment where id not in (select assignment_id from submitted_assignment)"


def left_out(course: Course, of_what: str) -> Iterator[str]:
    """Our games are there unasked, so to leave one out is no slip, unless it has been handed in."""
    taught = taught_in(course)
    for name in (name for name in names_in(course) if name not in taught):
        if name not in OURS or _is_handed_in(course, name):
            yield f"{name} is left out of {of_what}, as `assignments` in {NAME} does not list it. Add it there."


def retire_unused_games(course: Course) -> None:
    """Formgrader adds up all that the gradebook has. A game that is listed again is entered again."""
    kept = {*taught_in(course), *plain_names(course)}
    unused = [name for name in OURS if name not in kept and not _is_handed_in(course, name)]
    if entered := set(unused) & _without_work(course) if unused else set():
        from autograder.scores.gradebook import open_gradebook

        with open_gradebook(course) as gradebook:
            for name in entered:
                gradebook.remove_assignment(name)


def _is_handed_in(course: Course, name: str) -> bool:
    return any(course.root.glob(f"submitted/*/{name}"))


def _without_work(course: Course) -> set[str]:
    return {name for (name,) in rows_in(course.gradebook, WITHOUT_WORK)}
