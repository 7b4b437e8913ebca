"""Takes an LMS download into the course: each student's files to submitted/, and who is who to the roster."""

import re
from collections import Counter
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from datetime import datetime
from itertools import count, islice
from pathlib import Path

from autograder.course.deadline import take_back_stamp
from autograder.course.errors import CourseError
from autograder.course.folder import Course
from autograder.course.roster import Roster, load_roster, other_rosters, save_roster
from autograder.course.storage import write_atomically
from autograder.intake.archives import Refused
from autograder.intake.handed_in import Attempt, HandedIn
from autograder.intake.history import History
from autograder.intake.layouts import sort_download
from autograder.intake.opening import WORK, open_download
from autograder.intake.portable import folded, student_id
from autograder.intake.submission import Submission
from hangman_lib.judging.assignment import Assignment
from hangman_lib.reporting.display import readable
from hangman_lib.text import composed

ONE_STUDENT = "For one student's work, put it in a folder with their name and give the folder above that one."
UNPLACED = "results/{}/not-placed.txt"  # of the last download, for the export to say again
STUDENTS_SAMPLED = 5
LARGEST_SAMPLE = 5_000_000  # bytes


@dataclass
class Intake:
    """`added`, `updated` and `unchanged` hold student ids, and `unplaced` and `notes` sentences."""

    system: str
    added: list[str] = field(default_factory=list)
    updated: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)
    unplaced: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def take_in(course: Course, assignment: Assignment, download: Path) -> Intake:
    """Copy the download's work into the course. The caller holds the course's lock."""
    with ExitStack() as stack:
        handed_in = _sorted(course, assignment, download, stack)
        intake = Intake(handed_in.system, unplaced=handed_in.unplaced, notes=handed_in.notes)
        roster = load_roster(course, assignment)
        students = _identified(course, assignment, handed_in, roster)
        newcomers = {student: attempts[-1].named.person for student, attempts in students.items()}
        if newcomers.keys() - roster.keys():  # before any file, so that after a kill no folder is without its owner
            save_roster(course, assignment, newcomers | roster)
        saved = newcomers | roster
        for student, attempts in sorted(students.items()):
            history = History.load(course.submitted(assignment, student))
            is_new, notes = not history.folder.exists(), list[str]()
            changed = history.take(attempts, assignment, notes) or roster.get(student) != history.person
            if student in roster and roster[student].handed_in and not history.person.handed_in:
                take_back_stamp(history.folder)
            roster[student] = history.person
            if changed:
                write_atomically(course.unfinished(assignment.name), "")
            (intake.added if is_new else intake.updated if changed else intake.unchanged).append(student)
            intake.notes += [f"{student}: {note}" for note in notes]
        if roster != saved:
            save_roster(course, assignment, roster)
    intake.unplaced, intake.notes = list(map(_one_line, intake.unplaced)), list(map(_one_line, intake.notes))
    if intake.unplaced or course.file(UNPLACED, assignment).exists():
        write_atomically(course.file(UNPLACED, assignment), "\n".join(intake.unplaced))
    return intake


def _sorted(course: Course, assignment: Assignment, download: Path, stack: ExitStack) -> HandedIn:
    _check_place(course, download)
    try:
        saved = datetime.fromtimestamp(download.stat().st_mtime)
        handed_in = sort_download(open_download(download, stack), assignment, stack, saved)
    except Refused as reason:
        raise CourseError(_one_line(f"{download} {reason}.")) from None
    except (OSError, RecursionError) as error:
        raise CourseError(f"{download} cannot be opened: {getattr(error, 'strerror', 'too deep')}.") from None
    if not handed_in.students:
        cause = handed_in.unplaced[0] if handed_in.unplaced else "It is empty."
        advice = ONE_STUDENT if "from the course" in cause else ""
        raise CourseError(_one_line(f"No student was found in {download}. {cause} {advice}"))
    if other := _meant_for(assignment, handed_in):
        raise CourseError(
            f"{download} holds work on {other}, not {assignment.name}, so nothing was changed. "
            f"To grade it as {assignment.name} all the same, put it in submitted/STUDENT/{assignment.name}/."
        )
    return handed_in


def _check_place(course: Course, download: Path) -> None:
    if not download.exists():
        raise CourseError(f"There is no file or folder {download}.")
    if download.is_file() and download.suffix.lower() != ".zip" and WORK.fullmatch(download.name):
        raise CourseError(f"{download} is one file, not a download. `hangman-course check` judges it. {ONE_STUDENT}")
    submitted, place = (course.root / "submitted").resolve(), download.resolve()
    if download.is_dir() and (submitted.is_relative_to(place) or place.is_relative_to(submitted)):
        raise CourseError(f"{download} overlaps the course's submitted folder. To grade that, give no download.")


