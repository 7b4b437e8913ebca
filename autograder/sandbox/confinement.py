"""Takes away from a child all that a beginner's function has no need of. docs/security.md has the limits."""

import errno
import os
import site
import sys
import sysconfig
from collections.abc import Collection, Container, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from hangman_lib.running.backstop import WRITING
from hangman_lib.running.world.system import World

MEMORY = 512 * 2**20
PROCESSOR_SECONDS = 60

LANDLOCK, SECCOMP, AUDIT_HOOK, RLIMITS = "Landlock", "seccomp", "audit hook", "rlimits"

SYSTEM_LIBRARIES = [*"/usr/lib /usr/lib64 /lib /lib64 /etc/ld.so.cache /dev/urandom".split(), f"{sys.base_prefix}/lib"]
HARMLESS_CALLS = """
    read readv pread64 write writev lseek close dup fstat stat lstat newfstatat statx access faccessat faccessat2
    getdents64 readlink readlinkat getcwd mmap munmap mremap mprotect madvise brk futex set_robust_list rseq
    rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack restart_syscall getrandom clock_gettime clock_getres
    gettimeofday time times getrusage nanosleep clock_nanosleep poll ppoll select pselect6 sched_yield
    sched_getaffinity getpid gettid getuid geteuid getgid getegid uname sysinfo exit exit_group
""".split()
REFUSED_EVENTS = (
    *("os.", "socket.", "subprocess.", "ctypes.", "sqlite3.", "signal.", "resource.", "fcntl.", "pty."),
    *("gc.", "mmap.", "dbm.", "syslog.", "winreg.", "msvcrt.", "_winapi.", "_posixsubprocess.", "cpython."),
)
# shutil and these of `os` only stand on others, which are watched.
HARMLESS_EVENTS = (
    *("os.listdir", "os.scandir", "os.walk", "os.fwalk", "os.putenv", "os.unsetenv", "os.add_dll_directory"),
    "sqlite3.connect/handle",
)
REFUSED_MODULES = ("_posixsubprocess", "_ctypes", "_dbm", "_gdbm", "_tkinter", "_testcapi", "readline")


class Confinement:
    """Made once, in the process that children are forked from. Nothing under `secrets` can be read afterwards."""

    def __init__(self, package_folders: Iterable[str], secrets: Iterable[str], kernel: Container[str]) -> None:
        self._secrets = [Path(secret).resolve() for secret in secrets]
        python = {sysconfig.get_path("stdlib"), sysconfig.get_path("platstdlib"), *package_folders, *sys.path}
        self._python = [Path(folder).resolve() for folder in python if Path(folder).exists()]
        self._filter = _system_call_filter() if SECCOMP in kernel else None
        self.in_force = [LANDLOCK] if LANDLOCK in kernel and self._lock_files() else []
        if self._filter is not None:
            self.in_force.append(SECCOMP)
        if len(self.in_force) < 2:
            self.in_force.append(AUDIT_HOOK)
        if sys.platform != "win32":
            self.in_force.append(RLIMITS)

    def enter(self) -> None:
        """Confine this process for good."""
        _set_limits()
        if self._filter:
            self._filter.load()
        if AUDIT_HOOK in self.in_force:
            self._add_audit_hook()

    def _lock_files(self) -> bool:
        try:
            from py_landlock import AccessFs, Landlock, LandlockError
        except (ImportError, OSError):
            return False
        roots = [*self._python, *(Path(path).resolve() for path in SYSTEM_LIBRARIES if Path(path).exists())]
        try:
            rules = Landlock(strict=False).allow_all_scope()  # seccomp stops signals; the parent has to send one
            rules.add_path_rule(*(root for root in roots if root.is_dir()), access=AccessFs.READ_DIR)
            readable = (part for root in roots for part in around_secrets(root, self._secrets))
            rules.add_path_rule(*readable, access=AccessFs.READ_FILE)
            rules.apply()
        except (LandlockError, OSError):
            return False
        return True

    def _add_audit_hook(self) -> None:
        # The innermost folder decides, since Python's own may lie inside the course, and ours inside Python's.
        folders = {f"{folder}{os.sep}": True for folder in self._python}
        folders |= {f"{folder}{os.sep}": False for folder in self._secrets}
        verdicts = tuple(sorted(folders.items(), reverse=True))
        realpath, events, harmless, modules = os.path.realpath, REFUSED_EVENTS, HARMLESS_EVENTS, REFUSED_MODULES
        caller, in_memory = sys._getframe, World.database.__code__

        def refuse(event: str, arguments: tuple[Any, ...]) -> None:
            if event == "open":
                path = realpath(arguments[0]) if type(arguments[0]) is str else ""
                allowed = [allowed for folder, allowed in verdicts if path.startswith(folder)]
                if arguments[2] & WRITING or allowed[:1] != [True]:
                    raise PermissionError(errno.EACCES, "Permission denied")
            elif event == "import" and arguments[0] in modules:
                raise ImportError(f"{arguments[0]} is not available while grading")
            elif event == "sqlite3.connect" and caller(1).f_code is in_memory:
                pass
            elif event.startswith(events) and event not in harmless:
                raise PermissionError(errno.EPERM, "Operation not permitted")

        for name in modules:
            sys.modules.pop(name, None)
        sys.addaudithook(refuse)


