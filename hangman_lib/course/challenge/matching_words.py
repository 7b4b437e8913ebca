import re
from random import Random

from hangman_lib.authoring import FunctionTask
from hangman_lib.course.cases import Cases, groups, has_a_miss, is_word, long_word, real_words, some_of, with_misses
from hangman_lib.course.challenge.answers import matching_words
from hangman_lib.games.hangman import Hangman
from hangman_lib.language import N_

task = FunctionTask(
    matching_words,
    title=N_("Which words still fit?"),
    valid=lambda words, pattern, guessed: all(map(is_word, words)) and pattern and set(pattern) <= {"_", *guessed},
    valid_when=N_("Use small letters and no spaces in the pattern, and click each letter that it shows."),
    stand_ins=["modules"],
    hints=[
        N_("Solve a smaller problem first: does one word fit? Then keep the words that do."),
        N_("Suppose that the word were the secret. What would the player see after these guesses?"),
        N_("Build that text, with the letter if it is guessed and `_` if not. The word fits if it equals `pattern`."),
    ],
    next_step=N_(
        "There are two ways: list all that can go wrong, or build the pattern and compare. Try the other one."
    ),
)


def _positions(written: str) -> Cases:
    """Each group is the words, then the pattern, then the guesses."""
    return ((words, pattern, list(guesses)) for *words, pattern, guesses in groups(written))


@task.cases(
    points=1,
    basic=True,
    how=N_("Compare the lengths, and then word and pattern place by place. One wrong place rules a word out."),
)
def shown_letters(random: Random) -> Cases:
    """A word fits if it has the pattern's length and the letters shown, in their places."""
    yield from _positions("cat/cot/dog/cart/act/c_t/ct cats/ca/cab/ca_/ca to/be/cat/__/ dog/c__/c")
    long = long_word()
    yield [long, long[:-1] + "z", long[:-1]], "_" * (len(long) - 1) + long[-1], [long[-1]]
    yield from ((real_words(random, 10), "_" * length, []) for length in (5, 6, 7))


@task.cases(
    points=1,
    about=lambda words, pattern, letters_guessed: has_a_miss(pattern, letters_guessed),
    how=N_("Where the pattern has a blank, the word's letter must not be in `letters_guessed`."),
)
def missed_letters(random: Random) -> Cases:
    """Words with a missed letter are left out, and the others that fit are kept."""
    yield from _positions("cat/cot/cut/c_t/cot to/be/__/e")
    yield from ((real_words(random, 12, length=5), "_____", [miss]) for miss in "eastr")


@task.cases(
    points=0.5, how=N_("Where the pattern has a blank, the word's letter must not be any guess, not even a hit.")
)
def hidden_copies(random: Random) -> Cases:
    """Words in which a blank would hide a shown letter are left out, and the others that fit are kept."""
    yield from _positions("apple/ample/__p_e/pe tact/tack/t___/t")
    for _ in range(10):
        words = real_words(random, 12, length=4)
        guesses = with_misses(random, words[0], some_of(random, words[0]))
        yield words, Hangman(words[0], guesses="".join(guesses)).pattern, guesses


task.forbid_side_effects(points=0.5)


@task.mistake(N_("Your answer goes by the pattern alone. A blank cannot be any letter in `letters_guessed`."))
def ignores_guesses(words: list[str], pattern: str, letters_guessed: list[str]) -> list[str]:
    return [word for word in words if re.fullmatch(pattern.replace("_", "."), word)]


@task.mistake(
    N_("A hit uncovers every copy of its letter, so a blank cannot hide another copy of a letter that is shown.")
)
def blank_may_repeat(words: list[str], pattern: str, letters_guessed: list[str]) -> list[str]:
    misses = set(letters_guessed) - set(pattern)
    return [word for word in ignores_guesses(words, pattern, []) if not misses & set(word)]


@task.mistake(
    N_("You keep words that hold a missed letter. Those guesses are in `letters_guessed` but not in the pattern.")
)
def ignores_misses(words: list[str], pattern: str, letters_guessed: list[str]) -> list[str]:
    return matching_words(words, pattern, list(pattern))


@task.mistake(N_("You keep words of another length. Compare the lengths first."))
def ignores_length(words: list[str], pattern: str, letters_guessed: list[str]) -> list[str]:
    return [word for word in words if matching_words([word[: len(pattern)]], pattern[: len(word)], letters_guessed)]


@task.mistake(N_("You return only the first word that fits. Collect them all before you return."))
def first_match_only(words: list[str], pattern: str, letters_guessed: list[str]) -> list[str] | None:
    return matching_words(words, pattern, letters_guessed)[:1] or None
