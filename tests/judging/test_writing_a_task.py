"""Runs the worked example in docs/writing-a-task.md."""

import re
import runpy

from autograder import lessons
from hangman_lib.judging.task import Assignment
from hangman_lib.judging.work import best_answer, codes_of
from hangman_lib.running.files import CodeFile
from hangman_lib.tasks import ASSIGNMENTS
from tests.helpers import ROOT

PAGE = (ROOT / "docs" / "writing-a-task.md").read_text(encoding="utf-8")


def test_the_worked_example_is_built_and_judged(tmp_path, monkeypatch):
    (tmp_path / "task.py").write_text("\n".join(re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)))
    (tmp_path / "lesson.md").write_text(re.search(r"````markdown\n(.*?)````", PAGE, re.DOTALL)[1])
    task = runpy.run_path(tmp_path / "task.py")["task"]
    assignment = Assignment("example", "Example", lambda: [task])
    monkeypatch.setitem(ASSIGNMENTS, "example", assignment)

    def report(*cells):
        return best_answer(assignment, task, codes_of([CodeFile("lesson.ipynb", cells)])).report

    solved, blank = (
        [cell.source for cell in lessons.build(tmp_path / "lesson.md", seed).cells] for seed in ("x", None)
    )
    assert report(*solved).passed
    assert not report(*blank).attempted
    finding = report("def count_vowels(word): return sum(vowel in word for vowel in 'aeiou')").failures[0].finding
    assert (finding.example.call, finding.diagnosis) == ("count_vowels('aa')", task.mistakes[0].message)
