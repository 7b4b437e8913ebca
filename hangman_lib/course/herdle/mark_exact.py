from random import Random

from hangman_lib.course.cases import Cases, groups, same_but_for_layout
from hangman_lib.course.herdle.answers import mark_elsewhere, mark_exact
from hangman_lib.course.herdle.marking import marking_task, random_pairs, require_plain_string
from hangman_lib.language import N_

task = marking_task(
    mark_exact,
    title=N_("Here or nowhere"),
    hints=[
        N_("Write the guess under the word. Each mark depends on one column only."),
        N_("Loop over the positions with `range(5)`, and compare `guess[position]` with `word[position]`."),
        N_('Add `"Y"` or `"-"` to a string on each pass, and return the string after the loop.'),
    ],
    next_step=N_("`zip(guess, word)` hands you the two letters of each column, with no positions at all. Try it."),
)


@task.cases(
    points=1,
    same=same_but_for_layout,
    basic=True,
    how=N_("Loop over the five positions, and compare `guess[position]` with `word[position]`."),
)
def same_place(random: Random) -> Cases:
    """A letter gets Y where the word has it in the same place, and - everywhere else."""
    yield from groups("crane/crate crane/crane moist/crane crane/react")
    yield from random_pairs(random, repeats=False)


@task.cases(
    points=0.5,
    same=same_but_for_layout,
    how=N_("Let the loop count the positions, with `range(5)`. `index` and `find` see only the first copy."),
)
def repeated_letters(random: Random) -> Cases:
    """Each copy of a repeated letter is marked on its own."""
    yield from groups("green/enter allay/apple apple/apple geese/these")
    yield from random_pairs(random, repeats=True)


require_plain_string(task, points=0.5)


@task.mistake(
    N_("You give Y to a letter that is anywhere in the word. Compare it with the letter in the same position.")
)
def anywhere(guess: str, word: str) -> str:
    return mark_elsewhere(guess, word).upper()


@task.mistake(N_("A repeated letter is always marked by its first position. Each copy has a position of its own."))
def first_positions(guess: str, word: str) -> str:
    return "".join("Y" if guess.find(letter) == word.find(letter) else "-" for letter in guess)


@task.mistake(N_("The last letter gets no mark. Five letters have the positions 0 to 4."))
def four_positions(guess: str, word: str) -> str:
    return mark_exact(guess, word)[:4]


@task.mistake(N_("The symbol for a letter in its place is a capital Y."))
def small_y(guess: str, word: str) -> str:
    return mark_exact(guess, word).lower()
