"""One round of Herdle."""

import datetime
import random
from collections.abc import Sequence

from hangman_lib.games import Refusal
from hangman_lib.games.difficulty import clean_word
from hangman_lib.games.herdle import EARLIER, ELSEWHERE, HERE, LATER, LENGTH, NOWHERE, Herdle, word_of_the_day
from hangman_lib.games.rules import nearby_rules
from hangman_lib.games.solvers.herdle import herdle_hint
from hangman_lib.games.words import herdle_guesses
from hangman_lib.terminal.colour import BOLD, GREEN, ON_GREEN, ON_GREY, ON_YELLOW, RED, paint
from hangman_lib.terminal.dialogue import GOODBYE, HINT, hint_text

QUIT = "q"
TILE_STYLES = {HERE: ON_GREEN, NOWHERE: ON_GREY}


def choose_word(answers: Sequence[str], word: str | None, date: datetime.date | str | None, practice: bool) -> str:
    """Return the player's own word, a random one, or the word of the day."""
    if sum([word is not None, date is not None, bool(practice)]) > 1:
        raise ValueError("Give only one of word, date and practice.")
    if word is not None:
        return clean_word(word)
    return random.choice(answers) if practice else word_of_the_day(answers, _day(date))


def _day(date: datetime.date | str | None) -> datetime.date:
    if date is None:
        return datetime.date.today()
    if isinstance(date, datetime.date):
        return datetime.date(date.year, date.month, date.day)  # a datetime loses its time
    try:
        return datetime.date.fromisoformat(date)
    except (TypeError, ValueError):
        raise ValueError(f"The date must be a real day, written YYYY-MM-DD, not {date!r}.") from None


def play(secret: str, answers: Sequence[str], any_letters: bool, marking: str, arrows: bool, hard: bool) -> None:
    """Play until the game ends or the player quits. `answers` give the hints, and count as words if they are not."""
    accepted = None if any_letters else {*herdle_guesses(), *answers}
    game = Herdle(secret, accepted, marking, arrows, hard, attempts=nearby_rules().attempts)
    _show_welcome(game)
    while not game.over:
        reply = _ask(len(game.guesses) + 1)
        if reply == QUIT:
            print(GOODBYE)
            return
        game = _answer(game, reply, answers)
    if game.won:
        print(paint(f"You won in {len(game.guesses)} of {game.attempts}! The word was: {game.word}", GREEN))
    else:
        print(paint(f"You've run out of attempts. The word was: {game.word}", RED))


def _ask(attempt: int) -> str:
    """Return QUIT, HINT or a guess. Five letters are the guess at once, and other replies lead on to it."""
    reply = input(f"Attempt {attempt} Guess [any] or quit [q]? ").strip().lower()
    if reply in (QUIT, HINT) or (len(reply) == LENGTH and reply.isalpha()):
        return reply
    return input("Your five-letter guess: ").strip().lower()


def _answer(game: Herdle, reply: str, answers: Sequence[str]) -> Herdle:
    """Reply to one input, and return the game after it."""
    if reply == HINT:
        print(hint_text(*herdle_hint(game, answers)))
        return game
    try:
        after = game.guess(reply)
    except Refusal as refusal:
        print(refusal)
        return game
    _show_board(after)
    return after


def _show_welcome(game: Herdle) -> None:
    misplaced = f"{EARLIER} earlier in the word, {LATER} later" if game.arrows else f"{ELSEWHERE} elsewhere"
    print(paint("Welcome to Herdle!", BOLD))
    print(f"Find the five-letter word in {game.attempts} attempts. Type {HINT} for a hint.")
    print(f"Marks: {HERE} here, {misplaced}, {NOWHERE} nowhere.")
    if game.hard:
        print("Hard mode: each guess must use the letters you have found.")
    print()


def _show_board(game: Herdle) -> None:
    print()
    for guess, marks in game.rows:
        print("".join(map(_tile, guess, marks)), " ", " ".join(marks))
    print()
    if not game.over:
        print("Available letters:", game.available)


def _tile(letter: str, mark: str) -> str:
    return paint(f" {letter.upper()} ", TILE_STYLES.get(mark, ON_YELLOW))
