import io
import stat
import zipfile
from pathlib import Path, PurePosixPath

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.course.errors import CourseError
from autograder.course.roster import Person, load_roster
from autograder.intake import history, lms_names, opening
from autograder.intake.archives import MB, Limits
from autograder.intake.download import take_in
from autograder.intake.portable import DEVICE, FORBIDDEN, Names, folded, student_id
from autograder.intake.submission import STAMPS, read_submission
from hangman_lib.catalogue import ASSIGNMENTS
from hangman_lib.language import Language, speaking
from tests.intake.downloads import write_download
from tests.intake.taking import HANGMAN, LESSONS, ONE, ONE_AGAIN, TIME, TWO, everything, graded, under, zipped

FIRST_STUDENTS = {
    "student001_48001": Person("canvas", "48001", "student001", "", False, "student001_48001_9000101_two.py"),
    "Student_001_70001": Person(
        "moodle", "70001", "Student 001", "", False, "Student 001_70001_assignsubmission_file_feedback.html"
    ),
    "student001": Person("blackboard", "student001", "Student 001", TIME),
    "Student_001_39001": Person("brightspace", "39001", "Student 001", "2026-10-05T14:03:00"),
}


@pytest.mark.parametrize("wrapping", ["none", "unpacked", "folder", "zip"])
@pytest.mark.parametrize(("student", "person"), FIRST_STUDENTS.items())
def test_each_system_is_recognised_and_a_second_run_changes_nothing(course, tmp_path, student, person, wrapping):
    download, files = tmp_path / "class.zip", {"1_is_word_guessed.ipynb": ONE, "two.py": TWO}
    write_download(person.system, {"a": files, "b": {"x.py": ONE}}, download)
    with zipfile.ZipFile(io.BytesIO(download.read_bytes())) as archive:
        if wrapping == "unpacked":
            archive.extractall(download := tmp_path / "unpacked")
        elif wrapping == "folder":
            members = {name: archive.read(name) for name in archive.namelist()}
            download.write_bytes(zipped(under("week 1", members) | {"__MACOSX/._x": b""}))
        elif wrapping == "zip":
            download.write_bytes(zipped({"inner.zip": download.read_bytes()}))
    intake = take_in(course, HANGMAN, download)
    assert (intake.system, len(intake.added), intake.unplaced, intake.notes) == (person.system, 2, [], [])
    assert load_roster(course, HANGMAN)[student] == person
    assert graded(course, student) == files
    before = everything(course)
    assert take_in(course, HANGMAN, download).unchanged == intake.added
    assert everything(course) == before


@pytest.mark.parametrize(
    ("name", "student", "file"),
    [
        ("lastfirst_LATE_12_345_a-1.py", "lastfirst_12", "a-1.py"),
        ("LATE_anon_aB3xZ_345_a.py", "anon_aB3xZ", "a.py"),
        ("छात्र_48213_345_1_2_a.py", "छात्र_48213", "1_2_a.py"),
        ("team_1_48213_99177_a.py", "team_1_48213", "a.py"),
        ("lab_101_48001_9000101_work.py", "lab_101_48001", "work.py"),
        ("lab_101_LATE_48001_9000101_work.py", "lab_101_48001", "work.py"),
        ("lastfirst_48001_9000101_20261234_work.py", "lastfirst_48001", "20261234_work.py"),
        ("lastfirst_12_text.html", "lastfirst_12", "text.html"),
        ("lastfirst_12_345_TimeStamp.txt", "lastfirst_12", "_TimeStamp.txt"),
        ("Élève Un_7_assignsubmission_file_/sub/a.py", "Élève_Un_7", "sub/a.py"),
        ("Participant_7_assignsubmission_file_a_b.py", "Participant_7", "a_b.py"),
        ("A B_7_assignsubmission_onlinetext/onlinetext.html", "A_B_7", "onlinetext.html"),
        ("Default Team_assignsubmission_file/a.py", "Default_Team", "a.py"),
        ("Week 1_user.1_attempt_2026-10-05-14-03-22.txt", "user.1", "receipt.txt"),
        ("3-4 - A B - Oct 5, 2026 1203 AM - a - b.py", "A_B_3", "a - b.py"),
        ("hangman-submissions/hangman-some-login/a.py", "some-login", "a.py"),
        ("first/solution.py", "first", "solution.py"),
        ("submissions/first.py", "first", "first.py"),
        ("first_2026_1_is_word_guessed.ipynb", "first_2026", "first_2026_1_is_word_guessed.ipynb"),
    ],
)
def test_forms_of_names(course, take, name, student, file):
    assert take({name: ONE}).added == [student]
    assert graded(course, student) == {file: ONE}
    assert load_roster(course, HANGMAN)[student].marked_late == ("LATE" in name)


