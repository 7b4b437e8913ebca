"""The Hangman boards: the classic game, and the challenge."""

import random
from collections.abc import Callable, Sequence

from hangman_lib.games import Refusal
from hangman_lib.games.alphabet import alphabet_of
from hangman_lib.games.difficulty import WordDifficulty, clean_word, words_for
from hangman_lib.games.hangman import BLANK, Hangman
from hangman_lib.games.rules import Rules
from hangman_lib.games.solvers.hangman import hangman_hint
from hangman_lib.games.words import hangman_words
from hangman_lib.language import N_, ntr, sentences, tr
from hangman_lib.widgets.board import HINT, LEVEL_WAITS, NEW_GAME, Actions, Board, View, script, static

Strategy = Callable[[Hangman], str]
PICTURE_PARTS = 11
LONGEST_WORD = 45  # the longest in a dictionary
# Translators: a button that lets the learner's strategy guess.
NEXT_MOVE = N_("Next move")
# Translators: a button, to type a word for a friend to guess.
FRIENDS_WORD = N_("Friend’s word")
# Translators: a button.
CANCEL = N_("Cancel")


class HangmanBoard(Board):
    """With a `strategy`, a button lets it make the next move. Without one, hints are drawn from `words`."""

    _esm = script("pictures.js", "hangman.js")
    _css = static("board.css", "hangman.css")

    def __init__(
        self, new_game: Callable[[], Hangman], strategy: Strategy | None = None, words: Sequence[str] = ()
    ) -> None:
        super().__init__(alphabet_of(words))
        self._new_game, self._strategy, self.words = new_game, strategy, words or hangman_words()
        self.game: Hangman | None = None  # if the first one could not be dealt
        self._picture = self._suggested = ""
        self.perform(self.deal)

    def texts(self) -> View:
        return super().texts() | {
            "board": tr("Hangman. Type a letter to guess it."),
            # Translators: under a number.
            "left": tr("Guesses left"),
            # Translators: under a game's points.
            "score": tr("Score"),
            # Translators: the name of a field.
            "secret": tr("Secret word"),
            # Translators: a button, beside the field for a friend's word.
            "start": tr("Start game"),
            "states": {
                # Translators: said of a key whose letter is in the word.
                "hit": tr("hit"),
                # Translators: said of a key whose letter is not in the word.
                "miss": tr("miss"),
                # Translators: said of the key that a hint names.
                "suggested": tr("suggested"),
            },
        }

    def deal(self) -> None:
        self.start(self._new_game())

    def start(self, game: Hangman, notice: str = "") -> None:
        self.game, self._suggested = game, ""
        length = ntr("The word has {count} letter.", "The word has {count} letters.", len(game.word))
        self.say(notice or tr("Pick a letter, or click here and type."), spoken=sentences(tr("New game."), length))

    def show_flower(self, gentle: bool) -> None:
        self._picture = "flower" if gentle else ""

    def actions(self) -> Actions:
        label, helper = (NEXT_MOVE, self._next_move) if self._strategy else (HINT, self._hint)
        return {label: helper if self.game and not self.game.over else None, NEW_GAME: self.deal}

    def press_letter(self, letter: str) -> None:
        if self.game and not self.game.over:
            try:
                self.game, self._suggested = self.game.guess(letter), ""
            except Refusal as refusal:
                self.game, cost = self.game.after_refusal()
                if not self.game.over:
                    raise Refusal(sentences(str(refusal), cost)) from None
            self.say(*_news(self.game))

    def press_key(self, key: str) -> None:
        if key == "?" and self.actions().get(HINT):
            self._hint()

    def draw(self) -> View:
        game = self.game or Hangman("")
        found = {letter: "hit" if letter in game.spelling else "miss" for letter in game.guesses}
        shown = game.word if game.over else game.pattern
        parts, cost = game.parts_drawn(PICTURE_PARTS), game.vowel_cost
        return {
            "slots": [
                {"letter": x.strip(BLANK), "missed": game.over and game.alphabet.fold(x) not in found} for x in shown
            ],
            "word_label": tr("The word: {letters}", letters=_spelled(shown)),
            "keys": found | ({self._suggested: "suggested"} if self._suggested else {}),
            "left": game.left,
            "budget": game.budget,
            "score": game.left * len(set(game.guesses) & set(game.spelling)),  # so far: the final one is a clue
            "rule": tr("Every miss costs 1") if cost == 1 else tr("A wrong vowel costs {cost}", cost=cost),
            "picture": self._picture or "gallows",
            "parts": parts,
            "picture_label": tr("{part} of 11 petals fallen from the flower", part=parts)
            if self._picture
            else tr("{part} of 11 parts of the gallows drawn", part=parts),
            "outcome": "" if not self.game or not game.over else "won" if game.won else "lost",
        }

    def _hint(self) -> None:
        assert self.game
        hint = hangman_hint(self.game, self.words)
        self._suggested = hint.guess
        fitting = ntr("{fitting} listed word fits.", "{fitting} listed words fit.", hint.fitting, fitting=hint.fitting)
        self.say(sentences(fitting, tr("Try {guess}.", guess=self.alphabet.upper(hint.guess))), "hint")

    def _next_move(self) -> None:
        assert self.game and self._strategy
        letter = self._strategy(self.game)
        try:
            self.press_letter(letter if isinstance(letter, str) else "")
        except Refusal as refusal:
            raise Refusal(sentences(tr("The strategy chose {letter}.", letter=repr(letter)), str(refusal))) from None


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
            self.game = Hangman.challenge(self.game.word, level, self._rules, self.alphabet)
            stays = tr("Your friend’s word stays.") if self._is_friends else ""
            if not self._asking:
                self.say(sentences(stays, _limit(self.game)))
        else:
            self._deal_unless_a_game_would_be_lost()

    def set_word_difficulty(self, level: WordDifficulty) -> None:
        self._word_difficulty = level
        self._deal_unless_a_game_would_be_lost()

    def start(self, game: Hangman, notice: str = "") -> None:
        self._asking = self._is_friends = False
        super().start(game, notice or sentences(_limit(game), tr("Pick a letter.")))

    def actions(self) -> Actions:
        if self._asking:
            return {**dict.fromkeys(super().actions()), CANCEL: self._cancel}
        return {**super().actions(), FRIENDS_WORD: self._ask}

    def press_letter(self, letter: str) -> None:
        if not self._asking:
            super().press_letter(letter)

    def press_key(self, key: str) -> None:
        if not self._asking:
            super().press_key(key)

    def submit(self, text: str) -> None:
        if not text.strip():
            raise ValueError(tr("Type a word first."))
        word = clean_word(text.strip(), self.alphabet)
        if len(word) > LONGEST_WORD:
            raise ValueError(tr("The word may have at most {most} letters.", most=LONGEST_WORD))
        self.words = self._all_words
        game = Hangman.challenge(word, self._game_difficulty, self._rules, self.alphabet)
        self.start(game, tr("Your word is set, whatever its score. Pass it on!"))
        self._is_friends = True

    def draw(self) -> View:
        return {**super().draw(), "asking": self._asking}

    def _deal_unless_a_game_would_be_lost(self) -> None:
        if self._asking or (self._is_friends and self.game and not self.game.over):
            self.say(tr("Your friend’s word stays. The new level starts with the next game."))
        elif self.game and self.game.guesses and not self.game.over:
            words_for(self._all_words, self._word_difficulty)  # refuses a level that has no words
            self.say(tr(LEVEL_WAITS), "hint")
        else:
            self.deal()

    def _random_game(self) -> Hangman:
        self.words = words_for(self._all_words, self._word_difficulty)
        # A generator of its own: a lesson may have seeded the shared one.
        return Hangman.challenge(random.Random().choice(self.words), self._game_difficulty, self._rules, self.alphabet)

    def _ask(self) -> None:
        self._asking = True
        self.say(tr("Type a word for a friend to guess. It stays hidden."))

    def _cancel(self) -> None:
        self._asking = False
        self.say("")


def _limit(game: Hangman) -> str:
    return tr("You lose on mistake number {number}.", number=game.budget)


def _spelled(pattern: str) -> str:
    # Translators: what a screen reader says for a letter that is still hidden.
    return ", ".join(tr("blank") if place == BLANK else place for place in pattern)


def _news(game: Hangman) -> tuple[str, str, str]:
    """Return the text, the tone and the spoken words for the last guess."""
    letter, word = game.guesses[-1], game.alphabet.upper(game.word)
    if game.won:
        return tr("You won! {word} scores {score}.", word=word, score=game.score), "won", ""
    if game.over:
        return tr("Out of guesses. The word was {word}.", word=word), "lost", ""
    spoken = sentences(f"{_spelled(game.pattern)}.", ntr("{count} guess left.", "{count} guesses left.", game.left))
    capital = game.alphabet.upper(letter)
    if letter in game.spelling:
        return tr("Yes, {letter} is in the word.", letter=capital), "", spoken
    miss = ntr(
        "No {letter}. That costs {count} guess.",
        "No {letter}. That costs {count} guesses.",
        game.cost(letter),
        letter=capital,
    )
    return miss, "", spoken
