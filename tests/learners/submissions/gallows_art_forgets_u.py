# fails: announces_length vowel_costs_two repeat_is_free
import random

HEAD = "  +---+\n  |   |\n"
STAGES = [
    "  O   |\n /|\\  |\n / \\  |",
    "  O   |\n /|\\  |\n /    |",
    "  O   |\n /|\\  |\n      |",
    "  O   |\n /|   |\n      |",
    "  O   |\n  |   |\n      |",
    "  O   |\n      |\n      |",
    "      |\n      |\n      |",
]


def is_word_guessed(secret_word, letters_guessed):
    return not set(secret_word).difference(letters_guessed)


def get_guessed_word(secret_word, letters_guessed):
    display = ""
    for letter in secret_word:
        display += letter if letter in letters_guessed else "_ "
    return display


def get_available_letters(letters_guessed):
    return "".join(x for x in "abcdefghijklmnopqrstuvwxyz" if x not in letters_guessed)


def hangman(secret_word):
    lives = 6
    guessed = []
    end_of_game = False
    print("😀 Welcome to my hangman 😀")
    while not end_of_game:
        print(HEAD + STAGES[lives] + "\n=========")
        print(f"Lives = {lives}   Letters = {get_available_letters(guessed)}")
        guess = input("Guess a letter: ").lower()
        if len(guess) != 1 or not guess.isalpha():
            print("🤨 letters only, one at a time")
        elif guess in guessed:
            lives -= 1
            print("🙄 pay attention, you said that")
        elif guess in secret_word:
            guessed.append(guess)
            print("😎 nice")
        else:
            guessed.append(guess)
            lives -= 2 if guess == "a" or guess == "e" or guess == "i" or guess == "o" else 1
            print("😬 nope")
        print(get_guessed_word(secret_word, guessed))
        if is_word_guessed(secret_word, guessed):
            end_of_game = True
            print(f"🎉 It is {secret_word}! You get {lives * len(set(secret_word))} points")
        elif lives < 1:
            end_of_game = True
            print(HEAD + STAGES[0] + f"\n😵 It was {secret_word}")


if __name__ == "__main__":
    again = "y"
    while again == "y":
        hangman(random.choice(["pizza", "guitar", "rocket"]))
        again = input("Again? y/n ")
