"""A Spanish course has Spanish words, and a mistake costs there what it costs in English."""

import ast
import re
from random import Random

import pytest

from autograder.publishing.lesson_text import lesson_text
from hangman_lib.catalogue import OUR_FOLDER, OURS, Catalogue
from hangman_lib.course.challenge.answers import scrabble_score
from hangman_lib.course.challenge.words_for import WORDS
from hangman_lib.course.game_judge import words
from hangman_lib.course.herdle.player import MOST_MISSES, SECRETS, HerdlePlayer
from hangman_lib.games.alphabet import in_a_to_z
from hangman_lib.games.rules import Rules
from hangman_lib.games.words import words_of
from hangman_lib.judging.judge import best_answer, program_in
from hangman_lib.kinds.function import FunctionTask
from hangman_lib.language import Language, example, examples, speaking, tr
from hangman_lib.running.subject import LocalSubject
from hangman_lib.settings import Settings
from hangman_lib.source.code import codes_of
from hangman_lib.source.code_file import CodeFile
from hangman_lib.widgets.task_views import study_for
from tests.mending.samples import wrong_answers
from tests.transcripts.recording import programs

SPANISH = Language("es")
SETTINGS = Settings(language="es")
COURSES = english, spanish = Catalogue(), Catalogue(dict.fromkeys(OURS, SETTINGS))
FUNCTIONS = [task.name for each in english.values() for task in each.tasks if isinstance(task, FunctionTask)]
ENGLISH_WORDS = re.compile(
    r"(?i)\b(cat|cot|dog|ox|bee|apple|tact|quiz|tree|crane|green|pearl|queen|speed|allay|geese|moist|bread|uncopy\w+)\b"
)


@pytest.fixture(autouse=True)
def in_spanish():
    with speaking(SPANISH):
        yield


def lessons():
    for name in OURS:
        for path in sorted((OUR_FOLDER / name).glob("*.jinja")):
            yield lesson_text(spanish[name], SETTINGS, path.read_text("utf-8"))


def model_subject(name):
    assignment, task = spanish.find(name)
    [code] = codes_of([CodeFile("work.py", (task.model_source,))])
    return LocalSubject(program_in(code, task, assignment.setup_for(task)))


def in_both(measure):
    results = []
    for course in COURSES:
        with speaking(course["hangman"].language):
            results.append(measure(course))
    return results


def test_no_english_example_is_left():
    tasks = [task for each in spanish.values() for task in each.tasks]
    advice = [tr(text) for task in tasks for text in (*task.hints, task.next_step, *(c.title for c in task.criteria))]
    cases = [repr(task.visible_cases) for task in tasks if task.name in FUNCTIONS]
    assert ENGLISH_WORDS.findall(" ".join([*lessons(), *advice, *cases])) == []


def test_a_task_that_was_checked_in_spanish_is_still_english_in_english():
    task = Catalogue().find("is_word_guessed")[1]
    assert task.visible_cases[0][0] == "mar"
    with speaking(Language()):
        assert task.visible_cases[0][0] == "cat"


def test_the_tables_of_the_lessons_are_true():
    """A table whose columns are all the arguments, and then the result, is of the next function to be written."""
    tried = 0
    for text in lessons():
        for table in re.finditer(r"(?m)^\| ((?:`\w+` \| )+)Devuelve.*\n.*\n((?:\|.*\n)+)", text):
            task = spanish.find(re.search(r'answer="(\w+)"', text[table.end() :])[1])[1]
            if re.findall(r"\w+", table[1]) != list(task.parameters):
                continue
            for row in table[2].splitlines():
                cells = row[2:-2].split(" | ")[: len(task.parameters) + 1]
                if all(re.fullmatch("`.*`", each) for each in cells):
                    *arguments, result = (ast.literal_eval(each.strip("`")) for each in cells)
                    assert task.model(*arguments) == result, row
                    tried += 1
    assert tried > 45


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_known_mistake_fails_the_same_criteria(name):
    def verdicts(course):
        task = course.find(name)[1]
        callers = [task._imitating(program, "visible") for _, program in task.mistakes]
        return [[caller.passes(each) for each in task.case_sets] for caller in callers]

    first, second = in_both(verdicts)
    assert first == second


def test_labelled_programs_get_the_same_points():
    work = [(name, codes_of([CodeFile("work.py", tuple(cells))])) for name, _, cells, _ in wrong_answers("unseen")]
    work += [("hangman", codes) for *_, codes in programs("submissions")]
    first, second = in_both(
        lambda course: [best_answer(*course.find(name), codes).report.points for name, codes in work]
    )
    assert first == second


def test_the_secrets_are_as_fit_as_the_english():
    for word in (*words.MAIN, *words.SHORT, *words.LONG):
        assert set(example(word)) & set(words.VOWELS) == set(word) & set(words.VOWELS), word
    assert [each for each in (*words.MAIN, *words.SHORT) if len(set(example(each))) != len(set(each))] == []
    secrets = [*words.MAIN, *words.SHORT, *words.LONG, *words.BY_LENGTH, *SECRETS]
    assert [each for each in secrets if not re.fullmatch(f"[a-gi-pr-wz]{{{len(each)}}}", example(each))] == []
    assert {each for each in secrets if example(each) == each} == {"tractor", "banana", "mango"}


def test_the_words_at_the_ends_of_a_range_keep_their_scores():
    assert list(map(scrabble_score, examples(WORDS))) == list(map(scrabble_score, WORDS))


def test_herdle_is_judged_with_enough_spanish_guesses():
    subject = model_subject("herdle_game")
    for seed in range(40):
        misses = HerdlePlayer(subject, Random(seed), 6).misses
        assert len(set(misses) & set(words_of(SPANISH))) == MOST_MISSES


@pytest.mark.parametrize(("own", "count"), [((), len(in_a_to_z(words_of(SPANISH)))), (("león", "año", "sol"), 2)])
def test_the_histogram_is_of_the_courses_list(own, count):
    task = spanish.find("scrabble_score")[1]
    chart = study_for(task, model_subject(task.name), own, Rules()).children[-1]
    assert f" {count} palabras" in chart.value
