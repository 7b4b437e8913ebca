"""Confines a notebook. Unlike a task's answer, it has a real folder to write in, and may start programs."""

import errno
import mimetypes
import os
import shutil
import sys
from collections.abc import Container, Sequence
from contextlib import suppress
from inspect import getsource
from pathlib import Path
from typing import Any

import psutil

from autograder.course.plain_builds import Allowance
from autograder.sandbox.confinement import AUDIT_HOOK, HARMLESS_CALLS, LANDLOCK, RLIMITS, SECCOMP, around_secrets
from autograder.sandbox.launcher import Launcher
from autograder.sandbox.notebooks import audit_hook, no_programs
from autograder.sandbox.notebooks.quota import MB
from autograder.sandbox.old_linux import SIGNAL_SCOPE, TRUNCATION, landlock_version, sitecustomize
from autograder.sandbox.old_linux.signal_gate import SignalGate, gate_works

SPARE_THREADS = 2000  # for what the instructor's other programs start while a class is graded
READABLE = [
    *"/usr /bin /sbin /lib /lib64 /proc /sys/devices/system /sys/fs/cgroup /var/cache/fontconfig".split(),
    *(f"/etc/{name}" for name in "ld.so.cache localtime fonts alternatives passwd group os-release mime.types".split()),
    *(f"/etc/{name}" for name in "nsswitch.conf hosts resolv.conf ssl/certs ssl/openssl.cnf jupyter ipython R".split()),
    "/etc/terminfo",
]
# What libraries read elsewhere: fonts, time zones, certificates and types of file.
READABLE_AT_BASIC = [
    *"/System/Library /Library/Fonts /var/db/timezone /opt/homebrew /opt/local /opt/X11 /nix/store".split(),
    *"~/Library/Fonts ~/.fonts ~/.local/share/fonts ~/AppData/Local/Microsoft/Windows/Fonts".split(),
    *("/etc/timezone", "/etc/ssl/cert.pem", "/etc/pki/tls/certs", "$SYSTEMROOT", *mimetypes.knownfiles),
]
DEVICES = "/dev/null /dev/zero /dev/random /dev/urandom".split()
MORE_CALLS = """
    creat pwrite64 preadv dup2 dup3 pipe pipe2 fcntl flock fsync fdatasync ftruncate fallocate fadvise64
    sendfile copy_file_range mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 link linkat symlink
    symlinkat chdir fchdir umask statfs fstatfs getdents memfd_create msync mincore mbind membarrier clone fork
    vfork execve wait4 waitid arch_prctl prctl set_tid_address close_range getppid getpgrp getpgid getsid getgroups
    getresuid getresgid getrlimit getpriority getcpu alarm setitimer getitimer pause rt_sigsuspend rt_sigtimedwait
    rt_sigpending epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd2 socketpair sendto recvfrom
    sendmsg recvmsg getsockname getpeername getsockopt setsockopt shutdown
    sched_getparam sched_getscheduler sched_get_priority_min sched_get_priority_max kill tgkill pidfd_open
""".split()
OPENING = {"open": 1, "openat": 2}  # which argument holds the flags
CONNECTING = "connect bind listen accept accept4 sendmmsg".split()
# These succeed and do nothing. Landlock would let some through to any file, and `setsid` would hide a process from us.
IGNORED_CALLS = """
    chmod fchmod fchmodat fchmodat2 chown lchown fchown fchownat utimensat utimes setsid setpgid sched_setscheduler
""".split()
# These answer as on a disk with no extended attributes, which whatever copies or lists a file is ready for.
ATTRIBUTE_CALLS = [f"{on}{verb}xattr" for on in ("", "l", "f") for verb in ("get", "set", "list", "remove")]


def available(kernel: Container[str]) -> list[str]:
    """Return the protections that `confine` gives, of those in `kernel` that are known to work."""
    both = [LANDLOCK, SECCOMP] if LANDLOCK in kernel and SECCOMP in kernel else [AUDIT_HOOK]
    return both + [RLIMITS] * (sys.platform != "win32")


def described(launcher: Launcher) -> str:
    """Return the protection of notebooks in words. It is not full where it would break what they may do."""
    words = launcher.describe()
    if SECCOMP in available(launcher.protection) and landlock_version() < SIGNAL_SCOPE and not gate_works():
        lack = "A notebook cannot stop a program that it started: that needs Linux 6.12, or seccomp's notifications."
        return f"{words.replace('full', 'strict', 1)}. {lack}"
    return words


