"""The term's mark, through the commands."""

import re
import shutil
import sqlite3
from contextlib import closing

import openpyxl
import pytest

from tests.helpers import models, submit
from tests.plain.courses import cell, hand_in, solution, write
from tests.term.classes import downloaded, earning, filled, ours, points, table, terms
from tests.term.conftest import CELLS

CANVAS = """Student,ID,SIS Login ID,Section,ps1 (1),ps9 (2),ps10 (3),Term (4),Current Score
    Points Possible,,,,10.00,10.00,10.00,100.00,(read only)
"Lee, Ann",101,ann,A,,EX,,,
"Ng, Bo",102,bo,A,,,,,
"""


def page(course, *arguments):
    ours(course, "report", *arguments, "--out", "page.html")
    return " ".join(re.sub(r"(?s)<style>.*</style>|<[^>]*>", " ", (course / "page.html").read_text("utf-8")).split())


def test_an_excusal_in_canvas_is_honoured_by_every_export_until_it_is_cleared(course):
    downloaded(course, "ps1", {"leeann_101_9000101_work.ipynb": 10, "ngbo_102_9000102_work.ipynb": 4})
    downloaded(course, "ps9", {"ngbo_102_9000103_work.ipynb": 8})
    ours(course, "excuse", "ps1", "ngb", "--reason", "Ill", ok=False)
    ours(course, "excuse", "ps1", "102", "--reason", "Ill")
    lines, _ = filled(course, CANVAS)
    assert lines[2:] == ['"Lee, Ann",101,ann,A,10,EX,,100,', '"Ng, Bo",102,bo,A,EX,8,,80,']
    assert table(course)["leeann_101"] == {"ps1": "10", "ps9": "EX", "ps10": "", "resit": "", "term": "100"}
    assert table(course, "ps1")["ngbo_102"]["status"] == "excused"
    assert "ps1 – – – You are excused from it. Ill" in page(course, "--student", "ngbo_102")
    ours(course, "excuse", "ps1", "ngbo_102", "--undo")
    filled(course, CANVAS.replace("EX", ""), "ps9")
    assert terms(course) == {"leeann_101": "50", "ngbo_102": "60"}


def test_what_is_not_due_does_not_count_and_nobody_has_stopped_for_it(course):
    ours(course, "due", "ps9", "2020-01-01", "--timezone", "UTC")
    ours(course, "due", "ps10", "2999-01-01", "--timezone", "UTC")
    earning(course, ps1={"ann": 10, "bo": 8, "cy": 6, "di": 6}, ps9={"ann": 4, "bo": 8}, ps10={"ann": 2})
    ours(course, "extend", "ps9", "di", "--days", "3650")
    ours(course, "due", "ps9", "2026-01-01", "--timezone", "UTC")
    assert terms(course) == {"ann": "70", "bo": "80", "cy": "30", "di": "60"}
    report = page(course, "--all")
    assert re.search(r"Stopped handing in \(1\).* cy ps1 Sliding \(1\).* ann 100% 40% Everyone", report)
    assert report.endswith("ann 10 4 2 70 bo 8 8 80 cy 6 0 30 di 6 60")


def test_a_resit_a_dropped_score_and_a_mark_by_hand_are_all_explained(course):
    (course / "course.toml").write_text('[term]\ndrop_lowest = 1\n[resit]\nreplaces = "ps10"\ncap = 40')
    earning(course, ps1={"ann": 8, "bo": 6}, ps9={"bo": 6}, ps10={"ann": 2, "bo": 8}, resit={"ann": 10, "bo": 2})
    assert terms(course) == {"ann": "60", "bo": "70"}
    told = page(course, "--student", "ann")
    assert "ps9 0 of 10 0% – It is dropped" in told
    assert "ps10 2 of 10 40% 10 The score is that of the resit, resit. A resit earns at most 40%." in told
    assert "(80 × 10 + 40 × 10) ÷ 20 = 60%" in told and " bo" not in told
    assert "Say why" in ours(course, "set-term", "ann", "65", ok=False).stderr
    ours(course, "set-term", "ann", "65", "--reason", "<b>Board</b>")
    assert terms(course)["ann"] == "65" and "reason: &lt;b&gt;Board" in page(course, "--student", "ann")
    ours(course, "set-term", "ann", "--undo")
    assert terms(course)["ann"] == "60" and "Board" in (course / "students.json").read_text()


@pytest.mark.parametrize(
    ("settings", "trouble"),
    [
        ("[resit]\ncap = 40", "Say what it resits"),
        ("[resit]\nreplaces = 'ps11'", "Did you mean ps1"),
        ("[resit]\nreplaces = 'resit'", "itself a resit"),
        ("[resit]\nreplaces = 'ps1'\ncap = '40%'", "from 0 to 100"),
        ("[term]\nweights = {resit = 1}\n[resit]\nreplaces = 'ps1'", "under the weight of ps1"),
    ],
)
def test_a_slip_in_a_resit_is_named(course, settings, trouble):
    (course / "course.toml").write_text(settings)
    assert trouble in ours(course, "export", "--all", ok=False).stderr


