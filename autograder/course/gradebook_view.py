"""Keeps the gradebook's marks by hand a view of their log: what was entered there is logged, and the rest put back.

Triggers in the gradebook stamp each change with its time, whichever program makes it. An older copy carries older
stamps, which is how it is told from a mark that somebody has changed back or cleared.

This is plain SQL, since every command runs it, and nbgrader takes seconds to load.
"""

import json
import sqlite3
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from autograder.course import hand_marks
from autograder.course.hand_marks import COMMENT, EARLIER_ANSWER, EXTRA_CREDIT, FILE, FIRST_FILE, SCORE, Event
from hangman_lib.reporting.display import one_line
from hangman_lib.source.replies import task_called
from hangman_lib.wording import counted

NOTE_TO_STAFF = "Please look at this answer"
LONG_AGO = "1970-01-01T00:00:00.000Z"
MOST_NAMED = 10
# Each part's table, and its value in SQL. Formgrader clears extra credit with 0, and a comment with "".
COLUMNS = {
    SCORE: ("grade", "{}.manual_score"),
    EXTRA_CREDIT: ("grade", "nullif({}.extra_credit, 0)"),
    COMMENT: ("comment", "nullif({}.manual_comment, '')"),
}
STAMPS = "create table if not exists hangman_stamp (row_id, part, at, marker, primary key (row_id, part))"
TRIGGER = """
    create trigger if not exists hangman_stamp_{part} after update on {table} when {is_changed} begin
        insert into hangman_stamp values (new.id, '{part}', strftime('%Y-%m-%dT%H:%M:%fZ', 'now'), null)
        on conflict (row_id, part) do update
        set at = max(excluded.at, strftime('%Y-%m-%dT%H:%M:%fZ', at, '+0.001 seconds')), marker = null;
    end"""
ROWS = """
    select assignment.name, submitted_assignment.student_id, notebook.name, base_cell.name, '{part}', {value}, given.id,
        stamp.at, stamp.marker, coalesce(grade_cells.max_score, task_cells.max_score), {is_flagged}
    from {table} given
    left join hangman_stamp stamp on stamp.row_id = given.id and stamp.part = '{part}'
    join base_cell on base_cell.id = given.cell_id
    left join grade_cells on grade_cells.id = given.cell_id
    left join task_cells on task_cells.id = given.cell_id
    join submitted_notebook on submitted_notebook.id = given.notebook_id
    join submitted_assignment on submitted_assignment.id = submitted_notebook.assignment_id
    join notebook on notebook.id = submitted_notebook.notebook_id
    join assignment on assignment.id = submitted_assignment.assignment_id
    where {condition}"""
FLAGGED = "needs_manual_grade and coalesce(manual_score, auto_score) is not null"  # to be looked at again
Answers = Callable[[str, str], dict[str, str]]  # given an assignment and a student


class Row(NamedTuple):
    """One part of a cell's mark, as the gradebook has it. `at` and `by` are from its stamp."""

    assignment: str
    student: str
    notebook: str
    cell: str
    part: str
    value: float | str | None
    id: str
    at: str | None
    by: str | None
    out_of: float | None
    is_flagged: bool

    @property
    def mark(self) -> tuple[str, ...]:
        return self.assignment, self.student, self.notebook, self.cell, self.part


def follow_log(gradebook: Path, seconds_to_wait: float, by: str = "Formgrader") -> list[Event]:
    """Bring the gradebook and the log beside it into agreement. Return the events that changed the gradebook."""
    root = gradebook.parent
    answers = cache(partial(_answers, root))
    hand_marks.append(root, hand_marks.first_format_events(root))
    (root / FIRST_FILE).unlink(missing_ok=True)
    if not gradebook.is_file():
        return []
    with closing(sqlite3.connect(gradebook, timeout=seconds_to_wait)) as database, database:
        database.execute("begin immediate")
        if not database.execute("select 1 from sqlite_master where name = 'task_cells'").fetchone():
            return []  # it is empty, or waits for `nbgrader db upgrade`
        _watch(database)
        entries = hand_marks.read(root / FILE)
        rows = _rows(database, "{value} is not null or stamp.at is not null")
        noticed = list(_noticed(database, rows, entries, answers, by))
        hand_marks.append(root, noticed)
        events = hand_marks.history([*entries, *noticed])
        return [event for row, event in _behind(database, root, events) if _put_back(database, row, event, answers)]


def tell_restored(events: Sequence[Event]) -> None:
    if names := sorted({one_line(f"{each.student} ({each.assignment})") for each in events}):
        more = f" and {len(names) - MOST_NAMED} more" * (len(names) > MOST_NAMED)
        changes, whose = counted(len(events), "change"), ", ".join(names[:MOST_NAMED]) + more
        print(f"The gradebook lacked {changes} made by hand, now restored from {FILE}: {whose}.", file=sys.stderr)


