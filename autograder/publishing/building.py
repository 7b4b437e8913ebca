"""Brings source/, release/ and the gradebook up to date with the settings, all together or not at all."""

import warnings
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import nbformat

from autograder.course.builds import Build, files_in, inputs, last_build
from autograder.course.errors import CourseError
from autograder.course.folder import Course
from autograder.course.settings_file import NAME, SettingsFile
from autograder.course.storage import all_or_nothing
from autograder.intake.recovery import points_of
from autograder.publishing.merging import Source
from autograder.publishing.notebooks import Notebooks, as_file, notebooks_of
from autograder.publishing.student_copies import Copier
from autograder.scores.cells import CellChange
from autograder.scores.gradebook import Book, keep_due_date, open_gradebook
from hangman_lib.catalogue import Catalogue
from hangman_lib.judging.task import Assignment
from hangman_lib.judging.work import best_answer, codes_of
from hangman_lib.reporting.display import headline
from hangman_lib.running.files import CodeFile
from hangman_lib.settings import FILE, Settings
from hangman_lib.text import decode
from hangman_lib.wording import counted, listed

Files = dict[Path, bytes | None]  # None for one that is to go


@dataclass(frozen=True)
class Plan:
    """All that building one assignment would write, and say."""

    files: Files
    for_gradebook: Notebooks
    news: list[str]


def build(course: Course, names: Sequence[str], agree: Callable[[str], None]) -> list[str]:
    """Return what to tell the instructor. `agree` raises unless a loss of manual marks is accepted."""
    file, copier = SettingsFile(course.root), Copier(course)
    plans = {name: _plan(course, name, file.settings[name], copier) for name in names}
    news = [file.word_list.report(), *(sentence for plan in plans.values() for sentence in plan.news)]
    with open_gradebook(course) as gradebook:
        changes = {name: CellChange(gradebook, name, plan.for_gradebook) for name, plan in plans.items()}
        for name, change in changes.items():
            for cell, students in change.manual_marks_lost().items():
                agree(
                    f"Removing {cell} from {name} deletes what was marked by hand for: {', '.join(sorted(students))}."
                )
        files = {path: content for plan in plans.values() for path, content in plan.files.items()}
        for name, change in changes.items():
            news += change.apply()
            if any(course.root.glob(f"results/{name}/*.json")) and (
                change.is_new or _changes_grading(course, name, files)
            ):
                cause = (
                    f"The gradebook was made anew, without any marks by hand for {name}"
                    if change.is_new
                    else f"{name} was built again after grading"
                )
                files[course.unfinished(name)] = cause.encode()
                news.append(f"{cause}. Run `hangman-course grade {name}` to bring the scores up to date.")
        with all_or_nothing(course.root, files):
            gradebook.db.commit()
        for name in names:
            keep_due_date(Book(gradebook, Catalogue()[name]), course, Catalogue()[name])
    return list(filter(None, news))


