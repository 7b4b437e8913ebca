"""Lets a notebook signal its own processes and no others, where Landlock cannot tell them apart.

seccomp holds each call that sends a signal, and a small process outside the walls, which is this file run as a script,
lets it go on if its target is in the notebook's process group. No process can leave that group.
"""

import ctypes
import errno
import os
import select
import socket
import struct
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

SENDING = ("kill", "tgkill")  # the first argument of each is the process
# From linux/seccomp.h and fcntl.h. pyseccomp can answer only in the process that loaded the filter.
RECEIVE, SEND, CONTINUE = 0xC0502100, 0xC0182101, 1
CALL, ANSWER = struct.Struct("=Q24xQ40x"), struct.Struct("=QqiI")
SET_OWNER = (8, 15)  # F_SETOWN and F_SETOWN_EX, which aim a file's signals at any process


class SignalGate:
    """Made once, in the process that notebooks are forked from. The gate's process ends with that one."""

    def __init__(self) -> None:
        self._line, far_end = socket.socketpair()
        with far_end:
            self._process = subprocess.Popen([sys.executable, "-I", "-S", __file__], stdin=far_end.fileno())

    def enter(self) -> None:
        with self._line:
            if (listener := hold_signals()) is not None:
                socket.send_fds(self._line, [os.getpgrp().to_bytes(4)], [listener])
                os.close(listener)


def hold_signals() -> int | None:
    """Return the descriptor on which this process's signals now wait. If there can be none, they are refused."""
    import pyseccomp as seccomp

    def load(answer: int) -> None:
        calls = seccomp.SyscallFilter(seccomp.ALLOW)
        for name in SENDING:
            calls.add_rule(answer, name)
        for command in SET_OWNER:
            calls.add_rule(seccomp.ERRNO(errno.EPERM), "fcntl", seccomp.Arg(1, seccomp.MASKED_EQ, 2**32 - 1, command))
        calls.load()

    with suppress(OSError):  # libseccomp is older than 2.5, or a container has taken the only listener
        load(seccomp.NOTIFY)
        for link in Path("/proc/self/fd").iterdir():
            if link.is_symlink() and link.readlink().name == "anon_inode:seccomp notify":
                return int(link.name)
    load(seccomp.ERRNO(errno.EPERM))
    return None


def gate_works() -> bool:
    trial = f"from {__name__} import hold_signals; raise SystemExit(hold_signals() is None)"
    return not subprocess.run([sys.executable, "-P", "-c", trial], capture_output=True).returncode


def _keep_gate(line: socket.socket) -> None:
    """Notebooks run one at a time, so each one's listener replaces the last."""
    listeners, group = list[int](), 0
    while True:
        poll = select.poll()
        for each in (line.fileno(), *listeners):
            poll.register(each, select.POLLIN)
        events = dict(poll.poll())
        if listeners and events.get(listeners[0], 0) & select.POLLIN and line.fileno() not in events:
            with suppress(OSError):  # the caller has ended meanwhile
                _answer(listeners[0], group)
            continue
        if listeners:
            os.close(listeners.pop())
        if line.fileno() in events:
            message, listeners, *_ = socket.recv_fds(line, 4, 1)
            if not message:
                return
            group = int.from_bytes(message)


def _answer(listener: int, group: int) -> None:
    import fcntl

    fcntl.ioctl(listener, RECEIVE, call := bytearray(CALL.size))
    number, target = CALL.unpack(call)
    refusal = _refusal(ctypes.c_int(target).value, group)
    fcntl.ioctl(listener, SEND, ANSWER.pack(number, 0, -refusal, 0 if refusal else CONTINUE))


def _refusal(target: int, group: int) -> int:
    """Return an error's number, or 0. As for `kill`, 0 is the caller's own group, and a negative target a group."""
    if target in (0, -group):
        return 0
    if target < 0:
        return errno.ESRCH  # as for a child that asked for a group of its own, and was not given one
    try:
        return 0 if os.getpgid(target) == group else errno.EPERM
    except ProcessLookupError:
        return errno.ESRCH


if __name__ == "__main__":
    _keep_gate(socket.socket(fileno=0))
