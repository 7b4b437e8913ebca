import re
from random import Random

from hangman_lib.authoring import FunctionTask
from hangman_lib.course.cases import (
    CASES,
    Cases,
    guessed,
    is_word,
    long_word,
    plain_word,
    same_but_for_layout,
    same_but_for_spaces,
    same_in_a_list,
    some_of,
    with_misses,
    word_with_repeats,
)
from hangman_lib.course.hangman.answers import get_guessed_word
from hangman_lib.language import N_

task = FunctionTask(
    get_guessed_word,
    title=N_("The word so far"),
    same=lambda got, expected: got in (expected, expected.removesuffix(" ")) if isinstance(expected, str) else False,
    valid=lambda secret_word, letters_guessed: is_word(secret_word),
    stand_ins=["modules"],
    hints=[
        N_("The answer has one piece for each letter of the word. Which two kinds of piece are there?"),
        N_("Start with an empty string, and add one piece to it on each pass of a `for` loop over the word."),
        N_(
            'If the letter is in `letters_guessed`, add the letter alone. If not, add `"_ "`: '
            "an underscore and a space."
        ),
        N_("Return the string below the loop, once every letter has had its turn."),
    ],
    next_step=N_(
        'Another way is to collect the pieces in a list and `"".join` them. Which do you find easier to read?'
    ),
)


@task.cases(
    points=0.5,
    same=same_but_for_layout,
    basic=True,
    how=N_("Go through the word once. For each letter, add the letter if it is guessed, and a blank if not."),
)
def letters_and_blanks(random: Random) -> Cases:
    """The answer is the guessed letters in their places, blanks for the others, and nothing more."""
    yield from guessed("cat/a cat/ cat/tac cat/x cat/tc cat/t cat/c")
    yield long_word(), list(long_word()[::2])
    for _ in range(CASES):
        word = plain_word(random)
        yield word, with_misses(random, word, some_of(random, word))


@task.cases(
    points=0.5,
    same=same_but_for_layout,
    how=N_("Go through the places of the word, and not the guesses. `index` and `find` see only one copy."),
)
def repeated_letters(random: Random) -> Cases:
    """Every copy of a guessed letter is shown."""
    yield from guessed("apple/eikprs banana/a banana/b banana/nab mississippi/si mississippi/mp")
    for _ in range(CASES):
        word = word_with_repeats(random)
        yield word, with_misses(random, word, some_of(random, word))


@task.cases(points=0.5, how=N_('Build one string, in which a blank is `"_ "` and a guessed letter stands alone.'))
def exact_text(random: Random) -> Cases:
    """The answer is a string, with one space after each underscore and no other."""
    yield from guessed("apple/eikprs cat/ cat/cat cat/a a/ a/a")
    for _ in range(CASES):
        word = plain_word(random)
        yield word, some_of(random, word)


task.forbid_side_effects(points=0.5)


@task.mistake(N_('Nearly there: each blank needs a space after it, `"_ "`, so that a player can count the blanks.'))
def no_space(secret_word: str, letters_guessed: list[str]) -> str:
    return get_guessed_word(secret_word, letters_guessed).replace(" ", "")


@task.mistake(N_("Nearly there: you put a space after guessed letters too. Only an underscore gets one."))
def space_after_everything(secret_word: str, letters_guessed: list[str]) -> str:
    return " ".join(no_space(secret_word, letters_guessed)) + " "


@task.mistake(N_('Nearly there: you put a space in front of each underscore. A blank is just `"_ "`.'))
def spaces_around_blanks(secret_word: str, letters_guessed: list[str]) -> str:
    return get_guessed_word(secret_word, letters_guessed).replace("_", " _")


@task.mistake(N_("Nearly there: you put a space only between two blanks. A blank gets one when a letter follows, too."))
def space_between_blanks(secret_word: str, letters_guessed: list[str]) -> str:
    return re.sub("_(?=_)", "_ ", no_space(secret_word, letters_guessed))


@task.mistake(
    N_("In every call, only the first letter is looked at. Is the answer given before the other letters are seen?")
)
def first_letter_only(secret_word: str, letters_guessed: list[str]) -> str:
    return get_guessed_word(secret_word[0], letters_guessed)


@task.mistake(N_("Only the piece for the last letter is left in your answer. Where do the earlier pieces get lost?"))
def last_letter_only(secret_word: str, letters_guessed: list[str]) -> str:
    return get_guessed_word(secret_word[-1], letters_guessed)


@task.mistake(N_("You hide the guessed letters and show the others. Swap the two cases."))
def inverted(secret_word: str, letters_guessed: list[str]) -> str:
    return "".join("_ " if letter in letters_guessed else letter for letter in secret_word)


@task.mistake(N_("Nothing stands for the letters that are not guessed. Each of those needs a blank."))
def no_blanks(secret_word: str, letters_guessed: list[str]) -> str:
    return "".join(letter for letter in secret_word if letter in letters_guessed)


task.symptom(N_('The pieces are right, but they are in a list. `"".join(pieces)` makes one string of them.'))(
    same_in_a_list
)


@task.symptom(
    N_('The letters and blanks are right, and only the spacing is off. A blank is `"_ "`; a letter has no space.')
)
def other_spacing(got: object, expected: str) -> bool:
    return same_but_for_spaces(got, expected)


@task.symptom(N_("Before the first guess you give back nothing. The word needs its blanks even with no guesses."))
def nothing_before_first_guess(got: object, expected: str) -> bool:
    return (not got and set(expected) == set("_ ")) or same_but_for_spaces(got, expected)


@task.symptom(N_("A repeated letter is not shown everywhere. Each place in the word needs looking at."))
def loses_a_copy(got: object, expected: str) -> bool:
    shown, right = str(got).replace(" ", ""), expected.replace(" ", "")
    return len(shown) == len(right) and all(
        one == other or (one == "_" and other in shown) for one, other in zip(shown, right, strict=True)
    )


@task.symptom(N_("The answer needs one piece for each letter of the word. Yours has too many pieces, or too few."))
def other_length(got: object, expected: str) -> bool:
    is_in_pieces = isinstance(got, str) and re.fullmatch("[a-z_ ]*", got) and "__ " not in got
    return bool(is_in_pieces) and len(str(got).replace(" ", "")) != len(expected.replace(" ", ""))
