"""Turns the gradebook's rows into the class: one for each person, with their group's work and any excusal."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import timedelta

from autograder.course.deadline import Terms
from autograder.course.decisions import Arrangements
from autograder.course.folder import Course
from autograder.course.roster import Person, Roster, all_rosters, load_roster
from autograder.grading.records import Standing
from autograder.scores.groups import Groups
from autograder.scores.people import People
from hangman_lib.judging.assignment import Assignment

A_TEAM = re.compile(r"(?i)^(team|group|grupo|equipo|gruppe)|(team|group)\W*\d*$")


class Arranged:
    """One assignment's class. `arrangements` stand in for the stored ones, as they must in a read-only course."""

    def __init__(self, course: Course, assignment: Assignment, arrangements: Arrangements | None = None) -> None:
        self.people, self._roster = People(course), load_roster(course, assignment)
        self.arrangements = arrangements or Arrangements.load(course, assignment.name)
        self.groups = Groups(self.arrangements.members, self._roster, self.people)
        others = (Groups(Arrangements.load(course, n).members, r, self.people) for n, r in all_rosters(course).items())
        self._teams = self.groups.teams.union(*(each.teams for each in others))
        reasons = dict.fromkeys(self.arrangements.excused_in_lms, "") | self.arrangements.excused
        self.excused = {self.people.find(student) or student: reason for student, reason in reasons.items()}

    def enrolled(self, students: Iterable[str]) -> list[str]:
        return [each for each in students if not self.people.is_dropped(each)]

    def perhaps_groups(self, standings: Iterable[Standing]) -> list[str]:
        """Return those with no group, whom the download calls a team, or not by the name that Canvas has for them."""

        def is_odd(student: str, person: Person) -> bool:
            others = [each.name for each in self.people.persons(student) if each.system == "canvas" and each != person]
            is_renamed = person.system == "canvas" and bool(others) and person.name not in others
            return person.system in ("canvas", "moodle") and (is_renamed or bool(A_TEAM.search(person.name)))

        alone = (each.student for each in standings if not each.group and each.student in self._roster)
        return [student for student in alone if is_odd(student, self._roster[student])]

    def standings(self, rows: Sequence[Standing]) -> list[Standing]:
        """Of several pieces of work by one person or one group, the best counts."""
        by_person = defaultdict[str, list[Standing]](list)
        for row in rows:
            by_person[self.people.main(row.student)].append(row)
        for student, member in self.groups.members.items() if rows else ():
            by_person[student] = by_person[student] or [Standing(student, member.name, "missing", rows[0].max_points)]
        standings = []
        for student, own in by_person.items():
            if student not in self._teams and not self.people.is_dropped(student):
                partners = [row for each in self.groups.with_partners(student) for row in by_person[each]]
                standings.append(self._standing(student, own, _best([*own, *partners])))
        return sorted(standings, key=lambda each: each.student)

    def _standing(self, student: str, own: Sequence[Standing], work: Standing) -> Standing:
        with_work = [each for each in own if each.status != "missing"]
        id_ = _best(with_work).student if with_work else student
        name = next((each.name for each in own if each.name), "")
        member = self.groups.members.get(student)
        standing = replace(
            work,
            student=id_,
            name=name,
            is_outdone=bool(with_work) and _best(with_work).points != work.points,
            work_of="" if work in own or work.status == "missing" else work.student,
            group=self.groups.name_of(student),
            other_ids=[each for each in (*self.people.ids(student), *(member.ids if member else ())) if each != id_],
        )
        return replace(standing, status="excused", points=None) if student in self.excused else standing

    def extension(self, student: str, terms: Terms, own_too: bool = True) -> timedelta:
        """Return the longest that a partner has been given, or they themselves under any id."""
        partners = self.groups.with_partners(student)
        given = (pair for pair in terms.extensions.items() if own_too or pair[0] != student)
        return timedelta(max((days for each, days in given if self.people.find(each) in partners), default=0))

    def roster(self, standings: Iterable[Standing]) -> Roster:
        """Return the download's, with what is known of those whom a partner's work marks."""
        return dict(persons_of(standings, self.people)) | self._roster


def persons_of(standings: Iterable[Standing], people: People, system: str = "") -> Iterator[tuple[str, Person]]:
    """Yield what a download has said of each, from `system` if there is a choice. Moodle's numbers do not last."""
    for standing in standings:
        lasting = (each for each in people.persons(standing.student) if each.system != "moodle")
        if person := max(lasting, key=lambda each: each.system == system, default=None):
            yield standing.student, person


def _best(rows: Sequence[Standing]) -> Standing:
    return max(rows, key=lambda each: (each.points is not None, each.points or 0, each.status != "missing"))
