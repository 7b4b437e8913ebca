"""Tells which ids are one person's. No file is moved for that, so all of it can be undone."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from itertools import combinations

from autograder.course.decisions import Decisions
from autograder.course.errors import CourseError
from autograder.course.folder import Course, can_be_an_id
from autograder.course.roster import Person, all_rosters
from autograder.course.storage import rows_in
from autograder.intake.portable import folded
from autograder.scores.names import fold, spellings
from hangman_lib.reporting.display import one_line

LOGINS = ("plain", "blackboard")  # systems whose key is a user name. Canvas's is a lasting number


class People:
    """A person goes by the first of their ids. Ids that differ only in case, or that share a login, are joined."""

    def __init__(self, course: Course) -> None:
        self.decisions, self._names = Decisions.load(course), _names_in_gradebook(course)
        self._work, self._persons = defaultdict[str, set[str]](set), defaultdict[str, list[Person]](list)
        for folder in course.root.glob("submitted/*/*/"):
            if can_be_an_id(folder.parent.name) and not folder.name.startswith("."):
                self._work[course.student_called(folder.parent.name)].add(folder.name)
        for student, person in (pair for roster in all_rosters(course).values() for pair in roster.items()):
            self._persons[student].append(person)
        known = sorted({*self._names, *self._work, *self._persons})
        self._ids = {student: [student] for student in known}
        for first, *others in self.decisions.merged:
            for other in others:
                self._join(first, other)
        for alike in _sharing((login, each) for each in known for login in self._logins(each)):
            for one, other in combinations(sorted(alike, key=lambda each: (len(each), each)), 2):
                if self._could_be_one(one, other):
                    self._join(one, other)
        self._by_id = _index((each, self.main(id_)) for id_ in self._ids for each in self._keys(id_))
        self._by_name = _index((each, self.main(id_)) for id_ in known for each in self._spellings(id_))

    def main(self, student: str) -> str:
        return self.ids(student)[0]

    def ids(self, student: str) -> list[str]:
        return self._ids.get(student, [student])

    def persons(self, student: str) -> list[Person]:
        """Return what downloads have said of them."""
        return [person for each in self.ids(student) for person in self._persons.get(each, ())]

    def is_dropped(self, student: str) -> bool:
        return not set(self.ids(student)).isdisjoint(self.decisions.dropped)

    def find(self, *texts: str) -> str | None:
        """Return the one person who has one of these as an id, a login or a key, or else as a name."""
        exact = ({self.main(each)} for each in texts if each in self._ids)
        by_id = (self._by_id.get(folded(each), set()) for each in texts)
        by_name = (self._by_name.get(fold(min(spellings(each), default="")), set()) for each in texts)
        return next((min(found) for way in (exact, by_id, by_name) for found in way if len(found) == 1), None)

    def called(self, text: str) -> str:
        """Return the id that the instructor means, or say why none fits."""
        if found := (text if text in self._ids else self.find(text)):
            return found
        close = get_close_matches(text, self._ids, 3) or [each for each in self._ids if fold(text) in fold(each)][:3]
        advice = f"Did you mean {' or '.join(close)}?" if close else "`hangman-course export --all` lists the ids."
        raise CourseError(one_line(f"No one student is called {text}. {advice}"))

    def perhaps_one(self) -> Iterator[list[str]]:
        """Yield each set of ids that may be one person's: those of one name, who never both hand in the same work."""
        by_name = (each for each in self._by_name.values() if len(each) > 1)
        sets = {tuple(each) for each in map(self._unsettled, by_name) if each}
        by_login = _sharing((login, self.main(each)) for each in self._ids for login in self._logins(each))
        sets |= {pair for each in by_login for pair in combinations(sorted(each), 2) if not self._are_apart(*pair)}
        return (list(each) for each in sorted(sets) if not all(map(self.is_dropped, each)))

    def _unsettled(self, alike: Iterable[str]) -> list[str]:
        pairs = combinations((each for each in alike if not self.is_dropped(each)), 2)
        open_pairs = (pair for pair in pairs if self._could_be_one(*pair) and not self._have_two_keys(*pair))
        return sorted({each for pair in open_pairs for each in pair})

    def _could_be_one(self, one: str, other: str) -> bool:
        ones, others = ({name for each in self.ids(id_) for name in self._work.get(each, ())} for id_ in (one, other))
        return self.main(one) != self.main(other) and ones.isdisjoint(others) and not self._are_apart(one, other)

    def _are_apart(self, one: str, other: str) -> bool:
        return any(set(map(self.main, pair)) == {self.main(one), self.main(other)} for pair in self.decisions.apart)

    def _have_two_keys(self, one: str, other: str) -> bool:
        """True where one system, whose keys last, knows them as two."""
        ones, others = ({each.system for each in self.persons(id_)} for id_ in (one, other))
        return bool(ones & others - {"moodle", "plain"})

    def _join(self, one: str, other: str) -> None:
        both = list(dict.fromkeys([*self.ids(one), *self.ids(other)]))
        self._ids |= dict.fromkeys(both, both)

    def _logins(self, student: str) -> set[str]:
        keys = (each.key for each in self._persons.get(student, ()) if each.system in LOGINS)
        return set(map(folded, [student, *keys]))

    def _keys(self, student: str) -> set[str]:
        return self._logins(student) | {each.key for each in self._persons.get(student, ()) if each.system == "canvas"}

    def _spellings(self, student: str) -> set[str]:
        """A name may start with the family name. With no name, an id such as Ann_Lee stands for one."""
        names = {self._names.get(student, ""), *(each.name for each in self._persons.get(student, ()))} - {"", student}
        is_a_name = not re.search(r"\d", student)
        return {fold(each) for name in names or [student] * is_a_name for each in spellings(name)}


def _index(pairs: Iterable[tuple[str, str]]) -> dict[str, set[str]]:
    index = defaultdict(set)
    for mark, student in pairs:
        index[mark].add(student)
    return dict(index)


def _sharing(pairs: Iterable[tuple[str, str]]) -> list[set[str]]:
    return [students for _, students in sorted(_index(pairs).items()) if len(students) > 1]


def _names_in_gradebook(course: Course) -> dict[str, str]:
    rows = rows_in(course.gradebook, "select id, coalesce(first_name, ''), coalesce(last_name, '') from student")
    return {student: last if first.startswith("(") else f"{first} {last}".strip() for student, first, last in rows}
