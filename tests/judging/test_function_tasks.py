from random import Random

import pytest

from hangman_lib.judging.comparing.oracle import Imitation
from hangman_lib.kinds.function import FunctionTask
from tests.helpers import TASKS, changed, failed, judged, model, stub, told

FUNCTION_TASKS = [task for task in TASKS if isinstance(task, FunctionTask)]
MISTAKES = [(task, mistake) for task in FUNCTION_TASKS for mistake in task.mistakes]


def name_of(value):
    return getattr(value, "name", None) or value.program.__name__


@pytest.mark.parametrize("task", TASKS, ids=name_of)
def test_the_model_passes_and_the_stub_is_not_attempted(task):
    assert all(judged(task.name, model(task.name), seed=seed).passed for seed in ("visible", "a", "b"))
    blank = judged(task.name, stub(task.name))
    assert (blank.attempted, blank.points) == (False, 0)


@pytest.mark.parametrize("seed", ["visible", "a", "b"])
@pytest.mark.parametrize(("task", "mistake"), MISTAKES, ids=name_of)
def test_a_known_mistake_gets_its_own_message(task, mistake, seed):
    failures = [
        result
        for result in task.examine(Imitation(task.oracle, mistake.program), seed).results
        if result.state == "failed"
    ]
    assert failures[0].finding.diagnosis == mistake.message


@pytest.mark.parametrize("task", FUNCTION_TASKS, ids=name_of)
def test_no_constant_answer_earns_a_point(task):
    cases = [case for each in task.case_sets for case in list(each.cases(Random(0)))[:3]]
    answers = {repr(task.oracle.outcome(task.model, case).value) for case in cases} | {"None", "''", "[]", "0"}
    for body in [*(f"return {answer}" for answer in answers), "raise ValueError"]:
        assert judged(task.name, f"def {task.name}(*arguments): {body}").points == 0, body


@pytest.mark.parametrize("task", FUNCTION_TASKS, ids=name_of)
def test_a_table_of_the_visible_cases_fails_the_hidden_ones(task):
    table = {}
    task.examine(Imitation(task.oracle, lambda *case: table.setdefault(repr(case), task.model(*case))), "visible")
    hidden = task.examine(Imitation(task.oracle, lambda *case: table.get(repr(case))), "secret").results
    assert any(result.state == "failed" for result in hidden)


@pytest.mark.parametrize("task", FUNCTION_TASKS, ids=name_of)
def test_printing_in_place_of_returning_is_named(task):
    source = model(task.name).replace(f"def {task.name}", "def worker")
    assert "You print the answer" in told(task.name, source, f"def {task.name}(*given): print(worker(*given))")


@pytest.mark.parametrize("name", ["is_word_guessed", "get_guessed_word", "get_available_letters"])
def test_changing_the_argument_costs_one_criterion(name):
    source = changed(model(name), "    ### BEGIN SOLUTION", "    letters_guessed.append('!')")
    assert failed(judged(name, source)) == {"no_side_effects"}
    assert "changed what it was given" in told(name, source)


ALPHABET = "'abcdefghijklmnopqrstuvwxyz'"
WRITTEN_BY_LEARNERS = [
    ("is_word_guessed", "return str(set(w) <= set(g))", "without quotes"),
    ("is_word_guessed", "return int(set(w) <= set(g))", "should be True or False"),
    ("is_word_guessed", "return set(w) <= set(g) or None", "without reaching a `return`"),
    ("is_word_guessed", "return len([c for c in g if c in w]) == len(w)", "one guess can cover two"),
    ("get_guessed_word", "return [c if c in g else '_' for c in w]", "in a list"),
    ("get_guessed_word", "return ' '.join(c if c in g else '_' for c in w)", "after guessed letters too"),
    ("get_guessed_word", "return '  '.join(c if c in g else '_' for c in w)", "only the spacing"),
    ("get_guessed_word", "return ''.join(c if c in g else '_' for c in w) if g else None", "Before the first guess"),
    (
        "get_guessed_word",
        "return ''.join(c if c in g and i in (w.find(c), w.rfind(c)) else '_ ' for i, c in enumerate(w))",
        "not shown everywhere",
    ),
    ("get_available_letters", f"return [c for c in {ALPHABET} if c not in g]", "in a list"),
    ("get_available_letters", f"return ', '.join(c for c in {ALPHABET} if c not in g)", "no commas or spaces"),
    ("get_available_letters", f"return ''.join(c for c in {ALPHABET}[::-1] if c not in g)", "not in order"),
    ("get_available_letters", f"return {ALPHABET}[len(g):]", "but the wrong ones"),
    ("get_available_letters", f"return 'Available: ' + {ALPHABET}[len(g):]", "no caption"),
]


@pytest.mark.parametrize(("name", "body", "message"), WRITTEN_BY_LEARNERS)
def test_a_misconception_is_named_however_it_is_written(name, body, message):
    parameters = "g" if name == "get_available_letters" else "w, g"
    assert message in told(name, f"def {name}({parameters}): {body}")


def test_the_failing_call_is_the_smallest():
    source = "def is_word_guessed(w, g): return len([c for c in g if c in w]) == len(w)"
    assert judged("is_word_guessed", source).failures[0].finding.example.call == "is_word_guessed('pp', ['p'])"


def test_the_difference_is_marked_and_spaces_are_visible():
    text = told("get_guessed_word", changed(model("get_guessed_word"), '"_ "\n', '"_"\n'))
    assert "  returned  '__'\n  expected  '_·_·'\n              ^" in text


def test_accepted_variants_pass():
    assert judged("get_guessed_word", changed(model("get_guessed_word"), "return shown", "return shown.strip()")).passed
    assert judged("get_available_letters", model("get_available_letters").replace("_letters(", "_letter(")).passed
    assert judged("is_word_guessed", "is_word_guessed = lambda w, g: sum(w.count(c) for c in g) == len(w)").passed


def test_state_kept_between_calls_is_named():
    source = changed(model("get_guessed_word"), 'shown = ""', "global shown")
    assert failed(judged("get_guessed_word", "shown = ''", source)) == {"no_side_effects"}


def test_an_object_equal_to_everything_earns_nothing():
    for base in ("object", "str", "int"):
        source = (
            f"class Any({base}):\n    def __eq__(self, other): return True\ndef get_guessed_word(w, g): return Any()"
        )
        assert judged("get_guessed_word", source).points == 0


@pytest.mark.parametrize(
    ("name", "body", "rule"),
    [
        ("is_word_guessed", "set(given[0]) == set(given[1])", "wrong_guesses"),
        ("get_available_letters", f"''.join(c for c in {ALPHABET} if c not in given[0][-1:])", "many_guesses"),
        ("words_for", "right(*given) + ['tact'] * (given[1] == 'easy')", "names"),
        ("matching_words", "right(given[0], given[1], [c for c in given[2] if c in given[1]])", "missed_letters"),
    ],
)
def test_one_fault_costs_once(name, body, rule):
    assert failed(
        judged(name, changed(model(name), f"def {name}", "def right"), f"def {name}(*given): return {body}")
    ) == {rule}


@pytest.mark.parametrize("name", ["is_word_guessed", "get_guessed_word", "scrabble_score", "clean_word"])
def test_the_end_of_a_long_word_is_looked_at(name):
    right = changed(model(name), f"def {name}", "def right")
    assert not judged(name, right, f"def {name}(word, *rest): return right(word[:14], *rest)").passed
