"""Herdle by partition: choose the guess whose marks split the fitting words into the groups quickest to finish."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from itertools import permutations

from hangman_lib.games.alphabet import A_TO_Z
from hangman_lib.games.herdle import LENGTH, NOWHERE, Herdle, check_guess
from hangman_lib.games.solvers.word_sets import Hint, Places, WordSet, all_of, by_places, places_of, sample
from hangman_lib.games.words import herdle_guesses

MOST_WORDS = 2100  # of a longer list, a sample is searched
FEW = 20  # so few words that one of them may tell all the others apart


def herdle_hint(game: Herdle, answers: Sequence[str]) -> Hint:
    """Return how many of the answers fit the marks so far, and a guess that the game will take."""
    listed = sorted({game.alphabet.fold(word) for word in answers if len(word) == LENGTH})
    fitting = fitting_words(game, listed)
    if game.over:
        return Hint(len(fitting), "")
    if likely := _legal(game, fitting):
        return Hint(len(fitting), _best_guess(game, likely, listed))
    english = herdle_guesses() if game.alphabet == A_TO_Z else ()
    vocabulary = sorted(english if game.accepted is None else game.accepted)
    if likely := _legal(game, fitting_words(game, vocabulary)):
        return Hint(len(fitting), _best_guess(game, likely, listed))
    return Hint(len(fitting), _most_revealing(game, [*listed, *vocabulary]))


def fitting_words(game: Herdle, words: Sequence[str]) -> list[str]:
    """Return the words that would have given the same marks."""
    in_play = set(game.available)
    fitting = [word for word in words if len(word) == LENGTH and in_play.issuperset(word)]
    for guess, marks in game.rows:
        fitting = [word for word in fitting if check_guess(guess, word, game.marking, game.arrows) == marks]
    return fitting


def _legal(game: Herdle, words: Iterable[str]) -> list[str]:
    """Return the words that the game would take as a new guess, whatever its secret."""
    needed = {letter for letter, state in game.letter_states.items() if game.hard and state != NOWHERE}
    accepted = None if game.accepted is None else frozenset(game.accepted)
    fresh = [word for word in words if word not in game.guesses and (accepted is None or word in accepted)]
    if not needed:
        return fresh
    # The test of letters is only a quick first sieve.
    return [word for word in fresh if needed.issubset(word) and not game.hard_mode_complaint(word)]


def _best_guess(game: Herdle, fitting: Sequence[str], others: Sequence[str]) -> str:
    attempts_left = game.attempts - len(game.guesses)
    if len(fitting) <= 2 or attempts_left == 1:
        return fitting[0]
    words = sample(fitting, MOST_WORDS)
    split, could_win = _splitter(words, game.marking, game.arrows), set(words)
    if len(words) < FEW and (perfect := [word for word in words if len(split(word)) == len(words)]):
        return perfect[0]

    def cost(guess: str) -> float:
        groups = split(guess)
        if attempts_left == 2:  # the last attempt wins on one word of each group, whatever its size
            return -len(groups)
        return math.fsum(_guesses_to_finish(group.bit_count()) for group in groups) - (guess in could_win)

    probes = sample([word for word in others if word not in could_win], MOST_WORDS + 1 - len(words))
    return min([*words, *_legal(game, probes)], key=cost)


@cache
def _guesses_to_finish(size: int) -> float:
    """Estimate the guesses needed to find each of `size` words, summed. It is exact for one word and for two."""
    return 2 * size - 1 + 0.1 * size * math.log2(max(1, size / 2))


def _splitter(words: Sequence[str], marking: str, arrows: bool) -> Callable[[str], list[WordSet]]:
    """Return a function that groups the words by the marks that they give a guess.

    A letter's marks depend only on its places in the guess and in the word, so the groups are made a letter at a time.
    """
    holders = cache(partial(by_places, words))

    @cache
    def by_letter(letter: str, tried: Places) -> list[WordSet]:
        groups: dict[str, WordSet] = {}
        for held, group in holders(letter).items():
            marks = _marks_for_letter(tried, held, marking, arrows)
            groups[marks] = groups.get(marks, 0) | group
        return list(groups.values())

    def split(guess: str) -> list[WordSet]:
        groups = [all_of(words)]
        for letter in set(guess):
            sides = by_letter(letter, places_of(letter, guess))
            groups = [part for group in groups for side in sides if (part := group & side)]
        return groups

    return split


@cache
def _marks_for_letter(tried: Places, held: Places, marking: str, arrows: bool) -> str:
    guess = "".join("x" if place in tried else "a" for place in range(LENGTH))
    word = "".join("x" if place in held else "b" for place in range(LENGTH))
    return check_guess(guess, word, marking, arrows)


def _most_revealing(game: Herdle, words: Sequence[str]) -> str:
    """Return the legal guess with the most untried letters, for a secret that is in no list."""
    letters = game.alphabet.letters
    last = game.guesses[-1] if game.guesses else "raise" if game.alphabet == A_TO_Z else letters[:LENGTH]
    respelled = [last[:place] + letter + last[place + 1 :] for place in range(LENGTH) for letter in letters]
    legal = _legal(game, [*words, *respelled, *map("".join, permutations(last))])
    untried = set(letters) - set(game.letter_states)
    # Hard mode may allow no new word, but it always allows the last one again.
    return max(fitting_words(game, legal) or legal, key=lambda word: len(untried.intersection(word)), default=last)
