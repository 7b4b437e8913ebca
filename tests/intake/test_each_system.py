"""What each system's own source, or a site's real download, says about names and times."""

import zipfile
from datetime import datetime

import pytest

from autograder.course.deadline import stamp_downloads
from autograder.course.roster import load_roster
from autograder.course.times import moment_of
from hangman_lib.catalogue import ASSIGNMENTS
from tests.intake.taking import HANGMAN, ONE, ONE_AGAIN, TWO, graded

HERDLE = ASSIGNMENTS["herdle"]


def moodle(name, number, day=5, hour=12, file="a.py"):
    return zipfile.ZipInfo(f"{name}_{number}_assignsubmission_file/{file}", (2026, 10, day, hour, 0, 0))


def times(course):
    return {student: person.handed_in for student, person in load_roster(course, HANGMAN).items()}


def test_the_rest_of_a_canvas_class_shows_which_number_is_the_users(take):
    names = ["ann_48002_9000102_a.py", "lab_2026_48001_9000101_a.py", "old_101_9000103_48777_a.py"]
    names += ["cy_1248003_9000104_a.py", "di_1248004_9000105_a.py", "ed_48005_9000106_20261234_a.py"]
    assert take(dict.fromkeys(names, ONE)).added == [
        "ann_48002",
        "cy_1248003",
        "di_1248004",
        "ed_48005",
        "lab_2026_48001",
        "old_101",
    ]


def test_a_moodle_student_keeps_one_id_and_namesakes_are_never_merged(take):
    take({moodle("Ann Lee", 1): ONE, moodle("Bo Kim", 2): ONE, moodle("Bo Kim", 3): TWO, moodle("Cy", 4): ONE})
    second = {moodle("Ann Lee", 12): b"", moodle("Bo Kim", 2): b"", moodle("Cy", 13): b"", moodle("Cy", 14): b""}
    intake = take(second, HERDLE)
    assert intake.added == ["Ann_Lee_1", "Bo_Kim_2_2", "Cy_13", "Cy_14"]
    assert "Several students are called Bo Kim" in intake.notes[0]


@pytest.mark.parametrize("order", [1, -1])
def test_moodles_times_order_the_attempts(course, take, order):
    other = {moodle("Bo", 2, day=1): ONE}
    for download in [{moodle("Ann", 1, day=5): ONE}, {moodle("Ann", 1, day=12): ONE_AGAIN}][::order]:
        take(download | other)
    assert graded(course, "Ann_1") == {"a.py": ONE_AGAIN}
    assert times(course) == {"Ann_1": "2026-10-12T12:00:00", "Bo_2": "2026-10-01T12:00:00"}
    take({moodle("Ann", 1, day=14): ONE} | other)
    take({moodle("Ann", 1, day=5): ONE} | other)
    assert (graded(course, "Ann_1"), times(course)["Ann_1"]) == ({"a.py": ONE}, "2026-10-14T12:00:00")


def test_an_older_moodles_time_of_download_orders_attempts_and_makes_nobody_late(course, take):
    take({moodle("Ann", 1, day=20): ONE_AGAIN, moodle("Bo", 2, day=20): ONE})
    (course.submitted(HANGMAN, "Bo_2") / "a.py").write_bytes(TWO)
    take({moodle("Ann", 1, day=10): ONE, moodle("Bo", 2, day=10): ONE})
    take({moodle("Ann", 1, day=25): ONE_AGAIN, moodle("Bo", 2, day=25): ONE})
    assert (graded(course, "Ann_1"), graded(course, "Bo_2")) == ({"a.py": ONE_AGAIN}, {"a.py": TWO})
    assert times(course) == {"Ann_1": "", "Bo_2": ""}


def test_only_files_tell_a_moodle_time_and_a_slow_zip_tells_none(course, take):
    text = zipfile.ZipInfo("Ann_1_assignsubmission_onlinetext/onlinetext.html", (2026, 10, 20, 9, 0, 0))
    take({moodle("Ann", 1): ONE, text: b"Hello", moodle("Bo", 2, day=1): ONE})
    take({zipfile.ZipInfo(f"S_{n}_assignsubmission_file/a.py", (2026, 10, 20, 9, n, 0)): ONE for n in range(3, 7)})
    assert list(times(course).values()) == ["2026-10-05T12:00:00", "2026-10-01T12:00:00", "", "", "", ""]


