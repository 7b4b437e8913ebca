"""The Hangman challenge: three levels, words rated by their ScrabbleScore, and a word of your own."""

from hangman_lib.games import difficulty
from hangman_lib.games.alphabet import alphabet_of
from hangman_lib.games.hangman import Hangman
from hangman_lib.games.rules import nearby_rules
from hangman_lib.terminal import dialogue, hangman_round, word_source

__all__ = ["hangman", "scrabble_score"]


def hangman(
    game_difficulty: str = "easy",
    word_difficulty: difficulty.WordDifficulty = "easy",
    word: str = "",
    *,
    words: word_source.WordFile | None = None,
    column: str | int | None = None,
) -> None:
    """Play one round through input() and print(). Type ? for a hint.

    game_difficulty: "easy", "medium" or "hard", lost on the 11th, 8th or 6th mistake unless your course differs.
    word_difficulty: "easy" (a ScrabbleScore below 1), "hard" (above 1), "none", or a range such as [0.2, 0.8].
    word: a word for someone else to solve. It overrides word_difficulty.
    words, column: a text or CSV file of your own words, and the CSV column that holds them.

    A bad argument raises ValueError before the first prompt.
    """
    with dialogue.one_round():
        pool = word_source.for_hangman(words, column)
        if words is None and not word and word_difficulty == "easy":  # a course's list may have no easy word
            word_difficulty = difficulty.easy_if_any(pool)
        secret = hangman_round.choose_word(pool, word_difficulty, word)
        hangman_round.play(Hangman.challenge(secret, game_difficulty, nearby_rules(), alphabet_of(pool)), pool)


def scrabble_score(word: str) -> float:
    """Return the tile values of the word's distinct letters, with A and E at 0, divided by its length.

    The word is letters from a to z in any case. Anything else raises ValueError.
    """
    return difficulty.scrabble_score(difficulty.clean_word(word))
