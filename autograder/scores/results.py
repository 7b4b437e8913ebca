"""Reads the gradebook into what exports and reports show: one assignment's results, or the whole term's."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cached_property

from autograder.course.builds import assignment_named, taught_in
from autograder.course.deadline import load_terms
from autograder.course.decisions import Arrangements
from autograder.course.errors import CourseError
from autograder.course.folder import Course
from autograder.course.plain import entered_cells
from autograder.course.roster import Roster
from autograder.course.settings_file import SettingsFile
from autograder.grading.records import Standing
from autograder.scores.arranging import Arranged
from autograder.scores.cautions import cautions, changed_since_grading, of_the_download
from autograder.scores.gradebook import book_to_read
from autograder.scores.outline import left_out
from autograder.scores.people import People
from autograder.scores.standings import standings_in
from autograder.scores.term import Part, Term
from hangman_lib.judging.assignment import Assignment


@dataclass(frozen=True)
class Results:
    """`rows` are the gradebook's, one for each id, and `standings` are one for each person."""

    course: Course
    assignment: Assignment
    rows: Sequence[Standing]
    due: datetime | None
    arranged: Arranged

    @classmethod
    def read(cls, course: Course, name: str) -> "Results":
        assignment = assignment_named(name, course)
        with book_to_read(course, assignment) as book:
            rows = standings_in(book, course, assignment)
            return cls(course, assignment, rows, book.row.duedate, Arranged(course, assignment))

    @cached_property
    def standings(self) -> list[Standing]:
        return self.arranged.standings(self.rows)

    @property
    def roster(self) -> Roster:
        return self.arranged.roster(self.standings)

    def cautions(self) -> list[str]:
        course, assignment, standings = self.course, self.assignment, self.standings
        stale = changed_since_grading(course, assignment, standings)
        return [
            *of_the_download(course, assignment, standings),
            *cautions(course, assignment, standings, self.arranged),
            *stale,
        ]

    def with_arrangements(self, arrangements: Arrangements) -> "Results":
        """They are kept where that can be done, so that every later export and report agrees with this one."""
        if arrangements == self.arranged.arrangements:
            return self
        if not self.course.is_read_only:
            with self.course.locked():
                arrangements.save(self.course, self.assignment.name)
        return replace(self, arranged=Arranged(self.course, self.assignment, arrangements))

    def with_excusals(self, students: list[str]) -> "Results":
        """Take the LMS's. An EX that we wrote there ourselves is not one of them."""
        ours = set(map(self.arranged.people.main, self.arranged.arrangements.excused))
        theirs = [each for each in map(self.arranged.people.main, students) if each not in ours]
        return self.with_arrangements(replace(self.arranged.arrangements, excused_in_lms=theirs))

    def as_part(self) -> Part:
        standings = {self.arranged.people.main(each.student): each for each in self.standings}
        out_of = max((each.max_points for each in self.rows), default=self.assignment.max_points)
        terms = load_terms(self.course, self.assignment)
        extensions = {each: self.arranged.extension(each, terms) for each in standings if terms.extensions}
        return Part(self.assignment, out_of, standings, self.due, extensions, self.arranged.excused)


def all_results(course: Course) -> dict[str, Results]:
    if not (names := [name for name in taught_in(course) if entered_cells(course, name)]):
        raise CourseError("The gradebook has no assignment yet. Run `hangman-course grade` on one first.")
    return {name: Results.read(course, name) for name in names}


def term_of(course: Course, results: Mapping[str, Results]) -> Term:
    people = People(course)
    latest = {people.main(each.student): each for each in people.decisions.term_marks}
    marks = {each: mark for each, mark in latest.items() if mark.percent is not None and not people.is_dropped(each)}
    now = datetime.now(UTC).replace(tzinfo=None)
    return Term([each.as_part() for each in results.values()], SettingsFile(course).outline, marks, now)


def term_cautions(course: Course, results: Mapping[str, Results], term: Term) -> Iterator[str]:
    for name in (name for name in taught_in(course) if name not in results):
        yield f"{name} is left out, as it is not in the gradebook yet. Run `hangman-course build {name}`."
    yield from left_out(course, "the term")
    for part in term.parts:
        own = results[part.assignment.name]
        if term.is_due(part) or any(each.status != "missing" for each in own.rows):
            yield from (f"{part.assignment.name}: {sentence}" for sentence in own.cautions())
    yield from term.cautions()
