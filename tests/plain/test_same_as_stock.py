"""Every score of a plain assignment is the one that `nbgrader autograde` gives."""

import json
import shutil
import sys
from pathlib import Path

import nbformat
import pytest
from nbformat import v4

from autograder.course.storage import write_atomically, zipped
from tests.helpers import ROOT, run
from tests.plain.courses import PS1, RIGHT, cell, entered, hand_in, hidden, solution, stock_course, write

pytestmark = pytest.mark.slow

TESTS = {
    "partial": "print('so far')\n0.5 if total == 6 else 0",
    "not_a_number": "total == 7",
    "negative": "-1",
    "numpy_result": "np.float64(0.5)",
    "quiet": "0.25;",
    "arrays": "np.testing.assert_array_equal(np.arange(3) * total, [0, 6, 12])",
    "data": "assert open('data/rain.csv').read() == '1,2,3'",
    "module": "import helpers\nassert helpers.SIX == total",
    "writes": "open('out.txt', 'w').write('x')\nimport shutil, tempfile\nshutil.copy('out.txt', tempfile.mkdtemp())\nNone",
    "warns": "import warnings\nif total: warnings.warn('careful')",
    "logs": "import logging\nlogging.warning('careful')",
    "descriptor": "import os, time\nos.write(2, b'from C')\ntime.sleep(0.5)",
    "magics": "%time x = total\n%env NBGRADER_EXECUTION\n!echo oh >&2\nassert _exit_code == 0",
    "cell_magic": "%%capture seen\nprint(total)",
    "captured": "assert seen.stdout == '6\\n'",
    "bash": "%%bash\necho hello",
    "unknown_magic": "%nonsense",
    "plot": "lines = plt.plot([1, total])\nassert len(plt.gca().lines) == 1\nplt.show()",
    "figures_close": "assert not plt.get_fignums()",
    "widget": "import ipywidgets\n@ipywidgets.interact(n=3)\ndef show(n): raise ValueError(n)",
    "output_widget": "with ipywidgets.Output():\n    1 / 0",
    "after_widget": "1 / 0",
    "asks": "input('Name? ')",
    "mocks": "from unittest.mock import patch\nwith patch('builtins.input', lambda: 'x'): assert input() == 'x'",
    "awaits": "import asyncio\nawait asyncio.sleep(0)\nassert asyncio.get_running_loop()",
    "loop_runs": "asyncio.run(asyncio.sleep(0))",
    "kernel": "assert get_ipython().kernel and os.environ['NBGRADER_EXECUTION'] == 'autograde'",
    "source": "import inspect\ndef f(): return 1\nassert 'return' in inspect.getsource(f) and 'total' in ''.join(In)",
    "deep": "def down(n): return n and down(n - 1)\nassert not down(2500)",
    "unittest": "import unittest\nclass T(unittest.TestCase):\n    def test(self): pass\nunittest.main(argv=[''], exit=False)",
    "cleared": "import sys\nfrom IPython.display import clear_output\nprint('x', file=sys.stderr, flush=True)\nclear_output()",
    "exits": "sys.exit(0)",
    "processes": "import multiprocessing as m\nwith m.get_context('fork').Pool(2) as p: assert p.map(abs, [-1]) == [1]",
    "syntax": "assert (",
    "time_out": "while total == 6: pass",
    "deletes": "del total\n" + hidden("assert 'total' not in globals()"),
    "clears": "assert os.system('clear') == 0\nassert os.environ['PAGER'] == 'cat'",
    "quits": "quit('done')",
    "copies": "os.mkdir('kept')\nshutil.copy2('out.txt', 'kept')\nshutil.copytree('kept', 'again')\nos.rename('again/out.txt', 'moved.txt')\nos.truncate('moved.txt', 0)",
    "programs": "assert os.system('cp -a kept more && mv more/out.txt m.txt && ls -l && tar cf a.tar kept && sed -i s/x/y/ m.txt && touch m.txt') == 0",
    "stops": "import subprocess\ntry: subprocess.run(['sleep', '9'], timeout=0.1)\nexcept subprocess.TimeoutExpired: pass",
    "own_zip": "import zipfile\nassert zipfile.ZipFile('mine.zip').read('a.txt') == b'a'",
    "own_dotfile": "assert open('.env').read() == open('.config/key').read() == 'k'",
    "own_binary": "assert open('odd.py', 'rb').read() == bytes(3)",
    "own_module": "from mine import SEVEN\nassert SEVEN == 7",
    "ignored": "open('answers/key.txt')",
    "ignored_of_own": "open('notes.bak')",
    "no_points": "pass",
}
SECOND = [
    v4.new_code_cell("%matplotlib inline\nimport numpy as np\nimport matplotlib.pyplot as plt"),
    v4.new_code_cell("raise ValueError('on purpose')"),
    cell("answer", "total", solution("", "total = 6")),
    *(cell("test", name, source, int(name != "no_points")) for name, source in TESTS.items()),
    cell("test", "small", "pass"),  # the other notebook has one of this name
    cell("manual", "sketch", solution("", "x = 1"), 2),
    cell("task", "tidy", "Keep it tidy.", 2, "markdown"),
]
AUTOTESTS = """python3:
    setup: "from hashlib import sha1"
    hash: 'sha1({{snippet}}.encode("utf-8")+b"{{salt}}").hexdigest()'
    dispatch: "type({{snippet}})"
    normalize: "str({{snippet}})"
    check: 'assert {{snippet}} == "{{value}}", "{{message}}"'
    success: "print('Success!')"
    templates:
        default:
            - test: "{{snippet}}"
              fail: "wrong"
"""
FILES = {"source/ps1/data/rain.csv": "1,2,3", "source/ps1/helpers.py": "SIX = 6", "autotests.yml": AUTOTESTS}
FILES |= {"source/ps1/mine.py": "SEVEN = 7", "source/ps1/answers/key.txt": "7"}
CONFIG = """c.ExecutePreprocessor.timeout = 6
c.ExecutePreprocessor.iopub_timeout = 30
c.Autograde.exclude_overwriting = {'ps1': ['mine.py']}
c.CourseDirectory.ignore.extend(['answers', '*.bak'])"""
OWN_FILES = {
    "mine.zip": zipped({"a.txt": b"a"}),
    ".env": b"k",
    ".config/key": b"k",
    "odd.py": bytes(3),
    "mine.py": b"SEVEN = 7",
    "notes.bak": b"",
}


