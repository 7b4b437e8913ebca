"""Plays a guessing strategy against a fixed set of words."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from random import Random
from string import ascii_lowercase

from hangman_lib.authoring import CallExample, Case, Failure, Finding, Subject
from hangman_lib.games.words import hangman_words
from hangman_lib.language import tr
from hangman_lib.wording import shortened

# Gives the next letter, from the words that still fit and the letters guessed.
Strategy = Callable[[list[str], list[str]], str]

LIVES = 6  # in every course, as the win rates that earn points were measured with it
TEST_WORDS = 200
COMMONEST_FIRST = "eariotnslcudpmhgbfywkvxzjq"


@cache
def contest_words() -> tuple[str, ...]:
    """The same words in every check and in grading, so that luck cannot move a strategy across a threshold.

    They are English in every course: another list moves a win rate by several points, and so could move a mark.
    """
    return tuple(Random("next_guess").sample(hangman_words(), TEST_WORDS))


def fixed_order(candidates: list[str], letters_guessed: list[str]) -> str:
    return next(letter for letter in COMMONEST_FIRST if letter not in letters_guessed)


def mistakes_made(strategy: Strategy, secrets: Sequence[str], most: int = LIVES) -> dict[str, int]:
    """Return each secret's mistakes, up to `most`. Games that look alike so far share their calls."""
    mistakes: dict[str, int] = {}

    def play(candidates: list[str], guessed: list[str], missed: int) -> None:
        if not (in_play := wanted.intersection(candidates)):
            return
        if missed == most or set(candidates[0]) <= set(guessed):
            mistakes.update(dict.fromkeys(in_play, missed))
            return
        letter = strategy(candidates, guessed)
        by_reply = defaultdict(list)
        for word in candidates:
            by_reply[tuple(each == letter for each in word) if letter in word else ()].append(word)
        for reply, words in by_reply.items():
            play(words, [*guessed, letter], missed + (not reply))

    wanted = set(secrets)
    for length in sorted(set(map(len, secrets))):
        play([word for word in hangman_words() if len(word) == length], [], 0)
    return mistakes


def win_rate(mistakes: dict[str, int]) -> float:
    return sum(count < LIVES for count in mistakes.values()) / len(mistakes)


def strategy_of(subject: Subject) -> Strategy:
    """Return the learner's strategy, which raises Failure in place of giving anything but a fresh letter."""

    def strategy(candidates: list[str], guessed: list[str]) -> str:
        outcome = subject.run(Case.call((candidates, guessed)))
        letter = outcome.value
        if not outcome.problem and letter in list(ascii_lowercase) and letter not in guessed:
            return str(letter)
        shown = candidates if len(candidates) <= 8 else [*candidates[:8], ...]
        written = f"next_guess({shown}, {guessed})".replace("Ellipsis", "...")
        call = CallExample(written, arguments=(candidates, guessed) if shown is candidates else None)
        if outcome.problem:
            raise Failure(Finding(tr("This call did not finish."), call, outcome.problem))
        message = tr(
            "This call returns `{got}`, which is not a letter that can be guessed.", got=shortened(repr(letter), 80)
        )
        raise Failure(Finding(message, call, None, _why_not(letter, guessed, outcome.printed)))

    return strategy


def _why_not(got: object, guessed: list[str], printed: str) -> str:
    match got:
        case None if printed:
            return tr("You print the letter instead of returning it.")
        case None | "":
            return tr("Your function ends without returning a letter.")
        case str() if got in guessed:
            return tr("That letter is already guessed. Skip the letters in `letters_guessed` when you count.")
        case str() if len(got) > 1:
            return tr("Return one letter, not a word, even when only one word is left.")
        case int():
            return tr("You return the best count. Return the letter that has it.")
        case list() | tuple():
            return tr("Take the letter out of the list or pair that holds it, with `[0]`.")
    return tr("Return one small letter from a to z.")
