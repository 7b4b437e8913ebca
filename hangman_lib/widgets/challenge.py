"""The Hangman board with the challenge's levels, and a field for a friend's word."""

import random
from collections.abc import Sequence

from hangman_lib.games.difficulty import WordDifficulty, clean_word, words_for
from hangman_lib.games.hangman import Hangman
from hangman_lib.games.rules import USUAL, Rules
from hangman_lib.widgets.board import Actions, View
from hangman_lib.widgets.hangman import HangmanBoard

LONGEST_WORD = 45  # the longest in a dictionary


class ChallengeBoard(HangmanBoard):
    def __init__(self, words: Sequence[str], word_difficulty: WordDifficulty = "easy", rules: Rules = USUAL) -> None:
        self._rules = rules
        self._all_words, self._word_difficulty, self._game_difficulty = words, word_difficulty, "easy"
        self._asking = False
        super().__init__(self._random_game, words)

    def set_game_difficulty(self, level: str) -> None:
        self._game_difficulty = level
        if self.game and not self.game.guesses:  # a friend's word survives until play begins
            self.start(Hangman.challenge(self.game.word, level, self._rules))
        else:
            self.deal()

    def set_word_difficulty(self, level: WordDifficulty) -> None:
        self._word_difficulty = level
        self.deal()

    def start(self, game: Hangman, notice: str = "") -> None:
        self._asking = False
        super().start(game, notice or f"You lose on mistake number {game.budget}. Pick a letter.")

    def actions(self) -> Actions:
        return {"Cancel": self._cancel} if self._asking else {**super().actions(), "Friend’s word": self._ask}

    def press_letter(self, letter: str) -> None:
        if not self._asking:
            super().press_letter(letter)

    def submit(self, text: str) -> None:
        if not text.strip():
            raise ValueError("Type a word first.")
        word = clean_word(text.strip())
        if len(word) > LONGEST_WORD:
            raise ValueError(f"The word may have at most {LONGEST_WORD} letters.")
        self.words = self._all_words
        game = Hangman.challenge(word, self._game_difficulty, self._rules)
        self.start(game, "Your word is set, whatever its score. Pass it on!")

    def draw(self) -> View:
        return {**super().draw(), "asking": self._asking}

    def _random_game(self) -> Hangman:
        self.words = words_for(self._all_words, self._word_difficulty)
        # A generator of its own: a lesson may have seeded the shared one.
        return Hangman.challenge(random.Random().choice(self.words), self._game_difficulty, self._rules)

    def _ask(self) -> None:
        self._asking = True
        self.say("Type a word for a friend to guess. It stays hidden.")

    def _cancel(self) -> None:
        self._asking = False
        self.say("")
