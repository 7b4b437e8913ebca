"""A submission with many answers to one task."""

from hangman_lib.judging.judge import MOST_VERSIONS, best_answer
from hangman_lib.source.code import codes_of
from hangman_lib.source.code_file import CodeFile
from tests.judging.authored import function_task, own_assignment


def test_marks_that_are_lost_get_a_doubt_if_a_version_was_not_judged():
    assignment = own_assignment(function_task("def double(n): return 2 * n", "[(1,), (2,)]"))
    files = [CodeFile(f"{n}.py", (f"def double(n): return n + {n + 5}",)) for n in range(MOST_VERSIONS + 1)]
    doubts = [best_answer(assignment, assignment.tasks[0], codes_of(each)).report.doubt for each in (files[1:], files)]
    assert doubts == ["", "There are 9 versions of this answer, and only 8 were judged."]