def _watch(database: sqlite3.Connection) -> None:
    database.execute(STAMPS)
    for part, (table, value) in COLUMNS.items():
        is_changed = f"{value.format('old')} is not {value.format('new')}"
        if table == "grade":  # Formgrader's Resolve button gives the same mark to a newer answer
            is_changed += f" or (old.needs_manual_grade > new.needs_manual_grade and {value.format('new')} is not null)"
        database.execute(TRIGGER.format(part=part, table=table, is_changed=is_changed))
    # Earlier releases left their notes where nbgrader's feedback shows them. See `_leave_comment` in gradebook.py.
    hide = "update comment set manual_comment = '' where manual_comment is null and auto_comment like ?"
    database.execute(hide, [f"{NOTE_TO_STAFF}%"])


def _rows(database: sqlite3.Connection, condition: str, *parameters: str) -> list[Row]:
    rows: list[Row] = []
    for part, (table, template) in COLUMNS.items():
        value, is_flagged = template.format("given"), FLAGGED if table == "grade" else "0"
        where = condition.format(value=value)
        query = ROWS.format(part=part, table=table, value=value, is_flagged=is_flagged, condition=where)
        rows += map(Row._make, database.execute(query, parameters))
    return rows


def _noticed(
    database: sqlite3.Connection, rows: list[Row], entries: list[hand_marks.Entry], answers: Answers, by: str
) -> Iterator[Event]:
    """Yield an event for each of the gradebook's marks that the log lacks."""
    earlier = defaultdict[tuple[str, ...], list[Event]](list)
    for event in hand_marks.history(entries):
        earlier[event.mark].append(event)
    for row in rows:
        if not (at := row.at):
            _stamp(database, row, at := _time_of_unstamped(row, earlier[row.mark]), None)
        if all((each.at, each.value) != (at, row.value) for each in earlier[row.mark]):
            answer = EARLIER_ANSWER if row.is_flagged else _answer(row, answers)
            yield Event(*row[:6], row.by or by, at, answer, row.out_of, row.id)


def _time_of_unstamped(row: Row, earlier: list[Event]) -> str:
    """A mark from before the triggers is news, unless the log shows that this is an older copy of the gradebook."""
    if any(each.row == row.id for each in earlier) or row.value in [each.value for each in earlier[:-1]]:
        return LONG_AGO
    return hand_marks.now(after=earlier[-1].at if earlier else "")


def _behind(database: sqlite3.Connection, root: Path, events: list[Event]) -> Iterator[tuple[Row, Event]]:
    """Yield each row that does not show the latest event on its mark, with that event."""
    latest = {event.mark: event for event in events}
    shown = {(row.mark, row.at, row.value) for row in _rows(database, "stamp.at is not null")}
    waiting = {mark: event for mark, event in latest.items() if (mark, event.at, event.value) not in shown}
    for assignment in sorted({event.assignment for event in waiting.values()}):
        rows = _rows(database, "assignment.name = ?", assignment)
        namesakes = Counter(map(_without_notebook, rows))
        # A task keeps its name when its lesson gets another. In plain notebooks, cells often share names.
        is_plain = not (root / "builds" / f"{assignment}.json").exists()
        anywhere = {} if is_plain else {_without_notebook(event): event for event in events}
        for row in rows:
            is_unique = namesakes[_without_notebook(row)] == 1
            event = (is_unique and anywhere.get(_without_notebook(row))) or latest.get(row.mark)
            if event and (event.at, event.value) != (row.at, row.value):
                yield row, event


def _without_notebook(each: Row | Event) -> tuple[str, ...]:
    return each.assignment, each.student, each.cell, each.part


def _put_back(database: sqlite3.Connection, row: Row, event: Event, answers: Answers) -> bool:
    """Return whether the row's value changed. A score is flagged if its answer or points have changed since."""
    if row.part == COMMENT:
        database.execute("update comment set manual_comment = ? where id = ?", [event.value or "", row.id])
    else:
        is_outdated = event.answer not in ("", _answer(row, answers) or event.answer)
        is_outdated |= event.answer == EARLIER_ANSWER or event.out_of not in (None, row.out_of)
        database.execute(f"update grade set {row.part} = ? where id = ?", [event.value, row.id])
        stamps = database.execute("select * from hangman_stamp where row_id = ?", [row.id]).fetchall()
        flag = "update grade set needs_manual_grade = ? or coalesce(manual_score, auto_score) is null where id = ?"
        database.execute(flag, [is_outdated and event.value is not None, row.id])
        # To the triggers that looked like Resolve, but nobody has marked anything.
        database.execute("delete from hangman_stamp where row_id = ?", [row.id])
        database.executemany("insert into hangman_stamp values (?, ?, ?, ?)", stamps)
    _stamp(database, row, event.at, event.by)
    return row.value != event.value


def _stamp(database: sqlite3.Connection, row: Row, at: str, by: str | None) -> None:
    database.execute("insert or replace into hangman_stamp values (?, ?, ?, ?)", [row.id, row.part, at, by])


def _answer(row: Row, answers: Answers) -> str:
    return answers(row.assignment, row.student).get(task_called(row.cell).removesuffix("_answer"), "")


def _answers(root: Path, assignment: str, student: str) -> dict[str, str]:
    """Return the digests of a student's graded answers. A plain notebook's test is known by the points that it gave."""
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        record = json.loads((root / "results" / assignment / f"{student}.json").read_bytes())
        points = {name: f"{task['points']} points" for name, task in record["tasks"].items()}
        return {**points, **record.get("replies", {})}
    return {}
