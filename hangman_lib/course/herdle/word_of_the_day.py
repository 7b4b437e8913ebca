from datetime import date, timedelta
from random import Random

from hangman_lib.authoring import FunctionTask
from hangman_lib.course.cases import CASES, Cases, real_words
from hangman_lib.course.herdle.answers import word_of_the_day
from hangman_lib.games.herdle import FIRST_DAY
from hangman_lib.language import N_, example

WORDS = "apple/bread/crane/dream/eagle/flute/grape"

task = FunctionTask(
    word_of_the_day,
    title=N_("The word of the day"),
    board="daily word",
    valid=lambda words, day: words and day >= FIRST_DAY,
    valid_when=N_("Give at least one word, and a date from 1 January 2022 on."),
    stand_ins=["modules"],
    hints=[
        N_("First work out how many days have passed since 1 January 2022."),
        N_("Subtract one date from the other, and take `.days` of the result."),
        N_("That number is soon too large for the list. `% len(words)` wraps it round."),
    ],
    next_step=N_(
        "Anyone with the list can read tomorrow's word. How could you mix the order, the same way for everyone?"
    ),
)


@task.cases(
    points=0.5,
    basic=True,
    how=N_("The position is the number of days since `date(2022, 1, 1)`, wrapped round with `% len(words)`."),
)
def first_days(random: Random) -> Cases:
    """1 January 2022 gets the first word, and each later day the next."""
    for words in (example(WORDS).split("/"), real_words(random, 7)):
        yield from ((words, FIRST_DAY + timedelta(days)) for days in range(7))


@task.cases(
    points=1, how=N_("Count the days with `(day - date(2022, 1, 1)).days`, and wrap round with `% len(words)`.")
)
def any_day(random: Random) -> Cases:
    """After the last word the list starts again, across months and years."""
    words = example(WORDS).split("/")
    yield from ((words, day) for day in (date(2022, 1, 8), date(2022, 2, 1), date(2023, 1, 1), date(2024, 3, 1)))
    for _ in range(CASES):
        yield real_words(random, random.randint(2, 12), length=5), FIRST_DAY + timedelta(random.randrange(4000))


task.forbid_side_effects(points=0.5)


@task.mistake(N_("The list runs out after its last word. Wrap the position round with `% len(words)`."))
def does_not_wrap(words: list[str], day: date) -> str:
    return words[(day - FIRST_DAY).days]


@task.mistake(N_("You are one word ahead. On the first day no days have passed, and the first word is at position 0."))
def one_ahead(words: list[str], day: date) -> str:
    return word_of_the_day(words, day + timedelta(1))


@task.mistake(
    N_("Your word goes by the day of the month, which starts again each month. Count the days between two dates.")
)
def day_of_month(words: list[str], day: date) -> str:
    return words[(day.day - 1) % len(words)]


@task.mistake(N_("You go backwards through the list. The days passed are `day` minus the first day."))
def backwards(words: list[str], day: date) -> str:
    return words[(FIRST_DAY - day).days % len(words)]
