"""The Hangman boards: the classic game, and the challenge."""

import random
from collections.abc import Callable, Sequence

from hangman_lib.games import Refusal
from hangman_lib.games.difficulty import WordDifficulty, clean_word, words_for
from hangman_lib.games.hangman import Hangman
from hangman_lib.games.rules import Rules
from hangman_lib.games.solvers.hangman import hangman_hint
from hangman_lib.games.words import hangman_words
from hangman_lib.widgets.board import Actions, Board, View, script, static
from hangman_lib.wording import counted

Strategy = Callable[[Hangman], str]
PICTURE_PARTS = 11
LONGEST_WORD = 45  # the longest in a dictionary
INVITATION = "Pick a letter, or click here and type."


class HangmanBoard(Board):
    """With a `strategy`, a button lets it make the next move. Without one, hints are drawn from `words`."""

    _esm = script("pictures.js", "hangman.js")
    _css = static("board.css", "hangman.css")

    def __init__(
        self, new_game: Callable[[], Hangman], strategy: Strategy | None = None, words: Sequence[str] = ()
    ) -> None:
        super().__init__()
        self._new_game, self._strategy, self.words = new_game, strategy, words or hangman_words()
        self.game: Hangman | None = None  # if the first one could not be dealt
        self._picture = self._suggested = ""
        self.perform(self.deal)

    def deal(self) -> None:
        self.start(self._new_game())

    def start(self, game: Hangman, notice: str = INVITATION) -> None:
        self.game, self._suggested = game, ""
        self.say(notice, spoken=f"New game. The word has {counted(len(game.word), 'letter', 'letters')}.")

    def show_flower(self, gentle: bool) -> None:
        self._picture = "flower" if gentle else ""

    def actions(self) -> Actions:
        label, helper = ("Next move", self._next_move) if self._strategy else ("Hint", self._hint)
        return {label: helper if self.game and not self.game.over else None, "New game": self.deal}

    def press_letter(self, letter: str) -> None:
        if self.game and not self.game.over:
            try:
                self.game, self._suggested = self.game.guess(letter), ""
            except Refusal as refusal:
                self.game, cost = self.game.after_refusal()
                if not self.game.over:
                    raise Refusal(f"{refusal} {cost}".strip()) from None
            self.say(*_news(self.game))

    def press_key(self, key: str) -> None:
        if key == "?" and self.actions().get("Hint"):
            self._hint()

    def draw(self) -> View:
        game = self.game or Hangman("")
        found = {letter: "hit" if letter in game.word else "miss" for letter in game.guesses}
        shown = game.word if game.over else game.pattern
        return {
            "slots": [{"letter": x.strip("_"), "missed": game.over and x not in found} for x in shown],
            "keys": found | ({self._suggested: "suggested"} if self._suggested else {}),
            "left": game.left,
            "budget": game.budget,
            "score": game.left * len(set(game.pattern) - {"_"}),  # so far: the word's own count would be a clue
            "rule": "Every miss costs 1" if game.vowel_cost == 1 else f"A wrong vowel costs {game.vowel_cost}",
            "picture": self._picture or "gallows",
            "parts": game.parts_drawn(PICTURE_PARTS),
            "outcome": "" if not self.game or not game.over else "won" if game.won else "lost",
        }

    def _hint(self) -> None:
        assert self.game
        hint = hangman_hint(self.game, self.words)
        self._suggested = hint.guess
        self.say(f"{counted(hint.fitting, 'listed word fits', 'listed words fit')}. Try {hint.guess.upper()}.", "hint")

    def _next_move(self) -> None:
        assert self.game and self._strategy
        letter = self._strategy(self.game)
        try:
            self.press_letter(letter if isinstance(letter, str) else "")
        except Refusal as refusal:
            raise Refusal(f"The strategy chose {letter!r}. {refusal}") from None


class ChallengeBoard(HangmanBoard):
    """Adds the challenge's levels, and a field for a friend's word."""

    def __init__(self, words: Sequence[str], word_difficulty: WordDifficulty, rules: Rules) -> None:
        self._rules = rules
        self._all_words, self._word_difficulty, self._game_difficulty = words, word_difficulty, "easy"
        self._asking = self._is_friends = False
        super().__init__(self._random_game, words=words)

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


def _news(game: Hangman) -> tuple[str, str, str]:
    """Return the text, the tone and the spoken words for the last guess."""
    letter, word = game.guesses[-1], game.word.upper()
    if game.won:
        return f"You won! {word} scores {game.score}.", "won", ""
    if game.over:
        return f"Out of guesses. The word was {word}.", "lost", ""
    spelled = ", ".join(place.replace("_", "blank") for place in game.pattern)
    spoken = f"{spelled}. {counted(game.left, 'guess', 'guesses')} left."
    if letter in game.word:
        return f"Yes, {letter.upper()} is in the word.", "", spoken
    return f"No {letter.upper()}. That costs {counted(game.cost(letter), 'guess', 'guesses')}.", "", spoken
