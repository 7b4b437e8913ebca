"""Brings source/, release/ and the gradebook up to date with the settings, all together or not at all."""

import re
import warnings
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import nbformat

from autograder.course.builds import Build, assignment_named, inputs, last_build, surroundings
from autograder.course.errors import CourseError
from autograder.course.folder import Course
from autograder.course.hand_marks import events_of
from autograder.course.settings_file import NAME, SettingsFile
from autograder.course.storage import all_or_nothing, files_in
from autograder.course.task_files import Lesson, data_in, grading_data_in, lessons_in, require_a_free_name
from autograder.publishing.merging import Source
from autograder.publishing.notebooks import Notebooks, as_file, notebooks_of
from autograder.publishing.proving.prover import Prover
from autograder.publishing.student_copies import Copier
from autograder.publishing.withholding import for_students
from autograder.scores.cells import CellChange
from autograder.scores.gradebook import Book, keep_due_date, open_gradebook
from hangman_lib.catalogue import OURS, Catalogue
from hangman_lib.judging.assignment import Assignment
from hangman_lib.judging.judge import best_answer
from hangman_lib.language import speaking
from hangman_lib.notebook.hidden_cases import HIDDEN, HIDDEN_FILE, Hidden
from hangman_lib.reporting.display import headline
from hangman_lib.settings import FILE, Settings
from hangman_lib.source.code import codes_of
from hangman_lib.source.code_file import CodeFile
from hangman_lib.source.replies import grade_id, id_for, is_graded, points_of
from hangman_lib.text import decode
from hangman_lib.wording import counted, listed

Files = dict[Path, bytes | None]  # None for one that is to go


@dataclass(frozen=True)
class Plan:
    """All that building one assignment would write, and say."""

    files: Files
    for_gradebook: Notebooks
    news: list[str]
    changes_scores: bool


def build(course: Course, names: Sequence[str], agree: Callable[[str], None]) -> list[str]:
    """Return what to tell the instructor. `agree` raises unless a loss of manual marks is accepted."""
    file, copier = SettingsFile(course), Copier(course)
    news = [file.word_list.report()]
    with speaking(file.language):
        plans = {name: _plan(course, name, file, copier) for name in names}
    news += [sentence for plan in plans.values() for sentence in plan.news]
    with open_gradebook(course) as gradebook:
        changes = {name: CellChange(gradebook, name, plan.for_gradebook) for name, plan in plans.items()}
        for name, change in changes.items():
            for cell, students in change.manual_marks_lost().items():
                names_lost = ", ".join(sorted(students))
                agree(f"Removing {cell} from {name} deletes what was marked by hand for: {names_lost}.")
        files = {path: content for plan in plans.values() for path, content in plan.files.items()}
        for name, change in changes.items():
            news += change.apply()
            is_changed = plans[name].changes_scores or any(path.is_relative_to(course.release(name)) for path in files)
            if any(course.root.glob(f"results/{name}/*.json")) and (change.is_new or is_changed):
                lacks = "and has no scores" if events_of(course.root, name) else "without any marks by hand"
                anew = f"The gradebook was made anew, {lacks} for {name}"
                cause = anew if change.is_new else f"{name} was built again after grading"
                files[course.unfinished(name)] = cause.encode()
                news.append(f"{cause}. Run `hangman-course grade {name}` to bring the scores up to date.")
        with all_or_nothing(course.root, files):
            gradebook.db.commit()
        for assignment in (assignment_named(name, course) for name in names):
            keep_due_date(Book(gradebook, course, assignment), course, assignment)
    return list(filter(None, news))


def _plan(course: Course, name: str, file: SettingsFile, copier: Copier) -> Plan:
    folder, seed, last = course.source(name), course.hidden_cases(name), last_build(course, name)
    before, own_files = files_in(folder), files_in(course.authored(name))
    lessons, data = (_own_lessons(name, own_files), data_in(own_files)) if own_files or name not in OURS else ([], {})
    tasks = tuple(task for lesson in lessons for task in lesson.tasks)
    chosen = file.settings[name]._replace(
        files=tasks,
        lessons=tuple(text for lesson in lessons for text in lesson.texts),
        data=tuple(data),
        folder=course.authored(name),
        grading_data=grading_data_in(own_files),
    )

    notebooks = {path: _read(folder / path, before[path]) for path in before if re.fullmatch(r"[^/]*\.ipynb", path)}
    as_they_were = {path: as_file(notebook) for path, notebook in notebooks.items()}
    for cell in (cell for notebook in notebooks.values() for cell in notebook.cells):
        cell.source = cell.source.replace(seed, HIDDEN)  # earlier releases wrote it into the hidden tests
    source = Source(f"source/{name}", notebooks, last.cells if notebooks else {})
    unedited = Catalogue({name: chosen})[name]
    _require_distinct_names(unedited)
    file.check_points(unedited)
    edited, news = _points_in_source(source, unedited, chosen)
    settings = chosen._replace(points={**chosen.points, **edited})
    assignment = _with_points_that_fit(name, settings)
    with Prover(course, name, last.proofs) as prover:
        if tasks:
            settings = prover.pin_cases(assignment, settings)
            assignment = Catalogue({name: settings})[name]
        with_removed = notebooks_of(unedited, chosen, HIDDEN) if 0 in edited.values() else {}
        _merge_lessons(source, notebooks_of(assignment, settings, HIDDEN), unedited, with_removed)
        source.warnings += _failing_solutions(source, assignment)
        for_gradebook, copies = copier.copies(name, source.notebooks)
        _put_in_stubs(assignment, copies)
        blank = [_code_of(path, notebook) for path, notebook in copies.items()]
        handed_out = prover.handed_out(assignment, settings, blank) if tasks else for_students(assignment, settings)

    after = {path: each for path, each in before.items() if path not in (*as_they_were, *last.settings.data)}
    hidden = Hidden(seed, {task.name: key for task in assignment.tasks if (key := task.grading_key())})
    after |= data | {FILE: handed_out.as_file(name), HIDDEN_FILE: hidden.as_file()}
    for path, notebook in source.notebooks.items():
        after[path] = before[path] if as_file(notebook) == as_they_were.get(path) else as_file(notebook)
    released = {path: each for path, each in after.items() if copier.is_handed_out(path) or path in data}
    released |= {path: as_file(notebook) for path, notebook in copies.items()}

    graded = _graded_cells(copies)
    made_from = inputs(file.settings[name], after, seed, own_files) | surroundings(course, name)
    record = Build(made_from, settings, sorted(released), source.written, source.warnings, graded, prover.proofs)
    files = _changes(folder, after) | _changes(course.release(name), released) | {course.build(name): record.as_file()}
    total = sum(points for _, _, points in graded)
    summary = f"Built {name}: {counted(len(copies), 'notebook')}, {counted(total, 'point')}."
    verdicts = prover.verdicts(assignment) if tasks else ()
    changes_scores = made_from.get("tasks") != last.inputs.get("tasks") or settings.pinned != last.settings.pinned
    return Plan(files, for_gradebook, [summary, *verdicts, *news, *source.warnings], changes_scores)


