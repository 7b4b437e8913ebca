"""One round of Hangman. Its wording is that of the model answer."""

import random
from collections.abc import Sequence

from hangman_lib.games import Refusal
from hangman_lib.games.alphabet import alphabet_of
from hangman_lib.games.difficulty import WordDifficulty, clean_word, words_for
from hangman_lib.games.hangman import BLANK, Hangman
from hangman_lib.games.solvers.hangman import hangman_hint
from hangman_lib.language import ntr, sentences, tr
from hangman_lib.terminal import drawing
from hangman_lib.terminal.colour import BOLD, GREEN, RED, paint
from hangman_lib.terminal.dialogue import HINT, hint_text


def choose_word(words: Sequence[str], word_difficulty: WordDifficulty, word: str | None) -> str:
    """Return the player's own word, or else a random one of that difficulty."""
    if word is None or word == "":
        return random.choice(words_for(words, word_difficulty))
    secret = clean_word(word, alphabet_of(words))
    if str(word_difficulty).strip().lower() != "easy":
        print(tr("A word was given, so word_difficulty is ignored."))
    return secret


def play(game: Hangman, words: Sequence[str]) -> None:
    """Play `game` to its end, with hints drawn from `words`."""
    print(paint(tr("Welcome to Hangman!"), BOLD))
    length = ntr("The word has {count} letter.", "The word has {count} letters.", len(game.word))
    print(length, tr("Type ? for a hint."))
    while not game.over:
        _show_drawing(game)
        print(tr("Guesses remaining: {left}", left=game.left))
        print(tr("Available letters: {letters}", letters=game.available))
        print(tr("Word: {word}", word=paint(game.pattern.replace(BLANK, BLANK + " ").rstrip(), BOLD)))
        game = _answer(game, input(tr("Guess a letter:") + " "), words)
    _show_drawing(game)
    if game.won:
        print(paint(tr("Congratulations! You've guessed the word: {word}", word=game.word), GREEN))
        print(tr("Your score: {score}", score=game.score))
    else:
        print(paint(tr("You've run out of guesses. The word was: {word}", word=game.word), RED))


def _answer(game: Hangman, typed: str, words: Sequence[str]) -> Hangman:
    """Reply to one input, and return the game after it."""
    if typed.strip() == HINT:
        fitting, letter = hangman_hint(game, words)
        print(hint_text(fitting, game.alphabet.upper(letter)))
        return game
    try:
        after = game.guess(typed)
    except Refusal as refusal:
        game, cost = game.after_refusal()
        print(sentences(str(refusal), cost))
        return game
    print(paint(tr("Good guess!"), GREEN) if after.misses == game.misses else paint(tr("Incorrect guess."), RED))
    return after


def _show_drawing(game: Hangman) -> None:
    print()
    if parts := game.parts_drawn(drawing.PARTS):
        print(drawing.draw(parts), end="\n\n")