def test_work_that_came_with_no_time_returns_once_its_zip_shows_it_to_be_newer(course, take):
    take({zipfile.ZipInfo("Ann_1_assignsubmission_file/a.py"): ONE_AGAIN})
    other = {moodle("Bo", 2, day=1): ONE}
    assert "grade its zip again" in take({moodle("Ann", 1, day=3): ONE} | other).notes[0]
    take({moodle("Ann", 1, day=4): ONE_AGAIN} | other)
    assert graded(course, "Ann_1") == {"a.py": ONE_AGAIN}


def test_a_wrong_time_can_be_put_right_and_the_same_work_is_never_made_later(course, take):
    def stamp_after(download):
        take(download)
        stamp_downloads(course, HANGMAN)
        return graded(course, "Ann_1").get("timestamp.txt", b"")[:10]

    assert stamp_after({moodle("Ann", 1, day=12): ONE}) == b"2026-10-12"
    assert stamp_after({moodle("Ann", 1, day=13): ONE, moodle("Bo", 2, day=13): ONE}) == b""
    assert stamp_after({moodle("Ann", 1, day=14): ONE}) == b""
    assert stamp_after({moodle("Ann", 1, day=15): TWO}) == b"2026-10-15"
    (course.submitted(HANGMAN, "Ann_1") / "timestamp.txt").write_text("2026-10-01 09:00 UTC")
    assert stamp_after({moodle("Ann", 1, day=15): TWO}) == b"2026-10-01"
    assert stamp_after({moodle("Ann", 1, day=16): ONE_AGAIN}) == b"2026-10-16"


def test_one_moodle_students_time_is_taken_with_a_note_unless_it_is_the_zips_own(course, take):
    assert "may be the download's" in take({moodle("Ann", 1): ONE}).notes[0]
    assert not take({"Bo_2_assignsubmission_file/a.py": ONE}).notes
    assert times(course) == {"Ann_1": "2026-10-05T12:00:00", "Bo_2": ""}


@pytest.mark.parametrize("who", ["N0123456 - Ann Lee-", "Ann Lee - 20261234 -", "Ann Lee -"])
def test_brightspace_times_are_found_whatever_stands_before_them(course, take, who):
    first, second = (f"123456-654321 - {who} {day} October, 2026 203 PM - work.py" for day in (5, 12))
    assert take({first: ONE, second: ONE_AGAIN}).notes == []
    assert graded(course, "Ann_Lee_123456") == {"work.py": ONE_AGAIN}
    assert times(course) == {"Ann_Lee_123456": "2026-10-12T14:03:00"}


@pytest.mark.parametrize(
    ("written", "zone", "utc"),
    [
        ("2027-02-05 17:00:00.000000 UTC", "Asia/Tokyo", "02-05 17:00"),
        ("2027-02-05 17:00", "Asia/Tokyo", "02-05 17:00"),
        ("2027-02-05 17:00:00 -0800", "UTC", "02-06 01:00"),
        ("2027-02-05T17:00:00+05:30", "UTC", "02-05 11:30"),
        ("2027-02-05 17:00 UTC+2", "UTC", "02-05 15:00"),
        ("2027-02-05 17:00 PST-0800", "UTC", "02-06 01:00"),
        ("2027-02-05-14-03-00", "UTC", "02-05 14:03"),
        ("2027-02-05 5:00 PM", "UTC", "02-05 17:00"),
        ("2027-02-05 17:00:00 PST", "UTC", "02-06 01:00"),
        ("2027-02-05 17:00:00 PST", "Asia/Manila", "02-05 09:00"),
        ("2027-07-05 17:00:00 BST", "Europe/London", "07-05 16:00"),
        ("2027-02-05 17:00:00 CST", "America/Chicago", "02-05 23:00"),
        ("2027-07-05 17:00:00 America/New_York", "UTC", "07-05 21:00"),
        ("Fri Feb  5 05:00:00 PM EST 2027", "UTC", "02-05 22:00"),
    ],
)
def test_a_time_is_read_rightly(written, zone, utc):
    assert moment_of(written, zone) == datetime.fromisoformat(f"2027-{utc}")


@pytest.mark.parametrize(
    "written",
    [
        "",
        "soon",
        "27-10-09 17:00",
        "17:00",
        "5 February 17:00",
        "05/02/2027 17:00",
        "2027-02-05 17:00 CST",
        "2027-02-05 17:00 Mars/Base",
    ],
)
def test_a_time_in_doubt_is_not_guessed(written):
    assert moment_of(written, "UTC") is None
