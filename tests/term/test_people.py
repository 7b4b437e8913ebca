"""One person has one row, and one member's work marks a group."""

import json
import shutil
import sqlite3

import pytest

from autograder.course.errors import CourseError
from autograder.scores.lms_files.group_list import members_in
from tests.helpers import submit
from tests.term.classes import downloaded, earning, filled, ours, points, terms

moodle = "{}_assignsubmission_file/work.ipynb".format


def test_ids_that_differ_in_case_are_one_person_unless_both_hand_in(course):
    downloaded(course, "ps1", {"JSmith.ipynb": 10, "Al.ipynb": 2, "al.ipynb": 4})
    downloaded(course, "ps9", {"jsmith.ipynb": 6})
    told = earning(course, ps10={"JSMITH": 2}).stdout
    assert terms(course) == {"Al": "6.67", "JSMITH": "60", "al_2": "13.33"}
    assert "several of these ids, each with a part of the term: Al, al_2." in told
    ours(course, "merge", "Al", "al_2", "--undo")
    assert "several of these ids" not in ours(course, "export", "--all").stderr


def test_the_second_id_that_an_earlier_release_gave_is_joined(course):
    earning(course, ps1={"JSmith": 10}, ps9={"jsmith_2": 6})
    (course / "rosters").mkdir()
    for name, (student, key) in {"ps1": ("JSmith", "JSmith"), "ps9": ("jsmith_2", "jsmith")}.items():
        roster = {"format": 1, "students": {student: {"system": "plain", "key": key}}}
        (course / f"rosters/{name}.json").write_text(json.dumps(roster))
    assert terms(course) == {"JSmith": "80"}
    assert filled(course, "login,ps1,ps9,Term\njsmith,,,")[0][1] == "jsmith,10,6,80"


def test_namesakes_and_a_student_in_two_systems_are_named_and_can_be_merged(course):
    downloaded(course, "ps1", {moodle("Ann Lee_701"): 10, moodle("Ann Lee_702"): 2, moodle("Bo Ng_703"): 4})
    downloaded(course, "ps9", {moodle("Ann Lee_801"): 8, moodle("Ann Lee_802"): 4})
    told = downloaded(course, "ps10", {"ngbo_102_9000101_work.ipynb": 8}).stdout
    assert ": Ann_Lee_701, Ann_Lee_702, Ann_Lee_801, Ann_Lee_802." in told and ": Bo_Ng_703, ngbo_102." in told
    assert "Did you mean Ann_Lee_" in ours(course, "merge", "Ann_Lee_701", "Ann_Lee_810", ok=False).stderr
    ours(course, "merge", "Ann_Lee_701", "Ann_Lee_801", "first@example.org")
    ours(course, "merge", "Ann_Lee_702", "Ann_Lee_802")
    ours(course, "merge", "ngbo_102", "Bo_Ng_703")
    assert terms(course) == {"Ann_Lee_701": "60", "Ann_Lee_702": "20", "ngbo_102": "40"}
    lines, told = filled(course, "Name,Email,ps9,Term\nAnn Lee,other@example.org,,\nAnn Lee,first@example.org,,")
    assert lines[1:] == ["Ann Lee,other@example.org,,", "Ann Lee,first@example.org,8,60"]
    assert "several of these ids" not in told
    ours(course, "merge", "ngbo_102", "Bo_Ng_703", "--undo")
    assert terms(course)["Bo_Ng_703"] == "13.33"


def test_a_dropped_student_stays_out_and_comes_back_with_their_marks(course):
    earning(course, ps1={"ann": 10, "bo": 4})
    with sqlite3.connect(course / "gradebook.db") as database:
        database.execute("update grade set manual_score = 2 where auto_score = 0")
    database.close()
    ours(course, "drop", "bo")
    assert "bo" not in earning(course, ps9={"ann": 10, "bo": 2}).stdout.replace("notebook", "")
    assert terms(course) == {"ann": "100"} and points(course, "ps1") == {"ann": "10"}
    ours(course, "drop", "bo", "--undo")
    ours(course, "grade", "--all")
    assert terms(course) == {"ann": "100", "bo": "60"}


