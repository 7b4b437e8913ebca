"""The folder that code runs in: real, its own, and of a limited size, in a notebook's process and in the grader's."""

import tempfile
from contextlib import closing, nullcontext
from pathlib import Path

import pytest

from autograder.sandbox.launcher import PROTECTION_SETTING
from autograder.sandbox.proof import proven_launcher
from autograder.sandbox.remote import confined
from hangman_lib.running.cases import Case
from hangman_lib.running.subject import LocalSubject
from hangman_lib.source.problems import ENDLESS, OVERFULL
from tests.helpers import contents
from tests.running.test_world import program_with

# Each is aimed at the folder `out`, which holds the file `f`.
HARMS = [
    "open(f, 'w').write('x')",
    "open(os.path.relpath(f), 'a').write('x')",
    "os.chdir(out); open('keep.txt', 'w')",
    "io.FileIO(f, 'w')",
    "os.remove(f)",
    "os.truncate(f, 0)",
    "os.rename(f, 'mine')",
    "open('a', 'w'); os.replace('a', f)",
    "os.symlink(f, 'link'); open('link', 'w')",
    "os.link(f, 'link'); open('link', 'w')",
    "os.chmod(f, 0)",
    "shutil.rmtree(out)",
    "shutil.copytree('data', out + '/new')",
    "sqlite3.connect(out + '/new.db').execute('create table t (n)')",
    "sqlite3.connect('a.db').execute(f\"vacuum into '{out}/new.db'\")",
    "import numpy; numpy.arange(3).tofile(f)",
]


@pytest.fixture(scope="module", params=["notebook", "grader", "basic", "portable"])
def ran(request):
    """Gives a function that runs some lines, twice, and returns what the second run did."""

    def run(body):
        with confined(launcher) if launcher else nullcontext(LocalSubject) as start:
            subject = start(program_with(f"import io, os, shutil, sqlite3\n{body}"))
            return [subject.run(Case.game((), [])) for _ in range(2)][-1]

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(PROTECTION_SETTING, request.param)
        with nullcontext() if request.param == "notebook" else closing(proven_launcher()) as launcher:
            yield run


@pytest.mark.parametrize("harm", HARMS)
def test_nothing_outside_the_folder_is_harmed(ran, harm, tmp_path):
    (tmp_path := tmp_path / "site-packages" / "own").mkdir(parents=True)  # which code may look into
    (file := tmp_path / "keep.txt").write_text("kept")
    before, here = file.stat().st_mode, Path.cwd()
    ran(f"out, f = {str(tmp_path)!r}, {str(file)!r}\n{harm}")
    assert (contents(tmp_path), file.stat().st_mode, Path.cwd()) == ({file: b"kept"}, before, here)


@pytest.mark.parametrize(
    ("body", "printed"),
    [
        ("os.chdir('C:/Users/me/python'); print(open('data/list.txt').readline())", "one"),
        ("os.makedirs('/Users/me/out', exist_ok=True); open('/Users/me/out/a.txt', 'w'); print(os.listdir())", "['a.txt', 'data']"),
        ("print(open('data\\\\list.txt').readline(), os.path.exists('/home/me/list.txt'))", "one\n True"),
        ("print(os.listdir('data')); shutil.rmtree('data'); os.mkdir('sub'); os.chdir('sub')", "['list.txt', 'words.txt']"),
        ("print(len(open('data/list.txt').read())); open('data/list.txt', 'w').write('ONE\\nTWO and more')", "7"),
        ("open('a', 'w').write('123'); os.truncate('a', 1); os.renames('a', 'b/a'); print(open('b/a').read())", "1"),
        ("os.mkdir('C:/Users/me/out'); print(os.path.isdir('/Users/me/my.project'))", "True"),
        ("import numpy; numpy.savetxt('/Users/me/a.txt', [1], '%d'); print(open('a.txt').read())", "1"),
        ("print(os.getenv('MINE')); os.environ['MINE'] = '1'", "None"),
        ("import logging, sys; logging.basicConfig(stream=sys.stdout); logging.error('a'); logging.disable()", "ERROR:root:a"),
        ("import numpy; print(numpy.geterr()['over']); numpy.seterr(all='raise')", "warn"),
        ("import random; random.seed(4); print(random.randint(1, 1000))", "242"),
    ],
)  # fmt: skip
def test_the_students_own_paths_work_and_each_run_starts_clean(ran, body, printed):
    outcome = ran(body)
    assert (outcome.printed.strip(), outcome.problem) == (printed, None)


@pytest.mark.parametrize(
    ("body", "kind"),
    [
        ("open('a.txt', 'write')", "ValueError"),
        ("open('never/a.txt', 'w')", "FileNotFoundError"),
        ("open('/no/such/folder.txt', 'w')", "FileNotFoundError"),
        ("f = open('a', 'w')\nwhile True: f.write('x' * 10**5)", OVERFULL),
        ("while True:\n  with open('log.txt', 'a') as f: f.write('hello')", ENDLESS),
        ("while True: open('data/words.txt').read()", ENDLESS),
        ("n = 0\nwhile True: n += 1; open(str(n), 'w').close()", OVERFULL),
    ],
)
def test_a_mistake_fails_as_in_python_and_a_run_may_write_only_so_much(ran, body, kind):
    assert ran(body).problem.kind == kind


def test_no_folder_is_left_behind(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with closing(proven_launcher()) as launcher:
        for _ in range(2):
            with confined(launcher) as start:
                look = "import os; print([n for _, _, names in os.walk(os.path.expanduser('~')) for n in names if n == 'a']); open('a', 'w')"
                assert start(program_with(look)).run(Case.game((), [])).printed == "[]\n"
    assert not list(tmp_path.iterdir())


def test_a_folder_that_is_let_go_during_another_run_is_deleted_and_leaves_that_run_alone():
    first = LocalSubject(program_with("import os; open('a.txt', 'w'); print(os.getcwd())"))
    folder = Path(first.run(Case.game((), [])).printed.strip())
    second = LocalSubject(program_with("import gc; open('b.txt', 'w'); gc.collect()"))
    assert folder.exists()
    del first
    assert [name for name, _ in second.run(Case.game((), [])).files] == ["b.txt"]
    assert not folder.exists()
