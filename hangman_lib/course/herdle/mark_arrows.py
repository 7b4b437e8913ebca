from random import Random

from hangman_lib.course.cases import Cases, groups, same_but_for_layout
from hangman_lib.course.herdle.answers import mark_arrows, mark_elsewhere
from hangman_lib.course.herdle.marking import (
    each_letter,
    marking_task,
    random_pairs,
    require_plain_string,
)
from hangman_lib.language import N_

task = marking_task(
    mark_arrows,
    # Translators: the title of a task about the marks < and >.
    title=N_("Arrows"),
    hints=[
        N_("Start from your `mark_elsewhere`. Its y case splits in two."),
        N_("`word[:position]` is the part of the word before this place."),
        N_("Test in this order: here, in the part before, anywhere else in the word, nowhere."),
    ],
    next_step=N_(
        "`word.index(letter) < position` does the same job as a slice. Can you see why it handles both sides?"
    ),
)


@task.cases(
    points=1,
    same=same_but_for_layout,
    basic=True,
    how=N_("Ask in turn: is the letter `word[position]`? Is it `in word[:position]`? Is it `in word` at all?"),
)
def directions(random: Random) -> Cases:
    """< points to a letter earlier in the word, and > to one later."""
    yield from groups("crane/react pearl/plate crane/crane moist/crane")
    yield from random_pairs(random, repeats=False)


@task.cases(
    points=0.5,
    same=same_but_for_layout,
    how=N_("Let the loop count the positions, and test the earlier part, `word[:position]`, before the later."),
)
def repeated_letters(random: Random) -> Cases:
    """A letter on both sides gets <, and each copy in the guess gets its own arrow."""
    yield from groups("green/enter pearl/enter level/sheep eerie/bread")
    yield from random_pairs(random, repeats=True)


require_plain_string(task, points=0.5)


@task.mistake(N_("Your arrows point the wrong way. They point to where the letter is in the word."))
def reversed_arrows(guess: str, word: str) -> str:
    return each_letter(guess, word, lambda position, letter: ">" if letter in word[:position] else "<")


@task.mistake(N_("You give > to a letter that is on both sides. That one gets <."))
def later_first(guess: str, word: str) -> str:
    return each_letter(guess, word, lambda position, letter: ">" if letter in word[position:] else "<")


@task.mistake(N_("Every copy of a letter gets the arrow of its first copy. Each has a position of its own."))
def first_place_in_guess(guess: str, word: str) -> str:
    return each_letter(guess, word, lambda _, letter: "<" if word.index(letter) < guess.index(letter) else ">")


task.mistake(N_("You still give y. Each y should now be < or >."))(mark_elsewhere)
