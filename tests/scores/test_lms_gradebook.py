"""`fill` changes the assignment's cells in an LMS's own file, and not one byte more."""

import codecs
import csv
import io
from contextlib import suppress
from typing import Any

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.course.errors import CourseError
from autograder.course.roster import Person
from autograder.grading.records import Standing
from autograder.scores.lms_files.filling import Filled, fill
from hangman_lib.catalogue import ASSIGNMENTS

# `@@` is the first student's cell.
CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Hangman (55),Hangman challenge (56),Hangman Current Score
,,,,,Manual Posting,,
    Points Possible,,,,,10.00,50.00,(read only)
"Öne, Ann",11,0071,ann,A,@@,,92.50
"Two, Bob",12,0072,bob,A,7.00,,70.00
"""
MOODLE = """Identifier,"Full name","Email address",Status,Grade,"Maximum Grade","Grade can be changed",\
"Last modified (submission)","Last modified (grade)","Feedback comments"
"Participant 11","Ann Öne",ann@example.org,Submitted,@@,10.00,Yes,"Monday, 5 October 2026",-,"two
lines"
"Participant 12","Bob Two",bob@example.org,Submitted,7.00,10.00,No,-,-,
"""
GERMAN = """ID,"Vollständiger Name",E-Mail-Adresse,Status,Bewertung,Bestwertung,"Kann geändert werden",Abgabe,Geändert
Teilnehmer/in11,"Ann Öne",ann@example.org,Abgegeben,@@,"10,00",Ja,-,-
Teilnehmer/in12,"Bob Two",bob@example.org,Abgegeben,,"10,00",Nein,-,-
"""
BLACKBOARD = """"Last Name","First Name","Username","Student ID","Total [Total Pts: up to 10 Score] |4",\
"Hangman 1 [Total Pts: 10 Score] |5"
"Öne","Ann","ann","0071","","@@"
"Two","Bob","bob","0072","7.00","7.00"
"""
BRIGHTSPACE = """OrgDefinedId,Username,Last Name,First Name,Hangman Points Grade <Numeric MaxPoints:10 Weight:5>,\
Hangman Subtotal Numerator,End-of-Line Indicator
#0071,#ann,Öne,Ann,@@,,#
#11,#bob,Two,Bob,7,,#
"""
FILES = {
    "canvas": (CANVAS, Person("canvas", "11", "öneann")),
    "moodle": (MOODLE, Person("moodle", "11", "Ann Öne")),
    "blackboard": (BLACKBOARD, Person("blackboard", "ann")),
    "brightspace": (BRIGHTSPACE, Person("brightspace", "11", "Ann Öne")),
}


def graded(student: str = "11", name: str = "", points: float = 18.5) -> Standing:
    return Standing(student, name, "graded", 20, points)


def cell(template: str, value: str = "") -> bytes:
    return template.replace("@@", value).encode()


def run(data: bytes, *standings: Standing, person: Person | None = None, of: str = "hangman", **options: Any) -> Filled:
    standings = standings or (graded(),)
    return fill(data, ASSIGNMENTS[of], standings, {standings[0].student: person} if person else {}, **options)


@pytest.mark.parametrize("system", FILES)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("bom", "encoding"),
    [(b"", "utf-8"), (codecs.BOM_UTF8, "utf-8"), (b"", "cp1252"), (codecs.BOM_UTF16_BE, "utf-16-be")],
)
def test_only_the_cell_changes(system: str, end: str, bom: bytes, encoding: str) -> None:
    template, person = FILES[system]
    before, after = (bom + template.replace("@@", v).replace("\n", end).encode(encoding) for v in ("", "9.25"))
    result = run(before, person=person)
    assert (result.data, result.filled) == (after, 1)
    assert run(after, person=person) == result


def test_blackboard_tabs_in_utf_16() -> None:
    before, after = (BLACKBOARD.replace(",", "\t").replace("@@", v).encode("utf-16") for v in ("Needs Grading", "9.25"))
    assert run(before, person=Person("blackboard", "ann")).data == after


def test_translated_moodle_with_a_locked_grade() -> None:
    roster = {"a": Person("moodle", "11", "Teilnehmer/in"), "b": Person("moodle", "12", "Bob Two")}
    result = fill(cell(GERMAN), ASSIGNMENTS["herdle"], [graded("a"), graded("b")], roster)
    remark = "Left as they were, because the grade is locked: Bob Two (row 3)."
    assert result == Filled(cell(GERMAN, '"9,25"'), "Bewertung", 1, [remark], [])


def test_locks_in_an_unknown_language_stop_it() -> None:
    with pytest.raises(CourseError, match="locked"):
        run(cell(GERMAN.replace("Ja", "Bai").replace("Nein", "Ez")), person=Person("moodle", "11"))


def test_a_moodle_team_number_is_not_a_participant() -> None:
    assert run(cell(MOODLE), person=Person("moodle", "11", "Team Red")).data == cell(MOODLE)


def test_resaved_by_excel() -> None:
    text = (
        "sep=;\r\nStudent;ID;SIS User ID;SIS Login ID;Section;Hangman (55);;\r\n    Points Possible;;;;;10;;\r\n"
        "Öne, Ann;11;71;ann;A;@@;;\r\n;;;;;;;\r\n"
    )
    before, after = (text.replace("@@", value).encode("cp1252") for value in ("", "9,25"))
    assert run(before, graded("0071")).data == after


def test_canvas_with_its_columns_moved() -> None:
    text = "Hangman (55),Section,SIS Login ID,ID,Student\n10,,,,Points Possible\n@@,A,ann,11,Ann\n"
    assert run(cell(text)).data == cell(text, "9.25")


def test_a_row_of_totals_does_not_hide_moodles_maximum() -> None:
    text = MOODLE + "Total,,,,7.00,20.00\n"
    assert run(cell(text), person=Person("moodle", "11")).data == cell(text, "9.25")


def test_an_id_with_no_work_does_not_hold_a_row() -> None:
    result = run(cell(BRIGHTSPACE), graded(), Standing("ann", "", "missing", 20), person=FILES["brightspace"][1])
    assert result.data == cell(BRIGHTSPACE, "9.25")


@pytest.mark.parametrize("old", ["EX", "N/A", "Entschuldigt", "=A1"])
def test_text_is_never_written_over(old: str) -> None:
    result = run(cell(CANVAS, old))
    assert (result.data, result.filled) == (cell(CANVAS, old), 0)
    assert f'has "{old}"' in result.remarks[-1]


def test_remarks() -> None:
    result = run(cell(CANVAS, "3"), graded(), Standing("bob", "", "unreadable", 20), graded("cy", "Cy Three"))
    assert result.data == cell(CANVAS, "9.25")
    assert [remark.split(": ")[1] for remark in result.remarks] == [
        "Cy Three (cy).",
        "Two, Bob (row 5).",
        "Öne, Ann (row 4) from 3 to 9.25.",
    ]


@pytest.mark.parametrize(
    ("of", "headers", "chosen"),
    [
        ("hangman", "Hangman challenge,Hangman", "Hangman"),
        ("challenge", "Hangman,Hangman challenge", "Hangman challenge"),
        ("hangman", "Hangman quiz,Lab 3: Hangman", "Lab 3: Hangman"),
        ("herdle", "Hangman,Hangman 3: Herdle", "Hangman 3: Herdle"),
        ("hangman", "Hangman challenge,Hangman total", None),
        ("hangman", "Hangman 1,Hangman 2", None),
        ("challenge", "Hangman,Coding challenge", None),
    ],
)
def test_column_choice(of: str, headers: str, chosen: str | None) -> None:
    data = f"ID,{headers}\n11,,\n".encode()
    if chosen:
        assert run(data, of=of).column == chosen
    else:
        with pytest.raises(CourseError, match="--column"):
            run(data, of=of)


@pytest.mark.parametrize("column", ["Hangman challenge (56)", "hangman challenge", "56", "7"])
def test_naming_the_column(column: str) -> None:
    assert run(cell(CANVAS), column=column).data == cell(CANVAS, ",46.25").replace(b"46.25,,", b"46.25,")


def test_any_csv_through_the_options() -> None:
    text = "Class list\nNr;Note;Rest\n11;@@\n12;1.5;x"
    assert run(cell(text), column="Note", id_column="Nr", maximum=100).data == cell(text, "92.5")


@pytest.mark.parametrize("written", ["Łucja Öne", '"ONE, Lucja"', "?ucja Öne", "Łucja Öne".encode().decode("latin-1")])
def test_names_in_any_order_and_state(written: str) -> None:
    text = f"Name,Hangman\n{written},@@\n"
    assert run(cell(text), graded("x", "Łucja Öne")).data == cell(text, "18.5")


def test_namesakes_are_never_guessed() -> None:
    one_row, two_rows = b"Name,Hangman\nAnn One,\n", b"Name,ID,Hangman\nAnn One,x,\nOne Ann,z,\n"
    assert run(one_row, graded("x", "Ann One"), Standing("y", "Ann Öne", "missing", 20)).data == one_row
    result = run(two_rows, graded("y", "Ann One"))
    assert result.data == two_rows
    assert "more than one" in result.remarks[0]


@pytest.mark.parametrize(
    ("template", "person"),
    [
        (CANVAS, Person("moodle", "11")),
        (CANVAS, Person("canvas", "71", "Ann Öne")),  # neither the SIS id nor the name stands in for a shared key
        (BRIGHTSPACE, Person("brightspace", "11", "Cy Three")),
        (MOODLE, Person("plain", "11")),
    ],
)
def test_numbers_stay_within_their_system(template: str, person: Person) -> None:
    with pytest.raises(CourseError, match="No row matches"):
        run(cell(template), graded(person.key), person=person)


@pytest.mark.parametrize(
    ("data", "options", "message"),
    [
        (b"PK\x03\x04", {}, "xlsx"),
        (b"", {}, "no table"),
        (b"ID,Hangman\n", {}, "no students"),
        (b"ID,Hangman\n11,7,5\n", {}, "Row 2"),
        (cell(CANVAS.replace("10.00", "0.00")), {}, "--maximum"),
        (cell(CANVAS.replace("10.00", "1.000")), {}, "two ways"),
        (cell(CANVAS), {"maximum": float("nan")}, "--maximum"),
        (cell(CANVAS), {"column": "Hangman Current Score"}, "takes no grades"),
        (cell(CANVAS), {"id_column": "Nr"}, "--id-column"),
    ],
)
def test_refusals(data: bytes, options: dict[str, Any], message: str) -> None:
    with pytest.raises(CourseError, match=message):
        run(data, **options)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.lists(st.text('a é,;\t"\n', max_size=6), min_size=2, max_size=2), st.sampled_from(",;\t"), st.booleans())
def test_other_cells_never_change(others: list[str], separator: str, quote_all: bool) -> None:
    def written(grade: str) -> bytes:
        text = io.StringIO()
        writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_ALL if quote_all else csv.QUOTE_MINIMAL)
        writer.writerows([["ID", "A", "Hangman", "B"], ["11", others[0], grade, others[1]], ["12", "", "3", ""]])
        return text.getvalue().encode()

    assert run(written(""), graded(points=18)).data == written("18")


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.sampled_from(list(FILES)), st.integers(0, 400), st.integers(0, 40), st.binary(max_size=4))
def test_damage_raises_nothing_but_course_error(system: str, start: int, length: int, noise: bytes) -> None:
    template, person = FILES[system]
    data = cell(template)
    data = data[:start] + noise + data[start + length :]
    with suppress(CourseError):
        assert run(data, Standing("11", "", "unreadable", 20), person=person).data == data
        run(data, person=person)
