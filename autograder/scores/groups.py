"""Who works with whom on an assignment, by the instructor's list and by the download."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from autograder.course.decisions import Member
from autograder.course.roster import Roster
from autograder.scores.names import fold, plain_name
from autograder.scores.people import People


class Groups:
    """`members` are by main id. `teams` are the ids under which Moodle files a group's work, and are nobody's."""

    def __init__(self, listed: Sequence[Member], roster: Roster, people: People) -> None:
        self._people = people
        self.members = {
            people.main(student): Member(person.group, person.name, [])
            for student, person in roster.items()
            if person.group
        }
        self.members |= dict(zip(ids_of(listed, people), listed, strict=True))
        names = {plain_name(each.group): each.group for each in listed if plain_name(each.group)}
        # A download has a group's name in place of a student's. Canvas gives one member's number with it.
        filed = {student: person for student, person in roster.items() if plain_name(person.name) in names}
        filed = {student: person for student, person in filed.items() if people.main(student) not in self.members}
        self.members |= {people.main(s): Member(names[plain_name(each.name)], "", []) for s, each in filed.items()}
        self.teams = {student for student, person in filed.items() if person.system == "moodle"}
        self._by_group = defaultdict[str, list[str]](list)
        for student, member in self.members.items():
            self._by_group[group_key(member.group)].append(student)

    def name_of(self, student: str) -> str:
        """Return their group's name as its first member has it, or nothing."""
        first = self.with_partners(student)[0]
        return self.members[first].group if first in self.members else ""

    def with_partners(self, student: str) -> list[str]:
        """Return the main ids of all in their group, which is only their own if they have none."""
        member = self.members.get(main := self._people.main(student))
        return self._by_group[group_key(member.group)] if member else [main]


def group_key(name: str) -> str:
    """Capitals and spacing do not part two groups. Signs do, as in 1.1 and 11."""
    return " ".join(fold(name).split())


def ids_of(listed: Sequence[Member], people: People) -> list[str]:
    """Return each one's main id, or the list's own where they are new to the course. A shared name tells nothing."""
    bearers = Counter(plain_name(each.name) for each in listed)

    def id_of(member: Member) -> str:
        by_name = people.find(member.name) if bearers[plain_name(member.name)] == 1 else None
        has_a_number = any(map(str.isdecimal, member.ids))
        is_another = has_a_number and any(each.system == "canvas" for each in people.persons(by_name or ""))
        return people.find(*member.ids) or (None if is_another else by_name) or (member.ids or [member.name])[0]

    return list(map(id_of, listed))
