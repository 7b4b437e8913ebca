"""Whatever a file holds, it is graded or called unreadable, and junk beside an answer costs nothing."""

import json
from pathlib import PurePosixPath

from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.grading.formgrader_copy import graded_notebook
from autograder.intake.archives import Entry
from autograder.intake.recovery import notes_on
from autograder.intake.submission import Submission
from hangman_lib.judging.judge import best_answer
from hangman_lib.source.code import codes_of
from scripts.notebooks import usual_notebooks
from tests.helpers import find_task, judged, model

NAME = "1_is_word_guessed.ipynb"
RELEASED = json.loads(json.dumps(usual_notebooks()["hangman/1_is_word_guessed.ipynb"]))
RIGHT = model("is_word_guessed")
FRAGMENTS = [
    *("def f(", "def g():", "class C:", "if x:", "else:", "return", "pass", "x = ", "@f", "import os", "lambda: "),
    *("%time ", "%%bash", "!ls", "x?", '"""', "'", "(", ")", "[", "\\", "#", "é", "\x0c", "\u2028", "\ud800", "\0"),
    *("\n", "\n", "\n    ", "\r\n", "\t", " ", "if __name__ == '__main__':", "from . import *", "await x", "yield"),
]
junk = st.lists(st.sampled_from(FRAGMENTS), max_size=12).map("".join)
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | junk,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["nbgrader", "grade_id", "name"]), inner)
    ),
    max_leaves=5,
)
cell = st.fixed_dictionaries(
    {}, optional={"cell_type": st.just("code") | anything, "source": anything, "metadata": anything}
)
notebooks = st.fixed_dictionaries({"cells": st.lists(cell | anything, max_size=3)}, optional={"metadata": anything})


@st.composite
def damaged(draw):
    whole = json.dumps(RELEASED).encode()
    start = draw(st.integers(0, len(whole)))
    return whole[:start] + draw(st.binary(max_size=4)) + whole[start + draw(st.integers(0, 50)) :]


@settings(max_examples=300)
@given(st.binary(max_size=40) | damaged() | notebooks.map(lambda notebook: json.dumps(notebook).encode()))
def test_any_file_is_read_or_has_its_cause_named(data):
    submission = Submission()
    submission.add([Entry(PurePosixPath(NAME), len(data), lambda: data)], PurePosixPath())
    assert len(submission.files) + len(submission.unreadable) == 1
    answers = [best_answer(*find_task("is_word_guessed"), codes_of(submission.files))]
    assert all(note.endswith(".") for note in notes_on(submission, answers, {NAME: RELEASED}))
    assert len(json.loads(json.dumps(graded_notebook(NAME, RELEASED, answers, [], submission)))["cells"]) == len(
        RELEASED["cells"]
    )


@settings(max_examples=200)
@given(junk, junk)
def test_junk_in_other_cells_or_below_the_answer_costs_nothing(other_cell, below):
    assert judged("is_word_guessed", other_cell, f"{RIGHT}\nx = 1\n{below}", other_cell).passed
