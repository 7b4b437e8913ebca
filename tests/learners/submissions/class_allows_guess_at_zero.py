# fails: get_available_letters shows_partial_word ends_on_loss
import random
import string

from colorama import init


def is_word_guessed(secret_word, letters_guessed):
    return set(secret_word) & set(letters_guessed) == set(secret_word)


def get_guessed_word(secret_word, letters_guessed):
    return "".join(map(lambda c: c if c in letters_guessed else "_ ", secret_word))


def get_available_letters(letters_guessed):
    return [c for c in string.ascii_lowercase if c not in letters_guessed]


class Player:
    def __init__(self):
        self.guesses = 6
        self.letters = []

    def is_alive(self):
        return self.guesses >= 0

    def ask(self):
        while True:
            letter = input("Choose a letter --> ").lower()
            if letter in self.letters:
                print("You chose that before.")
            elif len(letter) == 1 and letter.isalpha():
                self.letters.append(letter)
                return letter
            else:
                print("That isn't one letter.")


def hangman(secret_word):
    player = Player()
    progress = get_guessed_word(secret_word, player.letters)
    print("Letters in the mystery word:", len(secret_word))
    while player.is_alive():
        print("Guesses remaning:", player.guesses)
        print("Choices:", get_available_letters(player.letters))
        letter = player.ask()
        if letter in secret_word:
            print("Thats in it!", progress)
        else:
            player.guesses -= 2 if letter in "aeiou" else 1
            print("Thats not in it!", progress)
        if is_word_guessed(secret_word, player.letters):
            print("Victory! You scored", player.guesses * len(set(secret_word)))
            return
    print("Defeat! The mystery word was", secret_word)


if __name__ == "__main__":
    init()
    hangman(random.choice(open("words.txt").read().split()))
