"""Times each command from its start to its first prompt. The target is 0.3 s."""

import compileall
import statistics
import subprocess
import sys
import time
from pathlib import Path

RUNS = 1 if "--tiny" in sys.argv else 15
PROMPTS = {"hangman": b"Guess a letter: ", "herdle": b"quit [q]? "}


def seconds_to_prompt(command: str, prompt: bytes) -> float:
    started = time.perf_counter()
    program = Path(sys.executable).with_name(command)
    with subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as game:
        assert game.stdout
        shown = b""
        while prompt not in shown:
            shown += game.stdout.read(4096) or sys.exit(f"{command} ended before its first prompt.")
        seconds = time.perf_counter() - started
        game.communicate()
    return seconds


compileall.compile_dir(Path(__file__).parent.parent / "hangman_lib", quiet=1)  # as pip does on installing
for command, prompt in PROMPTS.items():
    timings = [seconds_to_prompt(command, prompt) for _ in range(RUNS)]
    print(f"{command}: median {statistics.median(timings):.3f} s, slowest {max(timings):.3f} s of {RUNS} runs")
