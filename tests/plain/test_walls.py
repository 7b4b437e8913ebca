"""At each level a notebook leaves the instructor's files alone and keeps to its limits, and honest work goes on."""

import socket
import sqlite3
from contextlib import closing

import psutil
import pytest
from nbformat import v4

from autograder.course.errors import CourseError
from autograder.course.plain_builds import Allowance
from autograder.course.storage import write_atomically
from autograder.grading.plain.doubts import limit_met
from autograder.sandbox.notebooks.runner import NotebookRunner
from autograder.sandbox.proof import proven_launcher
from tests.helpers import contents, run
from tests.plain.courses import PS1, RIGHT, cell, hand_in, write
from tests.plain.test_adopted import doubts, points

START = "import multiprocessing, os, pathlib, shutil, socket, sqlite3, subprocess, sys, tempfile, time\n"
# Each with the setting that its doubt names. OWN is a folder of the instructor's, and DATA one that may be read.
REFUSED = {
    "open(f'{OWN}/exam.txt')": "`read`",
    "os.listdir(OWN)": "`read`",
    "os.symlink(OWN, 'link'); open('link/marks.db')": "`read`",
    "sqlite3.connect(f'{OWN}/other.db')": "`read`",
    "sqlite3.connect(':memory:').execute(f\"attach '{OWN}/other.db' as other\")": "`confined = false`",
    "sqlite3.connect(f'{DATA}/rain.db').execute('drop table rain')": "`confined`",
    "open(f'{OWN}/new.txt', 'w')": "`confined = false`",
    "os.remove(f'{OWN}/exam.txt')": "`confined = false`",
    "os.rmdir(f'{OWN}/empty')": "`confined = false`",
    "os.truncate(f'{OWN}/marks.db', 0)": "`confined = false`",
    "open('mine', 'w').close(); os.replace('mine', f'{OWN}/other.db')": "`confined = false`",
    "os.link(f'{DATA}/rain.db', 'twin')": "`confined = false`",
    "shutil.rmtree(OWN + '/empty')": "`read`",
    "shutil.rmtree(DATA)": "`confined = false`",
    "os.open('../made', os.O_CREAT, dir_fd=os.open(DATA, os.O_RDONLY))": "`confined = false`",
    "socket.socket(socket.AF_UNIX).connect(SOCKET)": "`network = true`",
    "subprocess.run(['rm', f'{OWN}/exam.txt'])": "`programs = true`",
    "assert os.system(f'rm {OWN}/exam.txt') == 0": "`programs = true`",
    "!rm {OWN}/marks.db\nassert _exit_code == 0": "`programs = true`",
    "%%bash\ntrue": "`programs = true`",
    "os.posix_spawn('/bin/true', ['true'], {})": "`programs = true`",
    "multiprocessing.get_context('spawn').Process().start()": "`programs = true`",
}
HONEST = [
    "import numpy as np, pandas as pd, matplotlib.pyplot as plt",
    "plt.plot([1, 2]); plt.title('$x^2$'); plt.savefig('a.png')",
    "pd.DataFrame({'a': [1]}).to_csv('a.csv'); np.save('a', pd.read_csv('a.csv')); assert np.load('a.npy').any()",
    "import mimetypes; assert mimetypes.guess_type('a.png')[0] and pd.Timestamp(0, tz='Europe/London')",
    "with tempfile.TemporaryDirectory() as folder: shutil.copytree(DATA, f'{folder}/a/b')",
    "with tempfile.TemporaryFile() as file, open(os.devnull, 'w') as nowhere: file.write(b'a')",
    "sqlite3.connect('own.db').execute('create table a (b)')",
    "sqlite3.connect(f'{DATA}/rain.db').execute('select * from rain')",
    "try: open(f'{OWN}/absent.csv')\nexcept FileNotFoundError: pass",
    "assert os.system('clear') == subprocess.call('cls', shell=True) == 0",
    "!ls\nfiles = !ls\nassert 'a.csv' in files",
    "%pip install numpy\nsubprocess.check_call([sys.executable, '-m', 'pip', 'install', 'numpy'])",
    "with multiprocessing.get_context('fork').Pool(2) as pool: assert pool.map(abs, [-1]) == [1]",
    "multiprocessing.get_context('fork').Value('i', 1)",
    "import helpers; assert helpers.SIX == 6",
    "os.mkdir('sub')\n%cd sub\n%cd ..",
]


@pytest.fixture
def ran(tmp_path, monkeypatch):
    """Return what runs cells at a level, and gives each cell's outputs."""

    def outputs(level, kernel, cells, files=(), **allowed):
        monkeypatch.setenv("HANGMAN_COURSE_PROTECTION", level)
        with closing(proven_launcher()) as launcher:
            runner = NotebookRunner(tmp_path / "course", launcher.protection, Allowance(**allowed), kernel)
        with closing(runner):
            return runner.run("ps1", [START, *cells], dict(files), 30, lambda folder: None)[1:]

    (tmp_path / "course").mkdir()
    return outputs


