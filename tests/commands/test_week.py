"""From each system's download to its filled gradebook."""

import zipfile

import pytest
from nbgrader.api import Gradebook

from autograder.course.folder import Course
from autograder.course.storage import zipped
from tests.helpers import changed, exported, graded, models, notebook, rows, run
from tests.intake.downloads import write_download

RIGHT = notebook(*models().values()).encode()
PARTLY = changed(RIGHT.decode(), "-= 2", "-= 1", "Welcome", "<script>alert(1)</script>").encode()
CLASS = {"one": {"work.ipynb": RIGHT}, "two": {"work.ipynb": PARTLY}, "three": {"work.ipynb": RIGHT[:300]}}
# Each file's heading, and its row for student n. The column is out of 10.
GRADEBOOKS = {
    "canvas": (
        "Student,ID,Section,Hangman (5521)\n    Points Possible,,,10.00\n",
        '"00{n}, Student",4800{n},A,{grade}\n',
    ),
    "moodle": (
        '\ufeffIdentifier,"Full name",Grade,"Maximum Grade","Last modified (grade)"\n',
        '"Participant 7000{n}","Student 00{n}",{grade},10.00,-\n',
    ),
    "blackboard": (
        '"Last Name","First Name","Username","Hangman [Total Pts: 10 Score] |409581"\n',
        '"00{n}","Student","student00{n}","{grade}"\n',
    ),
    "brightspace": (
        "Username,Last Name,First Name,Hangman Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator\n",
        "#s{n},00{n},Student,{grade},#\n",
    ),
}


@pytest.mark.parametrize("system", GRADEBOOKS)
def test_two_commands_take_a_download_to_a_filled_gradebook(course, tmp_path, system):
    heading, row = GRADEBOOKS[system]
    gradebook = tmp_path / "gradebook.csv"
    before = (heading + "".join(row.format(n=n, grade="7" * (n == 3)) for n in (1, 2, 3, 4))).encode()
    gradebook.write_bytes(before)
    write_download(system, CLASS, tmp_path / "download.zip")

    assert (
        f"a {system} download: 3 new"
        in run("hangman-course", "grade", "hangman", tmp_path / "download.zip", cwd=course).stdout
    )
    told = run("hangman-course", "export", "hangman", "--into", gradebook, cwd=course).stdout

    column = next(name for name in next(iter(rows(gradebook, None).values())) if "Hangman" in name or name == "Grade")
    grades = [each[column] for each in rows(gradebook, None).values()][-4:]
    assert [grade and float(grade) for grade in grades] == [10, 9.5, 7, ""]
    assert "004" in told
    assert (tmp_path / "gradebook.csv.bak").read_bytes() == before
    assert len(list(course.glob("feedback_pages/hangman/*.html"))) == 3
    if system in ("canvas", "moodle"):
        with zipfile.ZipFile(course / "feedback_pages" / f"hangman-{system}.zip") as bundle:
            assert [name for name in bundle.namelist() if "_48002_" in name or "_70002_assignsubmission_" in name]


def test_the_feedback_page_has_the_code_the_faults_and_the_comment_but_no_secret(course):
    (course / "submitted/ada/hangman").mkdir(parents=True)
    (course / "submitted/ada/hangman/work.ipynb").write_bytes(PARTLY.replace(b"return available", b"return 0"))
    graded(course)
    with Gradebook(f"sqlite:///{course}/gradebook.db") as gradebook:
        gradebook.find_comment("hangman_answer", "4_hangman", "hangman", "ada").manual_comment = "Mind the <b>vowels"
        gradebook.db.commit()
    graded(course)
    page = (course / "feedback_pages/hangman/ada.html").read_text(encoding="utf-8")
    for text in ("17 of 20 points", "return 0", "A wrong vowel costs 2.", "Mind the &lt;b&gt;vowels", "&lt;script&gt;"):
        assert text in page
    opened = Course.open(course)
    for secret in ("<script", "://", "return available", opened.seed, opened.hidden_cases("hangman")):
        assert secret not in page
    run("hangman-course", "report", "hangman", cwd=course)
    assert "A wrong vowel costs" in (course / "hangman-report.html").read_text(encoding="utf-8")


def test_late_work_is_charged_by_the_day_in_the_courses_time_zone_and_both_exports_agree(course, tmp_path):
    times = {"prompt": "05-16-59-00", "late": "05-17-01-00", "later": "07-16-00-00", "excused": "07-16-00-00"}
    files = {f"Hangman_{user}_attempt_2026-10-{time}_work.ipynb": RIGHT for user, time in times.items()}
    files["Hangman_weak_attempt_2026-10-30-12-00-00_work.ipynb"] = notebook(models()["is_word_guessed"]).encode()
    (tmp_path / "blackboard.zip").write_bytes(zipped(files))
    (tmp_path / "canvas.zip").write_bytes(zipped({"marked_LATE_48214_9917802_work.ipynb": RIGHT}))
    assert graded(course, tmp_path / "blackboard.zip")["later"]["points"] == "20"

    run(
        "hangman-course", "due", "hangman", "2026-10-05 17:00", "--timezone=America/New_York", "--penalty=3", cwd=course
    )
    run("hangman-course", "extend", "hangman", "excused", "--days=2", cwd=course)
    assert "no time" in run("hangman-course", "grade", "hangman", tmp_path / "canvas.zip", cwd=course).stdout

    ours = {student: float(row["points"]) for student, row in exported(course).items()}
    assert ours == {"prompt": 20, "late": 17, "later": 14, "excused": 20, "weak": 0, "marked_48214": 17}
    run("nbgrader", "export", "--assignment=hangman", cwd=course)
    stock = rows(course / "grades.csv")
    assert {student: float(row["score"]) for student, row in stock.items()} == ours
    assert stock["late"]["timestamp"] == "2026-10-05 21:01:00"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["due", "hangman", "next Friday", "--timezone=UTC"], "is not a date"),
        (["due", "hangman", "2027-01-01", "--timezone=Mars"], "is not a time zone"),
        (["grade", "hangman", "nowhere.zip"], "nowhere.zip"),
        (["grade", "hangman"], "nothing to grade"),
    ],
)
def test_a_command_that_cannot_do_its_job_names_the_cause_in_one_line(course, arguments, cause):
    (complaint,) = run("hangman-course", *arguments, cwd=course, ok=False).stderr.splitlines()
    assert cause in complaint
