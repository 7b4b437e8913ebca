"""Model answers for the `herdle` assignment."""

import datetime

from hangman_lib.course.writing import as_written
from hangman_lib.games.rules import Rules
from hangman_lib.wording import in_words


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
    return f'''\
def herdle_game(word: str) -> None:
    """Play one game of Herdle for word: {in_words(rules.attempts)} attempts, with a chance to quit before each."""
    attempt = 1
    while attempt <= {rules.attempts}:
        guess = input(f"Attempt {{attempt}} Guess [any] or quit [q]? ").strip().lower()
        if guess == "q":
            print("Goodbye!")
            return
        if len(guess) != 5:
            guess = input("Your guess: ").strip().lower()

        if len(guess) != 5:
            print("A guess has five letters.")
            continue
        print(mark_arrows(guess, word))
        if guess == word:
            print("You got it!")
            return
        attempt += 1
    print("No attempts left. The word was:", word)
'''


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
