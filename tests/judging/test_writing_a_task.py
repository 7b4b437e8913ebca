"""Runs the worked example in docs/writing-a-task.md."""

import re
import runpy

from autograder.lessons import answer_source
from hangman_lib.judging.task import Assignment
from hangman_lib.judging.work import best_answer, codes_of
from hangman_lib.running.files import CodeFile
from tests.helpers import ROOT

PAGE = (ROOT / "docs" / "writing-a-task.md").read_text(encoding="utf-8")


def test_the_worked_example_is_built_and_judged(tmp_path):
    (tmp_path / "task.py").write_text("\n".join(re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)))
    task = runpy.run_path(tmp_path / "task.py")["task"]
    assignment = Assignment("example", "Example", lambda: [task])

    def report(*cells):
        return best_answer(assignment, task, codes_of([CodeFile("lesson.ipynb", cells)])).report

    solved, blank = ([answer_source(task, solved)] for solved in (True, False))
    assert report(*solved).passed
    assert not report(*blank).attempted
    finding = report("def count_vowels(word): return sum(vowel in word for vowel in 'aeiou')").failures[0].finding
    assert (finding.example.call, finding.diagnosis) == ("count_vowels('aa')", task.mistakes[0].message)
