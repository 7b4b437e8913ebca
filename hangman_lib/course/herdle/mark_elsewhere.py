from random import Random

from hangman_lib.course.cases import Cases, groups, same_but_for_layout
from hangman_lib.course.herdle.answers import mark_counted, mark_elsewhere, mark_exact
from hangman_lib.course.herdle.marking import marking_task, random_pairs, require_plain_string
from hangman_lib.language import N_

task = marking_task(
    mark_elsewhere,
    title=N_("Elsewhere"),
    hints=[
        N_("Start from your `mark_exact`. It has two cases, and now there are three."),
        N_("`letter in word` is also True for a letter in its right place. So which test must come first?"),
        N_("Use `if`, `elif` and `else`, so that each letter gets exactly one mark."),
    ],
    next_step=N_("Try speed against abide. Is it fair that both e's get a y? The last notebook comes back to that."),
)


@task.cases(
    points=1,
    same=same_but_for_layout,
    basic=True,
    how=N_("For each position, test `guess[position]`: is it `word[position]`? If not, is it `in word`?"),
)
def three_marks(random: Random) -> Cases:
    """Y is here, y is elsewhere, and - is nowhere."""
    yield from groups("crane/react pearl/plate crane/crane moist/crane")
    yield from random_pairs(random, repeats=False)


@task.cases(
    points=0.5,
    same=same_but_for_layout,
    how=N_("Loop once over the positions, and add one mark for each. `in word` needs no second loop."),
)
def repeated_letters(random: Random) -> Cases:
    """A letter is elsewhere whenever the word holds it, however often it is guessed."""
    yield from groups("green/enter speed/abide allay/apple apple/apple")
    yield from random_pairs(random, repeats=True)


require_plain_string(task, points=0.5)


@task.mistake(N_("A letter in its right place gets y, and never Y. Which of the two has to be asked first?"))
def elsewhere_first(guess: str, word: str) -> str:
    return mark_elsewhere(guess, word).lower()


@task.mistake(N_("A letter in its place gets both marks. Once it has its Y, it needs no other."))
def two_marks(guess: str, word: str) -> str:
    return mark_elsewhere(guess, word).replace("Y", "Yy")


@task.mistake(N_("You mark the letters of the word. Mark those of the guess: is `guess[position]` in the word?"))
def marks_the_word(guess: str, word: str) -> str:
    return mark_elsewhere(word, guess)


task.mistake(N_("No letter ever gets a y. That is for a letter which is in the word, but not here."))(mark_exact)


task.mistake(N_("You count repeated letters, as Wordle does. That comes later: here every copy gets its y."))(
    mark_counted
)
