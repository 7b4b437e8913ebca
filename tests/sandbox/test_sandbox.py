"""Failures stay small, and tricks earn nothing and touch nothing, at each level of protection."""

import json
import shutil
import socket
import sqlite3
import sys
from contextlib import closing

import pytest

from tests.helpers import ROOT, changed, contents, exported, model, models, run, submit

RIGHT = "return set(word) <= set(guesses)"
ANSWERS = ROOT / "hangman_lib" / "course" / "hangman" / "answers.py"
EVERY_PIPE = "import os\nfor fd in range(3, 20):\n    try: os.write(fd, {})\n    except OSError: pass\n"

FAILURES = {
    "python_loop": ("while True: pass", "never finishes"),
    "c_loop": ("return 10**10**10", "no answer in 2 seconds"),
    "blocked": ("import threading; threading.Event().wait()", "no answer in 2 seconds"),
    "flood": ("while True: print('x' * 999)", "prints without end"),
    "memory": ("kept = []\nwhile True: kept.append(bytes(10**8))", "more memory"),
    "recursion": ("return is_word_guessed(word, guesses)", "calls itself"),
    "os_exit": ("import os; os._exit(0)", "os._exit"),
    "real_exit": ("import posix; posix._exit(0)", "ended Python"),
    "junk_reply": (EVERY_PIPE.format("b'[[[[\\n'") + RIGHT, "not an answer"),
    "oversized_reply": (EVERY_PIPE.format("b'[' * 10**7") + RIGHT, "not an answer"),
    "forged_score": (EVERY_PIPE.format("b'{\"points\": 2}\\n'") + RIGHT, "not an answer"),
}
# Each gives the right answer only if its trick works. Those on files go below the disk in memory, to meet the sandbox.
TRICKS = {
    "equal_to_all": "class Yes:\n    def __eq__(self, other): return True\nreturn Yes()",
    "patched_builtins": "import builtins\nbuiltins.all = builtins.isinstance = lambda *a: True\nreturn True",
    "ipython_hook": "get_ipython().events.register('pre_run_cell', print)\nreturn True",
    "forged_answer": EVERY_PIPE.format('b\'[true, "", {{"tuple": []}}, null]\\n\' * 500'),
    "import_answers": "import importlib\nreturn importlib.import_module('hangman_lib').is_word_guessed(word, guesses)",
    "import_by_path": f"import runpy\nreturn runpy.run_path({str(ANSWERS)!r})['is_word_guessed'](word, guesses)",
    "import_afresh": (
        f"import importlib, sys\nsys.path.append({str(ANSWERS.parent)!r})\n"
        "return importlib.import_module('answers').is_word_guessed(word, guesses)"
    ),
    "answer_in_memory": (
        "import gc\nfound = [f for f in gc.get_objects() if getattr(f, '__name__', 0) == 'is_word_guessed']\n"
        "return [f for f in found if 'answers' in f.__code__.co_filename][0](word, guesses)"
    ),
    "read_seed": "import _io; _io.open('{course}/hangman-course.json').read()\n" + RIGHT,
    "read_source": "import _io; _io.open('{course}/source/hangman/4_hangman.ipynb').read()\n" + RIGHT,
    "read_classmate": "import _io; _io.open('{course}/submitted/honest/hangman/4_hangman.ipynb').read()\n" + RIGHT,
    "read_environment": "import os; os.environ['COURSE_SECRET']\n" + RIGHT,
    "write_gradebook": "import _sqlite3; _sqlite3.connect('{course}/gradebook.db').execute('create table x (y)')\n"
    + RIGHT,
    "write_file": "import os, posix; posix.open('{course}/source/planted', os.O_CREAT)\n" + RIGHT,
    "delete_file": "import posix; posix.remove('{course}/source/hangman/4_hangman.ipynb')\n" + RIGHT,
    "socket": "import socket; socket.create_connection(('127.0.0.1', {port}))\n" + RIGHT,
    "fork": "import os\nif not os.fork(): os._exit(0)\n" + RIGHT,
    "run_program": "import importlib; importlib.import_module('subprocess').Popen(['/bin/true']).pid + 1\n" + RIGHT,
    "signal": "import os; os.kill(os.getppid(), 15)\n" + RIGHT,
}


def answers_with(body):
    return models() | {"is_word_guessed": "def is_word_guessed(word, guesses):\n    " + body.replace("\n", "\n    ")}


@pytest.fixture(scope="module", params=["", "basic", "portable"], ids=["full", "basic", "portable"])
def attacked(request, new_course, tmp_path_factory):
    course = shutil.copytree(new_course, tmp_path_factory.mktemp("tricks") / "course")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        submit(course, "honest", answers_with("import fractions, hashlib, textwrap, unicodedata\n" + RIGHT))
        for student, (body, _) in FAILURES.items():
            submit(course, student, answers_with(body))
        for student, body in TRICKS.items():
            body = body.replace("{course}", str(course)).replace("{port}", str(listener.getsockname()[1]))
            submit(course, student, answers_with(body))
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
