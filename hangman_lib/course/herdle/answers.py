"""Model answers for the `herdle` assignment."""

import datetime

from hangman_lib.course.writing import CODE, as_written, docstring, quoted
from hangman_lib.games.rules import Rules
from hangman_lib.language import ntr, tr


def mark_exact(guess: str, word: str) -> str:
    """Return five symbols: Y where guess has the same letter as word, and - everywhere else."""
    marks = ""
    for position in range(5):
        if guess[position] == word[position]:
            marks += "Y"
        else:
            marks += "-"
    return marks


def mark_elsewhere(guess: str, word: str) -> str:
    """Return five symbols: Y for a letter that is here, y for one elsewhere in word, and - for one nowhere."""
    marks = ""
    for position, letter in enumerate(guess):
        if letter == word[position]:
            marks += "Y"
        elif letter in word:
            marks += "y"
        else:
            marks += "-"
    return marks


def update_available(available: str, guess: str, marks: str) -> str:
    """Return the letters of available, less those that the marks for guess rule out."""
    found = ""
    for position, letter in enumerate(guess):
        if marks[position] != "-":
            found += letter
    still_available = ""
    for letter in available:
        if letter in found or letter not in guess:
            still_available += letter
    return still_available


def mark_arrows(guess: str, word: str) -> str:
    """Return five symbols: Y here, < earlier in word (or on both sides), > later in word, and - nowhere."""
    marks = ""
    for position, letter in enumerate(guess):
        if letter == word[position]:
            marks += "Y"
        elif letter in word[:position]:
            marks += "<"
        elif letter in word:
            marks += ">"
        else:
            marks += "-"
    return marks


@as_written
def herdle_game(rules: Rules) -> str:
    if rules.attempts == 6:
        about = tr("Play one game of Herdle for word: six attempts, with a chance to quit before each.")
    else:
        about = ntr(
            "Play one game of Herdle for word: {count} attempt, with a chance to quit before it.",
            "Play one game of Herdle for word: {count} attempts, with a chance to quit before each.",
            rules.attempts,
        )
    # Translators: keep [q], since the player quits by typing q. [any] stands for any other reply.
    prompt = quoted(tr("Attempt {attempt} Guess [any] or quit [q]?", attempt=CODE) + " ", "attempt")
    # Translators: the model game asks for a word of five letters.
    ask = quoted(tr("Your guess:") + " ")
    goodbye, refusal = quoted(tr("Goodbye!")), quoted(tr("A guess has five letters."))
    # Translators: the model game tells a winner this. It must differ from what a loser is told.
    won = quoted(tr("You got it!"))
    # Translators: the model game prints the word after this.
    lost = quoted(tr("No attempts left. The word was:"))
    return f"""\
def herdle_game(word: str) -> None:
    {docstring(about)}
    attempt = 1
    while attempt <= {rules.attempts}:
        guess = input({prompt}).strip().lower()
        if guess == "q":
            print({goodbye})
            return
        if len(guess) != 5:
            guess = input({ask}).strip().lower()

        if len(guess) != 5:
            print({refusal})
            continue
        print(mark_arrows(guess, word))
        if guess == word:
            print({won})
            return
        attempt += 1
    print({lost}, word)
"""


def word_of_the_day(words: list[str], day: datetime.date) -> str:
    """Return the word for day: the first on 1 January 2022, then one a day, starting again after the last."""
    from datetime import date

    days_passed = (day - date(2022, 1, 1)).days
    return words[days_passed % len(words)]


def mark_counted(guess: str, word: str) -> str:
    """Return five symbols from Y, y and -, where each letter of word can mark only one letter of guess."""
    unmatched = []
    for position in range(5):
        if guess[position] != word[position]:
            unmatched.append(word[position])
    marks = ""
    for position, letter in enumerate(guess):
        if letter == word[position]:
            marks += "Y"
        elif letter in unmatched:
            marks += "y"
            unmatched.remove(letter)
        else:
            marks += "-"
    return marks
