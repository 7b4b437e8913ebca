"""How the challenge rates words and picks them."""

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import repeat

from hangman_lib.games.alphabet import A_TO_Z, Alphabet, alphabet_of
from hangman_lib.language import sentences, tr
from hangman_lib.text import composed

WordDifficulty = str | Sequence[float] | None

# English Scrabble tiles, but with A and E at 0.
TILES = {0: "ae", 1: "ilnorstu", 2: "dg", 3: "bcmp", 4: "fhvwy", 5: "k", 8: "jx", 10: "qz"}
TILE_VALUES = {letter: value for value, letters in TILES.items() for letter in letters}
OTHER_TILE = 8  # as ñ has in Spanish


def scrabble_score(word: str, tiles: Mapping[str, int] = TILE_VALUES) -> float:
    """Return the tile values of the word's distinct letters, summed and divided by its length."""
    return sum(map(tiles.get, set(word), repeat(OTHER_TILE))) / len(word)


def scores_of(words: Sequence[str]) -> list[float]:
    """Return each word's score. Greek or Cyrillic letters get the English values, the lowest for the commonest."""
    alphabet = alphabet_of(words)
    folded, tiles = list(map(alphabet.fold, words)), TILE_VALUES
    if "a" not in alphabet.letters:
        commonest = [letter for letter, _ in Counter("".join(folded)).most_common()]
        tiles = dict(zip(commonest, sorted(TILE_VALUES.values()), strict=False))
    return [scrabble_score(word, tiles) for word in folded]


def easy_if_any(words: Sequence[str]) -> str:
    """Return the word difficulty to start on."""
    return "easy" if any(map(_test_for("easy"), scores_of(words))) else "none"


def clean_word(word: str, alphabet: Alphabet = A_TO_Z) -> str:
    """Return a custom word in lower case, or raise ValueError naming the character that is not in the alphabet."""
    if not isinstance(word, str) or not word:
        raise ValueError(tr("The word must be text of one letter or more, not {word}.", word=repr(word)))
    for character in composed(word) if alphabet.has_accents else word:
        if alphabet == A_TO_Z and not (character.isascii() and character.isalpha()):
            raise ValueError(tr("The word may hold only the letters a to z, not {other}.", other=repr(character)))
        if not alphabet.spells(alphabet.fold(character)):
            letters, other = alphabet.letters, repr(character)
            raise ValueError(
                tr("The word may hold only the letters {letters}, not {other}.", letters=letters, other=other)
            )
    return alphabet.lower(word)


def words_for(words: Sequence[str], word_difficulty: WordDifficulty) -> list[str]:
    """Return the words of that difficulty, or raise ValueError if it is not one or no word has it."""
    fits = _test_for(word_difficulty)
    scores = scores_of(words)
    if chosen := [word for word, score in zip(words, scores, strict=True) if fits(score)]:
        return chosen
    low, high = f"{min(scores, default=0):.2f}", f"{max(scores, default=0):.2f}"
    on_offer = tr("The scores on offer run from {low} to {high}.", low=low, high=high)
    raise ValueError(sentences(_why_no_word(word_difficulty), on_offer))


def _why_no_word(word_difficulty: WordDifficulty) -> str:
    match word_difficulty:
        case [low, high] if low > high:
            return tr("Put the lower score first: {low}, then {high}.", low=format(high, "g"), high=format(low, "g"))
        case [low, high]:
            return tr("No word has a score from {low} to {high}.", low=format(low, "g"), high=format(high, "g"))
    # Translators: the level is what is typed, easy or hard, and stays in English.
    return tr("No word in the list is rated {level}.", level=word_difficulty)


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
    raise ValueError(
        tr("word_difficulty must be easy, hard, none or a pair of numbers, not {given}.", given=repr(word_difficulty))
    )
