"""Which words a game is played on: a course's own, its language's, or the English ones."""

from collections.abc import Sequence

from hangman_lib.games.alphabet import Alphabet, alphabet_of
from hangman_lib.games.herdle import LENGTH
from hangman_lib.games.words import hangman_words, herdle_answers, herdle_guesses, words_of
from hangman_lib.language import spoken


def secret_words(own: Sequence[str] = ()) -> Sequence[str]:
    """Return the words to play Hangman on: a course's own, or else its language's, or else the English ones."""
    return own or words_of(spoken()) or hangman_words()


def herdle_list(own: Sequence[str] = ()) -> tuple[Sequence[str], Alphabet]:
    """Return the five-letter words of the first of those lists that has any, and the alphabet of that whole list."""
    words = own if fives(own) else words_of(spoken()) or herdle_answers()
    return fives(words), alphabet_of(words)


def fives(words: Sequence[str]) -> list[str]:
    return [word for word in words if len(word) == LENGTH]


def dictionary_for(answers: Sequence[str]) -> set[str] | None:
    """Return the guesses that Herdle accepts, or None for any letters. We have a dictionary only for English."""
    folded = set(map(alphabet_of(answers).fold, answers))
    seems_english = spoken().base == "en" and all(map(str.isascii, answers))
    if seems_english or len(folded & herdle_guesses()) >= 0.75 * len(folded):
        return folded | herdle_guesses()
    return None
