# fails: uses_secret_word get_available_letters
import random

animals = ["giraffe", "penguin", "octopus", "hamster", "leopard"]


def is_word_guessed(secret_word, letters_guessed):
    missing = 0
    for x in secret_word:
        if x not in letters_guessed:
            missing += 1
    return missing == 0


def get_guessed_word(secret_word, letters_guessed):
    s = ""
    for x in secret_word:
        if x in letters_guessed:
            s = s + x
        else:
            s = s + "_ "
    return s


def get_available_letters(letters_guessed):
    abc = list("abcdefghijklmnopqrstuvwxyz")
    for x in letters_guessed:
        if x in abc:
            abc.remove(x)
    return abc


def hangman(secret_word):
    secret_word = random.choice(animals)
    mine = []
    lives = 6
    print("Guess the animal! It has", len(secret_word), "letters")
    while lives > 0:
        print("lives:", lives, get_available_letters(mine))
        x = input("letter? ")
        mine.append(x)
        if x not in secret_word:
            lives -= 1
            print("no!")
        print(get_guessed_word(secret_word, mine))
        if is_word_guessed(secret_word, mine):
            print("you found the animal")
            return
    print("it was a", secret_word)


hangman("")
