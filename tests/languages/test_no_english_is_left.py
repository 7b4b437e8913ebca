import re
import shutil
from itertools import islice

import pytest

from autograder.course.translations import language_of
from hangman_lib.catalogue import OURS, Catalogue
from hangman_lib.course.game_judge import words
from hangman_lib.games.words import herdle_answers
from hangman_lib.judging.judge import best_answer
from hangman_lib.language import speaking, tr
from hangman_lib.mending.search import mend_for
from hangman_lib.reporting.display import headline
from hangman_lib.reporting.explanations import explain
from hangman_lib.running.subject import LocalSubject
from hangman_lib.settings import Settings
from hangman_lib.source.code import codes_of
from hangman_lib.source.code_file import CodeFile
from tests.helpers import model, run, stub, submit
from tests.languages.pseudo import english_in, install
from tests.mending.samples import wrong_answers
from tests.notebook.conftest import session  # noqa: F401
from tests.publishing.editing import cells_of, told
from tests.transcripts.recording import programs

SECRETS = " ".join([*words.MAIN, *words.SHORT, *words.LONG])
NAMES = "hangman challenge herdle"


@pytest.fixture(scope="module")
def pseudo(new_course, tmp_path_factory):
    course = shutil.copytree(new_course, tmp_path_factory.mktemp("pseudo") / "course")
    install(course)
    assert "missing" not in told(course, "build")
    return course


@pytest.fixture(scope="module")
def language(pseudo):
    return language_of(pseudo, "qps")


def catalogue(language, **rules):
    return Catalogue(dict.fromkeys(OURS, Settings(rules, language=language.code, messages=language.messages)))


def said_in(report):
    """Yield all our own words about an answer, without its examples or Python's errors."""
    yield from (headline(report), report.next_step, report.to_do, *report.remarks)
    for result in report.results:
        yield from (result.title, result.group)
        if finding := result.finding:
            yield from (finding.message, finding.diagnosis, finding.approach, finding.doubt)
            if problem := finding.problem:
                yield explain(problem).removeprefix(f"{problem.kind}: {problem.detail}")


def test_the_lessons(pseudo, tmp_path):
    told(pseudo, "release", "--out", tmp_path / "release.zip")
    shutil.unpack_archive(tmp_path / "release.zip", tmp_path)
    assert english_in((tmp_path / "hangman-course/START.html").read_text("utf-8")) == set()
    notebooks = list(tmp_path.rglob("*.ipynb"))
    assert len(notebooks) == 17
    for path in notebooks:
        with cells_of(path) as cells:
            for cell in cells:
                text = re.sub(
                    r"(?m)^(# )?(import hangman_lib|.*hangman_lib\..*|def .*|    raise .*)", "", cell["source"]
                )
                is_a_game = "```text" in text  # whose moves and words are not ours to translate
                assert english_in(re.sub(r"(?s)```text.*?```", "", text) if is_a_game else text) == set(), path.name


@pytest.mark.parametrize("rules", [{}, {"warnings": 0, "vowel_cost": 0}, {"warnings": 3, "vowel_cost": 3}])
def test_the_tasks(language, rules):
    with speaking(language):
        for assignment in catalogue(language, **rules).values():
            for task in assignment.tasks:
                texts = [task.title, task.next_step, *task.hints, *task.known_advice, *task.steps, *task.steps.values()]
                texts += [each.title for each in task.criteria]
                printed = re.findall(r'(?:print|input)\(f?"(.*?)"', re.sub("{.*?}", "", task.model_source))
                assert english_in(" ".join([assignment.title, assignment.summary, *map(tr, texts), *printed])) == set()


def answers():
    for _, _, tasks, codes in programs("faults"):
        yield from ((task.name, codes) for task in tasks[-1:])
    for name, _, cells, _ in wrong_answers("seen"):
        yield name, codes_of([CodeFile("work.py", tuple(cells))])


def test_the_verdicts_are_the_same_and_have_no_english(language):
    english, other, left = Catalogue(), catalogue(language), set()
    for name, codes in answers():
        usual = best_answer(*english.find(name), codes).report
        with speaking(language):
            report = best_answer(*other.find(name), codes).report
            known = (SECRETS, "cat", *herdle_answers()) if name == "herdle_game" else (SECRETS,)
            left |= {(word, text) for text in said_in(report) for word in english_in(text, *known)}
        assert [each.state for each in report.results] == [each.state for each in usual.results]
    assert {
        each for each in left if each[0] not in "abcdefghijklmnopqrstuvwxyz" and re.search("[aeiou]", each[0])
    } == set()


def test_the_mends(language):
    course, advice = catalogue(language), []
    with speaking(language):
        for name, _, cells, _ in islice(wrong_answers("seen"), 0, None, 3):
            codes = codes_of([CodeFile("work.py", tuple(cells))])
            answer = best_answer(*course.find(name), codes)
            mend = mend_for(*course.find(name), codes[0], answer, LocalSubject)
            advice += [each.advice for each in mend.changes] if mend else []
    assert len(advice) > 10
    assert english_in(" ".join(advice)) == set()


@pytest.mark.parametrize("form", ["text/plain", "text/html"])
def test_what_a_learner_calls(pseudo, session, tmp_path, form):  # noqa: F811
    shutil.copytree(pseudo / "release/hangman", tmp_path, dirs_exist_ok=True)
    wrong = "def is_word_guessed(w, g):\n    return w[0] in g"
    calls = ["check('is_word_guessed')", "hint('is_word_guessed')", "check('x')", "progress()", "hand_in()"]
    calls += ["predict('1', 2)", "predict('1', 1)", "predict('1', ...)", "step_through(3)", "explore('hangman')"]
    for before in ("", stub("is_word_guessed"), wrong, model("is_word_guessed")):
        for call in calls:
            shown = session(before, f"_ = hangman_lib.{call}", form=form)
            assert english_in(shown, NAMES, wrong, "true false at all for each") == set(), shown


def test_feedback_pages(pseudo, tmp_path):
    course = shutil.copytree(pseudo, tmp_path / "course")
    wrong = "def is_word_guessed(w, g):\n    return w[0] in g"
    submit(course, "ada", {"is_word_guessed": wrong, "get_guessed_word": model("get_guessed_word")})
    (submit(course, "bo", {}) / "4_hangman.ipynb").write_text('{"cells": [')
    told(course, "grade", "hangman")
    for student in ("ada", "bo"):
        page = (course / f"feedback_pages/hangman/{student}.html").read_text("utf-8")
        assert '<html lang="qps">' in page
        assert english_in(page, student, "true false at") == set()


@pytest.mark.parametrize(
    ("command", "typed"),
    [("hangman --word zzz", "?\n7\na\na\nz\n"), ("herdle --word jazzy", "?\nzz\nzz\nfuzzy\njazzy\n")],
)
def test_the_terminal_games(pseudo, command, typed):
    shown = run(*command.split(), cwd=pseudo / "release/hangman", input=typed).stdout
    assert "τ" in shown
    assert {word for word in english_in(shown, command, typed, "slate") if list(word) != sorted(word)} == set()
