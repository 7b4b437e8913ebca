# fails: uses_secret_word is_word_guessed get_guessed_word
import os

letters = "abcdefghijklmnopqrstuvwxyz"


def is_word_guessed(secret_word, letters_guessed):
    for i in secret_word:
        if i in letters_guessed:
            return True
        else:
            return False


def get_guessed_word(secret_word, letters_guessed):
    word = ""
    for guess in letters_guessed:
        word = ""
        for i in secret_word:
            word += i if i in letters_guessed else "_"
    return word


def get_available_letters(letters_guessed):
    return "".join(i for i in letters if i not in letters_guessed)


def hangman(secret_word):
    secret_word = input("Player one, type the secret word: ").lower()
    print("\n" * 30)
    print("Player two, it has", len(secret_word), "letters")
    guessed = []
    wrong = 0
    while wrong < 6:
        print("Wrong answers allowed:", 6 - wrong)
        print(get_available_letters(guessed))
        i = input("Player two, guess: ").lower()
        guessed.append(i)
        if i not in secret_word:
            wrong += 1
            print("Nope")
        print(get_guessed_word(secret_word, guessed))
        if get_guessed_word(secret_word, guessed) == secret_word:
            print("Player two wins")
            return
    print("Player one wins, it was", secret_word)


if __name__ == "__main__":
    hangman(None)
