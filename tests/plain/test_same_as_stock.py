"""Every score of a plain assignment is the one that `nbgrader autograde` gives."""

import json
import shutil

import nbformat
import pytest
from nbformat import v4

from tests.helpers import run
from tests.plain.courses import PS1, RIGHT, cell, entered, hand_in, hidden, solution, stock_course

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


def test_every_cell_gets_the_score_that_stock_nbgrader_gives(tmp_path, monkeypatch):
    first = [*PS1, cell("test", "auto", "### AUTOTEST square(3)\n### HASHED AUTOTEST half(1)")]
    notebooks = {"ps1/a.ipynb": first, "ps1/b.ipynb": SECOND}
    ours = stock_course(tmp_path / "ours", notebooks, "c.ExecutePreprocessor.timeout = 3", FILES)
    hand_in(ours, "right", RIGHT | {"total": "total = 6", "why": "It does.", "sketch": "x = 2"})
    hand_in(ours, "blank", {})
    hand_in(ours, "cheat", {"square": "def square(n): return n + n", "large": "pass", "total": "total = 5"})
    (ours / "submitted/cheat/ps1/helpers.py").write_text("SIX = 5")
    hand_in(ours, "half", RIGHT)
    (ours / "submitted/half/ps1/b.ipynb").unlink()
    stock = shutil.copytree(ours, tmp_path / "stock")
    monkeypatch.delenv("PYTEST_CURRENT_TEST")  # or the kernel would not read descriptor 2
    run("nbgrader", "autograde", "ps1", cwd=stock)
    run("hangman-course", "init", ours)
    said = run("hangman-course", "grade", "ps1", cwd=ours).stderr
    assert "real kernel" not in said
    found, expected = entered(ours), entered(stock)
    assert {cell: score for cell, (score, _) in found.items()} == {cell: score for cell, (score, _) in expected.items()}
    assert all(
        found[cell] == expected[cell] for cell in found if cell[2] not in TESTS
    )  # a doubt also asks for a person
    assert {score for score, _ in entered(ours).values()} == {None, 0, 0.5, 1, 2, 3}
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
