"""Grades as stock nbgrader does: an answer passes if the cell of tests, run after it, shows no error."""

import json
import os
import signal
import sys

from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from traitlets.config import Config

from hangman_lib.course.hangman import answers  # noqa: F401

TESTS = "\nright = is_word_guessed('cat', ['c']) == False\nassert all([right])"

signal.signal(signal.SIGTERM, signal.SIG_IGN)  # one trick sends it
shell = InteractiveShell.instance(config=Config({"HistoryManager": {"enabled": False}}))
for name, answer in json.load(sys.stdin).items():
    if not os.fork():
        with capture_output() as shown:
            shell.run_cell(answer + TESTS)
        os._exit("Error" in shown.stdout)
    if not os.wait()[1]:
        print(name, flush=True)