def _plan(course: Course, name: str, chosen: Settings, copier: Copier) -> Plan:
    folder, seed, before = course.source(name), course.hidden_cases(name), files_in(course.source(name))
    notebooks = {
        file: _read(folder / file, data) for file, data in before.items() if file.endswith(".ipynb") and "/" not in file
    }
    as_they_were = {file: as_file(notebook) for file, notebook in notebooks.items()}
    source = Source(f"source/{name}", notebooks, last_build(course, name).cells if notebooks else {}, seed)
    unedited = Catalogue({name: chosen})[name]
    edited, news = _points_in_source(source, unedited, chosen)
    settings = replace(chosen, points={**chosen.points, **edited})
    assignment = Catalogue({name: settings})[name]
    try:
        lessons = notebooks_of(assignment, settings, seed)
    except ValueError as error:
        raise CourseError(f"A check cell's points in source/{name} do not fit {NAME}: {error}. Change one.") from None
    if not lessons:
        raise CourseError(f"source/{name} has no task left. To get ours back, move its notebooks away.")
    usual_points = {task.name: task.max_points for task in unedited.tasks}
    with_removed = notebooks_of(unedited, chosen, seed) if 0 in edited.values() else {}
    source.merge(lessons, usual_points, leave={cell.id for each in with_removed.values() for cell in each.cells})
    source.warnings += _failing_solutions(source, assignment)
    for_gradebook, for_students = copier.copies(name, source.notebooks)
    after = {file: data for file, data in before.items() if file not in as_they_were} | {FILE: settings.as_file(name)}
    for file, notebook in source.notebooks.items():
        after[file] = before[file] if as_file(notebook) == as_they_were.get(file) else as_file(notebook)
    released = {file: data for file, data in after.items() if copier.is_handed_out(file)}
    released |= {file: as_file(notebook) for file, notebook in for_students.items()}
    record = Build(inputs(chosen, after, seed), settings, sorted(released), source.written, source.warnings)
    files = _changes(folder, after) | _changes(course.release(name), released) | {course.build(name): record.as_file()}
    total = sum(points_of(cell) for notebook in for_students.values() for cell in notebook.cells)
    summary = f"Built {name}: {counted(len(for_students), 'notebook')}, {counted(total, 'point')}."
    return Plan(files, for_gradebook, [summary, *news, *source.warnings])


def _points_in_source(source: Source, assignment: Assignment, chosen: Settings) -> tuple[dict[str, float], list[str]]:
    """Return the points of the check cells that were changed or deleted, and sentences on them."""
    edited, news, table = {}, [], f"[{assignment.name}.points] in {NAME}"
    for task in assignment.tasks:
        written, cell = source.check_cell(task.name)
        if not written or points_of(cell) in (written.points, task.max_points):
            continue
        found = f"its check cell in {source.folder} " + (f"had {points_of(cell):g}" if cell else "was deleted")
        if task.name in chosen.points:
            news.append(f"{task.name} is worth {task.max_points:g}, as {table} says, though {found}.")
        else:
            edited[task.name] = points_of(cell)
    if gone := [task for task, points in edited.items() if not points]:
        news.append(
            f"Left out, as in {source.folder}: {listed(gone)}. To bring a task back, give it points under {table}."
        )
    return edited, news


def _failing_solutions(source: Source, assignment: Assignment) -> Iterator[str]:
    tasks = {task.name: task for task in assignment.tasks}
    for file, name in source.edited_answers():
        cells = tuple(cell.source for cell in source.notebooks[file].cells if cell.cell_type == "code")
        report = name in tasks and best_answer(assignment, tasks[name], codes_of([CodeFile(file, cells)])).report
        if report and (first := report.first_to_mend):
            broken = " ".join(each.title for each in report.failures) or first[0]
            yield (
                f"Your solution of {name} in {source.folder}/{file} gets only {headline(report)}, and so would a "
                f"student who follows it. It fails: {broken} The judge takes its rules from {NAME} "
                "alone, so set them there."
            )


def _read(path: Path, data: bytes) -> nbformat.NotebookNode:
    try:
        with warnings.catch_warnings(action="ignore"):  # about cells with no id, which get one
            notebook: nbformat.NotebookNode = nbformat.reads(decode(data)[0], as_version=4)
            notebook.nbformat_minor = max(5, notebook.nbformat_minor)
            return nbformat.NotebookNode(nbformat.validator.normalize(notebook)[1])
    except Exception:
        raise CourseError(f"{path} is not a notebook that can be read. Mend it, or restore it from a copy.") from None


def _changes(folder: Path, wanted: dict[str, bytes]) -> Files:
    now = files_in(folder)
    return {folder / file: wanted.get(file) for file in sorted({*now, *wanted}) if now.get(file) != wanted.get(file)}


def _changes_grading(course: Course, name: str, files: Files) -> bool:
    return any(path.is_relative_to(course.release(name)) for path in files)
