# fails: starts_with_six shows_available_letters reveals_word_on_loss
import random
import string
import time

try:
    WORDS = open("wordlist.txt").read().splitlines()
except FileNotFoundError:
    print("Can't find wordlist.txt!")
    exit()


def is_word_guessed(secret_word, letters_guessed):
    return sum(1 for s in secret_word if s in letters_guessed) == len(secret_word)


def get_guessed_word(secret_word, letters_guessed):
    return "".join([s if s in letters_guessed else "_ " for s in secret_word]).rstrip()


def get_available_letters(letters_guessed):
    return "".join([s for s in string.ascii_lowercase if s not in letters_guessed])


def choose_level():
    level = input("Choose your level (easy / hard): ").lower()
    if level == "hard":
        return 4
    return 10


def hangman(secret_word):
    attempts = choose_level()
    picked = []
    print("Thinking of a word...")
    time.sleep(1)
    print("OK! It has", len(secret_word), "letters.")
    while attempts > 0:
        print("[" + str(attempts) + " attempts]")
        s = input("Your letter: ").lower()
        if s in picked or len(s) != 1 or not s.isalpha():
            print("Try a different one.")
            continue
        picked.append(s)
        if s in secret_word:
            print("Great!", get_guessed_word(secret_word, picked))
            if is_word_guessed(secret_word, picked):
                print("You beat me! Score:", attempts * len(set(secret_word)))
                break
        else:
            attempts -= 2 if s in "aeiou" else 1
            print("Unlucky!", get_guessed_word(secret_word, picked))
            print("Maybe one of these:", get_available_letters(picked))
    else:
        print("I beat you! The word was {secret_word}")


hangman(random.choice(WORDS))
