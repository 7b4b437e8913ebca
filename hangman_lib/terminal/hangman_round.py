"""One round of Hangman. Its wording is that of the model answer."""

import random
from collections.abc import Sequence

from hangman_lib.games import Refusal
from hangman_lib.games.difficulty import WordDifficulty, clean_word, words_for
from hangman_lib.games.hangman import BLANK, Hangman
from hangman_lib.games.solvers.hangman import hangman_hint
from hangman_lib.terminal import drawing
from hangman_lib.terminal.colour import BOLD, GREEN, RED, paint
from hangman_lib.terminal.dialogue import HINT, hint_text
from hangman_lib.wording import counted


def choose_word(words: Sequence[str], word_difficulty: WordDifficulty, word: str | None) -> str:
    """Return the player's own word, or else a random one of that difficulty."""
    if word is None or word == "":
        return random.choice(words_for(words, word_difficulty))
    secret = clean_word(word)
    if str(word_difficulty).strip().lower() != "easy":
        print("A word was given, so word_difficulty is ignored.")
    return secret


def play(game: Hangman, words: Sequence[str]) -> None:
    """Play `game` to its end, with hints drawn from `words`."""
    print(paint("Welcome to Hangman!", BOLD))
    print(f"The word has {counted(len(game.word), 'letter')}. Type {HINT} for a hint.")
    while not game.over:
        _show_drawing(game)
        print("Guesses remaining:", game.left)
        print("Available letters:", game.available)
        print("Word:", paint(game.pattern.replace(BLANK, BLANK + " ").rstrip(), BOLD))
        game = _answer(game, input("Guess a letter: "), words)
    _show_drawing(game)
    if game.won:
        print(paint(f"Congratulations! You've guessed the word: {game.word}", GREEN))
        print("Your score:", game.score)
    else:
        print(paint(f"You've run out of guesses. The word was: {game.word}", RED))


def _answer(game: Hangman, typed: str, words: Sequence[str]) -> Hangman:
    """Reply to one input, and return the game after it."""
    if typed.strip() == HINT:
        print(hint_text(*hangman_hint(game, words)))
        return game
    try:
        after = game.guess(typed)
    except Refusal as refusal:
        game, cost = game.after_refusal()
        print(f"{refusal} {cost}".strip())
        return game
    print(paint("Good guess!", GREEN) if after.misses == game.misses else paint("Incorrect guess.", RED))
    return after


def _show_drawing(game: Hangman) -> None:
    print()
    if parts := game.parts_drawn(drawing.PARTS):
        print(drawing.draw(parts), end="\n\n")
