"""One round of Herdle."""

import datetime
import random
from collections.abc import Sequence

from hangman_lib.games import Refusal
from hangman_lib.games.alphabet import Alphabet
from hangman_lib.games.difficulty import clean_word
from hangman_lib.games.herdle import HERE, LENGTH, NOWHERE, Herdle, word_of_the_day
from hangman_lib.games.rules import nearby_rules
from hangman_lib.games.solvers.herdle import herdle_hint
from hangman_lib.games.word_choice import dictionary_for
from hangman_lib.language import ntr, tr
from hangman_lib.terminal.colour import BOLD, GREEN, ON_GREEN, ON_GREY, ON_YELLOW, RED, paint
from hangman_lib.terminal.dialogue import GOODBYE, HINT, hint_text

QUIT = "q"
TILE_STYLES = {HERE: ON_GREEN, NOWHERE: ON_GREY}


def choose_word(
    answers: Sequence[str], alphabet: Alphabet, word: str | None, date: datetime.date | str | None, practice: bool
) -> str:
    """Return the player's own word, a random one, or the word of the day."""
    if sum([word is not None, date is not None, bool(practice)]) > 1:
        raise ValueError(tr("Give only one of word, date and practice."))
    if word is not None:
        return clean_word(word, alphabet)
    return random.choice(answers) if practice else word_of_the_day(answers, _day(date))


def _day(date: datetime.date | str | None) -> datetime.date:
    if date is None:
        return datetime.date.today()
    if isinstance(date, datetime.date):
        return datetime.date(date.year, date.month, date.day)  # a datetime loses its time
    try:
        return datetime.date.fromisoformat(date)
    except (TypeError, ValueError):
        raise ValueError(
            tr("The date must be a real day, written YYYY-MM-DD, not {given}.", given=repr(date))
        ) from None


def play(
    secret: str, answers: Sequence[str], alphabet: Alphabet, any_letters: bool, marking: str, arrows: bool, hard: bool
) -> None:
    """Play until the game ends or the player quits. `answers` give the hints, and count as words if they are not."""
    accepted = None if any_letters else dictionary_for(answers)
    game = Herdle(secret, accepted, marking, arrows, hard, attempts=nearby_rules().attempts, alphabet=alphabet)
    _show_welcome(game)
    while not game.over:
        reply = _ask(len(game.guesses) + 1, alphabet)
        if reply == QUIT:
            print(tr(GOODBYE))
            return
        game = _answer(game, reply, answers)
    if game.won:
        used, most = len(game.guesses), game.attempts
        print(
            paint(tr("You won in {used} of {most}! The word was: {word}", used=used, most=most, word=game.word), GREEN)
        )
    else:
        print(paint(tr("You've run out of attempts. The word was: {word}", word=game.word), RED))


def _ask(attempt: int, alphabet: Alphabet) -> str:
    """Return QUIT, HINT or a guess. Five letters are the guess at once, and other replies lead on to it."""
    # Translators: any key leads on to a guess. The q is typed, and stays as it is.
    reply = alphabet.lower(input(tr("Attempt {number} Guess [any] or quit [q]?", number=attempt) + " ").strip())
    if reply in (QUIT, HINT) or (len(reply) == LENGTH and reply.isalpha()):
        return reply
    return input(tr("Your five-letter guess:") + " ").strip()


def _answer(game: Herdle, reply: str, answers: Sequence[str]) -> Herdle:
    """Reply to one input, and return the game after it."""
    if reply == HINT:
        fitting, guess = herdle_hint(game, answers)
        print(hint_text(fitting, game.alphabet.upper(guess)))
        return game
    try:
        after = game.guess(reply)
    except Refusal as refusal:
        print(refusal)
        return game
    _show_board(after)
    return after


def _show_welcome(game: Herdle) -> None:
    print(paint(tr("Welcome to Herdle!"), BOLD))
    aim = ntr(
        "Find the five-letter word in {count} attempt.", "Find the five-letter word in {count} attempts.", game.attempts
    )
    print(aim, tr("Type ? for a hint."))
    # Translators: the marks Y y < > - stay as they are.
    with_arrows = tr("Marks: Y here, < earlier in the word, > later, - nowhere.")
    print(with_arrows if game.arrows else tr("Marks: Y here, y elsewhere, - nowhere."))
    if game.hard:
        print(tr("Hard mode: each guess must use the letters you have found."))
    print()


def _show_board(game: Herdle) -> None:
    print()
    for guess, marks in game.rows:
        print("".join(map(_tile, game.alphabet.upper(game.written(guess)), marks)), " ", " ".join(marks))
    print()
    if not game.over:
        print(tr("Available letters: {letters}", letters=game.available))


def _tile(letter: str, mark: str) -> str:
    return paint(f" {letter} ", TILE_STYLES.get(mark, ON_YELLOW))
