"""The far side of the sandbox. It is sent code and cases, and never an expected answer, a seed or a score."""

import gc
import json
import os
import pickle
import signal
import socket
import sys
import time
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from functools import partial
from importlib import import_module
from pathlib import Path
from select import select
from typing import IO

from autograder.sandbox import wire
from autograder.sandbox.confinement import Confinement
from autograder.sandbox.keeper import Keeper
from hangman_lib.running.cases import Outcome
from hangman_lib.running.subject import LocalSubject
from hangman_lib.source.program import Program

FORK, REAP = b"f", b"r"
LONGEST_HELD = 0.01  # seconds that replies are gathered for, far within the watchdog's patience
LOOK_EVERY = 0.1  # seconds, at what a child has written
COMMON_IMPORTS = ("collections", "dataclasses", "datetime", "math", "platform", "random", "re", "string", "time")


def main(settings: str) -> None:
    """Serve programs on the standard streams, or, given a control socket, fork a child on each request."""
    packages, secrets, kernel, (scratch, libraries), control = json.loads(settings)
    requests, replies = own_streams()
    sys.path[:] = [*sys.path[:-1], *packages]  # the last entry was there only to find this module
    for module in COMMON_IMPORTS:
        import_module(module)
    sys.argv[1:] = []
    keeper = Keeper(Path(scratch), partial(Confinement, packages, secrets, kernel))
    keeper.load(libraries)
    os.write(replies, json.dumps(keeper.confinement.in_force).encode() + b"\n")
    if control is None:
        _serve(keeper, os.fdopen(requests, "rb"), os.fdopen(replies, "wb"))
    else:
        os.close(requests)
        os.close(replies)
        with closing(keeper):
            fork_on_request(partial(_serve, keeper), socket.socket(fileno=control), keeper)


def own_streams() -> tuple[int, int]:
    """Return the standard input and output under other numbers, where a student's `print` cannot reach them."""
    requests, replies = os.dup(0), os.dup(1)
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    return requests, replies


def fork_on_request(
    serve: Callable[[IO[bytes], IO[bytes]], None], control: socket.socket, keeper: Keeper | None = None
) -> None:
    """Forking saves Python's start-up for each child. This process never sees a student's code."""
    gc.freeze()  # or each child's collector would touch, and so copy, every page
    while (request := socket.recv_fds(control, 1000, 2))[1]:
        pipes = request[1]
        if keeper:
            keeper.load(request[0].removeprefix(FORK).decode().split())
        if not (pid := os.fork()):
            try:
                control.close()
                os.setpgid(0, 0)  # so that all that it starts can be ended with it
                serve(os.fdopen(pipes[0], "rb"), os.fdopen(pipes[1], "wb"))
            finally:
                os._exit(0)
        for pipe in pipes:
            os.close(pipe)
        try:
            control.sendall(pid.to_bytes(4))
            while keeper and not select([control], [], [], LOOK_EVERY)[0]:
                if keeper.is_overfull():
                    kill_all(pid)
            control.recv(1)  # returns too if the grader has died, so no child outlives it
        finally:
            kill_all(pid)
            os.waitpid(pid, 0)
        if keeper:
            keeper.tidy()


def kill_all(pid: int) -> None:
    for kill in (os.killpg, os.kill):
        with suppress(ProcessLookupError, PermissionError):
            kill(pid, signal.SIGKILL)


def _serve(keeper: Keeper, requests: IO[bytes], replies: IO[bytes]) -> None:
    keeper.confine()
    request = pickle.load(requests)
    while True:
        subject = LocalSubject(request)
        with subject.attached():
            while not isinstance(request := pickle.load(requests), Program):
                if isinstance(request, list):
                    _reply(map(subject.run, wire.cases_in(request)), replies)
                else:
                    subject.revise(*request)


def _reply(outcomes: Iterable[Outcome], replies: IO[bytes]) -> None:
    flushed = time.monotonic()
    for outcome in outcomes:
        replies.write(wire.encode(outcome))
        if time.monotonic() - flushed > LONGEST_HELD:
            replies.flush()
            flushed = time.monotonic()
    replies.flush()
