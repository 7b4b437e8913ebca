"""Positions in which one letter is in every candidate. What a weak strategy does there shows what it goes by."""

from collections.abc import Callable
from random import Random
from string import ascii_lowercase

from hangman_lib.authoring import CallExample, Finding, FunctionTask, Subject
from hangman_lib.course.cases import CASES, Cases, distinct_letters, shuffled
from hangman_lib.course.challenge.strategy import strategy_of
from hangman_lib.language import N_, sentences, tr

Habit = Callable[[str, list[str], str], bool]  # of the letter chosen, the candidates, and the letters not guessed


def _held(letter: str, words: list[str]) -> int:
    return sum(letter in word for word in words)


def _possible(words: list[str], fresh: str) -> list[str]:
    return [letter for letter in "".join(words) if letter in fresh]


HABITS: dict[str, Habit] = {
    N_(
        "In every such call, your letter is the first of the alphabet that is left, whatever the candidates hold."
    ): lambda got, _, fresh: got == fresh[0],
    N_(
        "In every such call, your letter is the last of the alphabet that is left, whatever the candidates hold."
    ): lambda got, _, fresh: got == fresh[-1],
    N_("In every such call, your letter is the first that is left in the first candidate."): lambda got, *position: (
        got == _possible(*position)[0]
    ),
    N_("In every such call, your letter is the last that is left in the last candidate."): lambda got, *position: (
        got == _possible(*position)[-1]
    ),
    N_(
        "In every such call, your letter is the possible one that comes first in the alphabet."
    ): lambda got, *position: got == min(_possible(*position)),
    N_("In every such call, your letter is the possible one that comes last in the alphabet."): lambda got, *position: (
        got == max(_possible(*position))
    ),
    N_("In every such call, your letter is in none of the candidates."): lambda got, words, _: _held(got, words) == 0,
    N_("In every such call, your letter is one that the fewest candidates hold."): lambda got, words, _: (
        _held(got, words) == 1
    ),
    N_("In every such call, your letter comes from the first candidate."): lambda got, words, _: got in words[0],
    N_("In every such call, your letter comes from the last candidate."): lambda got, words, _: got in words[-1],
}
APPROACH = N_(
    "Look at all the candidates, not just one. For each letter that is not guessed, count those that hold it, from 0. "
    "Keep the best letter together with its count, and return that letter after the loop."
)


def sure_letter(candidates: list[str], letters_guessed: list[str]) -> str:
    return min(set(candidates[0]).intersection(*candidates) - set(letters_guessed))


probe = FunctionTask(sure_letter)


@probe.cases()
def positions(random: Random) -> Cases:
    for size in [3, 1, 3, 4] * (CASES // 2):
        hit, miss, sure, *others = distinct_letters(random, 11, 11)
        rest = [others[start : start + 2] for start in range(0, 2 * size, 2)] if size > 1 else [[]]
        yield [hit + "".join(shuffled(random, [sure, *own])) for own in rest], [hit, miss]


def with_a_weak_choice(finding: Finding, subject: Subject) -> Finding:
    """Add a small call on which the strategy passes over a sure letter, and what all its choices have in common."""
    several = [(words, guessed) for words, guessed in positions(Random(0)) if len(words) > 1]
    choices = [(strategy_of(subject)(*position), *position) for position in several]
    if not (weak := next((each for each in choices if each[0] != sure_letter(*each[1:])), None)):
        return finding._replace(approach=tr(APPROACH))
    seen = [(got, words, "".join(sorted(set(ascii_lowercase) - set(guessed)))) for got, words, guessed in choices]
    habit = next((text for text, holds in HABITS.items() if all(holds(*each) for each in seen)), "")
    got, words, guessed = weak
    sure, example = sure_letter(words, guessed), CallExample(f"next_guess({words}, {guessed})", arguments=weak[1:])
    message = tr("This call returns `{got}`, but `{sure}` is in every candidate, and cannot miss.", got=got, sure=sure)
    return Finding(sentences(finding.message, message), example, None, tr(habit), approach=tr(APPROACH))
