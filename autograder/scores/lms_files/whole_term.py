"""Fills a whole term into an LMS's gradebook: each assignment that has a column there, and the term's percentage."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from autograder.course.errors import CourseError
from autograder.course.roster import Roster
from autograder.grading.records import Standing
from autograder.scores.arranging import persons_of
from autograder.scores.lms_files.columns import named_column, own_columns
from autograder.scores.lms_files.filling import Filled, fill, is_an_excusal
from autograder.scores.lms_files.layout import Layout, read_layout
from autograder.scores.lms_files.matching import match
from autograder.scores.lms_files.sheet import read_sheet
from autograder.scores.people import People
from autograder.scores.term import Part, Term
from hangman_lib.judging.assignment import Assignment

TERM = Assignment("term", "Term", (), {})


class TermFile:
    """`column` names the term's own, and `id_column` the one that tells students apart."""

    def __init__(self, data: bytes, people: People, column: str | None, id_column: str | None) -> None:
        self._data, self._people, self._id_column = data, people, id_column
        self._layout = layout = read_layout(read_sheet(data))
        self._terms = own_columns(layout, TERM) if column is None else [named_column(layout, column, "--column")]

    def excusals(self, term: Term) -> Iterator[tuple[str, list[str]]]:
        """Yield the name of each assignment that has a column, with those who are excused in it."""
        standings = term.standings()
        for part in term.parts:
            if (column := self._column_of(part)) is not None:
                excused = excused_in(self._layout, column, standings, self._everyone(standings), self._id_column)
                yield part.assignment.name, excused

    def fill(self, term: Term, rosters: Mapping[str, Roster], maximum: float | None) -> tuple[list[Filled], list[str]]:
        """Return each filling, of which the last has them all, and what was left out. `maximum` is the term's."""
        data, header, fills, left_out = self._data, self._layout.header, list[Filled](), []
        for part in term.parts:
            if (column := self._column_of(part)) is None:
                left_out.append(part.assignment.name)
            else:
                standings, roster = list(part.standings.values()), rosters[part.assignment.name]
                fills.append(fill(data, part.assignment, standings, roster, header[column], self._id_column))
                data = fills[-1].data
        notes = [f"No one column is called {', '.join(left_out)}. Export each with its own --column."] * bool(left_out)
        if len(self._terms) == 1:
            standings, own = term.standings(), header[self._terms[0]]
            return [
                *fills,
                fill(data, TERM, standings, self._everyone(standings), own, self._id_column, maximum),
            ], notes
        notes.append(
            'No one column is called "Term". To fill in the term\'s percentage, name its column with --column.'
        )
        if not fills:
            raise CourseError(" ".join(notes))
        return fills, notes

    def _column_of(self, part: Part) -> int | None:
        own = [each for each in own_columns(self._layout, part.assignment) if each not in self._terms]
        return own[0] if len(own) == 1 else None

    def _everyone(self, standings: Sequence[Standing]) -> Roster:
        return dict(persons_of(standings, self._people, self._layout.system))


def excused_in(
    layout: Layout, column: int, standings: Sequence[Standing], roster: Roster, id_column: str | None
) -> list[str]:
    """Those who are excused have mostly handed nothing in, so here they are looked for like any other."""
    ids = None if id_column is None else named_column(layout, id_column, "--id-column")
    rows = match(layout, [replace(each, status="graded") for each in standings], roster, ids).rows
    return sorted(student for student, row in rows.items() if is_an_excusal(row[column]))
