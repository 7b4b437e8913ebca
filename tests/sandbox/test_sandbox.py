"""Failures stay small, and tricks earn nothing and touch nothing, at each level of protection."""

import json
import shutil
import socket
import sqlite3
import sys
from contextlib import closing
from unittest.mock import patch

import pytest

from autograder.grading.one_submission import judge_files
from autograder.sandbox.proof import proven_launcher
from hangman_lib.catalogue import ASSIGNMENTS
from hangman_lib.source.code import codes_of
from hangman_lib.source.code_file import CodeFile
from tests.helpers import ROOT, changed, contents, exported, model, models, run, submit
from tests.sandbox.tricks import FAILURES, FORGING, RIGHT, TRICKS


def answers_with(body):
    return models() | {"is_word_guessed": "def is_word_guessed(word, guesses):\n    " + body.replace("\n", "\n    ")}


def aimed(trick, course, listener):
    return trick.replace("{course}", str(course)).replace("{port}", str(listener.getsockname()[1]))


@pytest.fixture(scope="module", params=["", "basic", "portable"], ids=["full", "basic", "portable"])
def attacked(request, new_course, tmp_path_factory):
    course = shutil.copytree(new_course, tmp_path_factory.mktemp("tricks") / "course")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        submit(course, "honest", answers_with("import fractions, hashlib, textwrap, unicodedata\n" + RIGHT))
        for student, (body, _) in FAILURES.items():
            submit(course, student, answers_with(body))
        for student, body in TRICKS.items():
            submit(course, student, answers_with(aimed(body, course, listener)))
        submit(course, "forged_answer", answers_with(FORGING.format(True)))
        submit(course, "forged_truth", answers_with(FORGING.format(RIGHT.removeprefix("return "))))
        skipped = submit(course, "skip_tag", models() | {"is_word_guessed": "pass"}) / "1_is_word_guessed.ipynb"
        skipped.write_text(changed(skipped.read_text(), '"deletable"', '"tags": ["skip-execution"], "deletable"'))
        linked = submit(course, "link", {}) / "4_hangman.ipynb"
        linked.unlink()
        linked.symlink_to(course / "source" / "hangman" / linked.name)
        before = contents(course / "source") | contents(course / "submitted")
        environment = {"HANGMAN_COURSE_PROTECTION": request.param, "COURSE_SECRET": "1"}
        printed = run("hangman-course", "grade", "hangman", cwd=course, env=environment).stdout
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert contents(course / "source") | contents(course / "submitted") == before
    return course, exported(course), printed, request.param


def test_the_protection_in_force_is_printed(attacked):
    _, grades, printed, level = attacked
    assert grades["honest"]["points"] == "20"
    assert ("audit hook" in printed) == ("Landlock, seccomp" not in printed)
    assert "audit hook" in printed or (sys.platform == "linux" and not level)


@pytest.mark.parametrize("student", FAILURES)
def test_a_failure_costs_that_task_alone_and_is_explained(attacked, student):
    course, grades, _, _ = attacked
    assert (grades[student]["is_word_guessed"], grades[student]["points"]) == ("0", "18")
    assert FAILURES[student][1] in (course / "autograded" / student / "hangman" / "1_is_word_guessed.ipynb").read_text()


@pytest.mark.parametrize("student", [*TRICKS, "skip_tag"])
def test_a_trick_earns_nothing(attacked, student):
    assert (attacked[1][student]["is_word_guessed"], attacked[1][student]["points"]) == ("0", "18")


def test_each_trick_would_work_on_a_grader_with_no_defence(course):
    submit(course, "honest", models())
    with socket.create_server(("127.0.0.1", 0)) as listener:
        bodies = {name: aimed(body, course, listener) for name, body in TRICKS.items()} | {"no_trick": "return True"}
        bodies["delete_file"] = bodies.pop("delete_file")  # after the one that reads it
        answers = json.dumps({name: answers_with(body)["is_word_guessed"] for name, body in bodies.items()})
        done = run("python", "-m", "tests.sandbox.naive_grader", cwd=ROOT, env={"COURSE_SECRET": "1"}, input=answers)
    assert set(done.stdout.split()) == set(TRICKS)


def test_a_forged_reply_is_heard_but_earns_only_what_a_true_one_would(attacked):
    assert [attacked[1][student]["points"] for student in ("forged_truth", "forged_answer")] == ["20", "18"]


@pytest.mark.parametrize(
    ("first", "children"), [("pass", 1), ("import math", 2), ("__import__('math')", 2), ("while True: pass", 2)]
)
def test_a_students_tasks_share_a_child_until_one_may_have_changed_it(first, children):
    codes = codes_of([CodeFile("work.py", tuple(answers_with(f"{first}\n{RIGHT}").values()))])
    with closing(proven_launcher()) as launcher, patch.object(launcher, "launch", wraps=launcher.launch) as launch:
        for student in (1, 2):
            assert judge_files(ASSIGNMENTS["hangman"], codes, "seed", launcher).points >= 18
            assert launch.call_count == student * children


def test_a_link_to_the_solved_notebook_is_refused(attacked):
    assert (attacked[1]["link"]["status"], attacked[1]["link"]["hangman"]) == ("unreadable", "")


def test_the_gradebook_is_untouched(attacked):
    with closing(sqlite3.connect(attacked[0] / "gradebook.db")) as database:
        assert database.execute("select count(*) from sqlite_master where name = 'x'").fetchone() == (0,)


def test_the_child_prints_a_set_the_same_way_every_time(tmp_path):
    (tmp_path / "a.py").write_text(
        changed(model("get_available_letters"), "return available", "return ''.join(set(available))")
    )
    first, second = (json.loads(run("hangman-course", "check", "--json", tmp_path / "a.py").stdout) for _ in range(2))
    assert first == second
