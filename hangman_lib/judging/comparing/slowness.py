"""Tells code that is too slow for a large case from code that never ends."""

from collections.abc import Iterable, Sequence
from typing import Any

from hangman_lib.judging.comparing.oracle import case_of
from hangman_lib.judging.comparing.trials import Trial
from hangman_lib.judging.pacer import stop_in
from hangman_lib.language import ntr, tr
from hangman_lib.reporting.results import CallExample, Finding
from hangman_lib.running.sizes import LARGE, items_in, size_of
from hangman_lib.source.problems import SLOW, STUCK, UNTRIED

FEWEST_FINISHED = 3
# The least size that can be too much, and how many times smaller a small case is. A `while` loop needs more proof.
OF_WHILE_LOOPS, OF_OTHER_WORK = (200, 10), (10, 2)
WORTH_TELLING = 5 * LARGE  # items


def is_long(case: Any) -> bool:
    """True for a case with too many items to cut down one by one."""
    return items_in(case_of(case)) >= LARGE


def was_tried(trial: Trial) -> bool:
    return not (trial.got.problem and trial.got.problem.detail == UNTRIED)


def too_slow_in(trials: Sequence[Trial], all_trials: Sequence[Trial]) -> list[Trial]:
    """Return those of one criterion's trials that were stopped, if the size of the case is the cause.

    It is, if the code ends on much smaller cases, and the loop to blame has run away on none of those.
    The first to be stopped comes first, and decides, since the rest were allowed fewer steps.
    """
    stopped = sorted((each for each in trials if stop_in(each.got)), key=lambda each: not was_tried(each))
    if not stopped or not (stop := stop_in(stopped[0].got)) or stop.detail == STUCK:
        return []
    size = _size(stopped[0])
    least, times = OF_WHILE_LOOPS if stop.code.startswith("while") else OF_OTHER_WORK
    small = [(each, stop_in(each.got)) for each in all_trials if _size(each) * times <= size]
    runs_away = any(other and other.line == stop.line and _size(each) < least for each, other in small)
    finished = [each for each, other in small if not other]
    has_proof = len(finished) >= (FEWEST_FINISHED if size < LARGE or stop.code.startswith("while") else 1)
    return stopped if size >= least and has_proof and not runs_away else []


def as_too_slow(finding: Finding, trial: Trial) -> Finding:
    """Return the finding on a trial that was stopped, told as a matter of speed."""
    stop, example = stop_in(trial.got), finding.example
    if isinstance(trial.arguments, str):
        example = CallExample("\n".join(f">>> {line}" for line in trial.arguments.split("\n")))
    message = tr("Your code is too slow. It finishes on small cases, but not on this large one.")
    problem = stop and stop._replace(kind=SLOW, detail="")
    return Finding(message, example, problem, finding.diagnosis, behaviour=SLOW)


def told_of_speed(cases: Iterable[Any]) -> list[str]:
    """Return what the lesson should say if some of these cases are large."""
    items = max((items_in(case_of(case)) for case in cases), default=0)
    if items < WORTH_TELLING:
        return []
    about = round(items, 2 - len(str(items)))
    return [
        ntr(
            "It has to finish quickly on a large case, of about {count} item or character.",
            "It has to finish quickly on a large case, of about {count} items or characters.",
            about,
        )
    ]


def _size(trial: Trial) -> int:
    return size_of(case_of(trial.arguments))
