"""What `hangman_lib.hangman` is in a course."""

from collections.abc import Callable, Mapping

from hangman_lib.catalogue import OUR_KEYS
from hangman_lib.course.hangman import answers
from hangman_lib.games.alphabet import alphabet_of
from hangman_lib.games.hangman import Hangman
from hangman_lib.games.rules import rules_in
from hangman_lib.games.word_choice import secret_words
from hangman_lib.settings import Settings, latest
from hangman_lib.terminal import hangman_round


def model_game(found: Mapping[str, Settings]) -> Callable[[str], None]:
    """Return the model answer, or where that is withheld a game that runs on the library's own rules."""
    rules = rules_in(found)

    def hangman(secret_word: str) -> None:
        """Play one game of Hangman for secret_word, using input() and print()."""
        words = secret_words(latest(found).words)
        alphabet = alphabet_of(words)
        if not alphabet.spells(alphabet.fold(secret_word)):  # a lesson's word may not be in the course's alphabet
            alphabet = alphabet_of([secret_word])
        hangman_round.play(Hangman.classic(secret_word, rules, alphabet), words)

    return answers.hangman(rules) if latest(found).model_answers and not OUR_KEYS.is_dir() else hangman
