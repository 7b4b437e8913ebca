from random import Random
from string import ascii_lowercase

from hangman_lib.authoring import FunctionTask
from hangman_lib.course.cases import (
    CASES,
    Cases,
    guessed,
    has_a_miss,
    is_word,
    long_word,
    plain_word,
    shuffled,
    some_of,
    with_misses,
    word_with_repeats,
)
from hangman_lib.course.hangman.answers import is_word_guessed
from hangman_lib.language import N_, example

task = FunctionTask(
    is_word_guessed,
    title=N_("Is the word guessed?"),
    valid=lambda secret_word, letters_guessed: is_word(secret_word),
    stand_ins=["modules"],
    hints=[
        N_(
            "Try it on paper with `cat` and the guesses `t`, `x`, `c`. "
            "Which do you go through: the word or the guesses?"
        ),
        N_("Go through the letters of the word with `for`. `letter in letters_guessed` tells you about one of them."),
        N_("One missing letter settles it: you can `return False` at once, inside the loop."),
        N_("You know that the answer is `True` only after the last letter, so that `return` goes below the loop."),
    ],
    next_step=N_("Python has a function, `all`, that asks this kind of question in one line. Look it up, and try it."),
)


@task.cases(
    points=0.5,
    basic=True,
    how=N_("Take the letters of the word one at a time, and look for each anywhere in `letters_guessed`."),
)
def only_hits(random: Random) -> Cases:
    """It tells a finished word from an unfinished one."""
    yield from guessed("cat/cat cat/tca cat/ a/a a/ cat/ca cat/ct cat/at cat/dog")
    long = long_word()
    yield from ((long, list(guesses)) for guesses in (long, long[:-1], long[1:]))
    for _ in range(CASES // 2):
        word = plain_word(random)
        yield from [(word, shuffled(random, word)), (word, some_of(random, word))]


@task.cases(
    points=0.5,
    about=has_a_miss,
    how=N_("Go through the letters of the word, and not the guesses. Then a miss is never looked at."),
)
def wrong_guesses(random: Random) -> Cases:
    """Wrong guesses make no difference."""
    yield from guessed("cat/cxat cat/catx cat/cax cat/x")
    yield example("cat"), list(ascii_lowercase)
    for _ in range(CASES // 2):
        word = plain_word(random)
        yield from [(word, with_misses(random, word, word)), (word, with_misses(random, word, some_of(random, word)))]


@task.cases(
    points=0.5, how=N_("Only ask whether each letter is `in letters_guessed`. Do not count guesses, or use them up.")
)
def repeated_letters(random: Random) -> Cases:
    """One guess covers every copy of its letter."""
    yield from guessed("apple/aple apple/eakpls apple/eikprs banana/ban banana/an apple/apl toot/ot toot/t")
    for _ in range(CASES // 2):
        word = word_with_repeats(random)
        yield from [(word, with_misses(random, word, word)), (word, some_of(random, word))]


task.forbid_side_effects(points=0.5)


@task.mistake(
    N_("In every call, only the first letter is looked at. Is the answer given before the other letters are seen?")
)
def first_letter_only(secret_word: str, letters_guessed: list[str]) -> bool:
    return secret_word[0] in letters_guessed


@task.mistake(N_("Your answer depends on the first guess alone. It has to depend on every letter of the word."))
def first_guess_only(secret_word: str, letters_guessed: list[str]) -> bool | None:
    return letters_guessed[0] in secret_word if letters_guessed else None


@task.mistake(N_("Your answer depends on the last letter alone. One missing letter, anywhere, must settle it."))
def last_letter_only(secret_word: str, letters_guessed: list[str]) -> bool:
    return secret_word[-1] in letters_guessed


@task.mistake(N_("You answer True when even one letter is found. It should be True only when every letter is."))
def any_letter(secret_word: str, letters_guessed: list[str]) -> bool:
    return any(letter in letters_guessed for letter in secret_word)


@task.mistake(N_("You answer True only when the guesses are exactly the word's letters, so a wrong guess spoils it."))
def same_set(secret_word: str, letters_guessed: list[str]) -> bool:
    return set(secret_word) == set(letters_guessed)


@task.mistake(
    N_("You answer True only when the guesses match the word one for one, so a miss or a doubled letter spoils it.")
)
def same_sorted_list(secret_word: str, letters_guessed: list[str]) -> bool:
    return sorted(secret_word) == sorted(letters_guessed)


@task.mistake(
    N_("You answer True only when the guesses spell the word. They come in any order: look for one letter at a time.")
)
def same_list(secret_word: str, letters_guessed: list[str]) -> bool:
    return list(secret_word) == letters_guessed


@task.mistake(
    N_("Your answer says whether every guess is in the word. Turn it round: is every letter of the word guessed?")
)
def reversed_question(secret_word: str, letters_guessed: list[str]) -> bool:
    return all(letter in secret_word for letter in letters_guessed)


@task.mistake(N_("You answer True only with as many good guesses as letters, but one guess can cover two letters."))
def counts_good_guesses(secret_word: str, letters_guessed: list[str]) -> bool:
    return sum(letter in secret_word for letter in letters_guessed) == len(secret_word)


@task.mistake(
    N_("You answer True only when the word stands, in order, among the guesses. Look for each letter on its own.")
)
def word_inside_guesses(secret_word: str, letters_guessed: list[str]) -> bool:
    return secret_word in "".join(letters_guessed)


@task.mistake(N_("Your answer goes by the two lengths alone. It has to look at which letters have been guessed."))
def same_length(secret_word: str, letters_guessed: list[str]) -> bool:
    return len(secret_word) == len(letters_guessed)


@task.mistake(N_("Your True and False are the wrong way round."))
def inverted(secret_word: str, letters_guessed: list[str]) -> bool:
    return not is_word_guessed(secret_word, letters_guessed)


@task.symptom(N_("You return text. Write `True` and `False` with a capital and without quotes."))
def text_for_truth(got: object, expected: bool) -> bool:
    return isinstance(got, str) and got.lower() == str(expected).lower()
