"""Fills a whole term into an LMS's gradebook: each assignment that has a column there, and the term's percentage."""

from autograder.course.errors import CourseError
from autograder.course.folder import Course
from autograder.course.roster import Roster, load_roster
from autograder.scores.lms_files.columns import named_column, own_columns
from autograder.scores.lms_files.filling import Filled, fill
from autograder.scores.lms_files.layout import read_layout
from autograder.scores.lms_files.sheet import read_sheet
from autograder.scores.term import Term
from hangman_lib.judging.assignment import Assignment

TERM = Assignment("term", "Term", (), {})


def fill_term(
    data: bytes, course: Course, term: Term, column: str | None, id_column: str | None, maximum: float | None
) -> tuple[list[Filled], list[str]]:
    """Return each filling, of which the last has them all, and what was left out. `maximum` is the term's."""
    layout = read_layout(read_sheet(data))
    terms = own_columns(layout, TERM) if column is None else [named_column(layout, column, "--column")]
    fills, left_out, everyone = list[Filled](), [], Roster()
    for part in term.parts:
        own = [each for each in own_columns(layout, part.assignment) if each not in terms]
        roster = load_roster(course, part.assignment)
        everyone |= roster
        if len(own) == 1:
            standings = list(part.standings.values())
            fills.append(fill(data, part.assignment, standings, roster, layout.header[own[0]], id_column))
            data = fills[-1].data
        else:
            left_out.append(part.assignment.name)
    notes = [f"No one column is called {', '.join(left_out)}. Export each with its own --column."] * bool(left_out)
    if len(terms) == 1:
        return [
            *fills,
            fill(data, TERM, term.standings(), everyone, layout.header[terms[0]], id_column, maximum),
        ], notes
    notes.append('No one column is called "Term". To fill in the term\'s percentage, name its column with --column.')
    if not fills:
        raise CourseError(" ".join(notes))
    return fills, notes
