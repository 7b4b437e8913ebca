"""Hangman by rollout: try each promising letter, play on greedily against every fitting word, and count the wins."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from hangman_lib.games.hangman import BLANK, Hangman
from hangman_lib.games.solvers.word_sets import Hint, WordSet, all_of, by_places, sample

BY_FREQUENCY = "eiartnoslcupdmhgybfvwkxzqj"
MOST_WORDS = 1500  # of a longer list, a sample is searched
MOST_GAMES = 6000  # played out for one hint


class Move(NamedTuple):
    """A letter, the cost of missing with it, the words it misses, and the groups that its hits tell apart."""

    letter: str
    cost: int
    misses: WordSet
    hits: list[WordSet]


def hangman_hint(game: Hangman, words: Sequence[str]) -> Hint:
    """Return how many of the words fit the game so far, and the letter to try."""
    fitting, alphabet = fitting_words(game, words), game.alphabet
    if game.over:
        return Hint(len(fitting), "")
    available = game.available
    costs = {letter: game.cost(letter) for letter in BY_FREQUENCY + available if letter in available}
    if not fitting:
        folded = list(map(alphabet.fold, words))
        return Hint(0, _likeliest_letter(alphabet.fold(game.pattern), costs, game.left, folded))
    spellings = sorted(set(map(alphabet.fold, fitting)))
    return Hint(len(fitting), _best_letter(sample(spellings, MOST_WORDS), costs, game.left))


def fitting_words(game: Hangman, words: Sequence[str]) -> set[str]:
    """Return the words that fit what is shown, accents and all. A blank never hides a guessed letter."""
    fold = game.alphabet.fold
    looks_right = re.compile(game.pattern.replace(BLANK, ".")).fullmatch
    fits = re.compile(
        fold(game.pattern).replace(BLANK, f"(?![{game.guesses}{BLANK}])[{game.alphabet.letters}]")
    ).fullmatch
    return {word for word in filter(looks_right, words) if fits(fold(word))}


def _best_letter(words: Sequence[str], costs: dict[str, int], left: int) -> str:
    moves = [move for letter, cost in costs.items() if (move := _move(words, letter, cost)).hits]
    if sure := [move for move in moves if not move.misses]:
        return max(sure, key=lambda move: len(move.hits)).letter
    dearest = max(move.cost for move in moves)

    @cache
    def greedy_wins(group: WordSet, left: int) -> int:
        if left <= 0:
            return 0
        if (group.bit_count() - 1) * dearest < left:  # each miss rules out a word, so none can be lost
            return group.bit_count()
        telling = (move for move in moves if _tells_apart(move, group))
        return wins(min(telling, key=lambda move: _risk(move, group)), group, left)

    def wins(move: Move, group: WordSet, left: int) -> int:
        after_hits = sum(greedy_wins(part, left) for hit in move.hits if (part := hit & group))
        return after_hits + greedy_wins(move.misses & group, left - move.cost)

    everything = all_of(words)
    promising = sorted(moves, key=lambda move: _risk(move, everything))[: MOST_GAMES // len(words)]
    return max(promising, key=lambda move: wins(move, everything, left)).letter


def _move(words: Sequence[str], letter: str, cost: int) -> Move:
    groups = by_places(words, letter)
    return Move(letter, cost, groups.pop((), 0), list(groups.values()))


def _tells_apart(move: Move, group: WordSet) -> bool:
    if missed := move.misses & group:
        return missed != group
    return not any(hit & group == group for hit in move.hits)


def _risk(move: Move, group: WordSet) -> int:
    return (move.misses & group).bit_count() * move.cost


def _likeliest_letter(pattern: str, costs: dict[str, int], left: int, words: Sequence[str]) -> str:
    """Return a letter for a word that is not listed, going by which letters stand next to which in those that are."""
    pairs = Counter(pairwise(f" {' '.join(sample(words, 10_000))} "))
    totals = {letter: 1 + sum(count for pair, count in pairs.items() if pair[0] == letter) for letter in costs}
    absent = dict.fromkeys(costs, 1.0)
    for before, after in re.findall(f"(?=(.){BLANK}(.))", f" {pattern} "):
        weights = {letter: float(total) for letter, total in totals.items()}
        for letter, total in totals.items():
            weights[letter] *= 1 if before == BLANK else (pairs[before, letter] + 0.1) / total
            weights[letter] *= 1 if after == BLANK else (pairs[letter, after] + 0.1) / total
        absent = {letter: absent[letter] * (1 - weights[letter] / sum(weights.values())) for letter in costs}
    # No miss can cost more than is left.
    return max(costs, key=lambda letter: (1 - absent[letter]) / min(costs[letter], left))
