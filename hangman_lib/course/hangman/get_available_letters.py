import re
from random import Random
from string import ascii_lowercase

from hangman_lib.authoring import FunctionTask
from hangman_lib.course.cases import (
    CASES,
    Cases,
    distinct_letters,
    same_but_for_layout,
    same_but_for_spaces,
    same_in_a_list,
)
from hangman_lib.course.hangman.answers import get_available_letters
from hangman_lib.language import N_

task = FunctionTask(
    get_available_letters,
    title=N_("The letters left"),
    aliases=["get_available_letter"],
    valid=lambda letters_guessed: True,
    stand_ins=["modules"],
    hints=[
        N_("Start from the whole alphabet, `string.ascii_lowercase`. Which of its letters belong in the answer?"),
        N_("Go through the alphabet with `for`, not through the guesses. That keeps the letters in order."),
        N_("Start with an empty string, and add each letter that is `not in letters_guessed`."),
        N_("Return the string below the loop. It should have no spaces, commas or caption."),
    ],
    next_step=N_("You can also start from the whole alphabet and take letters out with `replace`. Try that way too."),
)


@task.cases(
    points=0.5,
    same=same_but_for_layout,
    basic=True,
    how=N_("Go through the small letters from a to z, and keep each one that is `not in letters_guessed`."),
)
def few_guesses(random: Random) -> Cases:
    """With no guess or one, the right letters are left."""
    yield ([],)
    yield from (([letter],) for letter in ascii_lowercase)


@task.cases(
    points=0.5,
    same=same_but_for_layout,
    how=N_("Go through the alphabet, and not the guesses. Keep each letter that is `not in letters_guessed`."),
)
def many_guesses(random: Random) -> Cases:
    """With many guesses, in any order, the right letters are left."""
    yield from ((list(guesses),) for guesses in ("alm", "eikprs", "abc", "zyx", "ba", ascii_lowercase))
    yield from ((distinct_letters(random, 2, 25),) for _ in range(CASES))


@task.cases(points=0.5, how=N_("Add the letters to one string, with nothing else in it."))
def exact_text(random: Random) -> Cases:
    """The answer is one string, with nothing between its letters."""
    yield from [([],), (["a", "l", "m"],), (list(ascii_lowercase),)]
    yield from ((distinct_letters(random, 1, 12),) for _ in range(CASES // 2))


task.forbid_side_effects(points=0.5)


@task.mistake(N_("You always return an empty string. Do the letters ever reach the value that you return?"))
def always_empty(letters_guessed: list[str]) -> str:
    return ""


@task.mistake(N_("You always return the whole alphabet: no guess is ever taken out."))
def whole_alphabet(letters_guessed: list[str]) -> str:
    return ascii_lowercase


@task.mistake(N_("You keep the guessed letters. Keep all the others."))
def inverted(letters_guessed: list[str]) -> str:
    return "".join(sorted(letters_guessed))


@task.mistake(N_("You return only the first letter that is left. Is the answer given before the others are seen?"))
def first_letter_only(letters_guessed: list[str]) -> str | None:
    return get_available_letters(letters_guessed)[:1] or None


@task.mistake(N_("Only the letter a is looked at. Is the answer given before the others are seen?"))
def first_pass_only(letters_guessed: list[str]) -> str:
    return "" if "a" in letters_guessed else "a"


@task.mistake(N_("Only the first guess is taken out. Is the answer given before the others are seen?"))
def first_guess_only(letters_guessed: list[str]) -> str | None:
    return get_available_letters(letters_guessed[:1]) if letters_guessed else None


@task.mistake(N_("Only the last guess is taken out. Where do the earlier ones come back?"))
def last_guess_only(letters_guessed: list[str]) -> str:
    return get_available_letters(letters_guessed[-1:])


@task.mistake(
    N_("A guess stays in if the letter before it was taken out, as when a list shrinks while a loop goes through it.")
)
def removes_while_looping(letters_guessed: list[str]) -> str:
    letters = list(ascii_lowercase)
    for letter in letters:
        if letter in letters_guessed:
            letters.remove(letter)
    return "".join(letters)


@task.mistake(
    N_("A letter is added once for each guess that it differs from: never, or more than once. Ask once, with `not in`.")
)
def once_for_each_guess(letters_guessed: list[str]) -> str:
    return "".join(letter for letter in ascii_lowercase for guess in letters_guessed if letter != guess)


task.symptom(N_('The letters are right, but they are in a list. `"".join(letters)` makes one string of them.'))(
    same_in_a_list
)


task.symptom(N_("The letters are right, but there should be no commas or spaces between them."))(same_but_for_spaces)


@task.symptom(N_("The letters are right, but not in order. They have to run from a to z."))
def out_of_order(got: object, expected: str) -> bool:
    return isinstance(got, str | set) and sorted(map(str, got)) == list(expected)


@task.symptom(N_("You take out the right number of letters, but the wrong ones."))
def removes_by_position(got: object, expected: str) -> bool:
    return isinstance(got, str) and len(set(got) & set(ascii_lowercase)) == len(got) == len(expected)


@task.symptom(N_("Your answer has more than letters in it. Return the letters alone, with no caption."))
def with_caption(got: object, expected: str) -> bool:
    return isinstance(got, str) and re.search("[A-Z][a-z]|[:=]", got) is not None


@task.symptom(N_("Some letters come more than once. Each may be added only once."))
def repeats_letters(got: object, expected: str) -> bool:
    return isinstance(got, str | list) and any(got.count(letter) > 1 for letter in expected)
