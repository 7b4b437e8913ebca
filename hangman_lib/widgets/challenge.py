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
        self._asking = self._is_friends = False
        super().__init__(self._random_game, words)

    def set_game_difficulty(self, level: str) -> None:
        self._game_difficulty = level
        if self.game and not self.game.guesses:
            self.game = Hangman.challenge(self.game.word, level, self._rules)
            stays = "Your friend’s word stays. " if self._is_friends else ""
            if not self._asking:
                self.say(f"{stays}You lose on mistake number {self.game.budget}.")
        else:
            self._deal_unless_a_friend_would_lose()

    def set_word_difficulty(self, level: WordDifficulty) -> None:
        self._word_difficulty = level
        self._deal_unless_a_friend_would_lose()

    def start(self, game: Hangman, notice: str = "") -> None:
        self._asking = self._is_friends = False
        super().start(game, notice or f"You lose on mistake number {game.budget}. Pick a letter.")

    def actions(self) -> Actions:
        if self._asking:
            return {**dict.fromkeys(super().actions()), "Cancel": self._cancel}
        return {**super().actions(), "Friend’s word": self._ask}

    def press_letter(self, letter: str) -> None:
        if not self._asking:
            super().press_letter(letter)

    def press_key(self, key: str) -> None:
        if not self._asking:
            super().press_key(key)

    def submit(self, text: str) -> None:
        if not text.strip():
            raise ValueError("Type a word first.")
        word = clean_word(text.strip())
        if len(word) > LONGEST_WORD:
            raise ValueError(f"The word may have at most {LONGEST_WORD} letters.")
        self.words = self._all_words
        game = Hangman.challenge(word, self._game_difficulty, self._rules)
        self.start(game, "Your word is set, whatever its score. Pass it on!")
        self._is_friends = True

    def draw(self) -> View:
        return {**super().draw(), "asking": self._asking}

    def _deal_unless_a_friend_would_lose(self) -> None:
        if self._asking or (self._is_friends and self.game and not self.game.over):
            self.say("Your friend’s word stays. The new level starts with the next game.")
        else:
            self.deal()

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
