"""What the marking tasks have in common."""

from collections.abc import Callable
from functools import partial
from random import Random

from hangman_lib.authoring import FunctionTask
from hangman_lib.course.cases import (
    CASES,
    Cases,
    distinct_letters,
    groups,
    is_word,
    same_but_for_spaces,
    same_in_a_list,
)
from hangman_lib.language import N_


def five_letters(*words: str) -> bool:
    return all(len(word) == 5 and is_word(word) for word in words)


marking_task = partial(FunctionTask, board="marks", valid=five_letters, stand_ins=["modules"])


def random_pairs(random: Random, repeats: bool) -> Cases:
    """Yield made-up guesses and words from so few letters that they have much in common."""
    for _ in range(CASES):
        letters = distinct_letters(random, 3, 4) if repeats else distinct_letters(random, 6, 8)
        guess, word = ("".join(random.choices(letters, k=5) if repeats else random.sample(letters, 5)) for _ in "12")
        yield guess, word


def require_plain_string(task: FunctionTask, points: float) -> None:
    """Add the criterion, and the diagnoses, for the form of the marks."""

    @task.cases(points)
    def exact_text(random: Random) -> Cases:
        """The answer is one string of five symbols, with no spaces."""
        yield from groups("green/enter crane/react crane/crane moist/crane")

    task.symptom(N_('The marks are right, but they are in a list. `"".join(marks)` makes one string of them.'))(
        same_in_a_list
    )
    task.symptom(N_("The marks are right, but there should be nothing between them."))(same_but_for_spaces)

    @task.mistake(N_("The first letter gets no mark. Positions start at 0."))
    def skips_first_letter(guess: str, word: str) -> str:
        return str(task.model(guess, word)[1:])

    @task.mistake(N_("Only the first letter is marked. Is the answer given before the others are seen?"))
    def first_letter_only(guess: str, word: str) -> str:
        return str(task.model(guess, word)[0])


def each_letter(guess: str, word: str, mark: Callable[[int, str], str]) -> str:
    """Return Y for each exact match, - for each letter not in the word, and `mark(position, letter)` for the rest."""
    return "".join(
        "Y" if letter == word[position] else mark(position, letter) if letter in word else "-"
        for position, letter in enumerate(guess)
    )
