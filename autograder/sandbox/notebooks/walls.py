"""Confines a notebook. Unlike a task's answer, it has a real folder to write in, and may start programs."""

import errno
import os
import sys
from collections.abc import Container, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from autograder.sandbox.confinement import AUDIT_HOOK, HARMLESS_CALLS, LANDLOCK, RLIMITS, SECCOMP, around_secrets

MB = 2**20
LARGEST_FILE = 512 * MB
READABLE = [
    *"/usr /bin /sbin /lib /lib64 /proc /sys/devices/system /sys/fs/cgroup /var/cache/fontconfig".split(),
    *(f"/etc/{name}" for name in "ld.so.cache localtime fonts alternatives passwd group os-release mime.types".split()),
    *(f"/etc/{name}" for name in "nsswitch.conf hosts resolv.conf ssl/certs ssl/openssl.cnf jupyter ipython R".split()),
]
DEVICES = "/dev/null /dev/zero /dev/random /dev/urandom".split()
MORE_CALLS = """
    open openat creat pwrite64 preadv dup2 dup3 pipe pipe2 fcntl flock fsync fdatasync ftruncate fallocate fadvise64
    sendfile copy_file_range mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 link linkat symlink
    symlinkat chdir fchdir umask statfs fstatfs getdents fchmod memfd_create msync mincore mbind membarrier clone fork
    vfork execve wait4 waitid arch_prctl prctl set_tid_address close_range getppid getpgrp getpgid getsid getgroups
    getresuid getresgid getrlimit getpriority getcpu alarm setitimer getitimer pause rt_sigsuspend rt_sigtimedwait
    rt_sigpending epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd2 socketpair sendto recvfrom
    sendmsg recvmsg getsockname getpeername getsockopt setsockopt shutdown
    sched_getparam sched_getscheduler sched_get_priority_min sched_get_priority_max
""".split()
SIGNALS = "kill tgkill pidfd_open".split()
CONNECTING = "connect bind listen accept accept4 sendmmsg".split()
# These succeed and do nothing. Landlock would let some through to any file, and `setsid` would hide a process from us.
IGNORED_CALLS = """
    chmod fchmodat fchmodat2 chown lchown fchown fchownat utimensat utimes setsid setpgid sched_setscheduler
""".split()
FIRST_WITH_SIGNAL_SCOPE = 6


def available(kernel: Container[str]) -> list[str]:
    """Return the protections that `confine` gives, of those in `kernel` that are known to work."""
    both = [LANDLOCK, SECCOMP] if LANDLOCK in kernel and SECCOMP in kernel else [AUDIT_HOOK]
    return both + [RLIMITS] * (sys.platform != "win32")


def limit(megabytes: int) -> None:
    """Allow this much memory beyond what the shell and its packages have taken."""
    if sys.platform != "win32":
        import resource

        import psutil

        most = {"AS": psutil.Process().memory_info().vms + megabytes * MB, "FSIZE": LARGEST_FILE, "CORE": 0}
        for name, size in most.items():
            with suppress(ValueError, OSError):  # macOS refuses a limit on memory
                resource.setrlimit(getattr(resource, f"RLIMIT_{name}"), (size, size))


class Walls:
    """Made once, in the process that notebooks are forked from. `allowed` folders may lie among the `secrets`."""

    def __init__(
        self, protection: Sequence[str], secrets: Sequence[str], allowed: Sequence[str], network: bool, has_kernel: bool
    ) -> None:
        self._secrets, self._network = [Path(each).resolve() for each in secrets], network
        self._allowed = [Path(each).resolve() for each in allowed]
        self._python = [
            Path(each).resolve() for each in (sys.prefix, sys.base_prefix, *sys.path) if Path(each).exists()
        ]
        self._filter = _system_call_filter(network, has_kernel) if SECCOMP in protection else None
        roots = {*self._python, *(Path(each).resolve() for each in READABLE if Path(each).exists())}
        # Our packages lie among Python's, whose folder an import has to list. The course is the last of the secrets.
        listable = (part for root in roots for part in around_secrets(root, self._secrets[-1:]))
        self._listable = [each for each in (*listable, *self._allowed) if each.is_dir()]
        self._readable = [part for root in roots for part in around_secrets(root, self._secrets)] + self._allowed

    def enter(self, home: Path) -> None:
        if self._filter:
            self._lock_files(home)
            self._filter.load()
        else:
            self._add_audit_hook(home)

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

    def _add_audit_hook(self, home: Path) -> None:
        free, secrets, network = [home, *self._allowed, *self._python], self._secrets, self._network
        free = [path for path in free if not secrets[-1].is_relative_to(path)]

        def refuse(event: str, arguments: tuple[Any, ...]) -> None:
            if event in ("open", "sqlite3.connect", "os.listdir", "os.scandir", "os.remove", "os.rename"):
                path = (
                    Path(os.fsdecode(arguments[0])).resolve() if isinstance(arguments[0], str | bytes | Path) else home
                )
                if any(map(path.is_relative_to, secrets)) and not any(map(path.is_relative_to, free)):
                    raise PermissionError(errno.EACCES, "Permission denied")
            elif event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple) and not network:
                is_a_pair = sys._getframe(1).f_code.co_name.endswith("socketpair")  # Windows makes one by connecting
                if not is_a_pair:
                    raise PermissionError(errno.EPERM, "Operation not permitted")

        sys.addaudithook(refuse)


def _system_call_filter(network: bool, has_kernel: bool) -> Any:
    import socket
    import termios

    import pyseccomp as seccomp
    from py_landlock import get_abi_version

    calls = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))
    may_signal = has_kernel or get_abi_version() >= FIRST_WITH_SIGNAL_SCOPE
    allowed = [*HARMLESS_CALLS, *MORE_CALLS, *SIGNALS * may_signal, *CONNECTING * (network or has_kernel)]
    answers = {seccomp.ALLOW: allowed + ["socket"] * network, seccomp.ERRNO(0): IGNORED_CALLS}
    for answer, names in (answers | {seccomp.ERRNO(errno.ENOSYS): ["clone3"]}).items():
        for name in names:
            with suppress(OSError):  # not every architecture has every call
                calls.add_rule(answer, name)
    if has_kernel and not network:
        calls.add_rule(seccomp.ALLOW, "socket", seccomp.Arg(0, seccomp.EQ, socket.AF_UNIX))
        unsupported = seccomp.ERRNO(errno.EOPNOTSUPP)  # ZeroMQ aborts on any other refusal to list the interfaces
        calls.add_rule(unsupported, "socket", seccomp.Arg(0, seccomp.EQ, socket.AF_NETLINK))
    calls.add_rule(seccomp.ALLOW, "prlimit64", seccomp.Arg(2, seccomp.EQ, 0))
    for request in (termios.TCGETS, termios.TIOCGWINSZ, termios.FIOCLEX, termios.FIONCLEX, termios.FIONBIO):
        calls.add_rule(seccomp.ALLOW, "ioctl", seccomp.Arg(1, seccomp.EQ, request))
    return calls
