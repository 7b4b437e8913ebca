"""Follows the hints against every shipped word: `python benchmarks/solvers.py [hangman | herdle]`.

Words that have looked the same so far get the same hint, so each position of the decision tree is solved once.
"""

import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from statistics import mean
from typing import TypeVar

from hangman_lib.games.hangman import Hangman
from hangman_lib.games.herdle import Herdle, check_guess
from hangman_lib.games.solvers.hangman import hangman_hint
from hangman_lib.games.solvers.herdle import herdle_hint
from hangman_lib.games.words import hangman_words, herdle_answers, herdle_guesses

Game = TypeVar("Game", Hangman, Herdle)
PLAYED = slice(3 if "--tiny" in sys.argv else None)


def play_out(games: Sequence[Game], choose: Callable[[Sequence[Game]], str], times: list[float]) -> Iterator[Game]:
    """Yield each of the games, which look the same so far, as it ends."""
    started = time.process_time()
    guess = choose(games)
    times.append(time.process_time() - started)
    branches: dict[Hashable, list[Game]] = defaultdict(list)
    for game in (game.guess(guess) for game in games):
        if game.over:
            yield game
        elif isinstance(game, Hangman):
            branches[game.pattern].append(game)
        else:
            branches[check_guess(guess, game.word, game.marking, game.arrows)].append(game)
    for branch in branches.values():
        yield from play_out(branch, choose, times)


def greedy_letter(games: Sequence[Hangman]) -> str:
    """The baseline: the letter that the most fitting words hold."""
    holders = Counter(letter for game in games for letter in set(game.word))
    return max(games[0].available, key=holders.__getitem__)


def hinted_letter(games: Sequence[Hangman]) -> str:
    # Only the fitting words are passed, which gives the same hint as the whole list and saves filtering it again.
    return hangman_hint(games[0], [game.word for game in games]).guess


def hinted_word(games: Sequence[Herdle]) -> str:
    return herdle_hint(games[0], herdle_answers()).guess


def hangman_wins(vowel_cost: int, choose: Callable[[Sequence[Hangman]], str], times: list[float]) -> float:
    by_length = defaultdict(list)
    for word in hangman_words()[PLAYED]:
        by_length[len(word)].append(Hangman(word, 6, vowel_cost))
    return mean(game.won for games in by_length.values() for game in play_out(games, choose, times))


def herdle_games(marking: str, arrows: bool, hard: bool, times: list[float]) -> list[Herdle]:
    new_game = partial(Herdle, accepted=herdle_guesses(), marking=marking, arrows=arrows, hard=hard)
    return list(play_out([new_game(word) for word in herdle_answers()[PLAYED]], hinted_word, times))


def report_hangman() -> None:
    for name, vowel_cost in (("six mistakes", 1), ("classic", 2)):
        times: list[float] = []
        won, greedy = hangman_wins(vowel_cost, hinted_letter, times), hangman_wins(vowel_cost, greedy_letter, [])
        print(f"Hangman, {name}: {won:.2%} won (greedy {greedy:.2%}), slowest hint {max(times):.2f} s", flush=True)


def report_herdle() -> None:
    for name in ("wordle", "herdle", "herdle arrows", "wordle hard"):
        times: list[float] = []
        games = herdle_games(name.split()[0], "arrows" in name, "hard" in name, times)
        won = [len(game.guesses) for game in games if game.won]
        print(
            f"Herdle, {name}: opens {games[0].guesses[0]}, mean {mean(won):.3f}, most {max(won)}, "
            f"lost {len(games) - len(won)} of {len(games)}, slowest hint {max(times):.2f} s",
            flush=True,
        )


if __name__ == "__main__":
    for name, report in {"hangman": report_hangman, "herdle": report_herdle}.items():
        if name in sys.argv[1:] or set(sys.argv[1:]) <= {"--tiny"}:
            report()
