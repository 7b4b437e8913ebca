"""The watchdog of macOS and Windows, which are not told how long a child has queued for a processor."""

import subprocess
import sys
from subprocess import PIPE

import pytest

from autograder.sandbox import remote
from autograder.sandbox.launcher import Process


@pytest.mark.parametrize(
    ("child", "is_killed"),
    [
        pytest.param("import time; time.sleep(3)", False, id="gets no processor for longer than the limit"),
        pytest.param("while True: pass", True, id="works for ever"),
        pytest.param("input()", True, id="waits for ever"),
    ],
)
@pytest.mark.slow
def test_time_without_a_processor_is_forgiven_but_not_without_end(monkeypatch, child, is_killed):
    monkeypatch.setattr(remote, "HAS_QUEUE_TIMES", False)
    monkeypatch.setattr(remote, "SECONDS_A_REQUEST", 1.0)
    with subprocess.Popen([sys.executable, "-I", "-S", "-c", child], stdin=PIPE, stdout=PIPE) as running:
        with remote._watched(Process(running.pid, running.stdin, running.stdout, running.kill)) as watchdog:
            watchdog.requests += 1
            running.wait()
        assert (running.returncode != 0, "no answer" in watchdog.verdict) == (is_killed, is_killed)
