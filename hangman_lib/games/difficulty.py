"""How the challenge rates words and picks them."""

import math
from collections.abc import Callable, Sequence
from string import ascii_letters

WordDifficulty = str | Sequence[float] | None

# English Scrabble tiles, but with A and E at 0.
TILES = {0: "ae", 1: "ilnorstu", 2: "dg", 3: "bcmp", 4: "fhvwy", 5: "k", 8: "jx", 10: "qz"}
TILE_VALUES = {letter: value for value, letters in TILES.items() for letter in letters}


def scrabble_score(word: str) -> float:
    """Return the tile values of the word's distinct letters, summed and divided by its length."""
    return sum(TILE_VALUES[letter] for letter in set(word)) / len(word)


def clean_word(word: str) -> str:
    """Return a custom word in lower case, or raise ValueError naming the character that is not from a to z."""
    if not isinstance(word, str) or not word:
        raise ValueError(f"The word must be text of one letter or more, not {word!r}.")
    for character in word:
        if character not in ascii_letters:
            raise ValueError(f"The word may hold only the letters a to z, not {character!r}.")
    return word.lower()


def words_for(words: Sequence[str], word_difficulty: WordDifficulty) -> list[str]:
    """Return the words of that difficulty, or raise ValueError if it is not one or no word has it."""
    fits = _test_for(word_difficulty)
    scores = [scrabble_score(word) for word in words]
    if chosen := [word for word, score in zip(words, scores, strict=True) if fits(score)]:
        return chosen
    on_offer = f"The scores on offer run from {min(scores, default=0):.2f} to {max(scores, default=0):.2f}."
    raise ValueError(f"{_why_no_word(word_difficulty)} {on_offer}")


def _why_no_word(word_difficulty: WordDifficulty) -> str:
    match word_difficulty:
        case [low, high] if low > high:
            return f"Put the lower score first: {high:g}, then {low:g}."
        case [low, high]:
            return f"No word has a score from {low:g} to {high:g}."
    return f"No word in the list is rated {word_difficulty}."


def _test_for(word_difficulty: WordDifficulty) -> Callable[[float], bool]:
    match word_difficulty.strip().lower() if isinstance(word_difficulty, str) else word_difficulty:
        case "easy":
            return lambda score: score < 1
        case "hard":
            return lambda score: score > 1
        case "none" | None:
            return lambda score: True
        case [int() | float() as low, int() | float() as high] if not math.isnan(low + high):
            return lambda score: low <= score <= high
    raise ValueError(f"word_difficulty must be easy, hard, none or a pair of numbers, not {word_difficulty!r}.")
