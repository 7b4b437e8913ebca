from random import Random
from string import ascii_lowercase

from hangman_lib.authoring import FunctionTask
from hangman_lib.course.cases import CASES, Cases, groups, is_word, long_word, plain_word, word_with_repeats
from hangman_lib.course.challenge.answers import scrabble_score
from hangman_lib.games.difficulty import TILE_VALUES
from hangman_lib.language import N_

task = FunctionTask(
    scrabble_score,
    title=N_("How hard is a word?"),
    board="scores",
    valid=is_word,
    stand_ins=["modules"],
    hints=[
        N_("Work out `tact` on paper. Which letters do you add up, and what do you divide by?"),
        N_("`set(word)` holds each letter once. Look each one up in a dictionary of tile values."),
        N_("Add the values up in a loop. After the loop, divide by `len(word)` with `/`."),
    ],
    next_step=N_("Can you write it in one line with `sum`? Then explore it, and see where most words fall."),
)


@task.cases(
    points=1,
    basic=True,
    how=N_("Add up the tile value of each different letter. After the loop, divide by `len(word)` with `/`."),
)
def tile_values(random: Random) -> Cases:
    """The tile values are added up and divided by the length."""
    yield from groups("cat quiz dog")
    yield from ((word,) for word in (long_word(), *ascii_lowercase))
    yield from ((plain_word(random),) for _ in range(CASES))


@task.cases(
    points=1,
    how=N_("Add each different letter once, even one that is repeated. `set(word)` has them. Divide by `len(word)`."),
)
def repeated_letters(random: Random) -> Cases:
    """A repeated letter is added once, but counts in the length each time."""
    yield from groups("tact jazz apple banana")
    yield from ((word_with_repeats(random),) for _ in range(CASES))


@task.mistake(N_("You add a repeated letter every time it occurs. Loop over `set(word)` to meet each letter once."))
def counts_repeats(word: str) -> float:
    return sum(TILE_VALUES[letter] for letter in word) / len(word)


@task.mistake(
    N_("Your score is the total over the number of different letters. Divide by the length of the whole word.")
)
def divides_by_distinct(word: str) -> float:
    return scrabble_score("".join(set(word)))


@task.mistake(N_("You return the total. Divide it by the length of the word first."))
def does_not_divide(word: str) -> float:
    return scrabble_score(word) * len(word)


@task.mistake(N_("Your score has lost everything after the decimal point. Dividing with `/` keeps it."))
def floor_division(word: str) -> float:
    return int(scrabble_score(word))


@task.mistake(N_("In real Scrabble a and e are worth 1, but here they are worth 0."))
def real_tiles(word: str) -> float:
    return scrabble_score(word) + len(set(word) & set("ae")) / len(word)


@task.symptom(N_("Your score is rounded. Return it just as the division gives it."))
def rounded(got: object, expected: float) -> bool:
    return got in (round(expected, 1), round(expected, 2), round(expected, 3))