def test_every_cell_gets_the_score_that_stock_nbgrader_gives(tmp_path, monkeypatch):
    first = [*PS1, cell("test", "auto", "### AUTOTEST square(3)\n### HASHED AUTOTEST half(1)")]
    notebooks = {"ps1/a.ipynb": first, "ps1/b.ipynb": SECOND}
    ours = stock_course(tmp_path / "ours", notebooks, CONFIG, FILES)
    hand_in(ours, "right", RIGHT | {"total": "total = 6", "why": "It does.", "sketch": "x = 2"})
    for name, content in OWN_FILES.items():
        write_atomically(ours / "submitted/right/ps1" / name, content)
    hand_in(ours, "blank", {})
    hand_in(ours, "cheat", {"square": "def square(n): return n + n", "large": "pass", "total": "total = 5"})
    (ours / "submitted/cheat/ps1/helpers.py").write_text("SIX = 5")
    hand_in(ours, "half", RIGHT)
    (ours / "submitted/half/ps1/b.ipynb").unlink()
    stock = shutil.copytree(ours, tmp_path / "stock")
    monkeypatch.delenv("PYTEST_CURRENT_TEST")  # or the kernel would not read descriptor 2
    run("nbgrader", "autograde", "ps1", cwd=stock)
    run("hangman-course", "init", ours)
    done = run("hangman-course", "grade", "ps1", cwd=ours)
    assert "real kernel" not in done.stdout + done.stderr
    assert "fails own_module" not in done.stderr
    found, expected = entered(ours), entered(stock)
    assert {cell: score for cell, (score, _) in found.items()} == {cell: score for cell, (score, _) in expected.items()}
    assert all(
        found[cell] == expected[cell] for cell in found if cell[2] not in TESTS
    )  # a doubt also asks for a person
    assert {score for score, _ in entered(ours).values()} == {None, 0, 0.5, 1, 2, 3}
    passed = {(student, name) for (student, _, name), (score, _) in found.items() if score}
    assert {("right", name) for name in ("clears", "quits", "copies", "own_zip", "own_dotfile", "own_module")} <= passed
    assert not {("blank", "own_module"), ("blank", "ignored")} & passed
    executed = ours / "autograded/right/ps1/b.ipynb"
    nbformat.validate(json.loads(executed.read_bytes()))
    assert '"image/png"' in executed.read_text()
    run("nbgrader", "generate_feedback", "ps1", "--student=right", cwd=ours)


def test_a_notebook_that_needs_a_real_kernel_gets_one_and_is_still_confined(tmp_path):
    needs = cell("test", "real", "assert get_ipython().kernel.session")
    root = stock_course(tmp_path / "course", {"ps1/a.ipynb": [*PS1, needs]})
    peek = f"open({str(root / 'gradebook.db')!r})\n{RIGHT['half']}"
    hand_in(root, "ada", RIGHT | {"half": peek})
    run("hangman-course", "init", root)
    assert "executor runs it: slower, and confined" in run("hangman-course", "grade", "ps1", cwd=root).stderr
    scores = {name: score for (*_, name), (score, _) in entered(root).items()}
    assert scores == {"small": 2, "large": 3, "halves": 0, "real": 1, "why": 0}


