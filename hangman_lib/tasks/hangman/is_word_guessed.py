from collections.abc import Iterator
from random import Random
from string import ascii_lowercase

from hangman_lib.authoring import FunctionTask
from hangman_lib.reference.classic import is_word_guessed
from hangman_lib.tasks.cases import (
    CASES,
    LONG_WORD,
    has_a_miss,
    is_word,
    plain_word,
    shuffled,
    some_of,
    with_misses,
    word_with_repeats,
)

Cases = Iterator[tuple[str, list[str]]]

task = FunctionTask(
    is_word_guessed,
    title="Is the word guessed?",
    valid=lambda secret_word, letters_guessed: is_word(secret_word),
    hints=[
        "Try it on paper with `cat` and the guesses `t`, `x`, `c`. Which do you go through: the word or the guesses?",
        "Go through the letters of the word with `for`. `letter in letters_guessed` tells you about one of them.",
        "One missing letter settles it: you can `return False` at once, inside the loop.",
        "You know that the answer is `True` only after the last letter, so that `return` goes below the loop.",
    ],
    next_step="Python has a function, `all`, that asks this kind of question in one line. Look it up, and try it.",
)


@task.cases(points=0.5)
def only_hits(random: Random) -> Cases:
    """It tells a finished word from an unfinished one."""
    yield from [("cat", ["c", "a", "t"]), ("cat", ["t", "c", "a"]), ("cat", []), ("a", ["a"]), ("a", [])]
    yield from (("cat", list(guesses)) for guesses in ("ca", "ct", "at"))
    yield from ((LONG_WORD, list(guesses)) for guesses in (LONG_WORD, LONG_WORD[:-1], LONG_WORD[1:]))
    for _ in range(CASES // 2):
        word = plain_word(random)
        yield from [(word, shuffled(random, word)), (word, some_of(random, word))]


@task.cases(points=0.5, about=has_a_miss)
def wrong_guesses(random: Random) -> Cases:
    """Wrong guesses make no difference."""
    yield from [
        ("cat", list("cxat")),
        ("cat", list("catx")),
        ("cat", list("cax")),
        ("cat", ["x"]),
        ("cat", list(ascii_lowercase)),
    ]
    for _ in range(CASES // 2):
        word = plain_word(random)
        yield from [(word, with_misses(random, word, word)), (word, with_misses(random, word, some_of(random, word)))]


@task.cases(points=0.5)
def repeated_letters(random: Random) -> Cases:
    """One guess covers every copy of its letter."""
    yield from [("apple", list("aple")), ("apple", list("eakpls")), ("apple", list("eikprs")), ("banana", list("ban"))]
    yield from [("banana", list("an")), ("apple", list("apl")), ("toot", list("ot")), ("toot", list("t"))]
    for _ in range(CASES // 2):
        word = word_with_repeats(random)
        yield from [(word, with_misses(random, word, word)), (word, some_of(random, word))]


task.forbid_side_effects(points=0.5)


@task.mistake("You return during the first pass of the loop, so only the first letter is looked at.")
def first_letter_only(secret_word: str, letters_guessed: list[str]) -> bool:
    return secret_word[0] in letters_guessed


@task.mistake("You return during the first pass of the loop, so only the first guess is looked at. Loop over the word.")
def first_guess_only(secret_word: str, letters_guessed: list[str]) -> bool | None:
    return letters_guessed[0] in secret_word if letters_guessed else None


@task.mistake("Each pass of your loop overwrites the answer, so only the last letter counts. One miss must settle it.")
def last_letter_only(secret_word: str, letters_guessed: list[str]) -> bool:
    return secret_word[-1] in letters_guessed


@task.mistake("You answer True as soon as one letter is found. It should be True only when every letter is.")
def any_letter(secret_word: str, letters_guessed: list[str]) -> bool:
    return any(letter in letters_guessed for letter in secret_word)


@task.mistake("You ask for the guesses to be exactly the word's letters, so any wrong guess spoils a finished word.")
def same_set(secret_word: str, letters_guessed: list[str]) -> bool:
    return set(secret_word) == set(letters_guessed)


@task.mistake("You compare the guesses with the word as a whole, so a wrong guess or a doubled letter spoils it.")
def same_sorted_list(secret_word: str, letters_guessed: list[str]) -> bool:
    return sorted(secret_word) == sorted(letters_guessed)


@task.mistake(
    "You compare the guesses with the word as a whole. They come in any order: look for one letter at a time."
)
def same_list(secret_word: str, letters_guessed: list[str]) -> bool:
    return list(secret_word) == letters_guessed


@task.mistake("You ask whether every guess is in the word. Turn it round: is every letter of the word in the guesses?")
def reversed_question(secret_word: str, letters_guessed: list[str]) -> bool:
    return all(letter in secret_word for letter in letters_guessed)


@task.mistake("You count good guesses and compare with the word's length, but one guess can cover two letters.")
def counts_good_guesses(secret_word: str, letters_guessed: list[str]) -> bool:
    return sum(letter in secret_word for letter in letters_guessed) == len(secret_word)


@task.mistake("You look for the whole word, in order, inside the guesses. Look for each letter on its own.")
def word_inside_guesses(secret_word: str, letters_guessed: list[str]) -> bool:
    return secret_word in "".join(letters_guessed)


@task.mistake("Your True and False are the wrong way round.")
def inverted(secret_word: str, letters_guessed: list[str]) -> bool:
    return not is_word_guessed(secret_word, letters_guessed)


@task.symptom("You return text. Write `True` and `False` with a capital and without quotes.")
def text_for_truth(got: object, expected: bool) -> bool:
    return isinstance(got, str) and got.lower() == str(expected).lower()