def around_secrets(path: Path, secrets: Collection[Path]) -> Iterator[Path]:
    """Yield paths that together cover `path` but no secret. Landlock can only allow, never deny."""
    if not any(secret.is_relative_to(path) for secret in secrets):
        yield path
    elif path not in secrets:
        for entry in path.iterdir():
            if not entry.is_symlink():
                yield from around_secrets(entry, secrets)


def package_folders() -> list[str]:
    """Return where this Python's installed packages lie, so that a child can import them as the notebook did."""
    return [folder for folder in (*site.getsitepackages(), site.getusersitepackages()) if folder in sys.path]


def _set_limits() -> None:
    if sys.platform != "win32":
        import resource

        limits = {"AS": MEMORY, "CPU": PROCESSOR_SECONDS, "FSIZE": 0, "CORE": 0, "NOFILE": 64}
        for name, most in limits.items():
            with suppress(ValueError, OSError):  # macOS refuses a limit on memory
                resource.setrlimit(getattr(resource, f"RLIMIT_{name}"), (most, most))


def _system_call_filter() -> Any:
    """Return a seccomp filter that refuses every call it does not list, or None where there can be none."""
    try:
        import fcntl
        import termios

        import pyseccomp as seccomp
    except (ImportError, OSError, RuntimeError):
        return None
    if not Path("/proc/sys/kernel/seccomp").exists():
        return None
    clone_thread = 0x10000
    calls = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))
    for name in HARMLESS_CALLS:
        with suppress(OSError):  # not every architecture has every call
            calls.add_rule(seccomp.ALLOW, name)
    calls.add_rule(seccomp.ALLOW, "openat", seccomp.Arg(2, seccomp.MASKED_EQ, WRITING, 0))
    calls.add_rule(seccomp.ALLOW, "clone", seccomp.Arg(0, seccomp.MASKED_EQ, clone_thread, clone_thread))
    calls.add_rule(seccomp.ALLOW, "prlimit64", seccomp.Arg(2, seccomp.EQ, 0))
    for request in (termios.TCGETS, termios.FIOCLEX):
        calls.add_rule(seccomp.ALLOW, "ioctl", seccomp.Arg(1, seccomp.EQ, request))
    for command in (fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL):  # F_SETOWN would be a way to send a signal
        calls.add_rule(seccomp.ALLOW, "fcntl", seccomp.Arg(1, seccomp.EQ, command))
    with suppress(OSError):
        calls.add_rule(seccomp.ERRNO(errno.ENOSYS), "clone3")  # the C library then falls back on `clone`
    return calls
