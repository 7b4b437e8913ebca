"""The manual's example tasks work as they are written."""

import re

from tests.helpers import ROOT
from tests.publishing.editing import told


def test_each_example_in_the_guide_builds(course):
    guide = (ROOT / "docs/writing-a-task.md").read_text(encoding="utf-8")
    examples = re.findall(r"(?s)```python\n(# %%.*?)```", guide)
    (course / "assignments/guide").mkdir(parents=True)
    for number, text in enumerate(examples):
        (course / f"assignments/guide/{number}.py").write_text(text, encoding="utf-8")
    assert told(course, "build", "guide").count("is proved") == len(examples) == 8