def test_one_members_work_marks_the_group_with_any_members_extension(course):
    (course / "groups.csv").write_text("student,group\nann,Red\nBO,Red\ncy,Red\ndi,Blue\ned,Blue\n")
    earning(course, ps1={"bo": 2}, ps9={"ann": 8, "cy": 4, "flo": 6})
    assert "check their spelling: di, ed." in ours(course, "groups", "ps9", "groups.csv").stdout
    assert points(course, "ps9") == {"ann": "8", "bo": "8", "cy": "8", "di": "", "ed": "", "flo": "6"}
    assert "8 of 10 points" in (course / "feedback_pages/ps9/bo.html").read_text("utf-8")
    (course / "submitted/ann/ps9/timestamp.txt").write_text("2026-02-06 12:00:00 UTC")
    told = ours(course, "due", "ps9", "2026-02-05", "--timezone", "UTC", "--penalty", "1").stdout
    assert "scores more than their own: cy." in told and terms(course)["bo"] == "45"
    ours(course, "extend", "ps9", "bo", "--days", "1")
    assert terms(course)["bo"] == "50"
    ours(course, "groups", "ps9", "--undo")
    assert points(course, "ps9") == {"ann": "7", "bo": "", "cy": "4", "flo": "6"}


def test_canvas_files_a_groups_work_under_one_member(course):
    downloaded(course, "ps1", {"leeann_101_9000101_work.ipynb": 2, "ngbo_102_9000102_work.ipynb": 4})
    assert "may be a group's name: leeann_101." in downloaded(course, "ps9", {"owls_101_9000103_work.ipynb": 8}).stdout
    rows = ["name,canvas_user_id,user_id,login_id,sections,group_name,canvas_group_id,group_id"]
    rows += [f'"{name}",{key},,,A,Owls,7,' for name, key in (("Lee, Ann", 101), ("Ng, Bo", 102), ("Oz, Cy", 103))]
    (course / "groups.csv").write_text("\n".join(rows))
    ours(course, "groups", "ps9", "groups.csv")
    gradebook = "Student,ID,Section,ps9 (2),Term (4)\n    Points Possible,,,10,100\n"
    lines, _ = filled(course, gradebook + '"Lee, Ann",101,A,,\n"Ng, Bo",102,A,,\n"Oz, Cy",103,A,,')
    assert lines[2:] == ['"Lee, Ann",101,A,8,50', '"Ng, Bo",102,A,8,60', '"Oz, Cy",103,A,8,40']


def test_moodles_worksheet_says_who_is_in_the_team_that_handed_in(course):
    downloaded(course, "ps1", {moodle("Ann Lee_701"): 2})
    downloaded(course, "ps9", {moodle("Team Red_801"): 8, moodle("Team Blue_802"): 4})
    header = "Identifier,Full name,Email address,Group,Grade,Maximum Grade,Grade can be changed"
    people = {801: ("Bo Ng", "Team Blue"), 802: ("Ann Lee", "Team Red"), 803: ("Cy Oz", "Team Red")}
    rows = [f"Participant {key},{name},{name[:2]}@example.org,{team},,10,Yes" for key, (name, team) in people.items()]
    lines, _ = filled(course, "\n".join([header, *rows]), "ps9")
    assert [line.split(",")[4] for line in lines[1:]] == ["4", "8", "8"]
    assert terms(course) == {"Ann_Lee_701": "50", "Bo@example.org": "20", "Cy@example.org": "40"}


def test_an_older_moodle_names_the_team_before_each_member(course):
    downloaded(course, "ps1", {moodle("Ann Lee_701"): 2, moodle("Jo-Anne Oz_702"): 4})
    downloaded(course, "ps9", {moodle("Team A-1-Ann Lee_801"): 8, moodle("Team A-1-Jo-Anne Oz_802"): 8})
    assert terms(course) == {"Ann_Lee_701": "50", "Jo-Anne_Oz_702": "60"}


def test_partners_are_not_reported_as_copying(new_course, tmp_path):
    course = shutil.copytree(new_course, tmp_path / "games")
    game = "def hangman(secret_word):\n" + "".join(f"    print(secret_word[:{n}].upper() * {n})\n" for n in range(12))
    for student in ("ann", "bo"):
        submit(course, student, {"hangman": game})
    ours(course, "grade", "hangman")

    def is_reported():
        ours(course, "report", "hangman")
        similar = (course / "hangman-report.html").read_text("utf-8").rpartition("similar work</h2>")[2]
        return "secret_word[:11]" in similar

    assert is_reported()
    (course / "groups.csv").write_text("ann,1\nbo,1")
    ours(course, "groups", "hangman", "groups.csv")
    assert not is_reported()


@pytest.mark.parametrize(
    ("text", "trouble"),
    [
        ("a,b,c\nann,1,2", 'headed "group"'),
        ("student,group\nann,1\nann,2", "Row 3 puts ann in 2, and an earlier one in 1"),
        ("student,group\n,1", "Row 2 of the list of groups has a group and no student"),
        ("PK\x03\x04", "no .xlsx workbook"),
    ],
)
def test_a_slip_in_a_list_of_groups_is_named(text, trouble):
    with pytest.raises(CourseError, match=trouble):
        members_in(text.encode())
