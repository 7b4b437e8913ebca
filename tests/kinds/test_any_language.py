"""No mark, mend or diagnosis depends on the language of the course, or on that of a script."""

import json
from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from hangman_lib import language
from hangman_lib.judging.tokens import tokens_in
from tests.judging.authored import answer_to, function_task, own_assignment
from tests.kinds.authored import says
from tests.kinds.test_programs import GAME
from tests.mending.samples import searcher


@contextmanager
def reworded(reword):
    messages = SimpleNamespace(gettext=reword, ngettext=lambda one, many, count: reword(many))
    with patch.object(language, "translations", lambda _: messages), language.speaking(language.Language("xx")):
        yield


def test_a_mend_is_the_same_where_all_advice_reads_alike():
    sign = (
        "def sign(n):\n    if n < 0:\n        return 'minus'\n    if n > 0:\n        return 'plus'\n    return 'zero'"
    )
    assignment = own_assignment(function_task(sign, "[(n,) for n in range(-15, 15)]"))
    wrong = sign.replace("return ", "print(").replace("s'", "s')").replace("o'", "o')")
    english = searcher(assignment, assignment.tasks[0], wrong)()
    with reworded(lambda message: "?"):
        other = searcher(assignment, assignment.tasks[0], wrong)()
    assert (english.source, english.changes[0].advice.endswith("comes again further down.")) == (sign, True)
    assert (other.source, other.changes[0].advice) == (sign, "? ?")


def test_a_programs_mistake_that_was_recorded_in_one_language_is_known_in_another():
    game = own_assignment(GAME, withheld=True)
    with reworded("<{}>".format):
        assert "<You ask once too often.>" in says(game, "while True: input('Move')")


@pytest.mark.parametrize(
    "task",
    [
        GAME,
        "import random\ndef roll(): return random.randint(1, 6)\ntask = ChanceTask(roll)\ntask.same_chances(1)",
        "task = ShortQuestion('n', answer=4, wrong={5: 'One too many.'}, marked_at_once=True)",
    ],
)
def test_an_answer_key_is_the_same_in_every_language(task):
    def key():
        return json.dumps(own_assignment(task).tasks[0].recorded_key())

    english = key()
    with reworded("<{}>".format):
        assert key() == english


@pytest.mark.parametrize(
    ("model", "answer", "said"),
    [
        ("random.randint(1, 6)", "random.randint(1, 5)", "the result was `6` in 0.0%"),
        ("random.random()", "random.random() / 2", "the result lay from"),
        ("random.sample(range(99), 2)", "random.sample(range(99), 3)", "the result had a length of"),
        ("random.sample(range(99), 2)", "[0, random.randrange(99)]", "part 0 was `0`"),
        ("random.random()", "{random.random()}", "the result was of type set"),
    ],
)
def test_each_fact_about_chances_has_its_sentence(model, answer, said):
    task = own_assignment(f"import random\ndef draw(): return {model}\ntask = ChanceTask(draw)\ntask.same_chances(1)")
    assert f"calls of `draw()`, {said}" in says(task, f"import random\ndef draw(): return {answer}")


def script(model, options="", cases="range(-12, 12)"):
    return own_assignment(
        f"def show():\n    n = int(input())\n    {model}\ntask = ScriptTask(show{options})\n"
        f"@task.cases(points=1)\ndef any_number(random): yield from [(n,) for n in {cases}]"
    )


@pytest.mark.parametrize(
    ("task", "right", "wrong"),
    [
        (("print('Result:', n * 3)",), "print(f'结果是{n * 3}')", "print(f'结果是{abs(n * 3)}')"),
        (("print('Result:', n * 3000)",), "print(f'{n * 3000:,}'.replace(',', '\\u202f'))", "print(n * 3)"),
        (("print(f'总价是{n * 1.5:.2f}元')", ", exact=True"), "print(f'{n * 1.5:.2f}')", "print(n * 1.5)"),
        (
            ("print('कम' if n < 0 else 'काम')",),
            "print('उत्तर:', 'कम' if n < 0 else 'काम')",
            "print('काम' if n < 0 else 'कम')",
        ),
        (("print('sí' if n % 2 else 'no')",), "print('si\\u0301' if n % 2 else 'no')", "print('no')"),
        (("print(n // 3, 'vez' if n // 3 == 1 else 'veces')", "", "range(24)"), "print(n // 3)", "print(n // 4)"),
    ],
)
def test_a_script_is_read_in_any_alphabet(task, right, wrong):
    reports = (answer_to(script(*task), f"n = int(input())\n{each}").report for each in (right, wrong))
    assert [report.passed for report in reports] == [True, False]


def test_a_word_keeps_its_vowel_signs():
    assert [token.text for token in tokens_in("संख्या विषम है।")] == ["संख्या", "विषम", "है"]
