from contextlib import suppress
from random import Random
from typing import Any

from hangman_lib.authoring import FunctionTask
from hangman_lib.course.cases import Cases, is_word, real_words
from hangman_lib.course.challenge.answers import scrabble_score, words_for
from hangman_lib.language import N_, examples

WORDS = ["jazz", "apple", "tact", "banana", "dog", "tree"]  # 4.5, 0.8, 1, 2/3, 5/3, 0.5


def has_one_answer(words: list[str], word_difficulty: object) -> bool:
    """When no word fits, an empty list and an error are both fair, so such calls are left out."""
    try:
        return bool(words) and all(map(is_word, words)) and bool(words_for(words, word_difficulty))
    except (ValueError, TypeError) as error:
        return isinstance(error, ValueError)


task = FunctionTask(
    words_for,
    title=N_("Choosing words"),
    valid=has_one_answer,
    valid_when=N_("Use small letters, and at least one word that fits: with none, `[]` and an error are both right."),
    stand_ins=["modules"],
    hints=[
        N_('There are four kinds of difficulty: "easy", "hard", none, and a pair. Give each its own `if`.'),
        N_("Each kind builds a new list: loop over the words, and keep those whose `scrabble_score` passes a test."),
        N_("`isinstance(word_difficulty, (list, tuple))` tells a pair from a name. `low, high = ...` unpacks it."),
        N_("Whatever is left after the four kinds is bad, so the last line is `raise ValueError(...)`."),
    ],
    next_step=N_('Why is "tact" neither easy nor hard? Edges like that are where most bugs live: always try them.'),
)


@task.cases(
    points=1,
    how=N_('Keep a word if its `scrabble_score` is `< 1` for "easy", or `> 1` for "hard". "none" and `None` keep all.'),
)
def names(random: Random) -> Cases:
    """Easy is below 1, hard is above 1, and none is every word."""
    fixed = examples(WORDS)
    for words in (fixed, *(real_words(random, 12) + fixed[:2] for _ in range(4))):
        yield from ((words, name) for name in ("easy", "hard", "none", None))


@task.cases(
    points=1, how=N_("Accept both a list and a tuple of two numbers, and keep a word if `low <= score <= high`.")
)
def ranges(random: Random) -> Cases:
    """A list or tuple of two numbers is a range, with both ends included."""
    yield from ((examples(WORDS), pair) for pair in ([0.6, 0.9], (1.5, 5), [0.5, 1], (1, 1), [0, 4.5]))
    for _ in range(8):
        words = real_words(random, 12) + examples(WORDS[2:3])
        yield words, [random.choice([0.25, 0.5, 0.75]), random.choice([1, 1.25, 2])]


@task.cases(
    points=0.5,
    same=lambda got, expected: type(got) is list,
    how=N_("Test for the names, and for exactly two numbers. For anything else, `raise ValueError(...)`."),
)  # which words are in it is for `names` to say
def bad_difficulty(random: Random) -> Cases:
    """Any other difficulty, and only that, raises ValueError."""
    yield from ((examples(WORDS), difficulty) for difficulty in ("medium", "easy", "tricky", "none", [1], (0, 1, 2)))
    yield real_words(random, 5), "none"


task.forbid_side_effects(points=0.5)


def _with_one(words: list[str], word_difficulty: object, name: str) -> list[str]:
    chosen = words_for(words, word_difficulty)
    return [word for word in words if word in chosen or (word_difficulty == name and scrabble_score(word) == 1)]


@task.mistake(N_("You count a score of exactly 1 as easy. Easy is below 1."))
def one_is_easy(words: list[str], word_difficulty: object) -> list[str]:
    return _with_one(words, word_difficulty, "easy")


@task.mistake(N_("You count a score of exactly 1 as hard. Hard is above 1."))
def one_is_hard(words: list[str], word_difficulty: object) -> list[str]:
    return _with_one(words, word_difficulty, "hard")


@task.mistake(N_("You leave out words that lie exactly on an end of the range. Use `<=` on both sides."))
def open_range(words: list[str], word_difficulty: Any) -> list[str]:
    ends = word_difficulty if isinstance(word_difficulty, list | tuple) else ()
    return [word for word in words_for(words, word_difficulty) if scrabble_score(word) not in ends]


@task.mistake(N_("You take a list as a range, but not a tuple. `isinstance(x, (list, tuple))` accepts both."))
def list_only(words: list[str], word_difficulty: object) -> list[str]:
    return words_for(words, "?" if isinstance(word_difficulty, tuple) else word_difficulty)


@task.mistake(N_('The value `None` is not the string "none". Both mean every word, so test for both.'))
def forgets_none(words: list[str], word_difficulty: object) -> list[str]:
    return words_for(words, word_difficulty or "?")


@task.mistake(N_("For a bad difficulty you return nothing. Stop with `raise ValueError(...)` instead."))
def does_not_raise(words: list[str], word_difficulty: object) -> list[str] | None:
    with suppress(ValueError):
        return words_for(words, word_difficulty)
    return None
