from random import Random

from hangman_lib.course.cases import Cases, groups, same_but_for_layout
from hangman_lib.course.herdle.answers import mark_counted, mark_elsewhere
from hangman_lib.course.herdle.marking import (
    each_letter,
    marking_task,
    random_pairs,
    require_plain_string,
)
from hangman_lib.language import N_

task = marking_task(
    mark_counted,
    title=N_("Counting repeated letters"),
    hints=[
        N_("Do allay against apple on paper, crossing out each letter of the word as it is used."),
        N_("It takes two loops. The first makes a list of the word's letters that are not matched exactly."),
        N_("In the second, a letter gets y only if it is in that list. Then `remove` it, so it cannot be used again."),
    ],
    next_step=N_("`collections.Counter` does the crossing out with numbers. Then run `play()` and try both markings."),
)


@task.cases(
    points=0.5,
    same=same_but_for_layout,
    basic=True,
    how=N_("Give each position one mark: Y if the letters match, y if the word has it spare, and - if not."),
)
def no_repeats(random: Random) -> Cases:
    """Without repeated letters, the marks are as before."""
    yield from groups("crane/react pearl/plate crane/crane moist/crane")
    yield from random_pairs(random, repeats=False)


@task.cases(
    points=1,
    same=same_but_for_layout,
    basic=True,
    how=N_("Keep a list of the word's unmatched letters. Each y takes just one copy out, with `remove`."),
)
def left_to_right(random: Random) -> Cases:
    """Each letter of the word gives one mark at most, from left to right."""
    yield from groups("speed/abide allay/apple speed/erase otter/tools")


@task.cases(
    points=1,
    same=same_but_for_layout,
    how=N_("Use two loops. The first sets all the exact matches aside, and only the second hands out y's."),
)
def exact_first(random: Random) -> Cases:
    """The marks are right with any repeats: an exact match uses its letter up first, even further right."""
    yield from groups("geese/those hello/world green/enter")
    yield from random_pairs(random, repeats=True)


require_plain_string(task, points=0.5)


task.mistake(N_("Every copy still gets a y. Keep track of which letters of the word are used up."))(mark_elsewhere)


@task.mistake(N_("An early y takes a letter that an exact match needs further on. Deal with all the Y's first."))
def one_pass(guess: str, word: str) -> str:
    return each_letter(guess, word, lambda at, letter: "y" if guess[:at].count(letter) < word.count(letter) else "-")


@task.mistake(N_("You set the exact matches aside, but a y uses its letter up too. Remove it once it is given."))
def y_uses_nothing(guess: str, word: str) -> str:
    unmatched = [letter for tried, letter in zip(guess, word, strict=True) if tried != letter]
    return each_letter(guess, word, lambda _, letter: "y" if letter in unmatched else "-")


@task.mistake(N_("You hand out the y's from the right. The leftmost copy comes first."))
def right_to_left(guess: str, word: str) -> str:
    return mark_counted(guess[::-1], word[::-1])[::-1]
