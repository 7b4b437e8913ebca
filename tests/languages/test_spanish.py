"""A whole course with `language = "es"`."""

import json
import shutil
import sys
import zipfile

import pytest

from autograder.intake.submission import read_submission
from hangman_lib.catalogue import OURS, Catalogue
from hangman_lib.judging.judge import best_answer
from hangman_lib.language import Language, speaking
from hangman_lib.settings import Settings
from hangman_lib.source.answer_cells import MARKED
from hangman_lib.source.code import codes_of
from hangman_lib.source.code_file import CodeFile
from hangman_lib.source.replies import reply_at
from tests.helpers import changed, graded, model, models, run, submit
from tests.publishing.editing import FIRST, GAME, cell_with, cells_of, solutions, text_of, told

WRONG = models() | {"hangman": changed(model("hangman"), "-= 2", "-= 1")}


def set_language(course, code):
    (course / "course.toml").write_text(f'language = "{code}"')


@pytest.fixture(scope="module")
def new_spanish(new_course, tmp_path_factory):
    course = shutil.copytree(new_course, tmp_path_factory.mktemp("spanish") / "course")
    for kind in ("script", "class"):
        told(course, "new", kind, "--example", kind)
    set_language(course, "es")
    assert "missing" not in told(course, "build")
    return course


@pytest.fixture
def spanish(new_spanish, tmp_path):
    return shutil.copytree(new_spanish, tmp_path / "spanish")


@pytest.mark.parametrize("rules", [{}, {"warnings": 2, "guesses": 8, "vowel_cost": 0, "attempts": 4}])
def test_a_model_gets_full_marks_whichever_language_it_or_the_course_has(rules):
    english, spanish = (Catalogue(dict.fromkeys(OURS, Settings(rules, language=code))) for code in ("en", "es"))
    for name in ("hangman", "custom_hangman", "herdle_game"):
        for writer, judge in ((spanish, english), (english, spanish), (spanish, spanish)):
            codes = codes_of([CodeFile("work.py", (writer.find(name)[1].model_source,))])
            with speaking(judge["hangman"].language):
                assert best_answer(*judge.find(name), codes).report.passed
        assert english.find(name)[1].model_source != spanish.find(name)[1].model_source


def test_the_marks_stay_when_the_language_changes(spanish):
    submit(spanish, "wrong", WRONG)
    submit(spanish, "right", solutions(spanish))
    (submit(spanish, "cut", {}) / "4_hangman.ipynb").write_text('{"cells": [')
    untouched = {name: submit(spanish, "blank", {}, name) for name in ("hangman", "script", "class")}
    first = {name: graded(spanish, assignment=name) for name in untouched}
    page = (spanish / "feedback_pages/hangman/wrong.html").read_text("utf-8")
    assert '<html lang="es">' in page
    assert "19 de 20 puntos" in page
    assert [first["hangman"][each]["points"] for each in ("right", "wrong", "cut", "blank")] == ["20", "19", "", "0"]
    set_language(spanish, "en")
    assert {name: graded(spanish, assignment=name) for name in untouched} == first
    assert all("Not attempted." in (spanish / f"feedback_pages/{name}/blank.html").read_text() for name in untouched)


def test_going_back_to_english_leaves_no_spanish_but_what_was_edited(spanish, new_course):
    with cells_of(spanish / GAME) as cells:
        cell_with(cells, "Paso 1")["source"] += "\nMi nota."
    set_language(spanish, "en")
    assert "you edited" in told(spanish, "build", "hangman")
    assert text_of(spanish / FIRST) == text_of(new_course / FIRST)
    assert "Mi nota." in text_of(spanish / GAME)


def test_a_student_works_in_spanish_from_the_zip_alone(spanish, tmp_path):
    told(spanish, "release", "--out", tmp_path / "release.zip")
    shutil.unpack_archive(tmp_path / "release.zip", tmp_path)
    folder = tmp_path / "hangman-course"
    assert '<html lang="es">' in (folder / "START.html").read_text("utf-8")
    assert all(
        "TU CÓDIGO AQUÍ" in text_of(next((folder / name).glob("1_*"))) for name in ("hangman", "class", "script")
    )
    assert not list(folder.rglob("*.po"))
    answer = f"{model('is_word_guessed')}\nimport hangman_lib\nhangman_lib.check(is_word_guessed)"
    (folder / "hangman/try.py").write_text(answer)
    assert "2 de 2 puntos" in run(sys.executable, "-S", "try.py", cwd=folder / "hangman").stdout


def test_an_english_release_has_no_other_language(course):
    told(course, "release", "hangman")
    assert [name for name in zipfile.ZipFile(course / "hangman-course.zip").namelist() if "/locale/" in name] == []


def test_a_notebook_that_is_parted_from_its_folder_keeps_its_language(spanish, tmp_path):
    with cells_of(spanish / "release/hangman/1_is_word_guessed.ipynb") as cells:
        check = cell_with(cells, "hangman_lib.check(")["source"]
    assert "celda" in run("python", "-c", check, cwd=tmp_path / "spanish/builds").stdout


def test_gradescope_answers_in_spanish(spanish, tmp_path):
    told(spanish, "gradescope", "hangman", "--out", tmp_path / "upload.zip")
    shutil.unpack_archive(tmp_path / "upload.zip", tmp_path / "root/source")
    shutil.copytree(submit(spanish, "ada", WRONG), tmp_path / "root/submission")
    run(sys.executable, "-S", "-m", "autograder.publishing.gradescope", tmp_path / "root", cwd=tmp_path / "root/source")
    results = json.loads((tmp_path / "root/results/results.json").read_bytes())
    assert results["score"] == 19
    assert "13 de 14 puntos" in results["tests"][-1]["output"]
    assert "autograder failed" not in (tmp_path / "root/source/run_autograder").read_text()


def test_an_untouched_written_question_is_no_answer():
    with speaking(Language("es")):
        assert reply_at(0, [{"source": "TU RESPUESTA AQUÍ"}, {"source": "YOUR ANSWER HERE"}], lambda cell: False) == ""


def test_a_script_is_found_by_its_spanish_comment_and_is_no_oddity(spanish):
    with cells_of(spanish / "release/script/1_split_the_bill.ipynb") as cells:
        marker = cell_with(cells, "TU CÓDIGO AQUÍ")["source"].partition("\n")[0]
    answer = marker + "\n" + solutions(spanish, "script")["split_the_bill"].partition("\n")[2]
    submit(spanish, "ada", {"split_the_bill": answer}, "script")
    assert graded(spanish, assignment="script")["ada"]["points"] == "3"
    assert (spanish / "results/script-notes.txt").read_text() == ""
    assert MARKED.findall(marker) == ["split_the_bill"]


def test_a_file_that_was_refused_at_intake_is_explained_in_spanish(tmp_path):
    (tmp_path / "a.ipynb.refused").write_text("is larger than 100 MB")
    english = read_submission(tmp_path)
    with speaking(Language("es")):
        spanish = read_submission(tmp_path)
    assert english.unreadable == ["a.ipynb is larger than 100 MB."]
    assert "más de 100 MB" in spanish.unreadable[0]
    assert spanish.digest == english.digest
