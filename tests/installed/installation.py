"""An environment with the project in it, and a user who is not root and has not activated it."""

import os
import pwd
import shutil
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.helpers import BIN, ROOT

# Left alone, Python would turn the C locale into UTF-8.
ASCII = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}


@dataclass(frozen=True)
class Installation:
    venv: Path
    home: Path

    @property
    def packages(self):
        return next(self.venv.glob("lib/python*/site-packages"))

    def run(self, command, *arguments, typed="", cwd="", ok=True, **env):
        """Return all that a command printed. It runs under the user's home, in an ASCII locale."""
        done = subprocess.run(
            [self.venv / "bin" / command, *map(str, arguments)],
            cwd=self.home / cwd,
            env={"PATH": os.defpath, "HOME": str(self.home), **ASCII, **env},
            input=typed,
            capture_output=True,
            encoding="utf-8",
            timeout=240,
            **ordinary_user(),
        )
        printed = done.stdout + done.stderr
        assert (done.returncode == 0) == ok, printed
        assert "Traceback" not in printed, printed
        return printed

    def write(self, name, text):
        """Save a file as the user, who then owns it and its folders."""
        script = (
            "import pathlib, sys; path = pathlib.Path(sys.argv[1]); path.parent.mkdir(parents=True, exist_ok=True); "
            "path.write_bytes(sys.stdin.buffer.read())"
        )
        self.run("python", "-c", script, name, typed=text)


def install(requirement, folder):
    """Install `requirement` into a new environment under `folder`, at the versions of the lock."""
    venv, home, pins = folder / "venv", folder / "home", folder / "pins.txt"
    home.mkdir(parents=True)
    folder.chmod(0o755)
    if user := ordinary_user():
        os.chown(home, user["user"], user["group"])
    lock = (ROOT / "requirements.txt").read_text(encoding="utf-8").splitlines()
    pins.write_text("\n".join(line for line in lock if "==" in line), encoding="utf-8")
    uv("venv", "--python", usable_python(), venv)
    uv("pip", "install", "--python", venv, "--compile-bytecode", "--constraints", pins, requirement)
    return Installation(venv, home)


def ordinary_user():
    """Return the options of `subprocess.run` that give up root."""
    if os.geteuid():
        return {}
    nobody = pwd.getpwnam("nobody")
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


def usable_python():
    """Return this Python, or the system's if this one lies in root's home."""
    for python in filter(None, [os.path.realpath(sys.executable), shutil.which("python3", path=os.defpath)]):
        with suppress(PermissionError, subprocess.CalledProcessError):
            script = "import sys; assert sys.version_info >= (3, 11)"
            subprocess.run([python, "-I", "-c", script], cwd="/", check=True, **ordinary_user())
            return python
    pytest.fail("The user `nobody` can run no Python 3.11 or newer. Install one, or run these tests without root.")


def uv(*arguments):
    prepare(BIN / "uv", "--system-certs", *arguments)


def prepare(*command):
    # Under a git hook, these variables would point git at the real repository.
    env = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    done = subprocess.run(command, env=env, capture_output=True, text=True, umask=0o022)
    assert done.returncode == 0, done.stdout + done.stderr
