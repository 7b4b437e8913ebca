"""The near side of the sandbox: a Subject whose function runs in a child process."""

import copyreg
import io
import marshal
import pickle
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from types import CodeType
from typing import NoReturn

from autograder.sandbox import wire
from autograder.sandbox.launcher import Launcher, Process
from hangman_lib.judging.answer import StartSubject
from hangman_lib.language import tr
from hangman_lib.running.cases import Case, NoMarks, Outcome, Subject
from hangman_lib.running.guard import PATIENCE
from hangman_lib.running.sizes import is_large
from hangman_lib.running.world.blanks import DRAWING
from hangman_lib.running.world.libraries.loading import SLOW, WORTH_LOADING, with_foundations
from hangman_lib.source.problems import KILLED, LIMITS, TIMED_OUT, Problem
from hangman_lib.source.program import MODULES, Program

SECONDS_A_REQUEST = 2.0
SECONDS_A_LARGE_CASE = 8.0
SECONDS_A_TASK = 30.0
SECONDS_TO_SHARE = 0.5  # of those, that earlier tasks may have used in the same child
INDIRECT = {"__import__", "exec", "eval"}  # ways to a module without `import`
LOOK_EVERY = 0.1
IDLE_SHARE = 0.1
HAS_QUEUE_TIMES = Path("/proc/self/schedstat").exists() and sys.platform == "linux"


@contextmanager
def confined(launcher: Launcher) -> Iterator[StartSubject]:
    """Give the judge a way to start one student's subjects. They share a child while none can have changed it."""
    with ExitStack() as children:
        last: RemoteSubject | None = None

        def start(program: Program) -> Subject:
            nonlocal last
            libraries = WORTH_LOADING.keys() & with_foundations(program.libraries)
            libraries -= DRAWING if MODULES in program.stand_ins else set()
            if last and last.leaves_no_trace() and not libraries:
                process, watchdog = last.process, last.watchdog
            else:
                children.close()
                process = children.enter_context(launcher.launch(libraries))
                watchdog = children.enter_context(_watched(process))
                watchdog.patience = PATIENCE if libraries & SLOW.keys() else 1
            last = RemoteSubject(process, watchdog, program)
            return last

        yield start


class Watchdog:
    """Kills a child that stays silent. Neither time spent queueing for a processor nor a pause of ours counts."""

    def __init__(self, process: Process) -> None:
        self._process = process
        self.requests = 0  # odd while a reply is awaited
        self.case = Case(())  # whose reply that is
        self.patience = 1  # times the usual limits
        self.verdict = ""
        self.spent = 0.0
        self._queued = self._worked = 0.0
        self.done = threading.Event()

    def run(self) -> None:
        looked, request, silent = self._clock(), 0, 0.0
        while not self.verdict and not self.done.wait(LOOK_EVERY):
            before, looked = looked, self._clock()
            passed = min(looked - before, 2 * LOOK_EVERY)  # a longer gap is ours: Ctrl-Z, or a closed lid
            silent = silent + passed if request == self.requests and request % 2 else 0
            request, self.spent = self.requests, self.spent + passed
            patience = max(SECONDS_A_LARGE_CASE if is_large(self.case) else 0, SECONDS_A_REQUEST * self.patience)
            most = SECONDS_A_TASK * min(self.patience, 2)
            if silent > patience:
                self.verdict = tr(
                    "One call gave no answer in {limit} seconds: it waits, or never finishes.",
                    limit=f"{patience:g}",
                )
            elif self.spent > most:
                self.verdict = tr("It is too slow: judging it took over {limit} seconds.", limit=f"{most:g}")
        if self.verdict:
            self._process.kill()

    def _clock(self) -> float:
        if HAS_QUEUE_TIMES:
            with suppress(OSError, ValueError, IndexError):
                self._queued = int(Path(f"/proc/{self._process.pid}/schedstat").read_bytes().split()[1]) / 1e9
            return time.monotonic() - self._queued
        # Here a child that waits cannot be told from one that queues. Its work counts in full, and the rest in part.
        with suppress(Exception):  # it may have ended, and a bare Python has no psutil
            import psutil

            self._worked = sum(psutil.Process(self._process.pid).cpu_times()[:2])
        return self._worked + (time.monotonic() - self._worked) * IDLE_SHARE


@contextmanager
def _watched(process: Process) -> Iterator[Watchdog]:
    watchdog = Watchdog(process)
    thread = threading.Thread(target=watchdog.run, daemon=True)
    thread.start()
    try:
        yield watchdog
    finally:
        watchdog.done.set()
        thread.join()


class RemoteSubject(Subject):
    def __init__(self, process: Process, watchdog: Watchdog, program: Program) -> None:
        self.process, self.watchdog = process, watchdog
        self._imports = any(each.imports or each.reads & INDIRECT for each in program.statements)
        self._imports |= bool(program.libraries)
        self._unsent, self._unanswered, self._met_a_limit = b"", 0, False
        self._send(program._replace(statements=()))

    def run(self, case: Case) -> Outcome:
        return next(self.run_each([case]))

    def run_each(self, cases: Sequence[Case]) -> Iterator[Outcome]:
        """Send them all at once, so as not to wake both processes for every one."""
        self._unsent += wire.request(cases)
        self._unanswered += len(cases)
        return map(self._reply, cases)

    def revise(self, steps: range, code: CodeType) -> None:
        self._send((steps, code))

    def leaves_no_trace(self) -> bool:
        """True if the next program would find the child as good as new. Only a module is shared between them."""
        return not (self._imports or self._unanswered or self._met_a_limit or self.watchdog.spent > SECONDS_TO_SHARE)

    def _send(self, request: object) -> None:
        _Pickler(stream := io.BytesIO()).dump(request)
        self._unsent += stream.getvalue()

    def _reply(self, case: Case) -> Outcome:
        self.watchdog.case = case
        self.watchdog.requests += 1
        line = b""
        with suppress(OSError):
            if unsent := self._unsent:
                self._unsent = b""
                self.process.requests.write(unsent)
                self.process.requests.flush()
            line = self.process.replies.readline(wire.LONGEST_REPLY)
        self.watchdog.requests += 1
        if self.watchdog.verdict:
            raise NoMarks(Problem(TIMED_OUT, self.watchdog.verdict))
        if not line:
            _lost(tr("It ended Python itself, or crashed it."))
        try:
            outcome = wire.decode(line, case)
        except ValueError:
            _lost(tr("It sent the grader something that is not an answer."))
        self._unanswered -= 1
        self._met_a_limit |= bool(outcome.problem and outcome.problem.kind in LIMITS)
        return outcome


class _Pickler(pickle.Pickler):
    dispatch_table = copyreg.dispatch_table | {CodeType: lambda code: (marshal.loads, (marshal.dumps(code),))}


def _lost(reason: str) -> NoReturn:
    raise NoMarks(Problem(KILLED, reason))
