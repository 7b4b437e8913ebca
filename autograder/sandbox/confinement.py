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

from hangman_lib.running.world.backstop import CHANGES, WRITING, paths_changed_by, real_path
from hangman_lib.running.world.libraries.small import open_database
from hangman_lib.running.world.scratch import MOST_WRITTEN

MEMORY = 512 * 2**20
PROCESSOR_SECONDS = 300

LANDLOCK, SECCOMP, AUDIT_HOOK, RLIMITS = "Landlock", "seccomp", "audit hook", "rlimits"

SYSTEM_LIBRARIES = [*"/usr/lib /usr/lib64 /lib /lib64 /etc/ld.so.cache /dev/urandom".split(), f"{sys.base_prefix}/lib"]
HARMLESS_CALLS = """
    read readv pread64 write writev lseek close dup fstat stat lstat newfstatat statx access faccessat faccessat2
    getdents64 readlink readlinkat getcwd mmap munmap mremap mprotect madvise brk futex set_robust_list rseq
    rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack restart_syscall getrandom clock_gettime clock_getres
    gettimeofday time times getrusage nanosleep clock_nanosleep poll ppoll select pselect6 sched_yield
    sched_getaffinity getpid gettid getuid geteuid getgid getegid uname sysinfo exit exit_group
""".split()
# Landlock, or else the audit hook, keeps these to the scratch folder.
FILE_CALLS = """
    creat pwrite64 ftruncate flock sendfile copy_file_range dup2 dup3 mkdir mkdirat rmdir unlink unlinkat
    rename renameat renameat2 link linkat symlink symlinkat chdir fchdir umask statfs fstatfs
""".split()
# These succeed and do nothing. Landlock would let most of them through to any file.
IGNORED_CALLS = "chmod fchmod fchmodat fchmodat2 chown lchown fchown fchownat utimensat utimes fsync fdatasync".split()
REFUSED_EVENTS = (
    *("os.", "socket.", "subprocess.", "ctypes.", "sqlite3.", "signal.", "resource.", "fcntl.", "pty."),
    *("gc.", "mmap.", "dbm.", "syslog.", "winreg.", "msvcrt.", "_winapi.", "_posixsubprocess.", "cpython."),
)
# shutil and these of `os` only stand on others, which are watched.
HARMLESS_EVENTS = (
    *("os.listdir", "os.scandir", "os.walk", "os.fwalk", "os.putenv", "os.unsetenv", "os.add_dll_directory"),
    *("os.chdir", "os.listxattr", "os.getxattr", "sqlite3.connect/handle"),
)
REFUSED_MODULES = ("_posixsubprocess", "_ctypes", "_dbm", "_gdbm", "_tkinter", "_testcapi", "readline")


