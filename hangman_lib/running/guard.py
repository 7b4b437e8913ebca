"""Stops code that would run for ever, by counting steps, so that a verdict does not depend on the machine's load."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from time import perf_counter, process_time
from types import FrameType
from typing import Any, NoReturn

from hangman_lib.running.cases import Case
from hangman_lib.running.progress import state_of
from hangman_lib.running.recursion import depth_of
from hangman_lib.running.sizes import STEPS_AN_ITEM, is_large, steps_for
from hangman_lib.source.problems import ENDLESS, HOPELESS, STUCK, Problem
from hangman_lib.source.program import path_in
from hangman_lib.wording import shortened

STEPS = 400_000
# Of processor time: the backstop for a loop whose steps grow ever slower. Python in a browser is slower, and its
# clock runs on while other tabs work.
SECONDS = 3.0 if sys.platform == "emscripten" else 0.6
SECONDS_AN_ITEM = SECONDS / 30_000  # of a large case, for each that the code may have got through
STEPS_TO_WATCH, PASSES_TO_COMPARE = 3_000, 3
PASSES_OF_A_PAUSE = 500
PATIENCE = 8  # times the usual seconds, for code that calls a slow library
SECONDS_BETWEEN_LOOKS = 0.03
SECONDS_TO_WASTE = SECONDS + 0.4  # on runs that are slow to stop; after that, judging is given up


class Stop(BaseException):
    """Unwinds the learner's code. Every later tick raises it again, so a bare `except:` cannot hold it."""


