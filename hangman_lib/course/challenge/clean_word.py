from random import Random
from string import ascii_letters

from hangman_lib.authoring import FunctionTask
from hangman_lib.course.cases import CASES, Cases, long_word, plain_word
from hangman_lib.course.challenge.answers import clean_word
from hangman_lib.language import N_, examples

task = FunctionTask(
    clean_word,
    title=N_("A friend's word"),
    valid=lambda word: word and word == word.strip(),
    stand_ins=["modules"],
    hints=[
        N_("Make the word lower case first. Then there are only 26 characters to allow."),
        N_("Loop over its characters, and test each with `in string.ascii_lowercase`."),
        N_("One bad character is enough to `raise ValueError(...)`. Return the word only after the loop."),
    ],
    next_step=N_("Call it inside `try` and `except ValueError`, in a loop, to ask a friend until their word is good."),
)


@task.cases(
    points=1,
    basic=True,
    how=N_("Make the word lower case first, keep the result, and return it once every character is tested."),
)
def lower_case(random: Random) -> Cases:
    """A word of letters comes back in lower case."""
    yield from ((word,) for word in (*examples(["Apple", "jazz", "QUIZ"]), ascii_letters))
    yield from ((plain_word(random).title(),) for _ in range(CASES // 2))


@task.cases(
    points=0.5,
    how=N_("Test that each character is one of a to z. If not, `raise ValueError(...)`, and do not catch it."),
)
def other_characters(random: Random) -> Cases:
    """A digit, space or symbol anywhere raises ValueError."""
    words = examples(["r2d2", "ice cream", "yes!", "4ever", "x-ray", "a_b", long_word() + "!", "fine", "good"])
    yield from ((word,) for word in words)
    yield from ((plain_word(random) + random.choice("0123456789.?'"),) for _ in range(CASES // 2))


@task.cases(points=0.5, how=N_("`isalpha` is true of é too. Test each character against the letters a to z."))
def accents(random: Random) -> Cases:
    """Letters from outside a to z raise ValueError too."""
    yield from ((word,) for word in ("café", "cafe", "año", "Über", "кот", plain_word(random)))


@task.mistake(N_("You accept letters such as é and ñ. Test each character against the letters a to z."))
def trusts_isalpha(word: str) -> str:
    return word.lower() if word.isalpha() else clean_word(word)


@task.mistake(N_("You return the word as it came. `lower()` gives a new string, which you have to keep or return."))
def keeps_capitals(word: str) -> str:
    return clean_word(word) and word


@task.mistake(N_("You refuse capitals. Make the word lower case before you test its letters."))
def refuses_capitals(word: str) -> str:
    return clean_word(word if word == word.lower() else "?")


@task.mistake(N_("Only the first character is tested. Is the answer given before the others are seen?"))
def first_character_only(word: str) -> str:
    return clean_word(word[0]) and word.lower()


@task.mistake(N_("You drop the bad characters. The task is to refuse the word, with `raise ValueError(...)`."))
def drops_them(word: str) -> str:
    return "".join(character for character in word if character in ascii_letters).lower()
