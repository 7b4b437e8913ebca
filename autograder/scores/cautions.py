"""What an instructor should know before trusting the gradebook's scores."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime

from autograder.course.builds import UPGRADED, why_stale
from autograder.course.deadline import load_terms
from autograder.course.errors import CourseError
from autograder.course.folder import Course, can_be_an_id
from autograder.course.plain import PlainAssignment
from autograder.course.plain_builds import PlainBuild
from autograder.course.roster import load_roster
from autograder.grading.records import Standing
from autograder.intake.download import UNPLACED
from autograder.intake.submission import handed_in_by
from autograder.scores.arranging import Arranged
from autograder.scores.people import People
from hangman_lib.catalogue import OURS
from hangman_lib.judging.assignment import Assignment
from hangman_lib.reporting.display import one_line
from hangman_lib.source.code_file import CODE_SUFFIXES
from hangman_lib.source.newer_python import OURS as PYTHON
from hangman_lib.wording import counted

MOST_NAMED = 10
SECOND_PENALTY = (
    "These grades have late penalties taken off. Canvas's own late policy would deduct a second time: turn it off in "
    "the gradebook's settings, or run `due` again with `--penalty 0`."
)


def cautions(
    course: Course, assignment: Assignment, standings: Sequence[Standing], arranged: Arranged
) -> Iterator[str]:
    """Yield a sentence for each way in which the scores may be stale or incomplete."""
    students, remedy = arranged.enrolled(course.students(assignment)), f"Run `hangman-course grade {assignment.name}`."
    scored = once_for_each_work(each for each in standings if each.tasks and each.status != "excused")
    unjudged = [student for student in students if not course.record(assignment, student).exists()]
    if isinstance(assignment, PlainAssignment):  # nbgrader's own scores are as good as ours
        unjudged = sorted(set(unjudged) - {each.student for each in scored})
    unjudged += [each.student for each in standings if each.status == "ungraded" and each.student not in unjudged]
    yield from _since_the_last_build(course, assignment, remedy)
    if (marker := course.unfinished(assignment.name)).exists():
        cause = marker.read_text(encoding="utf-8") or "The last grading did not finish"
        yield f"{cause}, so scores may be old or absent. {remedy}"
    elif not students and not scored:
        yield f"Nothing has been graded yet. Run `hangman-course grade {assignment.name} DOWNLOAD`."
    else:
        yield from _naming(unjudged, "Handed in, but with no result", remedy)
    gone = sorted({each.student for each in scored} - set(students))
    way_out = "To drop a student from the whole course, run `hangman-course drop ID`."
    yield from _naming(gone, "Gone from submitted/, but still scored", way_out)
    timeless = [each.student for each in scored if each.bad_timestamp]
    trouble = "Counted as on time, as timestamp.txt is not a time, or its day or zone can be read in two ways"
    yield from _naming(timeless, trouble, "Write it as 2027-02-05 17:00:00 -0800.")
    waiting = [each.student for each in scored if each.points is not None and None in each.tasks.values()]
    yield from _naming(waiting, "A question that waits to be marked by hand counts as 0", "Mark it in Formgrader.")
    outdated = [f"{each.student} ({', '.join(each.to_review)})" for each in scored if each.to_review]
    trouble = "A score given by hand still counts, but the work or its points have changed since"
    yield from _naming(outdated, trouble, "In Formgrader, give a new score, clear it, or press Resolve.", len(scored))
    doubted: dict[tuple[str, str, str], list[str]] = defaultdict(list)
    for each in scored:
        for task, why in each.doubts.items():
            has_passed = isinstance(assignment, PlainAssignment) and each.record and not each.record.tasks[task].faults
            doubted[task, "high" if has_passed else "low", why].append(each.student)
    for (task, which_way, why), names in doubted.items():
        way_out = f"{why} A score in Formgrader settles it."
        yield from _naming(names, f"Look at {task}, whose marks may be too {which_way}", way_out)
    twice = [student for student in students if not student.isascii() and course.folders_of(assignment, student)[1:]]
    trouble = "Two folders whose names differ only in how an accent is encoded, of which the newer was graded"
    yield from _naming(twice, trouble, "Delete the other.")
    yield from misplaced(course, assignment)
    yield from _about_groups(standings, arranged)
    yield from _about_lateness(course, assignment, scored)
    yield from _unanswered(assignment, standings)
    yield from _about_newer_pythons(course, assignment, scored)


def once_for_each_work(standings: Iterable[Standing]) -> list[Standing]:
    """Return each piece of work under the id that handed it in, however many it marks."""
    own = (replace(each, student=each.work_of, name="", work_of="") if each.work_of else each for each in standings)
    return list({each.student: each for each in own}.values())


def namesakes(people: People) -> Iterator[str]:
    for ids in people.perhaps_one():
        remedy = "Run `hangman-course merge ID OTHER_ID` for each student, or add --undo to say that they are two."
        yield from _naming(ids, "One student may have several of these ids, each with a part of the term", remedy)


def of_the_download(course: Course, assignment: Assignment, standings: Sequence[Standing]) -> Iterator[str]:
    """Yield what `grade` has said as it went along."""
    path = course.file(UNPLACED, assignment)
    yield from (f"Not placed: {line}" for line in (path.read_text("utf-8").splitlines() if path.exists() else ()))
    for each in once_for_each_work(each for each in standings if each.status == "unreadable"):
        causes = each.record.unreadable if each.record else []
        yield f"Unreadable, so no total: {one_line(each.student)}: {' '.join(causes)}"


def _about_groups(standings: Sequence[Standing], arranged: Arranged) -> Iterator[str]:
    remedy = "If this is group work, run `hangman-course groups`, so that it marks every member."
    yield from _naming(arranged.perhaps_groups(standings), "Handed in under what may be a group's name", remedy)
    outdone = [each.student for each in standings if each.is_outdone]
    yield from _naming(outdone, "Marked by a partner's work, which scores more than their own", "The best counts.")


def _about_lateness(course: Course, assignment: Assignment, standings: Sequence[Standing]) -> Iterator[str]:
    roster, terms = load_roster(course, assignment), load_terms(course, assignment)
    timeless = [person for person in roster.values() if not person.handed_in]
    times = (roster[each.student].handed_in for each in standings if each.is_late and each.student in roster)
    if any(time and not datetime.fromisoformat(time).tzinfo for time in times):
        remedy = "If your LMS's server keeps another zone, grade again with --lms-timezone."
        yield f"The download's times name no zone, and were read in {terms.lms_zone or terms.zone}. {remedy}"
    if any(each.penalty for each in standings) and any(person.system == "canvas" for person in timeless):
        yield SECOND_PENALTY
    if marked := sum(person.marked_late for person in timeless):
        counts_as = "Each counts as one day, unless given an extension."
        yield f"Marked late, with no time in the download: {marked}. {counts_as}"
    if terms.points_a_day and any(person.system != "canvas" for person in timeless):
        yield "Some work came with neither a time nor a late mark, and counts as on time."


def _about_newer_pythons(course: Course, assignment: Assignment, standings: Sequence[Standing]) -> Iterator[str]:
    newer = [tuple(each.record.python) for each in standings if each.record and tuple(each.record.python) > PYTHON]
    if newer and not PlainBuild.load(course, assignment.name).kernels:  # a kernel has a Python of its own
        theirs, ours = (".".join(map(str, version)) for version in (max(newer), PYTHON))
        yield (
            f"{counted(len(newer), 'student')} used a newer Python than this one: up to {theirs}, and this is {ours}. "
            f"Work that may need it gets a doubt. To avoid those, install the course in Python {theirs}."
        )


def _unanswered(assignment: Assignment, standings: Sequence[Standing]) -> Iterator[str]:
    records = [each.record for each in standings if each.record and each.record.status == "graded"]
    for task in assignment.tasks:
        answers = [record.tasks[task.name] for record in records if task.name in record.tasks]
        if answers and not any(answer.attempted for answer in answers):
            remedy = 'If it was renamed after it was handed out, add aliases=["old_name"] to the task.'
            trouble = f"Nobody has an answer for {task.name}, so all get 0 for it."
            yield trouble if assignment.name in OURS or not task.names else f"{trouble} {remedy}"


def changed_since_grading(course: Course, assignment: Assignment, standings: Sequence[Standing]) -> Iterator[str]:
    students = set(course.students(assignment))
    digests = {each.student: each.record.work for each in standings if each.record and each.student in students}
    changed = [each for each, work in digests.items() if work and work != handed_in_by(each, course, assignment).digest]
    remedy = f"Run `hangman-course grade {assignment.name}`."
    yield from _naming(changed, "The work in submitted/ has changed since it was graded", remedy)


def _since_the_last_build(course: Course, assignment: Assignment, remedy: str) -> Iterator[str]:
    try:
        causes = [cause for cause in why_stale(course, assignment.name) if cause != UPGRADED]
    except CourseError as error:
        yield f"These scores go by the last settings that could be used. {error}"
    else:
        yield from (f"{cause}, and these scores go by what was before. {remedy}" for cause in causes[:1])
    terms = load_terms(course, assignment)
    if terms.points_a_day and not terms.due and not terms.entered_in:
        yield "Nobody is charged for lateness, as the due date has been lost. Set it again with the command `due`."


def misplaced(course: Course, assignment: Assignment) -> Iterator[str]:
    """Yield sentences on work in submitted/ that grading passes over."""
    submitted, name = course.root / "submitted", assignment.name
    paths = (path.relative_to(submitted) for pattern in ("*", "*/*") for path in submitted.glob(pattern))
    shown = sorted(path for path in paths if not any(part.startswith(".") for part in path.parts))
    work = [path for path in shown if path.suffix.lower() in (*CODE_SUFFIXES, ".zip") or path.name.lower() == name]
    strays = [path.as_posix() for path in work if not (submitted / path.parts[0] / name).exists()]
    yield from _naming(strays, "Not graded", f"Work goes in submitted/STUDENT/{name}/.")
    misnamed = [ascii(path.name) for path in shown if len(path.parts) == 1 and not can_be_an_id(path.name)]
    yield from _naming(misnamed, "Not graded, as the folder's name is too long or not UTF-8", "Rename it.")


def _naming(names: Sequence[str], trouble: str, remedy: str, most: int = MOST_NAMED) -> Iterator[str]:
    if names:
        more = f" and {len(names) - most} more" if len(names) > most else ""
        yield f"{trouble}: {', '.join(map(one_line, names[:most]))}{more}. {remedy}"
