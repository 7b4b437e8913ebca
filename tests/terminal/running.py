"""Runs the installed commands: through pipes, or on a real pseudo-terminal."""

import codecs
import os
import select
import subprocess
import sys
import time
from pathlib import Path

import pytest

BIN = Path(sys.executable).parent
ESCAPE = "\x1b["
# Gives the command its terminal as a shell would, so that Ctrl-C and getpass behave as they do for a person.
LOG_IN = """
import os, signal, sys
os.login_tty(os.dup(0))
signal.signal(signal.SIGINT, signal.SIG_DFL)
os.execv(sys.argv[1], sys.argv[1:])
"""


def environment(extra):
    return {name: value for name, value in os.environ.items() if name != "NO_COLOR"} | {"TERM": "xterm"} | extra


def piped(command, *arguments, typed=(), cwd=None, **env):
    lines = typed if isinstance(typed, bytes) else "".join(f"{line}\n" for line in typed).encode()
    done = subprocess.run(
        [BIN / command, *map(str, arguments)],
        input=lines,
        capture_output=True,
        env=environment(env),
        timeout=60,
        cwd=cwd,
    )
    return done.returncode, done.stdout.decode().replace("\r\n", "\n"), done.stderr.decode()


def played(command, *arguments, **options):
    """Return what a command printed, having checked that it ended well."""
    status, out, errors = piped(command, *arguments, **options)
    assert (status, errors) == (0, "")
    return out


class Terminal:
    def __init__(self, command, *arguments, **env):
        pty = pytest.importorskip("pty")
        self.keyboard, tty = pty.openpty()
        line = [sys.executable, "-c", LOG_IN, BIN / command, *arguments]
        self.process = subprocess.Popen(line, stdin=tty, stdout=tty, stderr=tty, env=environment(env))
        os.close(tty)
        self.screen, self.seen = "", 0
        self.decoder = codecs.getincrementaldecoder("utf-8")()  # a read may end in the middle of a letter

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.wait()
        os.close(self.keyboard)

    def read(self):
        assert select.select([self.keyboard], [], [], 30)[0], self.screen
        try:
            data = os.read(self.keyboard, 4096)
        except OSError:  # how Linux says that the other end has closed
            data = b""
        self.screen += self.decoder.decode(data, final=not data)
        return data

    def answer(self, prompt, keys):
        while prompt not in self.screen[self.seen :]:
            assert self.read(), self.screen
        self.seen = len(self.screen)
        if keys == "\x03":  # input() misses a signal that lands between its prompt and its read; no person is so quick
            time.sleep(0.5)
        os.write(self.keyboard, keys.encode())

    def finish(self):
        while self.read():
            pass
        return self.process.wait(30)
