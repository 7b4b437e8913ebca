"""Pairs students with rows: by the system's key, else by an id, else by name. It never guesses."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from autograder.course.roster import Person, Roster
from autograder.grading.records import Standing
from autograder.scores import names
from autograder.scores.lms_files import moodle
from autograder.scores.lms_files.layout import Layout
from autograder.scores.lms_files.rows import Row

Index = dict[str, set[int]]  # row numbers, by what the rows hold
Claims = dict[str, set[int]]  # row numbers, by the student whom they might be


@dataclass
class Matches:
    rows: dict[str, Row] = field(default_factory=dict)
    by_name: set[str] = field(default_factory=set)
    doubtful: set[str] = field(default_factory=set)


def match(layout: Layout, standings: Sequence[Standing], roster: Roster, id_column: int | None) -> Matches:
    people = {s.student: roster.get(s.student) or Person("plain", s.student) for s in standings}
    called = {s.student: people[s.student].name or s.name for s in standings}
    rows = {row.number: row for row in layout.students}
    ids = _Ids(layout, id_column)
    found = Matches()

    def settle(claims: Claims) -> set[str]:
        """Pair those whose one row nobody else claims, and return them."""
        taken = {row.number for row in found.rows.values()}
        rivals = _rivals(claims)
        waiting = {student for student in claims if claims[student]} - found.rows.keys() - found.doubtful
        sure = {s for s in waiting if len(claims[s]) == 1 and rivals[min(claims[s])] == {s} and not claims[s] & taken}
        found.rows.update({student: rows[min(claims[student])] for student in sure})
        found.doubtful |= waiting - sure
        return sure

    # Those with no work claim no row by id: they may be the same people, as another assignment's download named them.
    group = {s.student: people[s.student] for s in standings if s.status != "missing"}
    keyed = {student: ids.by_key(person) for student, person in group.items()}
    found.doubtful |= {s for s in group if any(_is_other(layout, people[s], rows[number]) for number in keyed[s])}
    settle({student: claim for student, claim in keyed.items() if student not in found.doubtful})
    settle({student: ids.by_id(student, person) for student, person in group.items() if student not in found.rows})
    others = {s.student: s.other_ids for s in standings if s.student in group.keys() - found.rows.keys()}
    settle({s: {number for id_ in own for number in ids.by_id(id_, group[s])} for s, own in others.items()})
    # Everyone's name counts against a namesake, but only those with no key in this file are matched by it.
    claims = _by_name(layout, {student: called[student] or person.key for student, person in people.items()})
    rivals = _rivals(claims)
    claims = {s: claim for s, claim in claims.items() if layout.key is None or people[s].system != layout.system}
    found.doubtful |= {s for s in claims.keys() - found.rows.keys() if any(len(rivals[n]) > 1 for n in claims[s])}
    found.by_name = settle(claims)
    return found


class _Ids:
    """Looks up rows by their key and id cells."""

    def __init__(self, layout: Layout, chosen: int | None) -> None:
        self.system = layout.system
        self.chosen = chosen is not None
        columns = layout.ids if chosen is None else [chosen]
        if layout.system == "plain" and chosen is None:
            columns = columns or layout.names[:1]  # a lone "Student" column may hold ids
        self.ids = _index((row[column], row) for row in layout.students for column in columns)
        keys = [] if layout.key is None else [(row[layout.key], row) for row in layout.students]
        if layout.system == "moodle":
            keys = [(moodle.participant(cell), row) for cell, row in keys]
        self.keys = _index(keys)
        if self.chosen and chosen == layout.key:
            self.ids |= self.keys

    def by_key(self, person: Person) -> set[int]:
        return _look_up(self.keys, person.key) if person.system == self.system else set()

    def by_id(self, student: str, person: Person) -> set[int]:
        # An LMS's numbers mean nothing outside its own key column, unless the instructor says that a plain file has
        # them. No gradebook is known to show the number in a Brightspace folder's name.
        vouched = self.chosen and self.system == "plain" and person.system != "brightspace"
        numbers_count = person.system == "plain" or vouched
        mine = [student, person.key] if numbers_count or person.system == "blackboard" else [student]
        return {n for id_ in mine if numbers_count or not _tidy(id_).isdecimal() for n in _look_up(self.ids, id_)}


def _is_other(layout: Layout, person: Person, row: Row) -> bool:
    """Moodle files a team's work under its group's number, which may also be some participant's."""
    if layout.system != "moodle" or not names.clash(person.name, row[layout.key or 0]):  # anonymous
        return False
    return names.clash(person.name, layout.name_in(row))


def _tidy(id_: str) -> str:
    """Return an id without Brightspace's `#`, or what a spreadsheet adds to a number."""
    bare = unicodedata.normalize("NFC", names.repaired(id_)).casefold().strip().lstrip("#'")
    return re.sub(r'^="(.*)"$|^(\d+)[.,]0$', lambda found: found[1] or found[2] or "", bare)


def _index(cells: Iterable[tuple[str, Row]]) -> Index:
    index: Index = defaultdict(set)
    for cell, row in cells:
        if id_ := _tidy(cell):
            index[id_].add(row.number)
    return dict(index)


def _look_up(index: Index, id_: str) -> set[int]:
    id_ = _tidy(id_)
    without_zeros = id_.lstrip("0") if id_.isdecimal() else id_  # Excel drops them
    return index.get(id_) or index.get(without_zeros, set())


def _by_name(layout: Layout, called: dict[str, str]) -> Claims:
    whole: Index = defaultdict(set)
    damaged: dict[str, list[tuple[str, int]]] = defaultdict(list)
    for row in layout.students:
        spellings = names.spellings(layout.name_in(row))
        for spelling in spellings:
            whole[names.fold(spelling)].add(row.number)
            if names.is_damaged(spelling) and names.is_legible(spelling):
                damaged[names.outline(spelling)].append((spelling, row.number))
    claims: Claims = {student: set() for student in called}
    for student, name in called.items():
        for spelling in names.spellings(name):
            if not spelling.isdecimal():
                claims[student] |= whole.get(names.fold(spelling), set())
            if not spelling.isascii():
                alike = damaged[names.outline(spelling)]
                claims[student] |= {number for broken, number in alike if names.could_be(broken, spelling)}
    return claims


def _rivals(claims: Claims) -> dict[int, set[str]]:
    rivals: dict[int, set[str]] = defaultdict(set)
    for student, numbers in claims.items():
        for number in numbers:
            rivals[number].add(student)
    return rivals