def test_receipts_settle_usernames_and_show_absent_files(course, take):
    prefix = "Week_1_a_b_attempt_2026-10-05-14-03-22"
    receipt = f"Name: A B (a_b)\r\n\r\nFiles:\r\n\tOriginal filename: a.py\r\n\tFilename: {prefix}_a.py\r\n"
    assert take({f"{prefix}.txt": receipt, prefix.replace("a_b", "c_d") + "_x.py": ONE}).added == ["a_b", "c_d"]
    assert "not in the download" in read_submission(course.submitted(HANGMAN, "a_b")).unreadable[0]


def test_what_cannot_be_placed_is_listed(take):
    assert len(take({"a_1_22_a.py": ONE, "b_2_33_a.py": ONE, "stray.py": ONE}).unplaced) == 1
    other = zipped({"a_1_22_a.py": ONE, "b_2_33_a.py": ONE})
    intake = take({"c.py": ONE, "d/a.py": ONE, "e/.hidden": b"", "list.csv": b"", "hangman.py": ONE, "w.zip": other})
    assert (intake.added, len(intake.unplaced)) == (["c", "d"], 4)


def test_one_students_work_is_no_class(course, take, tmp_path):
    for members in (LESSONS, under("hangman", LESSONS)):
        with pytest.raises(CourseError, match="one student's work"):
            take(members)
    (tmp_path / "a.ipynb").write_bytes(ONE)
    with pytest.raises(CourseError, match="one file"):
        take_in(course, HANGMAN, tmp_path / "a.ipynb")
    assert take(under("first/hangman", LESSONS)).added == ["first"]
    assert take({"second.zip": zipped(LESSONS)}).added == ["second"]
    assert "no two answer the same task" in take({"part1.py": ONE, "part2.py": TWO}).notes[0]


def test_a_helper_beside_the_lessons_is_no_student(take):
    with pytest.raises(CourseError, match="one student's work"):
        take(LESSONS | {"helpers.py": TWO})
    assert "not one's work" in take({"first/draft.py": ONE, "first/final.py": ONE}).notes[0]


def test_a_sound_download_undoes_a_damaged_one(course, take):
    sound = zipped({"A_1_assignsubmission_file/a.py": ONE})
    for download in (sound, sound.replace(b"True", b"Trve"), sound):
        take(download)
    assert graded(course, "A_1") == {"a.py": ONE}


def test_ids_are_stable_and_never_shared(take):
    assert take({"Same/a.py": ONE, "same/a.py": TWO}).added == ["Same", "same_2"]
    assert take({"same/a.py": TWO}).unchanged == ["same_2"]
    take({"old_1_22_a.py": ONE})
    assert take({"new_1_23_a.py": TWO}).updated == ["old_1"]
    assert take({"new_1_24_a.py": TWO}, ASSIGNMENTS["herdle"]).added == ["old_1"]


@pytest.mark.parametrize("order", [1, -1])
def test_the_latest_attempt_counts_in_whatever_order_downloads_come(course, take, order):
    downloads = [{"a_1_98_one.py": ONE, "a_1_99_two.py": TWO}, {"a_LATE_1_100_one-1.py": ONE_AGAIN}]
    for download in downloads[::order]:
        take(download)
    assert graded(course, "a_1") == {"one-1.py": ONE_AGAIN, "two.py": TWO}
    assert load_roster(course, HANGMAN)["a_1"].marked_late
    assert ONE in [content for content, _ in everything(course).values()]


def test_files_in_an_earlier_zip_stay_one_by_one_and_a_stub_displaces_none(course, take):
    latest = {"one.py": ONE_AGAIN, "two.py": b"def get_guessed_word(word, letters):\n    pass\n"}
    earlier = {"work.zip": zipped({"one.py": ONE, "two.py": TWO})}
    take(under("3-4 - A - Oct 5, 2026 915 AM", earlier) | under("3-4 - A - Oct 5, 2026 1003 AM", latest))
    assert graded(course, "A_3") == latest | {"work/two.py": TWO}


