"""Puts marks that were given by hand back into a gradebook that has been made anew."""

import sys
from collections.abc import Iterable
from typing import Any

from autograder.course.folder import Course
from autograder.course.hand_marks import FILE, Entry, load_marks, save_marks
from hangman_lib.wording import counted


class Restorer:
    def __init__(self, course: Course, assignment: Any) -> None:
        """`assignment` is the gradebook's row."""
        self._course, self._assignment = course, assignment
        entries = load_marks(course.root).get(assignment.name, {})
        self.waiting = {student: entry for student, entry in entries.items() if entry["row"] != assignment.id}
        self._restored: dict[str, Entry] = {}

    def restore(self, submissions: Iterable[Any]) -> None:
        """Fill in what nobody has entered again since. The caller commits."""
        cells = {
            cell.id: cell
            for each in self._assignment.notebooks
            for cell in (*each.grade_cells, *each.solution_cells, *each.task_cells)
        }
        for submission in submissions:
            if not (entry := self.waiting.pop(submission.student_id, None)):
                continue
            self._restored[submission.student_id] = entry
            for table, by_hand in (("grade", "manual_score"), ("comment", "manual_comment")):
                rows = [row for notebook in submission.notebooks for row in getattr(notebook, f"{table}s")]
                for notebook, name, values in entry.get(table, ()):
                    named = [row for row in rows if cells[row.cell_id].name == name]
                    named.sort(key=lambda row: cells[row.cell_id].notebook.name != notebook)
                    for column, value in values.items() if named and getattr(named[0], by_hand) is None else ():
                        if column != "auto_score" or named[0].auto_score is None:
                            setattr(named[0], column, value)

    def finish(self) -> None:
        """Once it is committed, say what was restored, and let the copy follow this gradebook."""
        if self._restored:
            marks, as_of = load_marks(self._course.root), max(entry["as_of"] for entry in self._restored.values())
            for student in self._restored:
                marks[self._assignment.name][student]["row"] = self._assignment.id
            save_marks(self._course.root, marks)
            whose = counted(len(self._restored), "student")
            done = f"the marks and comments given by hand to {whose} were restored from {FILE}, as of {as_of}"
            print(f"The gradebook is a new one, so {done}. Enter any later ones again.", file=sys.stderr)