def _with_points_that_fit(name: str, settings: Settings) -> Assignment:
    """Return the assignment, under the points that were edited in source/."""
    assignment = Catalogue({name: settings})[name]
    tasks = assignment.all_tasks
    try:
        has_points = [bool(task.max_points) for task in tasks]
    except ValueError as error:
        raise CourseError(f"A check cell's points in source/{name} do not fit {NAME}: {error}. Change one.") from None
    if not any(has_points):
        raise CourseError(f"source/{name} has no task left. To get them back, move its notebooks away.")
    return assignment


def _merge_lessons(source: Source, lessons: Notebooks, unedited: Assignment, with_removed: Notebooks) -> None:
    """Bring `source` up to date. The cells of `with_removed` include those of tasks that were deleted there."""
    usual_points = {task.name: task.max_points for task in unedited.all_tasks}
    source.merge(lessons, usual_points, leave={cell.id for each in with_removed.values() for cell in each.cells})


def _put_in_stubs(assignment: Assignment, copies: Notebooks) -> None:
    """nbgrader can only blank a solution, which leaves neither a class's methods nor code to start from."""
    stubs = {f"{task.name}_answer": task.own_stub() for task in assignment.tasks}
    for cell in (cell for notebook in copies.values() for cell in notebook.cells):
        cell.source = stubs.get(grade_id(cell)) or cell.source


def _graded_cells(notebooks: Notebooks) -> list[list[Any]]:
    cells = ((Path(path).stem, cell) for path, notebook in notebooks.items() for cell in notebook.cells)
    return sorted([name, id_for(grade_id(cell)), points_of(cell)] for name, cell in cells if is_graded(cell))


def _own_lessons(name: str, files: dict[str, bytes]) -> list[Lesson]:
    require_a_free_name(name)
    lessons = lessons_in(f"assignments/{name}", files)
    if any(lesson.tasks for lesson in lessons):
        return lessons
    raise CourseError(f"assignments/{name} has no task. One of its files needs a cell with `task = FunctionTask(...)`.")


def _require_distinct_names(assignment: Assignment) -> None:
    homes: dict[str, str] = {}
    for task in assignment.all_tasks:
        if task.name in homes:
            both = f"{homes[task.name]} and {task.workshop.file}"
            raise CourseError(f"{both} each have a task called {task.name}. Rename one.")
        homes[task.name] = task.workshop.file


def _points_in_source(source: Source, assignment: Assignment, chosen: Settings) -> tuple[dict[str, float], list[str]]:
    """Return the points of the check cells that were changed or deleted, and sentences on them."""
    edited, news, table = {}, [], f"[{assignment.name}.points] in {NAME}"
    for task in (*assignment.tasks, *assignment.questions):
        written, cell = source.check_cell(task.name)
        if not written or points_of(cell) in (written.points, task.max_points):
            continue
        found = f"its check cell in {source.folder} " + (f"had {points_of(cell):g}" if cell else "was deleted")
        if task.name in chosen.points:
            news.append(f"{task.name} is worth {task.max_points:g}, as {table} says, though {found}.")
        else:
            edited[task.name] = points_of(cell)
    if gone := [task for task, points in edited.items() if not points]:
        way_back = f"To bring a task back, give it points under {table}."
        news.append(f"Left out, as in {source.folder}: {listed(gone)}. {way_back}")
    return edited, news


def _failing_solutions(source: Source, assignment: Assignment) -> Iterator[str]:
    tasks = {task.name: task for task in assignment.tasks}
    for file, name in source.edited_answers():
        codes = codes_of([_code_of(file, source.notebooks[file])])
        report = name in tasks and best_answer(assignment, tasks[name], codes).report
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


def _code_of(file: str, notebook: nbformat.NotebookNode) -> CodeFile:
    return CodeFile(file, tuple(cell.source for cell in notebook.cells if cell.cell_type == "code"))
