"""Marks a class on all cores. Workers never import nbgrader, and no submission can stop the batch."""

import faulthandler
import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from functools import cache
from multiprocessing.queues import SimpleQueue

from autograder.course.builds import assignment_named
from autograder.course.errors import CourseError
from autograder.course.folder import Course
from autograder.course.plain import PlainAssignment
from autograder.grading.one_student import Marked, Marker
from autograder.grading.plain.marker import PlainMarker
from autograder.grading.plain.retrials import Pending, with_retrials
from autograder.sandbox.launcher import Launcher
from autograder.sandbox.proof import proven_launcher
from hangman_lib.judging.assignment import Assignment
from hangman_lib.language import N_

MOST_WORKERS = 32


def marker_for(course: Course, assignment: Assignment, launcher: Launcher) -> Marker:
    if isinstance(assignment, PlainAssignment):
        return PlainMarker(course, assignment, launcher)
    return Marker(course, assignment, launcher)


@contextmanager
def marking(marker: Marker, students: Sequence[str], force: bool) -> Iterator[Iterator[Marked]]:
    """Start marking at once, and give the results in the order of `students`, but last any that wait for a kernel."""
    cores = sorted(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else list(range(os.cpu_count() or 1))
    context = multiprocessing.get_context("spawn")
    pools: list[ProcessPoolExecutor] = []

    def started(batch: Sequence[str]) -> list[Future[Marked]]:
        size, free_cores = max(1, min(len(cores), MOST_WORKERS, len(batch))), context.SimpleQueue()
        for core in cores[:size]:
            free_cores.put(core)
        pools.append(ProcessPoolExecutor(size, context, _start_worker, (free_cores,)))
        return [pools[-1].submit(_mark, marker.course, marker.assignment.name, student, force) for student in batch]

    def results(futures: list[Future[Marked]]) -> Iterator[Marked]:
        for position, student in enumerate(students):
            try:
                yield futures.pop(0).result()
            except BrokenProcessPool:  # any of the students then in hand may be the cause: try this one alone
                try:
                    yield started([student])[0].result()
                except BrokenProcessPool:
                    yield marker.give_up(student, N_("it crashed or stalled the process that reads it"))
                futures = started(students[position + 1 :])

    def retry(student: str) -> Pending:
        future = None
        with suppress(BrokenProcessPool):
            future = pools[-1].submit(_retry, marker.course, marker.assignment.name, student)

        def result() -> Marked:
            with suppress(BrokenProcessPool):
                if future:
                    return future.result()
            return _retry(marker.course, marker.assignment.name, student)  # another student's work ended the workers

        return result

    try:
        yield with_retrials(results(started(students)), retry)
    finally:
        for pool in pools:
            pool.shutdown(cancel_futures=True)


def _start_worker(free_cores: "SimpleQueue[int]") -> None:
    def leave_with_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os._exit(1)

    if hasattr(os, "sched_setaffinity"):
        # A worker and its child take turns, and waking another core for each turn cost a quarter of the run.
        with suppress(OSError):
            os.sched_setaffinity(0, {free_cores.get()})
    gc.set_threshold(20_000)  # as in the main process
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C for all
    threading.Thread(target=leave_with_parent, daemon=True).start()


@cache
def _marker(course: Course, assignment: str) -> Marker:
    return marker_for(course, assignment_named(assignment, course), proven_launcher([course.root]))


def _retry(course: Course, assignment: str, student: str) -> Marked:
    marker = _marker(course, assignment)
    assert isinstance(marker, PlainMarker)
    return marker.retry(student)


def _mark(course: Course, assignment: str, student: str, force: bool) -> Marked:
    marker = _marker(course, assignment)
    if marker.most_seconds:
        faulthandler.dump_traceback_later(marker.most_seconds, exit=True)
    try:
        return marker.mark(student, force)
    except (OSError, CourseError):
        raise  # the machine's trouble, such as a full disk, is not this student's
    except Exception as error:
        return marker.give_up(student, f"{type(error).__name__}: {error}")
    finally:
        faulthandler.cancel_dump_traceback_later()