def test_a_repair_by_hand_lasts_until_newer_work_comes_and_is_kept_then(course, take):
    take({"a_1_22_a.py": b"broken"})
    (course.submitted(HANGMAN, "a_1") / "a.py").write_bytes(ONE)
    take({"a_1_22_a.py": b"broken"})
    take({"a_1_21_a.py": b"older"})
    assert graded(course, "a_1") == {"a.py": ONE}
    take({"a_1_23_a.py": ONE_AGAIN})
    assert graded(course, "a_1") == {"a.py": ONE_AGAIN}
    assert ONE in [content for content, _ in everything(course).values()]


def test_a_bad_member_costs_only_its_student(course, take, monkeypatch):
    monkeypatch.setattr(history, "LARGEST_FILE", 1000)
    link = zipfile.ZipInfo("link/a.txt")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    members = {link: b"b.txt", "large/a.py": b"#" * 1001, "damaged/a.py": b"intact", "bad.zip": b"?", "good.py": ONE}
    for student in take(zipped(members).replace(b"intact", b"broken")).added:
        assert bool(read_submission(course.submitted(HANGMAN, student)).unreadable) == (student != "good")
    assert len(course.students(HANGMAN)) == 5


def test_refusals_leave_the_course_alone(course, take, monkeypatch):
    monkeypatch.setattr(opening, "LIMITS", Limits(100, 5000))
    nested = zipped({"a.py": ONE})
    for _ in range(5):
        nested = zipped({"inner.zip": nested})
    cases = {"leaves": {"../a.py": ONE}, "no zip": b"?", "empty": {}, "deep": nested, "more than": {"a.py": ONE * 200}}
    for message, download in cases.items():
        with pytest.raises(CourseError, match=message):
            take(download)
    with pytest.raises(CourseError, match="overlaps"):
        take_in(course, HANGMAN, course.root.parent)
    assert not course.root.exists()


@pytest.mark.parametrize("writes", range(12))
def test_a_second_run_finishes_after_a_kill(course, take, monkeypatch, writes):
    take({"a_1_20_one.py": ONE, "a_1_21_two.py": TWO})
    second, allowed, replace = {"a_LATE_1_30_one.py": ONE_AGAIN, "b_2_31_x.py": ONE}, iter(range(writes)), Path.replace

    def replace_or_die(path, target):
        if next(allowed, None) is None:
            raise KeyboardInterrupt
        return replace(path, target)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "replace", replace_or_die)
        take(second)
        raise KeyboardInterrupt
    take(second)
    assert graded(course, "a_1") == {"one.py": ONE_AGAIN, "two.py": TWO}
    assert graded(course, "b_2") == {"x.py": ONE}
    assert load_roster(course, HANGMAN)["a_1"].marked_late


NAMES = st.text(min_size=1, max_size=150) | st.sampled_from(["NUL.py", "a", "A", "a.", "..", "timestamp.txt ", "venv"])


@settings(max_examples=100)
@given(st.lists(st.lists(NAMES, min_size=1, max_size=3), min_size=1, max_size=4))
def test_any_name_becomes_a_portable_one(paths):
    names = Names()
    claimed = [names.claim(PurePosixPath(*parts)) for parts in paths * 2]
    assert len(set(map(folded, claimed))) == len(claimed)
    assert not set(map(folded, claimed)) & set(STAMPS)
    for part in [student_id(paths[0][0]), *(part for path in claimed for part in path.split("/"))]:
        assert part and len(part.encode()) <= 110
        assert not (FORBIDDEN.search(part) or DEVICE.match(part) or part.startswith(".") or part.endswith((".", " ")))


@given(st.text("aéñ学ж1", min_size=1), st.integers(1000, 10**9), st.booleans(), st.text(min_size=1))
def test_canvas_names_are_read_back(name, user, late, file):
    named = lms_names.canvas(f"{name}{'_LATE' * late}_{user}_991_{file}")
    assert (named.person.name, named.person.key, named.person.marked_late, named.file) == (name, str(user), late, file)


@pytest.mark.parametrize(
    ("limits", "reason"), [(Limits(files=2, size=MB), "más de 2 archivos"), (Limits(files=9, size=1), "más de 0 MB")]
)
def test_a_submission_over_a_limit_is_explained_in_the_courses_language(course, take, monkeypatch, limits, reason):
    monkeypatch.setattr(history, "LIMITS", limits)
    take(under("A B_7_assignsubmission_file", LESSONS))
    with speaking(Language("es")):
        [told] = read_submission(course.submitted(HANGMAN, "A_B_7")).unreadable
    assert told.startswith("La entrega")
    assert reason in told
