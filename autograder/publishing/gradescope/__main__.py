"""`python -m autograder.publishing.gradescope ROOT` grades ROOT/submission into ROOT/results/results.json."""

import json
import sys
from collections.abc import Collection, Sequence
from contextlib import closing
from pathlib import Path

from autograder.course.storage import write_atomically
from autograder.grading.one_submission import Verdict, judge_submission
from autograder.grading.written import Reply, replies_of
from autograder.intake.submission import read_submission
from autograder.publishing.gradescope import DATA, SETTINGS
from autograder.sandbox.proof import proven_launcher
from hangman_lib.catalogue import Catalogue
from hangman_lib.language import in_points, sentences, speak, tr
from hangman_lib.reporting.plain_text import report_text
from hangman_lib.settings import Settings


def results(verdict: Verdict, replies: Sequence[Reply], kept_back: Collection[str] = ()) -> dict[str, object]:
    """Gradescope's default format for the top-level output renders HTML, so every text is marked as plain.

    Students can upload again and again, so the marks of the `kept_back` tasks are hidden, and with them the total.
    """
    advice = {
        "graded": "",
        "missing": tr("Nothing was handed in. Upload the file that hangman_lib.hand_in() makes."),
        "unreadable": sentences(*verdict.unreadable, tr("This score leaves that out: mend it, and upload again.")),
    }
    reports = [answer.report for answer in verdict.answers]
    hidden = [report.task for report in reports if report.task in kept_back and report.attempted]
    doubts = [
        sentences(tr("Ask your teacher to look at {name}.", name=each.task), each.doubt)
        for each in reports
        if each.doubt and each.task not in hidden  # only a wrong answer gets one
    ]
    waiting = tr("These are marked when your teacher publishes the grades: {names}.", names=", ".join(hidden))
    tests: list[dict[str, object]] = [
        {"name": report.task, "score": report.points, "max_score": report.max_points, "output": report_text(report)}
        | ({"visibility": "after_published"} if report.task in hidden else {})
        for report in reports
    ]
    for reply in replies:  # with a status and no score, it is shown to the marker and adds nothing
        name = tr("{name} (marked by hand, {points})", name=reply.name, points=in_points(reply.points))
        output = "\n".join([reply.question, "", tr("Your answer:"), reply.answer or tr("(none)")]).strip()
        tests.append({"name": name, "status": "passed" if reply.answer else "failed", "output": output})
    return {
        "score": verdict.points_so_far,
        "output": " ".join([advice[verdict.status], *doubts, waiting if hidden else ""]).strip(),
        **dict.fromkeys(("output_format", "test_output_format", "test_name_format"), "text"),
        "extra_data": {"status": verdict.status},
        "tests": tests,
    }


def main(root: Path) -> None:
    settings = json.loads((root / "source" / SETTINGS).read_bytes())
    name = settings["assignment"]
    assignment = Catalogue({name: Settings.of(settings, root / "source" / DATA)})[name]
    speak(assignment.language)
    submission = read_submission(root / "submission")
    with closing(proven_launcher([root])) as launcher:
        print(f"Protection: {launcher.describe()}")
        verdict = judge_submission(assignment, submission, settings["seed"], launcher)
    replies = replies_of(submission, settings.get("questions", {}))
    kept_back = [task.name for task in assignment.tasks if not task.is_checked]
    write_atomically(root / "results" / "results.json", json.dumps(results(verdict, replies, kept_back), indent=1))


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
