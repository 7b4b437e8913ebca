from random import Random
from string import ascii_lowercase

from hangman_lib.authoring import FunctionTask
from hangman_lib.course.cases import Cases, distinct_letters, groups, same_but_for_layout
from hangman_lib.course.herdle.answers import mark_counted, mark_elsewhere, update_available
from hangman_lib.course.herdle.marking import five_letters, random_pairs
from hangman_lib.language import N_

task = FunctionTask(
    update_available,
    title=N_("The letters still in play"),
    board="letters in play",
    valid=lambda available, guess, marks: five_letters(guess) and len(marks) == 5 and set(marks) <= set("Yy-"),
    stand_ins=["modules"],
    hints=[
        N_("Only a letter of the guess can be ruled out. Which mark does that?"),
        N_("First collect the letters of the guess that have a Y or a y. Those always stay."),
        N_("Then loop over `available`, and keep each letter that is in your collection, or not in the guess at all."),
    ],
    next_step=N_("With `set` this is two subtractions. What would you then need to do about the order?"),
)


@task.cases(
    points=1,
    same=same_but_for_layout,
    basic=True,
    how=N_("Go through `available`. Drop a letter only if it is in the guess, and has no Y or y there."),
)
def rules_out_misses(random: Random) -> Cases:
    """Letters marked - are taken out, and all the others stay, in order."""
    for guess, word in (*groups("green/enter crane/react moist/crane crane/crane"), *random_pairs(random, False)):
        yield ascii_lowercase, guess, mark_elsewhere(guess, word)


@task.cases(
    points=0.5, how=N_("Go through `available`, and not the whole alphabet. Add the letters that stay to one string.")
)
def earlier_guesses(random: Random) -> Cases:
    """Letters that were gone before stay gone, and the answer is one string."""
    yield from groups("abcenrt/moist/-----")
    for guess, word in random_pairs(random, repeats=False):
        yield "".join(sorted({*word, *distinct_letters(random, 5, 15)})), guess, mark_elsewhere(guess, word)


@task.cases(
    points=0.5,
    same=same_but_for_layout,
    how=N_("First collect every letter with a Y or y, at any position. `index` and `find` see only one copy."),
)
def mixed_marks(random: Random) -> Cases:
    """A letter stays if any copy of it has a Y or a y."""
    for guess, word in (*groups("allay/apple speed/abide geese/those"), *random_pairs(random, repeats=True)):
        yield ascii_lowercase, guess, mark_counted(guess, word)


@task.mistake(N_("You take out every letter of the guess. Those marked Y or y are in the word, and stay."))
def removes_all(available: str, guess: str, marks: str) -> str:
    return update_available(available, guess, "-----")


@task.mistake(N_("You take out the letters marked y. They are in the word, so they stay."))
def removes_elsewhere(available: str, guess: str, marks: str) -> str:
    return "".join(c for c in available if not any(c == g and m != "Y" for g, m in zip(guess, marks, strict=True)))


@task.mistake(N_("One copy of a letter has a -, but another has a Y or y. The word holds that letter, so it stays."))
def any_dash_removes(available: str, guess: str, marks: str) -> str:
    return "".join(letter for letter in available if (letter, "-") not in zip(guess, marks, strict=True))


@task.mistake(N_("Letters that were gone before come back. Start from `available`."))
def starts_afresh(available: str, guess: str, marks: str) -> str:
    return update_available(ascii_lowercase, guess, marks)


@task.mistake(N_("You return `available` just as it came: no letter is ever taken out."))
def unchanged(available: str, guess: str, marks: str) -> str:
    return available
