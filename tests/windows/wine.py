"""Runs the Windows programs that prepare.sh has installed."""

import os
import subprocess

SETTINGS = {"WINEDEBUG": "-all", "LANG": "C.UTF-8", "WINEPATH": r"C:\python;C:\python\Library\bin", "COLUMNS": "200"}
PYTHON = r"C:\python\python.exe"  # it has the dependencies, and not the project


def on_windows(program, *arguments, cwd, typed=""):
    """Return the bytes that a command of the project printed into a pipe."""
    program = program if program == PYTHON else rf"C:\venv\Scripts\{program}.exe"
    command, environment = ["wine", program, *map(str, arguments)], os.environ | SETTINGS
    done = subprocess.run(command, cwd=cwd, env=environment, input=typed.encode(), capture_output=True, timeout=840)
    assert done.returncode == 0, (done.stdout + done.stderr).decode(errors="replace")
    return done.stdout
