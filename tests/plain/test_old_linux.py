"""On each version of Landlock, a notebook can do and is refused the same things."""

import subprocess
from contextlib import closing

import pytest

from autograder.course.plain_builds import Allowance
from autograder.sandbox.confinement import LANDLOCK, SECCOMP
from autograder.sandbox.notebooks import walls
from autograder.sandbox.notebooks.runner import NotebookRunner
from autograder.sandbox.proof import proven_launcher

# The rules are then made as that version would make them, and the kernel enforces no more than they ask.
AS_VERSION = "import py_landlock.landlock\npy_landlock.landlock.get_abi_version = lambda: {}"
START = "import os, pathlib, signal, subprocess, sys\nos.makedirs('a/b')\nos.makedirs('full/x')\nopen('f', 'w').close()"
CELLS = {
    "os.rename('f', 'a/f'); assert os.listdir('.').count('f') == 0": "",
    "pathlib.Path('g').write_text('new'); pathlib.Path('g').replace('a/f'); assert open('a/f').read() == 'new'": "",
    "os.rename('a/b', 'b'); assert os.listdir('a') == ['f']": "",
    "os.rename('a/f', 'full')": "IsADirectoryError",
    "os.rename('a/none', 'none')": "FileNotFoundError",
    "subprocess.run([sys.executable, '-c', 'import os; os.rename(\"a/f\", \"b/f\")'], check=True)": "",
    "os.truncate('b/f', 1); assert open('b/f').read() == 'n'": "",
    "pathlib.Path('new').touch(); assert os.path.exists('new')": "",
    "import socket; own = socket.socket(socket.AF_UNIX); own.bind('s'); own.listen()\ntry: socket.socket(socket.AF_UNIX).connect('s')\nexcept OSError: raise PermissionError": "PermissionError",
    "os.truncate(DATA, 0)": "PermissionError",
    "os.open(DATA, os.O_RDONLY | os.O_TRUNC)": "PermissionError",
    "os.open(DATA, os.O_ACCMODE | os.O_TRUNC)": "PermissionError",
    "open(DATA, 'w')": "PermissionError",
    "subprocess.run(['sleep', '60'], timeout=0.1)": "TimeoutExpired",
    "assert subprocess.run(['timeout', '--foreground', '0.1', 'sleep', '60']).returncode == 124": "",
    "signal.signal(signal.SIGUSR1, lambda *_: 1 / 0); signal.raise_signal(signal.SIGUSR1)": "ZeroDivisionError",
    "os.kill(BYSTANDER, signal.SIGTERM)": "PermissionError",
    "while True: pass": "CellTimeoutError",
    "assert open(DATA).read() == 'rain'": "",
}


@pytest.fixture
def launcher():
    with closing(proven_launcher()) as launcher:
        if not {LANDLOCK, SECCOMP} <= set(launcher.protection):
            pytest.skip("needs Landlock and seccomp")
        yield launcher


@pytest.fixture
def bystander():
    with subprocess.Popen(["sleep", "600"]) as process:
        yield process
        process.kill()


@pytest.mark.parametrize("kernel", ["", pytest.param("python3", marks=pytest.mark.slow)])
@pytest.mark.parametrize("version", [1, 2, 3, 6])
def test_moves_truncation_and_signals(launcher, bystander, tmp_path, monkeypatch, version, kernel):
    if version > walls.landlock_version():
        pytest.skip("this Linux is older")
    (data := tmp_path / "course/data/rain.csv").parent.mkdir(parents=True)
    data.write_text("rain")
    (tmp_path / "old").mkdir()
    (tmp_path / "old/sitecustomize.py").write_text(AS_VERSION.format(version))
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "old"))
    start = f"{START}\nDATA, BYSTANDER = {str(data)!r}, {bystander.pid}"
    with closing(NotebookRunner(tmp_path / "course", launcher.protection, Allowance(read=("data",)), kernel)) as runner:
        for _ in range(1 if kernel else 2):  # the second student meets the same gate
            outputs = runner.run("ps1", [start, *CELLS], {}, 2, lambda folder: None)
            errors = [[each["ename"] for each in cell if "ename" in each] for cell in outputs[1:]]
            assert dict(zip(CELLS, ((each or [""])[-1] for each in errors), strict=True)) == CELLS
    assert bystander.poll() is None


def test_the_level_is_full_only_where_a_notebook_can_stop_its_programs(launcher, monkeypatch):
    monkeypatch.setattr(walls, "landlock_version", lambda: 5)
    assert walls.described(launcher).startswith("full")
    monkeypatch.setattr(walls, "gate_works", lambda: False)
    assert "full" not in walls.described(launcher)