def test_a_penalty_in_per_cent_and_an_extension_in_minutes_say_whose_marks_change(course):
    assert "Changed" not in earning(course, ps1={"ann": 10, "bo": 8}).stdout
    (course / "submitted/ann/ps1/timestamp.txt").write_text("2026-02-06 18:30:00 UTC")
    told = ours(course, "due", "ps1", "2026-02-05 17:00", "--timezone", "UTC", "--penalty", "15%").stdout
    assert "15% of the maximum off" in told and re.findall("Changed.*", told) == ["Changed: ann: from 10 to 7"]
    assert "from 7 to 8.5" in ours(course, "extend", "ps1", "ann", "--hours", "25", "--minutes", "29").stdout
    assert "from 8.5 to 10" in ours(course, "extend", "ps1", "ann", "--days", "1", "--minutes", "90").stdout
    assert (
        "is not a penalty" in ours(course, "due", "ps1", "2026-02-05", "--timezone=UTC", "--penalty=x", ok=False).stderr
    )


def test_moodles_whole_gradebook_is_filled_and_the_warnings_are_given_again(course):
    folder = "{}_assignsubmission_file/work.ipynb".format
    warned = downloaded(course, "ps1", {folder("Ann Lee_701"): 10, folder("Bo Ng_702"): 4, "stray.ipynb": 2}).stdout
    header = "First name,Last name,ID number,Email address,Assignment: PS 1 (Real),Assignment: PS 1 (Percentage),"
    header += "Term (Real),Course total (Real),Last downloaded from this course"
    lines, told = filled(course, f"{header}\nAnn,Lee,,a@example.org,-,-,-,-,179\nBo,Ng,,b@example.org,-,-,-,-,179")
    assert lines[1:] == ["Ann,Lee,,a@example.org,10,-,100,-,179", "Bo,Ng,,b@example.org,4,-,40,-,179"]
    assert f"ps1: {re.search('Not placed: .*', warned)[0]}" in told


def test_a_workbook_is_read_and_filled(course):
    earning(course, ps1={"101": 10})
    for name, rows in {
        "groups": [["Student", "Group"], [101, 1], [102, 1]],
        "lms": [["ID", "ps1 /20", "Twice"], [101, None, "=2*B2"], [102.0, 3, "=2*B3"]],
    }.items():
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save(course / f"{name}.xlsx")
    ours(course, "groups", "ps1", "groups.xlsx")
    ours(course, "export", "ps1", "--into", "lms.xlsx")
    assert list(openpyxl.load_workbook(course / "lms.xlsx").active.values)[1:] == [
        (101, 20, "=2*B2"),
        (102, 20, "=2*B3"),
    ]
    assert points(course, "ps1") == {"101": "10", "102": "10"}


def test_an_assignment_that_is_not_listed_is_named(course):
    (course / "course.toml").write_text('assignments = ["ps1", "ps9", "resit"]')
    earning(course, ps1={"ann": 10})
    assert "ps10 is left out of the term" in ours(course, "export", "--all").stderr
    assert "ps10 is left out of the release" in ours(course, "release").stderr


def test_games_that_are_left_out_leave_formgraders_totals(new_course, tmp_path):
    course = shutil.copytree(new_course, tmp_path / "games")
    submit(course, "ann", models())
    (course / "course.toml").write_text('assignments = ["hangman"]')
    ours(course, "grade", "hangman")
    with closing(sqlite3.connect(course / "gradebook.db")) as database:
        assert database.execute("select name from assignment").fetchall() == [("hangman",)]
        assert database.execute("select sum(max_score) from grade_cells").fetchall() == [(20,)]
    submit(course, "ann", {}, "herdle")
    assert "0.0 of 20" in ours(course, "grade", "herdle").stdout


def test_no_term_mark_goes_into_a_gradebook_while_an_answer_waits_to_be_marked(course):
    cells = [*CELLS, cell("manual", "why", solution("", "Because."), 5)]
    write(course / "source/ps1/work.ipynb", cells)
    ours(course, "build", "ps1")
    hand_in(course, "ann", {"n": "n = 10", "why": "It is ten."}, "ps1")
    ours(course, "grade", "ps1")
    lines, said = filled(course, CANVAS.replace("EX", ""))
    assert lines[2].split(",")[-2] == "" and "not been graded yet" in said
    assert lines[2] == CANVAS.replace("EX", "").splitlines()[2] and "an answer waits to be marked" in said
    ours(course, "set-term", "ann", "70", "--reason", "Agreed")
    assert filled(course, CANVAS.replace("EX", ""))[0][2].split(",")[-2] == "70"