def doubt(outputs):
    return limit_met([{"outputs": outputs}], ())


def has_failed(outputs):
    return any(each["output_type"] == "error" or each.get("name") == "stderr" for each in outputs)


@pytest.mark.parametrize(("level", "kernel"), [("basic", ""), ("portable", "python3")])
def test_the_basic_level_refuses_the_instructors_files_and_programs_and_nothing_honest(
    ran, tmp_path, tmp_path_factory, level, kernel
):
    own, data, address = tmp_path / "own", tmp_path / "course/data", str(tmp_path_factory.mktemp("s") / "s")
    (own / "empty").mkdir(parents=True)
    data.mkdir()
    for name in ("exam.txt", "marks.db", "other.db"):
        (own / name).write_text("secret")
    with closing(sqlite3.connect(data / "rain.db")) as database:
        database.execute("create table rain (mm)")
    # A kernel would run a module of this name from the folder that it starts in.
    files = {"helpers.py": b"SIX = 6", "ipykernel_launcher.py": f"open({str(own / 'made')!r}, 'w')".encode()}
    before, names = contents(tmp_path), f"OWN, DATA, SOCKET = {str(own), str(data), address}"
    with socket.create_server(address, family=socket.AF_UNIX):
        _, *outputs = ran(level, kernel, [names, *HONEST, *REFUSED], files, read=("data",))
    found = dict(zip([*HONEST, *REFUSED], outputs, strict=True))
    assert {line: found[line] for line in HONEST if has_failed(found[line]) or doubt(found[line])} == {}
    assert [
        line for line, name in REFUSED.items() if not (has_failed(found[line]) and name in doubt(found[line]))
    ] == []
    assert {path: each for path, each in contents(tmp_path).items() if ".running" not in path.parts} == before
    assert (own / "empty").is_dir()


@pytest.mark.parametrize(("level", "kernel"), [("", ""), ("portable", ""), ("basic", "python3")])
def test_a_cell_that_passes_a_limit_costs_only_itself_and_leaves_no_process(ran, level, kernel):
    cells = [
        "few = [subprocess.Popen(['sleep', '29.125']) for _ in range(2)]; open('small', 'wb').write(bytes(2**20))",
        "for _ in range(10): os.system('sleep 29.125 &')",
        "for n in range(8): pathlib.Path(f'{n}.bin').write_bytes(bytes(2**20))",
        "kept = [tempfile.TemporaryFile(buffering=0) for _ in range(8)]\nfor each in kept: each.write(bytes(2**20))",
        "assert os.listdir() == ['small']",
    ]
    outputs = ran(level, kernel, cells, processes=6, disk=5, programs=True)
    assert list(map(has_failed, outputs)) == [False, True, True, True, False]
    assert [doubt(each).rpartition(" ")[2] for each in outputs] == ["", "`processes`.", "`disk`.", "`disk`.", ""]
    left = [each for each in psutil.process_iter(["cmdline"]) if each.info["cmdline"] == ["sleep", "29.125"]]
    assert not psutil.wait_procs(left, timeout=5)[1]


def test_a_refusal_that_is_only_printed_is_doubted_at_the_strongest_level_too(ran, tmp_path):
    (own := tmp_path / "own.txt").write_text("secret")
    cells = [f"try: open({str(own)!r})\nexcept OSError as error: print(error)", "print('Permission denied!')"]
    assert ["`read`" in doubt(outputs) for outputs in ran("", "", cells)] == [True, False]


def test_a_kernel_that_cannot_be_confined_is_not_started(ran, tmp_path, monkeypatch):
    write_atomically(tmp_path / "kernels/ir/kernel.json", '{"argv": ["false"], "display_name": "R", "language": "R"}')
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path))
    with pytest.raises(CourseError, match="programs = true"):
        ran("basic", "ir", [])


def test_a_refused_program_is_doubted_only_where_it_may_have_cost_a_mark(adopted, monkeypatch):
    monkeypatch.setenv("HANGMAN_COURSE_PROTECTION", "basic")
    write(
        adopted / "source/ps3/a.ipynb",
        [v4.new_code_cell("!date"), PS1[2], cell("test", "small", "assert square(2) == 4")],
    )
    assert "`programs = true` under [ps3]" in run("hangman-course", "build", "ps3", cwd=adopted).stdout
    hand_in(adopted, "right", {"square": f"!whoami\n{RIGHT['square']}"}, "ps3")
    hand_in(adopted, "wrong", {"square": "square = abs"}, "ps3")
    hand_in(adopted, "needs", {"square": "said = !echo 4\ndef square(n): return 4 * (said == ['4'])"}, "ps3")
    assert points(adopted, "ps3") == {"right": "1", "wrong": "0", "needs": "0"}
    assert not doubts(adopted, "right", "ps3") and not doubts(adopted, "wrong", "ps3")
    assert "`programs = true`" in doubts(adopted, "needs", "ps3")["small"]
    (adopted / "course.toml").write_text("[ps3]\nprograms = true")
    assert points(adopted, "ps3") == {"right": "1", "wrong": "0", "needs": "1"}