class Walls:
    """Made once, in the process that notebooks are forked from. `allowed` folders may lie among the `secrets`."""

    def __init__(
        self,
        protection: Sequence[str],
        secrets: Sequence[str],
        allowed: Sequence[str],
        allowance: Allowance,
        has_kernel: bool,
    ) -> None:
        self._secrets, network = [Path(each).resolve() for each in secrets], allowance.network
        self._allowance, self._has_kernel, self._users_tasks = allowance, has_kernel, _users_tasks()
        self._allowed = [Path(each).resolve() for each in allowed]
        self._python = [
            Path(each).resolve() for each in (sys.prefix, sys.base_prefix, *sys.path) if Path(each).exists()
        ]
        self._landlock = landlock_version() if SECCOMP in protection else 0
        self._filter = _system_call_filter(network, has_kernel, self._landlock) if self._landlock else None
        self._for_a_kernel = _refusing_connections() if self._filter and has_kernel and not network else None
        elsewhere = (os.path.expandvars(os.path.expanduser(each)) for each in READABLE_AT_BASIC)  # noqa: PTH111
        self._readable_at_basic = [*READABLE, *filter(os.path.isabs, elsewhere), *allowed]
        self._gate = SignalGate() if 0 < self._landlock < SIGNAL_SCOPE else None
        roots = {*self._python, *(Path(each).resolve() for each in READABLE if Path(each).exists())}
        # Our packages lie among Python's, whose folder an import has to list. The course is the last of the secrets.
        listable = (part for root in roots for part in around_secrets(root, self._secrets[-1:]))
        self._listable = [each for each in (*listable, *self._allowed) if each.is_dir()]
        self._readable = [part for root in roots for part in around_secrets(root, self._secrets)] + self._allowed

    def enter(self, home: Path) -> None:
        self._limit()
        if self._filter:
            if self._gate:
                self._gate.enter()
            if self._landlock < TRUNCATION:
                _mend_python(home)
            self._lock_files(home)
            self._filter.load()
        elif not self._has_kernel:  # a kernel's client runs nothing of the student's
            if not self._allowance.programs:
                no_programs.install()
            audit_hook.Refuser(*self._for_the_hook(home)).install()

    def for_a_kernel(self, home: Path) -> list[str]:
        """Return the code that a Python kernel has to run first. It inherits the system's walls, but not a hook."""
        if self._filter:
            return []
        stand_ins = [] if self._allowance.programs else [f"{getsource(no_programs)}\ninstall()"]
        return [*stand_ins, f"{getsource(audit_hook)}\nRefuser(*{self._for_the_hook(home)!r}).install()"]

    def before_a_kernel(self) -> None:
        """Call this in a kernel's process as it starts. It only listens, and its client alone has to connect."""
        if self._for_a_kernel:
            self._for_a_kernel.load()

    def _limit(self) -> None:
        """The memory is beyond what the shell has taken. The rest stops what is too quick for the quota's looks."""
        if sys.platform == "win32":
            return
        import resource

        most = {
            "AS": psutil.Process().memory_info().vms + self._allowance.memory * MB,
            "FSIZE": (self._allowance.disk + 1) * MB,
            "NPROC": self._users_tasks + self._allowance.processes + SPARE_THREADS,
            "CORE": 0,
        }
        for name, size in most.items():
            with suppress(ValueError, OSError):  # macOS refuses a limit on memory
                resource.setrlimit(getattr(resource, f"RLIMIT_{name}"), (size, size))

    def _lock_files(self, home: Path) -> None:
        from py_landlock import AccessFs, Landlock

        rules = Landlock(strict=False).allow_all_network()  # seccomp decides that
        rules.add_path_rule(*self._readable, access=AccessFs.READ_FILE | AccessFs.EXECUTE)
        rules.add_path_rule(*self._listable, access=AccessFs.READ_DIR)
        rules.add_path_rule(*DEVICES, access=AccessFs.READ_FILE | AccessFs.WRITE_FILE | AccessFs.TRUNCATE)
        but_devices = AccessFs(sum(AccessFs)) & ~(AccessFs.MAKE_CHAR | AccessFs.MAKE_BLOCK)
        rules.add_path_rule(home, access=but_devices)
        if Path("/dev/shm").is_dir():  # multiprocessing makes its locks there
            locks = AccessFs.READ_FILE | AccessFs.WRITE_FILE | AccessFs.MAKE_REG | AccessFs.REMOVE_FILE
            rules.add_path_rule("/dev/shm", access=locks | AccessFs.TRUNCATE)
        rules.apply()

    def _for_the_hook(self, home: Path) -> tuple[str, list[str], list[str], bool, bool]:
        secrets = list(map(str, self._secrets))
        return str(home), self._readable_at_basic, secrets, self._allowance.network, self._allowance.programs


