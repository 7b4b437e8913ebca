"""A damaged gradebook and a read-only course each get one remedy from every command, and it works."""

import json
import os
import re
import shlex
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
from typer.main import get_command

from autograder.commands import app
from tests.helpers import BIN, contents
from tests.publishing.editing import follow, told
from tests.scores.marking import mark, marks

VALUES = {
    "when": "2027-02-05",
    "timezone": "UTC",
    "student": "ann",
    "language": "fr",
    "name": "week5",
    "new_name": "week5",
}
MORE = {"groups": ["--undo"], "set-term": ["--undo"], "extend": ["--days", "1"]}
IN_ONE_PROCESS = """
import json, sys
from tests.helpers import _called
print(json.dumps([_called(["hangman-course", *line], None, {}, "").stderr for line in json.loads(sys.argv[1])]))"""


def every_command():
    """Yield a line for each command that takes --course, with a value for all that it requires."""
    for name, command in get_command(app).commands.items():
        if "course_folder" in [each.name for each in command.params]:
            line = [name, "--course", "."]
            for each in (each for each in command.params if each.required or each.name == "assignment"):
                value = VALUES.get(each.name, "week4")
                line += [each.opts[0], value] if each.opts[0].startswith("-") else [value]
            yield line + MORE.get(name, [])


def damage(path, how):
    if how == "a table gone":
        with closing(sqlite3.connect(path)) as database:
            database.execute("drop table grade")
    else:
        data = path.read_bytes()
        path.write_bytes({"garbage": b"x" * 5000, "cut": data[:9000], "a page": data[:-8192] + b"x" * 8192}[how])


@pytest.mark.parametrize("how", ["garbage", "cut", "a page", "a table gone"])
def test_a_damaged_gradebook(week, how):
    mark(week, 3)
    marks(week)
    damage(week / "gradebook.db", how)
    (message,) = {told(week, *line, ok=False) for line in every_command()}
    assert "move it away. Then run `hangman-course build`, and grade each assignment again" in message
    if how == "a page":
        (week / "gradebook.db").unlink()
        follow(week, follow(week, message))
        assert marks(week) == {"ann": "3", "bob": ""}


def complaints(course, lines):
    """As root, permissions bind only once its powers are given up."""
    wrapper = ["setpriv", "--inh-caps=-all", "--bounding-set=-all,+dac_read_search"] * (os.getuid() == 0)
    program = [*wrapper, BIN / "python", "-c", IN_ONE_PROCESS, json.dumps(lines)]
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    done = subprocess.run(program, cwd=course, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_a_read_only_course(week, tmp_path):
    older = (week / "gradebook.db").read_bytes()
    mark(week, 3)
    marks(week)
    (week / "gradebook.db").write_bytes(older)
    before = contents(week)
    subprocess.run(["chmod", "-R", "a-w", week], check=True)
    writing = [line for line in every_command() if line[0] != "export"]
    reading = [[name, "week4", "--out", str(tmp_path / name)] for name in ("export", "report")]
    said = complaints(week, writing + reading)[: len(writing)]
    (remedy,) = {each.partition("The course is read-only")[2].partition(". Make")[2] for each in said}
    assert contents(week) == before
    assert '"3"' in (tmp_path / "export").read_text()
    assert (tmp_path / "report").exists()
    subprocess.run(shlex.split(re.findall("`(chmod.*?)`", remedy)[0]), check=True)
    assert complaints(week, [["new", "week5"]]) == [""]