def _meant_for(assignment: Assignment, handed_in: HandedIn) -> str | None:
    """Return the name of another assignment, if most of a sample of students worked on that and not on this."""
    sample = [[*attempts.values()][-1] for attempts in islice(handed_in.students.values(), STUDENTS_SAMPLED)]
    votes = Counter(_subject(assignment, _functions_in(attempt)) for attempt in sample)
    name, count = votes.most_common(1)[0]
    is_most = count > max(1, len(sample) / 2)  # one student's wrong upload is their slip, not the instructor's
    return name if is_most and name != assignment.name else None


def _subject(assignment: Assignment, functions: set[str]) -> str:
    """Return the assignment that these functions belong to. Any doubt goes to `assignment`."""
    if all(functions & set(task.names) for task in assignment.tasks):
        return assignment.name  # the usual case, which need not load the other assignments
    ours = _names(assignment)
    others = {other.name: _names(other) for other in assignment.course.values() if other.name != assignment.name}
    if functions & ours.difference(*others.values()):  # a name that two assignments share tells nothing
        return assignment.name
    return next((name for name, theirs in others.items() if functions & (theirs - ours)), assignment.name)


def _names(assignment: Assignment) -> set[str]:
    return {name for task in assignment.tasks for name in task.names}


def _functions_in(attempt: Attempt) -> set[str]:
    """Only a search of the text, since no student's file may stall or stop the process that takes in the class."""
    submission = Submission()
    if sum(entry.size for entry in attempt.files) <= LARGEST_SAMPLE:
        with suppress(Exception):  # whatever is wrong with the files, marking will report it
            submission.add(attempt.files)
    return {name.decode() for file in submission.files for name in re.findall(rb"def +(\w+)", file.data)}


def _identified(
    course: Course, assignment: Assignment, handed_in: HandedIn, roster: Roster
) -> dict[str, list[Attempt]]:
    """Return each student's attempts, the latest last, by the id that the student has or now gets."""
    system = handed_in.system
    others = other_rosters(course, assignment)
    elsewhere = [{id_: each for id_, each in other.items() if each.system == system} for other in others]
    known = {person.key: student for other in elsewhere for student, person in other.items()}
    if system == "moodle":
        known = _known_by_name(handed_in, roster, elsewhere)
    elif system in ("plain", "blackboard"):
        known = _known_in_any_case(handed_in, course, assignment, known) | known
    here = {person.key: student for student, person in roster.items() if person.system == system}
    taken, reserved = set(map(folded, roster)), {folded(student) for other in elsewhere for student in other}
    on_disk = {folded(path.name): path.name for path in course.root.glob("submitted/*")}
    students = {}
    for key, by_label in sorted(handed_in.students.items()):
        attempts = sorted(by_label.values(), key=lambda attempt: (attempt.named.rank, attempt.named.attempt))
        if not (student := here.get(key, "")):
            wanted = known.get(key) or course.student_called(student_id(attempts[-1].named.label))
            for student in (wanted if n == 1 else f"{wanted}_{n}" for n in count(1)):
                is_anothers = folded(student) in taken or (folded(student) in reserved and student != known.get(key))
                if not is_anothers and composed(on_disk.get(folded(student), student)) == composed(student):
                    break
            if student != wanted:
                handed_in.notes.append(f"{key} has the id {student}, as {wanted} is another student's.")
            taken.add(folded(student))
        students[student] = attempts
    return students


def _known_in_any_case(
    handed_in: HandedIn, course: Course, assignment: Assignment, known: dict[str, str]
) -> dict[str, str]:
    """Return ids by key. JSmith is the jsmith of other assignments, unless both have handed this one in."""
    ids = {folded(path.name): course.student_called(path.name) for path in course.root.glob("submitted/*")}
    ids |= {folded(key): student for key, student in known.items()}
    times, here = Counter(map(folded, handed_in.students)), course.students(assignment)
    found = {key: ids.get(folded(key)) for key in handed_in.students if times[folded(key)] == 1}
    return {key: student for key, student in found.items() if student and student not in here}


def _known_by_name(handed_in: HandedIn, roster: Roster, elsewhere: list[Roster]) -> dict[str, str]:
    """Return ids by key. Moodle's numbers hold for one assignment, so a name that nobody shares has to serve."""
    here = {person.key: person.name for person in roster.values() if person.system == "moodle"}
    here |= {key: attempts[""].named.person.name for key, attempts in handed_in.students.items()}
    classes = [here.values(), *([person.name for person in other.values()] for other in elsewhere)]
    shared = {name for names in classes for name, bearers in Counter(names).items() if bearers > 1}
    ids = {person.name: student for other in reversed(elsewhere) for student, person in other.items() if person.name}
    for name in sorted(shared & ids.keys() & set(here.values())):
        trouble = "so their ids may not be those of other assignments"
        handed_in.notes.append(f"Several students are called {name}, {trouble}.")
    return {key: ids[name] for key, name in here.items() if name in ids and name not in shared}


def _one_line(text: str) -> str:
    return " ".join(readable(text.encode(errors="replace").decode()).splitlines()).strip()
