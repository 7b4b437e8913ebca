# fails: nothing
"""Hangman, with a hint command."""

import random
import string
from pathlib import Path

MAX_GUESSES = 6
VOWELS = frozenset("aeiou")
WORDS = Path("words.txt").read_text().split()


def is_word_guessed(secret_word: str, letters_guessed: list) -> bool:
    return set(secret_word).issubset(letters_guessed)


def get_guessed_word(secret_word: str, letters_guessed: list) -> str:
    return "".join(c if c in letters_guessed else "_ " for c in secret_word)


def get_available_letters(letters_guessed: list) -> str:
    return "".join(c for c in string.ascii_lowercase if c not in letters_guessed)


def hangman(secret_word: str, hints: int = 2) -> None:
    tried = []
    left = MAX_GUESSES
    print(f"Find my {len(secret_word)}-letter word: {get_guessed_word(secret_word, tried)}")
    while left > 0 and not is_word_guessed(secret_word, tried):
        print(f"\nGuesses: {left} | Tried: {', '.join(tried) or 'none'}")
        print(f"Untried: {get_available_letters(tried)}")
        entry = input(f"Letter, or ? for a hint ({hints} left): ").strip().lower()
        if entry == "?" and hints:
            hints -= 1
            print("Psst, try", random.choice([c for c in secret_word if c not in tried]))
        elif len(entry) != 1 or entry not in string.ascii_lowercase:
            print("I need exactly one letter.")
        elif entry in tried:
            print(f"You tried {entry} before.")
        else:
            tried.append(entry)
            cost = 0 if entry in secret_word else 2 if entry in VOWELS else 1
            left -= cost
            print(f"Missed, minus {cost}." if cost else "Got one!")
            print(get_guessed_word(secret_word, tried))
    print("You win!" if left > 0 else "You lose!", f"The word was {secret_word}.")
    print(f"Score: {max(left, 0) * len(set(secret_word))}")


if __name__ == "__main__":
    hangman(random.choice(WORDS))
