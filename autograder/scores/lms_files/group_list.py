"""Reads who is in which group: from a plain list, Canvas's list of a group set, or Moodle's worksheet."""

import re

from autograder.course.decisions import Member
from autograder.course.errors import CourseError
from autograder.course.roster import Roster
from autograder.scores.lms_files.layout import ID_HEADER, Layout, name_columns
from autograder.scores.lms_files.rows import Row
from autograder.scores.lms_files.sheet import TOP, read_sheet
from autograder.scores.names import plain_name

GROUP_HEADER = re.compile(r"(groups?|teams?|grupos?|equipo|gruppe|groupe)(name|number|no)?")
OTHER_IDS = ("canvasuserid", "identifier", "participant", "estudiante", "member")
NO_GROUP = ("", "-", "default group")


def members_in(data: bytes) -> list[Member]:
    rows = [row for row in read_sheet(data, "list of groups").rows if row.width]
    header = next((row for row in rows[:TOP] if row.width > 1 and group_column(row) is not None), None)
    if header:
        labels = _labels(header)
        group, body = group_column(header) or 0, [row for row in rows if row.number > header.number]
        ids = [column for column, label in enumerate(labels) if ID_HEADER.fullmatch(label) or label in OTHER_IDS]
        ids.sort(key=lambda column: labels[column] == "identifier")  # Moodle's holds for one assignment only
        names = name_columns("plain", labels, ids) or ([] if ids else [int(group == 0)])
    elif rows and max(row.width for row in rows) == 2:
        group, body, ids, names = 1, rows, [], [0]
    else:
        raise CourseError('The list of groups needs a column of students, and one that is headed "group".')
    members: dict[tuple[str, ...], Member] = {}
    for row in (
        row for row in body if row[group].casefold() not in NO_GROUP and row.cells != (header and header.cells)
    ):
        member = Member(
            row[group], " ".join(filter(None, (row[each] for each in names))), [row[e] for e in ids if row[e]]
        )
        if not (member.name or member.ids):
            raise CourseError(f"Row {row.number} of the list of groups has a group and no student.")
        if (earlier := members.setdefault((member.name, *member.ids), member)).group != member.group:
            who = member.name or member.ids[0]
            raise CourseError(f"Row {row.number} puts {who} in {member.group}, and an earlier one in {earlier.group}.")
    return list(members.values())


def teams_in(layout: Layout, data: bytes, roster: Roster) -> list[Member]:
    """Return the groups of a Moodle worksheet, if work was handed in under their names. Others are only classes."""
    if layout.system != "moodle" or (column := group_column(layout.header)) is None:
        return []
    filed = {plain_name(person.name) for person in roster.values() if person.system == "moodle"} - {""}
    return members_in(data) if filed & {plain_name(row[column]) for row in layout.students} else []


def group_column(header: Row) -> int | None:
    return next((column for column, label in enumerate(_labels(header)) if GROUP_HEADER.fullmatch(label)), None)


def _labels(header: Row) -> list[str]:
    return list(map(plain_name, header.cells))
