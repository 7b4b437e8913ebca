"""No verdict, message or mend changes unnoticed."""

import sys

import pytest

from tests.helpers import ROOT, run
from tests.transcripts.recording import GROUPS, HERE


@pytest.mark.skipif(sys.version_info[:2] != (3, 11), reason="Python's own errors are worded as 3.11 has them")
@pytest.mark.parametrize("group", GROUPS)
def test_the_judge_says_what_is_stored(group, tmp_path):
    # A process of its own, since some programs print a set.
    run("python", "-m", "tests.transcripts.recording", tmp_path, group, cwd=ROOT, env={"PYTHONHASHSEED": "0"})
    now, stored = ((folder / f"{group}.txt").read_text(encoding="utf-8") for folder in (tmp_path, HERE))
    assert now.split("\n") == stored.split("\n")
