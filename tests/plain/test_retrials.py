"""A real kernel is asked about each distinct error once, and never takes away what our shell forgives."""

import json
import sys

from autograder.course.storage import write_atomically
from tests.helpers import graded, run
from tests.plain.courses import PS1, RIGHT, hand_in, write


def retrials(root, assignment="ps1"):
    records = (json.loads(path.read_bytes()) for path in sorted(root.glob(f"results/{assignment}/*.json")))
    return {record["student"]: record["retrial"] for record in records if record["retrial"]}


def test_one_student_is_tried_for_each_distinct_error_and_none_on_a_second_run(adopted):
    answers = {
        "blank": {},
        "crash": RIGHT | {"half": "def half(n): return m"},
        "syntax": RIGHT | {"half": "def half(n) return"},
        "wrong": RIGHT | {"half": "half = abs"},
        "unharmed": RIGHT | {"why": "So."},
    }
    for name, answer in answers.items():
        for number in (1, 2, 3):
            hand_in(adopted, f"{name}{number}", {id_: "\n" * number + text for id_, text in answer.items()})
    assert "real kernel" not in run("hangman-course", "grade", "ps1", cwd=adopted).stdout
    assert retrials(adopted) == dict.fromkeys(["blank1", "crash1", "syntax1"], "agreed")
    written = {path: path.stat().st_mtime_ns for path in adopted.glob("results/ps1/*.json")}
    run("hangman-course", "grade", "ps1", cwd=adopted)
    assert written == {path: path.stat().st_mtime_ns for path in written}


def test_a_real_kernel_runs_shell_lines_and_outlives_exit(adopted):
    line = "!echo {1 + 1} > two\nassert int(open('two').read()) == 2"
    square = f"get_ipython().kernel.session\n{line}\n{RIGHT['square']}\nexit()"
    hand_in(adopted, "ada", {"square": square, "half": f"import time\ntime.sleep(1)\n{RIGHT['half']}"})
    assert graded(adopted, assignment="ps1")["ada"]["points"] == "6"
    assert retrials(adopted) == {"ada": "graded"}


def test_a_kernel_that_does_not_start_is_said_and_costs_nothing(adopted, tmp_path, monkeypatch):
    spec = {"argv": [sys.executable, "-m", "no_such_kernel"], "display_name": "Broken", "language": "python"}
    write_atomically(tmp_path / "jupyter/kernels/broken/kernel.json", json.dumps(spec))
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path / "jupyter"))
    write(adopted / "source/ps3/a.ipynb", PS1, kernel="broken")
    run("hangman-course", "build", "ps3", cwd=adopted)
    hand_in(adopted, "ada", {"square": RIGHT["square"]}, "ps3")
    assert "kernel did not start" in run("hangman-course", "grade", "ps3", cwd=adopted).stdout
    assert graded(adopted, assignment="ps3")["ada"]["points"] == "5"