def scores(root):
    return {cell: score for cell, (score, _) in entered(root).items()}


def test_work_that_only_a_real_kernel_can_run_is_found_and_graded_there(tmp_path):
    ours = stock_course(tmp_path / "ours", {"ps1/a.ipynb": PS1}, "c.ExecutePreprocessor.timeout = 2")
    needs = "get_ipython().kernel.session\n"
    hand_in(ours, "a_wrong_too", RIGHT | {"square": needs + "def square(n): return -1"})  # the same score in either
    hand_in(ours, "b_right", RIGHT | {"square": needs + RIGHT["square"]})
    hand_in(ours, "c_loops", RIGHT | {"square": needs + RIGHT["square"] + "\nwhile True: pass"})
    hand_in(ours, "d_asserts", RIGHT | {"square": f"square = abs\n{needs.replace('session', 'log')}{RIGHT['square']}"})
    hand_in(ours, "e_blank", {})
    stock = shutil.copytree(ours, tmp_path / "stock")
    run("nbgrader", "autograde", "ps1", cwd=stock)
    run("hangman-course", "init", ours)
    for options in ([], [], ["--force"]):
        assert "A real kernel graded 4 students" in run("hangman-course", "grade", "ps1", *options, cwd=ours).stdout
        assert scores(ours) == scores(stock)
    assert [scores(ours)[each, "a", "large"] for each in ("b_right", "c_loops", "d_asserts")] == [3, 3, 3]
    checked = run("hangman-course", "check", "submitted/b_right/ps1/a.ipynb", "--course", ".", "--json", cwd=ours)
    assert json.loads(checked.stdout)["points"] == 6


def test_a_course_whose_kernel_is_another_python_is_graded_in_that(tmp_path, monkeypatch):
    python = ROOT / ".venv/newest/bin/python"
    if not python.exists() or sys.version_info >= (3, 12):
        pytest.skip("needs Python 3.11, and the newer one of `make test-newest`")
    monkeypatch.setenv("HOME", str(tmp_path))
    spec = {
        "argv": [str(python), "-m", "ipykernel_launcher", "-f", "{connection_file}"],
        "display_name": "New",
        "language": "python",
    }
    write_atomically(Path.home() / ".local/share/jupyter/kernels/new/kernel.json", json.dumps(spec))
    write(tmp_path / "ours/source/ps1/a.ipynb", PS1, kernel="new")
    ours = stock_course(tmp_path / "ours", {})
    hand_in(ours, "syntax", RIGHT | {"square": "def square[T](n: T) -> T: return n * n"})
    hand_in(ours, "asks", RIGHT | {"half": "import sys\ndef half(n): return n / 2 * (sys.version_info >= (3, 12))"})
    stock = shutil.copytree(ours, tmp_path / "stock")
    run("nbgrader", "autograde", "ps1", cwd=stock)
    run("hangman-course", "init", ours)
    assert "needs a real kernel (new, Python 3." in run("hangman-course", "grade", "ps1", cwd=ours).stderr
    assert scores(ours) == scores(stock)
    assert sum(scores(ours).values()) == 12


def test_scores_and_comments_from_before_are_kept_and_nbgrader_still_works(stock):
    from nbgrader.api import Gradebook

    hand_in(stock, "ada", RIGHT | {"why": "It does."})
    run("nbgrader", "autograde", "ps1", cwd=stock)
    with Gradebook(f"sqlite:///{stock}/gradebook.db", "cs101") as book:
        grade = book.find_grade("why", "squares", "ps1", "ada")
        grade.manual_score, grade.needs_manual_grade = 3, False
        book.find_comment("why", "squares", "ps1", "ada").manual_comment = "Nearly."
        book.find_submission_notebook("squares", "ps1", "ada").late_submission_penalty = 1
        book.db.commit()
    assert "1 student and 1 graded submission" in run("hangman-course", "init", stock).stdout
    before = entered(stock)
    assert '"ada","graded","8"' in (done := run("hangman-course", "export", "ps1", cwd=stock)).stdout
    assert not done.stderr
    run("hangman-course", "grade", "ps1", cwd=stock)
    assert entered(stock) == before
    assert '"ada","graded","8"' in run("hangman-course", "export", "ps1", cwd=stock).stdout
    assert "Nearly." in (stock / "feedback_pages/ps1/ada.html").read_text()
    run("nbgrader", "autograde", "ps1", "--force", cwd=stock)
