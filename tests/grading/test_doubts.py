"""The grader's own trouble is never quietly a student's loss."""

import json
import os
import re
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress

import psutil
import pytest

from tests.helpers import BIN, as_script, changed, exported, model, models, run, submit

UNSTEERABLE = "left = 6\nwhile left:\n    if input('Letter? ') not in 'c' + 'a' + 't':\n        left -= 1"


def hand_in(course, student, **files):
    folder = course / "submitted" / student / "hangman"
    folder.mkdir(parents=True)
    for name, text in files.items():
        (folder / name.replace("_", ".")).write_text(text)


def test_a_doubt_is_told_to_both_and_stays_open_until_a_person_gives_a_score(course):
    hand_in(course, "odd", game_py=UNSTEERABLE)
    hand_in(
        course,
        "script",
        game_py="import json\nsecret_word = json.load(open('w.json'))['a']\n" + as_script("hangman"),
        w_json='{"a": "cat"}',
    )
    submit(course, "slow", models() | {"is_word_guessed": "def is_word_guessed(w, g):\n    while True: pass"})
    for _ in range(2):
        printed = run("hangman-course", "grade", "hangman", cwd=course).stdout
        assert "Look at hangman, whose marks may be too low: odd." in printed
        assert "Look at is_word_guessed, whose marks may be too low: slow." in printed
    assert re.search(r"3 +\d +0 +0 +1 ", printed)  # only `script` is taken as unchanged
    assert [row["points"] for row in exported(course).values()] == ["0", "13.5", "18"]
    assert "not in 'c' + 'a'" in (course / "autograded" / "odd" / "hangman" / "4_hangman.ipynb").read_text()
    feedback = course / "feedback_pages" / "hangman" / "odd.html"
    assert "asked to look" in feedback.read_text()
    run("hangman-course", "report", "hangman", cwd=course)
    assert "Marks that may be too low (2)" in (course / "hangman-report.html").read_text()
    with closing(sqlite3.connect(course / "gradebook.db")) as database, database:
        settle = "update grade set manual_score = 1, needs_manual_grade = 0 where needs_manual_grade"
        assert database.execute(settle).rowcount == 2
    assert "Look at" not in run("hangman-course", "grade", "hangman", cwd=course).stdout
    assert "asked to look" not in feedback.read_text()
    with closing(sqlite3.connect(course / "gradebook.db")) as database:
        assert database.execute("select count(*) from grade where needs_manual_grade").fetchone() == (0,)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no Ctrl-Z")
@pytest.mark.slow
def test_a_pause_costs_nobody_anything(course):
    busy = changed(model("hangman"), "guesses_left = 6", "guesses_left = 6 + 0 * len(str(sum(range(300_000))))")
    for student in "abcd":
        submit(course, student, models() | {"hangman": busy})
    with subprocess.Popen([BIN / "hangman-course", "grade", "hangman"], cwd=course, start_new_session=True) as grade:
        while not list(course.glob("results/hangman/*.json")) and grade.poll() is None:
            time.sleep(0.01)
        time.sleep(0.2)
        for stopped in ([], psutil.Process(grade.pid).children(recursive=True)):  # Ctrl-Z, and then a closed lid
            for sent, wait in ((signal.SIGSTOP, 3), (signal.SIGCONT, 0.05)):
                os.killpg(grade.pid, sent)
                for process in stopped:
                    with suppress(psutil.NoSuchProcess):
                        process.send_signal(sent)
                time.sleep(wait)
    assert {row["points"] for row in exported(course).values()} == {"20"}


@pytest.mark.skipif(sys.platform != "linux", reason="seccomp is Linux's")
def test_where_no_filter_can_be_loaded_the_grader_falls_back_and_says_so(course):
    refusing = (
        "import errno, os, sys, pyseccomp as s\n"
        "calls = s.SyscallFilter(s.ALLOW)\n"
        "calls.add_rule(s.ERRNO(errno.EINVAL), 'seccomp')\n"
        "calls.add_rule(s.ERRNO(errno.EINVAL), 'prctl', s.Arg(0, s.EQ, 22))\n"
        "calls.load()\n"
        "os.execv(sys.argv[1], sys.argv[1:])"
    )
    folder = submit(course, "ann", models())
    printed = run("python", "-c", refusing, BIN / "hangman-course", "grade", "hangman", cwd=course).stdout
    assert "Protection: basic" in printed
    assert "did not run under seccomp" in printed
    assert exported(course)["ann"]["points"] == "20"
    checked = run("python", "-c", refusing, BIN / "hangman-course", "check", "--json", folder / "4_hangman.ipynb")
    assert (json.loads(checked.stdout)["points"], "seccomp" in checked.stderr) == (14, True)