class Guard:
    """The step budget of one subject. `sources` maps the file names of the learner's code to their text.

    With `skips_pauses`, a long loop that only counts is taken for a way to pass the time.
    `case` is the one being run. If it is large, it gets more steps and time.
    """

    def __init__(self, sources: Mapping[str, str], skips_pauses: bool) -> None:
        self.sources, self._skips_pauses = sources, skips_pauses
        self.case = Case(())
        self._ran_away = False
        self._longest_run = 0
        self._wasted = self._read_at = self._last_reading = 0.0
        self._short_rope, self.most_steps, self._is_patient = 0, STEPS, False
        self.start()

    def start(self) -> None:
        """Begin a run. Code that has run away once gets less rope, since it will be run many more times."""
        self.problem: Problem | None = None
        self._steps = min(STEPS, 3_000 + 3 * self._longest_run) if self._ran_away else self.most_steps
        self._seconds = SECONDS * max(self._steps / STEPS, 0.02)
        if self._short_rope:
            self._steps, self._seconds = self._short_rope, SECONDS / 10
        self._seconds = max(self._seconds, SECONDS / 4) * PATIENCE if self._is_patient else self._seconds
        self._steps_left = self._steps
        self._other_limit: Callable[[], None] | None = None
        self._started = self._reading()
        self._deadline = self._started + self._seconds
        self._next_look = perf_counter() + self._seconds
        self._runaway = ""
        self._idle_passes = 0
        self._more_steps: int | None = None  # for a large case, which is measured only when a limit is met
        self._loops: dict[tuple[int, int], Problem] = {}
        self._states: dict[tuple[int, int], list[object]] = {}  # of each of those loops, at its first few passes

    def be_patient(self) -> None:
        """Allow more time from now on, though no more steps."""
        if not self._is_patient:
            self._is_patient, self._deadline = True, self._deadline + SECONDS * PATIENCE

    def keep_looking_at(self, limit: Callable[[], None]) -> None:
        """Call `limit` often for the rest of this run. It may halt that."""
        if not self._other_limit:
            self._other_limit, self._next_look = limit, min(self._next_look, perf_counter() + SECONDS_BETWEEN_LOOKS)

    def shorten(self) -> None:
        """Allow each run from now on only a few times the steps of the longest so far."""
        self._short_rope = self._short_rope or min(STEPS, 400 + 3 * self._longest_run)

    def finish(self) -> None:
        """Note how many steps a run needed, unless it ran away or has been stopped already."""
        if self._runaway or self._steps_left < 0:
            return
        self._longest_run = max(self._longest_run, self._steps - self._steps_left)
        # One long call of a builtin has no tick in it. In the grader, the watchdog would have ended it.
        if perf_counter() > self._next_look and self._seconds_left() < -2 * SECONDS and self._more_steps:
            self.problem = self.problem or Problem(ENDLESS)

    def tick(self) -> bool:
        """Count one step. True, so that it can stand as a comprehension's condition."""
        self._steps_left -= 1
        if self._steps_left < 0 or perf_counter() > self._next_look:
            self._look(None)
        return True

    def loop(self) -> None:
        """Count one pass of a loop."""
        self._steps_left -= 1
        if self._steps_left < 0 or perf_counter() > self._next_look:
            self._look(sys._getframe(1))

    def idle(self, done: bool) -> bool:
        """Count one pass of a loop that only counts, and return whether to leave it."""
        self._idle_passes = 0 if done else self._idle_passes + 1
        return self._skips_pauses and self._idle_passes > PASSES_OF_A_PAUSE

    def allow(self, steps: int) -> None:
        """Add to this run's budget, as for going through a long file."""
        if not self._runaway and not self.problem:
            self._steps, self._steps_left = self._steps + steps, self._steps_left + steps
            self._deadline += SECONDS * steps / STEPS

    def trace(self, frame: FrameType, event: str, argument: object) -> Any:
        """A `sys.settrace` function, for code that has no source to instrument."""
        if frame.f_code.co_filename not in self.sources:
            return None
        frame.f_trace_opcodes = True  # a loop on one line never reaches a new line
        self.tick()
        return self.trace

    def halt(self, kind: str, detail: str = "") -> NoReturn:
        """Stop the run at the learner's current line."""
        self._stop(self.problem or self.locate(kind, detail, sys._getframe(1)))

    def run_away(self, kind: str) -> None:
        """Give up on the run, after watching a little longer to see which loop is to blame."""
        if not self._runaway:
            self._ran_away, self._runaway, self._steps_left = True, kind, -1
            self._deadline = process_time() + self._seconds / 10

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Leave time spent in this block, such as a slow import, off the learner's account."""
        started = process_time()
        try:
            yield
        finally:
            pause = process_time() - started
            self._started, self._deadline = self._started + pause, self._deadline + pause

    def locate(self, kind: str, detail: str, frame: FrameType | None, line: int = 0) -> Problem:
        """Return a Problem placed at the innermost frame, from `frame` outwards, that is the learner's."""
        while frame and frame.f_code.co_filename not in self.sources:
            frame = frame.f_back
        if frame is None:
            return Problem(kind, detail)
        line, filename = line or frame.f_lineno, frame.f_code.co_filename
        lines = self.sources[filename].split("\n")
        return Problem(kind, detail, line, shortened("".join(lines[line - 1 : line]).strip()), path_in(filename))

    def _reading(self) -> float:
        """Return the processor time, to within a millisecond: asking the system costs more than most runs do."""
        if (now := perf_counter()) > self._read_at + 0.001:
            self._read_at, self._last_reading = now, process_time()
        return self._last_reading

    def _seconds_left(self) -> float:
        """A large case earns its time by the steps that it takes, which code whose steps grow slower does not."""
        if self._more_steps is None:
            is_trusted = not (self._ran_away or self._short_rope or self.most_steps < STEPS)
            self._more_steps = more = steps_for(self.case) if is_trusted and is_large(self.case) else 0
            self._steps, self._steps_left = self._steps + more, self._steps_left + more
        taken = self._steps - self._steps_left if self._more_steps and not self._runaway else 0
        items = min(taken, self._more_steps // STEPS_AN_ITEM)
        return self._deadline - process_time() + SECONDS * taken / STEPS + SECONDS_AN_ITEM * items

    def _look(self, loop: FrameType | None) -> None:
        if self.problem:
            raise Stop
        seconds_left = self._seconds_left()
        if not self._runaway:
            if self._other_limit:
                self._other_limit()
            wait = min(seconds_left, SECONDS_BETWEEN_LOOKS) if self._other_limit else seconds_left
            self._next_look = perf_counter() + wait
            if self._steps_left < 0 or seconds_left < 0:
                self.run_away(ENDLESS)
                seconds_left = 1
            else:
                return
        if loop:
            self._watch(loop)
        if self._steps_left < -min(STEPS_TO_WATCH, self._steps // 10) or seconds_left < 0:
            # Inner loops finish and start again: the endless one is the outermost that still turns.
            outermost = self._loops and self._loops[min(self._loops)]
            self._stop(outermost or self.locate(self._runaway, "", sys._getframe()))

    def _watch(self, loop: FrameType) -> None:
        if (place := (depth_of(loop), loop.f_lineno)) not in self._loops:
            self._loops[place], self._states[place] = self.locate(self._runaway, "", loop), []
        if len(states := self._states[place]) < PASSES_TO_COMPARE:
            states.append(state_of(loop, self.sources.get(loop.f_code.co_filename, "")))
            if states[0] is not None and states.count(states[0]) == PASSES_TO_COMPARE:
                self._loops[place] = self._loops[place]._replace(detail=STUCK)

    def _stop(self, problem: Problem) -> NoReturn:
        if self._runaway and not self.problem and not self._more_steps:  # a large case is meant to take its time
            spent = process_time() - self._started
            self._wasted += spent if spent > SECONDS / 10 else 0  # quick stops must never add up to a lost task
            problem = problem._replace(detail=HOPELESS) if self._wasted > SECONDS_TO_WASTE else problem
        self.finish()
        self.problem, self._steps_left = problem, -1
        raise Stop