class Confinement:
    """Made in the process that children are forked from. They can write only in `scratch`, and read no `secrets`."""

    def __init__(
        self, package_folders: Iterable[str], secrets: Iterable[str], kernel: Container[str], scratch: str
    ) -> None:
        self._secrets, self._scratch = [Path(secret).resolve() for secret in secrets], Path(scratch).resolve()
        python = {sysconfig.get_path("stdlib"), sysconfig.get_path("platstdlib"), *package_folders, *sys.path}
        self._python = [Path(folder).resolve() for folder in python if Path(folder).exists()]
        self._rules = self._file_rules() if LANDLOCK in kernel else None
        self._filter = _system_call_filter() if SECCOMP in kernel else None
        self.in_force = [name for name, part in ((LANDLOCK, self._rules), (SECCOMP, self._filter)) if part is not None]
        if len(self.in_force) < 2:
            self.in_force.append(AUDIT_HOOK)
        if sys.platform != "win32":
            self.in_force.append(RLIMITS)
        self.measure()

    def measure(self) -> None:
        """Set a child's limits by this process as it now is."""
        self._limits = _limits()

    def enter(self) -> None:
        """Confine this process for good."""
        for kind, most in self._limits.items():
            with suppress(ValueError, OSError):  # macOS refuses a limit on memory
                sys.modules["resource"].setrlimit(kind, (most, most))
        if self._rules is not None:
            landlock = sys.modules["py_landlock"]
            landlock.prctl.set_no_new_privs()
            landlock.restrict_self(self._rules, None)
            self.close()  # or this child could add to the rules of later ones
        if self._filter:
            self._filter.load()
        if AUDIT_HOOK in self.in_force:
            self._add_audit_hook()

    def close(self) -> None:
        if self._rules is not None:
            os.close(self._rules)

    def _file_rules(self) -> int | None:
        """Return Landlock's descriptor for them. They are many, so they are made once and not in each child."""
        try:
            import py_landlock as landlock
            from py_landlock.abi import get_supported_fs
        except (ImportError, OSError):
            return None
        access = landlock.AccessFs
        roots = [*self._python, *(Path(path).resolve() for path in SYSTEM_LIBRARIES if Path(path).exists())]
        allowed = [(root, access.READ_DIR) for root in roots if root.is_dir()]
        allowed += [(part, access.READ_FILE) for root in roots for part in around_secrets(root, self._secrets)]
        try:
            known = get_supported_fs(landlock.get_abi_version())
            allowed += [(self._scratch, known & ~(access.EXECUTE | access.MAKE_CHAR | access.MAKE_BLOCK))]
            allowed += [(Path(os.devnull), known & (access.READ_FILE | access.WRITE_FILE | access.TRUNCATE))]
            rules = landlock.create_ruleset(landlock.RulesetAttr(handled_access_fs=known))
            for path, rights in allowed:
                descriptor = os.open(path, os.O_PATH)
                landlock.add_rule(rules, landlock.PathBeneathAttr(allowed_access=rights, parent_fd=descriptor))
                os.close(descriptor)
        except (landlock.LandlockError, OSError):
            return None
        return int(rules)

    def _add_audit_hook(self) -> None:
        # The innermost folder decides, since Python's own may lie inside the course, and ours inside Python's.
        folders = {f"{folder}{os.sep}": True for folder in (*self._python, self._scratch)}
        folders |= {f"{folder}{os.sep}": False for folder in self._secrets}
        verdicts, scratch = tuple(sorted(folders.items(), reverse=True)), f"{self._scratch}{os.sep}"
        realpath, events, harmless, modules = real_path, REFUSED_EVENTS, HARMLESS_EVENTS, REFUSED_MODULES

        def may_read(path: object) -> bool:
            place = realpath(os.fsdecode(path)) + os.sep if isinstance(path, str | bytes | os.PathLike) else scratch
            return path == os.devnull or next((each for folder, each in verdicts if place.startswith(folder)), False)

        def refuse(event: str, arguments: tuple[Any, ...]) -> None:
            if event == "open" and not arguments[2] & WRITING:
                if not may_read(arguments[0]):
                    raise PermissionError(errno.EACCES, "Permission denied")
            elif event == "sqlite3.connect" and sys._getframe(1).f_code is not open_database.__code__:
                raise PermissionError(errno.EPERM, "Operation not permitted")
            elif event in CHANGES:
                if not all(realpath(path).startswith(scratch) for path in paths_changed_by(event, arguments)):
                    raise PermissionError(errno.EACCES, "Permission denied")
            elif event == "import" and arguments[0] in modules:
                raise ImportError(f"{arguments[0]} is not available while grading")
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


def _limits() -> dict[int, int]:
    """The memory that this process has taken, as for libraries, is not on a child's account."""
    if sys.platform == "win32":
        return {}
    import resource

    sizes = Path("/proc/self/statm")
    taken = int(sizes.read_bytes().split()[0]) * resource.getpagesize() if sizes.exists() else 0
    limits = {"AS": taken + MEMORY, "CPU": PROCESSOR_SECONDS, "FSIZE": 2 * MOST_WRITTEN, "CORE": 0, "NOFILE": 256}
    return {getattr(resource, f"RLIMIT_{name}"): most for name, most in limits.items()}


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
    answers = {
        seccomp.ALLOW: [*HARMLESS_CALLS, *FILE_CALLS],
        seccomp.ERRNO(0): IGNORED_CALLS,
        seccomp.ERRNO(errno.ENOTSUP): ["listxattr", "llistxattr", "flistxattr"],  # which `shutil.copy2` passes over
    }
    for answer, names in answers.items():
        for name in names:
            with suppress(OSError):  # not every architecture has every call
                calls.add_rule(answer, name)
    # Before Linux 6.2, Landlock lets a file that is opened only for reading be emptied.
    for name, place in (("open", 1), ("openat", 2)):
        for mode, mask in ((os.O_WRONLY, os.O_ACCMODE), (os.O_RDWR, os.O_ACCMODE), (0, os.O_TRUNC)):
            with suppress(OSError):
                calls.add_rule(seccomp.ALLOW, name, seccomp.Arg(place, seccomp.MASKED_EQ, mask, mode))
    calls.add_rule(seccomp.ALLOW, "clone", seccomp.Arg(0, seccomp.MASKED_EQ, clone_thread, clone_thread))
    calls.add_rule(seccomp.ALLOW, "prlimit64", seccomp.Arg(2, seccomp.EQ, 0))
    for request in (termios.TCGETS, termios.FIOCLEX):
        calls.add_rule(seccomp.ALLOW, "ioctl", seccomp.Arg(1, seccomp.EQ, request))
    locks = fcntl.F_GETLK, fcntl.F_SETLK, fcntl.F_SETLKW
    for command in (
        fcntl.F_GETFD,
        fcntl.F_SETFD,
        fcntl.F_GETFL,
        fcntl.F_DUPFD_CLOEXEC,
        *locks,
    ):  # F_SETOWN sends signals
        calls.add_rule(seccomp.ALLOW, "fcntl", seccomp.Arg(1, seccomp.EQ, command))
    with suppress(OSError):
        calls.add_rule(seccomp.ERRNO(errno.ENOSYS), "clone3")  # the C library then falls back on `clone`
    return calls
