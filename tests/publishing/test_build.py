"""`build` works at any point of the term, and loses nothing."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from autograder.course.folder import Course
from autograder.publishing import building
from tests.helpers import changed, contents, exported, graded, models, rows, run, submit
from tests.publishing.editing import FIRST, GAME, cell_with, cells_of, follow, gradebook_of, question, text_of, told

EIGHT = "[hangman.rules]\nguesses = 8\n"


@pytest.fixture
def old_course(tmp_path):
    """Made and graded by the first release, with edited text and points, a question, a deadline and manual marks."""
    shutil.unpack_archive(Path(__file__).with_name("first_release_course.tar.xz"), tmp_path / "old")
    return tmp_path / "old"


def points(grades):
    return {student: float(row["points"]) for student, row in grades.items()}


def lasting(course):
    return {path: data for path, data in contents(course).items() if path.name not in (".lock", "marks-by-hand.jsonl")}


def test_a_course_of_the_first_release_opens_grades_and_builds_whole(old_course):
    as_it_was = rows(old_course / "as_exported.csv")
    for student, row in as_it_was.items():
        row["why"] = "2.5" if student == "right" else ""
        row["late_penalty"] = "2" if student == "late" else "0"
        row["extra_credit_included"] = "0"
    assert exported(old_course) == as_it_was
    assert graded(old_course) == as_it_was
    assert "Built hangman: 4 notebooks, 25 points." in told(old_course, "build")
    assert graded(old_course) == as_it_was
    first = text_of(old_course / "release/hangman/1_is_word_guessed.ipynb")
    assert all(text in first for text in ("Bring your answer to the lab.", "(4 points)", "YOUR ANSWER HERE"))
    assert "End a win and a loss each" in text_of(old_course / "release/hangman/4_hangman.ipynb")
    assert "Well put." in (old_course / "feedback_pages/hangman/right.html").read_text(encoding="utf-8")


def test_grading_leaves_an_unedited_assignment_of_the_first_release_as_it_is(old_course):
    before = contents(old_course / "source")
    submit(old_course, "ada", models("herdle"), "herdle")
    assert graded(old_course, assignment="herdle")["ada"]["points"] == "20"
    assert contents(old_course / "source") == before


def test_a_second_build_changes_nothing_and_nor_does_running_a_notebook(course):
    with cells_of(course / GAME) as cells:
        cell_with(cells, "def walk_home")["execution_count"] = 1
    before = lasting(course)
    assert "built first" not in told(course, "release", "--out", course.parent / "release.zip")
    told(course, "build")
    assert {path for path, data in lasting(course).items() if before[path] != data} <= {course / "gradebook.db"}


def test_questions_and_tasks_come_go_and_move_after_grading_and_all_other_marks_stay(old_course):
    course, before = old_course, points(rows(old_course / "as_exported.csv"))
    with cells_of(course / FIRST) as first, cells_of(course / GAME) as game:
        game += [first.pop(), question("how", 5)]
    (course / GAME).rename(course / "source/hangman/4_game.ipynb")
    (course / "source/hangman/3_get_available_letters.ipynb").unlink()
    message = told(course, "build", "hangman")
    assert "3 notebooks, 28 points" in message
    assert "Left out, as in source/hangman: get_available_letters" in message
    follow(course, told(course, "export", "hangman"))
    assert points(exported(course)) == {student: score - 2 for student, score in before.items()}
    assert "Well put." in (course / "feedback_pages/hangman/right.html").read_text(encoding="utf-8")
    assert {path.name[0] for path in course.glob("*/**/hangman/*.ipynb") if "submitted" not in path.parts} == set("124")
    run("nbgrader", "generate_feedback", "hangman", "--student=right", cwd=course)
    assert "28 points" in told(course, "build", "hangman")

    (course / "course.toml").write_text("[hangman.points]\nget_available_letters = 2")
    assert points(graded(course)) == before
    assert "[Task 3" in text_of(course / "release/hangman/2_get_guessed_word.ipynb")


def test_removing_manual_marks_asks_first(old_course):
    with cells_of(old_course / FIRST) as cells:
        cells.pop()
    told(old_course, "export", "hangman")  # any command first sets the gradebook up to stamp marks
    before = lasting(old_course)
    for command in (["grade", "hangman"], ["build"]):
        message = told(old_course, *command, input="n\n", ok=False)
        assert "Removing why from hangman deletes what was marked by hand for: right." in message
    assert lasting(old_course) == before
    follow(old_course, message)
    assert graded(old_course)["right"]["points"] == "22"


def test_new_points_rescale_the_judges_scores_and_flag_a_persons(old_course):
    with gradebook_of(old_course) as gradebook:
        gradebook.find_grade("hangman", "4_hangman", "hangman", "right").manual_score = 12
    (old_course / "course.toml").write_text("[hangman.points]\nhangman = 7\nis_word_guessed = 1")
    message = told(old_course, "build", "hangman")
    assert "hangman is now out of 7, but these were marked by hand out of 14: right." in message
    assert "is_word_guessed is worth 1, as [hangman.points] in course.toml says" in message
    assert exported(old_course)["slip"]["hangman"] == "6.5"


def test_edits_survive_and_the_cell_that_a_setting_outdates_is_named_until_it_is_edited(course):
    with cells_of(course / GAME) as cells:
        cell_with(cells, "starts with 6")["source"] += "\n\nAsk in the lab."
        cells.remove(cell_with(cells, "def take_order"))
        cells.insert(1, {"cell_type": "markdown", "id": "mine", "metadata": {}, "source": "Due on Friday."})
    (course / "source/hangman/notes.txt").write_text("data")
    assert "out of date" not in told(course, "build")
    (course / "course.toml").write_text(EIGHT)
    for command in (["build"], ["build"], ["release"]):
        message = told(course, *command)
        assert 'of source/hangman/4_hangman.ipynb ("## Build it in five steps")' in message
        assert "8. The player starts with 8 guesses." in message
    text = text_of(course / "release/hangman/4_hangman.ipynb")
    assert all(part in text for part in ("Ask in the lab.", "Due on Friday.", "Guesses remaining: 8"))
    assert "def take_order" not in text
    assert (course / "release/hangman/notes.txt").exists()
    with cells_of(course / GAME) as cells:
        cell_with(cells, "starts with 6")["source"] = ""
    assert "out of date" not in told(course, "build")
    assert "starts with 8 guesses" in text_of(course / GAME)


def test_an_edited_solution_that_fails_the_judge_is_named_by_every_command(course):
    with cells_of(course / GAME) as cells:
        cell = cell_with(cells, "def hangman")
        cell["source"] = changed(cell["source"], "left = 6", "left = 8")
    submit(course, "ada", models())
    for command in (["grade", "hangman"], ["release"], ["gradescope", "hangman"]):
        assert "gets only 13.5 of 14 points" in told(course, *command)
    (course / "course.toml").write_text(EIGHT)
    assert told(course, "build", "hangman").startswith(
        "Built hangman: 4 notebooks, 20 points.\nhangman was built again"
    )


def test_no_command_works_from_stale_settings_in_silence(course):
    submit(course, "ada", models())
    graded(course)
    (course / "course.toml").write_text(EIGHT)
    assert "course.toml has changed" in told(course, "export", "hangman")
    follow(course, run("nbgrader", "autograde", "hangman", "--force", cwd=course, ok=False).stderr)
    assert graded(course)["ada"]["points"] == "19.5"
    (course / "course.toml").unlink()
    assert "course.toml has changed, so hangman is built first" in told(course, "grade", "hangman")
    assert exported(course)["ada"]["points"] == "20"


def test_nbgraders_own_command_cannot_strand_a_course(old_course):
    with cells_of(old_course / GAME) as cells:
        cells.append(question("how"))
    run("nbgrader", "generate_assignment", "hangman", "--force", cwd=old_course, ok=False)
    assert graded(old_course)["right"]["max_points"] == "28"


@pytest.mark.parametrize("loss", ["deleted", "no bytes", "no rows", "garbage"])
def test_a_lost_gradebook_comes_back_with_its_deadline(old_course, loss):
    exported(old_course)
    path = old_course / "gradebook.db"
    if loss == "no rows":
        with closing(sqlite3.connect(path)) as database, database:
            for (table,) in database.execute("select name from sqlite_master where type = 'table'").fetchall():
                database.execute(f"delete from {table}")
    else:
        path.write_text("garbage" * 100 * (loss == "garbage"))
    if loss == "deleted":
        path.unlink()
    message = told(old_course, "export", "hangman", ok=False)
    if loss == "garbage":
        path.unlink()
        message = follow(old_course, message)
    assert "restored from marks-by-hand.jsonl" in follow(old_course, message)
    assert points(exported(old_course)) == {"right": 24.5, "slip": 21, "late": 20, "excused": 22}


def test_a_deadline_that_only_the_lost_gradebook_had_is_missed_aloud(old_course):
    (old_course / "gradebook.db").unlink()
    assert "the due date has been lost" in told(old_course, "grade", "hangman")


@pytest.mark.parametrize("fault", ["setting", "notebook", "twice"])
def test_bad_input_changes_nothing(course, fault):
    (course / "course.toml").write_text(EIGHT + "vowel_cost = 9" * (fault == "setting"))
    last = course / "source/herdle/5_word_of_the_day.ipynb"
    with cells_of(last) as cells:
        cells += [question("why"), question("why") | {"id": "copy"}] * (fault == "twice")
    if fault == "notebook":
        last.write_text("{")
    before = lasting(course)
    message = told(course, "build", ok=False)
    assert ("vowel_cost" if fault == "setting" else last.name) in message
    assert "Traceback" not in message
    assert lasting(course) == before


def test_a_failure_while_writing_puts_everything_back(old_course):
    (old_course / "course.toml").write_text(EIGHT + "[hangman.points]\nis_word_guessed = 9\nget_guessed_word = 0")
    (old_course / "builds/.herdle.json.draft/in the way").mkdir(parents=True)
    before = lasting(old_course)
    with pytest.raises(OSError, match="herdle"):
        building.build(Course.open(old_course), ["hangman", "herdle"], agree=print)
    assert lasting(old_course) == before


def test_an_older_gradebook_that_is_put_back_is_brought_up_to_date(course):
    submit(course, "ada", models())
    graded(course)
    backup = (course / "gradebook.db").read_bytes()
    (course / "course.toml").write_text("[hangman.points]\nhangman = 28\nis_word_guessed = 0")
    graded(course)
    (course / "gradebook.db").write_bytes(backup)
    assert "out of date" in told(course, "export", "hangman")
    assert graded(course)["ada"]["points"] == "32"


def test_an_edited_cell_that_has_lost_its_id_is_named_when_a_rule_in_it_is_dropped(course):
    with cells_of(course / GAME) as cells:
        cell_with(cells, "starts with 6")["source"] += "\n\nAsk in the lab."
        for number, cell in enumerate(cells):
            cell["id"] = f"other-{number}"
    (course / "course.toml").write_text('[hangman.points]\n"hangman.ignores_case" = 0')
    assert told(course, "build").count("may be out of date") == 1


def test_links_follow_a_renamed_notebook_and_a_spare_copy_is_refused(course):
    copy = shutil.copy(course / GAME, course / "source/hangman/4_my game.ipynb")
    assert "spare copy" in told(course, "build", ok=False)
    (course / GAME).unlink()
    for _ in range(2):
        told(course, "build")
        assert "](4_my%20game.ipynb)" in text_of(course / "release/hangman/3_get_available_letters.ipynb")
        assert sorted(course.glob("source/hangman/4*")) == [copy]


def test_questions_of_one_name_in_two_notebooks_both_count(course):
    for path in (FIRST, GAME):
        with cells_of(course / path) as cells:
            cells.append(question("why"))
    submit(course, "ada", models())
    graded(course)
    with gradebook_of(course) as gradebook:
        for notebook, score in (("1_is_word_guessed", 3), ("4_hangman", 4)):
            grade = gradebook.find_grade("why", notebook, "hangman", "ada")
            grade.manual_score, grade.needs_manual_grade = score, False
    assert exported(course)["ada"]["points"] == "27"
    assert "have changed since: ada (4_hangman.why)" in told(course, "export", "hangman")


def test_a_header_builds_the_same_twice_and_a_new_one_is_released(course):
    def set_header(text):
        cell = {"cell_type": "markdown", "metadata": {}, "source": text}
        notebook = {"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 0}
        (course / "source/header.ipynb").write_text(json.dumps(notebook))

    with (course / "nbgrader_config.py").open("a") as config:
        config.write('c.IncludeHeaderFooter.header = "source/header.ipynb"')
    set_header("Your name:")
    told(course, "build", "hangman")
    released = contents(course / "release")
    told(course, "build", "hangman")
    assert contents(course / "release") == released
    set_header("Tu nombre:")
    assert "header or footer has changed" in told(course, "release", "hangman")
    assert text_of(course / "release/hangman/4_hangman.ipynb").startswith("Tu nombre:")