def _users_tasks() -> int:
    """Return what the system's limit on processes counts: all of this user's, and on Linux each of their threads."""
    if sys.platform == "win32":
        return 0
    everyone = (process.info for process in psutil.process_iter(["uids", "num_threads"]))
    own = [each for each in everyone if each["uids"] and each["uids"].real == os.getuid()]
    return sum(each["num_threads"] or 1 for each in own) if sys.platform == "linux" else len(own)


def _mend_python(home: Path) -> None:
    """Give this Python, and each that it starts, the file operations that the walls would refuse."""
    sitecustomize.install()
    (folder := home / ".python").mkdir()
    shutil.copy(sitecustomize.__file__, folder)
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(folder), os.environ.get("PYTHONPATH")]))


def _system_call_filter(network: bool, has_kernel: bool, landlock: int) -> Any:
    import socket
    import termios

    import pyseccomp as seccomp

    calls = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))
    allowed = [*HARMLESS_CALLS, *MORE_CALLS, *CONNECTING * (network or has_kernel), *["socket"] * network]
    answers = {
        seccomp.ALLOW: [name for name in allowed if name not in ("truncate", *OPENING)],
        seccomp.ERRNO(0): IGNORED_CALLS,
        seccomp.ERRNO(errno.ENOTSUP): ATTRIBUTE_CALLS,
        seccomp.ERRNO(errno.ENOSYS): ["clone3"],
    }
    if landlock >= TRUNCATION:
        answers[seccomp.ALLOW] += ["truncate", *OPENING]
    else:
        _allow_truncating_only_to_write(calls)
    for answer, names in answers.items():
        for name in names:
            with suppress(OSError):  # not every architecture has every call
                calls.add_rule(answer, name)
    if has_kernel and not network:
        calls.add_rule(seccomp.ALLOW, "socket", seccomp.Arg(0, seccomp.EQ, socket.AF_UNIX))
        calls.add_rule(seccomp.ALLOW, "seccomp", seccomp.Arg(1, seccomp.EQ, 0))  # which can only refuse more
        unsupported = seccomp.ERRNO(errno.EOPNOTSUPP)  # ZeroMQ aborts on any other refusal to list the interfaces
        calls.add_rule(unsupported, "socket", seccomp.Arg(0, seccomp.EQ, socket.AF_NETLINK))
    calls.add_rule(seccomp.ALLOW, "prlimit64", seccomp.Arg(2, seccomp.EQ, 0))
    for request in (termios.TCGETS, termios.TIOCGWINSZ, termios.FIOCLEX, termios.FIONCLEX, termios.FIONBIO):
        calls.add_rule(seccomp.ALLOW, "ioctl", seccomp.Arg(1, seccomp.EQ, request))
    return calls


def _refusing_connections() -> Any:
    import pyseccomp as seccomp

    calls = seccomp.SyscallFilter(seccomp.ALLOW)
    calls.add_rule(seccomp.ERRNO(errno.ECONNREFUSED), "connect")  # ZeroMQ aborts on most other refusals
    return calls


def _allow_truncating_only_to_write(calls: Any) -> None:
    """Any Landlock checks a file that is opened to write, but an old one lets O_TRUNC empty one that is not."""
    import pyseccomp as seccomp

    for name, flags in OPENING.items():
        for mask, value in ((os.O_TRUNC, 0), (os.O_ACCMODE, os.O_WRONLY), (os.O_ACCMODE, os.O_RDWR)):
            with suppress(OSError):  # not every architecture has `open`
                calls.add_rule(seccomp.ALLOW, name, seccomp.Arg(flags, seccomp.MASKED_EQ, mask, value))
