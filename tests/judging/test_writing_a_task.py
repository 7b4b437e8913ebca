"""Builds the examples in docs/writing-a-task.md."""

import re

from tests.helpers import ROOT, run

PAGE = (ROOT / "docs" / "writing-a-task.md").read_text(encoding="utf-8")


def test_the_pages_examples_build(course):
    (course / "assignments/page").mkdir(parents=True)
    for number, example in enumerate(re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL), 1):
        (course / f"assignments/page/{number}.py").write_text(example, encoding="utf-8")
    assert "Built page: 3 notebooks, 4 points." in run("hangman-course", "build", "page", cwd=course).stdout
